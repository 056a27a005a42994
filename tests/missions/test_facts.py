"""What a mission holds as data. The figures are the rulebooks'."""

import json
from pathlib import Path

import pytest
import yaml

from hulkgen import make_mission
from hulkgen.campaign.ledger.read import current_mission
from hulkgen.files.dumping import to_plain
from hulkgen.forces.odds import assault_ways
from hulkgen.forces.profiles import Roll
from hulkgen.library import Library
from hulkgen.missions.making.generate import generate
from hulkgen.missions.model import Options
from hulkgen.missions.rules.named import TeleportOut
from hulkgen.missions.saved.opening import load_mission
from hulkgen.render.drawing.palette import Pen
from hulkgen.render.export.counters import counters_for
from hulkgen.render.export.subject import Subject
from reading import pdf_text

FROZEN = Path(__file__).parents[1] / "frozen"
FACTS = ("victory", "arrivals", "terrain", "troops")


def victory_text(mission):
    return " ".join(rule["text"] for rule in mission["rules"] if rule["topic"] == "victory")


def pack(text, name="raid"):
    Path("pack/scenarios").mkdir(parents=True)
    Path(f"pack/scenarios/{name}.yaml").write_text(text)
    return ["pack"]


@pytest.mark.parametrize("scenario", Library().ids("scenarios"))
def test_every_scenario_has_its_facts_and_a_file_without_them_gets_the_same(scenario):
    mission = make_mission(scenario, seed="facts")
    sides = {side["id"] for side in mission["sides"]}
    assert mission["victory"]
    assert set(mission["troops"]) == sides == {each["side"] for each in mission["arrivals"]}
    assert_migrates(mission)


@pytest.mark.parametrize("enemy", ["orks", "tyranids", "hybrids", "mutants", "necrons"])
def test_a_rolled_enemy_gets_its_blip_contents_and_arrivals_back(enemy):
    assert_migrates(make_mission("raid", seed="facts", enemy=enemy))


def assert_migrates(mission):
    old = json.loads(json.dumps({key: mission[key] for key in mission if key not in FACTS}))
    for side in old["sides"]:
        side.pop("models_a_turn", None)
        side.get("blips", {}).pop("contents", None)
    Path("old.yaml").write_text(yaml.safe_dump(old, sort_keys=False))
    opened = json.loads(json.dumps(to_plain(load_mission(Path("old.yaml")))))
    for key in ("sides", *FACTS):
        assert opened.get(key) == mission.get(key), key


def test_the_released_raid_is_won_by_destroying_the_tanks():
    mission = to_plain(load_mission(FROZEN / "mission-raid.yaml"))
    assert list(mission["victory"]) == [
        {"when": "destroy", "side": "marines", "features": "cryo-tank"}
    ]
    assert mission["terrain"]["cryo-tank"]["blocks_step"]


def test_profiles_and_weapons_have_their_published_figures():
    troops = make_mission("last-stand-passage", seed=1)["troops"]
    captain, weapons = troops["marines"]["profiles"][0], troops["marines"]["weapons"]
    assert (captain["ap"], captain["front"]) == (4, {"dice": 1, "bonus": 2, "parries": 1})
    flamer = weapons["flamer"]["modes"]["shot"]
    assert (flamer["range"], flamer["scores"]) == (12, {"genestealer": 2, "terminator": 3})
    assert weapons["assault-cannon"]["modes"]["full-auto"]["rounds"] == 5
    stealer = troops["stealers"]["profiles"][0]
    assert (stealer["ap"], stealer["front"], stealer["rear"]) == (6, {"dice": 3}, {"dice": 2})


def test_relief_squads_come_on_in_turn_five_six_or_seven():
    arrivals = make_mission("contract-revoked", seed=1)["arrivals"]
    relief = next(each for each in arrivals if each["at"] == "entries")
    assert (relief["squads"], relief["turns_by_d6"]) == (["B", "C", "D"], [5, 5, 6, 6, 7, 7])


def test_an_escape_needs_half_the_force_rounded_up():
    Path("seven.yaml").write_text("squads: [{type: standard}, {type: heavy-weapon}]")
    mission = make_mission("escape", seed=1, force="seven.yaml")
    assert mission["victory"] == [{"when": "leave", "side": "marines", "count": 4}]
    assert "4 of them have teleported out" in victory_text(mission)


def test_a_packs_victory_list_is_what_the_briefing_says():
    packs = pack("victory: [{side: marines, when: kill, count: 17}]")
    assert "they have killed 17" in victory_text(make_mission("raid", seed=1, packs=packs))


def test_a_pack_that_rewrites_the_rules_does_not_inherit_the_victory_list():
    packs = pack("rules: [{name: enter}, {name: lose-few, with: {most_dead: 3}}]")
    mission = make_mission("raid", seed=1, packs=packs)
    assert "victory" not in mission
    assert "no more than 3 dead" in victory_text(mission)


def test_a_victory_for_an_unknown_side_is_refused_at_its_line(hulkgen):
    pack("name: Raid\nvictory:\n  - {side: marine, when: wipe-out}")
    said = hulkgen("mission", "raid", "--pack", "pack", code=1).output
    assert "line 3" in said
    assert "Did you mean 'marines'?" in said


def test_a_rules_parameters_are_typed(library):
    rule = generate(library, Options(), "1", "reconnaissance").named(TeleportOut)
    assert (rule.after_models, rule.where, rule.ap) == (5, "anywhere", 4)


def test_odds_are_against_this_missions_enemy():
    mission = make_mission("contract-revoked", seed=1, output="a.pdf")
    for side in mission["sides"]:
        models = [model for squad in side["squads"] for model in squad["models"]]
        assert {m["odds"]["shot"] for m in models if m["wargear"][0] == "flamer"} == {"2/3"}
        plain = next(m for m in models if m["rank"] == "marine" and "power-glove" in m["wargear"])
        assert (plain["odds"]["win"], plain["odds"]["lose"]) == ("15/36", "15/36")
    assert "against one Terminator" in pdf_text("a.pdf")


def test_a_foes_parry_costs_what_ours_would_gain():
    wins, losses, ways = assault_ways(1, 0, 1, Roll(1))
    assert assault_ways(1, 0, 0, Roll(1, 0, 1)) == (losses, wins, ways)


def test_markers_follow_what_a_weapon_does(library):
    def markers(army, force):
        Path("force.yaml").write_text(force)
        mission = generate(library, Options(army=army, force="force.yaml"), "1", "raid")
        counters = counters_for(Subject("", mission.board, mission), library, Pen("colour"))
        return {getattr(shape, "text", "") for c in counters for shape in c.drawing.shapes}

    assert {"Jammed", "Overwatch"} <= markers("necrons", "squads: [{type: warriors}]")
    assert "Jammed" not in markers("power-armour", "squads: [{type: tactical}]")


def test_a_released_ledgers_mission_gets_its_facts():
    mission = current_mission(FROZEN / "ledger-deathwing.yaml")
    assert mission.victory
    assert mission.troops["stealers"].profile("genestealer").ap == 6
