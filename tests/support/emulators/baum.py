from collections.abc import Mapping, Sequence
from typing import ClassVar

from tests.support.emulators.base import ESC, Emulator, bitmap, dot_keys


class BaumEmulator(Emulator):
    """Baum: ESC, type, payload. No length byte; a payload ESC is sent twice."""

    FAMILY = "baum"
    BRLTTY_DRIVER = "bm"
    BAUD = 19200
    # 0-7: bits of report 24; 8-23: bits of report 33; 24-28: bits of report 34.
    KEYS: ClassVar[Mapping[str, int]] = {
        "pan_left": 1,
        "pan_right": 4,
        "line_up": 3,
        "line_down": 5,
        **{f"d{number}": number - 1 for number in range(1, 7)},
        "space": 8,
        "right_space": 9,
        **dot_keys(range(16, 24)),
        "up": 24,
        "left": 25,
        "down": 26,
        "right": 27,
        "select": 28,
    }
    _KEY_GROUPS = ((0x24, 0, 1), (0x33, 8, 2), (0x34, 24, 1))  # type, first code, bytes
    _REQUEST_LENGTHS: ClassVar[Mapping[int, int]] = {
        0x05: 0,
        0x08: 0,
        0x12: 2,
        0x15: 1,
        0x50: 6,
        0x84: 0,
        0x8A: 0,
    }

    def __init__(
        self, size: int = 40, identity: str | None = None, numbered_routing: bool = False
    ) -> None:
        """``numbered_routing`` picks report 27 (a key number) over 22 (a bitmap)."""
        name = identity or f"VarioUltra {size}"
        self._identity = name.encode("ascii").ljust(16)
        self._numbered_routing = numbered_routing
        self._protocol_on = False
        super().__init__(size)

    @staticmethod
    def _frame(kind: int, payload: bytes) -> bytes:
        return bytes([ESC, kind]) + payload.replace(b"\x1b", b"\x1b\x1b")

    def _take(self, data: bytes) -> int:
        if data[0] != ESC:
            return self._stray(data)
        if len(data) < 2:
            return 0
        kind = data[1]
        wanted = self.size if kind == 0x01 else self._REQUEST_LENGTHS.get(kind, 0)
        payload = bytearray()
        at = 2
        while len(payload) < wanted:
            if data[at:] in (b"", b"\x1b"):
                return 0
            if data[at] == ESC:
                if data[at + 1] != ESC:
                    break  # a lone ESC opens the next packet and cuts this one short
                at += 1
            payload.append(data[at])
            at += 1
        self._answer(kind, bytes(payload))
        return at

    def _answer(self, kind: int, payload: bytes) -> None:
        count = self._frame(0x01, bytes([self.size]))
        identity = self._frame(0x84, self._identity)
        serial_number = self._frame(0x8A, b"00000001")
        if kind == 0x01:
            if len(payload) == self.size:
                self._show(payload)
                return
            if len(payload) > 1:  # 0 or 1 bytes is the way to ask for the size
                self.errors.append(f"write of {len(payload)} cells to {self.size}")
            self.send(count)
        elif kind == 0x84:
            self.send(identity)
        elif kind == 0x8A:
            self.send(serial_number)
        elif kind == 0x05:
            self.send(self._frame(0x05, b"\x01"))
        elif kind == 0x08:
            self.send(self._frame(0x24, b"\0"))
        elif kind == 0x15:
            was_on, self._protocol_on = self._protocol_on, any(payload)
            if self._protocol_on and not was_on:
                self.send(identity + serial_number + count)
        elif kind not in self._REQUEST_LENGTHS:
            self.errors.append(f"unknown request {kind:02x}")
            self.send(self._frame(0x40, b"\x14"))

    def _routing_reports(self, index: int) -> list[bytes]:
        if self._numbered_routing:
            return [self._frame(0x27, bytes([index + 1])), self._frame(0x27, b"\0")]
        length = (self.size + 7) // 8
        if length in (3, 4):
            length = 5
        return [self._frame(0x22, bitmap([index], length)), self._frame(0x22, bytes(length))]

    def _key_reports(self, codes: Sequence[int]) -> list[bytes]:
        down, up = [], []
        for kind, first, length in self._KEY_GROUPS:
            if bits := [code - first for code in codes if 0 <= code - first < 8 * length]:
                down.append(self._frame(kind, bitmap(bits, length)))
                up.append(self._frame(kind, bytes(length)))
        return down + up
