"""How the simulated players fare against one another: `python tests/benchmarks/players.py`.

Each pair plays the same missions of the six scenarios, with Terminators bought for 22 points. The
seeds begin with `measure`, and nothing was tuned on those.
"""

from collections import Counter
from multiprocessing import Pool
from statistics import mean

import click

from hulkgen.library import Library
from hulkgen.missions.making.generate import generate
from hulkgen.missions.model import Options
from hulkgen.missions.scenario import rolled_scenarios
from hulkgen.play.game import play_game
from hulkgen.play.setup import prepare

VETERANS = ("veteran", "veteran")
NOVICE_MARINES = ("novice", "veteran")
NOVICE_STEALERS = ("veteran", "novice")
PAIRS = (VETERANS, NOVICE_MARINES, NOVICE_STEALERS)
LIBRARY = Library()


def winners(job):
    scenario, number, games = job
    seed = f"measure-{number}"
    setup = prepare(generate(LIBRARY, Options(points=22), seed, scenario))
    return Counter(
        (scenario, pair, play_game(setup, f"{seed}-{game}", *pair).winner)
        for pair in PAIRS
        for game in range(games)
    )


@click.command(help=__doc__)
@click.option("--missions", default=40, show_default=True)
@click.option("--games", default=10, show_default=True, help="On each mission, for each pair.")
def main(missions, games):
    scenarios = list(dict.fromkeys(map(str, rolled_scenarios(LIBRARY))))
    jobs = [(scenario, number, games) for scenario in scenarios for number in range(missions)]
    with Pool() as pool:
        tally = sum(pool.imap_unordered(winners, jobs), Counter())

    def wins(scenario, pair, side):
        return 100 * tally[scenario, pair, side] / (missions * games)

    click.echo(f"{'Games won, %':<22}Marines: veteran, novice   Genestealers: veteran, novice")
    rows = []
    for scenario in scenarios:
        marines = [wins(scenario, pair, "marines") for pair in (VETERANS, NOVICE_MARINES)]
        stealers = [wins(scenario, pair, "stealers") for pair in (VETERANS, NOVICE_STEALERS)]
        rows.append((scenario, *marines, *stealers))
    rows.append(("mean", *map(mean, list(zip(*rows, strict=True))[1:])))
    for name, *figures in rows:
        click.echo(f"{name:<22}" + "".join(f"{figure:>14.1f}" for figure in figures))
    unfinished = sum(count for (_, _, winner), count in tally.items() if winner is None)
    click.echo(f"Unfinished: {unfinished} of {tally.total()}")


if __name__ == "__main__":
    main()
