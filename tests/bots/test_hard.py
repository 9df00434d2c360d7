"""`hard`, and the hint that speaks for it."""

from dataclasses import replace
from random import Random

import pytest

from tests.support.deals import (
    HOUSE_RULE_MIXES,
    Reckless,
    cards,
    make,
    mix_name,
    move,
    no_shuffle,
    position,
    stacked_deck,
)
from uno_brl.bots import Reason, advise, make_bot, play_round, weights
from uno_brl.bots.advice import _GROUNDS
from uno_brl.bots.features import Features, Situation
from uno_brl.bots.hard import FULL_HAND, HardBot
from uno_brl.bots.runs import way_out
from uno_brl.engine import COLORS, Card, Color, Game, Play, Rank, Rules, events

MANY = "y1 y2 y3 y4 y6 y7 y8"


def advice_after(game, lines="", earlier=(), seat=None):
    happened = [*earlier, events.Dealt(1, game.seats, game.view(1).top)]
    happened += make(game, lines) if lines else []
    seat = seat or game.turn
    return advise(game.view(seat), [event.seen_by(seat) for event in happened])


@pytest.mark.parametrize(
    ("hands", "lines", "expected", "reason"),
    [
        (("b1 b2", MANY), "", "draw", Reason.NOTHING_TO_PLAY),
        (("r1 b2 b3", MANY), "", "play r1", Reason.ONLY_CARD),
        (("r1 r2", MANY), "", "uno", Reason.CALL_UNO),
        (("wi", MANY), "", "play wi r", Reason.GOES_OUT),
        (("b1 brv rrv r+2", MANY), "", "play r+2", Reason.GOES_OUT),
        (("wi b1 g2 b3 g4 y9", MANY), "", "draw", Reason.KEEPS_WILD),
        (("r+2 r1 b2 g3 g4", "y1", "b1 b3 b4 b6"), "", "play r+2", Reason.NEXT_IS_CLOSE),
        (("r1 r2", MANY), "1 play r1", "catch 1", Reason.CATCH),
        (("wi+4 b1 b2", MANY), "1 play wi+4 b", "accept", Reason.LIKELY_FAIR),
    ],
)
def test_advice(hands, lines, expected, reason):
    assert advice_after(position(*hands), lines) == (move(expected), reason)


def test_it_keeps_a_drawn_card_that_would_be_a_bluff():
    advice = advice_after(position("r1 b1", MANY, pile="wi+4"), "1 draw")
    assert advice == (move("pass"), Reason.AVOIDS_BLUFF)


def test_it_stops_holding_back_once_its_hand_is_full():
    held = "wi b1 g2 b3 g4 y9 b6 g7 b8 g9 b2 g3"
    assert len(cards(held)) == FULL_HAND
    assert advice_after(position(held, MANY)).move.card is Card("wi")


@pytest.mark.parametrize("lacked", "gb")
def test_it_leaves_the_colour_that_the_next_player_drew_on(lacked):
    game = position(f"{lacked}5 g5 b5 g8 b8", "y1", "y3 y4 y6 y7 r5", pile="y2")
    lines = f"1 play {lacked}5, 2 draw, 2 pass, 3 play r5"
    advice = advice_after(game, lines)
    assert advice == (move(f"play {lacked}5"), Reason.NEXT_LACKS_COLOR)


def test_it_challenges_a_player_who_has_bluffed_before():
    bluff = events.Challenged(2, 1, Color.RED, bluffed=True)
    for earlier, expected in [([], "accept"), ([bluff], "challenge")]:
        game = Game(2, no_shuffle)
        game.deal(2, stacked_deck("wi+4", ""))
        assert advice_after(game, "1 play wi+4 b", earlier).move == move(expected)


def test_it_does_not_challenge_a_bluffer_who_is_known_to_lack_the_colour():
    bluff = events.Challenged(2, 1, Color.RED, bluffed=True)
    game = position("b1 b2 b3", MANY, pile="wi+4")
    assert advice_after(game, "1 draw, 1 play wi+4 b", [bluff]).move == move("accept")


