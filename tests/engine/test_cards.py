import copy
import pickle
from collections import Counter

import pytest

from uno_brl.engine import DECK, Card


def test_the_box_holds_108_cards():
    ranks = [*"123456789", "sk", "rv", "+2"]
    expected = {f"{color}{rank}": 2 for color in "rygb" for rank in ranks}
    expected |= {f"{color}0": 1 for color in "rygb"} | {"wi": 4, "wi+4": 4}
    assert Counter(map(str, DECK)) == expected
    assert len(DECK) == 108


@pytest.mark.parametrize(
    ("label", "points"),
    [
        ("r0", 0),
        ("y1", 1),
        ("b9", 9),
        ("gsk", 20),
        ("rrv", 20),
        ("y+2", 20),
        ("wi", 50),
        ("wi+4", 50),
    ],
)
def test_points(label, points):
    assert Card(label).points == points


@pytest.mark.parametrize("label", ["", "r", "r10", "R5", "rwi", "+4"])
def test_a_label_that_is_not_in_the_box_is_refused(label):
    with pytest.raises(ValueError, match="is not a card"):
        Card(label)


def test_a_card_is_the_same_object_after_copying():
    card = Card("g+2")
    assert copy.deepcopy(card) is card
    assert pickle.loads(pickle.dumps(card)) is card
