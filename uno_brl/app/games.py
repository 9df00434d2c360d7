"""A folder of saved games. Each game has a file of its own, and none is ever overwritten."""

import shutil
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import count
from pathlib import Path

from uno_brl.controls import SavedGame
from uno_brl.engine import ONLOOKER, Player, Rules
from uno_brl.record import GameFile, GameInUse, Record, RecordError, read_text, replay
from uno_brl.table import LocalTable
from uno_brl.words import answers, menus

_MOST_LISTED = 20


class Games:
    def __init__(self, folder: Path | None, seed: int | None = None) -> None:
        """With no ``folder``, nothing is saved."""
        self.folder = folder
        self.seed = seed

    def newest_first(self) -> list[Path]:
        found = []
        with suppress(OSError):
            for path in self.folder.glob("*.uno") if self.folder else ():
                with suppress(OSError):
                    status = path.stat()
                    if status.st_size:  # empty if a crash came before its first save
                        found.append((status.st_mtime_ns, path))
        return [path for _, path in sorted(found, reverse=True)]

    def unfinished(self, but: Path | None = None) -> Iterator[SavedGame]:
        """Among the latest games, newest first."""
        for path in self.newest_first()[:_MOST_LISTED]:
            with suppress(RecordError, OSError):
                if path != but and not (saved := replay(read_text(path))).game.winners:
                    when = time.strftime("%m-%d %H:%M", time.localtime(path.stat().st_mtime))
                    names = [player.name for player in saved.record.players]
                    scores = answers.scores(saved.game.view(ONLOOKER), names)
                    yield SavedGame(str(path), menus.game_label(when), menus.game_offer(scores))

    def new_file(self) -> GameFile | None:
        """If the disk refuses it now, the first save will tell the player so."""
        if self.folder is None:
            return None
        names = _numbered(self.folder / time.strftime("%Y-%m-%d-%H%M%S.uno"))
        file = GameFile(next(names))
        with suppress(OSError):
            self.folder.mkdir(parents=True, exist_ok=True)
            while not _try_to_create(file):
                file = GameFile(next(names))
        return file

    def start(self, players: Sequence[Player], rules: Rules) -> LocalTable:
        if self.seed is not None:
            self.seed += 1  # repeatable, but not the last game over again
        return LocalTable(Record(players, rules).text, self.new_file(), self.seed)

    def reopen(self, path: Path) -> LocalTable:
        file = GameFile(path)
        try:
            return LocalTable(file.open(), file, self.seed)
        except RecordError:
            file.close()
            raise


def keep_damaged(path: Path) -> Path:
    """Copy a record aside, byte for byte, before its good part takes its place."""
    copy = next(p for p in _numbered(path.with_name(f"{path.name}.damaged")) if not p.exists())
    shutil.copy2(path, copy)
    return copy


def rescue(text: str) -> Path | None:
    """The last resort for a game whose own file cannot be written."""
    with (
        suppress(OSError),
        tempfile.NamedTemporaryFile(prefix="uno-brl-", suffix=".uno", delete=False) as file,
    ):
        file.write(text.encode())
        file.flush()
        return Path(file.name)
    return None


def _try_to_create(file: GameFile) -> bool:
    try:
        file.create()
    except (FileExistsError, GameInUse):
        return False
    return True


def _numbered(path: Path) -> Iterator[Path]:
    yield path
    yield from (path.with_stem(f"{path.stem}-{number}") for number in count(2))
