"""Whether every army and scenario plays, and makes a contest: `python tests/benchmarks/armies.py`.

Name the measures to take, or none for all. The seeds begin with `--seed`, and nothing was tuned on
the usual one. A pairing is an `--army` and an `--enemy`; pairings take the six scenarios in turn.
"""

import sys
import tempfile
from functools import cache
from itertools import product
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

import click
from msgspec import structs
from run import HERE, HULKGEN, cost

from hulkgen.app.missions.orders import Order, Workshop
from hulkgen.dice import Dice
from hulkgen.errors import Refusal, heeding
from hulkgen.forces.armies.definition import load_army
from hulkgen.library import Library
from hulkgen.missions.making.generate import Given, generate
from hulkgen.missions.model import Options
from hulkgen.missions.scenario import load_scenario, rolled_scenarios
from hulkgen.play.games import Players, in_handfuls, play_all, usual_players
from hulkgen.play.series import Tally
from hulkgen.play.setup import prepare

LIBRARY = Library()
SIX = list(dict.fromkeys(map(str, rolled_scenarios(LIBRARY))))
ARMIES = list(LIBRARY.ids("armies"))
BOUGHT = [army for army in ARMIES if load_army(LIBRARY, army).bought]

MIRROR = """\
name: Mirror
board:
  deployment:
    - {side: marines, place: corridor, count: 2}
    - {side: rivals, place: corridor, count: 2}
  entries: []
sides:
  - {id: marines, army: terminators}
  - {id: rivals, army: terminators}
deployment: {marines: {split: true}, rivals: {split: true}}
rules: []
victory: [{side: marines, when: wipe-out}, {side: rivals, when: wipe-out}]
"""
MIRROR_BOARD = """\
legend: {n: rivals deployment}
map: |
  mmmmmmoooo+ooooooo+oooonnnnnn
  .......o......o......o.......
  .......o......+......o.......
  .......o.....ooo.....o.......
  .......ooooo+ooo+ooooo.......
  .......o.....ooo.....o.......
  .......o......+......o.......
  .......o......o......o.......
  mmmmmmoooo+ooooooo+oooonnnnnn
"""
MIRROR_LENGTHS = 4
"""A board's length settles who must first step into the other's sight, so several are tried."""


class Sizes(NamedTuple):
    seed: str
    games: int
    seeds: int
    pairings: int
    only: tuple[str, ...]


def played(mission, sizes, players=None):
    setup, tally = prepare(mission), Tally(mission.sides[0].id)
    players = players or usual_players(setup)
    for outcomes in play_all(in_handfuls(setup, f"fresh-{sizes.seed}", sizes.games, players)):
        tally.add_all(outcomes)
    return tally


@cache
def made(scenario, seed, **asked):
    """The mission, and the cautions that came with it."""
    return Workshop(Order(scenario, seed, asked=asked), LIBRARY).mission()


def wanted(sizes, *names):
    return not sizes.only or not set(sizes.only).isdisjoint(names)


def pairings(sizes):
    """A scenario, a seed, an army and an enemy."""
    pairs = Dice(sizes.seed, "pairings").shuffled(list(product(BOUGHT, ARMIES)))
    cases = [
        (SIX[number % len(SIX)], f"{sizes.seed}-{number}", *pairs[number % len(pairs)])
        for number in range(sizes.pairings)
    ]
    return [case for case in cases if wanted(sizes, *case)]


def unfinished(tally):
    return tally.won_by(None) / tally.games


def finishing(sizes):
    """Every scenario and pairing simulates, with under 2% of games unfinished."""
    cases = [(name, sizes.seed, {}) for name in LIBRARY.ids("scenarios") if wanted(sizes, name)]
    cases += [(name, seed, {"army": a, "enemy": e}) for name, seed, a, e in pairings(sizes)]
    tallies = []
    for scenario, seed, asked in cases:
        try:
            tallies.append(played(made(scenario, seed, games=0, **asked).value, sizes))
            fault = f"{unfinished(tallies[-1]):.0%} unfinished" * (unfinished(tallies[-1]) >= 0.02)
        except Refusal as refusal:
            fault = refusal.cause
        if fault:
            click.echo(f"  {scenario} {seed} {' v '.join(asked.values())}: {fault}")
    good = sum(unfinished(tally) < 0.02 for tally in tallies)
    share = sum(map(unfinished, tallies)) / max(len(tallies), 1)
    return f"{len(tallies)} of {len(cases)} simulate, {good} finish; {share:.1%} of games do not"


def evenness(sizes):
    """80% of pairings' default missions are within 35-65%, and the rest are warned of."""
    even = warned = 0
    for scenario, seed, army, enemy in (cases := pairings(sizes)):
        done = made(scenario, seed, army=army, enemy=enemy)
        tally = played(done.value, sizes)
        is_even = 0.35 <= tally.chance <= 0.65
        is_warned = any("could not make" in str(caution) for caution in done.cautions)
        even, warned = even + is_even, warned + (is_warned and not is_even)
        points = " v ".join(str(side.points or "blips") for side in done.value.sides)
        click.echo(
            f"  {scenario:<20}{seed:<16}{army:<14}{enemy:<14}{points:<12}{tally.chance:5.0%}"
            f"{tally.median_turns:4} turns{unfinished(tally):5.0%} unfinished"
            + " warned"
            * is_warned
        )
    return (
        f"{even} of {len(cases)} are even; {warned} of the other {len(cases) - even} are warned of"
    )


