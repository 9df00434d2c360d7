"""What the tests of the BRLTTY driver share."""

from pathlib import Path

from tests.support.waiting import PATIENCE, wait_until
from uno_brl_drivers.brltty import BrlttyDisplay
from uno_brl_drivers.frames import Frame
from uno_brl_drivers.nabcc import dots_to_unicode, frame_to_dots


def connect(brltty, **options):
    return BrlttyDisplay(**{"host": brltty.host, "auth": "none", "tty": "all", **options})


def expect_text(emulator, text):
    """Wait for this text, in North American computer Braille, and blanks after it."""
    dots = frame_to_dots(Frame.from_text(text), emulator.size)
    wait_until(lambda: emulator.cells == dots, lambda: f"{text}: {dots_to_unicode(emulator.cells)}")


def show(display, emulator, text):
    display.write(frame := Frame.from_text(text))
    expect_text(emulator, text)
    return frame


def next_event(display):
    event = display.read(PATIENCE)
    assert event is not None, "the display reported nothing"
    return event


def bridges_to(brltty):
    """The ids of the running bridges that were pointed at this BRLTTY."""
    found = []
    for process in Path("/proc").glob("[0-9]*"):
        try:
            is_bridge = b"brltty/bridge.py\0" in (process / "cmdline").read_bytes()
            if is_bridge and f"={brltty.host}\0".encode() in (process / "environ").read_bytes():
                found.append(int(process.name))
        except OSError:
            continue  # it has ended, or is someone else's
    return found
