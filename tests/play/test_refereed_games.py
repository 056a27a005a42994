"""The referee finds no illegal action in seeded games, and does find one in a doctored record.

`HULKGEN_REFEREE_SEEDS=20` checks twenty times the games.
"""

import ast
import copy
import json
import os
from functools import cache, lru_cache
from itertools import product
from pathlib import Path

import pytest
from msgspec import convert

import hulkgen as api
from campaigning import Table, at
from hulkgen.missions.model import Mission
from hulkgen.play.games import Players, play_game
from hulkgen.play.series import record_of
from hulkgen.play.setup import prepare
from play.at_random import random_game
from play.referee import Foul, check_game

SEEDS = range(int(os.environ.get("HULKGEN_REFEREE_SEEDS", "1")))
ROLLED = (
    *("reconnaissance", "establish-perimeter", "defend-perimeter"),
    *("raid", "escape", "search-and-destroy"),
)
NAMED = (
    *("denzarks-hammer", "rapid-penetration", "perimeter-closure", "prolonged-stalking"),
    *("last-stand-passage", "last-stand-leader"),
)
FORMS = {
    "plain": {},
    "large-with-terrain": {"points": 40, "terrain": True},
    "power-armour-on-decks": {"army": "power-armour", "decks": 2},
    "solo": {"solo": True},
}
PAIRS = list(product(("veteran", "novice"), ("veteran", "novice", "solo")))
CASES = [*product(ROLLED, FORMS), *product(NAMED, ["plain"])]


@lru_cache(len(CASES))
def made(scenario, form, seed):
    place = CASES.index((scenario, form))
    return api.make_mission(scenario, seed=f"{seed}-{place}", **FORMS[form])


def recorded(mission, seed, marines="veteran", stealers="veteran"):
    """A game's record as a log gives it, and whether the solo rules ran the enemy."""
    setup = prepare(convert(mission, Mission))
    stealers = "solo" if setup.solo else stealers
    outcome = play_game(setup, str(seed), Players(marines, stealers), record=True)
    return json.loads(json.dumps(record_of(outcome))), stealers == "solo"


def test_the_referee_shares_no_code_with_the_product():
    for path in Path(__file__).with_name("referee").glob("*.py"):
        imports = [n for n in ast.walk(ast.parse(path.read_text("utf-8"))) if hasattr(n, "names")]
        assert not [line for line in map(ast.unparse, imports) if "hulkgen" in line]


