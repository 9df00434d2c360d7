"""A whole game as its player reads and hears it. UPDATE_PINNED=1 writes the file afresh."""

import os
from pathlib import Path

from tests.support.player import Player
from uno_brl import Rules

PINNED = Path(__file__).with_name("pinned_game.txt")
KEY = """\
# A game to 150 on 14 cells. Between bars: the display, then the key pressed.
# Under it, = is dots 7 and 8, and 7 or 8 is that dot alone. Indented: speech.
"""


def test_a_whole_game_reads_as_pinned():
    # The two bots whose play never changes.
    session = {"players": ["Ana", "basic", "random"], "rules": Rules(target=150)}
    ana, lines = Player(cells=14, seed=12, session=session), []
    while True:
        key = ana.line.next_key()
        lines += [f"    {said}" for said in ana.heard()]
        lines.append(f"|{ana.text:14}| {key or 'end'}")
        if ana.line.is_table and ana.marks[:13].strip():
            lines.append(f" {ana.marks}")
        if not key:
            break
        ana.press(key)
    told = KEY + "\n".join(lines) + "\n"
    if os.environ.get("UPDATE_PINNED"):
        PINNED.write_text(told)
    assert told == PINNED.read_text()
