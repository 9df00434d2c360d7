from random import Random

import pytest

from tests.support.deals import Reckless, position
from uno_brl.bots import make_bot, play_round
from uno_brl.engine import Catch, Game, events


class Watcher(Reckless):
    def __init__(self, seat, rng):
        super().__init__(seat, rng)
        self.seen = []

    def observe(self, event):
        self.seen.append(event)


def test_each_bot_is_shown_every_event_as_its_seat_saw_it():
    rng = Random(2)
    game, bots = Game(3, rng.shuffle), [Watcher(seat, rng) for seat in (1, 2, 3)]
    dealt = game.deal()
    whole = list(dealt)
    ended = play_round(game, bots, dealt, lambda seat, move, happened: whole.extend(happened))
    assert ended is whole[-1]
    assert any(isinstance(event, events.Drew) and event.card for event in whole)
    for bot in bots:
        assert bot.seen == [event.seen_by(bot.seat) for event in whole] != whole


def test_an_exposed_player_is_caught_before_the_next_move():
    rng, made = Random(0), []
    game = position("r1 r2", "r3 y1 y2", "g1 g2 g3")
    bots = [make_bot(kind, seat, rng) for seat, kind in enumerate(["easy", "basic", "normal"], 1)]
    bots[0].FORGETS_UNO = 1
    play_round(game, bots, on_move=lambda seat, move, _: made.append((seat, move)))
    assert made[1] == (3, Catch(1))


@pytest.mark.parametrize("seats", [(1,), (2, 1), (1, 1), (1, 2, 3)])
def test_it_needs_a_bot_for_each_seat(seats):
    with pytest.raises(ValueError, match="seats 1 to 2"):
        play_round(position("r1", "r2"), [make_bot("basic", seat, Random(0)) for seat in seats])


def test_it_needs_a_deal():
    rng = Random(0)
    with pytest.raises(ValueError, match="deal first"):
        play_round(Game(2, rng.shuffle), [make_bot("basic", seat, rng) for seat in (1, 2)])
