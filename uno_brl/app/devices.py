"""Opening the display, the keyboard and the terminal's lines."""

import sys
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import TextIO

from uno_brl.app.display_choice import DisplayChoice, width_fault
from uno_brl.speech import screen_reader_is_running
from uno_brl.words import status
from uno_brl.words.text import printable
from uno_brl_drivers.display import Display, DisplayError, KeySource

_FAKE_CELLS = 40


def _print(stream: TextIO, text: str) -> None:
    with suppress(OSError):  # a terminal that has gone must not end a game on a display
        print(printable(text), file=stream, flush=True)


def print_out(text: str) -> None:
    _print(sys.stdout, text)


def print_aside(text: str) -> None:
    _print(sys.stderr, text)


@dataclass(slots=True)
class Devices:
    display: Display | None
    """None where there are only lines of words."""
    keyboard: KeySource | None = None
    is_braille: bool = True
    can_lend: bool = False
    outlives_keyboard: bool = False
    """Whether the game goes on when the keyboard's input ends."""
    words: Callable[[str], None] | None = None
    """Takes all that is said to the player."""
    echo: Callable[[str], None] | None = None
    """Takes the call-outs, for a companion."""
    aside: Callable[[str], None] = print_aside
    """Takes what is said about the program itself."""

    @property
    def sources(self) -> list[KeySource]:
        return [source for source in (self.display, self.keyboard) if source]

    def close(self) -> None:
        for source in self.sources:
            source.close()


def open_devices(choice: DisplayChoice, tty: str) -> Devices:
    """Raises ``DisplayError``."""
    match choice.kind:
        case "auto":
            return _find_devices(tty)
        case "brltty":
            from uno_brl_drivers.brltty import BrlttyDisplay

            return _with_keyboard(BrlttyDisplay(tty=tty, wait=True), can_lend=True)
        case "terminal":
            return _terminal(choice.cells)
        case "plain":
            return _plain()
        case "fake":
            from uno_brl_drivers.script import ScriptDisplay

            return Devices(ScriptDisplay(choice.cells or _FAKE_CELLS), can_lend=True)
    from uno_brl_drivers.serial.discovery import brltty_is_running

    devices = _serial(choice.kind, choice.port)
    if brltty_is_running():
        devices.aside(status.BRLTTY_TOO)
    return devices


def _find_devices(tty: str) -> Devices:
    from uno_brl_drivers.brltty import BrlttyDisplay

    try:
        return _chosen(_with_keyboard(BrlttyDisplay(tty=tty), can_lend=True), "it is ready")
    except DisplayError as error:
        why = str(error)

    from uno_brl_drivers.serial.discovery import find_displays

    for found in find_displays():
        try:
            devices = _serial(found.family, found.port)
            return _chosen(devices, "it is attached, and BRLTTY is not running")
        except DisplayError as error:
            why = str(error)
    if not screen_reader_is_running():
        with suppress(DisplayError):
            return _chosen(_terminal(None), why)
    return _chosen(_plain(), why)


def _chosen(devices: Devices, why: str) -> Devices:
    devices.aside(status.using(devices.display.name if devices.display else "plain lines", why))
    return devices


def _with_keyboard(display: Display, can_lend: bool = False) -> Devices:
    from uno_brl_drivers.keyboard import Keyboard

    if reason := width_fault(display.size):
        display.close()
        raise DisplayError(reason)
    # The end of a terminal's input is a hang-up; that of a file is only the end of the file.
    is_terminal = sys.stdin.isatty()
    return Devices(
        display, Keyboard(), can_lend=can_lend, outlives_keyboard=not is_terminal, echo=print_out
    )


def _serial(family: str, port: str) -> Devices:
    from uno_brl_drivers.serial import SerialDisplay

    return _with_keyboard(SerialDisplay(family, port))


def _terminal(cells: int | None) -> Devices:
    from uno_brl_drivers.terminal import TerminalDisplay

    terminal = TerminalDisplay(cells, footer=status.TERMINAL_KEYS)
    return Devices(terminal, is_braille=False, echo=terminal.add_line, aside=terminal.add_line)


def _plain() -> Devices:
    from uno_brl_drivers.keyboard import Keyboard

    return Devices(None, Keyboard(), is_braille=False, words=print_out)
