"""Marines with a history: their kills, their honours and their names."""

import shutil
from pathlib import Path

import pytest

import hulkgen as api
from campaigning import Table, at, models_of
from reading import pdf_text

FROZEN = Path(__file__).parents[1] / "frozen"


@pytest.fixture
def table():
    table = at("reconnaissance")
    table.send("B")
    return table


def marines(table):
    return {model["id"]: model for squad in table.status["squads"] for model in squad["models"]}


def deeds(table, model):
    his = marines(table)[model]
    return his["missions"], his["kills"], his["honours"]


@pytest.mark.parametrize(
    ("flags", "total", "first", "second"),
    [
        (["--kills", "9"], 9, 0, 0),
        (["--kills", "B1=3,B2=1"], 4, 3, 1),
        (["--kills", "b1 = 3", "--kills", "B2=0"], 3, 3, 0),
        (["--kills", "9,B2=1"], 9, 0, 1),
        (["--kills", "2", "--kills", "5"], 5, 0, 0),
    ],
)
def test_kills_are_a_total_or_by_marine_or_both(table, flags, total, first, second):
    table.record("marines", *flags, dead="B2")
    assert (table.status["kills"], deeds(table, "B1")[1], deeds(table, "B2")[1]) == (
        total,
        first,
        second,
    )


@pytest.mark.parametrize(
    ("kills", "why", "code"),
    [
        ("A1=2", "not on this mission", 1),
        ("Z9=2", "no model", 1),
        ("2,B1=3", "more than the total", 1),
        ("B1=9000,B2=9000", "not possible", 1),
        ("B1=2,b1=3", "two different", 2),
        ("3,4", "two totals", 2),
        ("B1=-1", "A1=3", 2),
        ("-1", "A1=3", 2),
    ],
)
def test_kills_that_cannot_be_are_refused(table, kills, why, code):
    assert why in table.refused("record", "--winner", "marines", "--kills", kills, code=code)


def test_python_and_a_terminal_take_kills_by_marine_too(table, monkeypatch):
    assert api.record_result(table.path, "marines", blips=5, kills={"B1": 2})["kills"] == 2
    table.run("undo")
    monkeypatch.setattr("hulkgen.cli.campaign.talk.at_terminal", lambda: True)
    table.run("record", input="marines\n\n5\nA1=4\nB1=4\n\n")
    assert deeds(table, "B1")[1] == 4


def test_a_career_adds_up_and_holds_the_highest_honour_for_each_deed(table):
    said = table.record("marines", "--kills", "B1=4,B2=2")
    assert "Blooded, for three kills" in said
    assert deeds(table, "B1") == (1, 4, ["blooded", "spear-tip"])
    assert (deeds(table, "B2"), deeds(table, "A1")) == ((1, 2, []), (0, 0, []))
    table.send("A")
    table.record("stealers")
    table.send("B")
    table.record("stealers", "--kills", "B1=7", dead="B2,B3,B4,B5")
    assert deeds(table, "B1") == (2, 11, ["slayer", "reaper", "spear-tip", "last-man-standing"])
    assert "2 missions, 11 kills; Slayer" in table.run("status").stdout
    table.run("undo", 4)
    assert deeds(table, "B1") == (1, 4, ["blooded", "spear-tip"])


def test_honours_change_no_rule():
    sides = []
    for kills in ("30", "B1=30"):
        table = at("reconnaissance")
        for squad, flags in (("B", ["--kills", kills]), ("A", [])):
            table.send(squad)
            table.record("marines", *flags)
        sides.append(table.send("B", "--attack")["sides"])
    assert sides[0] == sides[1]


def test_the_record_shows_the_deeds_of_the_living_and_the_dead(table):
    table.record("marines", "--kills", "B1=3,B2=10", dead="B2")
    table.run("print", "-o", "record.pdf")
    roster, _, dead = pdf_text("record.pdf").partition("ROSTER")[2].partition("ROLL OF THE DEAD")
    assert "1 mission, 3 kills; Blooded" in roster
    assert "Slayer" in dead


def test_a_fresh_force_inherits_nothing_from_the_last_ones_ids():
    table = Table.start("--rules", "expunge")
    first = models_of(table.next()["sides"][0])["A1"]["name"]
    table.record("marines", "--kills", "A1=12", dead="A1")
    assert "nobody to rename" in table.refused("rename", "A1", "Newcomer")
    table.next()
    table.run("rename", "A1", "Newcomer")
    assert deeds(table, "A1") == (1, 0, [])
    table.run("print", "-o", "record.pdf")
    dead = pdf_text("record.pdf").partition("ROLL OF THE DEAD")[2]
    assert (first in dead, "Slayer" in dead, "Newcomer" in dead) == (True, True, False)


def test_a_new_name_is_on_the_next_sheets_and_can_be_undone():
    table = at("reconnaissance")
    before = table.status
    table.run("rename", "a3", "Old", " Gideon")
    table.run("rename", "A", "R&D <Жуков> {{ 7*7 }}")
    ours = table.send("A")["sides"][0]
    assert (ours["squads"][0]["name"], models_of(ours)["A3"]["name"]) == (
        "R&D <Жуков> {{ 7*7 }}",
        "Old Gideon",
    )
    table.run("undo", 3)
    assert table.status == before
    table.run("redo")
    assert marines(table)["A3"]["name"] == "Old Gideon"


def test_a_squad_that_bears_its_leaders_name_takes_his_new_one():
    table = at("reconnaissance")
    table.run("rename", "C", "The Anvil")
    for leader in ("B1", "C1"):
        table.run("rename", leader, f"Sergeant {leader}")
    assert [squad["name"] for squad in table.status["squads"][1:3]] == ["Sergeant B1", "The Anvil"]


def test_the_dead_can_be_renamed_and_revived(table):
    table.record("marines", dead="B2")
    table.run("rename", "B2", "Zebulon")
    table.run("print", "-o", "record.pdf")
    assert "Zebulon" in pdf_text("record.pdf").partition("ROLL OF THE DEAD")[2]
    table.run("adjust", "--revive", "B2", "--note", "Only stunned")
    assert (marines(table)["B2"]["alive"], marines(table)["B2"]["name"]) == (True, "Zebulon")


@pytest.mark.parametrize(
    ("who", "name", "why"),
    [
        ("Z9", "Leon", "no model or squad"),
        ("A1", " ", "empty"),
        ("A1", "x" * 41, "limit of 40"),
        ("A1", "\x1b[2J", "cannot be printed"),
    ],
)
def test_a_name_that_cannot_be_given_is_refused(table, who, name, why):
    assert why in table.refused("rename", who, name)


def test_a_released_ledger_has_its_missions_counted_and_takes_names_and_kills():
    table = Table(shutil.copy(FROZEN / "ledger-last-stand.yaml", "old.yaml"))
    before = table.status
    assert deeds(table, "A1") == (2, 0, [])
    table.run("rename", "A1", "Storm Walker")
    assert "3 to Storm Walker (A1)" in table.record("marines", "--kills", "A1=3")
    assert (table.status["kills"], deeds(table, "A1")[1]) == (before["kills"] + 3, 3)
    table.run("undo", 2)
    assert table.status == before
