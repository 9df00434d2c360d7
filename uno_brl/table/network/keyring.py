"""A guest's secret, by which a host knows them again after their program has died."""

import fcntl
import hashlib
import hmac
import os
import secrets
from contextlib import suppress
from itertools import count
from pathlib import Path

from uno_brl.engine.players import name_key
from uno_brl.table.network.messages import KEY_BYTES


class Keyring:
    """Each name has its own secret, and so does each copy that runs under it at the same time."""

    def __init__(self, folder: Path | None, name: str) -> None:
        self._secret = secrets.token_bytes(KEY_BYTES)
        self._held: int | None = None
        if folder:
            with suppress(OSError):  # with no disk, a seat is kept only while this program runs
                self._load(folder, hashlib.sha256(name_key(name).encode()).hexdigest()[:16])

    def key_for(self, table: str) -> bytes:
        """A key for each table, so that one host cannot sit in for this guest at another's."""
        return hmac.digest(self._secret, table.encode(), "sha256")

    def close(self) -> None:
        if self._held is not None:
            os.close(self._held)
            self._held = None

    def _load(self, folder: Path, stem: str) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        for copy in count(1):
            self._held = os.open(folder / f"{stem}-{copy}", os.O_RDWR | os.O_CREAT, 0o600)
            try:
                fcntl.flock(self._held, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                self.close()
                continue
            if len(kept := os.read(self._held, KEY_BYTES)) == KEY_BYTES:
                self._secret = kept
            else:
                os.pwrite(self._held, self._secret, 0)
                os.fsync(self._held)
            return
