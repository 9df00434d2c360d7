import pytest

from tests.support.deals import cards, hand, make, position
from uno_brl.engine import Card, Color, Phase, Refusal, events, legal_moves
from uno_brl.record.notation import spell_move


def faced(kept):
    """Seat 2 faces a Wild Draw Four, played on a red 5 by a player who kept these cards."""
    game = position(f"wi+4 {kept}", "y1 g4 wi+4", "g1 g2")
    make(game, "1 play wi+4 g")
    return game


def test_the_next_player_must_accept_or_challenge():
    view = faced("b1 b2").view(2)
    assert (view.phase, view.penalty, view.color_before) == (Phase.CHALLENGE, 4, Color.RED)
    assert list(map(spell_move, legal_moves(view))) == ["accept", "challenge"]


def test_nobody_else_may_answer(refused):
    assert refused(faced("b1 b2"), "3 challenge") is Refusal.NOT_YOUR_TURN


@pytest.mark.parametrize(
    ("kept", "answer", "counts", "turn"),
    [
        ("b1 b2", "accept", (2, 7, 2), 3),
        ("r1 b2", "accept", (2, 7, 2), 3),
        ("r1 b2", "challenge", (6, 3, 2), 2),
        ("b1 b2", "challenge", (2, 9, 2), 3),
        pytest.param("b5 wi", "challenge", (2, 9, 2), 3, id="numbers and wilds do not count"),
        pytest.param("g8 g9", "challenge", (2, 9, 2), 3, id="nor does the colour named"),
    ],
)
def test_what_an_answer_costs(kept, answer, counts, turn):
    game = faced(kept)
    make(game, f"2 {answer}")
    view = game.view(2)
    assert (view.counts, view.turn, view.phase) == (counts, turn, Phase.PLAY)
    assert (view.top, view.color) == (Card("wi+4"), Color.GREEN)
    assert (view.penalty, view.color_before) == (0, None)


def test_a_colour_named_with_a_wild_is_the_one_that_counts():
    game = position("wi y1 y2", "wi+4 b1 r1")
    [challenged, _] = make(game, "1 play wi b, 2 play wi+4 g, 1 challenge")[-2:]
    assert (challenged.color, challenged.bluffed) == (Color.BLUE, True)


def test_a_drawn_wild_draw_four_can_be_a_bluff():
    game = position("r1 b1", "y1", pile="wi+4")
    assert make(game, "1 draw, 1 play wi+4 b, 2 challenge")[2].bluffed


def test_only_the_challenger_is_shown_the_hand():
    challenged = make(faced("r1 b2"), "2 challenge")[0]
    assert [challenged.seen_by(seat).hand for seat in range(4)] == [(), (), (*cards("r1 b2"),), ()]
    assert challenged.seen_by(3).bluffed


def test_the_hand_is_judged_as_it_was_when_the_card_went_down():
    game = position("wi+4 b1", "y1 y2", "g1 g2", pile="r1 r2")
    make(game, "1 play wi+4 g, 3 catch 1")
    assert hand(game, 1) == "b1 r1 r2"
    assert make(game, "2 challenge")[0] == events.Challenged(2, 1, Color.RED, False, (Card("b1"),))
