"""Forces in the browser: sealed bids, and building by tapping."""

import json
import re
from pathlib import Path

import pytest

from on_screen import id_of

RAID = "scenario=raid&seed=23&points=22"
FORCE = "points: 22\nsquads: [{type: standard}]\n"


def test_a_bid_leads_to_a_force_and_back_to_the_mission(visit, screen):
    visitor = visit(f"/missions/?{RAID}", screen)
    visitor.tap("Bid for it")
    for player, bid in ((1, 24), (2, 21)):
        visitor.field(f"Player {player}'s bid").fill(str(bid))
        visitor.tap("Seal the bid")
    visitor.sees("Player 2 takes the Marines")
    visitor.check_page()
    visitor.tap("Build the force", "Standard squad 10 points")
    visitor.field("Name of A1").fill("Amael")
    visitor.tap("Standard squad 10 points")
    visitor.sees("Points left1", ".tally")
    visitor.page.locator("#take-1-captain").click()
    visitor.sees("costs 23 points, but has only 21", ".tally")
    visitor.page.locator("#add-standard").scroll_into_view_if_needed()
    assert visitor.page.locator(".tally").bounding_box()["y"] >= 0
    visitor.check_page()
    visitor.page.get_by_role("button", name=re.compile("^Give up")).click()
    visitor.sees("The force is legal", ".tally")
    visitor.tap("Save and play")
    visitor.sees("Amael, Sergeant")
    visitor.sees("21 points", ".stats")


def test_a_force_is_built_saved_and_played_by_keyboard_alone(visit, hulkgen):
    visitor = visit("/forces/")
    visitor.press("Build a force")
    visitor.press("Standard squad 10 points")
    visitor.press("Name of the force", "X")
    visitor.press("Save")
    visitor.sees("is saved")
    visitor.check_page()
    force = json.loads(hulkgen("force", "check", "X.force.yaml", "--json").stdout)
    assert (force["legal"], force["spent"], force["timer_seconds"]) == (True, 10, 30)
    visitor.press("Play X")
    visitor.sees(force["squads"][0]["models"][0]["name"])


@pytest.fixture
def bidding(client):
    return client.post("/forces/bid", army="terminators").path


def test_the_first_bid_is_in_no_page_until_the_second_is_in(client, bidding):
    answer = client.post(bidding, taken=0, bid="37")
    for page in (answer, client.get(bidding)):
        assert "37" not in page.text
        assert '"37"' not in page.html
    assert "Player 1 bid 37 Player 2 bid 41" in client.post(bidding, taken=1, bid="41").text


def test_the_fair_bid_is_shown_only_once_both_bids_are_in(client):
    first = client.post(
        "/forces/bid", mission=id_of(client.get("/missions/?scenario=escape&seed=1"))
    )
    second = client.post(first.path, taken=0, bid="30")
    both = client.post(first.path, taken=1, bid="20")
    assert ["Fair bid" in page.text for page in (first, second, both)] == [False, False, True]


def test_a_refused_bid_is_not_repeated_to_the_room(client, bidding):
    answer = client.post(bidding, taken=0, bid="377")
    assert "A bid is a whole number" in answer.cause("bid")
    assert "377" not in answer.text


def test_a_stale_tab_cannot_bid_for_the_other_player(client, bidding):
    client.post(bidding, taken=0, bid="30")
    answer = client.post(bidding, taken=0, bid="20")
    assert ("already bid" in answer.text, "Player 2 bids" in answer.text) == (True, True)


def test_a_tie_is_bid_again(client, bidding):
    client.post(bidding, taken=0, bid="30")
    answer = client.post(bidding, taken=1, bid="30")
    assert ("A tie at 30" in answer.text, "Player 1 bids" in answer.text) == (True, True)


def test_a_force_that_breaks_a_rule_is_not_saved_and_not_lost(client):
    page = client.get("/forces/build", points="5", do="add standard")
    answer = client.post(
        "/forces/build", force=page.value("force"), title="Ours", **{"names-0": "Amael"}
    )
    assert "breaks a rule" in answer.text
    assert (answer.value("title"), answer.value("names-0")) == ("Ours", "Amael")
    assert list(Path().iterdir()) == []


def test_a_force_keeps_its_chapter_and_colours(client):
    livery = {"chapter": "Night Wardens", "armour": "bone", "trim": "dark-green"}
    page = client.get("/forces/build", do="add standard", **livery)
    client.post("/forces/build", force=page.value("force"), title="ours")
    assert (
        "chapter: Night Wardens\ncolours: [bone, dark-green]" in Path("ours.force.yaml").read_text()
    )


def test_changing_a_force_keeps_the_old_one_in_the_bin(client):
    Path("ours.yaml").write_text(FORCE)
    page = client.get("/forces/build", file="ours.yaml", do="add standard")
    client.post("/forces/build", **{name: page.value(name) for name in ("force", "file", "stamp")})
    assert Path("ours.yaml").read_text().count("standard") == 2
    assert next(Path("bin").glob("*/ours.yaml")).read_text() == FORCE


def test_a_force_that_was_changed_elsewhere_is_not_overwritten(client):
    Path("ours.yaml").write_text(FORCE)
    page = client.get("/forces/build", file="ours.yaml", do="add standard")
    Path("ours.yaml").write_text(f"# mine\n{FORCE}")
    answer = client.post("/forces/build", **{n: page.value(n) for n in ("force", "file", "stamp")})
    assert "changed elsewhere" in answer.cause("title")
    assert Path("ours.yaml").read_text() == f"# mine\n{FORCE}"


@pytest.mark.parametrize("army", ["terminators", "power-armour", "orks", "necrons"])
def test_a_rolled_force_can_be_saved_under_any_name(client, hulkgen, army):
    page = client.get("/forces/build", army=army, do="roll 1")
    client.post("/forces/build", force=page.value("force"), title="CON\x00")
    assert "legal" in hulkgen("force", "check", "CON force.force.yaml").stdout
