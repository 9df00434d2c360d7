"""The program that holds the connection to BRLTTY, on behalf of ``BrlttyDisplay``.

``brlapi`` loads only in the distribution's Python, and can hang or abort. So this file runs alone
in a child process, on any Python from 3.8, with nothing but that package and the standard library.

Standard input is a two-way socket that keeps messages apart. The bridge opens with ``hello``.

    order             answer
    check             ready COLUMNS ROWS NAME, or away CAUSE; also sent unasked on a change
    show MARKS TEXT   done. MARKS has for each cell "-", or dots 7 and 8 as a digit from 0 to 3
    lend, reclaim     done
    end of file       the display is given back and the bridge ends

A press is ``key CODE``. It belongs to the last ``show`` that was answered before it.
"""

from __future__ import annotations

import ctypes
import os
import select
import signal
import sys
import time

import brlapi

PARENT = 0  # the socket's descriptor
LONGEST_ORDER = 8192
PRIORITY = 60  # above Orca's 50, below the 70 of its flat review
STALL_SECONDS = 1.0
QUIET_MILLISECONDS = 200
PARTING_SECONDS = 0.3
PARTING_LINE = "released"
PR_SET_PDEATHSIG = 1

AND_MASKS = bytes.maketrans(b"-0123", b"\xff\x3f\x3f\x3f\x3f")
OR_MASKS = bytes.maketrans(b"-0123", b"\x00\x00\x40\x80\xc0")

# Naming these here turns away a brlapi too old to have parameters, before the greeting.
ONLINE = brlapi.PARAM_DEVICE_ONLINE
SIZE = brlapi.PARAM_DISPLAY_SIZE


def tell(message: str) -> None:
    try:  # noqa: SIM105 (contextlib is slow to import)
        os.write(PARENT, message.encode(errors="replace"))
    except OSError:
        pass  # the parent has gone, as the next read will show


