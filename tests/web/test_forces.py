"""Forces in the browser: sealed bids, and building by tapping."""

import json
import re

import pytest

from on_screen import id_of

RAID = "scenario=raid&seed=23&points=22"


def test_a_bid_leads_to_a_force_and_back_to_the_mission(visit, screen):
    visitor = visit(f"/missions/?{RAID}", screen)
    visitor.tap("Bid for it")
    for player, bid in ((1, 24), (2, 21)):
        visitor.field(f"Player {player}'s bid").fill(str(bid))
        visitor.tap("Seal the bid")
    visitor.sees("Player 2 takes the Marines")
    visitor.check_page()
    visitor.tap("Build the force", "Start empty", "Standard squad 10 points")
    visitor.field("Name of A1").fill("Amael")
    visitor.tap("Standard squad 10 points")
    visitor.sees("Points left1", ".tally")
    visitor.page.locator("[id^=take-][id$=-captain]").last.click()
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
    visitor.press("Start empty")
    visitor.press("Standard squad 10 points")
    visitor.press("Name of the force", "X")
    visitor.page.keyboard.press("Enter")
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


def test_the_fair_bid_is_shown_only_once_both_bids_are_in(client, few_games):
    first = client.post(
        "/forces/bid", mission=id_of(client.get("/missions/?scenario=escape&seed=1"))
    )
    second = client.post(first.path, taken=0, bid="30")
    both = client.post(first.path, taken=1, bid="20")
    assert ["Fair bid" in page.text for page in (first, second, both)] == [False, False, True]


def test_a_new_mission_can_be_bid_for_with_its_ground_shown_and_its_force_unseen(visit):
    visitor = visit(f"/missions/?{RAID}", "phone")
    seen = visitor.text("h1")
    visitor.tap("Bid for it", "bid for a new mission, unseen")
    visitor.sees("Player 1 bids")
    assert seen not in visitor.text()
    assert "blips, up to" in visitor.text()
    assert "Squad" not in visitor.text(".map")
    visitor.check_page()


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


def test_the_mission_shows_its_fair_bid_only_to_one_who_asks(visit, few_games):
    visitor = visit("/missions/?scenario=escape&seed=1")
    assert not re.search(r"bid.*\d", visitor.page.locator(".outlook").inner_text())
    visitor.page.get_by_text("Show the fair bid").click()
    assert re.search(r"\d+ points", visitor.page.locator(".fair-bid").inner_text())


@pytest.mark.parametrize(
    ("scenario", "can_build"), [("hold-tight", True), ("contract-revoked", False)]
)
def test_there_is_no_bidding_where_the_scenario_sets_the_force(client, scenario, can_build):
    page = client.get("/missions/", scenario=scenario, seed="1")
    assert ("Bid for it" in page.text, "Build a force" in page.text) == (False, can_build)
    assert client.post("/forces/bid", mission=id_of(page)).status == 422
