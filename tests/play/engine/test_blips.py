from collections import Counter

import pytest

from hulkgen.forces.model import BlipChange, BlipDraw
from staging import NORTH, THEM, US, WEST, at, game, refused

ROUND_A_CORNER = "1....\n    .\n    .\n    B\n    ."
FAR = "1+........x"


def models(play):
    return play.pieces("genestealer")


def test_a_blip_has_6_ap_and_pays_1_a_square_in_any_direction():
    play = game(ROUND_A_CORNER).enemy_turn()
    assert play.step(play.enemy, 4, 4).step(play.enemy, 4, 3).enemy.ap == 4


def test_a_blip_never_steps_into_sight():
    play = game(ROUND_A_CORNER).enemy_turn()
    play.step(play.enemy, 4, 2).step(play.enemy, 4, 1)
    with refused("exposed"):
        play.step(play.enemy, 4, 0)


def test_a_blip_never_steps_next_to_a_marine():
    play = game("B.1").enemy_turn()
    with refused("exposed"):
        play.step(play.enemy, 1)


def test_a_blip_turned_over_by_choice_is_placed_by_its_owner_and_its_models_can_act():
    play = game(ROUND_A_CORNER, behind=3, asks=["place"]).enemy_turn()
    play.do(play.enemy, "reveal")
    for y in (3, 2, 4):
        assert play.to_act == THEM
        play.choose("place", at=at(4, y), facing=NORTH)
    assert [model.ap for model in models(play)] == [6, 6, 6]


def test_a_blip_that_has_acted_cannot_be_turned_over_by_choice():
    play = game(ROUND_A_CORNER).enemy_turn()
    with refused("has-acted"):
        play.step(play.enemy, 4, 2).do(play.enemy, "reveal")


def test_a_blip_that_is_seen_is_placed_by_the_marines_and_models_with_no_room_are_lost():
    play = game("B..1", behind=3, asks=["place"])
    play.do(play.marine, "turn", facing=WEST)
    for x in (0, 1):
        assert play.to_act == US
        play.choose("place", at=at(x), facing=WEST)
    assert (len(models(play)), play.ask, play.kills) == (2, "act", 0)


def test_the_models_of_a_blip_that_had_acted_cannot_act():
    play = game("1.+B").enemy_turn()
    assert [model.ap for model in models(play.do(play.enemy, "door", at=at(2)))] == [0]


def test_no_more_than_twenty_genestealers_are_in_play():
    play = game("1+" + "G" * 18 + ".B.x", behind=3, keeper=False).enemy_turn()
    assert len(models(play.do(play.enemies[-1], "reveal"))) == 20


def arrive(play, *entries, ambush=False):
    """The blips that are in play once some have come to these entries."""
    play.asks = ["reinforce"]
    play.enemy_turn()
    if ambush:
        play.choose("take-ambush")
    for entry in entries:
        play.choose("reinforce", entry=entry)
    if play.ask == "reinforce":
        play.choose("pass")
    return play.pieces("blip")


def offered(play, *dice):
    """How many blips the enemy's phase offers, and whether one may be an ambush blip."""
    play.asks = ["reinforce"]
    if play.enemy_turn(*dice).ask != "reinforce":
        return 0, False
    return play.choice["left"], {"do": "take-ambush"} in play.actions()


def test_a_blip_waits_at_its_entry_and_steps_on_for_1_ap():
    play = game(FAR)
    (blip,) = arrive(play, "A")
    assert (blip.at, blip.entry) == (None, "A")
    assert (play.step(blip, 10).blips_left, blip.ap) == (19, 5)


def test_a_waiting_blip_can_be_turned_over():
    play = game(FAR)
    play.do(*arrive(play, "A"), "reveal")
    assert {(model.at, model.ap) for model in models(play)} == {(None, 6)}


def test_a_turns_blips_are_a_maximum():
    with refused("not-now"):
        arrive(game(FAR), "A", "A", "A")


def test_three_blips_at_most_wait_at_an_entry():
    play = game(FAR)
    arrive(play, "A", "A")
    with refused("not-offered"):
        arrive(play.next_turn(), "A", "A")


@pytest.mark.parametrize(("gap", "waits"), [(4, True), (5, False)])
def test_a_new_blip_waits_a_turn_if_a_marine_is_within_6_squares(gap, waits):
    play = game("1+" + "." * gap + "x")
    (blip,) = arrive(play, "A")
    if waits:
        with refused("must-wait"):
            play.step(blip, gap + 2)
        arrive(play.next_turn())
    assert play.step(blip, gap + 2).pieces("blip")[0].at


def test_a_schedule_changes_the_blips_a_turn():
    play = game(FAR, blips={"schedule": (BlipChange(2, 0),)})
    assert [offered(play)[0], offered(play.next_turn())[0]] == [2, 0]


def test_used_counters_go_back_only_when_the_cup_is_empty():
    play, values = game(FAR, blips={"total": None}), []
    for _ in range(21):
        for blip in arrive(play, "A", "A"):
            values.append(len(blip.hides))
            play.do(blip, "reveal")
        play.next_turn()
    assert Counter(values[:21]) == Counter(values[21:]) == {1: 8, 2: 4, 3: 9}


def test_an_ambush_blip_takes_the_place_of_a_reinforcement_but_not_of_the_last_blip():
    with refused("not-now"):
        arrive(game(FAR), "A", "A", ambush=True)
    assert len(arrive(game(FAR, blips={"total": 1}), "A", ambush=True)) == 1


