"""Play the games that the outlook is fitted on. Stop it at any time: it goes on where it left off.

python tests/benchmarks/outlook/play.py FOLDER [--boards N] [--minutes M] [--processes P]

FOLDER, outside the repository, gets a file for each board, with its missions and their games.
Start a new one when the rules or the players have changed.
"""

import argparse
import gzip
import os
import time
from multiprocessing import Pool
from pathlib import Path

from msgspec import Struct, json
from msgspec.structs import replace
from samples import VARIED_BOARDS, sample

from hulkgen.errors import Refusal, heeding
from hulkgen.forces.model import Reference
from hulkgen.library import Library
from hulkgen.missions.model import Mission
from hulkgen.missions.rules.named import Alarm
from hulkgen.play.game import play_game
from hulkgen.play.setup import prepare
from hulkgen.play.support import lacking

GAMES_IF_VARIED, GAMES_IF_USUAL = 3, 10
LIBRARY = Library()


class Game(Struct):
    won: bool
    turns: int
    deaths: int
    kills: int


class Played(Struct):
    mission: Mission
    games: list[Game]


def games_of(setup, seeds):
    """Games between veterans, or against the solo rules."""
    side, stealers = setup.marines.id, "solo" if setup.solo else "veteran"
    outcomes = [play_game(setup, seed, "veteran", stealers) for seed in seeds]
    return [Game(o.winner == side, o.turns, len(o.deaths), o.kills) for o in outcomes]


def game_seeds(mission, number, games):
    return [f"{mission.seed}-{number}-{game}" for game in range(games)]


def bare(mission):
    """The mission without its words, or an alarm, whose chance is known exactly."""
    rules = tuple(replace(r, text="") for r in mission.rules if r.name != Alarm.name())
    return replace(mission, rules=rules, reference=Reference())


def play_board(path):
    played, setup, board = [], None, int(path.name.partition(".")[0])
    games = GAMES_IF_VARIED if board < VARIED_BOARDS else GAMES_IF_USUAL
    with heeding(lambda _: None):
        missions = [bare(m) for m in sample(LIBRARY, board)]
    for number, mission in enumerate(missions):
        if lacking(mission):
            continue
        try:
            setup = setup.with_force(mission) if setup else prepare(mission)
        except Refusal:
            continue
        played.append(Played(mission, games_of(setup, game_seeds(mission, number, games))))
    path.with_suffix(".part").write_bytes(gzip.compress(json.encode(played), 1))
    path.with_suffix(".part").replace(path)


def files_in(folder):
    return sorted(folder.glob("*.json.gz"))


def played_in(path):
    """What was played on one board."""
    return json.decode(gzip.decompress(path.read_bytes()), type=list[Played])


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--boards", type=int, default=39400)
    parser.add_argument("--minutes", type=float, default=float("inf"))
    parser.add_argument("--processes", type=int, default=os.cpu_count())
    asked = parser.parse_args()
    asked.folder.mkdir(parents=True, exist_ok=True)
    paths = [asked.folder / f"{number:05}.json.gz" for number in range(asked.boards)]
    end = time.monotonic() + 60 * asked.minutes
    with Pool(asked.processes) as pool:
        for _ in pool.imap_unordered(play_board, [path for path in paths if not path.exists()]):
            if time.monotonic() > end:
                break
    print(f"{sum(path.exists() for path in paths)} of {len(paths)} boards are played")


if __name__ == "__main__":
    main()
