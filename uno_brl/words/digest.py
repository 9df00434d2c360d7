"""What happened while a player was not needed, gathered into one notice."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest

from uno_brl.engine import Event, Phase, Rank, View, events
from uno_brl.engine.round import PENALTIES
from uno_brl.words import callouts
from uno_brl.words.callouts import Names
from uno_brl.words.cards import card_list, color_name
from uno_brl.words.text import Phrase, join

_UNTOLD = (events.Passed, events.Accepted, events.Reversed)  # the rest implies it


def digest(unread: Sequence[Event], view: View, names: Names, every_move: bool) -> Phrase:
    """The player's own lot first, then the moves behind it. Empty if there is nothing to tell."""
    own = [*_cards_drawn(unread, view), *_own_lot(unread, view, names), *_owed(view)]
    if not every_move and unread and isinstance(unread[-1], events.RoundEnded):
        unread = unread[-1:]  # who reversed or called Uno no longer matters
    return join([*own, *_moves(unread, view, names, every_move), *_hidden_catch(view, names)])


def is_urgent(event: Event, view: View) -> bool:
    """Whether it answers the player's own move, and so should not wait for their next turn."""
    match event:
        case events.Challenged(seat) | events.DrewNothing(seat) | events.Accepted(seat):
            return seat == view.seat
        case events.Drew(seat, card):
            return seat == view.seat and card not in view.playable
    return False


def _cards_drawn(unread: Sequence[Event], view: View) -> Iterator[Phrase]:
    cards = [event.card for event in unread if isinstance(event, events.Drew) and event.card]
    if cards and view.drawn and view.playable:
        cards.pop()  # the question shows it
    if cards:
        yield Phrase("drew {cards}", "You drew {cards}").format(cards=card_list(cards))


def _own_lot(unread: Sequence[Event], view: View, names: Names) -> Iterator[Phrase]:
    yield from filter(None, (_lot(event, view.seat, names) for event in unread))
    if cards := [
        card for event in unread if isinstance(event, events.Took) for card in event.cards
    ]:
        yield Phrase("take {cards}", "You take {cards}").format(cards=card_list(cards))


def _lot(event: Event, me: int, names: Names) -> Phrase | None:
    match event:
        case events.Took(seat, 0) | events.DrewNothing(seat) if seat == me:
            return Phrase("no cards left", "No cards are left to take")
        case events.Skipped(seat) if seat == me:
            return Phrase("skip", "You lose a turn")
        case events.Challenged(seat) if seat == me:
            return callouts.verdict(event, names)
        case events.Swapped(seat, other) if other == me != seat:
            return Phrase("new hand", "You have a new hand")
        case events.HandsPassed():
            return Phrase("new hand", "You have a new hand")
    return None


def _owed(view: View) -> Iterator[Phrase]:
    if view.turn == view.seat and view.top and view.penalty > PENALTIES.get(view.top.rank, 0):
        yield callouts.due(view.penalty)


def _moves(unread: Sequence[Event], view: View, names: Names, every_move: bool) -> Iterator[Phrase]:
    told = [event for event in unread if not isinstance(event, events.Shuffled)]
    plays = [index for index, event in enumerate(told) if isinstance(event, events.Played)]
    asked = view.turn == view.seat and view.phase in (Phase.CHALLENGE, Phase.STACK)
    for index, (event, following) in enumerate(zip_longest(told, told[1:])):
        if isinstance(event, events.Dealt) and not every_move:
            if event.dealer_draw:
                yield callouts.dealer_draw(event, names)
            if _hits(following, view.seat) or event.top.rank is Rank.REVERSE:
                yield callouts.turned_up(event.top)
        elif asked and [index] == plays[-1:]:
            yield _with_color_before(callouts.call_out(event, names), view)
        elif _matters(event, following, view.seat) or (every_move and _is_move(event, view.seat)):
            yield callouts.call_out(event, names)


def _with_color_before(played: Phrase, view: View) -> Phrase:
    if view.color_before is None:
        return played
    return Phrase("{played} on {color}", "{played}, on {color}").format(
        played=played, color=color_name(view.color_before)
    )


def _matters(event: Event, following: Event | None, me: int) -> bool:
    match event:
        case events.Played(seat, card) if seat != me:
            return (
                _hits(following, me)
                or card.rank is Rank.REVERSE
                or isinstance(following, events.HandsPassed)
            )
        case events.UnoCalled(seat) | events.Caught(seat) | events.Challenged(seat):
            return seat != me
        case events.Swapped(_, other):
            return other == me
    return isinstance(event, events.RoundEnded)


def _hits(event: Event | None, me: int) -> bool:
    return isinstance(event, events.Took | events.Skipped) and event.seat == me


def _is_move(event: Event, me: int) -> bool:
    own = getattr(event, "seat", None) == me
    return not own and not isinstance(event, _UNTOLD)


def _hidden_catch(view: View, names: Names) -> Iterator[Phrase]:
    """``draw`` leads a line with no card to play, and may push ``catch`` out of reach."""
    stuck = view.turn == view.seat and view.phase is Phase.PLAY and not view.playable
    if stuck and view.can_catch and view.exposed:
        yield no_uno(names[view.exposed - 1])


def no_uno(name: str) -> Phrase:
    return Phrase(f"{name} no uno", f"{name} did not call Uno")
