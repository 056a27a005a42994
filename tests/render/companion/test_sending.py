"""The page as the app serves it, against a stand-in that answers as each test says."""

import pytest
from msgspec.structs import replace

from browsing import SCREENS
from hulkgen.missions.model import Debrief
from hulkgen.render.companion import companion_html

HOME = "http://hulkgen.test/"
"""Like an address on a home network, it is not a secure context. No request leaves the browser."""
DEBRIEF = Debrief("war.yaml", "Mission 1", ("marines", "stealers"), ("dead", "blips", "kills"))


class App:
    def __init__(self, html):
        self.html, self.heard, self.fault = html, [], None
        self.is_recorded = False
        self.reply = {"lines": ["<b>Squad A rests."], "next": "/campaign"}

    def answer(self, route):
        if route.request.method == "GET":
            return route.fulfill(body=self.html, content_type="text/html")
        if self.fault == "down":
            return route.abort()
        if self.fault:
            return route.fulfill(status=self.fault, body="No.")
        self.heard.append(sent := route.request.post_data_json)
        self.is_recorded |= sent["confirm"]
        status = "recorded" if self.is_recorded else "preview"
        return route.fulfill(json={"status": status} | self.reply)

    @property
    def confirmed(self):
        return [sent for sent in self.heard if sent["confirm"]]


@pytest.fixture
def app(library, mission_of):
    mission = replace(mission_of("raid"), debrief=DEBRIEF)
    return App(companion_html(mission, library, post="/debrief"))


@pytest.fixture
def player(browser, app, player_at):
    context, faults = browser.new_context(**SCREENS["phone"]), []
    context.on("weberror", lambda error: faults.append(error.error.stack))
    context.route("**/*", app.answer)
    player = player_at(context.new_page(), "phone", HOME)
    assert not player.page.evaluate("isSecureContext")
    player.tap("Forces", "A2 is dead", "Debrief", "Marines")
    yield player
    context.close()
    assert faults == []


def step(player, name, then):
    player.pause_between_taps()
    player.tap(name)
    player.comes_to_show("#record", then)


def test_a_debrief_goes_after_one_confirmation_which_a_double_tap_does_not_give(app, player):
    player.double_tap("Send to the ledger")
    player.comes_to_show("#record", "Record this result?<b>Squad A rests.")
    assert app.confirmed == []
    said, confirm = player.page.locator("#record").bounding_box(), player.button("Record it")
    assert said["y"] + said["height"] < confirm.bounding_box()["y"] < 640
    step(player, "Record it", "The result is in the ledger")
    told = {"winner": "marines", "dead": ["A2"], "blips": 0, "kills": 0, "kills_by": {}}
    assert app.confirmed == [told | {"confirm": True}]
    assert player.page.get_by_role("link").get_attribute("href") == "/campaign"


def test_a_change_to_the_game_takes_back_the_question(player):
    step(player, "Send to the ledger", "Record this result?")
    player.tap("Kills: one more")
    assert player.button("Record it").count() == 0


@pytest.mark.parametrize("fault", ["down", 403, 500])
def test_a_confirmed_debrief_waits_through_a_reload_and_goes_as_it_was_confirmed(
    app, player, fault
):
    app.fault = fault
    step(player, "Send to the ledger", "Result: Marines. Dead: A2.")
    step(player, "Record it", "Not sent yet")
    player.page.reload()
    player.tap("Debrief", "Kills: one more")
    assert "The game has changed since" in player.text("#record")
    app.fault = None
    player.page.evaluate("dispatchEvent(new Event('online'))")
    player.comes_to_show("#record", "The result is in the ledger")
    assert [sent["kills"] for sent in app.confirmed] == [0]


def test_a_debrief_that_is_called_back_is_never_sent(app, player):
    app.fault = "down"
    step(player, "Send to the ledger", "cannot be reached")
    step(player, "Record it", "Not sent yet")
    step(player, "Do not send it", "before it is recorded")
    assert player.button("Send to the ledger").is_visible()
    app.fault = None
    player.page.evaluate("deliver()")
    assert app.heard == []


@pytest.mark.parametrize(("status", "said"), [("refused", "refused"), ("overtaken", "moved on")])
def test_a_refusal_is_shown_and_not_tried_again(app, player, status, said):
    step(player, "Send to the ledger", "Record this result?")
    app.reply |= {"status": status, "lines": ["The cause."]}
    step(player, "Record it", "The cause.")
    player.page.evaluate("deliver()")
    assert said in player.text("#record")
    assert len(app.confirmed) == 1


def test_a_result_that_was_undone_in_the_app_can_be_sent_again(app, player):
    step(player, "Send to the ledger", "Record this result?")
    step(player, "Record it", "The result is in the ledger")
    app.is_recorded = False
    player.page.reload()
    player.tap("Debrief")
    player.comes_to_show("#record", "no longer in the ledger")
    player.comes_to_show("#advance", "Send to the ledger")
    assert len(app.confirmed) == 1


def test_send_is_under_the_thumb_once_the_winner_is_known(player):
    assert player.text("#dock") == "Send to the ledger"
    player.tap("Play")
    assert player.text("#dock") == "Start the game"
    player.tap("Go to the debrief")
    assert player.text("#dock") == "Send to the ledger"
