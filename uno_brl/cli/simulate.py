"""``uno-brl simulate``: bots play one another."""

import json
import sys
import time
from argparse import ArgumentParser, Namespace
from contextlib import closing
from pathlib import Path
from random import randrange

from uno_brl.cli.errors import Failure, UsageError
from uno_brl.cli.options import add_rule_options, rules_from
from uno_brl.engine.players import BOT_KINDS
from uno_brl.engine.rules import MAX_PLAYERS, MIN_PLAYERS, RULE_NAMES
from uno_brl.simulation import Rate, Setup, Tally, WorkerLost, ctrl_c_deferred, play_games

MAX_JOBS = 128
QUIET_SECONDS = 10.0


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--players",
        default="hard,basic",
        metavar="BOTS",
        help=f"two to ten of {', '.join(BOT_KINDS)}, with commas (hard,basic)",
    )
    parser.add_argument("--rounds", type=int, default=1000, metavar="N", help="how many (1000)")
    parser.add_argument("--seed", type=int, metavar="S", help="the same seed gives the same games")
    parser.add_argument("--jobs", type=int, default=1, metavar="N", help="processes to use (1)")
    parser.add_argument("--record", type=Path, metavar="DIR", help="save each game in this folder")
    parser.add_argument("--json", action="store_true", help="print the result as one line of JSON")
    add_rule_options(parser)


def run(args: Namespace) -> int:
    if args.rounds < 1:
        raise UsageError("--rounds must be 1 or more")
    if not 1 <= args.jobs <= MAX_JOBS:
        raise UsageError(f"--jobs must be from 1 to {MAX_JOBS}")
    seed = randrange(1_000_000) if args.seed is None else args.seed
    setup = Setup(_kinds(args.players), rules_from(args), seed, args.record is not None)
    folder = _RecordFolder(args.record) if args.record else None
    progress = _Progress(args.rounds)
    tally = Tally.empty(len(setup.kinds))
    try:
        with closing(play_games(setup, args.rounds, args.jobs)) as outcomes:
            for outcome in outcomes:
                with ctrl_c_deferred():  # a game is saved whole and counted, or neither
                    if folder and outcome.record:
                        folder.add(outcome.record)
                    tally = tally.plus(outcome)
                progress.tell(tally.rounds)
    except KeyboardInterrupt:
        raise Failure(f"stopped after {tally.rounds} of {args.rounds} rounds") from None
    except WorkerLost:
        raise Failure("a process playing the games was lost; try again with fewer --jobs") from None
    finally:
        if tally.rounds:  # a long run that is cut short still says what it found
            print(json.dumps(_as_json(setup, tally)) if args.json else _as_words(setup, tally))
    return 0


def _kinds(players: str) -> tuple[str, ...]:
    kinds = tuple(kind.strip().lower() for kind in players.split(","))
    for kind in kinds:
        if kind not in BOT_KINDS:
            raise UsageError(f"--players: {kind!r} is no bot; the bots are {', '.join(BOT_KINDS)}")
    if not MIN_PLAYERS <= len(kinds) <= MAX_PLAYERS:
        raise UsageError(f"--players needs {MIN_PLAYERS} to {MAX_PLAYERS} bots, such as hard,basic")
    return kinds


class _RecordFolder:
    """Saves games under the lowest numbers that are free."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._number = 0
        try:
            path.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise self._failure(error) from None

    def add(self, text: str) -> None:
        while True:
            self._number += 1
            try:
                return _write_new(self._path / f"game-{self._number:06}.uno", text)
            except FileExistsError:
                continue
            except OSError as error:
                raise self._failure(error) from None

    def _failure(self, error: OSError) -> Failure:
        return Failure(
            f"games cannot be saved in {self._path} ({error.strerror}); "
            "give --record another folder"
        )


def _write_new(path: Path, text: str) -> None:
    file = path.open("xb")
    try:
        with file:
            file.write(text.encode())
    except OSError:
        path.unlink()  # half a game would pass for a damaged record
        raise


class _Progress:
    """Whole lines, and few of them, since a screen reader says every one."""

    def __init__(self, rounds: int) -> None:
        self._rounds = rounds
        self._tenths_told = 0
        self._told_at = time.monotonic()

    def tell(self, done: int) -> None:
        tenths = 10 * done // self._rounds
        if self._tenths_told < tenths < 10 and time.monotonic() - self._told_at >= QUIET_SECONDS:
            print(f"{10 * tenths}% played", file=sys.stderr, flush=True)
            self._tenths_told, self._told_at = tenths, time.monotonic()


def _as_words(setup: Setup, tally: Tally) -> str:
    lines = [
        f"Rounds: {tally.rounds}. Whole games: {tally.finished_games}. Seed: {setup.seed}.",
        "Wins, with 95% intervals:",
    ]
    for player, kind in enumerate(setup.kinds):
        rounds, games = tally.rates(player)
        of_games = f", games {games}" if games.played else ""
        lines.append(f"{player + 1} {kind}: rounds {rounds}{of_games}")
    return "\n".join(lines)


def _as_json(setup: Setup, tally: Tally) -> dict[str, object]:
    def spelled(rate: Rate) -> dict[str, object]:
        if not rate.played:
            return {"won": 0, "rate": None, "interval": None}
        interval = [round(end, 4) for end in rate.interval]
        return {"won": rate.won, "rate": round(rate.share, 4), "interval": interval}

    players = []
    for player, kind in enumerate(setup.kinds):
        rounds, games = tally.rates(player)
        players.append({"kind": kind, "rounds": spelled(rounds), "games": spelled(games)})
    return {
        "rounds": tally.rounds,
        "games": tally.games,
        "finished_games": tally.finished_games,
        "seed": setup.seed,
        "rules": {name: setup.rules.value(name) for name in RULE_NAMES},
        "players": players,
    }
