"""An expedition in the app: choosing on the map, sending a party, and the debrief."""

from pathlib import Path

from campaigning import Table
from hulkgen.app.campaigns.opening import open_campaign
from tapping import Player


def test_a_sector_that_is_no_longer_on_offer_cannot_be_entered_from_an_old_tab(tab):
    table = Table.start("--rules", "expedition", seed="1")
    second = table.status["choices"][1]
    old = tab("send", choose=second["id"])
    assert f"Mission 1, {second['name']}" in old.answer.text
    assert old.press("Review the orders").cause("squads") == "At least one squad must be sent."
    table.next()
    table.record("marines")
    before = table.path.read_bytes()
    assert "where next?" in old.press("Review the orders", squads="A").text
    assert "not on offer" in tab("send", choose=second["id"]).answer.text
    assert table.path.read_bytes() == before


def test_a_tap_on_the_map_leads_to_that_sectors_mission_and_its_debrief(visit):
    player = visit("/campaigns/new?rules=expedition", "phone")
    player.choose("Missions", "5")
    player.page.get_by_text("Boards and seed").click()
    player.fill("Seed", "1")
    player.tap("Start the campaign")
    table = Table(next(Path().rglob("*xpedition*.yaml")))
    table.next()
    table.record("marines")
    player.page.reload()
    player.sees("Mission 2 of 5")
    player.check_page()
    chosen = table.status["choices"][-1]
    player.tap(chosen["name"])
    player.sees("If passed by", ".sector:popover-open")
    player.tap("Go here", "Review the orders")
    player.sees("Passed by:")
    player.tap("Start the mission", "Debrief")
    player.page.get_by_text("Marines", exact=True).click()
    player.page.get_by_text("Killed in play", exact=True).click()
    player.tap("See the consequences")
    player.sees("is hurt, and will come back changed")
    player.page.locator("button[value=confirm]").click()
    player.sees("Mission 3 of 5")
    assert table.status["route"][-1] == chosen["id"]


def test_a_game_on_the_screen_tells_the_ledger_what_became_of_a_bought_leader(visit):
    table = Table.start("--rules", "expedition", "--enemy", "dark-eldar", "--solo", seed="1")
    table.next()
    table.record("marines")
    table.next()
    visitor = visit("/campaigns/campaign?file=ours.yaml", reduced_motion="reduce")
    visitor.control("Play").click()
    visitor.page.wait_for_url("**/game/**")
    player = Player(visitor.page, visitor.screen).prefer().start()
    player.leave_it_to_the_computer()
    player.page.locator("#agree").click()
    visitor.sees("This is in the ledger", "#debrief")
    state = open_campaign(table.path).state
    names = {key: model["name"] for key, model in player.read("GAME.models").items()}
    [leader] = [key for key in names if names[key] == state.start.expedition.leader.name]
    killed = {each["who"] for each in player.read("record().events") if each.get("why") == "killed"}
    changes = state.games[-1].end.changes
    assert (changes.progress.meeting == "hurt") == (leader in killed)
    assert set(changes.progress.fates) == killed & set(state.models)
