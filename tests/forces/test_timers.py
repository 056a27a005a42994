import pytest

from hulkgen.errors import Caution
from hulkgen.forces.plan import SidePlan
from hulkgen.forces.timers import turn_seconds
from hulkgen.values import clock

TABLE = {
    1: "0:30 1:00 1:30 2:00 2:30",
    2: "1:00 1:30 2:00 2:30 3:00",
    3: "1:30 2:00 2:30 3:00 3:30",
    4: "2:00 2:30 3:00 3:30 4:00",
    5: "2:30 3:00 3:30 4:00 4:30",
}
TRAITORS = SidePlan("traitors", "traitors")


def force(*squads, time=0, army="terminators"):
    listed = ", ".join(f"{{type: {squad}}}" for squad in squads)
    return f"army: {army}\ntime: {time}\nsquads: [{listed}]"


@pytest.mark.parametrize("leaders", TABLE)
@pytest.mark.parametrize("time", range(5))
def test_every_cell_of_the_timer_table(raised, typed, leaders, time):
    side = raised(force=typed(force(*["scout"] * leaders, time=time)))
    assert clock(side.timer_seconds) == TABLE[leaders].split()[time]


def test_a_captain_counts_and_a_librarian_does_not(raised, typed):
    assert raised(force=typed(force("command", time=1))).timer_seconds == 60


def test_each_leader_lost_costs_thirty_seconds_down_to_thirty(raised, typed):
    side = raised(force=typed(force("scout", "scout", "scout")))
    losses = [["A2"], ["A1"], ["A1", "B1"], ["A1", "B1", "C1"]]
    assert [turn_seconds(side, lost) for lost in losses] == [90, 60, 30, 30]


def test_power_armour_has_two_minutes_and_thirty_seconds_a_sergeant(raised, typed):
    squads = force("tactical", "close-assault", "heavy-weapons", army="power-armour")
    assert raised(force=typed(squads)).timer_seconds == 180


def test_a_published_time_loses_thirty_seconds_for_a_sergeant(raised):
    side = raised(SidePlan("marines", "power-armour", force="denzarks-hammer", timer_seconds=210))
    assert (side.timer_seconds, turn_seconds(side, ["B1"])) == (210, 180)


@pytest.mark.parametrize("foes", [[], [TRAITORS]])
@pytest.mark.parametrize("points", [10, 20, 40])
@pytest.mark.parametrize("seconds", [20, 180])
def test_a_set_time_is_the_time_and_no_points_go_on_more(raised, seconds, points, foes):
    plan = SidePlan("marines", "terminators", timer_seconds=seconds)
    side = raised(plan, points=points, foes=foes)
    assert (side.timer_seconds, side.time) == (seconds, 0)


def test_time_in_a_typed_force_adds_nothing_to_a_set_time(raised, typed):
    plan = SidePlan("marines", "terminators", timer_seconds=180)
    with pytest.warns(Caution, match="buy nothing"):
        assert raised(plan, force=typed(force("scout", time=2))).timer_seconds == 180


@pytest.mark.parametrize(("squads", "turn"), [(1, 120), (2, 180), (3, 240), (4, 300), (5, 300)])
def test_against_marines_the_turn_follows_the_number_in_play(raised, typed, squads, turn):
    side = raised(force=typed(force(*["close-assault"] * squads)), foes=[TRAITORS])
    assert side.timer_seconds == turn


def test_against_marines_a_captain_adds_time_and_a_leaderless_squad_costs_it(raised):
    plan = SidePlan("traitors", "traitors", force="contract-revoked-traitors")
    side = raised(plan, foes=[SidePlan("marines", "terminators")])
    second_squad = [model.id for model in side.squads[1].models]
    assert side.timer_seconds == 270, "Jacques, a lone character, pays no penalty"
    assert turn_seconds(side, ["B1"]) == 240
    assert turn_seconds(side, ["A1", "B1"]) == 180
    assert turn_seconds(side, second_squad) == 210


def test_against_marines_the_turn_is_never_under_ninety_seconds(raised, typed):
    side = raised(force=typed(force("scout", "scout")), foes=[TRAITORS])
    assert turn_seconds(side, ["A1", "B1"]) == 90


def test_squads_that_have_not_arrived_do_not_count(raised):
    plan = SidePlan("marines", "terminators", force="contract-revoked-imperial")
    side = raised(plan, foes=[TRAITORS])
    assert (side.timer_seconds, turn_seconds(side)) == (120, 330)


def test_a_solo_force_buys_no_time_and_has_no_timer(raised):
    side = raised(solo=True)
    assert (side.time, side.timer_seconds, turn_seconds(side)) == (0, None, None)
