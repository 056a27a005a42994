"""The expected values are those of the armies' sheets."""

from staging import THEM, WEST, at, game, refused

TYRANT = {"enemy": "tyranids", "foes": {"T": "hive-tyrant"}}
WARRIORS = {"enemy": "necrons", "foes": {"N": "necron-warrior"}}


def necrons(rows, **foes):
    return game(rows, enemy="necrons", foes=foes)


def test_a_marine_who_first_sees_terror_can_only_defend_himself_until_his_next_turn():
    play = game("1+..T", marines=["lightning-claws"], command=6, **TYRANT)
    play.do(play.marine, "door", at=at(1))
    assert (play.marine.ap, play.marine.states) == (0, ["frozen"])
    with refused("frozen"):
        play.step(play.marine, 1)
    play.enemy_turn(1).next_turn().step(play.marine, 1)
    assert play.marine.ap == 3


def test_terror_strikes_as_soon_as_overwatch_uncovers_it():
    play = game("1..G.T", enemy="tyranids", foes={"G": "genestealer", "T": "hive-tyrant"})
    play.do(play.marine, "overwatch").enemy_turn(1).step(play.enemy, 2, 0, 6, 1)
    assert (play.marine.states, play.marine.overwatch) == (["frozen"], False)


def test_a_sergeant_is_immune_to_terror():
    play = game("1+..T", marines=["sergeant"], **TYRANT)
    assert play.do(play.marine, "door", at=at(1)).marine.ap == 3


def test_killing_terror_with_the_step_and_shot_that_reveals_it_avoids_it():
    play = game("1..T", asks=["shot"], **TYRANT)
    play.step(play.marine, 1).shoot(3, 6, 1)
    assert (play.enemy.in_play, play.marine.ap, play.marine.states) == (False, 3, [])


def test_a_nightmare_shroud_strikes_terror_only_once_it_is_used():
    lord = ("lord", ("warscythe", "nightmare-shroud"))
    play = game("1..B", marines=[lord], army="necrons", enemy="orks", foes={"B": "boy"})
    play.step(play.marine, 1)
    assert play.enemy.states == []
    assert play.do(play.marine, "shroud").enemy.states == ["frozen"]
    assert play.marine.ap == 4


def test_a_psyker_who_first_sees_a_pariah_loses_his_ap():
    play = game("1+.P", marines=["librarian"], enemy="necrons", foes={"P": "pariah"})
    assert play.do(play.marine, "door", at=at(1)).marine.ap == 0


def test_no_psi_point_works_on_a_pariah():
    foes = {"N": "necron-warrior", "P": "pariah"}
    play = game("1P", marines=["librarian"], asks=["psi"], enemy="necrons", foes=foes)
    play.do(play.marine, "overwatch").next_turn().assault(play.marine, 1, 6, 1)
    assert (play.marine.psi, play.enemy.in_play) == (10, False)


def test_a_flayed_one_takes_1_from_a_marines_roll_but_not_from_a_sergeants():
    foes = {"enemy": "necrons", "foes": {"F": "flayed-one"}}
    marine, sergeant = game("1F", **foes), game("1F", marines=["sergeant"], **foes)
    assert marine.assault(marine.marine, 1, 5, 4, 4).enemy.in_play
    assert not sergeant.assault(sergeant.marine, 1, 4, 4, 4).enemy.in_play


def test_a_warrior_near_its_kind_repairs_on_4_and_returns_prone_a_turn_later():
    play = game("1.N.N", **WARRIORS).shoot(2, 6, 1).enemy_turn(4)
    assert play.shown["fallen"] == [{"id": play.enemy.id, "at": at(2), "face_up": True}]
    play.next_turn().enemy_turn()
    assert (play.enemy.at, play.enemy.prone, play.shown["fallen"]) == (at(2), True, [])
    assert play.kills == 0


def test_a_warrior_that_rolls_3_is_destroyed():
    assert game("1.N.N", **WARRIORS).shoot(2, 6, 1).enemy_turn(3).shown["fallen"] == []


def test_a_warrior_with_none_of_its_kind_within_6_squares_does_not_roll():
    play = game("1.N......N", **WARRIORS).shoot(2, 6, 1).enemy_turn()
    assert (play.events("repair"), play.shown["fallen"]) == ([], [])


def test_the_lord_needs_none_of_his_kind_and_repairs_on_3():
    play = necrons("1.O", O="lord").shoot(2, 6, 1).enemy_turn(3)
    assert play.shown["fallen"][0]["face_up"]


