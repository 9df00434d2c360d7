from dataclasses import replace
from random import Random

import pytest

from tests.support.deals import HOUSE_RULE_MIXES, cards, mix_name
from uno_brl.bots import make_bot, play_round
from uno_brl.bots.cardsets import ANY, COPIES, OF_COLOR, WILDS
from uno_brl.bots.memory import Memory, chance_of_any
from uno_brl.engine import Card, Color, Game, events

RED, BLUE = Color.RED, Color.BLUE


def played(seat, label, color=None):
    return events.Played(seat, Card(label), color)


def after(*happened):
    """What seat 1 of three remembers of a round that began on a red 5."""
    memory = Memory(1, 3)
    for event in (events.Dealt(1, 3, Card("r5")), *happened):
        memory.observe(event)
    return memory


def may_hold(memory, seat, wanted):
    return chance_of_any(wanted, memory.hands[seat].cards) > 0


STUCK = (events.Drew(2), events.Passed(2))


def test_a_draw_and_a_pass_rule_out_all_that_was_playable():
    memory = after(*STUCK)
    assert not may_hold(memory, 2, OF_COLOR[RED] | COPIES[Card("b5")] | WILDS)
    assert may_hold(memory, 2, OF_COLOR[BLUE])
    assert may_hold(memory, 3, OF_COLOR[RED])


def test_a_penalty_brings_unknown_cards():
    assert after(*STUCK, events.Took(2, 2)).hands[2].cards.count(ANY) == 2


def test_a_play_that_proves_a_belief_wrong_clears_it():
    assert after(*STUCK, played(2, "r1")).hands[2].cards == [ANY] * 7


@pytest.mark.parametrize(
    ("moved", "holder"),
    [(events.Swapped(1, 2), 1), (events.HandsPassed(1), 3), (events.HandsPassed(-1), 1)],
)
def test_beliefs_move_with_the_hands(moved, holder):
    memory = after(*STUCK, moved)
    assert [seat for seat in (1, 2, 3) if not may_hold(memory, seat, OF_COLOR[RED])] == [holder]


def test_a_hand_that_was_shown_is_known():
    shown = tuple(cards("r1 b2 b3 b4 b5 b6"))
    memory = after(played(3, "wi+4", BLUE), events.Challenged(1, 3, RED, True, shown))
    assert memory.hands[3].cards == [COPIES[card] for card in shown]


@pytest.mark.parametrize(
    ("between", "bluffs"),
    [((), 1), ((events.Drew(3),), 0), ((events.Swapped(2, 3), events.Swapped(3, 2)), 0)],
)
def test_playing_the_colour_that_a_wild_draw_four_denied_gives_a_bluff_away(between, bluffs):
    memory = after(played(3, "wi+4", BLUE), events.Accepted(1), *between, played(3, "r1"))
    memory.observe(events.Dealt(2, 1, Card("g1")))
    assert memory.bluffs == {1: 0, 2: 0, 3: bluffs}


@pytest.mark.parametrize("rules", HOUSE_RULE_MIXES, ids=mix_name)
def test_beliefs_about_players_who_draw_only_when_stuck_are_true(rules):
    rng = Random(mix_name(rules))
    game, memory = Game(4, rng.shuffle, replace(rules, target=99999)), Memory(0, 4)
    bots = [make_bot("basic", seat, rng) for seat in (1, 2, 3, 4)]

    def check(seat, move, happened):
        for event in happened:
            memory.observe(event.seen_by(0))
        if not game.turn:
            return
        view = game.view(0)
        assert memory.unseen(view).bit_count() == sum(view.counts) + view.draw_pile
        for seat, hand in memory.hands.items():
            held = game.view(seat).hand
            assert len(hand.cards) == len(held)
            assert all(any(may_be & COPIES[card] for may_be in hand.cards) for card in held)

    for _ in range(8):
        dealt = game.deal()
        check(None, None, dealt)
        play_round(game, bots, on_move=check)
    assert not any(memory.bluffs.values())
