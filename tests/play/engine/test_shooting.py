from pathlib import Path

import pytest

from hulkgen.library import Library
from staging import NORTH, at, game, refused

HALL = "......\n..1...\n......"
MISS, CANNON_MISS = (1, 2), (1, 1, 1)


def test_a_marine_sees_the_front_180_and_fires_into_the_front_90():
    play = game(HALL)
    squares = [at(1, 1), at(2, 0), at(3, 0), at(5, 1)]
    watched = play.do(play.marine, "overwatch").shown["watched"]
    assert [play.sees(*square) for square in squares] == [False, True, True, True]
    assert [square in watched for square in squares] == [False, False, True, True]


@pytest.mark.parametrize("between", ["G", "+"])
def test_models_and_shut_doors_block_sight(between):
    with refused("no-shot"):
        game(f"1.{between}G").shoot(3)


def test_a_storm_bolter_destroys_a_door_on_a_6_and_a_bolter_never_does():
    assert game("1.+").shoot(2, 6, 1).destroyed
    assert not game("1.+", marines=["bolter"], army="power-armour").shoot(2).destroyed


def test_a_shot_comes_free_with_a_step_but_only_one():
    play = game("1...G")
    assert play.step(play.marine, 1).shoot(4, *MISS).marine.ap == 3
    assert play.shoot(4, *MISS).marine.ap == 2


def test_sustained_fire_ends_with_a_step_or_a_new_target():
    play = game("1..G\n...G", command=2)
    play.shoot(3, *MISS).shoot(3, 5, 5, y=1).shoot(3, 5, 5)
    play.step(play.marine, 1).shoot(3, 5, 5).shoot(3, 5, 5)
    assert all(enemy.in_play for enemy in play.enemies)


def test_a_double_jams_only_on_overwatch():
    assert not game("1.G").shoot(2, 3, 3).marine.jammed


def watching(rows, **staging):
    play = game(rows, **staging)
    return play.do(play.marine, "overwatch").enemy_turn()


def test_overwatch_costs_2_and_fires_after_each_action_with_no_sustained_bonus():
    play = watching("1....G")
    play.step(play.enemy, 4, 0, *MISS).step(play.enemy, 3, 0, 5, 4).step(play.enemy, 2, 0, 6, 1)
    assert play.events("overwatch")[0]["ap"] == 2
    assert not play.enemy.in_play


def test_overwatch_reaches_12_squares():
    play = watching("1" + "." * 13 + "G")
    play.step(play.enemy, 13)
    assert not play.events("shoot")
    assert not play.step(play.enemy, 12, 0, 6, 1).enemy.in_play


def test_a_free_quarter_turn_draws_no_fire():
    play = watching("1..G")
    assert not play.do(play.enemy, "turn", facing=NORTH).events("shoot")


def test_opening_a_door_in_his_arc_draws_fire():
    play = watching("1.+G")
    assert not play.do(play.enemy, "door", 6, 2, at=at(2)).enemy.in_play


def test_a_jam_ends_overwatch_and_costs_1_to_clear():
    play = watching("1....G", command=1, asks=["reply"])
    play.step(play.enemy, 4, 0, 2, 2).do(play.marine, "clear").step(play.enemy, 3)
    assert (play.marine.jammed, play.marine.overwatch, play.command) == (False, False, 0)
    assert len(play.events("shoot")) == 1


def test_a_jammed_gun_cannot_fire():
    play = watching("1....G")
    with refused("jammed"):
        play.step(play.enemy, 4, 0, 2, 2).next_turn().shoot(4)


def test_overwatch_lasts_from_turn_to_turn_until_he_acts():
    play = watching("1...").next_turn()
    assert play.marine.overwatch
    assert not play.step(play.marine, 1).marine.overwatch


def test_being_assaulted_ends_overwatch():
    play = watching("1G")
    assert not play.assault(play.enemy, 0, 3, 3, 3, 3).marine.overwatch


def test_overwatch_fires_at_a_genestealer_that_has_killed_the_man_in_front():
    play = watching("12G", marines=["sergeant", "storm-bolter"])
    assert not play.assault(play.enemy, 1, 6, 1, 1, 1, 6, 2).enemy.in_play


