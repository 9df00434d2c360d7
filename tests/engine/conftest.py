import pytest

from tests.support.deals import move
from uno_brl.engine import IllegalMove


@pytest.fixture
def refused():
    """Why a move such as "1 play r5" is refused. It also checks that nothing changed."""

    def reason(game, line):
        seat, words = line.split(maxsplit=1)
        before = [game.view(each) for each in range(game.seats + 1)]
        with pytest.raises(IllegalMove) as caught:
            game.apply(int(seat), move(words))
        assert [game.view(each) for each in range(game.seats + 1)] == before
        return caught.value.reason

    return reason
