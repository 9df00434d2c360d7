"""Games with the cards where a test wants them. Cards and moves are spelled as in a record."""

from collections import Counter
from itertools import product

from uno_brl.bots import Bot
from uno_brl.engine import DECK, Card, Game, Play, Rules, legal_moves
from uno_brl.engine.round import HAND_SIZE
from uno_brl.record.notation import parse_move

HOUSE_RULE_MIXES = [
    Rules(stack=stack, draw_until_playable=until, seven_zero=seven_zero)
    for stack, until, seven_zero in product((False, True), repeat=3)
]


def mix_name(rules):
    fields = ("stack", "draw_until_playable", "seven_zero")
    return "+".join(field for field in fields if getattr(rules, field)) or "base"


def cards(labels):
    return [Card(label) for label in labels.split()]


def all_but(used):
    left = Counter(DECK)
    left.subtract(used)
    assert min(left.values()) >= 0, f"the box has too few of {-left}"
    return list(left.elements())


def no_shuffle(pile):
    """Leaves the cards in order, so the oldest discard comes to the top."""


def stacked_deck(*hands, top="r5", pile="", dealer=None):
    """A deck that deals these hands, filled up to seven, then turns up `top`.

    The last seat deals unless another is given.
    """
    hands, after = [cards(hand) for hand in hands], cards(f"{top} {pile}")
    spare = all_but([*after, *(card for hand in hands for card in hand)])
    for hand in hands:
        hand += [spare.pop(0) for _ in range(HAND_SIZE - len(hand))]
    dealer = dealer or len(hands)
    in_dealing_order = hands[dealer:] + hands[:dealer]
    return [card for lap in zip(*in_dealing_order, strict=True) for card in lap] + after + spare


def position(*hands, top="r5", pile="", discards="", spare_to=None, rules=None):
    """A round under way with exactly these hands, and seat 1 to play.

    The cards not named go under `pile`, or into the hand of seat `spare_to`.
    """
    game = Game(len(hands), no_shuffle, rules)
    game.deal(game.seats, stacked_deck(*[""] * game.seats))
    now = game._round
    now.hands = {seat: cards(hand) for seat, hand in enumerate(hands, start=1)}
    now.top, now.color, now.discards = Card(top), Card(top).color, cards(discards)
    spare = all_but(cards(" ".join([*hands, top, pile, discards])))
    if spare_to:
        now.hands[spare_to] += spare
    now.draw_pile = (cards(pile) + ([] if spare_to else spare))[::-1]
    now.counts = [len(hand) for hand in now.hands.values()]
    return game


def move(words):
    return parse_move(words.split(), seats=99)


def make(game, lines):
    """Make moves such as "1 play r5, 2 draw", and return all their events."""
    events = []
    for line in lines.split(","):
        seat, words = line.split(maxsplit=1)
        events += game.apply(int(seat), move(words))
    return events


def hand(game, seat):
    return " ".join(map(str, game.view(seat).hand))


class Reckless(Bot):
    """Like a person, it bluffs, draws for no reason and forgets Uno."""

    def move(self, view):
        options = legal_moves(view)
        plays = [option for option in options if isinstance(option, Play)]
        return self.rng.choice(plays if plays and self.rng.random() < 0.8 else options)
