"""Who sits in a seat."""

import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from uno_brl.engine.rules import MAX_PLAYERS, MIN_PLAYERS

HUMAN = "human"
BOT_KINDS = ("easy", "normal", "hard", "random", "basic")
MAX_NAME_LENGTH = 20

# Short, and each with its own first letter, since every cell of a notice costs time.
_SPARE_NAMES = ("Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ivy", "Jo", "Kit")


@dataclass(frozen=True, slots=True)
class Player:
    kind: str
    name: str

    def __post_init__(self) -> None:
        if self.kind not in (HUMAN, *BOT_KINDS):
            raise ValueError(f"a player's kind is one of {HUMAN}, {', '.join(BOT_KINDS)}")
        check_name(self.name)

    @property
    def is_human(self) -> bool:
        return self.kind == HUMAN


def check_name(name: str) -> None:
    if not 1 <= len(name) <= MAX_NAME_LENGTH or not name.isprintable() or name != name.strip():
        raise ValueError(f"a name is 1 to {MAX_NAME_LENGTH} printable characters")


def name_key(name: str) -> str:
    """Equal for names that count as the same."""
    return unicodedata.normalize("NFKC", name).casefold()


def check_unique(players: Sequence[Player]) -> None:
    keys = [name_key(player.name) for player in players]
    for seat, player in enumerate(players):
        if keys[seat] in keys[:seat]:
            raise ValueError(f"two players are called {player.name}; give each their own name")


def renamed(players: Sequence[Player], index: int, name: str) -> list[Player]:
    """The players with one name changed, or a ``ValueError`` if it is no name or is taken."""
    changed = list(players)
    changed[index] = Player(players[index].kind, name)
    check_unique(changed)
    return changed


def spare_name(taken: Iterable[str]) -> str:
    """A name for a bot."""
    keys = set(map(name_key, taken))
    return next(name for name in _SPARE_NAMES if name_key(name) not in keys)


def unnamed(seat: int) -> str:
    """What a person is called until they give a name."""
    return f"P{seat}"


def seat_players(entries: Sequence[str]) -> tuple[Player, ...]:
    """Players from a list such as ``["Ana", "normal", "human"]``: names, and kinds to be named."""
    if not MIN_PLAYERS <= len(entries) <= MAX_PLAYERS:
        raise ValueError(f"a game needs {MIN_PLAYERS} to {MAX_PLAYERS} players")
    players: list[Player] = []
    for seat, entry in enumerate(entries, start=1):
        kind = entry.lower()
        if kind in BOT_KINDS:
            players.append(Player(kind, spare_name([*entries, *(p.name for p in players)])))
        else:
            players.append(Player(HUMAN, unnamed(seat) if kind == HUMAN else entry))
    check_unique(players)
    return tuple(players)
