"""North American computer Braille, for displays that have no text table behind them."""

import unicodedata
from functools import lru_cache

from uno_brl_drivers.frames import BLANK_PATTERN, DOT_7, DOT_8, Cell, Frame

# Indexed by dots 1 to 6. The characters from @ to _ are the same dots as ` to DEL, plus dot 7.
_SIX_DOT_CHARS = " a1b'k2l`cif/msp\"e3h9o6r~djg>ntq,*5<-u8v.%{$+x!&;:4|0z7(_?w}#y)="
_DOTS_OF = {char: dots for dots, char in enumerate(_SIX_DOT_CHARS)}
_DOTS_OF |= {chr(code): _DOTS_OF[chr(code + 0x20)] | DOT_7 for code in range(0x40, 0x5F)}
_CHAR_OF = {dots: char for char, dots in _DOTS_OF.items()}


@lru_cache(maxsize=512)
def char_to_dots(char: str) -> int:
    """A character's dots, with dot N in bit N-1. Accents are dropped; the unknown becomes ``?``."""
    if 0 <= (pattern := ord(char) - BLANK_PATTERN) <= 0xFF:
        return pattern
    return _DOTS_OF.get(unicodedata.normalize("NFKD", char)[0], _DOTS_OF["?"])


def dots_to_char(dots: int) -> str | None:
    """The character that these dots type, if any."""
    return _CHAR_OF.get(dots)


def cell_to_dots(cell: Cell) -> int:
    dots = char_to_dots(cell.char)
    return dots if cell.mark is None else dots & ~(DOT_7 | DOT_8) | cell.mark


def frame_to_dots(frame: Frame, cells: int) -> bytes:
    """Exactly ``cells`` bytes of dots."""
    return bytes(map(cell_to_dots, frame.cells[:cells])).ljust(cells, b"\0")


def dots_to_unicode(dots: bytes) -> str:
    return "".join(chr(BLANK_PATTERN + cell) for cell in dots)
