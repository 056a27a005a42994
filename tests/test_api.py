"""The Python API does the three main jobs, and gives what the commands give."""

import json
from pathlib import Path

import pytest

import hulkgen as api
from reading import pdf_text


def test_the_api_is_these_names_and_each_is_documented():
    names = "campaign_status export_board make_mission make_shortlist new_campaign next_mission"
    names += " record_result simulate"
    assert api.__all__ == ["Caution", "Game", "Refusal", *names.split()]
    assert all(getattr(api, name).__doc__ for name in api.__all__)


def test_a_shortlist_is_the_one_that_the_command_makes(hulkgen):
    missions = api.make_shortlist("api.pdf", "raid", count=2, seed=7, points=30)
    flags = ["--seed", "7", "--points", "30", "--count", "2", "--pages", "shortlist"]
    hulkgen("mission", "raid", *flags, "-o", "cli.pdf")
    assert [mission["seed"] for mission in missions] == ["7", "7-2"]
    assert Path("api.pdf").read_bytes() == Path("cli.pdf").read_bytes()


def test_a_mission_is_the_one_that_the_command_makes(hulkgen):
    mission = api.make_mission("raid", seed=42, points=30, paper="letter", output="api.pdf")
    flags = ["--seed", "42", "--points", "30", "--paper", "letter", "-o", "cli.pdf", "--json"]
    assert mission == json.loads(hulkgen("mission", "raid", *flags).stdout)
    assert Path("api.pdf").read_bytes() == Path("cli.pdf").read_bytes()


def test_a_board_is_exported_from_a_mission_file():
    api.make_mission(seed="1", output=Path("m.html"))
    api.export_board("m.mission.yaml", "m.dd2vtt")
    assert json.loads(Path("m.dd2vtt").read_text())["format"] == 0.3


def test_a_campaign_advances():
    assert api.new_campaign("ours.yaml", seed="1")["resources"] == {"blips": 125, "torpedoes": 4}
    mission = api.next_mission("ours.yaml", squads=["A"], output="one.pdf")
    assert mission["scenario"] == "reconnaissance"
    assert "campaign record" in pdf_text("one.pdf")
    status = api.record_result("ours.yaml", "marines", blips=7)
    assert status == api.campaign_status("ours.yaml")
    assert (status["stage"], status["resources"]["blips"]) == ("establish-perimeter", 118)


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"pionts": 30}, "Did you mean 'points'"),
        ({"points": "many"}, "wrong type"),
        ({"paper": "a5"}, "a4"),
        ({"points": 500}, "50"),
    ],
)
def test_bad_input_is_a_refusal(options, words):
    with pytest.raises(api.Refusal, match=words):
        api.make_mission(**options)
