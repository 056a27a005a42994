"""Tune the veterans' weights by self-play: `python tests/benchmarks/tune.py [TEMPER]...`.

Each step strays every weight of both sides at random, one way and then the other, plays both on
the same dice, and moves each side's weights toward whichever did better for it. About half of a
side's games are against a novice. The seeds begin with `tune`, and no figure is measured on those.
It rewrites the engine's `weights.json`; then run `generator/engine/build`.
"""

import json
import random
from itertools import count, islice
from math import exp
from pathlib import Path
from statistics import geometric_mean
from tempfile import TemporaryDirectory

import click

from hulkgen.errors import Refusal, heeding
from hulkgen.library import Library
from hulkgen.missions.making.generate import generate
from hulkgen.missions.model import Options
from hulkgen.play.games import Handful, Players, play_all
from hulkgen.play.setup import prepare

WEIGHTS = Path(__file__).parents[2] / "generator/engine/src/players/weights.json"
SCENARIOS = {
    "race": ["raid"],
    "burn": ["to-burn"],
    "group": ["escape"] * 5 + ["denzarks-hammer"],
    "breakout": ["to-leave"] * 3 + ["breakthrough", "rapid-penetration"],
    "secure": ["establish-perimeter"],
    "sweep": ["search-and-destroy"],
    "withdraw": ["reconnaissance"],
    "hold": ["to-hold"],
    "defend": ["defend-perimeter"],
}
"""By the temper of the Marines' plan."""
OWN = """
board: {deployment: [{side: marines, place: corridor, count: 2}]%s}
sides:
  - {id: marines, army: terminators}
  - {id: stealers, army: genestealers, blips: {start: 1, per_turn: 2, total: %d}}
rules: [{name: deploy-marked}, {name: enter}, {name: no-securing}, {name: no-ambush}]
victory: [{side: marines, %s}]
"""
PACK = {
    "to-leave": OWN
    % (", exits: [{side: marines, place: end, steps: [25, 45]}]", 40, "when: leave, count: half"),
    "to-hold": OWN % ("", 16, "when: wipe-out"),
    "to-burn": OWN
    % (", objectives: [{place: room, count: 1}]", 30, "when: burn, zones: objective"),
}
"""No rolled scenario is as plain as these."""
STRAYING, LEARNING, AT_ONCE = 0.4, 0.09, 6
VETERANS, NOVICE_MARINES, NOVICE_STEALERS = (
    Players(),
    Players(marines="novice"),
    Players(stealers="novice"),
)
TRIALS = ((VETERANS, 5), (NOVICE_MARINES, 6), (NOVICE_STEALERS, 6))
A_TURN = 0.012
"""Of two ways to win, the sooner is the better: a person would not sit through the other."""


def missions(library, temper, dice, prefix):
    for number in count():
        army = "power-armour" if number % 8 == 7 else None
        scenario = dice.choice(SCENARIOS[temper])
        is_bid_for = scenario == SCENARIOS[temper][0]
        options = Options(points=dice.randint(12, 24), army=army) if is_bid_for else Options()
        try:
            with heeding(lambda _: None):
                mission = generate(library, options, f"{prefix}-{number}", scenario)
            prepare(mission)
        except Refusal:
            continue
        yield mission


def strayed(weights, temper, signs, way):
    def side(name):
        own = weights[name][temper]
        new = {k: v * exp(way * STRAYING * signs[name][k]) for k, v in own.items()}
        return weights[name] | {temper: new}

    return {name: side(name) for name in weights}


def worth(outcomes, side):
    return sum(1 - A_TURN * each.turns for each in outcomes if each.winner == side)


def step(weights, temper, mission, dice):
    """Some steps on one mission, which are played at once."""
    tries, handfuls = [], []
    for _ in range(AT_ONCE):
        signs = {n: {key: dice.choice((-1, 1)) for key in weights[n][temper]} for n in weights}
        tries.append(signs)
        seed = dice.getrandbits(40)
        for way in (1, -1):
            setup = prepare(mission, strayed(weights, temper, signs, way))
            for players, games in TRIALS:
                handfuls.append(Handful(setup, [f"{seed}-{n}" for n in range(games)], players))
    played = play_all(handfuls)
    for signs in tries:
        gains = dict.fromkeys(weights, 0.0)
        for way in (1, -1):
            both, novice_marines, novice_stealers = islice(played, len(TRIALS))
            gains["squad"] += way * worth(both + novice_stealers, "marines")
            gains["brood"] += way * worth(both + novice_marines, "stealers")
        for name, gain in gains.items():
            for key, sign in signs[name].items():
                weights[name][temper][key] *= exp(LEARNING * sign * gain / 12)


@click.command(help=__doc__)
@click.argument("tempers", nargs=-1, type=click.Choice(list(SCENARIOS)))
@click.option("--missions", "most", default=300, show_default=True, help="For each temper.")
@click.option("--seed", default="1", show_default=True)
def main(tempers, most, seed):
    with TemporaryDirectory() as pack:
        Path(pack, "scenarios").mkdir()
        for name, text in PACK.items():
            Path(pack, "scenarios", f"{name}.yaml").write_text(f"name: {name}{text}")
        library = Library([pack])
        for temper in tempers or SCENARIOS:
            weights, dice = json.loads(WEIGHTS.read_text()), random.Random(f"{seed} {temper}")
            made = islice(missions(library, temper, dice, f"tune-{seed}"), most)
            course = []
            for mission in made:
                step(weights, temper, mission, dice)
                course.append({name: dict(side[temper]) for name, side in weights.items()})
            kept = json.loads(WEIGHTS.read_text())
            # Each step is mostly luck, so the result is the mean of the later ones.
            for name, side in weights.items():
                for key in side[temper]:
                    mean = geometric_mean(then[name][key] for then in course[most // 3 :])
                    kept[name][temper][key] = float(f"{mean:.3g}")
            WEIGHTS.write_text(json.dumps(kept, indent=1) + "\n")
            click.echo(f"Tuned {temper}")


if __name__ == "__main__":
    main()
