"""Any text to short phrases that a synthesiser can only speak, never obey."""

import re

_LONGEST = 160  # a phrase is rendered whole before it sounds, and cannot be cut off until then
_PHRASE = re.compile(
    rf"""\ *( .{{1,{_LONGEST}}}$
            | .{{1,{_LONGEST - 1}}}[.!?](?=\ )
            | .{{1,{_LONGEST - 1}}}[,;:](?=\ )
            | .{{1,{_LONGEST}}}(?=\ )
            | .{{{_LONGEST}}} )""",
    re.VERBOSE,
)


def phrases(text: str) -> list[str]:
    """Long text is cut at the end of a sentence, or else of a clause, or else of a word."""
    printable = "".join(char if char.isprintable() else " " for char in text)
    plain = re.sub(r"\[(?=\[)", "[ ", printable)  # espeak may take [[ to open phoneme codes
    return _PHRASE.findall(" ".join(plain.split()))
