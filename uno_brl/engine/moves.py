"""What a player can do."""

from dataclasses import dataclass

from uno_brl.engine.cards import Card, Color


@dataclass(frozen=True, slots=True)
class Play:
    """Put a card down. A wild needs a colour, and no other card takes one."""

    card: Card
    color: Color | None = None


@dataclass(frozen=True, slots=True)
class Draw:
    """Take the top card of the draw pile."""


@dataclass(frozen=True, slots=True)
class Pass:
    """Keep the card just drawn."""


@dataclass(frozen=True, slots=True)
class NameColor:
    """Give a turned-up Wild its colour."""

    color: Color


@dataclass(frozen=True, slots=True)
class Accept:
    """Take the cards of a Wild Draw Four or of a stack."""


@dataclass(frozen=True, slots=True)
class Challenge:
    """Call a Wild Draw Four a bluff."""


@dataclass(frozen=True, slots=True)
class CallUno:
    """Call Uno, before the last card but one or while exposed."""


@dataclass(frozen=True, slots=True)
class Catch:
    """Catch the player who is exposed."""

    seat: int


@dataclass(frozen=True, slots=True)
class Swap:
    """Swap hands after a 7, under the seven-zero rule."""

    seat: int


Move = Play | Draw | Pass | NameColor | Accept | Challenge | CallUno | Catch | Swap
