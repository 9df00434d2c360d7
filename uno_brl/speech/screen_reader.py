"""Whether a screen reader is at work for this user."""

import os
from pathlib import Path

_PROCESSES = Path("/proc")
_SPEAKUP_SYNTHESISER = Path("/sys/accessibility/speakup/synth")
_PROGRAMS = {"orca", "fenrir", "fenrir-daemon", "espeakup", "speechd-up", "odilia", "tdsr", "yasr"}


def screen_reader_is_running() -> bool:
    """One that speaks, that is: BRLTTY does not count."""
    if _read(_SPEAKUP_SYNTHESISER) not in ("", "none"):
        return True
    return any(map(_is_screen_reader, _PROCESSES.glob("[0-9]*")))


def _is_screen_reader(process: Path) -> bool:
    try:
        # Those of the console run as root. Another user's, as at the login screen, is not ours.
        return _read(process / "comm") in _PROGRAMS and process.stat().st_uid in (0, os.getuid())
    except OSError:
        return False


def _read(path: Path) -> str:
    try:
        return path.read_bytes().decode(errors="replace").strip()
    except OSError:
        return ""
