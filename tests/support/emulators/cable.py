from pathlib import Path

from tests.support.emulators.base import Emulator


class Cable:
    """A port name that outlasts its emulators, as a link in /dev/serial/by-id does.

    Use one wherever a display is unplugged. A closed emulator's own path passes to the next
    pseudo-terminal, and a driver that kept trying it would disturb some other test.
    """

    def __init__(self, folder: Path) -> None:
        self._link = folder / "port"
        self.path = str(self._link)
        self.emulator: Emulator | None = None

    def plug(self, emulator: Emulator) -> Emulator:
        self.unplug()
        self.emulator = emulator
        self._link.symlink_to(emulator.path)
        return emulator

    def unplug(self) -> None:
        self._link.unlink(missing_ok=True)
        if self.emulator:
            self.emulator.close()
