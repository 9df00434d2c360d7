"""Braille displays on a serial port, driven without BRLTTY."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from uno_brl_drivers.serial.display import SerialDisplay
    from uno_brl_drivers.serial.families import FAMILIES

__all__ = ["FAMILIES", "SerialDisplay"]


def __getattr__(name: str) -> object:
    # Lazy, so that a search which finds no display loads neither pyserial nor the codecs.
    if name == "FAMILIES":
        from uno_brl_drivers.serial.families import FAMILIES

        return FAMILIES
    if name == "SerialDisplay":
        from uno_brl_drivers.serial.display import SerialDisplay

        return SerialDisplay
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
