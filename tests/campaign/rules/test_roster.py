"""Regrouping, corrections, undo and redo."""

import pytest

from campaigning import COMPANY, Table, at, models_of, standard_squads


@pytest.fixture
def mauled():
    """A has just fought, and is down to its Sergeant and one Marine. B and C have each lost one."""
    table = Table.start(force=standard_squads(5))
    table.send("B,C")
    table.record("stealers", dead="B5,C5")
    table.send("A")
    table.record("stealers", dead="A2,A3,A4")
    return table


def members(table):
    squads = table.status["squads"]
    return {s["id"]: [m["id"] for m in s["models"] if m["alive"]] for s in squads}


def test_the_rulebooks_example_disbands_a_into_b_and_c_which_must_then_rest(mauled):
    assert mauled.states["B"] == mauled.states["C"] == "ready"
    mauled.run("regroup", "--move", "A1:B", "--move", "a5:c")
    assert members(mauled)["B"] == ["B1", "B2", "B3", "B4", "A1"]
    assert members(mauled)["C"] == ["C1", "C2", "C3", "C4", "A5"]
    assert [mauled.states[squad] for squad in "ABCD"] == ["lost", "resting", "resting", "ready"]
    mauled.send("D")
    mauled.record("stealers")
    ours = mauled.send("B")["sides"][0]
    assert ("A1" in models_of(ours), ours["timer_seconds"]) == (True, 60)


def test_a_regrouping_that_breaks_a_rule_is_refused(mauled):
    refusals = {
        "A1:B": "disbanded whole",
        "A1:B,A5:B": "the most is 5",
        "A1:B,A5:D": "no losses",
        "A1:B,A5:A": "itself",
        "A1:B,A5:C,A2:C": "is dead",
        "A1:B,A1:C": "twice",
        "A1:B,A5:Q": "no squad",
    }
    for moves, why in refusals.items():
        assert why in mauled.refused("regroup", "--move", moves)
    assert "A1:B" in mauled.refused("regroup", "--move", "A1", code=2)
    mauled.send("D")
    assert "between missions" in mauled.refused("regroup", "--move", "A1:B", "A5:C")


def test_a_regrouping_that_would_break_the_force_is_refused(mauled):
    mauled.run("adjust", "--kill", ",".join(mauled.alive("D", "E")), "--note", "Gone")
    assert "lose the campaign" in mauled.refused("regroup", "--move", "A1:B,A5:C")


def test_a_garrison_neither_gives_nor_takes_marines():
    table = at("defend-perimeter")
    table.run("adjust", "--kill", "A3,A4,A5,E2,D5", "--note", "Losses")
    table.send("E,D")
    table.run("record", "--no-attack")
    assert "garrisons" in table.refused("regroup", "--move", "E1:A")
    assert "garrisons" in table.refused("regroup", "--move", "A1:E,A2:E")


def test_a_correction_is_a_new_event_that_keeps_the_games_played_since(mauled):
    before = mauled.run("log").stdout.split("\n\n")[0]
    mauled.run("adjust", "--kill", "B4", "--revive", "b5", "--blips", "-5", "--note", "Wrong man")
    log = mauled.run("log").stdout
    assert log.startswith(before)
    assert "6.  A correction" in log
    assert "Wrong man" in log
    assert members(mauled)["B"] == ["B1", "B2", "B3", "B5"]
    assert mauled.status["resources"] == {"blips": 120, "torpedoes": 3}


def test_an_impossible_correction_is_refused(mauled):
    assert "already dead" in mauled.refused("adjust", "--kill", "B5", "--note", "x")
    assert "not dead" in mauled.refused("adjust", "--revive", "B1", "--note", "x")
    assert "pool of 125" in mauled.refused("adjust", "--blips", "+1", "--note", "x")
    assert "pool of 125" in mauled.refused("adjust", "--blips", "-126", "--note", "x")
    assert "note" in mauled.refused("adjust", "--kill", "B1", "--note", " ")
    assert "limit" in mauled.refused("adjust", "--note", "x" * 2001)


def test_a_revived_marine_whose_place_has_been_filled_joins_a_squad_with_room(mauled):
    mauled.run("regroup", "--move", "A1:B,A5:C")
    mauled.run("adjust", "--revive", "B5", "--note", "He was only stunned")
    assert max(map(len, members(mauled).values())) == 5
    assert members(mauled)["A"] == ["B5"]


def test_a_correction_can_break_the_force_and_another_can_mend_it():
    table = at("establish-perimeter")
    table.run("adjust", "--kill", ",".join(table.alive(*"ACDE")), "--note", "All gone")
    assert table.status["winner"] == "stealers"
    table.run("adjust", "--revive", "C1", "--note", "Not quite")
    assert (table.status["winner"], table.status["stage"]) == (None, "establish-perimeter")


def test_undo_and_redo_go_any_number_of_steps_and_restore_the_same_bytes():
    start = at("reconnaissance").status
    table = at("raid")
    whole = table.path.read_bytes()
    assert "only 6" in table.refused("undo", 7)
    table.run("undo", 5)
    table.run("undo")
    assert table.status == start
    assert "nothing to undo" in table.refused("undo")
    table.run("redo")
    table.run("redo", 5)
    assert table.path.read_bytes() == whole
    assert "nothing to redo" in table.refused("redo")


def test_a_new_event_clears_what_could_be_redone():
    table = at("establish-perimeter")
    table.run("undo")
    table.record("stealers", dead="B1,B2")
    assert "nothing to redo" in table.refused("redo")


def test_undo_never_rolls_the_dice_again():
    table = Table.start(force=COMPANY, seed="20")
    first = table.send("A,C")
    assert {"A3", "C2"}.isdisjoint(table.alive())
    table.run("undo")
    assert {"A3", "C2"} < set(table.alive())
    assert table.send("c,a") == first


def test_other_squads_or_flags_cannot_fish_for_a_better_teleport():
    table = Table.start(force=COMPANY, seed="20")
    for orders in (["A"], ["A,B"], ["E,A", "--cards", 6], ["A,D", "--table", "4x3ft"]):
        table.send(*orders)
        assert table.alive("A") == ["A1", "A2", "A4", "A5"]
        table.run("undo")
    table.send("B")
    assert "after the dice had been seen" in table.run("log").stdout
