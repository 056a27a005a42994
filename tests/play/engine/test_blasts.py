import pytest

from hulkgen.play.actions import Assault, Cut, IllegalAction, Overload, Prime, Turn
from staging import EAST, NORTH, game

GRENADIER = {"marines": ["grenadier", "bolter"], "army": "power-armour"}


def flamer(rows, cuts=(2, 5), **staging):
    return game(rows, marines=["flamer"], cuts=cuts, **staging)


def test_a_heavy_flamer_costs_2_and_kills_on_2_in_the_whole_section():
    play = flamer("1.GG.G").shoot(2, 1, 2)
    assert [enemy.in_play for enemy in play.enemies] == [True, False, True]
    assert (play.marine.ap, play.marine.loaded["flamer"]) == (2, 5)


def test_a_flamer_reaches_12_squares():
    play = flamer("1" + "." * 13, cuts=[12])
    with pytest.raises(IllegalAction, match="no shot"):
        play.shoot(13)
    assert play.shoot(12).position.flames


def test_a_flamer_has_no_free_shot_with_a_step():
    play = flamer("1....")
    assert play.step(play.marine, 1).shoot(3).marine.ap == 1


def test_flames_kill_a_blip_too_and_leave_doors_alone():
    play = flamer("1..+B", behind=3).shoot(2, 2)
    assert (play.position.kills, bool(play.position.shut)) == (3, True)


def test_flames_block_sight_and_movement_until_the_enemys_turn_ends():
    play = flamer("1....G").shoot(2).enemy_turn()
    assert not play.position.sees(play.marine) >> play.at(5) & 1
    with pytest.raises(IllegalAction, match="flames"):
        play.step(play.enemy, 4)
    assert play.next_turn().position.sees(play.marine) >> play.at(5) & 1


def test_a_survivor_may_move_within_the_flames_and_leave_them():
    play = flamer("1..G.").shoot(2, 1).enemy_turn()
    assert play.step(play.enemy, 2).step(play.enemy, 1).enemy.ap == 4


def test_a_heavy_flamer_kills_a_terminator_on_3_and_a_crate_on_6():
    play = game("1..2c", marines=["flamer", "sergeant"], cuts=[2]).shoot(2, 3, 6)
    assert (play.marines[1].in_play, play.position.solid) == (False, 0)


def test_a_plasma_grenade_kills_on_4_breaks_doors_on_5_and_leaves_nothing():
    play = game("1.G+G", marines=["captain"], cuts=[2]).shoot(2, 4, 5, 3, gun="grenade-launcher")
    assert [enemy.in_play for enemy in play.enemies] == [False, True]
    assert (play.position.screens, play.marine.loaded["grenade-launcher"]) == (0, 9)


def test_a_frag_grenade_is_thrown_into_the_next_section_and_blocks_sight_but_not_movement():
    play = game("1....G\n2", cuts=[2, 4], **GRENADIER)
    with pytest.raises(IllegalAction, match="no shot"):
        play.shoot(4, gun="frag-grenades")
    play.shoot(2, gun="frag-grenades").enemy_turn()
    assert not play.position.sees(play.marine) >> play.at(5) & 1
    assert play.step(play.enemy, 4).step(play.enemy, 3).enemy.ap == 4


@pytest.mark.parametrize("row", ["1G", "1...G"])
def test_a_crack_grenade_is_thrown_two_or_three_squares(row):
    with pytest.raises(IllegalAction, match="no shot"):
        game(f"{row}\n2", **GRENADIER).shoot(len(row) - 1, gun="crack-grenades")


def test_crack_destroys_a_door_with_no_roll():
    assert not game("1.+\n2", **GRENADIER).shoot(2, gun="crack-grenades").position.shut


def melta():
    marines = [("sergeant", ("bolter", "melta-bombs")), "bolter"]
    return game("21.G.", marines=marines, army="power-armour").shoot(3, gun="melta-bombs")


def test_a_melta_bomb_kills_with_no_roll_and_blocks_its_square_for_the_turn():
    play = melta()
    assert not play.enemy.in_play
    with pytest.raises(IllegalAction, match="filled"):
        play.step(play.marine, 2).step(play.marine, 3)


def test_a_melta_bomb_leaves_a_pitfall_that_takes_no_second_bomb():
    play = melta().next_turn()
    with pytest.raises(IllegalAction, match="cannot melt"):
        play.shoot(3, gun="melta-bombs")
    assert not play.step(play.marine, 2).step(play.marine, 3, 0, 1).marine.in_play


def test_terminus_with_frag_kills_both_and_strikes_the_section():
    play = game("21GG", **GRENADIER)
    play.do(Prime(play.marine)).enemy_turn()
    play.do(Assault(play.enemy, play.at(1)), 6, 1, 1, 1, 3, 6)
    assert [piece.in_play for piece in (*play.marines, *play.enemies)] == [
        False,
        True,
        False,
        False,
    ]
    assert play.events("prime")[0]["ap"] == 2


@pytest.mark.parametrize(("die", "lives"), [(2, True), (3, False)])
def test_terminus_with_crack_strikes_only_his_killer(die, lives):
    play = game("21G", army_rules=("crack-terminus",), **GRENADIER)
    play.do(Prime(play.marine)).enemy_turn().do(Assault(play.enemy, play.at(1)), 6, 1, 1, 1, die)
    assert play.enemy.in_play is lives


def hammer(rows):
    return game(rows, marines=["thunder-hammer", "sergeant"], cuts=[1])


def test_an_overloaded_hammer_clears_its_section_and_breaks_bulkheads_on_5():
    play = hammer("21G+Bk")
    play.do(Overload(play.marine), 5)
    assert not any(piece.in_play for piece in (play.marine, *play.enemies))
    assert (play.position.barriers, play.marines[1].in_play) == (0, True)


def test_a_hammer_can_be_set_off_for_nothing_against_an_attacker_that_he_sees():
    play = hammer("21G").enemy_turn()
    play.ours.overload = True
    assert not play.do(Assault(play.enemy, play.at(1))).enemy.in_play


@pytest.mark.parametrize(("feature", "ap"), [("+", 1), ("k", 2)])
def test_a_chain_fist_cuts_a_door_for_1_and_a_bulkhead_for_2(feature, ap):
    play = game(f"1{feature}", marines=["chain-fist"])
    assert (play.do(Cut(play.marine)).marine.ap, play.position.barriers) == (4 - ap, 0)


def test_a_close_assault_breaks_a_door_or_bulkhead_on_6_with_bonuses():
    plain, sergeant = game("1+"), game("1k", marines=["sergeant"])
    assert plain.do(Assault(plain.marine, plain.at(1)), 5).position.barriers
    assert not sergeant.do(Assault(sergeant.marine, sergeant.at(1)), 5).position.barriers


def test_a_close_assault_is_against_the_square_straight_ahead():
    play = game("1.\n.G")
    with pytest.raises(IllegalAction, match="straight ahead"):
        play.do(Assault(play.marine, play.at(1, 1)))


def test_a_defender_who_lives_turns_to_face_his_attacker():
    play = game("1G")
    play.do(Turn(play.marine, NORTH)).enemy_turn().do(Assault(play.enemy, play.at(0)), 1, 1, 1, 6)
    assert (play.marine.facing, play.enemy.in_play) == (EAST, True)


def test_psi_points_do_not_come_back():
    play = game("1G", marines=["librarian"])
    play.ours.psi = 4
    assert play.do(Assault(play.marine, play.at(1)), 2, 6, 6, 6).marine.psi == 6
