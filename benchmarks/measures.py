"""What several benchmarks measure a program by."""

import os
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

from tests.support.program import Home
from tests.support.sound import descendants


@contextmanager
def fresh_home():
    with tempfile.TemporaryDirectory() as folder:
        home = Home(Path(folder))
        try:
            yield home
        finally:
            home.close()


def family(process):
    return [process.pid, *descendants(process.pid)]


def megabytes(process, field="Rss"):
    """With its children. Rss counts a shared library once for each; Pss shares it out."""
    lines = [
        line.split()
        for member in family(process)
        for line in Path(f"/proc/{member}/smaps_rollup").read_text().splitlines()
    ]
    return sum(int(words[1]) for words in lines if words[0] == f"{field}:") / 1024


def descriptors(process):
    return sum(len(os.listdir(f"/proc/{member}/fd")) for member in family(process))  # noqa: PTH208


def processor_seconds(process):
    threads = [t for member in family(process) for t in Path(f"/proc/{member}/task").iterdir()]
    return sum(int((thread / "schedstat").read_text().split()[0]) for thread in threads) / 1e9


def seconds_to_dots(emulator, act):
    """From an act to the next change of an emulated display's cells."""
    before = emulator.cells
    started = time.perf_counter()
    act()
    with emulator._changed:
        assert emulator._changed.wait_for(lambda: emulator.cells != before, 10)
    return time.perf_counter() - started
