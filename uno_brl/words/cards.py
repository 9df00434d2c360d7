"""Cards and colours."""

from collections.abc import Iterable

from uno_brl.engine import CARDS, Card, Color, Rank
from uno_brl.words.text import Phrase, join

_SYMBOLS = {
    Rank.SKIP: "skip",
    Rank.REVERSE: "reverse",
    Rank.DRAW_TWO: "draw two",
    Rank.WILD: "wild",
    Rank.WILD_DRAW_FOUR: "wild draw four",
}


def color_name(color: Color) -> Phrase:
    return Phrase(color.value, color.name.lower())


def card_name(card: Card, named: Color | None = None) -> Phrase:
    """``named`` is the colour in force, which only a wild needs to be told with."""
    rank = _SYMBOLS.get(card.rank, card.rank.value)
    if card.color:
        return Phrase(card.label, f"{color_name(card.color).spoken} {rank}")
    if named:
        return Phrase(f"{named}{card}", f"{rank}, color {color_name(named).spoken}")
    return Phrase(card.label, rank)


def card_list(cards: Iterable[Card]) -> Phrase:
    return join(map(card_name, cards), " ", ", ")


def sorted_list(cards: Iterable[Card]) -> Phrase:
    return card_list(sorted(cards, key=CARDS.index))
