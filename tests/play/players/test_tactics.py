"""What each player does in a small position. Of a veteran, only what any good player would do."""

import pytest
from msgspec import convert
from msgspec.structs import replace

from hulkgen import make_mission, simulate
from hulkgen.missions.rules import victory as goals
from hulkgen.missions.twists.parts import Twist
from hulkgen.play.game import Game
from play.players.positions import (
    MISSES,
    TIES,
    marines_move,
    plays_on,
    staged,
    stealers_move,
    watching,
)
from staging import EAST, NORTH, THEM, US, WEST, at, game, staged_mission

TO_THE_EXIT = [goals.Leave(side=US, count=1)]
TO_HOLD = [goals.Reach(side=THEM, zones="deployment")]
A_SWEEP = {"victory": [goals.Secure(side=US)], "rules": {"secure-entries": {}}}
CORNER = "1......\n      .\n      G"


def test_a_lone_veteran_genestealer_waits_out_of_sight_where_a_novice_charges():
    assert not stealers_move(watching(staged(CORNER))).events("shoot")
    assert stealers_move(watching(staged(CORNER)), "novice").events("shoot")


def sweep_at_a_corner(side_passage):
    """A Marine on overwatch is one step short of a corner, and another covers him."""
    rows = "2.....1." + "".join(f"\n       {square}" for square in side_passage) + "." * 60 + "x"
    play = game(rows, keeper=False, marines=["storm-bolter"] * 2, enemy_facing=NORTH, **A_SWEEP)
    for marine in play.marines:
        play.do(marine, "overwatch")
    return play


def test_a_genestealer_who_cannot_strike_stays_where_a_step_round_the_corner_would_not_show_it():
    play = stealers_move(sweep_at_a_corner(".......G"))
    assert play.enemy.at[0] > 7


def test_one_who_is_already_in_such_a_place_falls_back_round_the_next_corner():
    play = stealers_move(sweep_at_a_corner("......G."))
    assert play.enemy.at[0] > 7


def test_veteran_genestealers_rush_a_marine_who_is_not_on_overwatch():
    assert stealers_move(staged("1...\n   .\n   G"), dice=TIES).events("assault")


def test_veteran_genestealers_go_round_to_a_marines_back():
    play = stealers_move(watching(staged(".1...\n.   .\n..G..")), dice=TIES)
    assert play.events("assault")
    assert not play.events("shoot")
    assert play.marine.facing == WEST


def test_a_solo_genestealer_shows_itself_only_if_it_can_attack():
    far = stealers_move(watching(staged("1........\n        .\n        G")), "solo")
    near = stealers_move(staged("1...\n   .\n   G"), "solo", TIES)
    assert far.enemy.at == at(8, 1)
    assert near.events("assault")


def test_a_solo_genestealer_that_starts_in_sight_advances_as_far_as_it_can():
    assert stealers_move(staged("1.........G"), "solo").enemy.at == at(4)


def test_a_veteran_who_holds_his_ground_ends_on_overwatch_facing_the_threat():
    play = marines_move(staged("d1....\n     .\n     G", facing=WEST))
    assert (play.marine.facing, play.marine.overwatch) == (EAST, True)


def test_a_veteran_keeps_a_command_point_to_clear_a_jam():
    play = marines_move(staged("d1......\n       .\n       G", command=3))
    stealers_move(play, "novice", [2, 2, *MISSES], replies="veteran")
    assert play.events("jam")
    assert play.events("clear")


@pytest.mark.parametrize(("level", "is_struck"), [("veteran", False), ("novice", True)])
def test_a_veteran_steps_back_from_a_genestealer_with_one_ap_left(level, is_struck):
    play = stealers_move(
        staged("..1." + "\n   ." * 4 + "\n   G", command=3), "novice", replies=level
    )
    assert bool(play.events("assault")) == is_struck


