"""Speed and memory, as ratios measured side by side: `python tests/benchmarks/run.py`.

Each job is a whole process. Jobs take turns, round after round, and each one's median is used.
It needs Linux or macOS, and an otherwise idle machine.
"""

import os
import subprocess
import sys
import tempfile
import time
from itertools import chain
from pathlib import Path
from statistics import mean, median
from typing import NamedTuple

import click
from in_a_browser import app_costs
from long_campaign import write_long_campaign

from hulkgen.board.drawn.opening import load_drawn_board
from hulkgen.board.loading import load_supplies
from hulkgen.board.measures import measure
from hulkgen.library import Library
from hulkgen.missions.making.generate import generate
from hulkgen.missions.model import Options
from hulkgen.missions.scenario import load_scenario, rolled_scenarios

HERE = Path(__file__).resolve().parent
HULKGEN = str(Path(sys.executable).with_name("hulkgen"))
NAMED_SEEDS = 50

# A command's peak memory starts from that of the process that starts it, so a small one does.
METER = """
import os, subprocess, sys, time
start = time.perf_counter()
child = subprocess.Popen(sys.argv[1:], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
_, status, usage = os.wait4(child.pid, 0)
print(status, time.perf_counter() - start, usage.ru_maxrss)
"""


class Cost(NamedTuple):
    seconds: float
    megabytes: float


def cost(*command):
    report = subprocess.check_output([sys.executable, "-S", "-c", METER, *map(str, command)])
    status, seconds, peak = map(float, report.split())
    if status:
        raise click.ClickException(f"this failed: {' '.join(map(str, command))}")
    return Cost(seconds, peak / (1e6 if sys.platform == "darwin" else 1e3))


def side_by_side(jobs, rounds):
    """`jobs` maps a name to a function from the round's number to a command."""
    costs = {name: [] for name in jobs}
    for number in range(rounds + 1):
        for name, job in jobs.items():
            costs[name].append(cost(*job(number)))
    # The first round only warms the caches.
    return {name: Cost(*map(median, zip(*found[1:], strict=True))) for name, found in costs.items()}


def slowest_named(library):
    """The three slowest to generate of every named mission's first seeds."""
    times = []
    for name in library.ids("scenarios"):
        if load_scenario(library, name).named:
            generate(library, Options(), "warm", name)
            for seed in map(str, range(NAMED_SEEDS)):
                start = time.process_time()
                generate(library, Options(), seed, name)
                times.append((time.process_time() - start, name, seed))
    return [(name, seed) for _, name, seed in sorted(times)[-3:]]


def lattice(across, down):
    """A typed map of crossing corridors, seven squares apart."""
    width, height = across * 7 + 3, down * 7 + 3
    edge = lambda x, y: x in (0, width - 1) or y in (0, height - 1)  # noqa: E731
    letter = lambda x, y: ("x" if edge(x, y) else "o") if 1 in (x % 7, y % 7) else "."  # noqa: E731
    rows = ["".join(letter(x, y) for x in range(width)) for y in range(height)]
    path = Path(f"lattice-{across}.yaml")
    path.write_text("map: |\n" + "".join(f"  {row}\n" for row in rows))
    return path


def checking_time(library, path):
    supplies, times = load_supplies(library), []
    for _ in range(7):
        start = time.process_time()
        drawn = load_drawn_board(path, supplies)
        measure(drawn.board)
        times.append(time.process_time() - start)
    return median(times), len(drawn.board.floor)


def mission(*flags):
    return lambda number: [HULKGEN, "mission", "--seed", number, *flags]


def simulation_rows(rounds):
    """Default missions, with their games and without, and then each scenario's simulated."""

    def simulate(name, games):
        file = f"{name}.mission.yaml"
        return lambda number: [HULKGEN, "simulate", file, "--games", games, "--seed", number]

    floor = {"floor": lambda _: [sys.executable, HERE / "floor.py", "floor.pdf"]}
    # Each has a name of its own, since a mission that it replaced would first be read and kept.
    jobs = {
        "played": lambda number: mission("-o", f"a{number}.pdf")(number),
        "unplayed": lambda number: mission("--games", 0, "-o", f"b{number}.pdf")(number),
    }
    played, unplayed, base = side_by_side(jobs | floor, rounds).values()
    click.echo(f"The floor takes {base.seconds:.3f} s, and a default PDF {played.seconds:.3f} s.")
    yield "A default mission as a PDF / the floor", played.seconds / base.seconds, 6
    yield "The same with --games 0 / the floor", unplayed.seconds / base.seconds, 2.2
    yield "Peak memory of a default mission, MB", played.megabytes, 300

    names = sorted(set(rolled_scenarios(Library())))
    for name in names:
        cost(HULKGEN, "mission", name, "--seed", "benchmark", "-o", f"{name}.pdf")
    costs = side_by_side({name: simulate(name, 400) for name in names} | floor, min(rounds, 5))
    ratios = {name: costs[name].seconds / costs["floor"].seconds for name in names}
    click.echo("400 games / the floor: " + ", ".join(f"{n} {r:.1f}" for n, r in ratios.items()))
    yield "400 games, mean of the six scenarios / the floor", mean(ratios.values()), 3
    yield "Peak memory of 400 games, MB", max(each.megabytes for each in costs.values()), 300
    yield "Peak memory of 100,000 games, MB", cost(*simulate("raid", 100_000)(0)).megabytes, 300


