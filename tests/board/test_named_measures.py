"""Each named measure, on maps small enough to count by hand."""

import pytest
from msgspec import structs

from benchmarks.survey import as_json, starts, still_open, ways_in
from hulkgen.board.ground import Ground, Where
from hulkgen.board.model import Entry, Feature, Zone
from hulkgen.board.named_measures import (
    FirstTo,
    HeadStart,
    InReach,
    NearRoute,
    PastOneSquare,
    WaysRound,
    readings,
)
from laying import lay

MARINES, GUARDS = Where(deployment="marines"), Where(deployment="guards")
ENTRIES, GOAL = Where(entries="stealers"), Where(zones="objective")
NEED = {"text": "A need", "least": 1}


def ground(*rows, features=()):
    """`m` and `g` deploy, `k` is an objective, `x` an entry and `s` a secured one."""
    letters = {(x, y, 0): c for y, row in enumerate(rows) for x, c in enumerate(row) if c != "."}
    kinds = {
        "m": ("deployment", "marines"),
        "g": ("deployment", "guards"),
        "k": ("objective", None),
    }
    zones = [Zone("1", *kinds[c], (at,)) for at, c in letters.items() if c in kinds]
    ends = {at: c == "s" for at, c in letters.items() if c in "xs"}
    entries = [Entry("A", "stealers", at, "north", secured) for at, secured in ends.items()]
    return Ground(letters, entries, zones, features)


def test_a_head_start_is_the_difference_between_the_two_walks():
    lead = HeadStart(start=ENTRIES, rival=MARINES, goal=GOAL, **NEED)
    assert lead.figure(ground("moooookox")) == 4
    assert lead.figure(ground("mokooooox")) == -4


def test_a_head_start_that_is_lost_by_cutting_corners_is_none():
    stairs = ground("mo......", ".oo.....", "..kooox.")
    straight = ground("mooookooox")
    lead = HeadStart(start=ENTRIES, rival=MARINES, goal=GOAL, **NEED)
    assert (lead.figure(stairs), lead.figure(straight)) == (-2, 1)


def test_a_head_start_must_be_in_range_by_both_ways_of_walking():
    fair = HeadStart(start=MARINES, rival=ENTRIES, goal=GOAL, text="Fair", least=-1, most=1)
    assert fair.figure(ground("mo......", ".oo.....", "..kooox.")) == 2


def test_no_corner_is_cut_between_two_walls():
    apart = ground("mo.", "..k")
    assert apart.steps([0], cutting_corners=True)[2] > 1_000


def test_a_tied_race_is_not_won():
    first = FirstTo(start=MARINES, rival=ENTRIES, goal=GOAL, **NEED)
    assert first.figure(ground("mkokokx")) == 1


def test_a_goal_at_the_very_limit_is_in_reach():
    board = ground("xoomooox")
    reach = [InReach(start=MARINES, goal=ENTRIES, within=n, **NEED) for n in (2, 3, 4)]
    assert [each.figure(board) for each in reach] == [0, 1, 2]


def test_an_entry_is_near_the_route_only_if_no_shortest_route_avoids_it():
    near = NearRoute(start=MARINES, goal=GOAL, threats=ENTRIES, within=1, **NEED)
    one_way = ("....x....", "moooooook")
    two_ways = ("....x....", ".ooooooo.", "mo.....ok", ".ooooooo.")
    longer_way = ("....x....", "moooooook", ".o.....o.", ".o.....o.", ".ooooooo.")
    assert [near.figure(ground(*rows)) for rows in (one_way, two_ways, longer_way)] == [1, 0, 1]


@pytest.mark.parametrize(
    ("rows", "secured", "ways"),
    [
        (["x.x...", "ooooom"], 0, 0),
        ([".x.x..", "moooom"], 0, 1),
        (["xoo..m", "o.oooo", "xoo..m"], 0, 0),
        ([".x.x.x.", "mooooom"], 0, 2),
        ([".x.x.x.", "mooooom"], 1, 1),
        ([".x.x.x.", "mooooom"], 4, 0),
        ([".x.s.x.", "mooooom"], 4, 1),
    ],
)
def test_the_defender_holds_his_best_square_and_secures_his_best_entries(rows, secured, ways):
    past = PastOneSquare(start=ENTRIES, goal=MARINES, secured=secured, **NEED)
    assert past.figure(ground(*rows)) == ways


@pytest.mark.parametrize("seed", range(12))
def test_the_best_square_is_the_one_found_by_trying_each(seed):
    board = lay("deathwing", seed, cards=3 + seed % 6)
    past, typed = PastOneSquare(start=ENTRIES, goal=MARINES, **NEED), as_json(board)
    assert past.figure(Ground.of(board)) == still_open(typed, ways_in(typed), starts(typed))


def test_a_ladder_is_a_way_round_a_gate():
    round_it = WaysRound(start=MARINES, gate=GUARDS, goal=GOAL, **NEED)
    ladder = [Feature("ladder", (1, 0, 0), to=(3, 0, 0))]
    assert round_it.figure(ground("mogok")) == 0
    assert round_it.figure(ground("mogok", features=ladder)) == 1
    assert round_it.figure(ground("mogokom")) == 1


def test_a_measure_of_a_place_that_the_board_lacks_is_not_taken():
    reach = InReach(start=MARINES, goal=ENTRIES, **NEED)
    found = readings([reach, structs.replace(reach, goal=GOAL)], ground("moox"))
    assert [(each.measure, each.is_met) for each in found] == [(reach, True)]