def test_a_veteran_flames_the_corner_round_which_a_pack_waits():
    play = staged("d1....\n     G\n     G\n     G", marines=["flamer"], cuts=[4, 6])
    assert at(5, 1) in marines_move(play).shown["flames"]


@pytest.mark.parametrize("level", ["veteran", "novice"])
def test_with_nobody_near_a_player_spends_every_point_on_the_march(level):
    play = marines_move(staged("1.........e", victory=TO_THE_EXIT, command=3), level)
    assert play.marine.at == at(7)


@pytest.mark.parametrize("level", ["veteran", "novice"])
def test_a_player_parries_a_blow_that_would_kill(level):
    play = staged("1G", marines=["sword-sergeant"], asks=["parry"]).enemy_turn()
    assert play.assault(play.enemy, 0, 6, 1, 1, 3).suggest(level) == {"do": "parry"}


def test_in_a_siege_veteran_genestealers_turn_on_a_marine_who_is_nearer_than_the_goal():
    rows = "d.............G\n            .\n            1"
    assert stealers_move(staged(rows, victory=TO_HOLD), dice=TIES).events("assault")
    assert not stealers_move(staged(rows, victory=TO_HOLD), "novice", TIES).events("assault")


def test_in_solo_play_defenders_leave_their_posts_to_hunt_the_last_who_lurk():
    rows = "d1..........\n           .\n           G"
    blips = {"total": 0, "ambush": 0}
    play = staged(rows, victory=TO_HOLD, blips=blips, rules={"solo": {}}, cuts=[10])
    for _ in range(8):
        play.next_turn()
    assert marines_move(play).marine.at[0] > 1


def twists(when, step, mark=None):
    mark = mark and {"kind": "vent", "label": mark, "place": "route"}
    return (convert({"id": "it", "name": "It", "when": when, "do": [step], "mark": mark}, Twist),)


def test_a_veteran_stops_short_of_a_section_that_is_about_to_be_purged():
    staging = {"victory": TO_THE_EXIT, "cuts": [3, 8]}
    purge = twists({"turn": 2}, {"purge": {"score": 3}}, "Vent")
    assert marines_move(staged("1....v......e", **staging, twists=purge)).marine.at[0] < 4


def test_a_veteran_spends_command_points_to_get_out_of_such_a_section():
    purge = twists({"turn": 2}, {"purge": {"score": 3}}, "Vent")
    play = staged("1v......e", victory=TO_THE_EXIT, cuts=[5], twists=purge, command=2)
    assert marines_move(play).marine.at[0] > 5


def test_a_genestealer_does_not_wait_in_such_a_section():
    rows = "1....\n    .\n    ..v.....G"
    purge = twists({"turn": 2}, {"purge": {"score": 3}}, "Vent")
    assert stealers_move(watching(staged(rows, cuts=[4, 8]))).enemy.at[0] < 8
    assert stealers_move(watching(staged(rows, cuts=[4, 8], twists=purge))).enemy.at[0] >= 8


def test_genestealers_who_are_out_of_time_charge_the_guns():
    clock = twists({"turn": 2}, {"win": {"side": "us"}})
    assert stealers_move(watching(staged(CORNER, twists=clock))).events("shoot")


def test_against_a_clock_they_cross_even_a_long_lane_to_marines_who_should_sweep():
    clock = twists({"turn": 2}, {"win": {"side": "us"}})
    play = staged("1........\n        G", twists=clock, **A_SWEEP)
    assert stealers_move(watching(play)).events("shoot")


def test_a_genestealer_lets_lightning_claws_spend_their_own_ap_on_the_fight():
    claws = ["lightning-claws"]
    play = stealers_move(staged("1..G.....e", victory=TO_THE_EXIT, marines=claws), dice=TIES)
    assert not play.events("assault")


