"""What holds of `hulkgen.Game` in any position. The positions come from seeded random play."""

import json
from copy import deepcopy
from functools import cache
from itertools import islice
from pathlib import Path
from random import Random

import pytest

import hulkgen
from play.at_random import positions, random_action, random_game

pytestmark = pytest.mark.filterwarnings("ignore::hulkgen.Caution")

SIDES = "marines", "stealers"
MISSIONS = {
    "raid": {"points": 30, "terrain": True},
    "establish-perimeter": {"army": "power-armour", "decks": 2},
    "escape": {"solo": True},
    "last-stand-leader": {},
}
each_mission = pytest.mark.parametrize("scenario", MISSIONS)


@cache
def mission(scenario):
    return hulkgen.make_mission(scenario, seed="game", **MISSIONS[scenario])


def some_positions(scenario, every, most=40):
    return islice(positions(hulkgen.Game(mission(scenario), 1), 1), 0, every * most, every)


def all_of(game):
    return game.to_act, game.actions(), game.record(), [game.view(side) for side in SIDES]


@each_mission
def test_every_listed_action_can_be_played_and_none_is_listed_twice(scenario):
    for game in some_positions(scenario, every=23, most=20):
        actions = game.actions()
        assert len(set(map(json.dumps, actions))) == len(actions) > 0
        for action in actions:
            game.copy().play(action)


@each_mission
def test_an_unlisted_action_is_refused_and_changes_nothing(scenario):
    """Those that were legal earlier in the game are the likeliest to slip through."""
    dice, earlier = Random(1), []
    for game in some_positions(scenario, every=11):
        twin, listed = game.copy(), game.actions()
        earlier += listed
        for action in dice.choices(earlier, k=30) + earlier[-len(listed) - 30 :]:
            if action not in listed:
                with pytest.raises(hulkgen.Refusal):
                    game.play(action)
        assert all_of(game) == all_of(twin)
        assert game.copy().play(listed[-1]) == twin.play(listed[-1])


@pytest.mark.parametrize(
    "action",
    [
        None,
        "end",
        [],
        {},
        {"do": "dance"},
        {"do": "end", "who": "A1"},
        {"do": "move", "who": "A1", "to": [10**30, 0, 0]},
        {"do": "move", "who": "A1", "to": [-1, -1, -1]},
        {"do": "move", "who": ["A1"], "to": "north"},
        {"do": "psi", "points": 2**40},
        {"do": "reinforce", "entry": "\ud800"},
        {"do": object()},
        {"do": float("nan")},
        json.loads("[" * 300 + "]" * 300),
    ],
    ids=lambda action: ascii(action)[:12],
)
def test_what_is_no_action_at_all_is_refused(action):
    game = hulkgen.Game(mission("raid"), 1)
    before = all_of(game)
    with pytest.raises(hulkgen.Refusal, match="no such action"):
        game.play(action)
    assert all_of(game) == before


@each_mission
def test_a_copy_plays_on_alike_and_leaves_the_original_alone(scenario):
    for game in some_positions(scenario, every=90, most=4):
        before, first, second = all_of(game), game.copy(), deepcopy(game)
        for twin in (first, second):
            list(islice(positions(twin, 2), 150))
        assert all_of(first) == all_of(second) != before
        assert all_of(game) == before


@each_mission
def test_random_play_ends_and_nothing_can_be_done_afterwards(scenario):
    game = random_game(mission(scenario), 1, advised=0)
    record = game.record()
    assert (game.to_act, game.actions(), record["events"][-1]["do"]) == (None, [], "end")
    assert record["winner"] == game.winner
    assert record["turns"] <= 60
    for late in (lambda: game.play({"do": "end"}), game.suggest):
        with pytest.raises(hulkgen.Refusal, match="over"):
            late()


def test_a_game_in_which_nobody_does_anything_is_unfinished_after_60_turns():
    game = hulkgen.Game(mission("raid"), 1)
    while game.to_act:
        game.play(game.actions()[-1])
    assert (game.winner, game.record()["turns"]) == (None, 60)


@pytest.mark.parametrize("scenario", ["raid", "last-stand-leader"])
def test_a_view_holds_no_secret(scenario):
    hidden = 0
    for game in some_positions(scenario, every=7):
        ours, theirs = map(game.view, SIDES)
        assert not any({"hides", "counter"} & set(piece) for piece in ours["pieces"])
        assert theirs["command"] == 0
        assert (ours["choice"] is None, theirs["choice"] is None).count(False) == 1
        # Each side's own secrets aside, they see the same table.
        hidden += sum(bool(piece.pop("hides", None)) for piece in theirs["pieces"])
        for piece in theirs["pieces"]:
            piece.pop("counter", None)
        own = {"side", "command", "choice", "seen", "watched"}
        assert {key for key in ours if ours[key] != theirs[key]} <= own
    assert hidden


@each_mission
def test_a_suggestion_is_legal_even_after_the_moves_of_others(scenario):
    game, dice = hulkgen.Game(mission(scenario), 3), Random(3)
    while game.to_act and game.view("marines")["turn"] < 10:
        levels = ["veteran", "novice", *(["solo"] if game.to_act == "stealers" else [])]
        listed, suggested = game.actions(), [game.suggest(level) for level in levels]
        assert all(action in listed for action in suggested)
        game.play(dice.choice([*suggested, suggested[0], random_action(game, dice)]))


@each_mission
@pytest.mark.parametrize("level", ["veteran", "novice"])
def test_a_game_played_by_suggestions_is_the_simulators_game_of_that_seed(scenario, level):
    levels = {"marines": level, "stealers": "solo" if scenario == "escape" else level}
    hulkgen.simulate(mission(scenario), games=1, seed=5, log="games.jsonl", **levels)
    game = hulkgen.Game(mission(scenario), 5)
    while game.to_act:
        game.suggest("novice")  # To ask another player changes nothing.
        game.play(game.suggest(levels[game.to_act]))
    assert game.record() == json.loads(Path("games.jsonl").read_text("utf-8"))


def test_a_caller_who_changes_what_he_was_given_changes_no_record():
    game = hulkgen.Game(mission("raid"), 1)
    events = game.play(game.suggest())
    record = deepcopy(game.record())
    events[0]["at"].clear()
    game.record()["events"].clear()
    assert game.record() == record


def test_an_unknown_side_or_level_is_refused_by_name():
    game = hulkgen.Game(mission("raid"), 1)
    for ask, said in [
        (lambda: game.view("orks"), "no side 'orks'"),
        (lambda: game.suggest("vetran"), "Did you mean 'veteran'"),
        (lambda: game.suggest("solo"), "only an enemy of the first side"),
    ]:
        with pytest.raises(hulkgen.Refusal, match=said):
            ask()
