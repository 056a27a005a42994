"""An outlook is true of the mission that is printed. These are real games."""

import json
import shutil
from functools import cache
from pathlib import Path

import pytest
import yaml

import hulkgen as api
from reading import pdf_text

SAVED = Path("m.mission.yaml")
FROZEN = Path(__file__).parents[2] / "frozen"


@cache
def raid():
    return json.dumps(api.make_mission("raid", seed=1, points=40, games=40))


def printed(hulkgen, mission):
    SAVED.write_text(json.dumps(mission))
    hulkgen("render", SAVED, "-o", "m.pdf", "--pages", "briefing")
    return " ".join(pdf_text("m.pdf").lower().split())


def test_the_chance_is_what_other_games_of_the_mission_give():
    mission = api.make_mission("reconnaissance", seed=1, points=14, games=200)
    found = api.simulate(mission, games=200, seed="other")
    assert mission["outlook"]["games"] == 200
    assert mission["outlook"]["chance"] == pytest.approx(found["chance"], abs=0.18)


def test_a_saved_outlook_is_printed_again_with_no_games(hulkgen, monkeypatch):
    mission = json.loads(raid())
    monkeypatch.delattr("hulkgen.play.games.begin")
    mission["story"]["title"] = "Another Name"
    assert f"marines win {mission['outlook']['chance']:.0%}" in printed(hulkgen, mission)


def test_a_mission_that_was_edited_by_hand_is_played_again(hulkgen):
    mission = json.loads(raid())
    assert mission["outlook"]["chance"] > 0
    mission["victory"].append({"side": "stealers", "when": "last", "turns": 1})
    assert "marines win 0%" in printed(hulkgen, mission)


EDITS = {
    "per_turn": lambda mission: mission["sides"][1]["blips"].update(per_turn=6),
    "a door": lambda mission: mission["board"]["doors"].pop(),
    "a Marine": lambda mission: mission["sides"][0]["squads"][0]["models"].pop(),
    "a profile": lambda mission: mission["troops"]["stealers"]["profiles"][0].update(ap=9),
    "the odds": lambda mission: mission["outlook"].update(chance=0.99),
}


@pytest.mark.parametrize("edit", EDITS)
def test_the_old_odds_are_never_printed_after_an_edit(hulkgen, edit):
    mission = json.loads(raid())
    del mission["options"]["games"]  # So that, in these tests, none are played in their place.
    assert "simulated games" in printed(hulkgen, mission)
    EDITS[edit](mission)
    assert "simulated games" not in printed(hulkgen, mission)
    assert "outlook" not in json.loads(hulkgen("mission", "--from", SAVED, "--json").stdout)


def test_the_estimate_of_release_0_3_gives_way_to_games_or_to_nothing(hulkgen):
    old = shutil.copy(FROZEN / "0.3.0" / "mission.yaml", "old.yaml")
    saved = yaml.safe_load(Path(old).read_text("utf-8"))
    assert saved["outlook"]["games"] == 0
    assert f"marines win {saved['outlook']['chance']:.0%}" not in printed(hulkgen, saved)
    played = json.loads(hulkgen("mission", "--from", old, "--games", 20, "--json").stdout)
    assert played["outlook"]["games"] == 20
    assert played["sides"][0]["squads"] == saved["sides"][0]["squads"]


def test_a_packs_scenario_gets_an_outlook_like_any_other():
    mission = api.make_mission("vault", seed=1, points=20, games=20, packs=[FROZEN / "pack-vault"])
    assert mission["outlook"]["games"] == 20
    assert mission["outlook"]["turns"] <= 13


def test_one_game_is_not_called_games(hulkgen):
    made = hulkgen("mission", "raid", "--seed", "1", "--games", "1", "--pages", "briefing")
    assert "Outlook (1 simulated game):" in made.stderr
