"""Going back through the call-outs."""

from uno_brl.controls.sitting import Sitting
from uno_brl.words import menus
from uno_brl.words.callouts import call_out
from uno_brl.words.text import Phrase, join

_MOST_SPOKEN = 8


def whole_history(sitting: Sitting) -> Phrase:
    """Newest first, so that reading on goes back in time."""
    names = sitting.situation.names
    entries = [call_out(event, names) for event in reversed(sitting.events)]
    if not entries:
        return menus.NO_HISTORY
    spoken = join(entries[:_MOST_SPOKEN]).spoken
    more = f". {menus.EARLIER_HISTORY}" if len(entries) > _MOST_SPOKEN else ""
    return Phrase(join(entries, "; ").terse, spoken + more)


class Bookmark:
    """A place in the history, kept for as long as the player keeps stepping through it."""

    def __init__(self) -> None:
        self._as_of: object = None
        self._place = 0

    def forget(self) -> None:
        self._as_of = None

    def step(self, sitting: Sitting, step: int) -> Phrase:
        seen = sitting.events
        if not seen:
            return menus.NO_HISTORY
        if self._as_of != (as_of := (sitting, sitting.seat)):
            self._as_of, self._place = as_of, len(seen)
        wanted = self._place + step
        self._place = max(0, min(wanted, len(seen) - 1))
        entry = call_out(seen[self._place], sitting.situation.names)
        if wanted == self._place:
            return entry
        return join(
            [menus.START_OF_HISTORY if step < 0 else menus.END_OF_HISTORY, entry], ": ", ": "
        )
