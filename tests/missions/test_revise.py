"""`--from` changes what was asked, and nothing else."""

import json
import shlex
from pathlib import Path

import pytest
from click import Option

from hulkgen.app.missions.corridors import movable, moves_of
from hulkgen.cli.mission import command
from hulkgen.library import Library
from hulkgen.missions.saved.opening import load_mission

SAVED = "m.mission.yaml"

CHANGES = {
    "--points 27": {"marines"},
    "--army power-armour": {"marines", "story"},
    "--force force.yaml": {"marines"},
    "--enemy hybrids": {"enemy", "story"},
    "--enemy traitors": {"enemy", "story"},
    "--enemy traitors --enemy-points 12": {"enemy", "story"},
    "--enemy-force traitors.yaml": {"enemy", "story"},
    "--edition 2009": {"cards", "corridors", "terrain", "marines", "enemy", "story"},
    "--extended": {"marines", "enemy"},
    "--psykers": {"marines", "enemy"},
    "--solo": set(),
    "--twists 2": {"terrain", "story"},
    "--twist sleepers": {"terrain", "story"},
    "--deploy {ends}": {"corridors"},
    "--board board.yaml": {"cards", "corridors", "terrain"},
    "--tile-set hive": {"cards", "corridors", "terrain", "story"},
    "--cards 5": {"cards", "corridors", "terrain"},
    "--terrain": {"terrain"},
    "--decks 2": {"cards", "corridors", "terrain"},
    "--collection plenty.yaml": {"cards", "corridors", "terrain"},
    "--table 150x120cm": {"cards", "corridors", "terrain"},
    "--allow-missing 2": {"cards", "corridors", "terrain"},
    "--reroll board": {"cards", "corridors", "terrain"},
    "--reroll marines": {"marines"},
    "--reroll stealers": {"enemy"},
    "--reroll names": {"story", "names"},
    "--seed other --reroll stealers": {"enemy"},
    "--games 0": set(),
    "--pack pack": set(),
    "--paper letter": set(),
    "--ink low": set(),
}
"""Each flag, and the parts that it may change. New squads bring new names."""
SEARCHES = {
    "--difficulty hard": {"marines", "cards", "corridors", "terrain"},
    "--best-of 2": {"marines", "cards", "corridors", "terrain"},
}
NO_CHANGE = {"--from", "--pages", "--no-settings", "--count", "--output", "--json"}


@pytest.fixture
def made(hulkgen):
    return lambda *args: json.loads(hulkgen("mission", *args, "--json").stdout)


def save(mission):
    Path(SAVED).write_text(json.dumps(mission))
    return mission


def parts(mission):
    marines, *enemies = mission["sides"]
    board = mission["board"]
    return {
        "cards": [board["tiles"], board["doors"]],
        "corridors": [board["entries"], [zone.get("end") for zone in board["zones"]]],
        "terrain": board["features"],
        "marines": force(marines),
        "enemy": [force(side) for side in enemies],
        "names": [model["name"] for squad in marines["squads"] for model in squad["models"]],
        "story": mission["story"],
    }


def force(side):
    squads = [(squad["type"], squad["options"]) for squad in side.get("squads", [])]
    return [side["army"], side["points"], side["spent"], squads, side.get("blips")]


def changed(before, after):
    different = {part for part, value in parts(after).items() if value != parts(before)[part]}
    return different - {"names"} if "marines" in different else different


def rule(mission, name):
    return next(rule for rule in mission["rules"] if rule["name"] == name)


def test_every_flag_says_what_it_may_change():
    flags = {param.opts[-1] for param in command.params if isinstance(param, Option)}
    assert flags - {word for line in CHANGES | SEARCHES for word in line.split()} == NO_CHANGE


@pytest.mark.parametrize("start", ["raid --seed 42", "escape --seed 5 --points 21"])
def test_a_flag_changes_only_its_own_parts_and_the_command_stays_true(hulkgen, made, start):
    hulkgen("init", "force", "force.yaml")
    hulkgen("init", "board", "board.yaml")
    Path("traitors.yaml").write_text("army: traitors\nsquads: [{type: standard}]\n")
    Path("plenty.yaml").write_text("doors: 30\n")
    Path("pack").mkdir()
    saved = save(made(*start.split()))
    mission = load_mission(Path(SAVED))
    move = moves_of(Library(), mission, movable(mission.board)[0].end)[0]
    for flags, allowed in CHANGES.items():
        after = made("--from", SAVED, *flags.format(ends=",".join(move.deploy)).split())
        assert changed(saved, after) <= allowed, flags
        assert after != saved, flags
        assert parts(made(*shlex.split(after["command"])[2:])) == parts(after), flags


