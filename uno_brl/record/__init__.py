"""A game as text, and keeping it safe on disk."""

from uno_brl.record.errors import NewerFormat, RecordError
from uno_brl.record.reading import Replay, replay, salvage
from uno_brl.record.storage import GameFile, GameInUse, read_text
from uno_brl.record.writing import Record

__all__ = [
    "GameFile",
    "GameInUse",
    "NewerFormat",
    "Record",
    "RecordError",
    "Replay",
    "read_text",
    "replay",
    "salvage",
]