@pytest.mark.parametrize(("cover", "lives"), [(4, False), (5, True)])
def test_rubble_stops_a_hit_on_5_or_6(cover, lives):
    assert game("1r.G").shoot(3, 6, 1, cover).enemy.in_play is lives


def test_rubble_passed_on_a_diagonal_counts_only_if_the_other_side_is_blocked():
    assert not game("1r\n.G").shoot(1, 6, 1, y=1).enemy.in_play
    assert game("1r\n G").shoot(1, 6, 1, 5, y=1).enemy.in_play


def test_a_wrecked_crate_becomes_rubble_and_a_wrecked_tank_still_blocks():
    play = game("1c").shoot(1, 6, 1)
    assert play.step(play.marine, 1).marine.ap == 1
    play = game("1t").shoot(1, 6, 1)
    assert play.destroyed
    with refused("filled"):
        play.step(play.marine, 1)


def cannon(rows, **staging):
    return game(rows, **{"marines": ["assault-cannon"], **staging})


def rounds(play):
    return play.marine.ammunition["assault-cannon"]["loaded"]


def test_a_cannon_has_ten_shots_and_one_reload_of_4_ap():
    play = cannon("1.G", command=1).shoot(2, 1, 2, 3)
    assert rounds(play) == 9
    play.do(play.marine, "reload", weapon="assault-cannon")
    assert (rounds(play), play.marine.ap, play.command) == (10, 0, 0)
    with refused("no-reload"):
        play.next_turn().do(play.marine, "reload", weapon="assault-cannon")


def test_a_cannon_never_jams_and_spends_its_rounds_on_overwatch():
    play = watching("1..G", marines=["assault-cannon"])
    play.step(play.enemy, 2, 0, 2, 2, 2)
    assert (play.marine.overwatch, rounds(play)) == (True, 9)


def test_a_blip_that_lives_through_full_auto_shields_the_model_behind_it():
    play = game("1.GBG", marines=["assault-cannon"])
    play.shoot(2, 3, 1, 1, 1, 1, 2, gun="full-auto")
    assert play.kills == 1


def test_full_auto_spends_five_and_strikes_whatever_each_kill_uncovers():
    play = cannon("1.G+GG").shoot(2, *(3, 1, 1) * 2, 2, 2, 1, gun="full-auto")
    assert [enemy.in_play for enemy in play.enemies] == [False, True, True]
    assert (play.destroyed, rounds(play)) == ([at(3)], 5)


def test_full_auto_needs_five_rounds():
    play = cannon("1.G", command=3)
    for _ in range(6):
        play.shoot(2, *CANNON_MISS)
    with refused("no-rounds"):
        play.shoot(2, gun="full-auto")


def test_after_ten_shots_a_triple_blows_a_cannon_up():
    play = cannon("21G.\n3", marines=["assault-cannon", "sergeant", "sergeant"], command=11)
    for _ in range(10):
        play.shoot(2, 1, 1, 1)
    play.do(play.marine, "reload", weapon="assault-cannon")
    play.shoot(2, 1, 1, 1, 4, 4, 5)
    assert [piece.in_play for piece in (*play.marines, play.enemy)] == [False, True, False, False]


def test_a_bulkhead_falls_to_a_burst_on_6_but_not_to_a_storm_bolter_or_full_auto():
    assert not game("1.k").shoot(2).destroyed
    assert not cannon("1.k").shoot(2, gun="full-auto").shoot(2, 5, 5, 4).destroyed
    assert cannon("1.k").shoot(2, 6, 1, 1).destroyed


def test_a_packs_changed_weapon_changes_the_result():
    Path("pack/wargear").mkdir(parents=True)
    changed = "items: {storm-bolter: {shots: {shot: {dice: 1, score: 1}}}}"
    Path("pack/wargear/terminator.yaml").write_text(changed)
    library = Library(["pack"])
    # Needing a 1, he adds a die and misses only if every die shows 1.
    assert game("1.G", library=library).shoot(2, 1, 1).enemy.in_play
    assert not game("1.G", library=library).shoot(2, 1, 2).enemy.in_play
