import subprocess

import pytest
from hypothesis import given
from hypothesis import strategies as st

from uno_brl_drivers.frames import DOT_7, DOT_8, Cell, Frame, dots
from uno_brl_drivers.nabcc import char_to_dots, dots_to_char, dots_to_unicode, frame_to_dots

ASCII = "".join(map(chr, range(0x20, 0x7F)))


def braille(text, cells=None):
    return dots_to_unicode(frame_to_dots(Frame.from_text(text), cells or len(text)))


def test_printable_ascii_has_the_dots_of_brltty_s_own_table():
    translated = subprocess.run(
        ["brltty-trtxt", "--input-table=en-nabcc", "--output-table=unicode"],
        input=ASCII,
        capture_output=True,
        check=True,
        encoding="utf-8",
        env={"LC_ALL": "C.UTF-8"},
    ).stdout.replace(" ", dots(""))
    assert dict(zip(ASCII, braille(ASCII), strict=True)) == dict(
        zip(ASCII, translated, strict=True)
    )


def test_typing_gives_each_printable_character_by_its_own_dots_and_nothing_else():
    typed = {char: pattern for pattern in range(256) if (char := dots_to_char(pattern))}
    assert typed == {char: char_to_dots(char) for char in ASCII}


def test_braille_patterns_pass_unchanged():
    patterns = dots_to_unicode(bytes(range(256)))
    assert braille(patterns) == patterns


@pytest.mark.parametrize(("text", "shown"), [("Zoë", "Zoe"), ("É", "E"), ("日\x1b\n", "???")])
def test_other_characters_lose_their_accent_or_become_a_question_mark(text, shown):
    assert braille(text) == braille(shown)


@pytest.mark.parametrize(
    ("cell", "raised"),
    [
        (Cell("A"), "17"),
        (Cell("A", mark=0), "1"),
        (Cell("A", mark=DOT_8), "18"),
        (Cell("a", mark=DOT_7 | DOT_8), "178"),
    ],
)
def test_a_mark_replaces_the_table_s_dots_7_and_8(cell, raised):
    assert dots_to_unicode(frame_to_dots(Frame((cell,)), 1)) == dots(raised)


def test_a_frame_is_padded_or_cut_to_fit():
    assert braille("ab", cells=3) == "⠁⠃⠀"
    assert braille("ab", cells=1) == "⠁"


@given(st.text(st.characters(), max_size=30), st.integers(1, 40))
def test_any_text_gives_one_byte_a_cell(text, cells):
    assert len(frame_to_dots(Frame.from_text(text), cells)) == cells
