"""How ``hard`` describes a choice: named features of the position that it leads to."""

from typing import NamedTuple

from uno_brl.bots.cardsets import ACTIONS, COPIES, OF_COLOR, WILDS, following, share
from uno_brl.bots.habits import STOPPERS, leader
from uno_brl.bots.memory import Memory, chance_of_any
from uno_brl.bots.runs import way_out
from uno_brl.engine import WILD, WILD_DRAW_FOUR, Card, Move, Play, Rank, View
from uno_brl.engine.view import DRAWN

_SKIP, _REVERSE, _DRAW_TWO = Rank.SKIP, Rank.REVERSE, Rank.DRAW_TWO


class Situation(NamedTuple):
    """How the round stands. Each feature has one weight for each of these."""

    always: float
    hand_is_short: float
    rival_is_short: float
    both_are_short: float
    behind: float
    last_two_cards: float

    @classmethod
    def of(cls, view: View) -> "Situation":
        mine, theirs = len(view.hand), view.counts[leader(view) - 1]
        short, threat = 2 / max(mine, 2), 1 / theirs
        behind = (mine - theirs) / (mine + theirs)
        return cls(1.0, short, threat, short * threat, behind, float(mine == 2))


class Features(NamedTuple):
    # What the move spends.
    draws: float
    keeps_drawn_card: float
    spends_wild: float
    spends_wild_draw_four: float
    spends_draw_two: float
    spends_skip: float
    spends_reverse: float
    holds_back_wild: float
    # The hand that is left.
    has_wild: float
    colors: float
    longest_color: float
    bridges: float
    """Cards that share a rank with one of another colour."""
    covers: float
    """The share of unseen cards that the hand can follow without a wild."""
    linked_actions: float
    """Action cards with another card to follow them."""
    lone_actions: float
    runs_out: float
    """It can all be played in one turn, from the right card."""
    only_wilds: float
    # The colour left in force.
    holds_color: float
    color_share: float
    action_in_color: float
    can_follow_reply: float
    """The chance of having a card, wilds aside, after the next player's turn."""
    # When the move gives this player another turn.
    again_with_card: float
    again_with_wild: float
    again_to_draw: float
    # Whoever plays next.
    next_can_play: float
    next_has_color: float
    next_can_attack: float
    next_named_color: float
    next_fled_color: float
    next_is_short: float
    victim_is_short: float
    leader_can_play: float


class Outlook:
    """One seat's position, from which each of its choices can be described."""

    def __init__(self, view: View, memory: Memory) -> None:
        self.view = view
        self.memory = memory
        self.unseen = memory.unseen(view)
        self.leader = leader(view)
        self.duel = len(view.counts) == 2

    def next_player(self, card: Card | None) -> int:
        """Who has the turn after this card. None stands for playing no card."""
        view, rank = self.view, card.rank if card else None
        if rank is _REVERSE and not self.duel:
            return view.seat_after(view.seat, -1)
        return view.seat_after(view.seat, 2 if rank in STOPPERS else 1)

    def describe(self, move: Move) -> Features:
        view, unseen = self.view, self.unseen
        hand = list(view.hand)
        card, top, color = None, view.top, view.color
        if isinstance(move, Play):
            card = top = move.card
            color = card.color or move.color
            hand.remove(card)
        assert top is not None
        assert color is not None
        rank = card.rank if card else None
        fits = following(top, color)

        colored = [held for held in hand if held.color]
        colors = [held.color for held in colored]
        actions = [held for held in colored if held.number is None]
        has_wild = len(colored) < len(hand)
        can_follow = any(COPIES[held] & fits for held in colored)
        covered = 0
        for held in colored:
            covered |= following(held, held.color)
        linked = sum(colors.count(held.color) > 1 for held in actions)
        ranks = [held.rank for held in set(colored)]

        seat = self.next_player(card)
        again = seat == view.seat
        if again:
            seat = self.leader
        theirs = self.memory.cards_of(seat, view, unseen)
        believed = self.memory.hands[seat]
        can_play = chance_of_any(fits | WILDS, theirs)
        their_turn = not again
        replies = 0
        for may_be in theirs:
            replies |= may_be & fits
        leader_can_play = 0.0
        if not self.duel:
            leaders = self.memory.cards_of(self.leader, view, unseen)
            leader_can_play = chance_of_any(fits | WILDS, leaders)

        return Features(
            draws=card is None and view.phase is not DRAWN,
            keeps_drawn_card=card is None and view.phase is DRAWN,
            spends_wild=card is WILD,
            spends_wild_draw_four=card is WILD_DRAW_FOUR,
            spends_draw_two=rank is _DRAW_TWO,
            spends_skip=rank is _SKIP,
            spends_reverse=rank is _REVERSE,
            holds_back_wild=card is None and not can_follow,
            has_wild=has_wild,
            colors=len(set(colors)) / 2,
            longest_color=max(map(colors.count, colors), default=0) / len(view.hand),
            bridges=(len(ranks) - len(set(ranks))) / 2,
            covers=2 * share(covered, unseen),
            linked_actions=linked,
            lone_actions=len(actions) - linked,
            runs_out=self.duel and len(hand) > 1 and way_out(hand, hand) is not None,
            only_wilds=not colored,
            holds_color=color in colors,
            color_share=colors.count(color) / len(view.hand),
            action_in_color=any(held.color is color for held in actions),
            can_follow_reply=their_turn
            * (can_play * share(covered, replies) + (1 - can_play) * can_follow),
            again_with_card=again and can_follow,
            again_with_wild=again and not can_follow and has_wild,
            again_to_draw=again and not can_follow and not has_wild,
            next_can_play=their_turn * can_play,
            next_has_color=chance_of_any(OF_COLOR[color], theirs),
            next_can_attack=their_turn and 2 * chance_of_any(fits & ACTIONS, theirs),
            next_named_color=their_turn and believed.named is color,
            next_fled_color=their_turn and believed.fled is color,
            next_is_short=0.0 if self.duel else can_play / len(theirs),
            victim_is_short=(rank is _DRAW_TWO or card is WILD_DRAW_FOUR)
            and not self.duel
            and 1 / view.counts[view.seat_after(view.seat) - 1],
            leader_can_play=leader_can_play,
        )
