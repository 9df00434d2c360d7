import pytest

from tests.support.deals import make, position, stacked_deck
from uno_brl.engine import Phase, Refusal, Rules, Scoring, events


def test_the_player_who_goes_out_scores_the_other_hands(refused):
    game = position("r1", "y9 gsk", "wi b0")
    assert make(game, "1 play r1")[-1] == events.RoundEnded(1, (79, 0, 0), (79, 0, 0))
    assert (game.turn, game.view(2).phase, game.winners) == (None, Phase.ROUND_OVER, ())
    assert refused(game, "2 draw") is Refusal.ROUND_OVER


@pytest.mark.parametrize(("last", "points"), [("r+2", 1 + 5), ("wi+4 r", 1 + 14), ("rsk", 1)])
def test_a_last_draw_card_is_still_taken_and_counts(last, points, refused):
    game = position(last.split()[0], "y1", pile="b2 b3 b4 b5")
    assert make(game, f"1 play {last}")[-1].points == (points, 0)
    assert refused(game, "2 challenge") is Refusal.ROUND_OVER


def test_a_last_reverse_still_flips_the_direction():
    game = position("rrv", "y1")
    make(game, "1 play rrv")
    assert game.view(1).direction == -1


@pytest.mark.parametrize(("target", "winners"), [(49, (1,)), (50, (1,)), (51, ())])
def test_the_game_is_won_on_reaching_the_target(target, winners):
    game = position("r1", "wi", rules=Rules(target))
    assert make(game, "1 play r1")[-1].winners == game.winners == winners
    assert game.view(2).phase is (Phase.GAME_OVER if winners else Phase.ROUND_OVER)


def test_no_deal_after_the_game():
    game = position("r1", "wi", rules=Rules(50))
    make(game, "1 play r1")
    with pytest.raises(ValueError, match="game is over"):
        game.deal()


@pytest.mark.parametrize(
    ("third", "scores", "winners"), [("b3", (0, 50, 3), (1,)), ("b0", (0, 50, 0), (1, 3))]
)
def test_under_lowest_each_adds_their_own_hand_and_ties_share(third, scores, winners):
    game = position("r1", "wi", third, rules=Rules(50, Scoring.LOWEST))
    assert make(game, "1 play r1")[-1] == events.RoundEnded(1, scores, scores, winners)


@pytest.mark.parametrize(
    ("scoring", "scores", "winners"),
    [(Scoring.WINNER, (9, 50), (2,)), (Scoring.LOWEST, (50, 9), (2,))],
)
def test_scores_add_up_over_rounds(scoring, scores, winners):
    game = position("r1", "y9", rules=Rules(50, scoring))
    make(game, "1 play r1")
    run = "rsk rsk rrv rrv yrv yrv y1"
    game.deal(1, stacked_deck("b9 b9 b8 b8 b7 b7 b2", run, dealer=1))
    make(game, ",".join(f"2 play {card}" for card in run.split()))
    assert (game.scores, game.winners) == (scores, winners)


def test_under_lowest_the_winner_need_not_be_who_went_out():
    game = position("r1", "wi", "b3", rules=Rules(50, Scoring.LOWEST))
    game.scores = (40, 0, 30)
    assert make(game, "1 play r1")[-1].winners == (3,)