def named(sizes):
    """On 7 seeds in 10 a named mission's first side wins 25-75%, or 20-50% with three sides."""
    scenarios = [load_scenario(LIBRARY, name) for name in LIBRARY.ids("scenarios")]
    scenarios = [each for each in scenarios if each.named and wanted(sizes, each.id)]
    # A lesson aims at seven wins in ten, which `evenness.py` measures.
    scenarios = [it for it in scenarios if all(rule.name != "learner" for rule in it.rules)]
    good = 0
    for scenario in scenarios:
        low, high = (0.25, 0.75) if len(scenario.sides) == 2 else (0.2, 0.5)
        missions = (made(scenario.id, f"{sizes.seed}-{n}").value for n in range(sizes.seeds))
        chances = [played(mission, sizes).chance for mission in missions]
        close = sum(low <= chance <= high for chance in chances)
        good += close >= 0.7 * sizes.seeds
        shown = "".join(f"{chance:5.0%}" for chance in chances)
        click.echo(f"  {scenario.id:<26}{close:2} of {sizes.seeds}{shown}")
    return f"{good} of {len(scenarios)} missions do"


def levels(sizes):
    """With every army, on either side, veterans win 10 points more than novices."""
    rows = [(army, 0, {"army": army}) for army in BOUGHT]
    rows += [(army, 1, {"enemy": army}) for army in ARMIES]
    gains = []
    for army, place, asked in (row for row in rows if wanted(sizes, row[0])):
        novice = Players("veteran", "novice") if place else Players("novice", "veteran")
        wins = [0, 0]
        for number in range(sizes.seeds):
            mission = made(SIX[-1 - number % len(SIX)], f"{sizes.seed}-{number}", **asked).value
            for level, players in enumerate((Players(), novice)):
                wins[level] += played(mission, sizes, players).won_by(mission.sides[place].id)
        veterans, novices = (won / sizes.games / sizes.seeds for won in wins)
        gains.append(veterans - novices)
        role = "as the enemy" if place else "as the first side"
        click.echo(f"  {army:<14}{role:<19}veterans{veterans:5.0%}, novices{novices:5.0%}")
    return f"{sum(gain >= 0.1 for gain in gains)} of {len(gains)} do"


def stretched(more):
    """The mirrored board, with so many more columns beside each side's corridors."""
    head, rows = MIRROR_BOARD.split("map: |\n")
    rows = [
        row[:8] + row[8] * more + row[8:-7] + row[-7] * more + row[-7:] for row in rows.splitlines()
    ]
    return head + "map: |\n" + "\n".join(rows) + "\n"


def mirrored(library, army, board, sizes):
    options = Options(army=army, enemy=army, points=12, enemy_points=12, board=str(board))
    tally = Tally("marines")
    for number in range(sizes.seeds):
        seed = f"{sizes.seed}-{number}"
        ours = generate(library, options, seed, "mirror").sides[0]
        given = Given(sides=(ours, structs.replace(ours, id="rivals", name="Rivals")))
        tally.results += played(generate(library, options, seed, "mirror", given), sizes).results
    return tally


def mirror(sizes):
    """With the same force and aim on a mirrored board, the first side wins 40-60%."""
    shares = []
    with tempfile.TemporaryDirectory() as folder, heeding(lambda _: None):
        Path(folder, "pack/scenarios").mkdir(parents=True)
        Path(folder, "pack/scenarios/mirror.yaml").write_text(MIRROR)
        boards = [Path(folder, f"{more}.yaml") for more in range(MIRROR_LENGTHS)]
        for more, board in enumerate(boards):
            board.write_text(stretched(more))
        library = Library([Path(folder, "pack")])
        for army in (army for army in BOUGHT if wanted(sizes, army)):
            tallies = [mirrored(library, army, board, sizes) for board in boards]
            shares.append(fmean(tally.chance for tally in tallies))
            each = "".join(f"{tally.chance:5.0%}" for tally in tallies)
            left = fmean(map(unfinished, tallies))
            click.echo(f"  {army:<14}{shares[-1]:5.0%}{left:5.0%} unfinished; by length{each}")
    return f"{sum(0.4 <= share <= 0.6 for share in shares)} of {len(shares)} armies do"


def speed(sizes):
    """A pairing's default PDF takes at most 12 times the floor. It needs an idle machine."""
    ratios = []
    with tempfile.TemporaryDirectory() as folder:
        pdf = Path(folder, "out.pdf")
        for scenario, seed, army, enemy in pairings(sizes):
            floor = cost(sys.executable, HERE / "floor.py", pdf).seconds
            flags = ["--seed", seed, "--army", army, "--enemy", enemy, "-o", pdf]
            ratios.append(cost(HULKGEN, "mission", scenario, *flags).seconds / floor)
            click.echo(f"  {scenario:<20}{seed:<16}{army:<14}{enemy:<14}{ratios[-1]:5.1f}")
    ratios.sort()
    within = f"{sum(ratio <= 12 for ratio in ratios)} of {len(ratios)} do"
    return f"{within}; the median is {ratios[len(ratios) // 2]:.1f}, and the worst {ratios[-1]:.1f}"


MEASURES = {each.__name__: each for each in (finishing, evenness, named, levels, mirror, speed)}


@click.command(help=__doc__)
@click.argument("measures", nargs=-1, type=click.Choice(list(MEASURES)))
@click.option("--seed", default="contest", show_default=True)
@click.option("--games", default=200, show_default=True, help="Fresh ones, for each mission.")
@click.option("--seeds", default=10, show_default=True, help="For each named mission or army.")
@click.option("--pairings", default=len(BOUGHT) * len(ARMIES), show_default=True)
@click.option("--only", multiple=True, help="An army or a scenario.")
def main(measures, **sizes):
    for name in measures or MEASURES:
        click.echo(MEASURES[name].__doc__)
        click.echo(f"{name}: {MEASURES[name](Sizes(**sizes))}\n")


if __name__ == "__main__":
    main()
