from collections import Counter

import pytest

from hulkgen.forces.model import BlipChange, BlipDraw
from hulkgen.play.actions import IllegalAction, Overwatch, Step, Turn, TurnOver, WorkDoor
from hulkgen.play.engine import reinforcements, solo, turns
from hulkgen.play.ground import OFF
from hulkgen.play.view import Reinforcements
from staging import WEST, game

ROUND_A_CORNER = "1....\n    .\n    .\n    B\n    ."
FAR = "1+........x"


def models(play):
    return [p for p in play.position.enemies if not p.is_blip and p is not play.keeper]


def test_a_blip_has_6_ap_and_pays_1_a_square_in_any_direction():
    play = game(ROUND_A_CORNER).enemy_turn()
    assert play.step(play.enemy, 4, 4).step(play.enemy, 4, 3).enemy.ap == 4


def test_a_blip_never_steps_into_sight():
    play = game(ROUND_A_CORNER).enemy_turn()
    play.step(play.enemy, 4, 2).step(play.enemy, 4, 1)
    with pytest.raises(IllegalAction, match="into sight"):
        play.step(play.enemy, 4, 0)


def test_a_blip_never_steps_next_to_a_marine():
    play = game("B.1").enemy_turn()
    with pytest.raises(IllegalAction, match="next to a Marine"):
        play.step(play.enemy, 1)


def test_a_blip_turned_over_by_choice_is_placed_by_its_owner_and_its_models_can_act():
    play = game(ROUND_A_CORNER, behind=3).enemy_turn()
    play.do(TurnOver(play.enemy))
    assert [model.ap for model in models(play)] == [6, 6, 6]
    assert (play.theirs.placed, play.ours.placed) == (1, 0)


def test_a_blip_that_has_acted_cannot_be_turned_over_by_choice():
    play = game(ROUND_A_CORNER).enemy_turn()
    with pytest.raises(IllegalAction, match="already acted"):
        play.step(play.enemy, 4, 2).do(TurnOver(play.enemy))


def test_a_blip_that_is_seen_is_placed_by_the_marines_and_models_with_no_room_are_lost():
    play = game("B..1", behind=3)
    play.do(Turn(play.marine, WEST))
    assert (len(models(play)), play.ours.placed, play.position.kills) == (2, 1, 0)


def test_the_models_of_a_blip_that_had_acted_cannot_act():
    play = game("1.+B").enemy_turn()
    assert [model.ap for model in models(play.do(WorkDoor(play.enemy, play.at(2))))] == [0]


def test_no_more_than_twenty_genestealers_are_in_play():
    play = game("1+" + "G" * 18 + ".B.", behind=3).enemy_turn()
    play.do(TurnOver(play.enemies[-1]))
    assert sum(not piece.is_blip for piece in play.position.enemies) == 20


def arrive(play, *entries, ambush=False):
    play.theirs.arrivals = Reinforcements(entries, ambush)
    turns.begin_enemy_phase(play.match)
    return play.position.waiting_at("A")


def test_a_blip_waits_at_its_entry_and_steps_on_for_1_ap():
    play = game(FAR)
    (blip,) = arrive(play, "A")
    assert blip.square == OFF
    assert (play.step(blip, 10).position.blips_left, blip.ap) == (19, 5)


def test_a_waiting_blip_can_be_turned_over():
    play = game(FAR)
    play.do(TurnOver(*arrive(play, "A")))
    assert all(model.square == OFF and model.ap == 6 for model in models(play))


def test_a_turns_blips_are_a_maximum():
    with pytest.raises(IllegalAction, match="too many"):
        arrive(game(FAR), "A", "A", "A")


def test_three_blips_at_most_wait_at_an_entry():
    play = game(FAR)
    arrive(play, "A", "A")
    with pytest.raises(IllegalAction, match="no blip can come"):
        arrive(play, "A", "A")


@pytest.mark.parametrize(("gap", "waits"), [(4, True), (5, False)])
def test_a_new_blip_waits_a_turn_if_a_marine_is_within_6_squares(gap, waits):
    play = game("1+" + "." * gap + "x")
    (blip,) = arrive(play, "A")
    assert (blip.can_enter_on > play.position.turn) is waits


def test_a_schedule_changes_the_blips_a_turn():
    play = game(FAR, blips={"schedule": (BlipChange(2, 0),)})
    arrive(play), arrive(play.next_turn())
    assert [most for most, _ in play.theirs.offers] == [2, 0]


def test_used_counters_go_back_only_when_the_cup_is_empty():
    play, values = game(FAR), []
    for _ in range(42):
        values.append(len(play.match.cup.turn_over(reinforcements.new_blip(play.match, "A"))))
    assert Counter(values[:21]) == Counter(values[21:]) == {1: 8, 2: 4, 3: 9}


