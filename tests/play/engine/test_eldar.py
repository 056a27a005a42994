"""The expected values are those of the armies' sheets."""

from staging import EAST, NORTH, US, at, game, refused

BOYZ = {"enemy": "orks", "foes": {"O": "boy"}}


def dark_eldar(rows, *models, **staging):
    return game(rows, marines=models or ["splinter-rifle"], army="dark-eldar", **staging)


def harlequins(rows, *models, **staging):
    return game(rows, marines=models or ["trouper"], army="harlequins", **staging)


def test_fleet_of_foot_gives_8_ap_for_moving_and_doors_alone():
    play = dark_eldar("1..G")
    assert play.do(play.marine, "run").marine.ap == 8
    with refused("vowed"):
        play.shoot(3)
    with refused("vowed"):
        play.do(play.marine, "overwatch")


def test_a_splinter_jam_needs_no_clearing_before_the_next_turn():
    play = dark_eldar("1...G")
    play.do(play.marine, "overwatch").enemy_turn().step(play.enemy, 3, 0, 2, 2)
    assert (play.marine.jammed, play.next_turn().marine.jammed) == (True, False)


def test_a_splinter_cannon_jams_when_any_two_of_its_dice_match():
    play = dark_eldar("1...G", "splinter-cannon")
    play.do(play.marine, "overwatch").enemy_turn().step(play.enemy, 3, 0, 2, 3, 2)
    assert play.marine.jammed


def test_a_wych_turns_to_face_an_attacker_before_the_dice():
    play = dark_eldar("1G", "wych", facing=NORTH).enemy_turn()
    play.assault(play.enemy, 0, 1, 1, 1, 6, 1)
    assert (play.marine.facing, play.enemy.in_play) == (EAST, False)


def test_a_defensive_stance_costs_2_and_adds_1_through_the_enemys_turn():
    play = dark_eldar("1G", "wych")
    assert play.do(play.marine, "stance").marine.ap == 3
    assert not play.enemy_turn().assault(play.enemy, 0, 4, 4, 4, 4, 4).enemy.in_play


def test_a_trouper_with_a_chain_sword_has_no_stance():
    play = harlequins("1.")
    with refused("no-knack"):
        play.do(play.marine, "stance")


def drugged(rows, *dice):
    taker = ("splinter-rifle", ("splinter-rifle", "combat-drugs"))
    play = dark_eldar(rows, taker, taker)
    for die in dice:
        play.do(play.marine, "drug", die)
    return play


def test_combat_drugs_give_the_whole_squad_2_ap_on_a_2():
    assert [marine.ap for marine in drugged("21.", 2).marines] == [7, 7]


def test_combat_drugs_add_2_to_shooting_on_a_4():
    assert not drugged("21.G", 4).shoot(3, 4, 1).enemy.in_play


def test_combat_drugs_give_a_command_point_on_a_6():
    assert drugged("21.", 6).command == 1


def test_the_same_drug_twice_kills_the_whole_squad():
    assert not any(marine.in_play for marine in drugged("21.", 3, 3).marines)


def test_drugs_are_secret_and_taken_before_anybody_acts():
    play = drugged("21.", 3)
    theirs = [piece["states"] for piece in play.view("stealers")["pieces"] if piece["side"] == US]
    assert (play.marine.states, theirs) == (["drug-3"], [[], []])
    with refused("too-late"):
        play.step(play.marine, 2).do(play.marine, "drug")


def test_the_solo_has_9_ap_and_no_overwatch():
    play = harlequins("1..")
    assert play.do(play.marine, "solo").marine.ap == 9
    with refused("vowed"):
        play.do(play.marine, "overwatch")


def test_a_solo_with_no_assault_costs_him_his_next_turn_and_the_troupe_its_solo():
    play = harlequins("12.", "trouper", "trouper")
    play.do(play.marine, "solo").next_turn()
    assert play.marine.ap == 0
    with refused("too-late"):
        play.do(play.marines[1], "solo")


def test_nobody_takes_the_solo_two_turns_running():
    play = harlequins("21O", "trouper", "trouper", **BOYZ)
    play.do(play.marine, "solo").assault(play.marine, 2, 6, 6, 1).next_turn()
    with refused("too-late"):
        play.do(play.marine, "solo")
    assert play.do(play.marines[1], "solo").marines[1].ap == 9


def test_the_solitaire_takes_no_solo():
    play = harlequins("1.", "solitaire")
    with refused("no-knack"):
        play.do(play.marine, "solo")


def test_a_deathdance_costs_3_and_goes_on_at_plus_1_until_a_tie():
    play = harlequins("1OOO", **BOYZ)
    play.do(play.marine, "deathdance", 2, 2, 3, 2, 2, 3, 2, 2, 4, at=at(1))
    assert [enemy.in_play for enemy in play.enemies] == [False, False, True]
    assert (play.marine.at, play.marine.ap) == (at(2), 3)


def test_a_flip_belt_leaps_a_friend_for_2_but_not_a_foe():
    play = harlequins(".21G.", "trouper", "trouper")
    with refused("no-way"):
        play.do(play.marine, "leap", at=at(4))
    play.do(play.marine, "leap", at=at(0))
    assert (play.marine.at, play.marine.facing, play.marine.ap) == (at(0), EAST, 4)


def test_the_solitaire_goes_two_squares_for_1_ap_and_draws_one_shot():
    play = harlequins("1....O", "solitaire", **BOYZ).enemy_turn()
    play.do(play.enemy, "overwatch").next_turn().do(play.marine, "leap", 1, at=at(2))
    assert (play.marine.at, play.marine.ap) == (at(2), 5)


def test_the_solitaire_steps_for_free_into_the_square_of_one_whom_he_has_beaten():
    play = harlequins("1O", "solitaire", **BOYZ)
    assert play.assault(play.marine, 1, 6, 6, 6, 1).step(play.marine, 1).marine.ap == 5


def test_a_kiss_sticks_on_a_1_until_he_spends_1_ap():
    play = harlequins("1O.", "kiss-trouper", **BOYZ)
    with refused("stuck"):
        play.assault(play.marine, 1, 6, 6, 1, 1).step(play.marine, 1)
    assert play.do(play.marine, "unstick").step(play.marine, 1).marine.ap == 3


def test_a_domino_field_makes_a_6_miss():
    play = harlequins("1..O", "great-harlequin", **BOYZ).enemy_turn()
    assert play.do(play.enemy, "shoot", 6, weapon="bolt-pistol", at=at(0)).marine.in_play


def test_a_phase_field_costs_1_ap_a_square_once_a_turn():
    play = harlequins("1  . .", ("trouper", ("phase-field",)))
    assert play.do(play.marine, "leap", at=at(3)).marine.ap == 3
    with refused("no-way"):
        play.do(play.marine, "leap", at=at(5))


def test_a_tanglefoot_grenade_knocks_prone_and_does_not_kill():
    play = harlequins("1.G", ("trouper", ("tanglefoot-grenades",)), cuts=[2]).shoot(2, 3)
    assert play.enemy.prone


def test_a_plasma_pistol_fires_once_a_turn():
    play = harlequins("1..G", "plasma-trouper").shoot(3, 1)
    with refused("no-rounds"):
        play.shoot(3)
    assert not play.next_turn().shoot(3, 6).enemy.in_play
