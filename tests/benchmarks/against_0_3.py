"""This engine beside that of 0.3.0, on the same missions: do they agree, and which is faster?

    python tests/benchmarks/against_0_3.py OLD_PYTHON

OLD_PYTHON is the interpreter of an environment that has 0.3.0 installed from git. It makes the
missions, so both engines read the same files. The veterans have since learned more than they knew
then, so only the other players are expected to agree. With `--defaults` and a novice on one side,
it shows how much the other side's veteran has learned.
"""

import json
import subprocess
import time
from itertools import product
from math import sqrt
from pathlib import Path
from statistics import fmean, pvariance

import click

ROLLED = (
    *("reconnaissance", "establish-perimeter", "defend-perimeter"),
    *("raid", "escape", "search-and-destroy"),
)
NAMED = (
    *("denzarks-hammer", "rapid-penetration", "perimeter-closure", "prolonged-stalking"),
    *("last-stand-passage", "last-stand-leader"),
)
FORMS = (
    *({}, {}, {"points": 40, "terrain": True}, {"solo": True}, {"decks": 2}),
    *({"army": "power-armour"}, {"army": "power-armour", "decks": 2, "terrain": True}),
    {"points": 12},
)
CASES = [*product(ROLLED, FORMS), *product(NAMED, [{}, {}])]

# Run by the old interpreter.
OLD = """
import json, sys, time, warnings
from pathlib import Path
import hulkgen
from hulkgen.missions.saved import load_mission
from hulkgen.play.game import play_game
from hulkgen.play.setup import prepare

warnings.simplefilter("ignore")
stem, scenario, options, (marines, stealers), games = json.loads(sys.argv[1])
file = Path(stem + ".mission.yaml")
if not file.exists():
    hulkgen.make_mission(scenario, seed=Path(stem).name, output=stem + ".pdf", **options)
mission, began = load_mission(file), time.process_time()
setup = prepare(mission)
stealers = "solo" if setup.solo else stealers
played = [play_game(setup, str(n), marines, stealers) for n in range(games)]
seconds = time.process_time() - began
print(json.dumps([seconds, [[o.winner == "marines", o.turns] for o in played]]))
"""


def old_games(python, stem, case, pair, games):
    """Its CPU seconds, and whether the Marines won each game and in how many turns."""
    kept = Path(f"{stem}-{'-'.join(pair)}-{games}.json")
    if not kept.exists():
        order = json.dumps([str(stem), *case, pair, games])
        kept.write_bytes(subprocess.check_output([python, "-c", OLD, order]))
    return json.loads(kept.read_bytes())


def new_games(stem, pair, games):
    from hulkgen.missions.saved.opening import load_mission
    from hulkgen.play.games import Handful, Players, begin, play_game
    from hulkgen.play.setup import prepare

    mission = load_mission(Path(f"{stem}.mission.yaml"))
    setup = prepare(mission)
    players = Players(pair[0], "solo" if setup.solo else pair[1])
    play_game(setup, "warm", players)  # Loading the module is no part of a game.
    began = time.process_time()
    played = begin(Handful(setup, [str(n) for n in range(games)], players)).result()
    return time.process_time() - began, [[o.winner == "marines", o.turns] for o in played]


def difference(old, new):
    """In standard errors."""
    spread = pvariance([*old, *new]) * (1 / len(old) + 1 / len(new))
    return (fmean(new) - fmean(old)) / sqrt(spread) if spread else 0.0


@click.command(help=__doc__)
@click.argument("python")
@click.option("--folder", default="output/against-0-3", type=Path, help="Keeps the old games.")
@click.option("--marines", default="veteran", show_default=True)
@click.option("--stealers", default="veteran", show_default=True)
@click.option("--old-games", "few", default=100, show_default=True)
@click.option("--new-games", "many", default=1000, show_default=True)
@click.option("--defaults", default=0, help="So many default missions of each of the six alone.")
def main(python, folder, marines, stealers, few, many, defaults):
    cases, shares = [(name, {}) for name in ROLLED] * defaults or CASES, []
    folder.mkdir(parents=True, exist_ok=True)
    pair, errors, old_seconds, new_seconds = (marines, stealers), [], 0, 0
    click.echo(f"{'':<62}Won, %: old  new     z   Turns: old   new     z")
    for number, case in enumerate(cases):
        stem = folder / f"{'default' if defaults else 'agree'}-{number}"
        before, old = old_games(python, stem, case, pair, few)
        now, new = new_games(stem, pair, many)
        old_seconds, new_seconds = old_seconds + before / few, new_seconds + now / many
        (won, turns), (now_won, now_turns) = zip(*old, strict=True), zip(*new, strict=True)
        errors.append((difference(won, now_won), difference(turns, now_turns)))
        shares.append((fmean(won), fmean(now_won)))
        name = f"{number} {case[0]} {' '.join(f'{k}={v}' for k, v in case[1].items())}"
        click.echo(
            f"{name:<68}{100 * fmean(won):5.0f}{100 * fmean(now_won):5.0f}{errors[-1][0]:6.1f}"
            f"{fmean(turns):13.1f}{fmean(now_turns):6.1f}{errors[-1][1]:6.1f}"
        )
    for name, found in zip(("Wins", "Turns"), zip(*errors, strict=True), strict=True):
        spread, bias = sqrt(fmean(z * z for z in found)), fmean(found) * sqrt(len(found))
        click.echo(f"{name}: root mean square z {spread:.2f} (chance gives 1), bias z {bias:.1f}")
    click.echo("Marines won {:.1%}, now {:.1%}".format(*map(fmean, zip(*shares, strict=True))))
    rates = [len(cases) / seconds for seconds in (old_seconds, new_seconds)]
    click.echo("Games a CPU second: {:.0f}, now {:.0f}, ".format(*rates), nl=False)
    click.echo(f"which is {old_seconds / new_seconds:.0f} times")


if __name__ == "__main__":
    main()
