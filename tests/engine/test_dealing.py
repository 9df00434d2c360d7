from random import Random

import pytest

from tests.support.deals import all_but, cards, hand, make, no_shuffle, position, stacked_deck
from uno_brl.engine import DECK, Card, Color, Game, Phase, Refusal, events


def turned_up(top, seats=4, dealer=2, pile=""):
    game = Game(seats, no_shuffle)
    dealt = game.deal(dealer, stacked_deck(*[""] * seats, top=top, pile=pile, dealer=dealer))
    return game, dealt[1:]


def draw_for_dealer(seats, labels):
    def stack(deck):
        deck[:] = cards(labels) + all_but(cards(labels))

    return Game(seats, stack).deal()[0]


@pytest.mark.parametrize("seats", [0, 1, 11])
def test_a_game_needs_two_to_ten(seats):
    with pytest.raises(ValueError, match="2 to 10"):
        Game(seats, no_shuffle)


def test_the_highest_number_deals_and_other_cards_count_zero():
    assert draw_for_dealer(4, "wi+4 r1 b2 gsk").dealer == 3


def test_only_those_who_tie_draw_again():
    dealt = draw_for_dealer(3, "r9 r2 b9 wi g0 y1 y3")
    assert dealt.dealer == 3
    assert [seat for seat, _ in dealt.dealer_draw] == [1, 2, 3, 1, 3, 1, 3]


def test_ties_that_use_up_the_deck_go_on_with_another():
    all_ties = sorted(DECK, key=lambda card: card.number or 0)
    decks = iter([all_ties, DECK, DECK])

    def shuffle(deck):
        deck[:] = next(decks)

    dealt = Game(2, shuffle).deal()[0]
    assert (dealt.dealer, len(dealt.dealer_draw)) == (2, 110)


def test_the_deal_passes_to_the_left():
    game = position("r1", "b1", "b2")
    make(game, "1 play r1")
    dealt = game.deal()[0]
    assert (dealt.round, dealt.dealer, dealt.dealer_draw) == (2, 1, ())


@pytest.mark.parametrize("seats", range(2, 11))
def test_seven_cards_are_dealt_one_at_a_time_from_the_dealers_left(seats):
    deck = stacked_deck(*[""] * seats)
    game = Game(seats, no_shuffle)
    game.deal(1, deck)
    for place, seat in enumerate([*range(2, seats + 1), 1]):
        assert game.view(seat).hand == tuple(deck[place + lap * seats] for lap in range(7))
    assert game.view(1).top is deck[7 * seats]
    assert game.view(1).draw_pile == 107 - 7 * seats


@pytest.mark.parametrize(
    ("top", "seats", "turn", "direction", "told"),
    [
        ("g4", 4, 3, 1, []),
        ("g4", 2, 1, 1, []),
        ("gsk", 4, 4, 1, [events.Skipped(3)]),
        ("gsk", 2, 2, 1, [events.Skipped(1)]),
        ("grv", 4, 2, -1, [events.Reversed(-1)]),
        ("grv", 2, 2, -1, [events.Reversed(-1)]),
        ("g+2", 4, 4, 1, [events.Took(3, 2, tuple(cards("b1 b2")))]),
        ("g+2", 2, 2, 1, [events.Took(1, 2, tuple(cards("b1 b2")))]),
    ],
)
def test_a_turned_up_card_is_obeyed(top, seats, turn, direction, told):
    game, happened = turned_up(top, seats, pile="b1 b2")
    view = game.view(1)
    assert (view.turn, view.direction, happened) == (turn, direction, told)
    assert (view.phase, view.color) == (Phase.PLAY, Color.GREEN)


def test_a_turned_up_wild_is_named_by_the_first_player_who_then_plays(refused):
    game, _ = turned_up("wi")
    assert (game.view(3).phase, game.view(3).color, game.turn) == (Phase.COLOR, None, 3)
    assert refused(game, "3 draw") is Refusal.WRONG_PHASE
    assert refused(game, f"3 play {hand(game, 3).split()[0]}") is Refusal.WRONG_PHASE
    assert refused(game, "2 color b") is Refusal.NOT_YOUR_TURN
    assert make(game, "3 color b") == [events.ColorNamed(3, Color.BLUE)]
    assert (game.view(3).phase, game.view(3).color, game.turn) == (Phase.PLAY, Color.BLUE, 3)
    assert refused(game, "3 color r") is Refusal.WRONG_PHASE


def test_turned_up_wild_draw_fours_go_to_the_bottom():
    game, _ = turned_up("wi+4", seats=2, pile="wi+4 wi+4 wi+4 g4")
    assert (game.view(1).top, game.view(1).draw_pile) == (Card("g4"), 93)
    drawn = [make(game, f"{game.turn} draw, {game.turn} pass")[0].card for _ in range(93)]
    assert drawn[-4:] == cards("wi+4 wi+4 wi+4 wi+4")


@pytest.mark.parametrize(
    ("dealer", "deck"), [(0, DECK), (3, DECK), (1, DECK[1:]), (1, (*DECK[1:], DECK[1])), (1, ())]
)
def test_a_bad_deal_is_refused(dealer, deck):
    game = Game(2, no_shuffle)
    with pytest.raises(ValueError, match=r"no seat|108 cards"):
        game.deal(dealer, deck)
    assert game.round == 0


def test_no_deal_while_a_round_is_on():
    with pytest.raises(ValueError, match="not over"):
        position("r1", "r2").deal()


def test_before_the_first_deal_there_is_nothing_to_do(refused):
    game = Game(3, no_shuffle)
    view = game.view(1)
    assert (view.round, view.phase, view.counts, view.top) == (0, Phase.ROUND_OVER, (0, 0, 0), None)
    assert refused(game, "1 draw") is Refusal.ROUND_OVER


def test_all_luck_comes_from_the_shuffle():
    first, again, other = (Game(4, Random(seed).shuffle).deal() for seed in (1, 1, 2))
    assert first == again != other
