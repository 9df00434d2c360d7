"""``uno-brl replay``: check and retell records."""

import json
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from pathlib import Path

from uno_brl.engine import ONLOOKER
from uno_brl.record import RecordError, Replay, read_text, replay
from uno_brl.words import answers
from uno_brl.words.callouts import call_out
from uno_brl.words.text import printable


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="one line of JSON for each file")
    parser.add_argument("files", metavar="FILE", nargs="+")


def run(args: Namespace) -> int:
    status = 0
    for name in args.files:
        try:
            game = replay(read_text(Path(name)))
        except RecordError as error:
            status = 1
            if args.json:
                fault = {"line": error.line, "message": error.message}
                print(json.dumps({"file": name, "error": fault}))
            else:
                sys.stdout.flush()
                print(printable(f"uno-brl: {name}: {error}"), file=sys.stderr)
        else:
            if args.json:
                print(json.dumps({"file": name, **_standing(game)}))
            else:
                print(printable(name), *_story(game), sep="\n")
    return status


def _standing(saved: Replay) -> dict[str, object]:
    game = saved.game
    view = game.view(ONLOOKER)
    return {
        "round": view.round,
        "phase": view.phase,
        "turn": view.turn,
        "direction": view.direction,
        "top": view.top and view.top.label,
        "color": view.color,
        "hands": [[card.label for card in game.view(s).hand] for s in range(1, game.seats + 1)],
        "draw_pile": view.draw_pile,
        "scores": view.scores,
        "winners": view.winners,
    }


def _story(saved: Replay) -> Iterator[str]:
    """Only what was public, since the game may not be over."""
    names = [player.name for player in saved.record.players]
    for event in saved.events:
        yield call_out(event.seen_by(ONLOOKER), names).spoken
    view = saved.game.view(ONLOOKER)
    if view.turn:
        yield f"Top card: {answers.top_card(view, names).spoken}"
        yield answers.card_check(view, names).spoken
    else:
        yield f"Standing: {answers.whose_turn(view, names).spoken}"
    yield f"Scores: {answers.scores(view, names).spoken}"
