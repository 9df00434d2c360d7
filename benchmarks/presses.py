"""Presses for each decision, with the default settings: python -m benchmarks.presses

The player faces three `basic` bots, chooses as they would, and has routing and pan keys only. Every
pan counts, and so does closing each notice. A decision is one move: a wild and its colour are one.
"""

from random import Random

from tests.support.player import Player
from uno_brl import CallUno, Phase, Play, make_bot
from uno_brl.record.notation import spell_move

GAMES = 30
PLAYERS = ["You", "basic", "basic", "basic"]


class CountingPlayer(Player):
    presses = 0

    def press(self, *keys):
        self.presses += len(keys)
        super().press(*keys)

    def _rewind(self):
        """Each turn starts on the first window, so there is no need to."""


def labels_for(move, view):
    if isinstance(move, Play) and len(view.hand) == 1:
        return [move.card.label]
    words = spell_move(move).split()
    return words if isinstance(move, CallUno) or len(words) == 1 else words[1:]


def mean_presses(cells, reads_to_the_end):
    presses = decisions = 0
    for seed in range(GAMES):
        player = CountingPlayer(cells=cells, seed=seed, session={"players": PLAYERS})
        chooser = make_bot("basic", 1, Random(seed))
        while True:
            while not player.line.is_table:
                player.read() if reads_to_the_end else player.route(0)
            view = player.session.view(1)
            if view.phase is Phase.GAME_OVER:
                break
            labels = labels_for(chooser.move(view), view)
            player.choose(*labels)
            decisions += 1
        presses += player.presses
    return presses / decisions, decisions


def main():
    print(f"{GAMES} games to 500")
    for cells in (14, 40):
        whole, decisions = mean_presses(cells, reads_to_the_end=True)
        glance, _ = mean_presses(cells, reads_to_the_end=False)
        print(
            f"{cells} cells: {whole:.2f} reading every notice to its end, "
            f"{glance:.2f} closing each at its first window ({decisions} decisions)"
        )


if __name__ == "__main__":
    main()