def test_nothing_repairs_after_a_heavy_flamer():
    play = game("1.N..N", marines=["flamer"], cuts=[2, 4], **WARRIORS).shoot(2, 6)
    assert (play.enemy.in_play, play.shown["fallen"]) == (False, [])


def test_a_section_hit_destroys_a_necron_that_lies_face_down():
    play = game("1.N..N", marines=["captain"], cuts=[2, 4], **WARRIORS).shoot(2, 6, 1)
    assert play.shoot(2, 4, gun="grenade-launcher").shown["fallen"] == []


def test_a_necron_near_the_orb_may_repair_whatever_killed_it():
    ours = ["necron-warrior", ("lord", ("warscythe", "resurrection-orb"))]
    play = game(
        "21.H", marines=ours, army="necrons", enemy="hybrids", foes={"H": "hybrid-las-cannon"}
    )
    play.enemy_turn(1).do(play.enemy, "shoot", 6, 6, weapon="las-cannon", at=at(1))
    assert [body["at"] for body in play.shown["fallen"]] == [at(1)]


def test_a_working_generator_adds_1_to_repair_and_needs_no_other_near():
    rules = {"generators": {"squares": 6, "bonus": 1}}
    play = game("1.N.g", rules=rules, **WARRIORS).shoot(2, 6, 1).enemy_turn(3)
    assert play.shown["fallen"][0]["face_up"]


def test_necrons_phase_out_when_a_quarter_are_left():
    play = game("G1 2 3 4", marines=["necron-warrior"] * 4, army="necrons", enemy_facing="east")
    play.enemy_turn().assault(play.enemy, 1, 6, 6, 6, 1)
    assert play.next_turn().ending is None
    play = game("G123 4", marines=["necron-warrior"] * 4, army="necrons", enemy_facing="east")
    play.enemy_turn()
    for x in (1, 2, 3):
        play.assault(play.enemy, x, 6, 6, 6, 1).step(play.enemy, x)
    assert play.next_turn().ending == (THEM, "wiped-out")


def test_a_shot_must_kill_a_wraith_twice():
    assert necrons("1.W", W="wraith").shoot(2, 6, 1, 5, 5).enemy.in_play
    assert not necrons("1.W", W="wraith").shoot(2, 6, 1, 6, 1).enemy.in_play


def test_a_wraith_that_loses_an_assault_fights_again_at_no_risk_to_the_winner():
    play = necrons("1W", W="wraith")
    play.assault(play.marine, 1, 6, 1, 1, 1, 1, 6, 6, 6)
    assert (play.marine.in_play, play.enemy.in_play) == (True, True)
    assert not play.assault(play.marine, 1, 6, 1, 1, 1, 6, 1, 1, 1).enemy.in_play


def test_a_wraith_passes_through_a_shut_door_but_cannot_stop_in_it():
    play = game("1+..", marines=["wraith"], army="necrons")
    with refused("filled"):
        play.step(play.marine, 1)
    assert (play.do(play.marine, "leap", at=at(2)).marine.at, play.marine.ap) == (at(2), 4)
    assert not play.shown["doors"][0]["open"]


def test_the_veil_takes_the_lord_12_squares_through_anything_as_his_whole_turn():
    lord = ("lord", ("warscythe", "veil-of-darkness"))
    play = game("1" + " " * 11 + "..", marines=[lord], army="necrons")
    with refused("no-way"):
        play.do(play.marine, "leap", at=at(13))
    assert (play.do(play.marine, "leap", at=at(12)).marine.at, play.marine.ap) == (at(12), 0)


def test_rubble_does_not_slow_a_skimmer_which_covers_four_squares():
    play = game("1.r.\n....", marines=["destroyer"], army="necrons")
    assert play.step(play.marine, 1).marine.covers == [at(1), at(2), at(1, 1), at(2, 1)]
    assert play.marine.ap == 5


def test_an_extended_turn_ends_by_lifting_the_next_players_overwatch():
    play = game("1+.N", **WARRIORS)
    play.do(play.marine, "overwatch").enemy_turn()
    assert play.marine.overwatch
    assert not play.next_turn().marine.overwatch


def test_flames_strike_again_as_an_extended_turn_ends():
    play = game("1..G", marines=["flamer"], cuts=[2], enemy="tyranids", enemy_facing=WEST)
    play.shoot(2, 1).enemy_turn().choose("end", 2, 1)
    assert not play.enemy.in_play
