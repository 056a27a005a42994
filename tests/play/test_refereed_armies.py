"""The referee checks games of every army and named mission, and catches a doctored one.

`HULKGEN_REFEREE_SEEDS=20` checks twenty times the games.
"""

import copy
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

import hulkgen as api
from hulkgen.forces.armies.definition import load_army
from play.at_random import random_game
from play.referee import Foul, check_game
from play.test_refereed_games import ROLLED, SEEDS, change, drop, is_a, recorded
from staging import LIBRARY

pytestmark = pytest.mark.filterwarnings("ignore::hulkgen.Caution")

ARMIES = list(LIBRARY.ids("armies"))
BOUGHT = [army for army in ARMIES if load_army(LIBRARY, army).bought]
NAMED = (
    *("contract-revoked", "every-last-one", "foul-idols", "hold-tight"),
    *("kill-their-power", "show-no-mercy", "slow-the-swarm"),
)
FORMS = ({}, {"extended": True}, {"solo": True}, {"terrain": True}, {"decks": 2})
RARE_GEAR = {
    "terminators": "standard: cyclone; heavy-weapon: cyclone, blind-grenades; grey-knights",
    "power-armour": "tactical: needler, proximity-grenades, field-generator; tarantula; tarantula",
    "traitors": "dreadnought: four-mounts; librarian; retinue: combi-flamer, blind-grenades",
    "dark-eldar": "warriors: splinter-cannon, combat-drugs; wyches: combat-drugs",
    "harlequins": "great-harlequin: dread-mask, phase-field, vortex-grenades; solitaire; "
    "troupe: tanglefoot-grenades, plasma-pistol; death-jester",
    "necrons": "lord: resurrection-orb, phase-shifter, nightmare-shroud, veil-of-darkness; "
    "flayed-ones; warriors; wraiths; pariahs; destroyer",
    "orks": "boyz: grenades, field-generator; shokk-team; gretchin: bomber, bomber",
}
"""What a roll seldom takes: each squad, with its options."""
CASES = [
    *(("named", scenario) for scenario in NAMED),
    *(("against", army) for army in ARMIES if army != "genestealers"),
    *(("gear", army) for army in RARE_GEAR),
    ("hive", "tyranids"),
]


def typed(army, folder):
    squads = (squad.partition(":") for squad in RARE_GEAR[army].split("; "))
    lines = [f"  - {{type: {kind}, options: [{options}]}}" for kind, _, options in squads]
    path = Path(folder, f"{army}.yaml")
    path.write_text("\n".join([f"army: {army}", "squads:", *lines]))
    return str(path)


@cache
def made(kind, name, seed):
    """With each seed an army meets another foe, in another scenario."""
    turn = seed + CASES.index((kind, name))
    scenario, other = ROLLED[turn % len(ROLLED)], BOUGHT[turn % len(BOUGHT)]
    with TemporaryDirectory() as folder:
        if kind == "named":
            scenario, options = name, {}
        elif kind == "against":
            options = {"army": other, "enemy": name, "points": 14} | FORMS[turn % len(FORMS)]
        elif kind == "hive":
            options = {"army": other, "enemy": name, "tile_set": "hive"}
        else:
            scenario = "defend-perimeter"  # They set up anywhere, so there is room for the largest.
            options = {"force": typed(name, folder), "extended": True}
            options["enemy"] = ARMIES[turn % len(ARMIES)]
        return api.make_mission(scenario, seed=f"{seed}-{name}", games=0, **options)


@pytest.mark.parametrize(("kind", "name"), CASES)
@pytest.mark.parametrize("seed", SEEDS)
def test_no_action_of_a_veteran_is_illegal(kind, name, seed):
    mission = made(kind, name, seed)
    check_game(mission, *recorded(mission, seed))


@pytest.mark.parametrize(("kind", "name"), CASES)
@pytest.mark.parametrize("seed", SEEDS)
def test_any_run_of_legal_actions_keeps_the_rules_and_ends(kind, name, seed):
    mission = made(kind, name, seed)
    check_game(mission, random_game(mission, seed).record())


@cache
def honest(scenario, seed):
    mission = made("named", scenario, seed)
    return mission, recorded(mission, seed, "novice", "novice")[0]


def is_a_foes_hit(event):
    is_bolter = is_a("shoot", weapon="storm-bolter", overwatch=False)(event)
    return is_bolter and event["who"].startswith("traitors") and 6 in event["dice"]


def is_a_foes_watch(event):
    return is_a("shoot", overwatch=True)(event) and event["who"].startswith("traitors")


def is_a_hybrids_shot(event):
    return is_a("shoot")(event) and event["who"].startswith("g") and bool(event["dice"])


def is_a_fight(event):
    return is_a("assault")(event) and bool(event["against"])


DOCTORINGS = {
    "a Traitor's miss that kills": ("every-last-one", is_a_foes_hit, change(dice=[1, 1]), "causes"),
    "a Traitor asleep on overwatch": ("every-last-one", is_a_foes_watch, drop, "must fire|causes"),
    "a bonus from nowhere": ("kill-their-power", is_a_fight, change(lead=9), "bonuses lead by"),
    "a repair on a 1": (
        *("kill-their-power", is_a("repair", repaired=True)),
        *(change(dice=[1]), "the die says otherwise"),
    ),
    "a Necron who may not rise": (
        *("kill-their-power", is_a("remove", may_rise=True)),
        *(change(may_rise=False), "may rise again"),
    ),
    "a Hybrid's shot with no dice": ("hold-tight", is_a_hybrids_shot, change(dice=[]), "it rolls"),
    "an idol at no price": ("foul-idols", is_a("special", rule="soul-price"), drop, "causes"),
}


@pytest.mark.parametrize("doctoring", DOCTORINGS)
def test_a_doctored_record_is_caught(doctoring):
    scenario, fits, doctor, complaint = DOCTORINGS[doctoring]
    games = (honest(scenario, seed) for seed in range(30))
    mission, record = next(game for game in games if any(map(fits, game[1]["events"])))
    record = copy.deepcopy(record)
    doctor(record["events"], next(n for n, event in enumerate(record["events"]) if fits(event)))
    with pytest.raises(Foul, match=complaint):
        check_game(mission, record)