def test_an_ambush_blip_takes_the_place_of_a_reinforcement_but_not_of_the_last_blip():
    with pytest.raises(IllegalAction, match="too many"):
        arrive(game(FAR), "A", "A", ambush=True)
    assert len(arrive(game(FAR, blips={"total": 1}), "A", ambush=True)) == 1


def test_two_ambush_blips_at_most_are_in_play_and_four_in_a_mission():
    two, four = game("1+......??.x"), game(FAR)
    four.position.ambushes_drawn = 4
    arrive(two), arrive(four)
    assert two.theirs.offers == four.theirs.offers == [(2, False)]


@pytest.mark.parametrize(("row", "x"), [(FAR, 5), ("1.........x", 8)])
def test_an_ambush_blip_is_placed_out_of_sight_and_6_squares_away(row, x):
    play = game(row + "\n       .")
    play.theirs.ambush_at = play.at(x)
    with pytest.raises(IllegalAction, match="cannot go there"):
        reinforcements.place_ambush(play.match)


def test_one_ambush_blip_in_three_is_real():
    play = game("1+?")
    real = 0
    for _ in range(3000):
        play.match.cup.draw_ambush(play.enemy)
        real += len(play.match.cup.turn_over(play.enemy))
    assert 900 < real < 1100


def test_a_real_ambush_walks_into_sight_and_goes_on_with_the_ap_that_it_has_left():
    play = game("1...\n   ?").enemy_turn()
    assert [model.ap for model in models(play.step(play.enemy, 3))] == [5]


def test_an_ambush_blip_is_turned_over_next_to_a_marine_who_cannot_see_it():
    play = game("?.1").enemy_turn()
    assert len(models(play.step(play.enemy, 1))) == 1


def test_a_false_alarm_draws_overwatch_and_can_jam_it():
    play = game("1...\n   ?", behind=0)
    play.do(Overwatch(play.marine)).enemy_turn().do(Step(play.enemy, play.at(3)), 4, 4)
    assert (play.marine.jammed, play.enemy.in_play, play.position.kills) == (True, False, 0)


def test_a_real_ambush_comes_out_of_the_total_only_where_the_mission_says_so():
    usual, counted = game("?.1"), game("?.1", rules={"ambush": {"counted": True}})
    left = [p.enemy_turn().step(p.enemy, 1).position.blips_left for p in (usual, counted)]
    assert left == [20, 19]


TWO_ENTRIES = "x......1+..x"


def test_solo_blips_go_one_to_an_entry_nearest_first_and_become_models_at_once():
    play = game(TWO_ENTRIES, solo=True, blips={"per_turn": 1})
    solo.reinforce(play.match)
    assert {(model.entry, model.can_enter_on) for model in models(play)} == {("B", 0)}
    assert not any(piece.is_blip for piece in play.position.enemies)


def test_solo_blips_beyond_the_number_of_entries_are_lost():
    play = game(TWO_ENTRIES, solo=True, blips={"per_turn": 3})
    solo.reinforce(play.match)
    drawn = [event for event in play.events("place") if event["kind"] == "blip"]
    assert (len(drawn), play.position.blips_left) == (2, 17)


def solo_ambush(real):
    play = game(TWO_ENTRIES, solo=True, blips={"per_turn": 1})
    play.match.cup.draw_ambush = lambda blip: play.match.cup.hidden.update({blip: real(play)})
    play.match.next_ambush, play.dice = 1, [3]
    play.theirs.place_ambush = lambda allowed: allowed.bit_length() - 1
    solo.reinforce(play.match)
    return play


def test_a_solo_ambush_appears_six_steps_away_and_out_of_sight_in_place_of_a_blip():
    play = solo_ambush(lambda play: [play.setup.ambusher])
    assert [model.square for model in models(play)] == [play.at(1)]
    assert (play.position.blips_left, play.match.next_ambush) == (20, 4)


def test_a_solo_false_alarm_costs_a_command_point():
    assert solo_ambush(lambda play: []).next_turn(die=3).command == 2


@pytest.mark.parametrize(("die", "blips"), [(1, 0), (3, 1), (5, 2), (6, 3)])
def test_the_last_stands_die_gives_the_reinforcements(die, blips):
    faces = tuple(BlipDraw(n, int(face == 1)) for face, n in enumerate((0, 0, 1, 1, 2, 3)))
    play = game(FAR, blips={"die": faces})
    play.dice = [die]
    assert reinforcements.allowance(play.match) == (blips, False)


def test_the_leader_and_three_blips_start_in_the_lair_and_it_has_9_ap_and_four_dice():
    play = game("1+Lbbb", rules={"lair": {"blips": 3}, "leader": {"ap": 9, "dice": 4}})
    assert len(reinforcements.fill_lair(play.match)) == 3
    leader = play.position.at[play.at(2)].kind
    assert (leader.ap, leader.rolls[0].dice) == (9, 4)
