"""The games of a simulation.

Each game takes its luck from the seed and its own number alone, and games are counted in order.
So the result is the same however many processes play them.
"""

import signal
from collections import deque
from collections.abc import Generator
from contextlib import closing
from dataclasses import dataclass
from functools import partial
from itertools import count
from random import Random
from typing import NamedTuple

from uno_brl.bots import make_bot, play_round
from uno_brl.engine import Card, Game, Rules
from uno_brl.engine.players import seat_players
from uno_brl.record import Record

# A worker is sent about this many points' worth of games at a time, which is 100 rounds or so.
_POINTS_A_BATCH = 4000
_MOST_GAMES_A_BATCH = 100


@dataclass(frozen=True, slots=True)
class Setup:
    kinds: tuple[str, ...]
    """The players. Outcomes list them in this order, wherever they sat."""
    rules: Rules
    seed: int
    keep_records: bool = False


class Outcome(NamedTuple):
    rounds_won: tuple[int, ...]
    game_won: tuple[bool, ...]
    """All false if the rounds ran out first."""
    record: str | None


def play_games(setup: Setup, rounds: int, jobs: int = 1) -> Generator[Outcome, None, None]:
    """Play exactly so many rounds. The last game stops where they run out."""
    with closing(_played_ahead(setup, rounds, jobs)) as ahead:
        for number in count():
            if not rounds:
                return
            outcome = next(ahead) if jobs > 1 else None
            # A worker cannot know which game is the last, so that one is played again, cut short.
            if outcome is None or sum(outcome.rounds_won) > rounds:
                outcome = _play_game(setup, number, rounds)
            rounds -= sum(outcome.rounds_won)
            yield outcome


def _play_game(setup: Setup, number: int, most_rounds: int) -> Outcome:
    size = len(setup.kinds)
    seats = [(player + number) % size + 1 for player in range(size)]
    kinds = [setup.kinds[seats.index(seat)] for seat in range(1, size + 1)]
    cards, luck = (Random(f"{setup.seed} game {number} {use}") for use in ("cards", "bots"))
    game = Game(size, partial(_shuffle, cards), setup.rules)
    bots = [make_bot(kind, seat, luck) for seat, kind in enumerate(kinds, start=1)]
    record = Record(seat_players(kinds), setup.rules) if setup.keep_records else None
    rounds_won = dict.fromkeys(seats, 0)
    while game.round < most_rounds and not game.winners:
        dealt = game.deal()
        if record:
            record.add_deal(dealt)
        ended = play_round(game, bots, dealt, record.add_move if record else None)
        rounds_won[ended.seat] += 1
    game_won = tuple(seat in game.winners for seat in seats)
    return Outcome(tuple(rounds_won.values()), game_won, record.text if record else None)


def _shuffle(rng: Random, cards: list[Card]) -> None:
    """As fair as ``Random.shuffle``, and a quarter quicker."""
    random = rng.random
    cards.sort(key=lambda _: random())


def _play_batch(setup: Setup, numbers: range, most_rounds: int) -> list[Outcome]:
    return [_play_game(setup, number, most_rounds) for number in numbers]


def _end_quietly_if_orphaned() -> None:
    signal.signal(signal.SIGPIPE, signal.SIG_DFL)


def _played_ahead(setup: Setup, most_rounds: int, jobs: int) -> Generator[Outcome, None, None]:
    """Every game in order, from workers that stay a few batches ahead."""
    import multiprocessing

    size = min(max(1, _POINTS_A_BATCH // setup.rules.target), _MOST_GAMES_A_BATCH)
    # Workers are born deaf to Ctrl-C, or each would answer it with a traceback.
    heard = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        with multiprocessing.get_context("fork").Pool(jobs, _end_quietly_if_orphaned) as pool:
            signal.pthread_sigmask(signal.SIG_SETMASK, heard)
            batches = (
                pool.apply_async(_play_batch, (setup, range(first, first + size), most_rounds))
                for first in count(0, size)
            )
            waiting = deque(next(batches) for _ in range(2 * jobs))
            while True:
                yield from waiting.popleft().get()
                waiting.append(next(batches))
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, heard)
