import pytest

from staging import EAST, NORTH, at, game, refused

GRENADIER = {"marines": ["grenadier", "bolter"], "army": "power-armour"}


def flamer(rows, cuts=(2, 5), **staging):
    return game(rows, marines=["flamer"], cuts=cuts, **staging)


def test_a_heavy_flamer_costs_2_and_kills_on_2_in_the_whole_section():
    play = flamer("1.GG.G").shoot(2, 1, 2)
    assert [enemy.in_play for enemy in play.enemies] == [True, False, True]
    assert (play.marine.ap, play.marine.ammunition["flamer"]["loaded"]) == (2, 5)


def test_a_flamer_reaches_12_squares():
    play = flamer("1" + "." * 13, cuts=[12])
    with refused("no-shot"):
        play.shoot(13)
    assert play.shoot(12).shown["flames"]


def test_a_flamer_has_no_free_shot_with_a_step():
    play = flamer("1....")
    assert play.step(play.marine, 1).shoot(3).marine.ap == 1


def test_flames_kill_a_blip_too_and_leave_doors_alone():
    play = flamer("1..+B", behind=3).shoot(2, 2)
    assert (play.kills, play.destroyed) == (3, [])


def test_flames_block_sight_and_movement_until_the_enemys_turn_ends():
    play = flamer("1....G").shoot(2).enemy_turn()
    assert not play.sees(5)
    with refused("flames"):
        play.step(play.enemy, 4)
    assert play.next_turn().sees(5)


def test_a_survivor_may_move_within_the_flames_and_leave_them():
    play = flamer("1..G.").shoot(2, 1).enemy_turn()
    assert play.step(play.enemy, 2).step(play.enemy, 1).enemy.ap == 4


def test_a_heavy_flamer_kills_a_terminator_on_3_and_a_crate_on_6():
    play = game("1..2c", marines=["flamer", "sergeant"], cuts=[2]).shoot(2, 3, 6)
    assert (play.marines[1].in_play, play.destroyed) == (False, [at(4)])


def test_a_plasma_grenade_kills_on_4_breaks_doors_on_5_and_leaves_nothing():
    play = game("1.G+G", marines=["captain"], cuts=[2]).shoot(2, 4, 5, 3, gun="grenade-launcher")
    assert [enemy.in_play for enemy in play.enemies] == [False, True]
    assert (play.destroyed, play.sees(4)) == ([at(3)], True)
    assert play.marine.ammunition["grenade-launcher"]["loaded"] == 9


def test_a_frag_grenade_is_thrown_into_the_next_section_and_blocks_sight_but_not_movement():
    play = game("1....G\n2", cuts=[2, 4], **GRENADIER)
    with refused("no-shot"):
        play.shoot(4, gun="frag-grenades")
    play.shoot(2, gun="frag-grenades").enemy_turn()
    assert not play.sees(5)
    assert play.step(play.enemy, 4).step(play.enemy, 3).enemy.ap == 4


@pytest.mark.parametrize("row", ["1G", "1...G"])
def test_a_crack_grenade_is_thrown_two_or_three_squares(row):
    with refused("no-shot"):
        game(f"{row}\n2", **GRENADIER).shoot(len(row) - 1, gun="crack-grenades")


def test_crack_destroys_a_door_with_no_roll():
    assert game("1.+\n2", **GRENADIER).shoot(2, gun="crack-grenades").destroyed


def melta():
    marines = [("sergeant", ("bolter", "melta-bombs")), "bolter"]
    return game("21.G.", marines=marines, army="power-armour").shoot(3, gun="melta-bombs")


def test_a_melta_bomb_kills_with_no_roll_and_blocks_its_square_for_the_turn():
    play = melta()
    assert not play.enemy.in_play
    with refused("filled"):
        play.step(play.marine, 2).step(play.marine, 3)


def test_a_melta_bomb_leaves_a_pitfall_that_takes_no_second_bomb():
    play = melta().next_turn()
    with refused("pitfall"):
        play.shoot(3, gun="melta-bombs")
    assert not play.step(play.marine, 2).step(play.marine, 3, 0, 1).marine.in_play


def test_terminus_with_frag_kills_both_and_strikes_the_section():
    play = game("21GG", **GRENADIER)
    play.do(play.marine, "prime").enemy_turn()
    play.assault(play.enemy, 1, 6, 1, 1, 1, 3, 6)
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
    play.do(play.marine, "prime").enemy_turn().assault(play.enemy, 1, 6, 1, 1, 1, die)
    assert play.enemy.in_play is lives


def hammer(rows, **staging):
    return game(rows, marines=["thunder-hammer", "sergeant"], cuts=[1], **staging)


def test_an_overloaded_hammer_clears_its_section_and_breaks_bulkheads_on_5():
    play = hammer("21G+Bk")
    play.do(play.marine, "overload", 5)
    assert not any(piece.in_play for piece in (play.marine, *play.enemies))
    assert (sorted(play.destroyed), play.marines[1].in_play) == ([at(3), at(5)], True)


def test_a_hammer_can_be_set_off_for_nothing_against_an_attacker_that_he_sees():
    play = hammer("21G", asks=["overload"]).enemy_turn()
    assert not play.assault(play.enemy, 1).choose("set-off").enemy.in_play


@pytest.mark.parametrize(("feature", "ap"), [("+", 1), ("k", 2)])
def test_a_chain_fist_cuts_a_door_for_1_and_a_bulkhead_for_2(feature, ap):
    play = game(f"1{feature}", marines=["chain-fist"])
    assert (play.do(play.marine, "cut").marine.ap, play.destroyed) == (4 - ap, [at(1)])


def test_a_close_assault_breaks_a_door_or_bulkhead_on_6_with_bonuses():
    plain, sergeant = game("1+"), game("1k", marines=["sergeant"])
    assert not plain.assault(plain.marine, 1, 5).destroyed
    assert sergeant.assault(sergeant.marine, 1, 5).destroyed


def test_a_close_assault_is_against_the_square_straight_ahead():
    play = game("1.\n.G")
    with refused("not-ahead"):
        play.assault(play.marine, 1, y=1)


def test_a_defender_who_lives_turns_to_face_his_attacker():
    play = game("1G")
    play.do(play.marine, "turn", facing=NORTH).enemy_turn().assault(play.enemy, 0, 1, 1, 1, 6)
    assert (play.marine.facing, play.enemy.in_play) == (EAST, True)


def test_psi_points_do_not_come_back():
    play = game("1G", marines=["librarian"], asks=["psi"])
    play.assault(play.marine, 1).choose("psi", 2, 6, 6, 6, points=4)
    assert play.next_turn().marine.psi == 6
