"""Starting the bridge under a Python that has ``brlapi``, talking to it and ending it."""

import importlib.util
import logging
import os
import select
import socket
import subprocess
import sys
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from uno_brl_drivers.brltty.errors import NoBrlapi

log = logging.getLogger("uno_brl_drivers.brltty")

_SCRIPT = str(Path(__file__).with_name("bridge.py"))
_SYSTEM_PYTHONS = ("/usr/bin/python3", "/usr/local/bin/python3")
_LONGEST_MESSAGE = 4096
_START_SECONDS = 5.0


class BridgeEnded(Exception):
    """The bridge has exited or been killed."""


class BridgeProcess:
    """A running bridge. Linux kills it if the *thread* that started it ends, so that must last."""

    def __init__(
        self, python: Sequence[str], arguments: Sequence[str], environ: Mapping[str, str]
    ) -> None:
        self.python = python[0]
        self._socket, theirs = socket.socketpair(type=socket.SOCK_SEQPACKET)
        with theirs:
            try:
                self._process = subprocess.Popen(
                    [*python, _SCRIPT, *arguments],
                    stdin=theirs.fileno(),
                    stdout=subprocess.DEVNULL,
                    stderr=theirs.fileno(),  # its complaints reach the log, not the terminal
                    env=environ,
                    start_new_session=True,  # out of reach of Ctrl-C and Ctrl-Z
                )
            except OSError:
                self._socket.close()
                raise
        self._poll = select.poll()
        self._poll.register(self._socket, select.POLLIN)

    def send(self, order: str) -> None:
        """Never blocks. A bridge that cannot take an order is killed, which ``receive`` reports."""
        log.debug("sent %r", order)
        try:
            self._socket.send(
                order.encode(errors="replace"), socket.MSG_DONTWAIT | socket.MSG_NOSIGNAL
            )
        except BlockingIOError:
            self._process.kill()
        except OSError:
            pass  # it is ending already

    def receive(self, timeout: float) -> str | None:
        """The next message, or None if none comes in time."""
        if not self._poll.poll(max(timeout, 0) * 1000):
            return None
        try:
            message = self._socket.recv(_LONGEST_MESSAGE).decode(errors="replace")
        except OSError:
            raise BridgeEnded from None
        if not message:
            raise BridgeEnded
        log.debug("received %r", message)
        return message

    def greets(self) -> bool:
        with suppress(BridgeEnded):
            while message := self.receive(_START_SECONDS):
                if message == "hello":
                    return True
        return False

    def stop(self, grace: float) -> None:
        """Give it ``grace`` seconds to part from BRLTTY, then kill it. Any thread may call this."""
        with suppress(OSError):
            self._socket.shutdown(socket.SHUT_WR)
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(grace)
        self._process.kill()
        self._process.wait()

    def close(self) -> None:
        self.stop(grace=0)
        self._socket.close()
        log.debug("the bridge under %s ended with %s", self.python, self._process.returncode)


def start_bridge(arguments: Sequence[str], environ: Mapping[str, str]) -> BridgeProcess:
    """Start the bridge under the first Python in which it comes up."""
    for python in _pythons():
        try:
            bridge = BridgeProcess(python, arguments, environ)
        except OSError as error:
            log.debug("cannot start %s: %s", python[0], error)
            continue
        if bridge.greets():
            log.debug("started the bridge under %s", bridge.python)
            return bridge
        bridge.close()
    raise NoBrlapi


def find_brlapi_python() -> str | None:
    """The Python that will be used to reach BRLTTY, or None if none has a working ``brlapi``."""
    try:
        bridge = start_bridge([""], os.environ)
    except NoBrlapi:
        return None
    bridge.close()
    return bridge.python


def _pythons() -> Iterator[Sequence[str]]:
    if importlib.util.find_spec("brlapi"):
        yield sys.executable, "-P"
    for python in _SYSTEM_PYTHONS:
        yield python, "-I"  # our PYTHONPATH and PYTHONHOME are not meant for it