@pytest.mark.parametrize("flags", SEARCHES)
def test_a_search_leaves_the_enemy_and_the_story(made, flags):
    saved = save(made("raid", "--seed", "42"))
    assert changed(saved, made("--from", SAVED, *flags.split())) <= SEARCHES[flags]


@pytest.mark.parametrize("seed", "457")
def test_terrain_is_added_to_the_same_board(made, seed):
    saved = save(made("--seed", seed))
    after = made("--from", SAVED, "--terrain")
    assert changed(saved, after) == {"terrain"}
    assert made(*shlex.split(after["command"])[2:])["board"] == after["board"]


def test_the_bid_and_the_army_that_it_has_already_change_nothing(made):
    saved = save(made("raid", "--seed", "42"))
    flags = ["--points", saved["sides"][0]["points"], "--army", "terminators"]
    assert made("--from", SAVED, *flags, "--enemy", "genestealers") == saved


def test_a_kept_force_gets_the_timer_of_its_new_game(made):
    saved = save(made("raid", "--seed", "42", "--points", "20"))
    assert made("--from", SAVED, "--solo")["sides"][0]["timer_seconds"] is None
    duel = save(made("--from", SAVED, "--enemy", "traitors"))
    assert duel["sides"][0]["timer"]["rule"] == "marine-against-marine"
    assert made("--from", SAVED, "--enemy", "genestealers")["sides"] == saved["sides"]


def test_a_kept_enemy_is_told_apart_from_its_new_twin(made):
    saved = save(made("raid", "--seed", "42", "--points", "20", "--enemy", "traitors"))
    after = made("--from", SAVED, "--army", "traitors")
    assert force(after["sides"][1]) == force(saved["sides"][1])
    assert after["sides"][0]["name"] != after["sides"][1]["name"]


def test_a_typed_force_stays_without_its_file(hulkgen, made):
    hulkgen("init", "force", "force.yaml")
    saved = save(made("raid", "--seed", "42", "--force", "force.yaml"))
    Path("force.yaml").unlink()
    after = made("--from", SAVED, "--solo", "--enemy", "hybrids", "--extended", "--psykers")
    assert changed(saved, after) == {"enemy", "story"}
    assert after["sides"][0]["rules"] == made("raid", "--extended")["sides"][0]["rules"]


def test_a_force_that_the_new_collection_cannot_field_is_rolled_again(made):
    save(made("raid", "--seed", "42", "--points", "30"))
    Path("few.yaml").write_text("miniatures: {sergeant: 1, flamer: 1, storm-bolter: 3}")
    squads = made("--from", SAVED, "--collection", "few.yaml")["sides"][0]["squads"]
    assert sum(len(squad["models"]) for squad in squads) <= 5


def test_a_mission_that_no_command_gives_has_none(hulkgen, made):
    mission = made("raid", "--seed", "42", "--points", "20")
    mission["board"]["doors"].pop()
    save(mission)
    assert made("--from", SAVED, "--points", "30", "-o", "after.pdf")["command"] == ""


@pytest.mark.parametrize("flags", ["--reroll names", "--points 30", "--enemy hybrids", "--solo"])
def test_edited_added_and_removed_rules_outlast_a_change(hulkgen, made, flags):
    mission = made("raid", "--seed", "42")
    rule(mission, "destroy-tanks")["text"] = "Smash them all."
    mission["rules"].remove(rule(mission, "secure-entries"))
    mission["rules"].append({"name": "tea", "params": {}, "topic": "special", "text": "Brew."})
    save(mission)
    result = hulkgen("mission", "--from", SAVED, *flags.split(), "--json")
    after = json.loads(result.stdout)
    assert rule(after, "destroy-tanks")["text"] == "Smash them all."
    assert rule(after, "tea")["text"] == "Brew."
    assert "secure-entries" not in [each["name"] for each in after["rules"]]
    assert result.stderr == ""


def test_an_edit_that_a_change_outdates_is_named(hulkgen, made):
    mission = made("raid", "--seed", "42", "--points", "20")
    rule(mission, "force")["text"] = "Twenty points of heroes."
    save(mission)
    result = hulkgen("mission", "--from", SAVED, "--points", "30", "--json")
    assert "30 points" in rule(json.loads(result.stdout), "force")["text"]
    assert "the rule 'force' had to be written anew" in result.stderr
