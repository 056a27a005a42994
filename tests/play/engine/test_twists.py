"""Each trigger and each effect of a twist, staged alone."""

import pytest
from msgspec import convert

from hulkgen.missions.twists.parts import Twist
from staging import THEM, US, at, game, refused

MARK = {"kind": "vent", "label": "Vent", "place": "route"}


def twisted(rows, when, *do, **staging):
    """In a map, `v` is the twist's mark."""
    mark = MARK if "v" in rows else None
    twist = convert({"id": "it", "name": "It", "when": when, "do": do, "mark": mark}, Twist)
    return game(rows, twists=(twist,), **staging)


def turns_of(play):
    return [event["turn"] for event in play.events("twist")]


def later(play, turns):
    for _ in range(turns):
        play.next_turn()
    return play


@pytest.mark.parametrize(
    ("when", "turns"),
    [
        ({"turn": 3}, [3]),
        ({"turn": 2, "every": 2}, [2, 4, 6]),
        ({"turn": 1, "every": 2, "times": 2}, [1, 3]),
    ],
)
def test_a_twist_happens_in_its_turns_and_no_others(when, turns):
    assert turns_of(later(twisted("1..+.", when, {"open-doors": {}}), 5)) == turns


def test_a_delayed_effect_begins_so_many_turns_later():
    play = twisted("1..+.", {"turn": 2}, {"open-doors": {"after": 2}})
    assert turns_of(later(play, 4)) == [4]


def test_a_loss_is_noticed_as_the_next_turn_begins():
    play = twisted("2.1G", {"losses": 1}, {"open-doors": {}}, marines=["storm-bolter"] * 2)
    play.next_turn().enemy_turn().assault(play.enemy, 2, 6, 6, 6, 1)
    assert turns_of(play) == []
    assert turns_of(play.next_turn()) == [3]


def test_a_kill_is_noticed_as_the_next_turn_begins():
    play = twisted("1..G", {"kills": 1}, {"open-doors": {}}).next_turn()
    assert turns_of(play.shoot(3, 6, 1).next_turn()) == [3]


def test_a_mark_is_near_from_just_its_distance():
    play = twisted("1...v", {"near": 3}, {"open-doors": {}}).next_turn()
    assert turns_of(play) == []
    assert turns_of(play.step(play.marine, 1).next_turn()) == [3]


def test_a_switch_is_thrown_once_from_next_to_it():
    play = twisted("1.v+.", {"switch": 2}, {"open-doors": {}})
    with refused("no-switch"):
        play.do(play.marine, "switch")
    play.step(play.marine, 1).do(play.marine, "switch")
    assert (play.marine.ap, play.shown["doors"][0]["open"]) == (1, True)
    with refused("no-switch"):
        play.next_turn().do(play.marine, "switch")


def test_doors_shut_unless_something_stands_in_them():
    play = twisted("1+.+.", {"turn": 1}, {"open-doors": {}}, {"shut-doors": {"after": 1}})
    play.step(play.marine, 1).next_turn()
    assert [door["open"] for door in play.shown["doors"]] == [True, False]


def test_stiff_doors_cost_more():
    play = twisted("1+.", {"turn": 1}, {"stiff-doors": {"ap": 2}})
    assert play.do(play.marine, "door", at=at(1)).marine.ap == 4 - 3


def test_a_limit_on_sight_lasts_its_turns_and_then_shows_what_it_hid():
    play = twisted("1...B", {"turn": 1}, {"sight": {"squares": 3, "turns": 2}})
    assert (play.sees(3), play.sees(4)) == (True, False)
    assert play.next_turn().pieces("blip")
    assert not play.next_turn().pieces("blip")


def test_a_purge_rolls_for_everything_in_the_marked_section():
    play = twisted("1.GvG", {"turn": 2}, {"purge": {"score": 4}}, cuts=[2])
    play.enemy_turn().choose("end", 3, 4, 1)
    assert [enemy.in_play for enemy in play.enemies] == [True, False]


