from collections.abc import Mapping, Sequence
from typing import ClassVar

from tests.support.emulators.base import Emulator, bitmap, dot_keys


class SeikaEmulator(Emulator):
    """Seika Notetaker: FF FF, type, length, payload. One report for a whole chord."""

    FAMILY = "seika"
    BRLTTY_DRIVER = "sk"
    BAUD = 9600
    KEYS: ClassVar[Mapping[str, int]] = {
        **dot_keys(range(8)),
        "backspace": 8,
        "space": 9,
        "pan_left": 10,
        "pan_right": 11,
        "left": 18,
        "right": 19,
        "line_up": 20,
        "line_down": 21,
    }

    @staticmethod
    def _frame(kind: int, payload: bytes) -> bytes:
        return bytes([0xFF, 0xFF, kind, len(payload)]) + payload

    def _take(self, data: bytes) -> int:
        if not b"\xff\xff".startswith(data[:2]):
            return self._stray(data)
        if len(data) < 3:
            return 0
        if data[2] == 0xA1:
            self.send(self._frame(0xA2, bytes([22, self.size, self.size]) + b"Emulated Seika"))
            return 3
        if data[2] != 0xA3:
            return self._stray(data)
        if len(data) < 4 or len(data) < (end := 4 + data[3]):
            return 0
        self._show_line(data[4:end])
        return end

    def _routing_reports(self, index: int) -> list[bytes]:
        return [self._frame(0xA4, bitmap([index], (self.size + 7) // 8))]

    def _key_reports(self, codes: Sequence[int]) -> list[bytes]:
        return [self._frame(0xA6, bitmap(codes, 3))]
