"""The five stages of the Deathwing campaign, rule by rule."""

import pytest

from campaigning import COMPANY, ROUTE, Table, at, layout_of, models_of, rule_of, standard_squads
from reading import pdf_text


def test_a_marine_who_rolls_2_dies_teleporting_and_does_not_count_toward_the_scenario():
    table = Table.start(force=COMPANY, seed="1")
    mission = table.send("A")
    assert "A1: [1, 1]" in table.path.read_text()
    assert list(models_of(mission["sides"][0])) == table.alive("A") == ["A2", "A3", "A4", "A5"]
    assert rule_of(mission, "teleport-in")["params"]["dead"] == ["A1"]
    assert mission["sides"][0]["timer_seconds"] == 60
    assert "teleporting" in table.refused("record", "--winner", "marines", "--dead", "A1")
    assert "must kill two" in table.refused("record", "--winner", "stealers", "--dead", "A2")
    table.record("marines", dead="A2")


def test_the_marines_teleport_in_for_reconnaissance_only():
    assert rule_of(at("establish-perimeter").send("A"), "teleport-in") is None


@pytest.mark.parametrize(
    ("squad", "winner", "dead"),
    [("B", "marines", "B1,B2"), ("B", "stealers", "B1"), ("B", "stealers", ""), ("B", "draw", "")],
)
def test_reconnaissance_refuses_a_result_that_the_casualties_rule_out(squad, winner, dead):
    table = at("reconnaissance")
    table.send(squad)
    assert "cannot be" in table.refused("record", "--winner", winner, "--dead", dead)


def test_reconnaissance_is_lost_with_no_survivor_even_if_only_one_was_killed_in_play():
    table = Table.start(force=COMPANY, seed="38")  # E1 dies teleporting.
    table.send("E")
    assert "nobody came back" in table.refused("record", "--winner", "marines", "--dead", "E2")
    table.record("stealers", dead="E2")
    assert table.states["E"] == "lost"


def test_the_campaign_goes_on_from_a_lost_reconnaissance():
    table = at("reconnaissance")
    table.send("B")
    table.record("stealers", dead="B1,B2")
    assert table.status["stage"] == "establish-perimeter"


@pytest.mark.parametrize(("dead", "why"), [("C1", "not on this mission"), ("Z9", "no model")])
def test_a_marine_who_was_not_there_cannot_be_killed(dead, why):
    table = at("reconnaissance")
    table.send("B")
    assert why in table.refused("record", "--winner", "marines", "--dead", dead)


@pytest.mark.parametrize(("squads", "left"), [("E", 3), ("A", 3), ("A,E", 2), ("A,C,D,E", 0)])
def test_torpedoes_used_are_the_marines_sent_divided_by_five_rounded_up(squads, left):
    table = at("establish-perimeter")
    table.send(squads)
    assert table.status["resources"]["torpedoes"] == left


def test_no_more_marines_can_board_than_the_torpedoes_left_will_carry():
    table = at("establish-perimeter")
    table.send("A,C,E")
    table.record("stealers")
    assert "need 2 torpedoes" in table.refused("next", "--squads", "B,D")


@pytest.mark.parametrize(("flag", "is_same"), [("--same-board", True), ("--new-board", False)])
def test_a_lost_perimeter_is_replayed_on_the_same_board_or_a_new_one(flag, is_same):
    table = at("establish-perimeter")
    first = table.send("A")
    table.record("stealers")
    second = table.send("B", flag)
    assert second["scenario"] == "establish-perimeter"
    assert (layout_of(first) == layout_of(second)) == is_same


def test_the_genestealers_win_when_a_perimeter_is_lost_with_no_torpedo_left():
    table = at("establish-perimeter")
    assert "last of the torpedoes" in table.run("next", "--json", "--squads", "A,C,D,E").stderr
    assert "torpedoes" in table.record("stealers")
    assert (table.status["stage"], table.status["winner"]) == (None, "stealers")


def test_the_last_torpedo_can_still_win_the_perimeter():
    table = at("establish-perimeter")
    table.send("A,C,D,E")
    table.record("marines", "--secured", "A,B,C,D")
    assert table.status["stage"] == "defend-perimeter"


def test_the_defence_has_the_same_board_its_four_entries_secured_and_no_extra_blips():
    table = at("establish-perimeter")
    won = table.send("A")
    assert "4 entries" in table.refused("record", "--winner", "marines", "--secured", "A,B,C")
    assert "no entry" in table.refused("record", "--winner", "marines", "--secured", "A,B,C,Z")
    table.record("marines", "--secured", "a,b,c,e", "--blips", 25)
    assert "same board" in table.refused("next", "--squads", "B", "--new-board")
    table.send("B")
    defence = table.next("--attack")
    assert layout_of(defence) == layout_of(won)
    assert [e["id"] for e in defence["board"]["entries"] if e["secured"]] == list("ABCE")
    assert (defence["sides"][1]["blips"]["total"], defence["sides"][1]["blips"]["ambush"]) == (
        100,
        0,
    )


COMB = """
map: |
  .......x.x.x.x
  .......o.o.o.o
  mmmmmoooooooooooooox
  .............{}
  .............{}
"""


@pytest.mark.parametrize("is_tied", [False, True])
def test_the_nearest_entries_are_taken_as_secured_with_a_warning_if_some_tie(is_tied):
    table = at("establish-perimeter")
    table.path.with_name("comb.yaml").write_text(COMB.format(*("ox" if is_tied else "..")))
    table.send("A", "--board", "comb.yaml")
    said = table.record("marines")
    assert "stay secured: A, B, C and D" in said
    assert ("D and E tie" in said) == is_tied


