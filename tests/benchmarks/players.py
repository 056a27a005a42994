"""How the simulated players fare against one another: `python tests/benchmarks/players.py`.

Each level, and each simple plan, takes the veteran's place against the other side's veteran. The
missions are default ones, made from seeds that begin with `--seed`, on which nothing was tuned.
Mission files can be named in their place.
"""

from collections import defaultdict
from pathlib import Path
from statistics import NormalDist, fmean, variance

import click

from hulkgen.app.missions.orders import Order, Workshop
from hulkgen.library import Library
from hulkgen.missions.saved.opening import load_mission
from hulkgen.missions.scenario import rolled_scenarios
from hulkgen.play.games import Players, in_handfuls, play_all
from hulkgen.play.series import Tally
from hulkgen.play.setup import prepare

MARINES = "veteran,novice,sit-still,dead-end,run,creep,flame"
STEALERS = "veteran,novice,wait,rush"


def default_missions(scenarios, count, seed):
    for scenario in scenarios or dict.fromkeys(map(str, rolled_scenarios(Library()))):
        workshop = Workshop(Order(scenario, f"{seed}-{scenario}", asked={"games": 1}))
        yield from (workshop.mission(index).value for index in range(count))


def but_for_luck(chances, games):
    """The share that endless games would put within 30-70%, if true chances lie on a bell curve."""
    luck = fmean(chance * (1 - chance) / (games - 1) for chance in chances)
    curve = NormalDist(fmean(chances), max(variance(chances) - luck, 1e-9) ** 0.5)
    return curve.cdf(0.7) - curve.cdf(0.3)


@click.command(help=__doc__)
@click.argument("files", nargs=-1, type=Path)
@click.option("--missions", default=10, show_default=True, help="Of each scenario.")
@click.option("--games", default=60, show_default=True, help="On each mission, for each level.")
@click.option("--marines", default=MARINES, show_default=True)
@click.option("--stealers", default=STEALERS, show_default=True)
@click.option("--against", default="veteran", show_default=True)
@click.option("--seed", default="measure", show_default=True)
@click.option("--scenario", "scenarios", multiple=True, help="In place of the six that are rolled.")
def main(files, missions, games, marines, stealers, against, seed, scenarios):
    columns = [("marines", Players(level, against)) for level in marines.split(",") if level]
    columns += [("stealers", Players(against, level)) for level in stealers.split(",") if level]
    tallies = defaultdict(lambda: {players: Tally("marines") for _, players in columns})
    made = map(load_mission, files) if files else default_missions(scenarios, missions, seed)
    chances = []
    for number, mission in enumerate(made):
        setup = prepare(mission)
        for players, tally in tallies[mission.scenario].items():
            handfuls = in_handfuls(setup, f"{seed}-{number}", games, players)
            outcomes = [outcome for some in play_all(handfuls) for outcome in some]
            tally.add_all(outcomes)
            if players == columns[0][1]:
                chances.append(sum(each.winner == "marines" for each in outcomes) / games)
                if against == "master":  # Each mission takes minutes.
                    click.echo(f"{mission.scenario}: {chances[-1]:.0%}", err=True)
    names = "".join(f"{getattr(players, side):>10}" for side, players in columns)
    click.echo(f"Games won, %: Marines, then Genestealers\n{'':<20}{names}  turns idle unfinished")
    rows = []
    for scenario, row in tallies.items():
        rows.append([100 * row[p].won_by(side) / row[p].games for side, p in columns])
        first = row[columns[0][1]]
        more = (
            f"{first.median_turns:7}{100 * first.idle:5.0f}{first.won_by(None) / first.games:11.1%}"
        )
        click.echo(f"{scenario:<20}" + "".join(f"{won:10.1f}" for won in rows[-1]) + more)
    means = (sum(column) / len(column) for column in zip(*rows, strict=True))
    click.echo(f"{'mean':<20}" + "".join(f"{won:10.1f}" for won in means))
    close = sum(0.3 <= chance <= 0.7 for chance in chances)
    click.echo(f"In the first column, {close} of {len(chances)} missions are within 30-70%")
    if len(chances) > 1 and games > 1:
        click.echo(
            f"With the luck of {games} games taken out, about {but_for_luck(chances, games):.0%}"
        )


if __name__ == "__main__":
    main()
