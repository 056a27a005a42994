"""The Expunge campaign, to each of its endings."""

import pytest

from campaigning import Table, models_of, rule_of

MISSIONS = ["rapid-penetration", "perimeter-closure", "prolonged-stalking", "hold-tight"]
TACTICAL = "army: power-armour\npoints: 12\nsquads: [{type: tactical}]\n"
_won = {}


def after_wins(count):
    if count in _won:
        Table().path.write_bytes(_won[count])
    elif count:
        after_wins(count - 1).next()
        Table().record("marines")
    else:
        Table.start("--rules", "expunge")
    _won[count] = Table().path.read_bytes()
    return Table()


def typed(table, text):
    (path := table.path.with_name("typed.yaml")).write_text(text)
    return path


@pytest.mark.parametrize(
    ("wins", "points", "sergeants"), [(0, 12, 1), (1, 13, 1), (2, 24, 2), (3, 15, 1)]
)
def test_each_mission_takes_a_fresh_power_armour_force(wins, points, sergeants):
    table = after_wins(wins)
    assert f"{points} points of power armour" in table.run("status").stdout
    mission = table.next()
    ours = mission["sides"][0]
    assert (mission["scenario"], ours["army"]) == (MISSIONS[wins], "power-armour")
    assert ours["spent"] <= ours["points"] == points
    assert [model["rank"] for model in models_of(ours).values()].count("sergeant") == sergeants


@pytest.mark.parametrize("wins", range(3))
def test_a_genestealer_win_in_the_first_three_ends_the_campaign(wins):
    table = after_wins(wins)
    table.next()
    table.record("stealers")
    assert (table.status["stage"], table.status["winner"]) == (None, "stealers")


@pytest.mark.parametrize("wins", range(2))
def test_a_draw_in_the_first_two_removes_one_marine_from_the_next_force_only(wins):
    table = after_wins(wins)
    table.next()
    table.record("draw")
    bought = models_of(table.next("--preview")["sides"][0])
    assert "--drop" in table.refused("next")
    assert "--drop" in table.refused("next", "--drop", "A2,A3")
    assert "no model" in table.refused("next", "--drop", "Z9")
    del bought["A3"]
    assert models_of(table.next("--drop", "a3")["sides"][0]) == bought
    assert "not on this mission" in table.refused("record", "--winner", "marines", "--dead", "A3")
    table.record("marines")
    assert table.status["flags"] == []
    assert "nobody has to be removed" in table.refused("next", "--drop", "A3")


def test_prolonged_stalking_cannot_be_drawn():
    table = after_wins(2)
    table.next()
    assert "cannot be drawn" in table.refused("record", "--winner", "draw")


def test_rapid_penetration_needs_four_survivors_for_a_win_and_two_for_a_draw():
    table = after_wins(0)
    table.next("--force", typed(table, TACTICAL))
    models = table.alive()
    assert "four" in table.refused("record", "--winner", "marines", "--dead", ",".join(models[3:]))
    assert "two" in table.refused("record", "--winner", "draw", "--dead", ",".join(models[1:]))
    table.record("draw", dead=",".join(models[2:]))


def test_a_typed_force_keeps_to_the_missions_limits():
    table = after_wins(0)
    for points, squads in ((16, "{type: tactical}, {type: tactical}"), (14, "{type: devastator}")):
        force = typed(table, f"army: power-armour\npoints: {points}\nsquads: [{squads}]\n")
        assert "typed.yaml" in table.refused("next", "--force", force)
    force = typed(table, "army: terminators\npoints: 10\nsquads: [{type: standard}]\n")
    assert "typed.yaml" in table.refused("next", "--force", force)


@pytest.mark.parametrize(
    ("result", "points", "lost"), [("marines", 30, 2), ("draw", 27, 1), ("stealers", 25, 0)]
)
def test_hold_tight_sets_the_points_and_lettered_blips_of_the_fifth_mission(result, points, lost):
    table = after_wins(3)
    letters = table.next()["sides"][1]["blips"]["letters"]
    table.record(result)
    mission = table.next()
    ours, blips = mission["sides"][0], mission["sides"][1]["blips"]
    assert (mission["scenario"], ours["army"]) == ("search-and-destroy", "terminators")
    assert ours["spent"] <= ours["points"] == points
    assert "†" in rule_of(mission, "remark")["title"]
    gone = set("ABCDEFGHIJ") - set(blips["letters"])
    assert len(gone) == lost
    assert gone <= set("ABCDEFGHI") - set(blips["cup"])
    assert blips["letters"].items() <= letters.items()


def test_a_typed_force_pays_for_a_lost_hold_tight_too():
    table = after_wins(3)
    table.next()
    table.record("stealers")
    squads = "squads: [{type: command}, {type: standard}]"
    force = typed(table, f"army: terminators\npoints: 30\n{squads}\n")
    assert "25" in table.refused("next", "--force", force)


@pytest.mark.parametrize("winner", ["marines", "stealers"])
def test_the_fifth_mission_decides_the_campaign(winner):
    table = after_wins(4)
    table.next()
    table.record(winner, dead=",".join(table.alive()) if winner == "stealers" else "")
    assert (table.status["stage"], table.status["winner"]) == (None, winner)


def test_undoing_hold_tight_draws_the_same_letters_again():
    table = after_wins(4)
    first = table.next()
    table.run("undo", 2)
    table.record("marines", "--note", "Again")
    assert table.next() == first


def test_what_belongs_to_other_campaigns_is_refused_with_the_reason():
    assert "fresh force" in Table().run("new", "--rules", "expunge", "--points", 30, code=1).stderr
    table = after_wins(1)
    assert "own board" in table.refused("next", "--same-board")
    assert "regrouped" in table.refused("regroup", "--move", "A1:B")
    assert "no roster" in table.refused("adjust", "--kill", "A1", "--note", "x")
