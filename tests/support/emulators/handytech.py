from collections.abc import Mapping, Sequence
from typing import ClassVar

from tests.support.emulators.base import Emulator, dot_keys


class HandyTechEmulator(Emulator):
    """Handy Tech / Help Tech: 79, model, length, type, data, 16; or bare bytes."""

    FAMILY = "handytech"
    BRLTTY_DRIVER = "ht"
    BAUD = 19200
    PARITY = "O"
    # BRLTTY 6.5 handles one key report per wake-up and sits on any that came with it.
    REPORT_GAP = 0.03
    KEYS: ClassVar[Mapping[str, int]] = {
        **dot_keys((0x0F, 0x0B, 0x07, 0x13, 0x17, 0x1B, 0x03, 0x1F)),
        # With braille input off, the two space bars pan.
        "pan_left": 0x10,
        "pan_right": 0x18,
        "left_rocker_top": 0x0C,
        "left_rocker_bottom": 0x14,
        "line_up": 0x04,
        "line_down": 0x08,
        "left": 0x74,
        "right": 0x75,
        "up": 0x76,
        "down": 0x77,
        "select": 0x78,
    }
    ACTILINO = 0x61
    ACTIVE_BRAILLE = 0x54
    BRAILLINO = 0x72
    BRAILLE_STAR_40 = 0x74
    BASIC_BRAILLE_32 = 0x83
    EASY_BRAILLE = 0x44
    _SIZES: ClassVar[Mapping[int, int]] = {
        ACTILINO: 16,
        ACTIVE_BRAILLE: 40,
        BRAILLINO: 20,
        BRAILLE_STAR_40: 40,
        BASIC_BRAILLE_32: 32,
        EASY_BRAILLE: 40,
    }

    def __init__(self, size: int = 40, model: int | None = None) -> None:
        models = [m for m, cells in self._SIZES.items() if cells == size and model in (None, m)]
        if not models:
            raise ValueError(f"no such model with {size} cells")
        self._model = models[0]
        self._framed = self._model not in (self.BRAILLINO, self.BRAILLE_STAR_40)
        self.refuse_writes = 0  # this many coming writes get a NAK
        super().__init__(size)

    def _frame(self, kind: int, value: int) -> bytes:
        if not self._framed:
            return bytes([value])
        return bytes([0x79, self._model, 2, kind, value, 0x16])

    def _confirm(self, accepted: bool) -> None:
        self.send(self._frame(0x07, 0x7E if accepted else 0x7D))

    def _write(self, cells: bytes) -> None:
        refused = self.refuse_writes > 0
        self.refuse_writes -= refused
        self._confirm(not refused and self._show_line(cells))

    def _take(self, data: bytes) -> int:
        if data[0] == 0xFF:
            self.send(bytes([0xFE, self._model]))
            return 1
        if data[0] == 0x01 and not self._framed:
            if len(data) <= self.size:
                return 0
            self._write(data[1 : 1 + self.size])
            return 1 + self.size
        if data[0] != 0x79 or not self._framed:
            return self._stray(data)
        if len(data) < 3 or len(data) < (end := 4 + data[2]):
            return 0
        if data[1] != self._model or data[end - 1] != 0x16:
            self.errors.append("wrong model byte or terminator")
            self._confirm(False)
        elif data[3] == 0x01:
            self._write(data[4 : end - 1])
        else:  # settings: accepted and forgotten
            self._confirm(True)
        return end

    def _routing_reports(self, index: int) -> list[bytes]:
        return self._key_reports([0x20 + index])

    def _key_reports(self, codes: Sequence[int]) -> list[bytes]:
        return [self._frame(0x04, code | up) for up in (0, 0x80) for code in codes]
