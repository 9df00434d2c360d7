import pytest

from tests.support.deals import cards, hand, make, no_shuffle, position, stacked_deck
from uno_brl.engine import Color, Game, Phase, Refusal, Rules, events

STACK = Rules(stack=True)
UNTIL_PLAYABLE = Rules(draw_until_playable=True)
SEVEN_ZERO = Rules(seven_zero=True)


def counts(game):
    return game.view(1).counts


class TestStack:
    def test_any_draw_two_passes_the_total_on(self):
        game = position("r+2 b1 b2", "y+2 y1 y2", "g1 g2", rules=STACK)
        make(game, "1 play r+2, 2 play y+2")
        assert (game.view(3).phase, game.view(3).penalty) == (Phase.STACK, 4)
        make(game, "3 accept")
        assert (counts(game), game.turn, game.view(1).phase) == ((2, 2, 6), 1, Phase.PLAY)

    def test_a_spent_stack_starts_again_from_two(self):
        game = position("r+2 b+2 b1 b2", "y1", rules=STACK)
        make(game, "1 play r+2, 2 accept, 1 play b+2")
        assert game.view(2).penalty == 2

    @pytest.mark.parametrize(
        ("first", "tried"),
        [
            *(("r+2", line) for line in ("play wi+4 g", "play r1", "draw", "pass", "challenge")),
            *(("wi+4 r", line) for line in ("play r+2", "play wi g", "play r1", "draw")),
        ],
    )
    def test_nothing_else_answers_it_and_the_kinds_never_mix(self, first, tried, refused):
        game = position("r+2 wi+4 b1", "r+2 wi+4 wi r1", rules=STACK)
        make(game, f"1 play {first}")
        assert refused(game, f"2 {tried}") is Refusal.WRONG_PHASE

    @pytest.mark.parametrize(
        ("kept", "answer", "after", "turn"),
        [
            ("y1", "accept", (2, 2, 10), 1),
            ("y1", "challenge", (2, 2, 12), 1),
            ("g1", "challenge", (2, 10, 2), 3),
        ],
    )
    def test_a_challenge_judges_only_the_last_wild_draw_four(self, kept, answer, after, turn):
        game = position("wi+4 r1 r2", f"wi+4 r3 {kept}", "b1 b2", rules=STACK)
        make(game, "1 play wi+4 g, 2 play wi+4 b")
        assert game.view(3).color_before is Color.GREEN
        make(game, f"3 {answer}")
        assert (counts(game), game.turn) == (after, turn)

    @pytest.mark.parametrize(("first", "second"), [("r+2", "y+2"), ("wi+4 g", "wi+4 b")])
    def test_uno_may_be_called_before_stacking(self, first, second):
        game = position("r+2 wi+4 b1", f"{second.split()[0]} y1", rules=STACK)
        make(game, f"1 play {first}, 2 uno, 2 play {second}")
        assert game.exposed is None

    def test_a_call_lapses_on_accepting(self):
        game = position("r+2 b1 b2", "y+2 y1", rules=STACK)
        make(game, "1 play r+2, 2 uno, 2 accept")
        assert game.view(1).called is None

    def test_a_turned_up_draw_two_cannot_be_stacked_on(self):
        game = Game(3, no_shuffle, STACK)
        game.deal(3, stacked_deck("y+2", "", "", top="r+2"))
        assert (counts(game), game.turn, game.view(2).phase) == ((9, 7, 7), 2, Phase.PLAY)

    @pytest.mark.parametrize(("card", "total"), [("r+2", 4), ("wi+4 g", 8)])
    def test_a_last_card_adds_to_the_total_and_ends_it(self, card, total):
        label = card.split()[0]
        game = position(f"{label} b1 b2", label, "g+2 wi+4", rules=STACK)
        make(game, f"1 play {card}, 2 play {card}")
        assert (counts(game), game.turn) == ((2, 0, 2 + total), None)


