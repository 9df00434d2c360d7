"""What a bot is."""

from abc import ABC, abstractmethod
from random import Random

from uno_brl.engine import Event, Move, View


class Bot(ABC):
    """A computer player. It knows only what a person in its seat could."""

    def __init__(self, seat: int, rng: Random) -> None:
        self.seat = seat
        self.rng = rng

    def observe(self, event: Event) -> None:  # noqa: B027 (a bot need not remember anything)
        """Take note of an event as this seat saw it, the bot's own moves included."""

    @abstractmethod
    def move(self, view: View) -> Move:
        """Choose a legal move. After calling Uno or drawing, the bot is asked again."""

    def catches(self, view: View) -> bool:
        """Whether to catch ``view.exposed``. It may be asked more than once."""
        return False
