"""The expected values are those of the armies' sheets."""

from hulkgen.missions.rules import victory as goals
from staging import EAST, NORTH, THEM, US, at, game, refused


def orks(rows, *models, **staging):
    return game(rows, marines=models, army="orks", **staging)


def against(enemy, rows, kind, **staging):
    """In the enemy's first phase."""
    return game(rows, enemy=enemy, foes={"T": kind}, **staging).enemy_turn()


def fire(play, weapon, x, *dice, **keys):
    return play.do(play.enemy, "shoot", *dice, weapon=weapon, at=at(x), **keys)


def test_a_model_who_spends_no_ap_cheers_a_friend_on_by_2():
    play = orks("21..", "boy", "gretchin")
    play.do(play.marines[1], "cheer", at=at(1))
    assert [marine.ap for marine in play.marines] == [7, 0]


def test_one_who_leaves_the_cheerers_sight_loses_those_2_ap():
    play = orks("21.\n  .\n  .", "boy", "gretchin")
    play.do(play.marines[1], "cheer", at=at(1)).step(play.marine, 2)
    play.do(play.marine, "turn", facing="south").step(play.marine, 2, 1)
    assert play.marine.ap == 3


def test_a_gretchin_bomb_strikes_its_own_section_and_blocks_sight():
    play = orks("2 1G", "bomber", "boy", cuts=[2])
    play.do(play.marine, "overload", 1, 1, 2)
    assert (play.marine.in_play, play.enemy.in_play) == (False, False)
    assert play.shown["smoke"] == [at(2), at(3)]


def test_a_gretchin_bomb_can_win_a_raid_that_no_shotgun_could():
    victory = [goals.Destroy(side=US, features="cryo-tank")]
    play = orks("2 1t G", "bomber", "gretchin", cuts=[2, 5], victory=victory)
    assert play.suggest("veteran")["do"] == "overload"
    assert play.do(play.marine, "overload", 1, 1, 3).winner == US


def test_a_suicidal_run_has_10_ap_and_must_end_by_exploding():
    play = orks("2 1.", "bomber", "boy", cuts=[2])
    assert play.do(play.marine, "run").marine.ap == 10
    assert not play.enemy_turn(1, 1).marine.in_play


def test_a_shokk_attack_gun_needs_a_gretchin_and_uses_him_up():
    play = orks("21..G", "shokk-boy", "gretchin").shoot(4, 4)
    assert (play.enemy.in_play, play.marines[1].in_play) == (False, False)
    play = orks("2.1..G", "shokk-boy", "gretchin")
    with refused("no-rounds"):
        play.shoot(5)


def test_a_shokk_attack_gun_cannot_fire_at_the_gretchin_that_it_loads():
    with refused("no-rounds"):
        orks("12", "shokk-boy", "gretchin").shoot(1)


def test_a_gretchin_who_misses_and_lands_in_front_attacks_at_plus_6():
    play = orks("21..G", "shokk-boy", "gretchin").shoot(4, 1, 3, 4, 5, 5, 5)
    assert (play.marines[1].at, play.enemy.in_play) == (at(3), False)


def test_a_gretchin_loots_a_body_of_this_turn_on_a_6():
    play = orks("1.H", "gretchin", enemy="hybrids", foes={"H": "hybrid-bolter"})
    play.shoot(2, 6).step(play.marine, 1).step(play.marine, 2).do(play.marine, "loot", 6)
    assert play.events("loot")[0]["weapon"] == "bolter"
    assert play.next_turn().do(play.marine, "overwatch").marine.overwatch


def test_an_attacker_gains_1_for_each_friend_beside_the_foe_who_has_attacked_him():
    play = game("T1T", enemy="hybrids", foes={"T": "genestealer"}, enemy_facing=EAST).enemy_turn()
    first, second = play.enemies
    play.assault(first, 1, 3, 3, 3, 3).do(second, "turn", facing="west")
    assert not play.assault(second, 1, 3, 3, 3, 3).marine.in_play


