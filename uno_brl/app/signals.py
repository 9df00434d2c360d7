"""Signals become jobs for the loop, so that none can land in the middle of a move."""

import signal
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

from uno_brl.app.loop import App

_ENDING = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP, signal.SIGQUIT)


@contextmanager
def signals_to(app: App) -> Iterator[None]:
    jobs = dict.fromkeys(_ENDING, app.quit) | {signal.SIGTSTP: partial(app.suspend, _stop)}
    before = {
        number: signal.signal(number, lambda caught, _: app.inbox.put(jobs[signal.Signals(caught)]))
        for number in jobs
        if number is not signal.SIGHUP or signal.getsignal(number) != signal.SIG_IGN  # nohup
    }
    try:
        yield
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)


def _stop() -> None:
    handler = signal.signal(signal.SIGTSTP, signal.SIG_DFL)
    signal.raise_signal(signal.SIGTSTP)
    signal.signal(signal.SIGTSTP, handler)
