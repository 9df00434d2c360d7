"""Whether replay takes time in proportion to the record: python -m benchmarks.replay"""

import time
from random import Random

from uno_brl import Game, Player, Record, Rules, make_bot, play_round, replay

LONG_GAME = 20  # rounds; a game to 500 among four takes about ten
RUNS = 7


def record_of(rounds):
    rng, rules = Random(1), Rules(target=99999)
    game = Game(4, rng.shuffle, rules)
    record = Record([Player("basic", name) for name in "ABCD"], rules)
    bots = [make_bot("basic", seat, rng) for seat in range(1, 5)]
    for _ in range(rounds):
        record.add_deal(dealt := game.deal())
        play_round(game, bots, dealt, record.add_move)
    return record.text


def main():
    texts = [record_of(LONG_GAME), record_of(10 * LONG_GAME)]
    best = [float("inf")] * len(texts)
    for _ in range(RUNS):
        for index, text in enumerate(texts):
            started = time.process_time()
            replay(text)
            best[index] = min(best[index], time.process_time() - started)
    lines = [text.count("\n") for text in texts]
    for count, seconds in zip(lines, best, strict=True):
        print(f"{count} lines: {seconds * 1000:.0f} ms")
    print(f"{lines[1] / lines[0]:.1f} times the lines, {best[1] / best[0]:.1f} times the time")


if __name__ == "__main__":
    main()
