"""The app's Play buttons, the games that it keeps, and a campaign's debrief."""

import json
import shlex
from pathlib import Path

import pytest

from campaigning import Table, at
from hulkgen.web.serving.server import serving
from tapping import Player


def sat_down(visitor):
    visitor.control("Play").click()
    visitor.page.wait_for_url("**/game/**")
    return Player(visitor.page, visitor.screen).prefer()


def test_a_missions_game_is_kept_by_the_app_for_any_browser(visit):
    player = sat_down(visit("/missions/new?scenario=raid&seed=1")).start()
    player.choose("Deploy for me")
    player.make_a_move()
    player.page.wait_for_function("() => unsent === null && !sending")
    elsewhere = visit("/", "phone")
    elsewhere.page.goto(player.page.url)
    assert Player(elsewhere.page).read("record()") == player.read("record()")


def test_a_game_is_found_again_and_played_on_after_the_app_is_restarted(browser, away_from_home):
    with serving(0) as site, browser.new_context() as context:
        page = context.new_page()
        page.goto(site.address(None, "/missions/new?scenario=raid&seed=1"))
        page.locator("#play").click()
        player = Player(page).prefer().start()
        player.choose("Deploy for me")
        player.make_a_move()
        page.wait_for_function("() => unsent === null && !sending")
        before = player.read("record()")
    with serving(0) as site, browser.new_context() as context:
        page = context.new_page()
        page.goto(site.address(None, "/missions/new?scenario=raid&seed=2"))
        page.locator("#unfinished a").click()
        player = Player(page).prefer()
        assert player.read("record()") == before
        assert player.make_a_move()


def test_only_a_sound_game_that_is_under_way_is_offered_to_a_phone(client):
    head = {"title": "<b>Ours", "address": "/game/?mission=1", "turn": 3, "over": False}
    others = [head | {"title": "Theirs", **it} for it in ({"over": True}, {"address": "/files/"})]
    for number, line in enumerate([*map(json.dumps, (head, *others)), "{damaged"]):
        client.send("POST", f"/game/keep?game={number:020}", f"{line}\n{{}}".encode())
    games = client.get("/sharing/").text
    assert "<b>Ours On the screen, in turn 3." in games
    assert "Theirs" not in games


def test_a_game_is_kept_only_under_a_name_that_a_page_could_have(client):
    assert client.send("POST", "/game/keep?game=../x", b"text").status == 422
    assert not list(Path().rglob("x.json"))


@pytest.mark.parametrize("stage", ["reconnaissance", "establish-perimeter"])
def test_a_campaigns_game_goes_into_the_ledger_once_it_is_agreed(visit, stage):
    table = at(stage)
    table.send("C")
    before = table.path.read_bytes()
    visitor = visit("/campaigns/campaign?file=ours.yaml", "phone", reduced_motion="reduce")
    player = sat_down(visitor).start(stealers="novice")
    player.leave_it_to_the_computer()
    visitor.sees("once you agree", "#debrief")
    assert table.path.read_bytes() == before
    visitor.check_page()
    player.page.locator("#agree").dblclick()
    visitor.sees("This is in the ledger", "#debrief")
    recorded = table.path.read_bytes()
    events = player.read("record().events")
    dead = {event["who"] for event in events if event.get("why") == "killed"}
    assert set(table.alive("C")) == {f"C{n}" for n in range(1, 6)} - dead
    player.reload()
    visitor.sees("This is in the ledger", "#debrief")
    assert table.path.read_bytes() == recorded != before


def test_a_page_in_a_file_gives_the_command_that_records_its_game(browser, hulkgen):
    table = Table.start("--rules", "last-stand")
    table.next()
    hulkgen("play", table.path, "-o", "game.html")
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(Path("game.html").resolve().as_uri())
        player = Player(page).prefer().start(marines="veteran")
        page.locator("#debrief-lines li").wait_for()
        command = shlex.split(player.text("#debrief-lines"))
    assert "--ammo" in command or "--dead" in command
    hulkgen(*command[1:])
    assert table.status["mission"] != 1
