"""Computer players: a view and the events that its seat saw in, a move out."""

from random import Random

from uno_brl.bots.advice import Advice, Reason, advise
from uno_brl.bots.base import Bot
from uno_brl.bots.hard import HardBot
from uno_brl.bots.rounds import play_round
from uno_brl.bots.simple import BasicBot, EasyBot, NormalBot, RandomBot

__all__ = ["Advice", "Bot", "Reason", "advise", "make_bot", "play_round"]

_KINDS: dict[str, type[Bot]] = {
    "easy": EasyBot,
    "normal": NormalBot,
    "hard": HardBot,
    "random": RandomBot,
    "basic": BasicBot,
}


def make_bot(kind: str, seat: int, rng: Random) -> Bot:
    """A bot of that kind for that seat. All its luck comes from ``rng``."""
    if kind not in _KINDS:
        raise ValueError(f"there is no bot {kind!r}; the bots are {', '.join(_KINDS)}")
    return _KINDS[kind](seat, rng)
