"""At the table: the QR code, the companion on a phone, and its debrief."""

import html
import json
import re
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import unquote, urlsplit

import pytest
import segno

from campaigning import Table, at, read_once
from on_screen import mission_of

__all__ = ["read_once"]

DOUBLE_TAP_MS = 750
WON = {"winner": "marines", "blips": 9, "kills": 5, "kills_by": {"B1": 3}, "confirm": True}


@pytest.fixture
def table():
    table = at("reconnaissance")
    table.send("B")
    return table


@pytest.fixture
def phone(site, connect):
    site.listeners.share()
    return lambda: connect(site.listeners.shared[0])


def sender(phone):
    """What sends a debrief as the page of the game now in play does."""
    page = phone.get("/sharing/play", file="ours.yaml")
    address = page.path.replace("/play", "/debrief")

    def send(debrief):
        body = debrief if isinstance(debrief, bytes) else json.dumps(debrief)
        answer = phone.send("POST", address, body, {"Content-Type": "application/json"})
        return answer.status, json.loads(answer.content)

    return send


def test_the_code_holds_the_address_of_the_game_and_appears_only_once_sharing_is_on(
    table, site, client, connect
):
    assert site.key not in client.get("/sharing/").html
    page = client.post("/sharing/", share="1")
    assert "plain HTTP" in page.text
    address = html.unescape(re.search(r'id="address">(.*?)<', page.html)[1])
    code = html.unescape(re.search(r'class="code" src="(.*?)"', page.html)[1])
    assert unquote(code) == unquote(
        segno.make(address, error="l").svg_data_uri(light="white", omitsize=True)
    )
    parts = urlsplit(address)
    opened = connect(parts.netloc, with_key=False).send("GET", f"{parts.path}?{parts.query}")
    assert table.next()["story"]["title"] in opened.text
    client.post("/sharing/")
    assert site.listeners.shared == []


def test_the_code_opens_the_mission_on_the_screen_though_it_was_never_saved(client, connect):
    title = mission_of(client.get("/missions/?scenario=raid&seed=1")).story.title
    page = client.post("/sharing/", share="1")
    address = urlsplit(html.unescape(re.search(r'id="address">(.*?)<', page.html)[1]))
    opened = connect(address.netloc, with_key=False).send("GET", f"{address.path}?{address.query}")
    assert title in opened.text
    assert opened.path.startswith("/missions/companion")


def test_a_phone_can_play_a_saved_mission_but_cannot_turn_sharing_off(hulkgen, site, phone):
    hulkgen("mission", "raid", "--seed", 1, "-o", "output/raid.html")
    assert "Open raid" in phone().get("/sharing/").text
    assert phone().get("/sharing/play", file="output/raid.mission.yaml").status == 200
    assert (phone().post("/sharing/").status, len(site.listeners.shared)) == (403, 1)


def test_a_debrief_is_only_shown_until_it_is_confirmed(table, phone):
    send = sender(phone())
    status, reply = send(WON | {"confirm": False})
    assert (status, reply["status"], table.status["mission"]) == (200, "preview", 1)
    assert "Blips: 9 used, 116 left." in reply["lines"]
    assert (send(WON)[1]["status"], table.status["kills"]) == ("recorded", 5)


def test_two_phones_at_once_record_one_debrief_and_the_other_is_told(table, phone):
    sends = [(sender(phone()), WON | {"blips": blips}) for blips in (9, 9, 11)]
    with ThreadPoolExecutor(3) as pool:
        replies = list(pool.map(lambda each: each[0](each[1]), sends))
    used = 125 - table.status["resources"]["blips"]
    for (_, debrief), (status, reply) in zip(sends, replies, strict=True):
        assert (status, reply["status"]) == (
            (200, "recorded") if debrief["blips"] == used else (409, "overtaken")
        )
    assert used in (9, 11)


