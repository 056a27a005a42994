"""The referee checks games of every objective and every twist, and catches doctored ones."""

import copy
import os
from functools import cache

import pytest

import hulkgen as api
from hulkgen.library import Library
from hulkgen.missions.scenario import rolled_scenarios
from play.referee import Foul, check_game

SEEDS = range(int(os.environ.get("HULKGEN_REFEREE_SEEDS", "1")))
LIBRARY = Library()
OBJECTIVES = [s for s in rolled_scenarios(LIBRARY, "any") if s not in rolled_scenarios(LIBRARY)]
TWISTS = LIBRARY.ids("twists")

pytestmark = pytest.mark.filterwarnings("ignore::hulkgen.Caution")


def recorded(mission, seed, levels=("veteran", "veteran")):
    game = api.Game(mission, seed=seed)
    while game.to_act:
        game.play(game.suggest(levels[game.to_act != "marines"]))
    return game.record()


def levels_for(mission, number):
    pairs = [("veteran", "veteran"), ("novice", "novice"), ("veteran", "veteran")]
    return ("veteran", "solo") if mission["options"].get("solo") else pairs[number % 3]


@pytest.mark.parametrize("scenario", OBJECTIVES)
@pytest.mark.parametrize("seed", SEEDS)
def test_no_action_for_an_objective_is_illegal(scenario, seed):
    number = seed + OBJECTIVES.index(scenario)
    mission = api.make_mission(scenario, seed=seed, twists=number % 4, solo=number % 5 == 4)
    check_game(mission, recorded(mission, seed, levels_for(mission, number)))


@pytest.mark.parametrize("twist", TWISTS)
@pytest.mark.parametrize("seed", SEEDS)
def test_no_action_under_a_twist_is_illegal(twist, seed):
    number = seed + TWISTS.index(twist)
    mission = api.make_mission("escape", seed=5, twist=[twist], solo=number % 4 == 3)
    check_game(mission, recorded(mission, seed, levels_for(mission, number)))


@cache
def honest(scenario, twist):
    mission = api.make_mission(scenario, seed=5, twist=[twist] if twist else [], points=30)
    return [(mission, recorded(mission, seed)) for seed in range(3)]


def drop(events, place):
    del events[place]


def repeat(events, place):
    events.insert(place, events[place])


@pytest.mark.parametrize(
    ("scenario", "twist", "do", "doctor", "complaint"),
    [
        ("escape", "second-wave", "twist", drop, "missing.*twist"),
        ("escape", "second-wave", "twist", repeat, "causes"),
        ("escape", "lockdown", "doors", drop, "missing.*doors"),
        ("escape", "cave-in", "rubble", drop, "missing.*rubble"),
        ("download", "", "work", repeat, "once in a turn|too few"),
        ("stretcher", "", "grab", repeat, "nothing to take|too few"),
    ],
)
def test_a_doctored_record_is_caught(scenario, twist, do, doctor, complaint):
    games = honest(scenario, twist)
    mission, record = next(g for g in games if any(e["do"] == do for e in g[1]["events"]))
    record = copy.deepcopy(record)
    doctor(record["events"], next(n for n, e in enumerate(record["events"]) if e["do"] == do))
    with pytest.raises(Foul, match=complaint):
        check_game(mission, record)
