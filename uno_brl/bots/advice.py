"""A hint: what ``hard`` would do in a seat, and why."""

from collections.abc import Iterable
from enum import StrEnum, auto
from operator import mul
from random import Random
from typing import NamedTuple

from uno_brl.bots.cardsets import OF_COLOR
from uno_brl.bots.features import Features, Outlook
from uno_brl.bots.habits import CLOSE, STOPPERS, honest_cards, longest_colors
from uno_brl.bots.hard import HardBot, choices, feature_weights, finishing_play
from uno_brl.bots.memory import chance_of_any
from uno_brl.engine import (
    CallUno,
    Catch,
    Challenge,
    Event,
    Move,
    NameColor,
    Phase,
    Play,
    Swap,
    View,
)


class Reason(StrEnum):
    CALL_UNO = auto()
    """The last card but one is about to go down, or has gone down with no call."""
    CATCH = auto()
    """Another player is down to one card and has not called Uno."""
    NOTHING_TO_PLAY = auto()
    """No card can be played: draw, pass or accept."""
    AVOIDS_BLUFF = auto()
    """Only a Wild Draw Four could be played, and it would be a bluff."""
    ONLY_CARD = auto()
    """No other card can be played, a bluff aside."""
    GOES_OUT = auto()
    """It is the last card, or starts a run of cards that ends the round."""
    KEEPS_WILD = auto()
    """It saves a wild that could be played now."""
    KEEPS_ACTION = auto()
    """It saves a Skip, Reverse or Draw Two that could be played now."""
    KEEPS_CHOICES = auto()
    """The cards that remain can follow more."""
    LONGEST_COLOR = auto()
    """The colour left in force is the one that the hand holds most."""
    PLAYS_AGAIN = auto()
    """Between two players it gives another turn, and there is a card to follow it."""
    NEXT_LACKS_COLOR = auto()
    """To judge by their play, whoever plays next has none of the colour left in force."""
    NEXT_IS_CLOSE = auto()
    """The next player is close to going out, and this keeps the turn from them."""
    HARD_TO_FOLLOW = auto()
    """Whoever plays next is less likely to have a card for it."""
    LIKELY_BLUFF = auto()
    """Challenge: a bluff is likely enough to be worth the risk."""
    LIKELY_FAIR = auto()
    """Accept: there is too little sign of a bluff."""
    PASSES_PENALTY = auto()
    """Stacking hands the penalty on."""
    SMALLER_HAND = auto()
    """Under seven-zero, it gets the smallest hand to be had, or a smaller one than this."""
    ON_BALANCE = auto()
    """No one thing decides it."""


class Advice(NamedTuple):
    move: Move
    reason: Reason


def advise(view: View, events: Iterable[Event]) -> Advice:
    """What ``hard`` would do now, given the events of the game as this seat saw them.

    Raises ``ValueError`` if the seat has no move to make.
    """
    if view.can_catch and view.exposed:
        return Advice(Catch(view.exposed), Reason.CATCH)
    if view.seat not in (view.turn, view.exposed):
        raise ValueError(f"seat {view.seat} has no move to make")
    bot = HardBot(view.seat, Random(0))
    for event in events:
        bot.observe(event)
    move = bot.move(view)
    return Advice(move, _reason(bot.outlook(view), move))


def _reason(outlook: Outlook, move: Move) -> Reason:
    view = outlook.view
    match move:
        case CallUno():
            return Reason.CALL_UNO
        case NameColor():
            return Reason.LONGEST_COLOR
        case Swap():
            return Reason.SMALLER_HAND
        case Challenge():
            return Reason.LIKELY_BLUFF
    cards = honest_cards(view)
    if not cards:
        if view.phase is Phase.CHALLENGE:
            return Reason.LIKELY_FAIR
        return Reason.AVOIDS_BLUFF if view.playable else Reason.NOTHING_TO_PLAY
    if finishing_play(view, cards):
        return Reason.GOES_OUT
    if view.penalty:
        return Reason.PASSES_PENALTY
    if isinstance(move, Play) and len(set(cards)) == 1:
        return Reason.ONLY_CARD
    return _deciding_reason(outlook, move, choices(view, cards))


# The features whose weight speaks for each reason.
_GROUNDS = {
    Reason.KEEPS_WILD: ("spends_wild", "spends_wild_draw_four", "has_wild", "only_wilds"),
    Reason.KEEPS_ACTION: ("spends_draw_two", "spends_skip", "spends_reverse", "linked_actions"),
    Reason.KEEPS_CHOICES: ("colors", "bridges", "covers", "can_follow_reply"),
    Reason.LONGEST_COLOR: ("holds_color", "color_share", "action_in_color", "can_follow_reply"),
    Reason.PLAYS_AGAIN: ("again_with_card", "again_with_wild", "next_can_play"),
    Reason.NEXT_LACKS_COLOR: ("next_can_play", "next_has_color", "next_fled_color"),
    Reason.NEXT_IS_CLOSE: ("next_can_play", "next_is_short", "victim_is_short"),
    Reason.HARD_TO_FOLLOW: ("next_can_play", "next_can_attack"),
}


def _deciding_reason(outlook: Outlook, move: Move, moves: list[Move]) -> Reason:
    """Of the things true of this move, the one that most put it ahead of the best other card."""
    worth = feature_weights(outlook.view)
    card = move.card if isinstance(move, Play) else None
    others = [other for other in moves if (other.card if isinstance(other, Play) else None) != card]
    runner_up = max(others, key=lambda other: sum(map(mul, worth, outlook.describe(other))))
    ours, theirs = outlook.describe(move), outlook.describe(runner_up)
    lead = {
        name: weight * (our - their)
        for name, weight, our, their in zip(Features._fields, worth, ours, theirs, strict=True)
    }
    support = {
        reason: sum(lead[name] for name in _GROUNDS[reason])
        for reason, holds in _facts(outlook, move, runner_up).items()
        if holds
    }
    best = max(support, key=support.__getitem__, default=None)
    return best if best and support[best] > 0 else Reason.ON_BALANCE


def _facts(outlook: Outlook, move: Move, runner_up: Move) -> dict[Reason, bool]:
    view = outlook.view
    ours, theirs = outlook.describe(move), outlook.describe(runner_up)
    card = move.card if isinstance(move, Play) else None
    saved = runner_up.card if isinstance(runner_up, Play) else None
    facts = {
        Reason.KEEPS_WILD: bool(saved and not saved.color and (not card or card.color)),
        Reason.KEEPS_ACTION: bool(saved and saved.color and saved.number is None),
    }
    if isinstance(move, Play) and (color := move.card.color or move.color):
        seat = outlook.next_player(move.card)
        their_turn = seat != view.seat
        held = outlook.memory.cards_of(seat, view, outlook.unseen)
        facts |= {
            Reason.KEEPS_CHOICES: ours.covers > theirs.covers,
            Reason.LONGEST_COLOR: color in longest_colors(view.hand),
            Reason.PLAYS_AGAIN: bool(ours.again_with_card or ours.again_with_wild),
            Reason.NEXT_LACKS_COLOR: their_turn and not chance_of_any(OF_COLOR[color], held),
            Reason.NEXT_IS_CLOSE: move.card.rank in STOPPERS
            and view.counts[view.seat_after(view.seat) - 1] <= CLOSE,
            Reason.HARD_TO_FOLLOW: their_turn and ours.next_can_play < theirs.next_can_play,
        }
    return facts
