"""A display for BRLTTY's Virtual driver: it can have several rows, and give any command."""

import socket
import tempfile
import threading
from contextlib import suppress


class VirtualDisplay:
    """Stands where an emulator does in `Brltty`, for one connection."""

    BRLTTY_DRIVER = "vr"
    BRLTTY_DEVICE_KIND = "client"

    def __init__(self, columns, rows=1):
        self.size = columns * rows
        self.cells = bytes(self.size)
        self.write_count = 0
        self._greeting = f"cells {columns} {rows}"
        self._folder = tempfile.TemporaryDirectory()
        self.path = f"{self._folder.name}/socket"
        self._listener = socket.create_server(self.path, family=socket.AF_UNIX)
        self._link = None
        threading.Thread(target=self._serve, daemon=True).start()

    def __enter__(self):
        return self

    def __exit__(self, *exc_info):
        self._listener.shutdown(socket.SHUT_RDWR)
        self._listener.close()
        self._folder.cleanup()

    def command(self, line):
        """Give a command by name, such as "FWINRT" or "ROUTE 5" (cell 0 is out of its reach)."""
        self._link.sendall(f"{line}\n".encode())

    def _serve(self):
        with suppress(OSError):
            self._link = self._listener.accept()[0]
            with self._link, self._link.makefile(errors="replace") as lines:
                self.command(self._greeting)
                for line in lines:
                    if line.startswith("Braille "):  # Braille "12| |145"
                        cells = line.split('"')[1].split("|")
                        self.cells = bytes(sum(1 << int(n) - 1 for n in c.strip()) for c in cells)
                        self.write_count += 1
