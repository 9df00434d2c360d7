"""What happens at the table.

The engine reports events whole. ``seen_by`` blanks what a seat could not see, and every event
passes through it on its way to a player.
"""

from dataclasses import dataclass, replace

from uno_brl.engine.cards import Card, Color

ONLOOKER = 0
"""The seat number of somebody who holds no cards and sees only what is public."""


@dataclass(frozen=True, slots=True)
class Event:
    def seen_by(self, seat: int) -> "Event":
        """This event with only what ``seat`` may know."""
        return self


@dataclass(frozen=True, slots=True)
class Dealt(Event):
    """A round begins, with ``top`` turned up."""

    round: int
    dealer: int
    top: Card
    dealer_draw: tuple[tuple[int, Card], ...] = ()
    """Each seat and the card it drew for dealer, ties included. Records do not keep it."""
    deck: tuple[Card, ...] = ()
    """Top first. No seat sees it."""

    def seen_by(self, seat: int) -> Event:
        return replace(self, deck=())


@dataclass(frozen=True, slots=True)
class Shuffled(Event):
    """The discards have become the draw pile."""

    cards: tuple[Card, ...] = ()
    """Top first. No seat sees them."""

    def seen_by(self, seat: int) -> Event:
        return Shuffled()


@dataclass(frozen=True, slots=True)
class Played(Event):
    seat: int
    card: Card
    color: Color | None = None
    """The colour named with a wild."""


@dataclass(frozen=True, slots=True)
class ColorNamed(Event):
    seat: int
    color: Color


@dataclass(frozen=True, slots=True)
class Drew(Event):
    seat: int
    card: Card | None = None
    """Seen only by ``seat``."""

    def seen_by(self, seat: int) -> Event:
        return self if seat == self.seat else Drew(self.seat)


@dataclass(frozen=True, slots=True)
class DrewNothing(Event):
    """A draw found both piles empty."""

    seat: int


@dataclass(frozen=True, slots=True)
class Took(Event):
    """Cards taken as a penalty; fewer than were due if the piles ran out."""

    seat: int
    count: int
    cards: tuple[Card, ...] = ()
    """Seen only by ``seat``."""

    def seen_by(self, seat: int) -> Event:
        return self if seat == self.seat else Took(self.seat, self.count)


@dataclass(frozen=True, slots=True)
class Passed(Event):
    seat: int


@dataclass(frozen=True, slots=True)
class Skipped(Event):
    """A turn lost to a Skip, or to a Reverse between two. A penalty's lost turn has no event."""

    seat: int


@dataclass(frozen=True, slots=True)
class Reversed(Event):
    direction: int


@dataclass(frozen=True, slots=True)
class Accepted(Event):
    seat: int


@dataclass(frozen=True, slots=True)
class Challenged(Event):
    seat: int
    accused: int
    color: Color
    """The colour that was in force under the Wild Draw Four."""
    bluffed: bool
    hand: tuple[Card, ...] = ()
    """The accused's hand just after the card. Shown only to ``seat``."""

    def seen_by(self, seat: int) -> Event:
        return self if seat == self.seat else replace(self, hand=())


@dataclass(frozen=True, slots=True)
class UnoCalled(Event):
    seat: int


@dataclass(frozen=True, slots=True)
class Caught(Event):
    """``seat`` caught ``exposed``."""

    seat: int
    exposed: int


@dataclass(frozen=True, slots=True)
class Swapped(Event):
    seat: int
    other: int


@dataclass(frozen=True, slots=True)
class HandsPassed(Event):
    """Every hand moved on one seat, after a 0."""

    direction: int


@dataclass(frozen=True, slots=True)
class RoundEnded(Event):
    seat: int
    """Who went out."""
    points: tuple[int, ...]
    """What each seat added to its score."""
    scores: tuple[int, ...]
    winners: tuple[int, ...] = ()
    """Empty unless this ends the game."""
