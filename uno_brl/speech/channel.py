"""Lines to and from another process, with no wait that is endless."""

import select
import socket
import time

from uno_brl.speech.base import Interrupt, Interrupted


class Channel:
    """Raises ``TimeoutError`` if the other end hangs, and some other ``OSError`` if it has gone."""

    def __init__(self, connection: socket.socket) -> None:
        connection.setblocking(False)  # lines are short: a full buffer means that nobody reads
        self._socket = connection
        self._unread = b""

    def send(self, line: str) -> None:
        self._socket.sendall(f"{line}\r\n".encode(), socket.MSG_NOSIGNAL)

    def receive(self, deadline: float, interrupt: Interrupt | None = None) -> str:
        waited_for = [source.fileno() for source in (self._socket, interrupt) if source]
        while b"\n" not in self._unread:
            ready = select.select(waited_for, [], [], max(0, deadline - time.monotonic()))[0]
            if not ready:
                raise TimeoutError
            if self._socket.fileno() not in ready:
                raise Interrupted
            if not (data := self._socket.recv(4096)):
                raise ConnectionResetError
            self._unread += data
        line, self._unread = self._unread.split(b"\n", 1)
        return line.decode(errors="replace").rstrip("\r")

    def close(self) -> None:
        self._socket.close()