def test_a_hybrid_on_the_board_gives_command_points_for_hybrids_alone():
    play = game("1+.H.G", enemy="hybrids", foes={"H": "hybrid-lasgun", "G": "genestealer"})
    hybrid, stealer = play.enemies
    play.enemy_turn(3).do(stealer, "turn", facing=EAST).do(hybrid, "turn", facing=EAST)
    assert play.view(THEM)["command"] == 3
    with refused("cannot-pay"):
        play.do(stealer, "turn", facing="west")


def test_a_hive_tyrant_gives_d6_plus_2():
    play = game("1+.T", enemy="tyranids", foes={"T": "hive-tyrant"}).enemy_turn(3)
    assert play.view(THEM)["command"] == 5


def test_a_plasma_gun_recharges_through_the_whole_of_its_next_turn():
    play = game("1..T", enemy="hybrids", foes={"T": "hybrid-plasma-gun"}).enemy_turn(1)
    fire(play, "plasma-gun", 0, 1).next_turn().enemy_turn(1)
    with refused("no-rounds"):
        fire(play, "plasma-gun", 0)
    assert not fire(play.next_turn().enemy_turn(1), "plasma-gun", 0, 3).marine.in_play


def test_a_step_and_its_shot_come_before_the_one_shot_of_overwatch_that_answers_them():
    play = game("1...T", enemy="tyranids", foes={"T": "termagant"}, asks=["shot"])
    play.do(play.marine, "overwatch").enemy_turn().step(play.enemy, 3)
    fire(play, "fleshborer", 0, 1, 1, 2)
    assert [shot["overwatch"] for shot in play.events("shoot")] == [False, True]


def test_a_step_that_has_been_answered_brings_no_free_shot():
    staging = {"enemy": "tyranids", "foes": {"T": "termagant"}, "command": 2, "asks": ["reply"]}
    play = game("1..T.+", enemy_facing=EAST, **staging).enemy_turn()
    play.step(play.enemy, 4).step(play.marine, 1)
    assert fire(play, "fleshborer", 5).enemy.ap == 4


def test_a_strangleweb_leaves_a_marine_helpless_until_4_ap_cut_him_free():
    play = fire(against("tyranids", "1..T", "termagant-strangleweb"), "strangleweb", 0, 3)
    assert play.next_turn().do(play.marine, "stand", facing=EAST).marine.ap == 0
    play = fire(against("tyranids", "1T", "termagant-strangleweb"), "strangleweb", 0, 3)
    assert not play.assault(play.enemy, 0, 6).marine.in_play


def test_a_deathspitter_cannot_harm_the_brood():
    foes = {"T": "warrior-deathspitter", "G": "genestealer"}
    play = game("G1.T", enemy="tyranids", foes=foes, cuts=[2]).enemy_turn()
    play.do(play.enemies[1], "shoot", 1, weapon="deathspitter", at=at(1))
    assert play.enemies[0].in_play


def test_a_venom_cannons_hit_shatters_over_the_section():
    staging = {"marines": ["bolter", "bolter"], "army": "power-armour", "cuts": [3]}
    play = against("tyranids", "21..T", "warrior-venom-cannon", **staging)
    fire(play, "venom-cannon", 1, 6, 4, mode="hit")
    assert not any(marine.in_play for marine in play.marines)


def test_a_hormagaunt_leaps_the_square_ahead_and_draws_overwatch_only_as_it_lands():
    play = game("1....T", enemy="tyranids", foes={"T": "hormagaunt"})
    play.do(play.marine, "overwatch").enemy_turn().do(play.enemy, "leap", 1, 2, at=at(3))
    assert (play.enemy.at, play.enemy.ap) == (at(3), 4)


def test_a_lictor_turns_to_face_an_attacker_before_the_dice():
    play = game("1T", enemy="tyranids", foes={"T": "lictor"}, enemy_facing=EAST)
    assert not play.assault(play.marine, 1, 1, 6, 6, 6, 6).marine.in_play


def test_sweeping_blows_kill_an_attacker_at_the_side_and_a_lash_whip_fells_one_who_ties():
    staging = {"marines": ["sergeant"], "enemy": "tyranids", "foes": {"T": "hive-tyrant"}}
    play = game("1T", enemy_facing=NORTH, **staging)
    assert not play.assault(play.marine, 1, 1, 6, 6, 6).marine.in_play
    assert play.enemy.facing == NORTH
    play = game("1T", enemy_facing=NORTH, **staging)
    assert play.assault(play.marine, 1, 3, 3, 3, 3).marine.prone