def measure_all(rounds, dungeongen):
    """The jobs that play no games."""
    library = Library()
    write_long_campaign(Path("long.yaml"))
    named = {
        f"{name} {seed}": lambda _, a=name, b=seed: [
            HULKGEN,
            "mission",
            a,
            "--seed",
            b,
            "--games",
            0,
        ]
        for name, seed in slowest_named(library)
    }
    jobs = {
        "floor": lambda _: [sys.executable, HERE / "floor.py", "floor.pdf"],
        "pdf": lambda number: mission("--games", 0, "-o", f"{number}.pdf")(number),
        "poster": lambda n: [HULKGEN, "board", "export", f"{n}.mission.yaml", "-o", "poster.pdf"],
        "help": lambda _: [HULKGEN, "--help"],
        "status": lambda _: [HULKGEN, "campaign", "status", "long.yaml"],
        **named,
    }
    if dungeongen:
        jobs["dungeongen"] = lambda number: [dungeongen, HERE / "dungeon.py", number, "d.svg"]
    costs = side_by_side(jobs, rounds)
    counts = {count: mission("--games", 0, "--json", "--count", count) for count in (100, 1000)}
    hundred, thousand = side_by_side(counts, 2).values()
    (small, few), (large, many) = (checking_time(library, lattice(*n)) for n in ((3, 3), (11, 11)))

    floor, pdf = costs["floor"].seconds, costs["pdf"].seconds
    if dungeongen:
        yield "One mission PDF / one dungeongen map", pdf / costs["dungeongen"].seconds, 0.75
    further = (thousand.seconds - hundred.seconds) / 900
    yield "Each further JSON mission / the floor", further / floor, 0.2
    slowest = max(named, key=lambda name: costs[name].seconds)
    yield f"Slowest named mission ({slowest}) / one PDF", costs[slowest].seconds / pdf, 3
    yield "--help / the floor", costs["help"].seconds / floor, 0.5
    yield "--count 1000 / --count 100, time", thousand.seconds / hundred.seconds, 11
    yield "--count 1000 / --count 100, peak memory", thousand.megabytes / hundred.megabytes, 1.2
    yield "Peak memory for one PDF, MB", costs["pdf"].megabytes, 150
    yield "A poster / one mission PDF", costs["poster"].seconds / pdf, 2
    yield "Status of a long campaign / --help", costs["status"].seconds / costs["help"].seconds, 3
    on_screen, growth = app_costs(HULKGEN, rounds)
    yield "A new mission on the app's screen / the floor", on_screen / floor, 1
    yield "The app's memory after 1,000 more requests / before", growth, 1.1
    yield f"Checking {many} squares / checking {few}", large / small, 15


@click.command(help=__doc__)
@click.option("--rounds", default=15, show_default=True)
@click.option("--dungeongen", metavar="PYTHON", help="A Python that has dungeongen 0.1.14.")
@click.option("--only-simulation", is_flag=True, help="Measure only the jobs that play games.")
def main(rounds, dungeongen, only_simulation):
    dungeongen = dungeongen and Path(dungeongen).absolute()
    missed = 0
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        settings = Path(folder, "settings.yaml")
        settings.touch()
        os.environ["HULKGEN_SETTINGS"] = str(settings)
        # An installed package has its bytecode, as the floor's libraries do.
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        others = () if only_simulation else measure_all(rounds, dungeongen)
        for job, figure, most in chain(others, simulation_rows(rounds)):
            missed += figure > most
            click.echo(f"{job:<62}{figure:>7.2f}  at most {most:<5}{'MISSED' * (figure > most)}")
    sys.exit(bool(missed))


if __name__ == "__main__":
    main()
