"""How even and how lively default missions are: `python tests/benchmarks/evenness.py`.

Each mission is made as a player's would be, and then played afresh. The seeds begin with `even`,
and nothing was tuned on those. A mission is near its aim within ten points: 40-60% for most, and
60-80% for a lesson, whose Marines a novice plays.
"""

from collections import Counter, defaultdict
from statistics import fmean
from time import process_time

import click

from hulkgen.app.balancing.aims import LEARNERS_AIM
from hulkgen.app.missions.orders import Order, Workshop
from hulkgen.board.loading import load_collection
from hulkgen.missions.rules.named import Learner
from hulkgen.play import liveliness
from hulkgen.play.games import in_handfuls, play_all, usual_players
from hulkgen.play.series import Tally
from hulkgen.play.setup import prepare

COLUMNS = (
    "near aim",
    "won",
    "error",
    "lively",
    "both",
    "early",
    "6-18 turns",
    "finished",
    "idle",
    "used",
    "points",
    "in the box",
    "CPU s",
)


def is_in_the_box(library, mission):
    """Whether its edition's box has every section, door and miniature for it."""
    box = load_collection(library)
    sections = Counter(section.kind for section in mission.board.sections)
    miniatures = Counter(model.miniature for model in mission.sides[0].models)
    return (
        sections <= Counter(box.sections)
        and len(mission.board.doors) <= box.doors
        and (not box.miniatures or miniatures <= Counter(box.miniatures))
    )


def judged(workshop, index, games):
    began = process_time()
    mission = workshop.mission(index).value
    seconds, setup, tally = process_time() - began, prepare(mission), Tally(mission.sides[0].id)
    for outcomes in play_all(in_handfuls(setup, f"fresh-{index}", games, usual_players(setup))):
        tally.add_all(outcomes)
    lively = (
        tally.early <= liveliness.MOST_EARLY,
        liveliness.FEWEST_TURNS <= tally.median_turns <= liveliness.MOST_TURNS,
        tally.won_by(None) < liveliness.MOST_UNFINISHED * games,
    )
    error = abs(mission.outlook.chance - tally.chance)
    aim = LEARNERS_AIM if mission.named(Learner) else 0.5
    is_near = round(abs(tally.chance - aim), 6) <= 0.1
    shares = (
        is_near,
        tally.chance,
        error,
        all(lively),
        is_near and all(lively),
        *lively,
        tally.idle,
        tally.used,
    )
    points, in_the_box = mission.sides[0].points or 0, is_in_the_box(workshop.library, mission)
    if not (is_near and all(lively)):
        figures = f"{tally.chance:.0%}, {tally.median_turns} turns, {tally.early:.0%} early"
        click.echo(f"Missed: {mission.scenario} {mission.seed}, {figures}", err=True)
    return mission.scenario, (*(100 * n for n in shares), points, 100 * in_the_box, seconds)


@click.command(help=__doc__)
@click.argument("scenarios", nargs=-1)
@click.option("--missions", default=100, show_default=True, help="Of each scenario that is named.")
@click.option("--games", default=1000, show_default=True, help="Fresh ones, for each mission.")
@click.option("--seed", default="even", show_default=True)
@click.option("--army")
@click.option("--edition")
@click.option("--solo", is_flag=True)
def main(scenarios, missions, games, seed, **options):
    rows = defaultdict(list)
    for scenario in scenarios or [None]:
        workshop = Workshop(Order(scenario, seed, asked={k: v for k, v in options.items() if v}))
        for index in range(missions):
            name, row = judged(workshop, index, games)
            rows[name].append(row)
    rows = dict(sorted(rows.items())) | {"all": [row for some in rows.values() for row in some]}
    click.echo(f"{'':<22}missions" + "".join(f"{name:>11}" for name in COLUMNS))
    for name, some in rows.items():
        means = "".join(f"{fmean(column):11.1f}" for column in zip(*some, strict=True))
        click.echo(f"{name:<22}{len(some):8}{means}")


if __name__ == "__main__":
    main()