def test_a_page_stays_its_own_game_after_the_campaign_has_moved_on(table, phone):
    client = phone()
    first, send = client.get("/sharing/play", file="ours.yaml"), sender(client)
    table.record("stealers", dead="B1,B2")
    table.send("A")
    assert client.send("GET", first.path).content == first.content
    status, reply = send(WON)
    assert (status, "the Genestealers won" in reply["lines"][0], table.status["mission"]) == (
        409,
        True,
        2,
    )


@pytest.mark.parametrize(
    ("debrief", "cause"),
    [
        (WON | {"dead": ["B1", "B2"]}, "two Marines killed"),
        (WON | {"blips": -1}, "cannot have been used"),
        (WON | {"kills": "many"}, "not a debrief"),
        (b"\xff{", "not a debrief"),
        (WON | {"note": "x" * 100_000}, "limit of 100 kB"),
    ],
)
def test_a_debrief_that_cannot_be_is_refused_in_the_apps_words(table, phone, debrief, cause):
    status, reply = sender(phone())(debrief)
    assert (status, reply["status"], table.status["mission"]) == (400, "refused", 1)
    assert (cause in reply["lines"][0], "--" in reply["lines"][0]) == (True, False)


def test_secret_orders_have_no_page_to_play(phone):
    at("defend-perimeter").send("D")
    assert "None yet" in phone().get("/sharing/").text
    assert "not yet known" in phone().get("/sharing/play", file="ours.yaml").text


def test_sharing_is_turned_on_and_off_in_a_browser(table, visit, screen):
    visitor = visit("/sharing/", screen)
    visitor.press("Turn sharing on")
    visitor.sees("Scan to open ours")
    assert visitor.page.locator("img.code").evaluate("code => code.naturalWidth") > 0
    visitor.check_page()
    visitor.tap("Turn sharing off")
    visitor.sees("Only this computer")


def tap(visitor, *names):
    for name in names:
        visitor.page.get_by_role("button", name=name, exact=True).first.click()
        visitor.page.wait_for_timeout(DOUBLE_TAP_MS)


def test_a_phone_plays_on_with_no_network_and_its_debrief_goes_when_that_is_back(
    table, site, visit
):
    site.listeners.share()
    phone = visit("/sharing/play?file=ours.yaml", "phone", site.listeners.shared[0])
    phone.page.context.set_offline(True)
    tap(phone, "Forces", "B2 is dead", "Debrief", "Marines", "Send to the ledger", "Record it")
    phone.sees("Not sent yet", "#record")
    assert table.status["mission"] == 1
    phone.page.context.set_offline(False)
    phone.sees("The result is in the ledger", "#record")
    assert (table.status["mission"], "B2" in table.alive()) == (2, False)
    phone.page.locator("#advance a").tap()
    phone.sees("Next: Mission 2")


def test_a_solo_board_shows_its_consequences_and_sends_its_ammunition(visit):
    table = Table.start("--rules", "last-stand")
    table.next()
    player = visit("/campaigns/campaign?file=ours.yaml")
    player.control("Companion").click()
    tap(player, "Forces", "A5 Psi points: one fewer", "A4 Heavy flamer: one fewer")
    tap(player, "Debrief", "Marines", "Send to the ledger")
    player.sees("psi points: 9 left", "#record")
    assert table.status["mission"] == 1
    tap(player, "Record it")
    player.sees("The result is in the ledger", "#record")
    assert table.status["squads"][0]["models"][3]["ammo"] == {"flamer": 11}


def test_a_phone_learns_that_its_result_was_undone_and_redone(table, visit):
    phone = visit("/sharing/play?file=ours.yaml", "phone")
    tap(phone, "Debrief", "Marines")
    phone.page.locator("#note").press("Enter")
    tap(phone, "Record it")
    phone.sees("The result is in the ledger", "#record")
    table.run("undo")
    phone.sees("no longer in the ledger", "#record")
    phone.sees("On to the campaign", "#dock")
    table.run("redo")
    tap(phone, "Play", "Debrief")
    phone.sees("The result is in the ledger", "#record")
