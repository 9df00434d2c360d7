"""Other clients of a test's BRLTTY, each in a process of its own."""

import subprocess
from functools import cache
from pathlib import Path

from uno_brl_drivers.brltty import NoBrlapi, find_brlapi_python


@cache
def brlapi_python():
    if python := find_brlapi_python():
        return python
    raise NoBrlapi


class _Client:
    def __init__(self, script, brltty, *arguments):
        self.process = subprocess.Popen(
            [brlapi_python(), "-I", Path(__file__).with_name(script), *map(str, arguments)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
            env={**brltty.env, "WINDOWPATH": ""},
        )

    def __enter__(self):
        return self

    def __exit__(self, *exc_info):
        self.process.kill()
        self.process.communicate()


class EchoClient(_Client):
    """The peer for latency. It shows the number of routing keys pressed, starting with "0"."""

    def __init__(self, brltty):
        super().__init__("brlapi_echo.py", brltty)


class ScreenReader(_Client):
    """Like Orca, it takes every key and starts at priority 50. Each method waits for BRLTTY."""

    def __init__(self, brltty, path=()):
        super().__init__("brlapi_reader.py", brltty, *path)

    def show(self, text):
        self._ask(f"show {text}")

    def set_priority(self, priority):
        self._ask(f"priority {priority}")

    def focus(self, window):
        """Tell BRLTTY which window has the focus, as xbrlapi does."""
        self._ask(f"focus {window}")

    def keys(self):
        """The codes that have come since the last call, without their flags."""
        return [int(code) & 0xFFFF_FFFF for code in self._ask("keys")]

    def _ask(self, order):
        print(order, file=self.process.stdin, flush=True)
        answer = self.process.stdout.readline().split()
        assert answer[-1:] == ["ok"], f"the screen reader failed at {order!r}"
        return answer[:-1]
