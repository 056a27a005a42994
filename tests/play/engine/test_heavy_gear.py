"""The wargear of Space Hulk Extended. The expected values are those of the sheets."""

from staging import EAST, SOUTH, at, game, refused

HALL = "1.....\n......\n......"


def armour(rows, *models, **staging):
    return game(rows, marines=models, army="power-armour", **staging)


def dreadnought(rows, **staging):
    return game(rows, marines=["dreadnought"], army="traitors", **staging)


def test_rapid_fire_is_six_shots_for_4_ap_and_no_command_points_afterwards():
    play = armour("1..G", "bolter", army_rules=("rapid-fire",), command=6)
    play.do(play.marine, "rapid-fire")
    for _ in range(6):
        play.shoot(3, 1)
    with refused("vowed"):
        play.shoot(3)
    assert (play.marine.ap, play.command) == (0, 6)


def test_a_needlers_victim_bursts_over_each_model_next_to_him():
    play = armour("1..GG", ("bolter", ("needler",))).shoot(3, 5, 6, gun="dart")
    assert not any(enemy.in_play for enemy in play.enemies)


def test_blind_grenades_fill_the_next_section_for_1_ap_and_harm_nobody():
    play = game("1.G.", marines=[("storm-bolter", ("blind-grenades",))], cuts=[2])
    play.do(play.marine, "shoot", weapon="blind-grenades", at=at(2))
    assert (play.marine.ap, play.enemy.in_play, play.shown["smoke"]) == (3, True, [at(2), at(3)])


def test_a_salvo_costs_2_and_he_falls_unless_he_rolls_its_number():
    play = game("1..GG", marines=["cyclone"], asks=["shot"])
    play.shoot(3, 2, gun="guided").shoot(4, 2, 1, gun="guided")
    assert (play.kills, play.marine.prone, play.marine.states) == (2, True, ["frozen"])
    play = game("1..GG", marines=["cyclone"], asks=["shot"])
    assert play.shoot(3, 2, gun="guided").shoot(4, 2, 2, gun="guided").marine.ap == 2


def test_a_loaded_cyclone_explodes_on_a_1_when_its_bearer_dies():
    play = game("2 1G", marines=["cyclone", "storm-bolter"], cuts=[2]).enemy_turn()
    assert not play.assault(play.enemy, 2, 6, 6, 6, 1, 1, 4).enemy.in_play


def test_a_grey_knight_fires_a_free_shot_after_a_tie():
    play = game("1G", marines=["grey-knight"]).enemy_turn()
    assert not play.assault(play.enemy, 0, 5, 5, 5, 3, 6, 1).enemy.in_play


def test_a_proximity_grenade_arms_once_he_is_away_and_kills_a_genestealer_on_4():
    play = armour("..1...G", ("bolter", ("proximity-grenades",)), cuts=[1])
    play.do(play.marine, "mine").do(play.marine, "turn", facing="west")
    play.step(play.marine, 1).step(play.marine, 0).enemy_turn()
    play.step(play.enemy, 5).step(play.enemy, 4).step(play.enemy, 3, 0, 4)
    assert (play.enemy.in_play, play.shown["mines"]) == (False, [])


def field(rows, die=3, **staging):
    play = armour(rows, ("bolter", ("bolter", "power-field-generator")), **staging)
    return play.do(play.marine, "field", die, at=at(3))


def test_a_power_field_kills_what_is_there_and_stops_shots_but_not_sight():
    play = field("1..G.G")
    assert (play.enemy.in_play, play.sees(5)) == (False, True)
    with refused("no-shot"):
        play.shoot(5)


def test_a_generator_falls_short_on_a_1_and_long_on_a_6():
    assert [field("1.....", die).shown["fields"] for die in (1, 6)] == [[at(2)], [at(4)]]


def test_a_genestealer_needs_18_ap_to_break_a_field():
    play = field("1...G")
    for _ in range(3):
        assert play.shown["fields"]
        play.enemy_turn()
        for _ in range(6):
            play.do(play.enemy, "batter", at=at(3))
        play.next_turn()
    assert not play.shown["fields"]


def test_a_dreadnought_cannot_enter_a_corridor_and_pays_2_to_turn():
    play = dreadnought("1...\n..")
    with refused("filled"):
        play.step(play.marine, 1)
    assert play.do(play.marine, "turn", facing=SOUTH).marine.ap == 2