def test_smoke_hides_a_section_for_one_turn():
    play = twisted("1.v..", {"turn": 2}, {"smoke": {}}, cuts=[2, 3])
    assert [later(play, turns).sees(4) for turns in (0, 1, 1)] == [True, False, True]


def test_fallen_rubble_costs_a_step_more():
    play = twisted("1v.", {"turn": 1}, {"rubble": {}})
    assert play.step(play.marine, 1).marine.ap == 4 - 2


def test_blips_appear_on_and_round_a_mark_while_there_is_room_and_cost_the_total_nothing():
    play = twisted("1+.v.", {"turn": 2}, {"spawn": {"blips": 5}}).next_turn()
    assert sorted(blip.at[0] for blip in play.pieces("blip")) == [2, 3, 4]
    assert play.blips_left == 20


def test_a_leader_has_its_own_figures():
    play = twisted("1+.v", {"turn": 1}, {"leader": {"ap": 9, "dice": 5}}).enemy_turn()
    assert [(leader.at, leader.ap) for leader in play.pieces("leader")] == [(at(3), 9)]


@pytest.mark.parametrize(
    ("effect", "offered", "total"),
    [
        ({"reinforce": {"blips": 3}}, 5, 23),
        ({"flow": {"blips": 1}}, 3, 20),
        ({"flow": {"blips": -1}}, 1, 20),
    ],
)
def test_reinforcements_change(effect, offered, total):
    play = twisted("1+........x", {"turn": 1}, effect, asks=["reinforce"]).enemy_turn()
    assert (play.choice["left"], play.blips_left) == (offered, total)


def test_command_points_change_and_never_fall_below_none():
    play = twisted("1.", {"turn": 1}, {"command": {"side": "us", "points": -3}})
    assert [play.next_turn(die).command for die in (5, 2)] == [2, 0]


@pytest.mark.parametrize(("side", "ap"), [("us", (5, 6)), ("them", (4, 7))])
def test_pace_changes_the_ap_of_one_side(side, ap):
    play = twisted("1+G", {"turn": 1}, {"pace": {"side": side, "ap": 1}})
    assert (play.marine.ap, play.enemy_turn().enemy.ap) == ap


def test_aim_lets_a_storm_bolter_kill_on_a_five():
    play = twisted("1..G", {"turn": 1}, {"aim": {"side": "us", "bonus": 1}})
    assert not play.shoot(3, 5, 1).enemy.in_play


def test_a_bonus_in_assault_turns_a_tie_into_a_kill():
    play = twisted("1G", {"turn": 1}, {"assault": {"side": "us", "bonus": 1}})
    play.assault(play.marine, 1, 4, 4, 1, 1)
    assert (play.enemy.in_play, play.to_act) == (False, US)


def test_no_overwatch_ends_it_and_forbids_it_for_its_turns():
    play = twisted("1..", {"turn": 2}, {"no-overwatch": {"side": "us", "turns": 1}})
    assert not play.do(play.marine, "overwatch").next_turn().marine.overwatch
    with refused("cannot-watch"):
        play.do(play.marine, "overwatch")
    assert play.next_turn().do(play.marine, "overwatch").marine.overwatch


@pytest.mark.parametrize(("side", "winner"), [("us", US), ("them", THEM)])
def test_a_clock_ends_the_game_as_its_turn_begins(side, winner):
    play = later(twisted("1...", {"turn": 2}, {"win": {"side": side, "after": 2}}), 2)
    assert play.ending is None
    assert play.enemy_turn().choose("end").ending == (winner, "clock")


def test_a_clock_that_a_switch_starts_waits_for_it():
    play = later(twisted("1v..", {"switch": 1}, {"win": {"side": "us", "after": 1}}), 3)
    play.do(play.marine, "switch")
    assert play.ending is None
    assert play.enemy_turn().choose("end").ending == (US, "clock")
