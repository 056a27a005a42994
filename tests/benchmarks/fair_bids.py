"""How fair a briefing's fair bid is: `python tests/benchmarks/fair_bids.py`.

Default missions are played with forces that are freshly rolled for the bid that they print.
"""

from collections import defaultdict
from statistics import fmean

import click

from hulkgen.app.balancing.rolls import Rolls
from hulkgen.app.missions.orders import Order, Workshop
from hulkgen.play.bidding import is_fair
from hulkgen.play.games import Handful, play_all, usual_players

FORCES, GAMES_A_FORCE = 50, 4


def chance_at_the_fair_bid(library, mission):
    rolls, handfuls = Rolls(library, mission), []
    for force in range(FORCES):
        if rolled := rolls.sample(mission.outlook.fair_bid, f"fresh-{force}"):
            seeds = [f"fresh-{force}-{game}" for game in range(GAMES_A_FORCE)]
            handfuls.append(Handful(rolled.setup, seeds, usual_players(rolled.setup)))
    return fmean(game.winner == "marines" for some in play_all(handfuls) for game in some)


@click.command(help=__doc__)
@click.option("--missions", default=100, show_default=True)
@click.option("--seed", default="even", show_default=True)
def main(missions, seed):
    workshop, chances = Workshop(Order(None, seed, asked={"games": 1})), defaultdict(list)
    for index in range(missions):
        mission = workshop.mission(index).value
        if mission.outlook.fair_bid:
            chances[mission.scenario].append(chance_at_the_fair_bid(workshop.library, mission))
    rows = dict(sorted(chances.items())) | {"all": [c for some in chances.values() for c in some]}
    click.echo(f"{'':<22}with a bid  within 35-65%  off by")
    for name, some in rows.items():
        fair, off = fmean(is_fair(c, 0.5) for c in some), fmean(abs(c - 0.5) for c in some)
        click.echo(f"{name:<22}{len(some):10}{fair:15.0%}{100 * off:8.1f}")


if __name__ == "__main__":
    main()