class TestDrawUntilPlayable:
    @pytest.mark.parametrize("then", ["play r9", "pass"])
    def test_drawing_goes_on_until_a_card_matches(self, then, refused):
        game = position("r1", "y1", pile="b1 b2 r9", rules=UNTIL_PLAYABLE)
        for _ in range(2):
            make(game, "1 draw")
            assert game.view(1).phase is Phase.DRAWN
            assert refused(game, "1 pass") is Refusal.MUST_DRAW_AGAIN
            assert refused(game, "1 play r1") is Refusal.ONLY_DRAWN_CARD
        make(game, "1 draw")
        assert refused(game, "1 draw") is Refusal.WRONG_PHASE
        make(game, f"1 {then}")
        assert game.turn == 2

    def test_it_goes_through_a_shuffle_and_stops_when_none_is_left(self, refused):
        game = position("b1", "y1", pile="b2", discards="b3", spare_to=2, rules=UNTIL_PLAYABLE)
        make(game, "1 draw")
        assert refused(game, "1 pass") is Refusal.MUST_DRAW_AGAIN
        make(game, "1 draw")
        assert refused(game, "1 draw") is Refusal.WRONG_PHASE
        make(game, "1 pass")
        assert hand(game, 1) == "b1 b2 b3"

    def test_a_penalty_is_no_larger(self):
        game = position("r+2 b1 b2", "y1", pile="b3 b4 b5", rules=UNTIL_PLAYABLE)
        make(game, "1 play r+2")
        assert hand(game, 2) == "y1 b3 b4"


class TestSevenZero:
    def test_a_seven_is_followed_by_a_swap(self, refused):
        game = position("r7 b1 b2", "y1", "g1 g2 g3", rules=SEVEN_ZERO)
        make(game, "1 play r7")
        assert (game.turn, game.view(1).phase) == (1, Phase.SWAP)
        assert refused(game, "1 draw") is Refusal.WRONG_PHASE
        assert refused(game, "1 uno") is Refusal.CANNOT_CALL
        assert refused(game, "1 swap 1") is refused(game, "1 swap 4") is Refusal.BAD_SWAP
        assert make(game, "1 swap 3") == [events.Swapped(1, 3)]
        assert [hand(game, seat) for seat in (1, 2, 3)] == ["g1 g2 g3", "y1", "b1 b2"]
        assert (counts(game), game.turn, game.view(2).phase) == ((3, 1, 2), 2, Phase.PLAY)

    def test_a_zero_passes_every_hand_on(self):
        game = position("r0 b1 b2", "y1", "g1 g2", rules=SEVEN_ZERO)
        assert make(game, "1 play r0")[-1] == events.HandsPassed(1)
        assert [hand(game, seat) for seat in (1, 2, 3)] == ["g1 g2", "b1 b2", "y1"]
        assert game.turn == 2

    def test_hands_pass_the_other_way_after_a_reverse(self):
        game = position("rrv b1 b2", "y1", "r0 g1 g2", rules=SEVEN_ZERO)
        assert make(game, "1 play rrv, 3 play r0")[-1] == events.HandsPassed(-1)
        assert [hand(game, seat) for seat in (1, 2, 3)] == ["y1", "g1 g2", "b1 b2"]
        assert game.turn == 2

    @pytest.mark.parametrize("top", ["r7", "r0"])
    def test_a_turned_up_card_moves_no_hand(self, top):
        game = Game(2, no_shuffle, SEVEN_ZERO)
        assert len(game.deal(2, stacked_deck("wi", "", top=top))) == 1
        assert (game.view(1).hand[0], game.view(1).phase) == (cards("wi")[0], Phase.PLAY)

    @pytest.mark.parametrize("last", ["r7", "r0"])
    def test_a_last_card_moves_no_hand(self, last):
        game = position(last, "y1", rules=SEVEN_ZERO)
        assert make(game, f"1 play {last}")[1:] == [events.RoundEnded(1, (1, 0), (1, 0))]

    @pytest.mark.parametrize("lines", ["1 play r0", "1 play r7, 1 swap 2"])
    def test_moving_hands_ends_an_exposure(self, lines):
        game = position("r0 r7", "y1 y2", rules=SEVEN_ZERO)
        make(game, lines)
        assert game.exposed is None

    def test_a_player_can_be_caught_before_they_swap(self):
        game = position("r7 b1", "y1", pile="g1 g2", rules=SEVEN_ZERO)
        make(game, "1 play r7, 2 catch 1, 1 swap 2")
        assert (hand(game, 1), hand(game, 2)) == ("y1", "b1 g1 g2")
