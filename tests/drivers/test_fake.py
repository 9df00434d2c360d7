import doctest
import threading

import pytest

from uno_brl_drivers import fake
from uno_brl_drivers.events import Connected, Disconnected, InputEnded, Key, KeyKind
from uno_brl_drivers.fake import FakeDisplay
from uno_brl_drivers.frames import DOT_7, DOT_8, Cell, Frame, Size


def events(display):
    return list(iter(lambda: display.read(0), None))


def test_the_example_works():
    outcome = doctest.testmod(fake)
    assert outcome.attempted and not outcome.failed


def test_a_frame_is_marked_padded_and_cut():
    display = FakeDisplay(3)
    display.write(Frame((Cell("a", DOT_7 | DOT_8), Cell("⠿", ink="="))))
    assert (display.dots, display.braille, display.text) == (b"\xc1\x3f\0", "⣁⠿⠀", "a=")
    display.write(Frame.from_text("abcd"))
    assert (display.braille, display.text) == ("⠁⠃⠉", "abc")


def test_only_changes_are_written():
    display = FakeDisplay()
    for text in "aab":
        display.write(Frame.from_text(text))
    assert display.writes == 2


def test_keys_carry_the_frame_that_was_up():
    display = FakeDisplay(20, rows=2)
    display.write(first := Frame.from_text("first"))
    display.route(39)
    display.write(second := Frame.from_text("second"))
    display.press("pan_right")
    display.type("u ")
    assert [(key, key.frame) for key in events(display)] == [
        (Key(KeyKind.ROUTE, 39), first),
        (Key(KeyKind.PAN_RIGHT), second),
        (Key(KeyKind.TYPE, char="u"), second),
        (Key(KeyKind.TYPE, char=" "), second),
    ]


@pytest.mark.parametrize(
    "mistake, message",
    [
        (lambda display: display.route(40), "no routing key 40"),
        (lambda display: display.route(-1), "no routing key -1"),
        (lambda display: display.press("route"), r"call route\(\)"),
        (lambda display: display.press("jump"), "jump"),
        (lambda display: display.type("a\n"), "printable"),
        (lambda display: display.plug(0), "0 columns"),
    ],
)
def test_what_no_display_can_do_is_refused(mistake, message):
    display = FakeDisplay()
    with pytest.raises(ValueError, match=message):
        mistake(display)
    assert events(display) == []


@pytest.mark.parametrize("leave, come_back", [("lend", "reclaim"), ("unplug", "plug")])
def test_while_away_it_is_blank_and_deaf_and_then_shows_the_last_frame(leave, come_back):
    display = FakeDisplay(4)
    display.write(Frame.from_text("old"))
    getattr(display, leave)()
    display.write(Frame.from_text("new"))
    display.route(0)
    assert (display.dots, display.writes, display.lent) == (bytes(4), 1, leave == "lend")
    getattr(display, come_back)()
    assert (display.text, display.writes, display.lent) == ("new", 2, False)
    assert not any(isinstance(event, Key) for event in events(display))


def test_each_change_of_size_is_reported_once():
    display = FakeDisplay()
    display.plug()
    display.unplug()
    display.unplug()
    assert display.size is None
    display.plug(14, rows=2)
    display.end_input()
    gone, *rest = events(display)
    assert isinstance(gone, Disconnected) and rest == [Connected(Size(14, 2)), InputEnded()]
    assert len(display.dots) == display.size.cells == 28


def test_closing_is_for_good():
    with FakeDisplay() as display:
        display.write(Frame.from_text("a"))
    display.reclaim()
    display.route(0)
    assert display.text == "" and events(display) == []


def test_waiting_follows_a_program_on_another_thread():
    display = FakeDisplay()
    threading.Thread(
        target=lambda: display.write(Frame.from_text(f"cell {display.read().cell}"))
    ).start()
    display.route(7)
    assert display.wait_for("7", timeout=20) == "cell 7"
    assert display.wait_for(lambda text: text.startswith("cell"), timeout=0) == "cell 7"
    with pytest.raises(TimeoutError, match="shows 'cell 7'"):
        display.wait_for("8", timeout=0)
