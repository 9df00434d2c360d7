"""Uno Braille for a refreshable Braille display. What is named here is the public API."""

from typing import TYPE_CHECKING

from uno_brl.bots import Bot, make_bot, play_round
from uno_brl.engine import (
    Accept,
    CallUno,
    Card,
    Catch,
    Challenge,
    Color,
    Draw,
    Event,
    Game,
    IllegalMove,
    Move,
    NameColor,
    Pass,
    Phase,
    Play,
    Player,
    Rank,
    Rules,
    Scoring,
    Swap,
    View,
    events,
    legal_moves,
)
from uno_brl.record import Record, RecordError, Replay, replay

if TYPE_CHECKING:
    from uno_brl.app.session import Session

__all__ = [
    "Accept",
    "Bot",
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
    "Record",
    "RecordError",
    "Replay",
    "Rules",
    "Scoring",
    "Session",
    "Swap",
    "View",
    "events",
    "legal_moves",
    "make_bot",
    "play_round",
    "replay",
]


def __getattr__(name: str) -> object:
    if name == "Session":  # it brings the whole program with it, which bots have no use for
        from uno_brl.app.session import Session

        return Session
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
