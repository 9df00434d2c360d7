"""`simulate` beside RLCard's bare UnoGame, and its memory at ten times the rounds.

    python -m benchmarks.engine_speed

It needs the `benchmark` extra. It exits 1 if a target is missed.
"""

import io
import json
import random
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from contextlib import redirect_stdout

from rlcard.games.uno.game import UnoGame

from uno_brl.cli import main as uno_brl

BATCHES = 40
ROUNDS_A_BATCH = 400
TARGET_RATIO = 1.3
MEMORY_ROUNDS = 5000
MOST_GROWTH = 1.05

# A process's own high-water mark: `ru_maxrss` would start from that of its parent.
PEAK_MEMORY = """
import re, sys
from uno_brl.cli import main
assert main(sys.argv[1:]) == 0
print(re.search(r"VmHWM:\\s*(\\d+)", open("/proc/self/status").read())[1])
"""


def command(rounds: int, seed: int) -> list[str]:
    return f"simulate --players random,random --rounds {rounds} --seed {seed} --json".split()


def play_ours(seed: int) -> None:
    with redirect_stdout(io.StringIO()) as printed:
        uno_brl(command(ROUNDS_A_BATCH, seed))
    assert json.loads(printed.getvalue())["rounds"] == ROUNDS_A_BATCH


def play_rlcard(seed: int) -> None:
    game, choose = UnoGame(), random.Random(seed).choice
    game.np_random.seed(seed)
    for _ in range(ROUNDS_A_BATCH):
        state, _ = game.init_game()
        while not game.is_over():
            state, _ = game.step(choose(state["legal_actions"]))


def rounds_a_second(play: Callable[[int], None], seed: int) -> float:
    start = time.process_time()
    play(seed)
    return ROUNDS_A_BATCH / (time.process_time() - start)


def peak_megabytes(rounds: int) -> float:
    printed = subprocess.check_output([sys.executable, "-c", PEAK_MEMORY, *command(rounds, 1)])
    return int(printed.split()[-1]) / 1024


def main() -> int:
    pairs = [
        (rounds_a_second(play_ours, seed), rounds_a_second(play_rlcard, seed))
        for seed in range(BATCHES)
    ]
    ours, theirs = map(statistics.median, zip(*pairs, strict=True))
    low, ratio, high = statistics.quantiles([our / their for our, their in pairs])
    print(f"uno-brl: {ours:.0f} rounds a CPU second")
    print(f"RLCard: {theirs:.0f} rounds a CPU second")
    print(f"ratio: {ratio:.2f}, quartiles {low:.2f} to {high:.2f}; target {TARGET_RATIO}")

    small, large = peak_megabytes(MEMORY_ROUNDS), peak_megabytes(10 * MEMORY_ROUNDS)
    print(f"memory: {small:.1f} MB for {MEMORY_ROUNDS} rounds, {large:.1f} MB for ten times that")
    return 0 if ratio >= TARGET_RATIO and large <= small * MOST_GROWTH else 1


if __name__ == "__main__":
    sys.exit(main())