class Bridge:
    """Keeps BRLTTY showing the last line, whenever it has a display and that is not lent."""

    def __init__(self, path: list[int], keys: list[tuple[int, ...]]) -> None:
        self.path = path
        self.keys = keys
        self.connection: brlapi.Connection | None = None
        self.size: tuple[int, int] | None = None
        self.holding = False  # in tty mode
        self.lent = False
        self.changed = False
        self.line: tuple[str, bytes] | None = None

    def obey(self, order: bytes) -> None:
        verb, _, rest = order.partition(b" ")
        if verb == b"check":
            self.check()
            return
        try:
            if verb == b"show":
                marks, _, text = rest.partition(b" ")
                self.line = text.decode(), marks
                if self.holding:
                    self.write(*self.line)
            elif verb == b"lend":
                self.lent = True
                self.give_back()
            elif verb == b"reclaim":
                self.lent = False
                self.take()
        finally:
            tell("done")

    def hear(self) -> None:
        """Act on one packet from BRLTTY. Looking for a second would cost a millisecond."""
        if not self.pass_key():
            self.changed = True

    def pass_key(self) -> bool:
        code = self.api.readKey(False) if self.holding else None
        if code is not None:
            tell(f"key {code:x}")
        return code is not None

    def pass_held_keys(self) -> None:
        """Keys that come during a request wait inside the library, unseen by ``select``."""
        while self.pass_key():
            pass

    def check(self) -> None:
        asked = time.monotonic()
        if self.connection is None:
            self.connect()
        self.changed = False
        online, size, driver, model = (
            self.api.getParameter(parameter, 0, brlapi.PARAMF_GLOBAL)
            for parameter in (ONLINE, SIZE, brlapi.PARAM_DRIVER_NAME, brlapi.PARAM_DEVICE_MODEL)
        )
        # These keys were pressed on a dead line, perhaps again and again.
        if self.holding and time.monotonic() - asked > STALL_SECONDS:
            while self.api.readKeyWithTimeout(QUIET_MILLISECONDS) is not None:
                pass
        size = tuple(size) if online and all(size) and driver != "NoBraille" else None
        if size != self.size:
            self.leave()  # BRLTTY sizes a client's buffer only as it enters
            self.size = size
            self.take()
        tell(f"ready {size[0]} {size[1]} {model or driver}" if size else "away no-display")
        self.pass_held_keys()

    @property
    def api(self) -> brlapi.Connection:
        assert self.connection is not None
        return self.connection

    def connect(self) -> None:
        self.connection = brlapi.Connection()
        for parameter in ONLINE, SIZE:
            self.api.watchParameter(parameter, 0, brlapi.PARAMF_GLOBAL, self.note_change)

    def note_change(self, *update: object) -> None:
        """Only a cue to ask again: some updates come with their bytes swapped."""
        self.changed = True

    def disconnect(self, error: brlapi.OperationError) -> None:
        tell(f"error {vars(error)}")  # str() fails on some of these
        refused = getattr(error, "brlerrno", None) in (
            brlapi.ERROR_AUTHENTICATION,
            brlapi.ERROR_EMPTYKEY,
        )
        tell("away refused" if refused else "away no-brltty")
        if self.connection is not None:
            self.connection.closeConnection()
        self.connection = self.size = None
        self.holding = self.changed = False

    def take(self) -> None:
        if self.holding or self.lent or self.size is None:
            return
        self.set_priority(PRIORITY)
        self.api.enterTtyModeWithPath(self.path)
        self.holding = True
        self.api.ignoreKeyRanges([(0, brlapi.KEY_MAX)])
        self.api.acceptKeyRanges(self.keys)
        if self.line:
            self.write(*self.line)
        self.changed = True  # the size may have moved on, and keys may be held

    def give_back(self) -> None:
        if self.holding and self.line:
            # Before 6.9, BRLTTY leaves a departed client's dots up. So put up harmless ones, then
            # sink to the bottom and write again, which brings up the client beneath.
            self.write(PARTING_LINE)
            self.set_priority(0)
            self.write(PARTING_LINE)
        self.leave()

    def leave(self) -> None:
        if self.holding:
            self.holding = False
            self.api.leaveTtyMode()

    def set_priority(self, priority: int) -> None:
        self.api.setParameter(brlapi.PARAM_CLIENT_PRIORITY, 0, brlapi.PARAMF_LOCAL, priority)

    def write(self, text: str, marks: bytes = b"") -> None:
        assert self.size is not None
        cells = self.size[0] * self.size[1]
        marks = marks[:cells].ljust(cells, b"-")
        self.api.write(
            regionBegin=1,
            regionSize=cells,
            text=text[:cells].ljust(cells),
            andMask=marks.translate(AND_MASKS),
            orMask=marks.translate(OR_MASKS),
            cursor=brlapi.CURSOR_OFF,
        )


def serve(bridge: Bridge) -> None:
    """Work until the parent hangs up or dies."""
    parent = os.getppid()
    prctl = ctypes.CDLL(None).prctl
    tell("hello")
    while True:
        # While we wait, the parent's death need only wake us: there is time to part properly.
        prctl(PR_SET_PDEATHSIG, signal.SIGCONT)
        server = [] if bridge.connection is None else [bridge.connection.fileDescriptor]
        readable = select.select([PARENT, *server], [], [])[0]
        # Keys go first, because they were pressed before whatever the next order shows.
        order = os.read(PARENT, LONGEST_ORDER) if readable == [PARENT] else None
        if order == b"":
            return
        # A call into the library may never return.
        prctl(PR_SET_PDEATHSIG, signal.SIGKILL)
        if os.getppid() != parent:
            return
        try:
            if order is None:
                bridge.hear()
            else:
                bridge.obey(order)
            while bridge.changed:
                bridge.check()
        except brlapi.OperationError as error:
            bridge.disconnect(error)


def main(path: str, *keys: str) -> None:
    """``path`` is "7:42" or empty, and each range of ``keys`` is "FIRST:LAST"."""
    bridge = Bridge(
        [int(step) for step in path.split(":") if step],
        [tuple(map(int, span.split(":"))) for span in keys],
    )
    try:
        serve(bridge)
    finally:
        signal.signal(signal.SIGALRM, signal.SIG_DFL)  # fatal, even inside the library
        signal.pthread_sigmask(signal.SIG_UNBLOCK, [signal.SIGALRM])
        signal.setitimer(signal.ITIMER_REAL, PARTING_SECONDS)
        bridge.give_back()


if __name__ == "__main__":
    main(*sys.argv[1:])
