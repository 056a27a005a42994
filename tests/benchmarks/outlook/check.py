"""Judge the outlook by fresh games, on seeds that the fit never saw. It can be stopped and resumed.

python tests/benchmarks/outlook/check.py FOLDER [--default 120] [--even 30] [--games 200]

FOLDER, outside the repository, gets a file for each mission. The report covers all that are there.
"""

import argparse
import os
import resource
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from statistics import mean, median

from msgspec import Struct, json

from hulkgen.app import pool
from hulkgen.app.missions.orders import Order, Workshop
from hulkgen.missions.model import Outlook
from hulkgen.play.setup import prepare
from play import LIBRARY, games_of


class Checked(Struct):
    scenario: str
    points: int
    models: int
    outlook: Outlook | None
    chance: float
    turns: float
    seconds: float
    """The CPU time that it took to make, on one core."""
    warned: bool


def check(path, games):
    pool.cores = lambda: 1  # Each process already has a mission of its own.
    asked = {"difficulty": "even"} if path.name.startswith("even") else {}
    started = resource.getrusage(resource.RUSAGE_SELF).ru_utime
    done = Workshop(Order(seed=f"judge-{path.stem}", asked=asked), LIBRARY).mission()
    seconds = resource.getrusage(resource.RUSAGE_SELF).ru_utime - started
    mission, marines = done.value, done.value.sides[0]
    played = games_of(prepare(mission), [f"fresh-{path.stem}-{n}" for n in range(games)])
    chance, turns = mean(game.won for game in played), median(game.turns for game in played)
    force = (marines.points, len(marines.models))
    checked = Checked(
        mission.scenario, *force, mission.outlook, chance, turns, seconds, bool(done.cautions)
    )
    path.write_bytes(json.encode(checked))


def report(label, found):
    def share(test):
        return f"{sum(map(test, found))} ({mean(map(test, found)):.0%})"

    known = [each for each in found if each.outlook]
    print(f"{label}: {len(found)} missions, {len(known)} with an outlook")
    print("  within 35-65%:", share(lambda each: 0.35 <= each.chance <= 0.65))
    print("  outside 10-90%:", share(lambda each: not 0.1 <= each.chance <= 0.9))
    print("  14 points or more, ten models or fewer:", share(_is_full))
    print(f"  won {mean(each.chance for each in found):.0%};", end=" ")
    print(f"median bid {median(each.points for each in found)};", end=" ")
    print("warned:", share(lambda each: each.warned))
    if known:
        points = mean(abs(each.outlook.chance - each.chance) for each in known)
        turns = mean(abs(each.outlook.turns - each.turns) for each in known)
        print(f"  the outlook is off by {100 * points:.1f} points and {turns:.1f} turns")
    seconds = [each.seconds for each in found]
    print(f"  CPU seconds to make: median {median(seconds):.2f}, most {max(seconds):.2f}")


def _is_full(checked):
    return checked.points >= 14 and checked.models <= 10


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--default", type=int, default=120)
    parser.add_argument("--even", type=int, default=30)
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--processes", type=int, default=os.cpu_count())
    asked = parser.parse_args()
    asked.folder.mkdir(parents=True, exist_ok=True)
    counts = {"default": asked.default, "even": asked.even}
    turns = sorted((n / count, kind, n) for kind, count in counts.items() for n in range(count))
    paths = [asked.folder / f"{kind}-{number}.json" for _, kind, number in turns]
    wanted = [path for path in paths if not path.exists()]
    with ProcessPoolExecutor(asked.processes) as workers:
        list(workers.map(check, wanted, [asked.games] * len(wanted)))
    for kind in counts:
        files = asked.folder.glob(f"{kind}-*.json")
        found = [json.decode(path.read_bytes(), type=Checked) for path in files]
        if found:
            report(kind, found)
        if kind == "default":
            for scenario in sorted({each.scenario for each in found}):
                report(f"{kind}, {scenario}", [each for each in found if each.scenario == scenario])


if __name__ == "__main__":
    main()
