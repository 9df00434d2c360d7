"""What holds whatever is played, under every mix of house rules."""

import copy
from collections import Counter
from dataclasses import fields, replace
from random import Random

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from tests.support.deals import HOUSE_RULE_MIXES, mix_name
from uno_brl.engine import (
    CARDS,
    COLORS,
    DECK,
    Accept,
    CallUno,
    Card,
    Catch,
    Challenge,
    Draw,
    Game,
    IllegalMove,
    NameColor,
    Pass,
    Play,
    Scoring,
    Swap,
    events,
    legal_moves,
)

EVERY_MOVE = [
    *(Play(card, color) for card in CARDS for color in (None, *COLORS)),
    *(Draw(), Pass(), Accept(), Challenge(), CallUno()),
    *map(NameColor, COLORS),
    *(kind(seat) for kind in (Catch, Swap) for seat in range(-1, 12)),
]

STYLES = [(Play, Accept, Catch), (Play, Accept, CallUno), (Play,), (Draw, Pass)]


def cards_in(value):
    if isinstance(value, Card):
        return [value]
    if isinstance(value, tuple):
        return [card for part in value for card in cards_in(part)]
    return []


def may_see(event, seat):
    """The cards of an event that a person in this seat would see at a real table."""
    match event:
        case events.Played(card=card):
            return [card]
        case events.Dealt(top=top, dealer_draw=drawn):
            return [top, *cards_in(drawn)]
        case events.Drew() | events.Took() | events.Challenged() if event.seat == seat:
            return cards_in(contents(event))
    return []


def contents(event):
    return tuple(getattr(event, field.name) for field in fields(event))


class Table(RuleBasedStateMachine):
    def __init__(self, house_rules):
        super().__init__()
        self.house_rules = house_rules

    @initialize(
        seats=st.sampled_from([2, 2, 3, 4, 7, 10]),
        seed=st.integers(0, 2**32),
        scoring=st.sampled_from(Scoring),
        goal=st.sampled_from([1, 200, 9999]),
    )
    def sit_down(self, seats, seed, scoring, goal):
        self.rules = replace(self.house_rules, scoring=scoring, target=goal)
        self.rng = Random(seed)
        self.seats = range(1, seats + 1)
        self.game = Game(seats, self.rng.shuffle, self.rules)
        self.check_events(self.game.deal())

    def options(self):
        return [(seat, move) for seat in self.seats for move in legal_moves(self.game.view(seat))]

    def make(self, seat, move):
        self.check_events(self.game.apply(seat, move))
        self.all_108_cards_are_somewhere()
        self.the_turn_is_open_exactly_while_every_hand_has_cards()

    @precondition(lambda self: self.game.turn)
    @rule(data=st.data())
    def make_any_legal_move(self, data):
        self.make(*data.draw(st.sampled_from(self.options())))

    @precondition(lambda self: self.game.turn)
    @rule(moves=st.sampled_from([300, 60, 10]), liked=st.sampled_from(STYLES))
    def play_on(self, moves, liked):
        """Single moves would never empty a hand or the piles; runs of one kind do."""
        for _ in range(moves):
            if not (seat := self.game.turn):
                return
            options = legal_moves(self.game.view(seat))
            self.make(seat, self.rng.choice([m for m in options if type(m) in liked] or options))

    @precondition(lambda self: not self.game.turn)
    @rule()
    def deal_again(self):
        if self.game.winners:
            self.game = Game(len(self.seats), self.rng.shuffle, self.rules)
        self.check_events(self.game.deal())

    @rule(seat=st.none() | st.integers(-1, 11))
    def every_other_move_is_refused_and_changes_nothing(self, seat):
        seat = (self.game.turn or 1) if seat is None else seat
        legal, before = legal_moves(self.game.view(seat)), self.state()
        for move in EVERY_MOVE:
            if move not in legal:
                with pytest.raises(IllegalMove):
                    self.game.apply(seat, move)
        assert self.state() == before

    def state(self):
        game = self.game
        table = {name: value for name, value in vars(game._round).items() if name != "shuffle"}
        return copy.deepcopy(table), game.scores, game.turn, game.exposed, self.rng.getstate()

    @invariant()
    def all_108_cards_are_somewhere(self):
        now = self.game._round
        held = [card for hand in now.hands.values() for card in hand]
        assert Counter([*held, *now.draw_pile, *now.discards, now.top]) == Counter(DECK)

    @invariant()
    def the_turn_is_open_exactly_while_every_hand_has_cards(self):
        view = self.game.view(self.game.turn or 1)
        assert view.counts == tuple(len(self.game._round.hands[seat]) for seat in self.seats)
        assert (view.turn, view.exposed) == (self.game.turn, self.game.exposed)
        assert (view.turn is not None) == all(view.counts)
        assert view.exposed is None or view.counts[view.exposed - 1] == 1
        assert view.called is None or (view.called, len(view.hand)) == (view.turn, 2)

    @invariant()
    def the_player_to_act_has_a_move_and_the_rest_can_only_call_or_catch(self):
        movers = {seat for seat, move in self.options() if type(move) not in (CallUno, Catch)}
        assert movers == {self.game.turn} - {None}

    @invariant()
    def a_view_holds_no_card_but_its_own_and_the_top(self):
        now = self.game._round
        for seat in (0, *self.seats):
            view, own = self.game.view(seat), now.hands.get(seat, [])
            assert view.hand == tuple(own)
            assert view.drawn is None or (seat == view.turn and view.drawn is own[-1])
            assert cards_in(view._replace(hand=(), drawn=None)) == [now.top]

    def check_events(self, happened):
        for event in happened:
            for seat in (0, *self.seats):
                assert cards_in(contents(event.seen_by(seat))) == may_see(event, seat)


@pytest.mark.parametrize("rules", HOUSE_RULE_MIXES, ids=mix_name)
def test_any_play_keeps_the_invariants(rules):
    brief = settings(max_examples=20, stateful_step_count=25)
    run_state_machine_as_test(lambda: Table(rules), settings=brief)
