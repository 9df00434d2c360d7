import pytest

from tests.support.network import Room
from tests.support.records import stacked

THREE = stacked(
    "r1 r7 g2 g3 b5 b6 b7",
    "r2 y3 y4 y6 y7 y8 y9",
    "r3 g4 g5 g6 g7 g8 g9",
    kinds=["human"] * 3,
)


@pytest.fixture
def rooms(tmp_path):
    made = []

    def make(record=THREE, **options):
        made.append(Room(record, tmp_path / "keys", **options))
        return made[-1]

    yield make
    for room in made:
        room.close()


@pytest.fixture
def room(rooms):
    return rooms()
