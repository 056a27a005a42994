import pytest

from staging import EAST, NORTH, SOUTH, THEM, WEST, at, game, refused

ROOM = "...\n.1.\n..."


@pytest.mark.parametrize(
    ("x", "y", "ap"), [(2, 1, 1), (2, 0, 1), (2, 2, 1), (0, 1, 2), (0, 0, 2), (0, 2, 2)]
)
def test_a_step_forward_costs_1_and_back_2_and_keeps_the_facing(x, y, ap):
    play = game(ROOM)
    play.step(play.marine, x, y)
    assert (play.marine.ap, play.marine.facing) == (4 - ap, EAST)


def test_nobody_steps_sideways():
    play = game(ROOM)
    with refused("sideways"):
        play.step(play.marine, 1, 0)


def test_one_model_a_square():
    play = game("12", marines=["sergeant", "flamer"])
    with refused("filled"):
        play.step(play.marine, 1)


def test_a_diagonal_step_may_cut_one_corner():
    play = game("1.\n .")
    assert play.step(play.marine, 1, 1).marine.ap == 3


@pytest.mark.parametrize("corner", ["2", "+"])
def test_a_diagonal_step_is_barred_between_a_wall_and_a_model_or_shut_door(corner):
    play = game(f"1{corner}\n .", marines=["sergeant"] * (1 + (corner == "2")))
    with refused("no-way"):
        play.step(play.marine, 1, 1)


def test_a_terminator_pays_1_to_turn_and_2_to_turn_about():
    play = game(ROOM)
    assert play.do(play.marine, "turn", facing=NORTH).marine.ap == 3
    assert play.do(play.marine, "turn", facing=SOUTH).marine.ap == 1


def test_power_armour_turns_free_but_never_twice_running():
    play = game(ROOM, marines=["bolter"], army="power-armour")
    assert play.do(play.marine, "turn", facing=NORTH).marine.ap == 4
    assert play.do(play.marine, "turn", facing=WEST).marine.ap == 3


def test_a_missile_launcher_pays_to_turn():
    play = game(ROOM, marines=["missile-launcher"], army="power-armour")
    assert play.do(play.marine, "turn", facing=NORTH).marine.ap == 3
    assert play.do(play.marine, "turn", facing=SOUTH).marine.ap == 1


def test_power_armour_pays_a_command_point_to_turn_in_the_enemys_turn():
    play = game("1...G", marines=["bolter"], army="power-armour", command=3, asks=["reply"])
    play.enemy_turn().step(play.enemy, 3)
    assert play.do(play.marine, "turn", facing=NORTH).command == 2


def test_a_genestealer_has_6_ap_and_turns_a_quarter_for_nothing():
    play = game("1+.G").enemy_turn()
    assert play.do(play.enemy, "turn", facing=NORTH).enemy.ap == 6
    assert play.do(play.enemy, "turn", facing=SOUTH).enemy.ap == 5


def test_a_marine_has_4_ap_and_then_needs_command_points():
    play = game("1......", command=1)
    for x in range(1, 6):
        play.step(play.marine, x)
    with refused("cannot-pay"):
        play.step(play.marine, 6)


def test_once_another_has_acted_a_marine_acts_again_only_with_command_points():
    play = game("1...\n2...", marines=["sergeant", "flamer"], command=1)
    first, second = play.marines
    play.step(first, 1).step(second, 1, 1).step(first, 2)
    assert (first.ap, play.command) == (0, 0)


def test_a_genestealer_is_done_once_another_has_acted():
    play = game("1+.G.G").enemy_turn()
    first, second = play.enemies
    play.step(first, 2).step(second, 4)
    with refused("cannot-pay"):
        play.do(first, "door", at=at(1))


def test_command_points_are_a_d6_and_two_for_a_captain():
    assert game("1.").next_turn(die=4).command == 4
    assert game("1.", marines=["captain"]).next_turn(die=4).command == 6


def test_a_door_fills_its_square_until_it_is_opened_for_1_ap():
    play = game("1+.")
    with refused("filled"):
        play.step(play.marine, 1)
    assert play.do(play.marine, "door", at=at(1)).step(play.marine, 1).marine.ap == 2


def test_a_door_is_worked_only_from_the_three_squares_ahead():
    play = game("+1.\n  +")
    play.do(play.marine, "door", at=at(2, 1))
    with refused("no-door"):
        play.do(play.marine, "door", at=at(0))


def test_an_occupied_door_cannot_shut():
    play = game("21+.", marines=["sergeant", "flamer"])
    first, second = play.marines
    play.do(first, "door", at=at(2)).step(first, 2).step(second, 1)
    with refused("door-occupied"):
        play.do(second, "door", at=at(2))


def test_rubble_costs_1_more_to_enter():
    play = game("1r")
    assert play.step(play.marine, 1).marine.ap == 2


@pytest.mark.parametrize("feature", "ckt")
def test_crates_bulkheads_and_tanks_block_movement_and_sight(feature):
    play = game(f"1{feature}.")
    assert not play.sees(2)
    with refused("filled"):
        play.step(play.marine, 1)


def test_a_command_point_answers_only_an_action_that_he_sees():
    play = game("1..G\n2", marines=["sergeant", "sergeant"], command=4, asks=["reply"])
    play.enemy_turn().step(play.enemy, 2)
    with refused("saw-nothing"):
        play.do(play.marines[1], "overwatch")


def test_each_enemy_action_is_answered_by_one_action_at_most():
    play = game("1...G", command=4, asks=["reply"]).enemy_turn()
    play.step(play.enemy, 3).do(play.marine, "turn", facing=NORTH)
    assert (play.command, play.to_act) == (3, THEM)
