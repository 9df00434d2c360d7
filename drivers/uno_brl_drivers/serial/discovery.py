"""Finding the displays that are safe to open unasked. No device is opened here."""

import os
from pathlib import Path
from typing import NamedTuple

from uno_brl_drivers.serial.usb_ids import USB_IDS


class Found(NamedTuple):
    family: str
    port: str
    model: str


def brltty_is_running(*, proc: Path = Path("/proc")) -> bool:
    for process in filter(str.isdigit, _names_in(proc)):
        # Pathlib would double the cost of this loop over every process.
        name, _, rest = _read(f"{proc}/{process}/stat").partition("(")[2].rpartition(") ")
        if name == "brltty" and not rest.startswith("Z"):  # a zombie holds no port
            return True
    return False


def find_displays(
    *, proc: Path = Path("/proc"), sys: Path = Path("/sys"), dev: Path = Path("/dev")
) -> list[Found]:
    """The USB serial ports that are certainly Braille displays.

    There are none while BRLTTY runs: it locks no port, and may be the user's only screen.
    """
    ttys = sys / "class/tty"
    found = []
    for tty in sorted(_names_in(ttys)):
        if tty.startswith(("ttyACM", "ttyUSB")) and (known := USB_IDS.get(_usb_id(ttys / tty))):
            family, model = known
            found.append(Found(family, str(_lasting_name(dev / tty)), model))
    return [] if found and brltty_is_running(proc=proc) else found


def _usb_id(tty: Path) -> tuple[str, str]:
    """The ids of the nearest USB device above a tty. Those further up are hubs."""
    for device in tty.resolve().parents:
        if vendor := _read(f"{device}/idVendor"):
            return vendor, _read(f"{device}/idProduct")
    return "", ""


def _lasting_name(port: Path) -> Path:
    """After an unplugging, a port's number may pass to another device. Its link by id will not."""
    folder = port.parent / "serial/by-id"
    links = (folder / name for name in sorted(_names_in(folder)))
    return next((link for link in links if link.resolve() == port.resolve()), port)


def _names_in(folder: Path) -> list[str]:
    try:
        return os.listdir(folder)  # noqa: PTH208
    except OSError:
        return []


def _read(path: str) -> str:
    """A small file's text, or none: processes and devices go away as they are being read."""
    try:
        with open(path, "rb", buffering=0) as file:  # noqa: PTH123
            return file.read(128).decode(errors="replace").strip()
    except OSError:
        return ""