@pytest.mark.filterwarnings("ignore::hulkgen.Caution")
@pytest.mark.parametrize(("scenario", "form"), CASES)
@pytest.mark.parametrize("seed", SEEDS)
def test_no_action_in_a_game_is_illegal(scenario, form, seed):
    place = CASES.index((scenario, form))
    mission = made(scenario, form, seed)
    # Each form meets each pair of players in one scenario or another.
    players = PAIRS[(seed + place + place // 12) % len(PAIRS)]
    check_game(mission, *recorded(mission, seed, *players))


@pytest.mark.filterwarnings("ignore::hulkgen.Caution")
@pytest.mark.parametrize(("scenario", "form"), CASES)
@pytest.mark.parametrize("seed", SEEDS)
def test_no_action_that_the_engine_offers_is_illegal(scenario, form, seed):
    mission = made(scenario, form, seed)
    check_game(mission, random_game(mission, seed).record())


@pytest.mark.parametrize(
    ("stage", "orders"), [("defend-perimeter", ["A,D", "--attack"]), ("raid", ["A,B"])]
)
def test_no_action_in_a_campaigns_mission_is_illegal(stage, orders):
    mission = at(stage).send(*orders)
    for seed in SEEDS:
        check_game(mission, *recorded(mission, seed))


def test_ammunition_that_is_carried_on_is_all_that_there_is():
    table = Table.start("--rules", "last-stand")
    first = table.next()
    armed = [m["id"] for m in first["sides"][0]["squads"][0]["models"] if m.get("supplies")]
    table.record("marines", "--kills", "3", "--ammo", ",".join(f"{who}=1" for who in armed))
    mission = table.next()
    for seed in SEEDS:
        check_game(mission, *recorded(mission, seed))


@cache
def honest(seed):
    mission = api.make_mission("search-and-destroy", seed=seed)
    return mission, recorded(mission, seed)[0]


def change(**keys):
    return lambda events, place: events[place].update(keys)


def drop(events, place):
    del events[place]


def repeat(events, place):
    events.insert(place, events[place])


def leap(events, place):
    events[place]["to"][0] += 3


def is_a(do, **keys):
    return lambda event: event["do"] == do and all(event.get(k) == v for k, v in keys.items())


def is_a_miss(event):
    is_bolter = is_a("shoot", weapon="storm-bolter", overwatch=True)(event)
    return is_bolter and max(event["dice"]) < 6 and len(set(event["dice"])) == 2


def is_a_hit(event):
    return is_a("shoot", weapon="storm-bolter")(event) and 6 in event["dice"]


def is_a_marines_step(event):
    return is_a("move", ap=1)(event) and event["who"] == "A1"


def is_a_marines_door(event):
    return is_a("door")(event) and event["who"].startswith("A")


def is_a_lost_fight(event):
    is_enemy = is_a("assault")(event) and len(event["dice"]) == 3
    return is_enemy and max(event["dice"]) > max(event["against"], default=6) + 2


def send_more(events, place):
    for extra in "xyz":
        events.insert(place, events[place] | {"who": extra})


def keep_flames(events, place):
    """Straight on to the next turn, since blips that the lifting shows would be fouls first."""
    while events[place]["do"] != "phase":
        del events[place]


def swap_winner(events, place):
    events[place]["winner"] = {"marines": "stealers"}.get(events[place]["winner"], "marines")


DOCTORINGS = {
    "a free step": (is_a_marines_step, change(ap=0), "costs"),
    "a leap": (is_a_marines_step, leap, "next to this one"),
    "too many command points": (is_a("phase", side="marines"), change(command=9), "no die gives"),
    "a skipped phase": (is_a("phase", side="stealers"), change(turn=9), "next phase"),
    "a door opened twice": (is_a_marines_door, repeat, "no such door"),
    "a door that is not there": (is_a("door"), change(at=[99, 99, 0]), "no such door"),
    "a third die": (is_a_miss, change(dice=[1, 2, 3]), "rolls 2 dice"),
    "a loaded die": (is_a_miss, change(dice=[1, 7]), "1 to 6"),
    "a six that spares": (is_a_miss, change(dice=[1, 6]), "missing.*killed|causes"),
    "a miss that kills": (is_a_hit, change(dice=[1, 2]), "nothing that happened causes"),
    "a double that does not jam": (is_a_miss, change(dice=[2, 2]), "missing.*jam"),
    "overwatch that sleeps": (is_a_miss, drop, "must fire"),
    "overwatch that fires twice": (is_a_miss, repeat, "once for each action"),
    "a borrowed weapon": (is_a_miss, change(weapon="grenade-thrower"), "does not carry"),
    "a shot through a wall": (is_a("shoot", overwatch=False), change(at=[99, 99, 0]), "in sight"),
    "a won fight that kills him": (is_a_lost_fight, change(dice=[1, 1, 1]), "causes"),
    "a fourth claw": (is_a_lost_fight, change(dice=[6, 6, 6, 6]), "rolls 3 dice"),
    "extra blips": (is_a("place", kind="blip"), send_more, "too many blips"),
    "a blip of nine": (is_a("remove", why="revealed", value=3), change(value=9), "no blip has"),
    "a model too many": (is_a("remove", why="revealed", value=3), change(value=1), "so many"),
    "flames that never go out": (is_a("lift"), keep_flames, "flames go out"),
    "an entry left open": (is_a("secure"), drop, "missing.*secure|causes"),
    "the wrong winner": (is_a("end"), swap_winner, "have not won"),
}


@pytest.mark.parametrize("doctoring", DOCTORINGS)
def test_a_doctored_record_is_caught(doctoring):
    fits, doctor, complaint = DOCTORINGS[doctoring]
    mission, record = next(g for g in map(honest, range(30)) if any(map(fits, g[1]["events"])))
    record = copy.deepcopy(record)
    doctor(record["events"], next(n for n, event in enumerate(record["events"]) if fits(event)))
    with pytest.raises(Foul, match=complaint):
        check_game(mission, record)