@pytest.mark.parametrize(("shots", "takes"), [(0, 0), (4, 1)])
def test_a_veteran_calls_at_a_cache_if_his_flamer_is_running_low(shots, takes):
    rules = {"cache": {"ap": 4, "flamer_reloads": 1}}
    staging = {"marines": ["flamer"], "victory": TO_THE_EXIT, "rules": rules, "cuts": [3]}
    play = staged("1.......e\n a", **staging)
    for _ in range(shots):
        play.shoot(4).next_turn()
    marines_move(marines_move(play).next_turn())
    assert len(play.events("take")) == takes


def test_a_veteran_with_no_gun_shuts_a_door_in_the_enemys_way():
    claws = ["lightning-claws"]
    play = staged("1+....\n     .\n     G", marines=claws)
    play.do(play.marine, "door", at=at(1))
    assert [event["open"] for event in marines_move(play).events("door")] == [True, False]


def test_a_hunted_leader_leaves_a_dead_end_while_it_still_can():
    rows = "1................L\n" + " " * 14 + ".\n" + " " * 14 + "." * 14
    hunt = {"victory": [goals.Slay(side=US, features="leader")]}
    play = stealers_move(game(rows, **hunt, keeper=False, rules={"leader": {"ap": 6, "dice": 5}}))
    assert play.pieces("leader")[0].at[1] > 0


def test_a_veteran_carries_the_relic_out_by_a_corridor_that_is_also_a_rivals_entry():
    mission = make_mission("show-no-mercy", seed=3, games=0)
    wins = simulate(mission, games=40, seed=1)["wins"]
    assert wins["traitors"] + wins["dark-eldar"] > 0


def deployed(rows, **staging):
    """A game in which a veteran has deployed the Marines in their zone."""
    mission = staged_mission(rows, **staging)
    play = Game(replace(mission, rules=()), "1")
    while play.view(US)["turn"] == 0:
        play.play(play.suggest())
    return play


def test_a_veteran_keeps_the_flamer_off_the_point():
    marines = ["flamer", "storm-bolter", "sergeant"]
    play = deployed("ddd......e+.x", marines=marines, victory=TO_THE_EXIT)
    assert max(play.view(US)["pieces"], key=lambda piece: piece["at"])["kind"] != "flamer"


def test_defenders_face_the_way_by_which_the_enemy_must_come():
    play = deployed("dddd.........x", marines=["storm-bolter"] * 2, victory=TO_HOLD)
    while (action := play.suggest()) != {"do": "end"}:
        play.play(action)
    foremost = max(play.view(US)["pieces"], key=lambda piece: piece["at"])
    assert foremost["facing"] == EAST


@pytest.mark.parametrize(("to_come", "charges"), [(20, False), (0, True)])
def test_besiegers_hold_back_for_a_wave_only_while_more_are_to_come(to_come, charges):
    rows, blips = "d1.....\n      .\n      G\n      G", {"total": to_come, "ambush": 0}
    play = stealers_move(watching(staged(rows, victory=TO_HOLD, blips=blips)))
    assert bool(play.events("shoot")) == charges


def test_of_two_defenders_in_file_the_better_gun_stands_in_front():
    marines = ["lightning-claws", "assault-cannon"]
    play = deployed("dddd.........x", marines=marines, victory=TO_HOLD)
    foremost = max(play.view(US)["pieces"], key=lambda piece: piece["at"])
    assert foremost["kind"] == "assault-cannon"


def test_veteran_traitors_can_fetch_the_book_burn_its_room_and_get_away():
    missions = [make_mission("contract-revoked", seed=seed, games=0) for seed in range(1, 5)]
    assert sum(simulate(each, games=20, seed=1)["wins"]["traitors"] for each in missions) >= 4


def test_with_no_miniatures_left_a_blip_that_bars_the_way_is_given_up():
    rows = "d1.....\n      B\n      " + "G" * 20
    play = watching(staged(rows, victory=TO_HOLD, blips={"total": 0, "ambush": 0}))
    assert not stealers_move(play).pieces("blip")
    assert play.events("shoot")


