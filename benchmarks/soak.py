"""Ten faults in each of 20 games, all in one run of the program: python -m benchmarks.soak

BRLTTY is killed, frozen or has its display swapped, or our own child is killed. After each fault
the same dots must come back, and each record must equal that of an undisturbed game.
"""

import os
import signal
import sys
import time
from collections import Counter
from random import Random
from statistics import median

from benchmarks.measures import descriptors, family, fresh_home, megabytes
from tests.support.brltty import Brltty
from tests.support.emulators import EMULATORS, Cable
from tests.support.player import Player
from tests.support.program import QUIET
from tests.support.reader import press
from tests.support.waiting import wait_until
from uno_brl import Rules

GAMES, FAULTS_A_GAME = 20, 10
SEED, TARGET = 1, 60
PLAYERS = ["You", "normal", "easy"]
FAULTS = ("kill", "freeze", "swap", "child")


class Soak:
    """The program, and beside it a twin on the fake display that suffers no fault."""

    def __init__(self, home, brltty, cable):
        self.brltty, self.cable, self.home = brltty, cable, home
        self.rng = Random(SEED)
        options = ("--players", ",".join(PLAYERS), "--target", TARGET, "--seed", SEED)
        self.game = home.start("--display", "brltty", *QUIET, *options, env=brltty.env)
        self.twin = Player(seed=SEED, session={"players": PLAYERS, "rules": Rules(TARGET)})
        self.recoveries, self.faults = [], Counter()
        self.agree()

    def agree(self):
        wait_until(lambda: self.brltty.emulator.cells == self.twin.display.dots, self.twin.text)

    def press(self, key):
        press(self.brltty.emulator, key)
        self.twin.press(key)
        self.agree()

    def play_a_game(self):
        faults = 0
        while key := self.twin.line.next_key():
            self.press(key)
            if faults < FAULTS_A_GAME and self.rng.random() < 0.2:
                faults += self.fault()
        while faults < FAULTS_A_GAME:
            faults += self.fault()
        while key := self.twin.line.next_key():
            self.press(key)
        newest = max(self.home.games.iterdir(), key=lambda path: path.stat().st_mtime_ns)
        assert newest.read_text() == self.twin.session.record, "a move was lost"

    def start_another(self):
        for key in ("down", "enter", "down", "down", "enter"):  # new, then start
            self.game.send({"down": "\x1b[B", "enter": "\n"}[key])
            self.twin.keyboard(key)
            self.agree()

    def fault(self):
        self.faults[fault := self.rng.choice(FAULTS)] += 1
        told, brltty = len(self.game.err), self.brltty
        if fault == "child":
            os.kill(family(self.game.process)[1], signal.SIGKILL)
        elif fault == "swap":
            self.cable.unplug()
            for key in "es":  # on a pseudo-terminal, BRLTTY notices the loss only as it writes
                self.game.send(key)
                self.twin.keyboard(key)
        else:
            getattr(brltty, fault)()
        wait_until(lambda: len(self.game.err) > told, f"word of the {fault}")
        if fault == "swap":
            cells = self.rng.choice([14, 20, 40, 80])
            brltty.plug(display := self.cable.plug(EMULATORS["humanware"](cells)))
            self.twin.display.plug(cells)
            self.twin.session.settle()
            wait_until(lambda: display.write_count)
        elif fault == "kill":
            brltty.emulator.reset_line()
            brltty.start()
        elif fault == "freeze":
            brltty.thaw()
        there = time.monotonic()
        wait_until(lambda: "is back" in self.game.err[-1], f"a return from the {fault}")
        self.agree()
        self.recoveries.append(time.monotonic() - there)
        return 1


def main():
    games = int(sys.argv[1]) if sys.argv[1:] else GAMES
    with fresh_home() as home:
        cable = Cable(home.folder)
        with Brltty(cable.plug(EMULATORS["humanware"](40))) as brltty:
            soak = Soak(home, brltty, cable)
            for number in range(1, games + 1):
                soak.play_a_game()
                process = soak.game.process
                print(
                    f"game {number}: {megabytes(process):.1f} MB, "
                    f"{descriptors(process)} descriptors, {len(family(process))} processes",
                    flush=True,
                )
                soak.start_another()
        cable.unplug()
    print(f"{soak.faults.total()} faults, no move lost: {dict(soak.faults)}")
    print(
        f"Back in {median(soak.recoveries):.2f} s (median), {max(soak.recoveries):.2f} s at worst"
    )


if __name__ == "__main__":
    main()
