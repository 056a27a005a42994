"""The defence: its secret squads, its warnings, its pages and calling the attack off."""

import json
from pathlib import Path

import pytest
import yaml
from msgspec.structs import replace

from campaigning import COMPANY, ROUTE, Table, at, rule_of
from hulkgen.campaign.ledger.codec import Ledger, ledger_text
from hulkgen.campaign.ledger.read import current_mission, read_ledger
from hulkgen.missions.rules.named import CallOff
from reading import pdf_text


def test_the_ledgers_text_does_not_show_the_secret_squads_or_how_many_they_are():
    sizes = set()
    for squads in ("A", "B,D,E"):
        table = at("defend-perimeter")
        table.send(squads)
        event = yaml.safe_load(table.path.read_text())["events"][-1]
        assert event.keys() == {"event", "check", "says", "seal"}
        sizes.add(len(event["seal"]))
        assert ",".join(s["id"] for s in table.next("--attack")["sides"][0]["squads"]) == squads
    assert len(sizes) == 1


def test_a_seal_of_format_1_always_means_the_same_squads():
    table = at("defend-perimeter")
    table.send("A")
    *earlier, orders = read_ledger(table.path).events
    assert Ledger((*earlier, replace(orders, seal="9ec7991982"))).state.sealed == ("B", "D")


def test_squads_that_an_earlier_release_sealed_plainly_still_stand_guard():
    table = at("defend-perimeter")
    table.send("A")
    *earlier, orders = read_ledger(table.path).events
    table.path.write_text(ledger_text(Ledger((*earlier, replace(orders, seal="", squads=("D",))))))
    table.run("record", "--no-attack")
    assert table.states["D"] == "garrison"


def test_the_preview_of_the_defence_has_no_timer_and_says_when_its_sheets_come():
    preview = at("defend-perimeter").send("D")
    assert "timer" not in preview["sides"][0]
    assert "once the attack is declared" in rule_of(preview, "preview")["text"]


def test_the_attack_replaces_the_page_that_was_written_with_the_secret_orders():
    table = at("defend-perimeter")
    table.run("next", "--squads", "D", "-o", "pages/tonight.html")
    said = table.run("next", "--attack").stderr
    assert "pages/tonight.html" in said
    assert Path("output/ours-3-defend-perimeter.pdf").exists()
    assert (
        current_mission(table.path).sides[0].models[0].name
        in Path("pages/tonight.html").read_text()
    )


def test_the_attack_leaves_alone_a_page_that_has_since_become_another_missions(hulkgen):
    table = at("defend-perimeter")
    table.run("next", "--squads", "D", "-o", "tonight.html")
    hulkgen("mission", "--seed", 1, "-o", "tonight.html")
    other = Path("tonight.html").read_bytes()
    table.run("next", "--attack")
    assert Path("tonight.html").read_bytes() == other


@pytest.mark.parametrize(("lost", "is_fatal"), [("B,D,E", True), ("B,E", False)])
def test_a_garrison_that_would_leave_one_squad_for_two_missions_is_warned_of(lost, is_fatal):
    table = at("defend-perimeter")
    table.run("adjust", "--kill", ",".join(table.alive(*lost.split(","))), "--note", "Lost")
    warned = table.run("next", "--json", "--squads", "A").stderr
    assert ("if no attack comes" in warned, "if this mission is lost" in warned) == (
        is_fatal,
        is_fatal,
    )
    table.run("record", "--no-attack")
    table.send("C")
    table.record("marines")
    assert table.status["winner"] == ("stealers" if is_fatal else None)


@pytest.mark.parametrize(
    ("stage", "dead", "is_house"),
    [("establish-perimeter", "", False), ("search-and-destroy", "E1,E2", True)],
)
def test_the_same_board_is_called_a_house_rule_unless_the_rulebook_offers_it(stage, dead, is_house):
    table = at(stage)
    assert "house rule, --same-board" in table.run("status").stdout
    table.send("E")
    said = table.record("stealers", dead=dead)
    assert "--same-board" in said
    assert ("house rule" in said) == is_house


def test_the_attacker_may_call_off_the_defence_and_no_other_mission():
    table = at("defend-perimeter")
    mission = json.loads(
        table.run("next", "--squads", "D", "--attack", "--json", "-o", "d.pdf").stdout
    )
    assert "†" in rule_of(mission, "call-off")["title"]
    assert "may call off the attack" in pdf_text("d.pdf")
    assert current_mission(table.path).named(CallOff)
    table.record("marines", "--blips", 6)
    assert rule_of(table.send("A"), "call-off") is None


def test_alone_there_is_no_player_to_call_off_the_attack():
    table = Table.start("--solo", force=COMPANY)
    for stage in ("reconnaissance", "establish-perimeter"):
        table.next(*ROUTE[stage][0])
        table.record("marines", *ROUTE[stage][1])
    assert rule_of(table.next("--preview"), "call-off") is None
