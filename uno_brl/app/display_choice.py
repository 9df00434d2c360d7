"""The value of ``--display``, and which displays will do."""

from typing import NamedTuple

from uno_brl.layout import MIN_COLUMNS
from uno_brl.words import status
from uno_brl_drivers.frames import Size

FAMILIES = ("baum", "humanware", "focus", "handytech", "seika")
FORMS = (
    "auto, brltty, terminal[:CELLS], plain, fake[:CELLS], "
    f"or FAMILY:PORT with {', '.join(FAMILIES)}"
)
_MOST_CELLS = 1000


class DisplayChoice(NamedTuple):
    kind: str
    cells: int | None = None
    port: str = ""


def parse_display(text: str) -> DisplayChoice:
    kind, colon, detail = text.strip().partition(":")
    kind = kind.lower()
    if kind in FAMILIES and detail:
        return DisplayChoice(kind, port=detail)
    if kind in ("auto", "brltty", "plain", "terminal", "fake") and not colon:
        return DisplayChoice(kind)
    if kind not in ("terminal", "fake"):
        raise ValueError(f"display must be {FORMS}")
    cells = int(detail) if detail.isdecimal() and len(detail) < 10 else 0
    if not MIN_COLUMNS <= cells <= _MOST_CELLS:
        raise ValueError(f"a display must have {MIN_COLUMNS} to {_MOST_CELLS} cells")
    return DisplayChoice(kind, cells)


def width_fault(size: Size | None) -> str | None:
    """Why the game cannot be played at that size, if it cannot."""
    if size and size.columns < MIN_COLUMNS:
        return status.too_narrow(size.columns, MIN_COLUMNS)
    return None
