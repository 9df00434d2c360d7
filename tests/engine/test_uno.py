import pytest

from tests.support.deals import cards, make, position
from uno_brl.engine import Refusal, events


def two_cards(first="r1", pile="b8 b9"):
    return position(f"{first} b1", "r2 y1 y2", "r3 g1 g2", pile=pile)


def exposed():
    game = two_cards()
    make(game, "1 play r1")
    assert game.exposed == game.view(3).exposed == 1
    return game


def test_a_call_covers_the_next_card(refused):
    game = two_cards()
    assert make(game, "1 uno") == [events.UnoCalled(1)]
    assert refused(game, "1 uno") is Refusal.CANNOT_CALL
    make(game, "1 play r1")
    assert refused(game, "2 catch 1") is Refusal.NOT_EXPOSED
    assert refused(game, "1 uno") is Refusal.CANNOT_CALL


def test_a_call_may_follow_a_draw():
    game = position("b1", "y1", pile="r1")
    make(game, "1 draw, 1 uno, 1 play r1")
    assert game.exposed is None


@pytest.mark.parametrize(
    ("first", "second", "seat"), [("r1", "y1", 1), ("r1 r2 r3", "y1", 1), ("r1 r2", "y1 y2", 2)]
)
def test_a_call_needs_the_turn_and_two_cards(first, second, seat, refused):
    assert refused(position(first, second), f"{seat} uno") is Refusal.CANNOT_CALL


def test_no_call_while_facing_a_wild_draw_four(refused):
    game = position("wi+4 b1 b2", "y1 y2")
    make(game, "1 play wi+4 y")
    assert refused(game, "2 uno") is Refusal.CANNOT_CALL


def test_a_call_lapses_on_taking_a_card():
    game = two_cards()
    make(game, "1 uno, 1 draw")
    assert game.view(1).called is None


def test_a_call_lapses_on_a_pass():
    game = position("b1", "r2 y1 y2", pile="r1")
    make(game, "1 draw, 1 uno, 1 pass, 2 play r2, 1 play r1")
    assert game.exposed == 1


@pytest.mark.parametrize("catcher", [2, 3])
def test_anyone_may_catch_in_or_out_of_turn_but_only_once(catcher, refused):
    game = exposed()
    assert make(game, f"{catcher} catch 1") == [
        events.Caught(catcher, 1),
        events.Took(1, 2, tuple(cards("b8 b9"))),
    ]
    assert game.turn == 2
    assert refused(game, "3 catch 1") is Refusal.NOT_EXPOSED


@pytest.mark.parametrize("line", ["1 catch 1", "2 catch 3", "0 catch 1", "4 catch 1"])
def test_a_wrong_catch_costs_nothing(line, refused):
    assert refused(exposed(), line) is Refusal.NOT_EXPOSED


@pytest.mark.parametrize("lines", ["1 uno", "2 play r2", "2 draw, 2 pass"])
def test_what_ends_an_exposure(lines, refused):
    game = exposed()
    make(game, lines)
    assert refused(game, "3 catch 1") is Refusal.NOT_EXPOSED


@pytest.mark.parametrize(
    ("first", "lines"),
    [
        ("r1", "1 play r1, 2 draw"),
        ("r+2", "1 play r+2"),
        ("wi+4", "1 play wi+4 g, 2 accept"),
        ("wi+4", "1 play wi+4 g, 2 challenge"),
    ],
)
def test_what_does_not_end_an_exposure(first, lines):
    game = two_cards(first)
    make(game, f"{lines}, 3 catch 1")
    assert game.view(1).counts[0] == 3


@pytest.mark.parametrize("lines", ["1 play rsk, 1 draw", "1 play wi+4 g, 2 challenge"])
def test_taking_a_card_ends_an_exposure(lines):
    game = position("rsk wi+4", "y1")
    make(game, lines)
    assert game.exposed is None


def test_a_late_call_does_not_undo_the_next_players_call():
    game = position("r1 b1", "r2 y1")
    make(game, "1 play r1, 2 uno, 1 uno, 2 play r2")
    assert game.exposed is None


def test_the_next_player_can_be_exposed_in_turn():
    game = position("r1 b1", "r2 y1")
    make(game, "1 play r1, 2 play r2")
    assert game.exposed == 2
