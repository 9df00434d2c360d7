"""Sets of cards as integers, with one bit for each of the 108.

``hard`` counts hundreds of intersections for a move, and ``(a & b).bit_count()`` is the quick way.
"""

from collections.abc import Iterable
from functools import cache

from uno_brl.engine import CARDS, COLORS, DECK, Card, Color, Rank

CardSet = int

COPIES = {card: sum(1 << bit for bit, copy in enumerate(DECK) if copy is card) for card in CARDS}


def every(cards: Iterable[Card]) -> CardSet:
    """All the copies of these cards."""
    return sum(COPIES[card] for card in set(cards))


ANY = every(CARDS)
WILDS = every(card for card in CARDS if card.color is None)
ACTIONS = every(card for card in CARDS if card.color and card.number is None)
OF_COLOR = {color: every(card for card in CARDS if card.color is color) for color in COLORS}
OF_RANK = {rank: every(card for card in CARDS if card.rank is rank) for rank in Rank}


@cache
def following(top: Card, color: Color) -> CardSet:
    """The cards, wilds aside, that go on ``top`` while ``color`` is in force."""
    return (OF_COLOR[color] | OF_RANK[top.rank]) & ~WILDS


def less_one(cards: CardSet, card: Card) -> CardSet:
    """The set with one copy fewer of ``card``, if it has any."""
    copies = cards & COPIES[card]
    return cards ^ (copies & -copies)


def share(part: CardSet, whole: CardSet) -> float:
    """The chance that a card picked from ``whole`` is in ``part``."""
    return (part & whole).bit_count() / whole.bit_count() if whole else 0.0
