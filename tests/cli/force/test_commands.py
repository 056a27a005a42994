import json
import shlex
from fractions import Fraction
from pathlib import Path

import pytest

from hulkgen.library import Library
from reading import pdf_pages


def as_json(result):
    return json.loads(result.stdout)


def test_a_roll_is_the_same_for_the_same_seed_and_has_the_promised_keys(hulkgen):
    side = as_json(hulkgen("force", "roll", "--points", 30, "--seed", "a", "--json"))
    assert side == as_json(hulkgen("force", "roll", "--points", 30, "--seed", "a", "--json"))
    assert {"id", "army", "points", "spent", "timer_seconds", "squads"} <= set(side)
    assert {"id", "type", "cost", "options", "models"} <= set(side["squads"][0])
    assert {"id", "name", "rank", "wargear"} <= set(side["squads"][0]["models"][0])


@pytest.mark.parametrize(
    "flags",
    [*(["--army", army] for army in Library().ids("armies")), ["--army", "orks", "--blips"]],
)
def test_every_army_can_be_rolled_checked_and_printed(hulkgen, flags):
    everything = "--extended", "--psykers", "--large"
    rolled = as_json(
        hulkgen("force", "roll", *flags, *everything, "--seed", 1, "-o", "f.yaml", "--json")
    )
    checked = as_json(hulkgen("force", "check", "f.yaml", "--json"))
    assert (checked["legal"], checked["problems"], checked["spent"]) == (True, [], rolled["spent"])
    hulkgen("force", "print", "f.yaml")
    text = " ".join(pdf_pages(Path("output/f.pdf")))
    assert all(m["name"] in text for squad in rolled.get("squads", []) for m in squad["models"])
    assert "Close assault" in text


def test_a_force_file_is_never_replaced(hulkgen):
    Path("ours.yaml").write_text("mine")
    for command in ("roll", "build"):
        assert "never replaced" in hulkgen("force", command, "-o", "ours.yaml", code=1).stderr
    hulkgen("force", "print", "-o", "ours.yaml", code=2)
    assert Path("ours.yaml").read_text() == "mine"


def test_the_example_force_is_legal(hulkgen):
    hulkgen("init", "force", "ours.yaml")
    shown = hulkgen("force", "check", "ours.yaml").stdout
    assert "29† of 30 points, 2 of them on time; a turn lasts 2:00" in shown


def test_check_reports_every_problem_with_its_line_and_exits_one(hulkgen):
    Path("f.yaml").write_text("time: 9\nsquads:\n- type: close-assault\n  options: [second-flamer]")
    result = hulkgen("force", "check", "f.yaml", "--json", code=1)
    assert as_json(result)["legal"] is False
    assert [set(p) for p in as_json(result)["problems"]] == [
        {"code", "message", "line", "square"}
    ] * 2
    assert result.stderr.splitlines()[1] == (
        "f.yaml, line 4: squad A cannot take 'second-flamer': only a standard squad can. "
        "Its options are: flamer, chain-fist, flamer-reload."
    )


def test_a_bid_over_fifty_is_for_a_campaign(hulkgen):
    hulkgen("force", "roll", "--points", 125, "-o", "big.yaml")
    assert "legal for a campaign" in hulkgen("force", "check", "big.yaml").stdout
    assert "the most is 50" in hulkgen("mission", "--force", "big.yaml", code=1).stderr
    assert "The most is 125" in hulkgen("force", "roll", "--points", 126, code=1).stderr


def test_roll_and_check_keep_to_a_scenario(hulkgen):
    hulkgen("force", "roll", "--scenario", "rapid-penetration", "-o", "f.yaml")
    hulkgen("force", "check", "f.yaml", "--scenario", "rapid-penetration")
    result = hulkgen("force", "check", "f.yaml", "--scenario", "prolonged-stalking", code=1)
    assert "exactly 2 Sergeants" in result.stderr