def test_rubble_costs_a_dreadnought_1_more():
    play = dreadnought("1...\n..r.")
    assert play.step(play.marine, 1).marine.ap == 2


def test_full_auto_strikes_what_either_of_a_dreadnoughts_front_squares_sees():
    play = dreadnought("1.\n....G").shoot(4, 3, 3, 3, y=1, gun="full-auto")
    assert not play.enemy.in_play


def test_full_auto_breaks_a_chutes_hatch_as_it_would_a_door():
    play = game("1..u", marines=["assault-cannon"]).shoot(3, 3, 1, 1, gun="full-auto")
    assert play.destroyed == [at(3)]


def test_a_volley_pays_for_the_dearest_weapon_and_the_others_fire_for_nothing():
    play = dreadnought("1.G\n...").shoot(2, 1, 2, 1, gun="full-auto")
    play.shoot(2, 1, 2, 1, 2).shoot(2, 1, 2, 1, 2)
    assert play.marine.ap == 2
    assert play.shoot(2, 1, 2, 1, 2).marine.ap == 1


def test_a_double_on_either_heavy_bolter_jams_every_weapon():
    play = dreadnought("1...G\n.....")
    play.do(play.marine, "overwatch").enemy_turn().step(play.enemy, 3, 0, 1, 2, 3, 3).next_turn()
    with refused("jammed"):
        play.shoot(3, gun="burst")


def test_with_only_dreadnoughts_left_there_are_no_command_points():
    assert dreadnought(HALL).next_turn(6).command == 0


def test_a_dead_dreadnought_leaves_four_squares_of_rubble():
    staging = {"marines": ["dreadnought", "storm-bolter"], "army": "traitors"}
    play = game("2G1.\n  ..", enemy_facing=EAST, **staging).enemy_turn()
    play.assault(play.enemy, 2, 6, 6, 6, 1)
    assert [feature["kind"] for feature in play.shown["features"]] == ["rubble"] * 4


def gun(play):
    return next((piece for piece in play.shown["pieces"] if piece["kind"] == "gun"), None)


def test_a_tarantula_fills_three_squares_and_moves_sideways_for_3():
    play = armour(HALL, "tarantula")
    assert gun(play)["covers"] == [at(1), at(2)]
    assert (play.step(play.marine, 0, 1).marine.ap, gun(play)["at"]) == (1, at(2, 1))


def test_a_tarantula_turns_for_1_in_the_clear_2_at_a_crossing_4_at_a_tee_and_5_at_a_corner():
    maps = ("...\n1..\n...", " . \n1..\n . ", "  .\n1..\n  .", "1..\n  .\n  .")
    plays = [armour(rows, "tarantula", command=1) for rows in maps]
    left = [play.do(play.marine, "turn", facing=SOUTH).marine.ap + play.command for play in plays]
    assert left == [4, 3, 1, 0]


def test_a_tarantula_misses_the_turn_after_a_barrage():
    play = armour("1...G", "tarantula").shoot(4, 3, 1, 1, gun="barrage")
    assert (play.enemy.in_play, play.next_turn().marine.ap) == (False, 0)


def test_a_tarantula_shields_its_gunner_from_the_front():
    staging = {"enemy": "hybrids", "foes": {"H": "hybrid-las-cannon"}}
    play = armour("1...H", "tarantula", **staging).enemy_turn(1)
    assert play.do(play.enemy, "shoot", weapon="las-cannon", at=at(0)).marine.in_play
    assert gun(play.do(play.enemy, "shoot", 2, weapon="las-cannon", at=at(2))) is None


def test_a_gunner_lives_through_an_assault_only_on_a_6():
    play = armour("G1..  2", "tarantula", "bolter", enemy_facing=EAST).enemy_turn()
    assert play.assault(play.enemy, 1, 6).marine.in_play
    assert not play.assault(play.enemy, 1, 5).marine.in_play


def test_an_unplugged_tarantula_explodes_at_the_end_of_the_next_marine_turn_unless_plugged_in():
    play = armour("1..", "tarantula", cuts=[1])
    assert gun(play.do(play.marine, "unplug").next_turn())
    assert gun(play.copy().enemy_turn()) is None
    assert gun(play.do(play.marine, "plug").enemy_turn())
