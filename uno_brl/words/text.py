"""Phrases, and putting them together."""

from collections.abc import Iterable
from typing import NamedTuple, Self


class Phrase(NamedTuple):
    terse: str
    spoken: str

    @classmethod
    def same(cls, text: str) -> Self:
        return cls(text, text)

    def format(self, **fields: object) -> "Phrase":
        """Fill in both forms. A field that is a phrase gives each its own form."""
        terse = {k: v.terse if isinstance(v, Phrase) else v for k, v in fields.items()}
        spoken = {k: v.spoken if isinstance(v, Phrase) else v for k, v in fields.items()}
        return Phrase(self.terse.format_map(terse), self.spoken.format_map(spoken))


def join(phrases: Iterable[Phrase], terse: str = ", ", spoken: str = ". ") -> Phrase:
    listed = list(phrases)
    return Phrase(
        terse.join(phrase.terse for phrase in listed if phrase.terse),
        spoken.join(phrase.spoken for phrase in listed if phrase.spoken),
    )


def counted(count: int, thing: str) -> str:
    return f"{count} {thing}" if count == 1 else f"{count} {thing}s"


def printable(text: str) -> str:
    """Text that cannot steer a terminal: control characters are spelled out."""
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)
