"""Cards, rules and scoring: a checked move in, events out, and a view for each seat.

Nothing here does I/O, reads a clock or has randomness of its own.
"""

from uno_brl.engine import events
from uno_brl.engine.cards import CARDS, COLORS, DECK, WILD, WILD_DRAW_FOUR, Card, Color, Rank
from uno_brl.engine.events import ONLOOKER, Event
from uno_brl.engine.game import Game
from uno_brl.engine.legality import IllegalMove, Refusal, legal_moves, refusal
from uno_brl.engine.moves import (
    Accept,
    CallUno,
    Catch,
    Challenge,
    Draw,
    Move,
    NameColor,
    Pass,
    Play,
    Swap,
)
from uno_brl.engine.players import Player
from uno_brl.engine.round import Shuffle
from uno_brl.engine.rules import Rules, Scoring
from uno_brl.engine.view import Phase, View

__all__ = [
    "CARDS",
    "COLORS",
    "DECK",
    "ONLOOKER",
    "WILD",
    "WILD_DRAW_FOUR",
    "Accept",
    "CallUno",
    "Card",
    "Catch",
    "Challenge",
    "Color",
    "Draw",
    "Event",
    "Game",
    "IllegalMove",
    "Move",
    "NameColor",
    "Pass",
    "Phase",
    "Play",
    "Player",
    "Rank",
    "Refusal",
    "Rules",
    "Scoring",
    "Shuffle",
    "Swap",
    "View",
    "events",
    "legal_moves",
    "refusal",
]