def test_squigs_block_no_sight_and_regrow_unless_a_section_effect_kills_them():
    staging = {"enemy": "tyranids", "foes": {"G": "genestealer", "T": "squigs"}, "cuts": [2]}
    play = game("1.T.", **staging)
    assert play.sees(3)
    play.shoot(2, 6, 1).enemy_turn()
    assert (play.enemy.in_play, play.kills) == (False, 0)
    assert play.next_turn().enemy_turn().enemy.at == at(2)
    play = game("1.T.", marines=["flamer"], **staging).shoot(2, 6)
    assert (play.kills, play.shown["fallen"]) == (1, [])


def test_a_sword_genestealer_parries_on_its_sword_arm():
    play = game("1T", enemy="mutants", foes={"T": "sword-genestealer"}, enemy_facing=NORTH)
    assert play.assault(play.marine, 1, 4, 3).enemy.in_play


def hive(rows, **staging):
    return game(rows, doors="sphincter", enemy="tyranids", **staging)


def test_a_sphincter_is_open_only_while_somebody_is_in_or_next_to_it():
    play = hive("1.+...")
    assert not play.shown["doors"][0]["open"]
    assert play.step(play.marine, 1).shown["doors"][0]["open"]
    assert not play.step(play.marine, 0).shown["doors"][0]["open"]


def test_nobody_works_a_sphincter_by_hand():
    play = hive("1+...")
    with refused("no-door"):
        play.do(play.marine, "door", at=at(1))


def test_a_grenade_in_a_hive_is_thrown_3_to_8_squares():
    play = hive("1..........", marines=["grenadier"], army="power-armour")
    throws = (it["at"] for it in play.actions() if it.get("weapon") == "frag-grenades")
    assert [x for x, _, _ in throws] == [3, 4, 5, 6, 7, 8]


def test_flames_spread_through_a_sphincter_that_opens():
    play = hive("1.....+..T", marines=["flamer"], foes={"T": "genestealer"}).shoot(4)
    assert at(6) not in play.shown["flames"]
    play.enemy_turn().step(play.enemy, 8).step(play.enemy, 7, 0, 2)
    assert (at(6) in play.shown["flames"], play.enemy.in_play) == (True, False)


def test_a_carnifex_takes_one_square_in_a_hive():
    play = hive("1.+..T", foes={"T": "carnifex"}).enemy_turn()
    assert play.step(play.enemy, 4).enemy.at == at(4)


def test_the_brood_sees_and_shoots_through_a_shut_sphincter():
    play = hive("1.+.T", foes={"T": "termagant"})
    assert not play.sees(4)
    assert not fire(play.enemy_turn(), "fleshborer", 0, 6).marine.in_play


def test_a_blast_in_a_hive_covers_three_by_three():
    play = hive("1......", marines=["flamer"]).shoot(4)
    assert play.shown["flames"] == [at(3), at(4), at(5)]


def test_any_blast_kills_an_acid_blob_with_no_roll():
    play = hive("1.......Ax", marines=["flamer"], asks=["reinforce"]).enemy_turn()
    (blob,) = play.choose("blob", at=at(8)).choose("pass").pieces("blob")
    play.next_turn().shoot(8)
    assert (blob.in_play, play.events("shoot")[0]["dice"]) == (False, [])


def test_an_acid_blob_starts_beyond_6_squares_and_takes_a_model_with_it():
    play = hive("21.....AAx", marines=["storm-bolter"] * 2, asks=["reinforce"]).enemy_turn()
    assert [action["at"] for action in play.actions() if action["do"] == "blob"] == [at(8)]
    (blob,) = play.choose("blob", at=at(8)).choose("pass").pieces("blob")
    for x in range(7, 1, -1):
        play.step(blob, x)
    play.next_turn().shoot(2)
    assert blob.in_play
    play.enemy_turn().choose("pass").do(blob, "engulf", at=at(1))
    assert (blob.in_play, play.marine.in_play) == (False, False)