def test_two_ambush_blips_at_most_are_in_play_and_four_in_a_mission():
    assert offered(game("1+......?.x")) == (2, True)
    assert offered(game("1+......??.x")) == (2, False)
    for drawn, may in [(3, True), (4, False)]:
        play = game("1.." + "?" * drawn + "+......x", behind=0)
        assert not play.step(play.marine, 1).pieces("ambush")
        assert offered(play) == (2, may)


@pytest.mark.parametrize(("row", "x"), [(FAR, 5), ("1.........x", 8)])
def test_an_ambush_blip_is_placed_out_of_sight_and_6_squares_away(row, x):
    play = game(row + "\n       .")
    arrive(play, ambush=True)
    play.asks = ["ambush"]
    with refused("not-offered"):
        play.choose("end").choose("ambush", at=at(x))
    assert play.choose("ambush", 1, at=at(7, 1)).pieces("ambush")


def test_one_ambush_blip_in_three_is_real():
    """Each is placed behind a door, which the Marine opens to see what it is and shuts again."""
    values = []
    for seed in "abcdef":
        play = game("1+.....x", blips={"ambush": None}, seed=seed)
        for _ in range(49):
            arrive(play, ambush=True)
            play.next_turn().do(play.marine, "door", at=at(1))
            values.append(len(models(play)))
            for model in models(play):
                play.shoot(model.at[0], 6, 6)
            play.do(play.marine, "door", at=at(1))
    assert 0.25 < sum(values) / len(values) < 0.42


def test_a_real_ambush_walks_into_sight_and_goes_on_with_the_ap_that_it_has_left():
    play = game("1...\n   ?").enemy_turn()
    assert [model.ap for model in models(play.step(play.enemy, 3))] == [5]


def test_an_ambush_blip_is_turned_over_next_to_a_marine_who_cannot_see_it():
    play = game("?.1").enemy_turn()
    assert len(models(play.step(play.enemy, 1))) == 1


def test_a_false_alarm_draws_overwatch_and_can_jam_it():
    play = game("1...\n   ?", behind=0)
    play.do(play.marine, "overwatch").enemy_turn().step(play.enemy, 3, 0, 4, 4)
    assert (play.marine.jammed, play.enemy.in_play, play.kills) == (True, False, 0)


def test_a_real_ambush_comes_out_of_the_total_only_where_the_mission_says_so():
    usual, counted = game("?.1"), game("?.1", rules={"ambush": {"counted": True}})
    left = [p.enemy_turn().step(p.enemy, 1).blips_left for p in (usual, counted)]
    assert left == [20, 19]


TWO_ENTRIES = "x......1+..x"


def solo(first_ambush=6, one_in=3, **blips):
    rules = {"solo": {}, "solo-ambush": {"one_in": one_in}}
    return game(TWO_ENTRIES, rules=rules, blips=blips, first_dice=[first_ambush])


def test_solo_blips_go_one_to_an_entry_nearest_first_and_become_models_at_once():
    play = solo(per_turn=1).enemy_turn()
    assert {model.entry for model in models(play)} == {"B"}
    assert not play.pieces("blip")
    first = models(play)[0]
    play.step(first, 11)
    assert first.at == at(11), "it need not wait, however near he is"


def test_solo_blips_beyond_the_number_of_entries_are_lost():
    play = solo(per_turn=3).enemy_turn()
    drawn = [event for event in play.events("place") if event["kind"] == "blip"]
    assert (len(drawn), play.blips_left) == (2, 17)


def test_a_solo_ambush_appears_six_steps_away_and_out_of_sight_in_place_of_a_blip():
    play = solo(first_ambush=1, one_in=1, per_turn=1).enemy_turn(2)
    assert ([model.at for model in models(play)], play.blips_left) == ([at(1)], 20)
    assert len(play.next_turn().enemy_turn().events("ambush")) == 1
    assert len(play.next_turn().enemy_turn(6).events("ambush")) == 2, "the die set the next"


def test_a_solo_false_alarm_costs_a_command_point():
    play = solo(first_ambush=1, one_in=1000, per_turn=1).enemy_turn(6)
    assert play.next_turn(die=3).command == 2


@pytest.mark.parametrize(("die", "blips"), [(1, 0), (2, 0), (3, 1), (5, 2), (6, 3)])
def test_the_last_stands_die_gives_the_reinforcements(die, blips):
    faces = tuple(BlipDraw(n, int(face == 1)) for face, n in enumerate((0, 0, 1, 1, 2, 3)))
    assert offered(game(FAR, blips={"die": faces}), die) == (blips, die == 2)


def test_the_leader_and_three_blips_start_in_the_lair_and_it_has_9_ap_and_four_dice():
    play = game("1+Lbbb", rules={"lair": {"blips": 3}, "leader": {"ap": 9, "dice": 4}})
    (leader,) = play.enemy_turn().pieces("leader")
    assert (len(play.pieces("blip")), leader.ap) == (3, 9)
    play.do(leader, "turn", facing=WEST).assault(leader, 1, 1, 1, 1, 6)
    assert play.destroyed == [at(1)]


def test_a_blip_that_is_not_seen_hides_no_other():
    # The line to the far corner crosses the near one, which the wall hides.
    play = game("B..\n...\nB..\n .\n 1", facing="west")
    play.do(play.marine, "turn", facing="north")
    assert [blip.at for blip in play.pieces("blip")] == [at(0, 2)]