def test_secret_squads_are_chosen_again_if_a_correction_wipes_them_out():
    table = at("defend-perimeter")
    table.send("E")
    table.run("adjust", "--kill", "E1,E2", "--note", "They fell last week")
    assert "--squads" in table.status["next"]
    table.send("D")
    table.next("--attack")
    assert table.states["D"] == "deployed"
    assert "ours.yaml --winner SIDE" in table.refused("record", "--no-attack")


def everything_shown(table):
    """All that the Genestealer player can ask for while the orders are sealed."""
    shown = [table.run(*command).output for command in (["status"], ["status", "--json"], ["log"])]
    shown += [table.run(verb).output for verb in ("undo", "redo")]
    shown.append(table.run("next", "--json", "-o", "peek.pdf").output)
    shown.append(table.run("next", "--preview", "-o", "peek.html").output)
    shown.append(table.run("print", "-o", "record.pdf").output)
    files = ("peek.pdf", "peek.html", "peek.mission.yaml", "record.pdf")
    return shown + [table.path.with_name(name).read_bytes() for name in files]


def test_nothing_shown_depends_on_which_squads_were_chosen_in_secret():
    seen = []
    for squads in ("A", "B,D,E"):
        table = at("defend-perimeter")
        sealing = table.run("next", "--squads", squads).output
        seen.append([sealing, *everything_shown(table)])
    assert seen[0] == seen[1]


def test_the_attack_reveals_the_squads_and_prints_their_sheets():
    table = at("defend-perimeter")
    assert "before the attack" in table.refused("next", "--attack")
    table.send("B,D")
    assert "attack" in table.refused("record", "--winner", "marines")
    assert "already been chosen" in table.refused("next", "--squads", "A")
    mission = table.next("--attack", "-o", "defence.pdf")
    assert [squad["id"] for squad in mission["sides"][0]["squads"]] == ["B", "D"]
    assert models_of(mission["sides"][0])["D3"]["name"] in pdf_text("defence.pdf")
    assert table.states["B"] == table.states["D"] == "deployed"
    assert "attack has begun" in table.refused("record", "--no-attack")


def test_with_no_attack_the_squads_garrison_for_good_and_those_before_them_are_rested():
    table = at("defend-perimeter")
    table.send("B,D")
    table.run("record", "--no-attack")
    assert table.status["stage"] == "raid"
    assert [table.states[squad] for squad in "BCD"] == ["garrison", "ready", "garrison"]
    table.send("A")
    table.record("marines")
    assert "garrisons" in table.refused("next", "--squads", "B")


def test_a_lost_defence_also_costs_a_squad_that_was_not_sent_of_the_marine_players_choice():
    table = at("defend-perimeter")
    table.send("D", "--attack")
    assert "A, B, C, E" in table.refused("record", "--winner", "stealers")
    assert "was sent" in table.refused("record", "--winner", "stealers", "--forfeit", "D")
    assert "costs no" in table.refused("record", "--winner", "marines", "--forfeit", "C")
    table.record("stealers", "--forfeit", "c")
    assert (table.states["C"], table.alive("C"), table.status["stage"]) == ("lost", [], "raid")


def test_the_raid_is_lost_on_a_d6_under_the_squads_sent_and_ends_by_teleporting_out():
    mission = at("raid").send("A,B,C")
    assert rule_of(mission, "alarm")["params"] == {"squads": 3}
    assert "2 or less" in rule_of(mission, "alarm")["text"]
    assert rule_of(mission, "teleport-out")["params"]["from"] == "deployment"


def test_a_lost_raid_wakes_the_magi_for_3_command_points_30_seconds_and_half_the_psi():
    asleep = at("search-and-destroy").send("A")["sides"][0]
    table = at("raid")
    table.send("B")
    table.record("stealers")
    assert (table.status["stage"], table.status["flags"]) == ("search-and-destroy", ["magi-awake"])
    awake = table.send("A")["sides"][0]
    assert (asleep["command"], asleep["timer_seconds"], models_of(asleep)["A2"]["psi"]) == (
        0,
        90,
        10,
    )
    assert (awake["command"], awake["timer_seconds"], models_of(awake)["A2"]["psi"]) == (-3, 60, 5)


def test_with_the_magi_awake_a_turn_is_still_never_under_30_seconds():
    table = Table.start(force=standard_squads(2))
    for squad, (orders, debrief) in zip("ABA", ROUTE.values(), strict=False):
        table.send(squad, *orders[2:])
        table.record("marines", *debrief)
    table.send("B")
    table.record("stealers")
    assert table.send("A")["sides"][0]["timer_seconds"] == 30


def test_search_and_destroy_is_lost_only_with_no_survivor_and_is_replayed_on_a_new_board():
    table = at("search-and-destroy")
    first = table.send("E")
    assert "every Marine" in table.refused("record", "--winner", "stealers", "--dead", "E1")
    table.record("stealers", dead="E1,E2")
    second = table.send("A")
    assert second["scenario"] == "search-and-destroy"
    assert layout_of(second) != layout_of(first)


def test_a_briefing_promises_no_reinforcements_once_the_blips_are_used_up():
    table = at("raid")
    table.run("adjust", "--blips", "-125", "--note", "All spent")
    rules = {rule["name"]: rule["text"] for rule in table.send("A")["rules"]}
    assert "reinforcements" not in rules
    assert "used up" in rules["blip-pool"]
