"""Tune the veterans' weights by self-play: `python tests/benchmarks/tune.py [TARGET]...`.

Each step strays every weight of both sides at random, one way and then the other, plays both on
the same dice, and moves each side's weights toward whichever did better for it. Some of a
side's games are against a novice. The seeds begin with `tune`, and no figure is measured on those.
Weights that do no better on further missions are dropped, and the rest are written to the engine's
`weights.json`; then run `generator/engine/build`.
"""

import json
import random
from itertools import count, islice
from math import exp
from pathlib import Path
from statistics import fmean, geometric_mean
from tempfile import TemporaryDirectory

import click
from msgspec.structs import replace

from hulkgen.errors import Refusal, heeding
from hulkgen.library import Library
from hulkgen.missions.making.generate import generate
from hulkgen.missions.model import Options
from hulkgen.play.games import Handful, Players, play_all
from hulkgen.play.setup import prepare

WEIGHTS = Path(__file__).parents[2] / "generator/engine/src/players/weights.json"
SCENARIOS = {
    "race": ["raid", "raid", "raid", "blackout", "descent"],
    "burn": ["to-burn", "burn-the-nests"],
    "group": ["escape", "escape", "escape", "regroup"],
    "breakout": ["to-leave", "to-leave", "breakthrough", "two-roads"],
    "secure": ["establish-perimeter"],
    "sweep": ["search-and-destroy"],
    "withdraw": ["reconnaissance"],
    "hold": ["to-hold", "hold-out"],
    "defend": ["defend-perimeter"],
    "work": ["download", "two-keys", "demolition", "seal-the-breaches"],
    "fetch": ["retrieval", "stretcher", "needle"],
    "hunt": ["the-hunt"],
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
BOUGHT = ["traitors", "necrons", "dark-eldar", "harlequins", "orks"]
ARMIES = {
    "guns": (("against_guns", "rival"), [None, None, "power-armour", *BOUGHT], BOUGHT[:4]),
    "blips": (("against_mobs", "gunners"), [None, None, "power-armour", *BOUGHT], ["orks"]),
    "claws": (("against_claws",), ["necrons", "orks"], [None]),
    "fleet": (("fleet",), ["harlequins", "dark-eldar"], [None]),
}
"""For a game of guns: the weights of each side, and the armies that each can be."""
FOOTINGS = {
    "race": ["raid"],
    "group": ["escape", "escape", "breakthrough"],
    "secure": ["establish-perimeter"],
    "sweep": ["search-and-destroy"],
    "withdraw": ["reconnaissance"],
    "defend": ["defend-perimeter"],
}
LIGHT = [
    *("denzarks-hammer", "rapid-penetration", "perimeter-closure", "hold-tight"),
    *("raid", "escape", "establish-perimeter", "to-leave"),
]
"""For power armour, whose weights multiply the others whatever the temper."""
QUESTS = {"book": ("contract-revoked", "traitors"), "idols": ("foul-idols", "harlequins")}
"""Plans that have tactics of their own, with the scenario and the side that has each."""
WEIGHED = {"": ("squad", "brood"), "light": ("light",), "garrison": ("garrison",)}
"""The weights that a target tunes in a game against Genestealers, by its first word."""
TARGETS = [
    *(f"guns-{quest}" for quest in QUESTS),
    *SCENARIOS,
    "light-all",
    "garrison-defend",
    *(f"{armies}-{footing}" for armies in ARMIES for footing in FOOTINGS),
]
STRAYING, LEARNING, AT_ONCE = 0.35, 0.04, 8
VETERANS, NOVICE_MARINES, NOVICE_STEALERS = (
    Players(),
    Players(marines="novice"),
    Players(stealers="novice"),
)
TRIALS = ((VETERANS, 11), (NOVICE_MARINES, 6), (NOVICE_STEALERS, 5))
AN_EVENING, A_TURN_MORE = 14, 0.01
"""Each turn beyond an evening's costs both sides, or they would learn to creep and to wait for
longer than any person does. A siege is spared that, since it lasts as long as its blips do."""
SIEGES = ("defend", "hold")


def order(target, dice):
    """A scenario, and its options."""
    if target in SCENARIOS:
        points = dice.randint(18, 32) if target == "sweep" else dice.randint(12, 24)
        return dice.choice(SCENARIOS[target]), Options(points=points)
    if target == "garrison-defend":
        return dice.choice(SCENARIOS["defend"] * 4 + SCENARIOS["hold"]), Options(
            points=dice.randint(16, 28)
        )
    if target == "light-all":
        scenario, options = dice.choice(LIGHT), Options(army="power-armour")
        is_named = LIGHT.index(scenario) < len(LIGHT) / 2
        return scenario, options if is_named else replace(options, points=dice.randint(14, 28))
    armies, footing = target.split("-")
    if footing in QUESTS:
        return QUESTS[footing][0], Options()
    army, enemy = map(dice.choice, ARMIES[armies][1:])
    points = dice.randint(16, 30) + (10 if armies == "claws" else 0)
    against = dice.randint(7, 20) if armies == "guns" else None
    options = Options(points=points, army=army, enemy=enemy, enemy_points=against)
    return dice.choice(FOOTINGS[footing]), options


def missions(library, target, dice, prefix):
    for number in count():
        scenario, options = order(target, dice)
        try:
            with heeding(lambda _: None):
                mission = generate(library, options, f"{prefix}-{number}", scenario)
            setup = prepare(mission)
        except Refusal:
            continue
        (games,) = play_all([Handful(setup, [f"trial-{n}" for n in range(12)], VETERANS)])
        if len({game.winner for game in games}) > 1:  # A foregone conclusion teaches nothing.
            yield mission


def strayed(weights, temper, signs, way):
    def side(name):
        own = weights[name][temper]
        new = {k: v * exp(way * STRAYING * signs[name][k]) for k, v in own.items()}
        return weights[name] | {temper: new}

    return weights | {name: side(name) for name in signs}


def worth(outcomes, side, temper):
    overtime = sum(max(each.turns - AN_EVENING, 0) for each in outcomes) * (
        temper not in (*SIEGES, *QUESTS)
    )
    return sum(each.winner == side for each in outcomes) - A_TURN_MORE * overtime


def sides_for(temper):
    return (QUESTS[temper][1], "") if temper in QUESTS else ("marines", "stealers")


def step(weights, names, temper, mission, dice):
    """Some steps on one mission, which are played at once. `names` has the first side's first."""
    tries, handfuls, (first, second) = [], [], sides_for(temper)
    trials = (
        [(VETERANS, 20), (NOVICE_MARINES, 0), (NOVICE_STEALERS, 0)] if temper in QUESTS else TRIALS
    )
    for _ in range(AT_ONCE):
        signs = {n: {key: dice.choice((-1, 1)) for key in weights[n][temper]} for n in names}
        tries.append(signs)
        seed = dice.getrandbits(40)
        for way in (1, -1):
            setup = prepare(mission, strayed(weights, temper, signs, way))
            for players, games in trials:
                handfuls.append(Handful(setup, [f"{seed}-{n}" for n in range(games)], players))
    played = play_all(handfuls)
    for signs in tries:
        gains = [0.0, 0.0]
        for way in (1, -1):
            both, novice_marines, novice_stealers = islice(played, len(TRIALS))
            gains[0] += way * worth(both + novice_stealers, first, temper)
            gains[1] += way * worth(both + novice_marines, second, temper)
        for name, gain in zip(names, gains, strict=False):
            for key, sign in signs[name].items():
                weights[name][temper][key] *= exp(LEARNING * sign * gain / 12)


def trial(weights, others, side, temper):
    """What a game is worth to a side, against both levels, on missions that were in no step."""
    seeds = [f"trial-{number}" for number in range(40)]
    novice = NOVICE_MARINES if side == "stealers" else NOVICE_STEALERS
    played = play_all(
        Handful(prepare(mission, weights), seeds, players)
        for mission in others
        for players in (VETERANS, novice)
    )
    return fmean(worth(outcomes, side, temper) / len(seeds) for outcomes in played)


@click.command(help=__doc__)
@click.argument("targets", nargs=-1, type=click.Choice(TARGETS))
@click.option("--missions", "most", default=600, show_default=True, help="For each target.")
@click.option("--seed", default="1", show_default=True)
def main(targets, most, seed):
    with TemporaryDirectory() as pack:
        Path(pack, "scenarios").mkdir()
        for name, text in PACK.items():
            Path(pack, "scenarios", f"{name}.yaml").write_text(f"name: {name}{text}")
        library = Library([pack])
        for target in targets or TARGETS:
            armies, _, temper = target.rpartition("-")
            names = WEIGHED.get(armies) or ARMIES[armies][0]
            names = names[:1] if temper in QUESTS else names
            weights, dice = json.loads(WEIGHTS.read_text()), random.Random(f"{seed} {target}")
            made = missions(library, target, dice, f"tune-{seed}")
            course = []
            for mission in islice(made, most):
                step(weights, names, temper, mission, dice)
                course.append({name: dict(weights[name][temper]) for name in names})
            kept, others = json.loads(WEIGHTS.read_text()), list(islice(made, most // 4))
            for name, side in zip(names, sides_for(temper), strict=False):
                # Each step is mostly luck, so the result is the mean of the later ones.
                later = [then[name] for then in course[most // 3 :]]
                means = {key: geometric_mean(then[key] for then in later) for key in later[0]}
                new = kept[name] | {temper: {key: float(f"{v:.3g}") for key, v in means.items()}}
                gain = trial(kept | {name: new}, others, side, temper) - trial(
                    kept, others, side, temper
                )
                click.echo(f"{target}: {name} gains {100 * gain:+.1f} points")
                if gain > 0:
                    kept[name] = new
            WEIGHTS.write_text(json.dumps(kept, indent=1) + "\n")


if __name__ == "__main__":
    main()