@pytest.mark.parametrize(("army", "points"), [("terminators", 50), ("power-armour", 40)])
def test_the_largest_forces_print_with_every_model_and_their_odds(hulkgen, army, points):
    flags = "--army", army, "--points", points, "--seed", 1
    side = as_json(hulkgen("force", "roll", *flags, "-o", "f.yaml", "--json"))
    hulkgen("force", "print", "f.yaml", "-o", "f.pdf", "--paper", "letter")
    pages = pdf_pages(Path("f.pdf"))
    assert len(pages) <= 4
    for model in (model for squad in side["squads"] for model in squad["models"]):
        win = f"{float(Fraction(model['odds']['win'])):.0%}"
        assert any(model["name"] in page and win in page for page in pages)


def test_the_army_list_prints_as_a_menu(hulkgen):
    hulkgen("force", "print", "--army", "power-armour")
    first = pdf_pages(Path("output/power-armour-list.pdf"))[0]
    assert all(word in first for word in ("Devastator squad", "melta-bombs", "heavy-weapons"))


def test_build_shows_the_points_left_and_writes_a_legal_file(hulkgen):
    answers = ["done", "standard", "captain", "undo", "power sword", "", "nonsense", "command"]
    answers += ["time 9", "time 2", "scout", "", "a", "1", "", "done"]
    result = hulkgen("force", "build", "--points", 20, "-o", "f.yaml", input="\n".join(answers))
    assert "still needs at least 1 squad and at least 1 Sergeant or Captain" in result.stderr
    assert all(f"({left} points left)" in result.stderr for left in (20, 10, 7, 9, 3))
    side = as_json(hulkgen("force", "check", "f.yaml", "--json"))
    assert (side["spent"], side["timer_seconds"]) == (17, 120)
    assert [s["options"] for s in side["squads"]] == [["assault-cannon", "power-sword"], []]


@pytest.mark.parametrize("answers", ["scout\n", "scout\n\nquit\n"])
def test_build_that_is_broken_off_leaves_no_file(hulkgen, answers):
    result = hulkgen("force", "build", "-o", "f.yaml", input=answers, code=1)
    assert "nothing was saved" in result.stderr
    assert not Path("f.yaml").exists()


def test_the_lower_bid_wins_after_ties_and_bids_out_of_bounds(hulkgen):
    result = hulkgen("force", "bid", input="20\n20\n51\n3\nten\n37\n19\n")
    assert result.stdout == "hulkgen mission --points 19\n"
    assert result.stderr.count("A bid is a whole number from 4 to 50") == 3
    assert "Player 2 takes the Marines" in result.stderr
    assert "37" not in result.stderr.partition("Player 1 bid")[0]


def test_the_command_after_a_bid_gives_the_same_mission(hulkgen):
    before = as_json(hulkgen("mission", "--seed", 5, "--json", "-o", "our game's.pdf"))
    printed = hulkgen("force", "bid", "our game's.mission.yaml", input="14\n16\n").stdout
    after = as_json(hulkgen(*shlex.split(printed)[1:], "--json"))
    assert after["sides"][0]["points"] == 14
    assert after["sides"][1] == before["sides"][1]
    assert after["board"]["tiles"] == before["board"]["tiles"]


def test_a_bid_keeps_to_the_maximum_of_the_missions_army(hulkgen):
    hulkgen("mission", "--seed", 5, "--army", "power-armour", "-o", "m.pdf")
    assert "--points 39" in hulkgen("force", "bid", "m.mission.yaml", input="41\n40\n39\n").stdout


def test_the_command_after_a_campaign_bid_starts_the_campaign(hulkgen):
    Path("campaign.yaml").write_text("an older ledger")
    printed = hulkgen("force", "bid", "--campaign", input="126\n125\n90\n").stdout
    assert printed == "hulkgen campaign new campaign-2.yaml --points 90\n"
    hulkgen(*shlex.split(printed)[1:])
    assert Path("campaign-2.yaml").exists()


def test_a_squad_of_an_unknown_type_is_a_problem_and_no_empty_row(hulkgen):
    Path("f.yaml").write_text("squads: [{type: scout}, {type: tactical}]")
    result = hulkgen("force", "check", "f.yaml", code=1)
    assert "no squad 'tactical'" in result.stderr
    assert ", 0 points" not in result.stdout


def test_a_roll_that_no_single_mission_allows_says_so(hulkgen):
    assert "for a campaign" in hulkgen("force", "roll", "--points", 51, "--seed", 1).stderr
    assert "for a campaign" not in hulkgen("force", "roll", "--points", 50, "--seed", 1).stderr