def test_it_stacks_rather_than_take_cards():
    game = position("r+2 b1 b2", "y+2 y1 y2", rules=Rules(stack=True))
    assert advice_after(game, "1 play r+2") == (move("play y+2"), Reason.PASSES_PENALTY)


def test_it_trades_for_a_smaller_hand_and_not_for_a_larger():
    rules = Rules(seven_zero=True)
    game = position("r7 r1 r2 b1 b2", MANY, "g1", rules=rules)
    assert advice_after(game) == (move("play r7"), Reason.SMALLER_HAND)
    assert advice_after(game, "1 play r7") == (move("swap 3"), Reason.SMALLER_HAND)
    assert advice_after(position("r0 r1 b2", MANY, rules=rules)).move == move("play r1")


def test_there_is_no_advice_for_a_seat_with_no_move():
    with pytest.raises(ValueError, match="no move"):
        advice_after(position("r1 r2 r3", MANY), seat=2)


@pytest.mark.parametrize(
    ("held", "first"),
    [("rsk bsk b1", "play rsk"), ("wi+4 g+2 g1", "play wi+4 g"), ("rsk b1", None), ("r1 r2", None)],
)
def test_a_run_goes_out_in_one_turn(held, first):
    assert way_out(cards(held), cards(held)) == (first and move(first))


def test_a_run_holds_no_bluff():
    assert way_out(cards("rsk wi+4 g+2 r1"), cards("rsk")) is None


def is_true(reason, chosen, view):
    """Whether a player who is given this reason would find it so."""
    card = chosen.card if isinstance(chosen, Play) else None
    kept = [other for other in view.playable if other is not card]
    colors = [held.color for held in view.hand]
    match reason:
        case Reason.NOTHING_TO_PLAY:
            return not view.playable
        case Reason.ONLY_CARD:
            return card and set(kept) <= ({Card("wi+4")} if view.would_bluff else set())
        case Reason.KEEPS_WILD:
            return any(not other.color for other in kept) and (not card or card.color)
        case Reason.KEEPS_ACTION:
            return any(other.color and other.number is None for other in kept)
        case Reason.LONGEST_COLOR:
            color = (card and card.color) or chosen.color
            return colors.count(color) == max(map(colors.count, COLORS))
        case Reason.PLAYS_AGAIN:
            return len(view.counts) == 2 and card.number is None and card.rank is not Rank.WILD
        case Reason.NEXT_IS_CLOSE:
            return view.counts[view.seat_after(view.seat) - 1] <= 3 and card.number is None
    return True


@pytest.mark.parametrize("rules", HOUSE_RULE_MIXES, ids=mix_name)
@pytest.mark.parametrize("seats", [2, 4])
def test_advice_is_what_hard_does_and_its_reason_is_true(seats, rules):
    class Advised(HardBot):
        """Advice starts afresh from the events, as a bot does when a saved game is resumed."""

        def observe(self, event):
            seen.append(event)
            super().observe(event)

        def move(self, view):
            chosen = super().move(view)
            advice = advise(view._replace(hand=view.hand[::-1]), seen)
            assert advice.move == chosen
            assert is_true(advice.reason, chosen, view), (advice, view)
            reasons.add(advice.reason)
            return chosen

    seen, reasons, rng = [], set(), Random(f"{seats} {rules}")
    game = Game(seats, rng.shuffle, replace(rules, target=99999))
    others = [make_bot("normal", seat, rng) for seat in range(3, seats + 1)]
    bots = [Advised(1, rng), Reckless(2, rng), *others]
    for _ in range(4):
        play_round(game, bots, game.deal())
    assert len(reasons) > 4


def test_weights_and_reasons_name_real_features():
    for table in (weights.TWO_PLAYERS, weights.MORE_PLAYERS):
        assert tuple(table) == Features._fields
        assert {len(row) for row in table.values()} == {len(Situation._fields)}
    assert set(" ".join(_GROUNDS.values()).split()) <= set(Features._fields)
