"""No event is applied twice or to the wrong mission, and no secret reaches the wrong page."""

import re
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from campaigning import Table, at
from hulkgen.campaign.ledger.read import read_ledger

WON = {"winner": "marines", "blips": "9"}


def events():
    return len(read_ledger(Path("ours.yaml")).events)


@pytest.fixture
def table():
    table = at("reconnaissance")
    table.send("B")
    return table


def about_to_correct(tab):
    page = tab("correct")
    page.press("See the consequences", blips="-5", note="Recount")
    return page


def test_a_form_sent_many_times_at_once_is_one_event(table, tab, connect):
    action, fields = about_to_correct(tab).form("Enter it in the ledger")
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda _: connect().post(action, **fields), range(4)))
    assert table.status["resources"]["blips"] == 120


def test_two_tabs_with_one_correction_make_it_once_and_the_second_is_told(table, tab):
    first, second = about_to_correct(tab), about_to_correct(tab)
    first.press("Enter it in the ledger")
    late = second.press("Enter it in the ledger")
    assert "Added since: A correction. Blips: -5" in late.text
    assert (late.value("blips"), table.status["resources"]["blips"]) == ("-5", 120)


def test_a_debrief_from_a_stale_tab_is_not_given_to_the_next_mission(table, tab):
    page = tab("debrief")
    page.press("See the consequences", **WON)
    table.record("stealers", dead="B1,B2")
    table.send("A")
    told = page.press("Enter it in the ledger").text
    assert "Added since: Mission 1, Reconnaissance: the Genestealers won" in told
    assert events() == 4


def test_a_debrief_is_not_given_to_other_squads_sent_under_the_same_number(table, tab):
    page = tab("debrief")
    table.run("undo")
    table.send("A")
    assert (
        "last event is now: Mission 1, Reconnaissance: sent A"
        in page.press("See the consequences", **WON).text
    )
    assert events() == 2


def test_a_debrief_outlives_a_harmless_change_from_the_command_line(table, tab):
    page = tab("debrief")
    table.run("rename", "B1", "Leon")
    told = page.press("See the consequences", **WON)
    assert ("is now called Leon" in told.text, told.value("blips")) == (True, "9")
    page.press("See the consequences", **WON)
    page.press("Enter it in the ledger")
    assert table.status["stage"] == "establish-perimeter"


def test_a_stale_undo_takes_back_nothing_more(table, tab):
    table.record("marines")
    first, second = tab("campaign"), tab("campaign")
    first.press("Undo")
    assert (
        "Taken back since: Mission 1, Reconnaissance: the Marines won" in second.press("Undo").text
    )
    assert events() == 2


def test_stale_orders_do_not_start_a_later_mission(tab):
    table = at("reconnaissance")
    page = tab("send")
    page.press("Review the orders", squads="A")
    table.send("B")
    table.record("marines")
    assert "the ledger changed" in page.press("Start the mission").text.lower()
    assert table.states["A"] == "ready"


def test_a_new_event_warns_first_that_it_ends_the_chance_to_redo(table, tab):
    table.run("undo")
    assert "(1 event) can no longer be redone" in about_to_correct(tab).answer.text


def test_no_page_depends_on_which_squads_were_chosen_in_secret(tab, client):
    seen = []
    for squads in (["A"], ["A", "B", "D", "E"]):
        at("defend-perimeter")
        page = tab("send")
        page.press("Review the orders", squads=squads)
        action, fields = page.form("Seal the orders")
        pages = [page.press("Seal the orders")]
        names = (
            "",
            "campaign",
            "roster",
            "story",
            "events",
            "correct",
            "attack",
            "send",
            "debrief",
        )
        pages += [tab(name).answer for name in names]
        tab("campaign").press("Undo")
        pages.append(client.post(action, **fields | {"once": "back", "step": "edit"}))
        chance = r'name="once" value="[^"]*"|data-stamp="[^"]*"|\bp[0-9a-f]{8}'
        seen.append([re.sub(chance, "", each.html) for each in pages])
    assert seen[0] == seen[1]


def test_a_damaged_ledger_is_got_back_and_the_damaged_file_is_kept(table, tab):
    status, damaged = table.status, table.path.read_text()[:9000]
    table.path.write_text(damaged)
    assert "Cannot be read" in tab("").answer.text
    first, second = tab("roster"), tab("campaign")
    assert "cp " not in first.answer.text
    assert "whole again" in first.press("Get it back").text
    assert (table.status, next(Path("bin").glob("*/ours.yaml")).read_text()) == (status, damaged)
    table.record("marines")
    second.press("Get it back")
    assert events() == 3


def test_a_ledger_goes_to_the_bin_and_comes_back_whole(table, tab, client):
    status = table.status
    tab("").press("Bin")
    assert "moved to the bin" in tab("campaign").answer.text
    assert list(Path().glob("ours.*")) == []
    client.post("/files/restore", file=client.get("/files/").value("file"))
    assert table.status == status


def test_names_stay_text_in_pages_and_in_the_names_of_downloads(table, tab, client):
    table.run("rename", "B1", "<script>{{ 7*7 }}")
    name = table.path.rename("Tom's <war> & 100%.yaml").name
    for page in ("", "campaign", "roster", "story", "events", "debrief", "correct"):
        html = tab(page, file=name).answer.html
        assert ("<script>{{" in html, "<war>" in html, "&lt;war&gt;" in html) == (
            False,
            False,
            True,
        )
    record = client.get("/campaigns/record.pdf", file=name)
    assert (
        record.headers["Content-Disposition"]
        == 'attachment; filename="Tom\'s war & 100% record.pdf"'
    )


def test_a_ledger_outside_the_folder_is_not_opened(tab, tmp_path_factory):
    outside = tmp_path_factory.mktemp("elsewhere") / "theirs.yaml"
    outside.write_bytes(at("reconnaissance").path.read_bytes())
    assert "there is no ledger" in tab("campaign", file=str(outside)).answer.text.lower()
    assert Table(outside).status["mission"] == 1


def test_a_damaged_ledger_never_asks_for_a_command_to_be_typed(table, client):
    game = client.get("/sharing/play", file="ours.yaml").path
    table.path.write_text(table.path.read_text()[:9000])
    assert "Get it back" in client.send("GET", game).text
    sent = client.send("POST", game.replace("play", "debrief"), b'{"winner": "marines"}')
    printing = client.get("/printing/", file="ours.yaml")
    for answer in (sent, printing):
        assert ("in Campaigns" in answer.text, "last-good" in answer.text) == (True, False)
    assert "`" not in printing.text
    assert 'href="/campaigns/damaged?file=ours.yaml"' in printing.html