def test_a_veteran_backs_away_from_a_corner_to_get_more_shots_at_what_comes_round_it():
    rows = "d....1..\n       .\n       .\n       G" + "\n       ." * 8 + "\n       x"
    play = marines_move(staged(rows, victory=TO_HOLD))
    assert play.marine.at[0] < 5
    assert (play.marine.facing, play.marine.overwatch) == (EAST, True)


@pytest.mark.parametrize(("blips", "throws"), [(4, True), (1, False)])
def test_a_veteran_throws_a_frag_grenade_at_a_crowd_that_his_bolter_cannot_see(blips, throws):
    grenadier = {"army": "power-armour", "marines": ["grenadier"]}
    play = staged("d1....." + "\n    B" * blips, **grenadier, cuts=[3], victory=TO_HOLD)
    weapons = {shot["weapon"] for shot in marines_move(play).events("shoot")}
    assert ("frag-grenades" in weapons) == throws


def test_one_who_must_get_past_a_better_fighter_attacks_him_in_the_end():
    foes = {"T": "mutant-warrior", "G": "genestealer"}
    sides = {"army": "necrons", "marines": ["wraith"], "enemy": "mutants", "foes": foes}
    play = staged("...1T" + "G" * 6 + "..e", **sides, victory=TO_THE_EXIT)
    assert not marines_move(play).events("assault")
    for _ in range(10):
        play.next_turn()
    assert plays_on(play, "veteran", TIES).events("assault")


def test_he_also_attacks_one_who_bars_a_diagonal_step():
    sides = {"army": "necrons", "marines": ["flayed-one"], "enemy": "mutants"}
    rows = "...1S\n    .\n    e"
    play = staged(rows, **sides, foes={"S": "sword-genestealer"}, victory=TO_THE_EXIT)
    for _ in range(10):
        play.next_turn()
    assert plays_on(play, "veteran", TIES).events("assault")


def test_a_gunner_who_wins_by_leaving_does_not_stop_on_the_exit():
    mission = make_mission("slow-the-swarm", seed="ninth", games=0)
    assert simulate(mission, games=150, seed=1)["unfinished"] == 0


def test_attackers_who_kill_nobody_do_not_go_on_coming_one_at_a_time():
    sides = {"army": "traitors", "enemy": "power-armour"}
    mission = make_mission("defend-perimeter", seed="lab2-230", **sides, games=0)
    assert simulate(mission, games=40, seed=1)["turns"] < 25


def test_in_a_sweep_one_who_is_not_needed_follows_the_foremost():
    play = staged("2" + "." * 14 + "1", marines=["storm-bolter"] * 2, **A_SWEEP)
    assert marines_move(play).marines[1].at[0] > 0


def test_in_a_sweep_a_veteran_does_not_wait_where_both_his_sides_are_open():
    play = marines_move(staged("...\n.1.....\n...   .\n      G", **A_SWEEP))
    assert play.marine.at not in (at(1, 1), at(2, 1))
    assert play.marine.overwatch


def test_a_veteran_hunts_the_last_of_them_down_a_section_of_any_length():
    rows, blips = "1..........\n          .\n          G.....x", {"total": 0, "ambush": 0}
    play = game(rows, keeper=False, blips=blips, **A_SWEEP)
    for _ in range(5):
        marines_move(play).next_turn()
    assert play.marine.at[0] > 0


def test_where_every_entry_is_near_a_veteran_dashes_to_secure_them():
    play = game("d1.........x", keeper=False, **A_SWEEP)
    assert marines_move(play).marine.at == at(5)


def test_once_no_more_are_to_come_a_veteran_does_not_sit_out_a_long_lull():
    rows = "1......\n      G\n      G\n      G" + "." * 60 + "x"
    play = game(rows, keeper=False, blips={"total": 0, "ambush": 0}, **A_SWEEP)
    for _ in range(10):
        marines_move(play).next_turn()
    assert play.events("shoot")
