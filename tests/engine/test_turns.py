import pytest

from tests.support.deals import cards, hand, make, position
from uno_brl.engine import Card, Color, Phase, Refusal, events, legal_moves
from uno_brl.record.notation import spell_move

OTHERS = ("y1 y2 y3", "g1 g2 g3", "b1 b2 b3")


@pytest.mark.parametrize(
    ("top", "playable"),
    [("r5", "r1 b5 wi wi+4"), ("ysk", "gsk wi wi+4"), ("yrv", "wi wi+4"), ("y+2", "b+2 wi wi+4")],
)
def test_a_card_matches_by_colour_number_or_symbol_and_wilds_always(top, playable, refused):
    held = "r1 b5 gsk b+2 g7 wi wi+4"
    game = position(held, "y1", top=top)
    assert game.view(1).playable == cards(playable)
    for label in set(held.split()) - set(playable.split()):
        assert refused(game, f"1 play {label}") is Refusal.NO_MATCH


def test_legal_moves_lists_each_once():
    moves = legal_moves(position("r1 r1 b2 wi", "y1").view(1))
    assert list(map(spell_move, moves)) == ["play r1", *(f"play wi {c}" for c in "rygb"), "draw"]


@pytest.mark.parametrize(("color", "playable"), [("g", "g2 wi"), ("r", "r2 wi")])
def test_a_wild_names_any_colour_even_the_one_in_force(color, playable):
    game = position("wi b1 b2", "g2 r2 b5 wi")
    assert make(game, f"1 play wi {color}") == [events.Played(1, Card("wi"), Color(color))]
    assert game.view(2).playable == cards(playable)


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("2 play r2", Refusal.NOT_YOUR_TURN),
        ("2 draw", Refusal.NOT_YOUR_TURN),
        ("0 draw", Refusal.NOT_YOUR_TURN),
        ("3 draw", Refusal.NOT_YOUR_TURN),
        ("1 play r2", Refusal.NOT_IN_HAND),
        ("1 play wi", Refusal.NEEDS_COLOR),
        ("1 play r1 g", Refusal.TAKES_NO_COLOR),
        ("1 pass", Refusal.WRONG_PHASE),
        ("1 accept", Refusal.WRONG_PHASE),
        ("1 challenge", Refusal.WRONG_PHASE),
        ("1 swap 2", Refusal.WRONG_PHASE),
    ],
)
def test_a_refusal_gives_its_reason(line, reason, refused):
    assert refused(position("r1 wi b1", "r2"), line) is reason


def test_after_a_draw_only_that_card_may_be_played(refused):
    game = position("r1 b1", "y1", pile="r9")
    assert make(game, "1 draw") == [events.Drew(1, Card("r9"))]
    assert (game.view(1).phase, game.view(1).drawn) == (Phase.DRAWN, Card("r9"))
    assert refused(game, "1 play r1") is Refusal.ONLY_DRAWN_CARD
    assert refused(game, "1 draw") is Refusal.WRONG_PHASE
    make(game, "1 play r9")
    assert (hand(game, 1), game.turn, game.view(2).phase) == ("r1 b1", 2, Phase.PLAY)


@pytest.mark.parametrize("drawn", ["r9", "g9"])
def test_a_drawn_card_may_be_kept(drawn):
    game = position("b1", "y1", pile=drawn)
    assert make(game, "1 draw, 1 pass")[-1] == events.Passed(1)
    assert (hand(game, 1), game.turn, game.view(2).drawn) == (f"b1 {drawn}", 2, None)


def test_a_drawn_card_must_match(refused):
    game = position("b1", "y1", pile="g9")
    make(game, "1 draw")
    assert refused(game, "1 play g9") is Refusal.NO_MATCH


@pytest.mark.parametrize(
    ("card", "seats", "turn", "direction", "told"),
    [
        ("r7", 4, 2, 1, []),
        ("r0", 4, 2, 1, []),
        ("rsk", 4, 3, 1, [events.Skipped(2)]),
        ("rsk", 2, 1, 1, [events.Skipped(2)]),
        ("rrv", 4, 4, -1, [events.Reversed(-1)]),
        ("rrv", 2, 1, -1, [events.Reversed(-1), events.Skipped(2)]),
        ("r+2", 4, 3, 1, [events.Took(2, 2, tuple(cards("b8 b9")))]),
        ("r+2", 2, 1, 1, [events.Took(2, 2, tuple(cards("b8 b9")))]),
    ],
)
def test_what_each_card_does(card, seats, turn, direction, told):
    game = position(f"{card} g8 g9", *OTHERS[: seats - 1], pile="b8 b9")
    assert make(game, f"1 play {card}") == [events.Played(1, Card(card)), *told]
    assert (game.turn, game.view(1).direction) == (turn, direction)


def test_actions_follow_the_direction_of_play():
    game = position("rrv g8 g9", "y1 y2 y3", "brv g1 g2", "r+2 b1 b2", "rsk rrv b3")
    make(game, "1 play rrv, 5 play rsk")
    assert game.turn == 3
    make(game, "3 draw, 3 pass, 2 draw, 2 pass, 1 draw, 1 pass, 5 play rrv")
    assert (game.turn, game.view(1).direction) == (1, 1)


def test_nothing_stacks(refused):
    game = position("r+2 g8 g9", "y+2 y1", "g1")
    make(game, "1 play r+2")
    assert refused(game, "2 play y+2") is Refusal.NOT_YOUR_TURN


def test_the_discards_are_shuffled_only_when_a_card_is_needed():
    game = position("b1", "y1", pile="g1", discards="g2 g3", spare_to=2)
    assert make(game, "1 draw, 1 pass")[0] == events.Drew(1, Card("g1"))
    assert (game.view(1).draw_pile, game.view(1).discards) == (0, 2)
    assert make(game, "2 draw") == [
        events.Shuffled(tuple(cards("g2 g3"))),
        events.Drew(2, Card("g2")),
    ]
    view = game.view(1)
    assert (view.top, view.draw_pile, view.discards) == (Card("r5"), 1, 0)


def test_a_penalty_goes_on_through_a_shuffle():
    game = position("r+2 b1 b2", "y1", "g1", pile="g2", discards="g3", spare_to=3)
    assert make(game, "1 play r+2")[1:] == [
        events.Shuffled(tuple(cards("g3 r5"))),
        events.Took(2, 2, tuple(cards("g2 g3"))),
    ]


def test_a_penalty_takes_what_there_is():
    game = position("r+2 b1 b2", "y1", "g1", spare_to=3)
    assert make(game, "1 play r+2")[-1] == events.Took(2, 1, (Card("r5"),))
    assert (game.turn, game.view(3).penalty) == (3, 0)


def test_a_draw_that_yields_nothing_is_followed_by_a_pass():
    game = position("r1 b1 b2", "y1", spare_to=2)
    assert make(game, "1 draw") == [events.DrewNothing(1)]
    assert list(map(spell_move, legal_moves(game.view(1)))) == ["pass"]
    make(game, "1 pass")
    assert game.turn == 2
