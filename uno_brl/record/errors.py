"""What can be wrong with a record, in a player's words."""

from collections import Counter
from collections.abc import Iterable, Sequence

from uno_brl.engine import Card, IllegalMove, Phase, Play, Player, Refusal


class RecordError(ValueError):
    """A record cannot be read. ``line`` counts from 1; it is None for a fault of the whole file."""

    def __init__(self, line: int | None, message: str) -> None:
        super().__init__(line, message)
        self.line = line
        self.message = message

    def __str__(self) -> str:
        return f"line {self.line}: {self.message}" if self.line else self.message


class NewerFormat(RecordError):
    """The record is not damaged: a later release wrote it."""


_AWAITED = {
    Phase.COLOR: "name a color",
    Phase.PLAY: "play or draw",
    Phase.DRAWN: "play the card drawn or pass",
    Phase.CHALLENGE: "accept or challenge",
    Phase.STACK: "accept or stack a Draw Two",
    Phase.SWAP: "swap hands",
}

_REFUSALS = {
    Refusal.ROUND_OVER: "{name} cannot move, since no round is being played",
    Refusal.NOT_YOUR_TURN: "{name} cannot move: it is the turn of {turn}",
    Refusal.WRONG_PHASE: "{name} must {awaited} here",
    Refusal.NOT_IN_HAND: "{name} does not hold {card}",
    Refusal.NO_MATCH: "{name} cannot play {card} on {top}",
    Refusal.ONLY_DRAWN_CARD: "{name} has drawn, and may play only the card drawn or pass",
    Refusal.NEEDS_COLOR: "{card} needs a color after it: r, y, g or b",
    Refusal.TAKES_NO_COLOR: "{card} takes no color after it; only a wild does",
    Refusal.MUST_DRAW_AGAIN: "{name} must draw again, until a card can be played",
    Refusal.CANNOT_CALL: "{name} cannot call Uno now",
    Refusal.NOT_EXPOSED: "{name} cannot catch that player now",
    Refusal.BAD_SWAP: "{name} must swap with another player",
}


def explain(error: IllegalMove, players: Sequence[Player]) -> str:
    view, move = error.view, error.move
    named_color = view.color if view.top and not view.top.color else None
    return _REFUSALS[error.reason].format(
        name=players[view.seat - 1].name,
        turn=players[view.turn - 1].name if view.turn else "",
        awaited=_AWAITED.get(view.phase),
        card=move.card if isinstance(move, Play) else "",
        top=f"{named_color or ''}{view.top}",
    )


def difference(given: Iterable[Card], wanted: Iterable[Card]) -> str:
    """How one lot of cards differs from another; empty if it does not."""
    have, want = Counter(given), Counter(wanted)
    faults = {"too many": have - want, "missing": want - have}
    return "; ".join(f"{fault}: {_some(cards)}" for fault, cards in faults.items() if cards)


def _some(cards: Counter[Card], most: int = 6) -> str:
    labels = [card.label for card in cards.elements()]
    rest = f" and {len(labels) - most} more" if len(labels) > most else ""
    return " ".join(labels[:most]) + rest


def quoted(word: str, most: int = 24) -> str:
    """A word from a file, made safe and short enough for a message."""
    return repr(word if len(word) <= most else word[:most] + "...")
