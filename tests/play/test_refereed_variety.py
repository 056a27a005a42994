"""The referee checks games of every objective and every twist, and catches doctored ones."""

import copy
import os
from functools import cache

import pytest

import hulkgen as api
from hulkgen.library import Library
from hulkgen.missions.scenario import rolled_scenarios
from hulkgen.missions.twists.choosing import load_twist
from play.at_random import random_game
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
    scenario, *_ = *load_twist(LIBRARY, twist).made_for, "escape"
    mission = api.make_mission(scenario, seed=5, twist=[twist], solo=number % 4 == 3)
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


def test_a_game_that_goes_on_after_its_clock_or_ends_before_it_is_caught():
    games = honest("defend-perimeter", "relief-column")
    mission, record = next(g for g in games if g[1]["events"][-1]["why"] == "clock")
    for after in (5, 12):
        doctored = copy.deepcopy(mission)
        doctored["twists"][0]["do"][1]["win"]["after"] = after
        with pytest.raises(Foul):
            check_game(doctored, record)
    check_game(mission, record)


FORMS_OF_2009 = [{"points": 30, "terrain": True}, {"solo": True}, {"twists": 2}, {"decks": 2}]


@pytest.mark.parametrize("scenario", rolled_scenarios(LIBRARY))
@pytest.mark.parametrize("seed", SEEDS)
def test_no_action_under_the_2009_edition_is_illegal(scenario, seed):
    number = seed + rolled_scenarios(LIBRARY).index(scenario)
    mission = api.make_mission(scenario, seed=seed, edition="2009", **FORMS_OF_2009[number % 4])
    check_game(mission, recorded(mission, seed, levels_for(mission, number)))
    if number % 2 == 0:
        check_game(mission, random_game(mission, seed).record())


@cache
def honest_in_2009(seed):
    mission = api.make_mission("search-and-destroy", seed=5, edition="2009", points=18)
    return mission, recorded(mission, seed)


def without_rule(name):
    """The mission, as if it had never had a rule."""

    def doctor(mission, events, place):
        for troops in mission["troops"].values():
            for holder in (troops, *troops["profiles"], *troops.get("weapons", {}).values()):
                holder["rules"] = [rule for rule in holder.get("rules", ()) if rule != name]

    return doctor


DOCTORINGS_OF_2009 = {
    "a third draw": (lambda e: e["do"] == "redraw", lambda m, e, n: repeat(e, n), "only once"),
    "a draw with no Sergeant": (
        lambda e: e["do"] == "redraw",
        without_rule("second-draw"),
        "nobody",
    ),
    "a free guard": (lambda e: e["do"] == "guard", lambda m, e, n: e[n].update(ap=0), "costs 2"),
    "a Broodlord unannounced": (lambda e: "lord" in e, lambda m, e, n: e[n].pop("lord"), "alone"),
    "a Broodlord for a 2": (lambda e: "lord" in e, lambda m, e, n: e[n].update(value=2), "no lord"),
}


def test_a_5_that_kills_on_overwatch_is_caught_without_sustained_fire():
    def check_them_all():
        # Not every game has such a kill.
        for mission, record in map(copy.deepcopy, map(honest_in_2009, range(20))):
            without_rule("sustained-overwatch")(mission, record["events"], 0)
            check_game(mission, record)

    with pytest.raises(Foul, match="causes"):
        check_them_all()


@pytest.mark.parametrize("doctoring", DOCTORINGS_OF_2009)
def test_a_doctored_record_of_2009_is_caught(doctoring):
    fits, doctor, complaint = DOCTORINGS_OF_2009[doctoring]
    games = map(honest_in_2009, range(20))
    mission, record = copy.deepcopy(next(g for g in games if any(map(fits, g[1]["events"]))))
    events = record["events"]
    doctor(mission, events, next(n for n, event in enumerate(events) if fits(event)))
    with pytest.raises(Foul, match=complaint):
        check_game(mission, record)
