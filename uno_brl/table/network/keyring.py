"""A guest's key to their seat, by which the host knows them again after their program has died."""

import fcntl
import json
import os
import secrets
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import BinaryIO, NamedTuple

from uno_brl.engine.players import name_key
from uno_brl.record.files import replace_file
from uno_brl.table.network.messages import KEY_BYTES

FORMAT = 1


class SeveralSeats(Exception):
    """This account has left more than one seat at the table, and no name tells them apart."""


class _Kept(NamedTuple):
    path: Path
    file: BinaryIO
    key: bytes
    given: str
    seat: str


class Keyring:
    """Each key is a file, locked while its guest is at the table: several may share an account."""

    def __init__(self, folder: Path | None, name: str) -> None:
        self._folder = folder
        self._name = name
        self._key = b""
        self._table = ""
        self._path: Path | None = None
        self._seat = ""
        self._held: BinaryIO | None = None

    def key_for(self, table: str) -> bytes:
        """The key that was left at that table under this name, or else a new one."""
        if table != self._table:
            self.close()
            self._table, self._key, self._seat = table, secrets.token_bytes(KEY_BYTES), ""
            self._path = self._folder and self._folder / f"{table}-{secrets.token_hex(4)}"
            self._take_up_old_key()
        return self._key

    def keep(self, seat: str = "") -> None:
        """Store the key, and the name of its seat if that is known.

        With no disk to store it on, the seat is kept only for as long as this program runs.
        """
        if self._path is None or (self._held and seat in ("", self._seat)):
            return
        kept = {"format": FORMAT, "key": self._key.hex(), "given": self._name, "seat": seat}
        with suppress(OSError):
            self._path.parent.mkdir(parents=True, exist_ok=True)
            saved = replace_file(self._path, json.dumps(kept), new_mode=0o600)
            self.close()
            self._held, self._seat = saved, seat

    def close(self) -> None:
        if self._held:
            self._held.close()
            self._held = None

    def _take_up_old_key(self) -> None:
        with ExitStack() as opened:
            paths = sorted(self._folder.glob(f"{self._table}-*")) if self._folder else []
            found = filter(None, (_read(path, opened) for path in paths))
            mine = [kept for kept in found if self._is_mine(kept) and _lock(kept.file)]
            mine = [kept for kept in mine if kept.seat] or mine[:1]
            named = [kept for kept in mine if name_key(kept.seat) == name_key(self._name)]
            if len(mine := named or mine) > 1:
                raise SeveralSeats(" or ".join(sorted(kept.seat for kept in mine)))
            for kept in mine:
                self._path, self._key, self._seat = kept.path, kept.key, kept.seat
                self._held = os.fdopen(os.dup(kept.file.fileno()), "rb")  # the lock goes with it

    def _is_mine(self, kept: _Kept) -> bool:
        names = (kept.given, kept.seat) if self._name else (kept.given,)
        return name_key(self._name) in map(name_key, names)


def _lock(file: BinaryIO) -> bool:
    try:
        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except OSError:
        return False
    return True


def _read(path: Path, opened: ExitStack) -> _Kept | None:
    with suppress(OSError, ValueError, LookupError, TypeError):
        file = opened.enter_context(path.open("rb"))
        kept = json.load(file)
        if kept["format"] == FORMAT and len(key := bytes.fromhex(kept["key"])) == KEY_BYTES:
            return _Kept(path, file, key, str(kept["given"]), str(kept["seat"]))
    return None
