"""A page's debrief counts once, and only for the game that was played on it."""

import pytest

from campaigning import Table, at
from hulkgen.app.campaigns.briefing import game_of
from hulkgen.app.campaigns.from_the_table import record_game
from hulkgen.app.campaigns.opening import Overtaken, open_campaign
from hulkgen.campaign.rules.results import Report

WON = Report("marines", blips=9)


@pytest.fixture
def send():
    table = at("reconnaissance")
    table.send("B")
    game = game_of(open_campaign(table.path).state.in_play)
    return lambda report=WON, **how: record_game(table.path, game, report, **how).value


def test_a_debrief_sent_again_counts_once_even_after_the_next_mission_has_begun(send):
    foreseen, first = send(rehearse=True), send()
    assert (foreseen.is_recorded, first.is_recorded, foreseen.lines) == (False, True, first.lines)
    Table().send("A")
    before = Table().path.read_bytes()
    assert send() == send(rehearse=True) == first
    assert Table().path.read_bytes() == before


@pytest.mark.parametrize("other", [Report("marines", blips=8), Report("stealers", blips=9)])
def test_a_second_phone_with_another_debrief_is_told_of_the_first(send, other):
    send()
    with pytest.raises(Overtaken, match=r"another debrief.*the Marines won"):
        send(other)


def test_a_late_debrief_is_not_given_to_the_mission_that_took_its_number(send):
    Table().run("undo")
    Table().send("A")
    with pytest.raises(Overtaken, match="taken back"):
        send()


def test_a_retry_does_not_bring_back_a_result_that_was_undone_but_a_corrected_one_counts(send):
    send()
    Table().run("undo")
    with pytest.raises(Overtaken, match="taken back"):
        send()
    assert send(Report("marines", blips=8)).is_recorded


def test_a_run_of_fixed_boards_tells_its_page_its_length_and_its_kills():
    table = Table.start("--rules", "last-stand")
    table.next()
    table.record("marines", "--kills", 7)
    debrief = table.next()["debrief"]
    assert (debrief["mission"], debrief["boards"], debrief["kills"]) == (2, 10, 7)
