"""What is selected or open, and whose hand is shown: keys in, a frame and effects out. No I/O."""

from uno_brl.controls.controls import Controls
from uno_brl.controls.desk import SavedGame, Surroundings
from uno_brl.controls.settings import Settings
from uno_brl.controls.situation import Opening, Situation

__all__ = ["Controls", "Opening", "SavedGame", "Settings", "Situation", "Surroundings"]
