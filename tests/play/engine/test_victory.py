from contextlib import contextmanager

import pytest

from hulkgen.missions.rules import victory as goals
from hulkgen.play.actions import (
    Assault,
    IllegalAction,
    Jettison,
    Leave,
    Overwatch,
    TakeReload,
    Teleport,
    Turn,
)
from hulkgen.play.engine import reinforcements, turns
from hulkgen.play.engine.judging import judge
from hulkgen.play.engine.match import GameOver
from hulkgen.play.view import Reinforcements
from staging import NORTH, game

US, THEM = "marines", "stealers"
SECURING = {"secure-entries": {}}
PAIR = ["sergeant", "storm-bolter"]
WINS_A_FIGHT = (6, 1, 1, 1)


@contextmanager
def ends(winner, ending="goal"):
    with pytest.raises(GameOver) as over:
        yield
    assert (over.value.winner, over.value.ending) == (winner, ending)


def test_an_entry_is_secured_from_beside_it_and_those_waiting_are_lost_but_not_kills():
    play = game("x+1..x", rules=SECURING)
    blip = reinforcements.new_blip(play.match, "B")
    assert not play.step(play.marine, 3).position.secured
    assert play.step(play.marine, 4).position.secured == {"B"}
    assert (blip.in_play, play.position.kills, play.marine.ap) == (False, 0, 2)


def test_an_entry_that_he_cannot_see_is_not_secured():
    play = game("x.1", rules=SECURING)
    assert not play.step(play.marine, 1).position.secured


def test_no_entry_is_secured_unless_the_mission_allows_it():
    play = game("1.x")
    assert not play.step(play.marine, 1).position.secured


def test_no_blip_comes_to_a_secured_entry():
    play = game("x+1.x", rules=SECURING)
    play.step(play.marine, 3).theirs.arrivals = Reinforcements(["B"])
    with pytest.raises(IllegalAction, match="no blip can come"):
        turns.begin_enemy_phase(play.match)


def test_with_every_entry_secured_and_nothing_on_the_board_the_genestealers_lose():
    play = game("1.x", rules=SECURING)
    play.position.enemies.clear()
    with ends(US, "wiped-out"):
        play.step(play.marine, 1)


def test_only_the_nearest_entries_count_toward_a_perimeter():
    play = game("xd......1.x", rules=SECURING, victory=[goals.Secure(side=US, count=1)])
    play.position.declared = play.setup.nearest.sure
    assert play.step(play.marine, 9).position.secured == {"B"}
    play.position.secured.add("A")
    with ends(US):
        judge(play.match)


def test_every_tank_must_be_destroyed():
    play = game("1.t\n..t", victory=[goals.Destroy(side=US, features="cryo-tank")]).shoot(2, 6, 1)
    with ends(US):
        play.shoot(2, 6, 1, y=1)


def burning():
    victory = [goals.Burn(side=US, zones="objective")]
    return game("1...oo", marines=["flamer"], cuts=[2, 4], victory=victory)


def test_a_zone_is_burned_by_flames_in_its_section():
    with ends(US):
        burning().shoot(4)


def test_the_marines_lose_when_the_last_flamer_is_empty():
    play = burning()
    play.marine.loaded["flamer"] = 1
    with ends(THEM, "hopeless"):
        play.shoot(2)


def test_a_genestealer_reaches_a_zone_before_any_overwatch():
    play = game("1ddG", victory=[goals.Reach(side=THEM, zones="deployment")])
    with ends(THEM):
        play.do(Overwatch(play.marine)).enemy_turn().step(play.enemy, 2)


def test_a_blip_reaches_nothing():
    play = game("1+dB", victory=[goals.Reach(side=THEM, zones="deployment")]).enemy_turn()
    assert play.step(play.enemy, 2).enemy.in_play


def test_teleporting_costs_4_and_one_marine_goes_in_a_turn():
    play = game("123", marines=[*PAIR, "flamer"], rules={"teleport-out": {}})
    assert play.do(Teleport(play.marine)).events("remove")[0]["ap"] == 4
    with pytest.raises(IllegalAction, match="another turn"):
        play.do(Teleport(play.marines[1]))
    assert play.next_turn().do(Teleport(play.marines[1])).position.marines_out == 2


@pytest.mark.parametrize(
    ("rule", "cause"), [({"from": "objective"}, "here"), ({"after_models": 5}, "yet")]
)
def test_a_mission_says_where_and_when_they_can_teleport(rule, cause):
    play = game("1o+GGGG", rules={"teleport-out": rule})
    with pytest.raises(IllegalAction, match=cause):
        play.do(Teleport(play.marine))


def test_nobody_teleports_in_the_enemys_turn():
    play = game("1..G", rules={"teleport-out": {}}, command=6).enemy_turn()
    play.ours.replies = [Teleport(play.marine)]
    with pytest.raises(IllegalAction, match="now"):
        play.step(play.enemy, 2)


def test_a_reconnaissance_is_won_by_leaving_only_after_seeing_an_enemy():
    staging = {"rules": {"teleport-out": {}}, "victory": [goals.Withdraw(side=US)], "command": 1}
    blind, sighted = game("1+G", **staging), game("1.G", **staging)
    with ends(THEM, "wiped-out"):
        blind.do(Teleport(blind.marine))
    with ends(US):
        sighted.shoot(2, 1, 2).do(Teleport(sighted.marine))


def test_a_count_of_kills_wins():
    play = game("21G", marines=PAIR, victory=[goals.Kill(side=THEM, count=1)]).enemy_turn()
    with ends(THEM):
        play.do(Assault(play.enemy, play.at(1)), *WINS_A_FIGHT)


def test_an_exit_is_left_with_one_more_step():
    play = game("1e", victory=[goals.Leave(side=US, count=1)])
    with ends(US):
        play.step(play.marine, 1).do(Leave(play.marine))


def test_the_marines_lose_when_too_few_are_left_to_leave():
    play = game("e21G", marines=PAIR, victory=[goals.Leave(side=US, count=2)]).enemy_turn()
    with ends(THEM, "hopeless"):
        play.do(Assault(play.enemy, play.at(2)), *WINS_A_FIGHT)


def test_falling_short_can_still_be_a_draw():
    victory = [goals.Leave(side=US, count=2), goals.Leave(side=US, count=1, draw=True)]
    play = game("1e2G", marines=PAIR, victory=victory)
    play.step(play.marine, 1).do(Leave(play.marine)).enemy_turn()
    with ends("draw", "wiped-out"):
        play.do(Assault(play.enemy, play.at(2)), *WINS_A_FIGHT)


def test_all_the_survivors_must_gather():
    play = game("21ee", marines=PAIR, victory=[goals.Gather(side=US, zones="exit")])
    first, second = play.marines
    play.step(first, 2).step(first, 3).step(second, 1)
    with ends(US):
        play.step(second, 2)


def test_a_turn_limit_is_judged_when_the_turn_has_ended():
    play = game("1.", victory=[goals.Last(side=US, turns=2)]).next_turn()
    with ends(US):
        play.next_turn()


def test_the_leaders_death_wins():
    play = game("1.L", rules={"leader": {}}, victory=[goals.Slay(side=US, features="leader")])
    reinforcements.fill_lair(play.match)
    with ends(US):
        play.shoot(2, 6, 1)


def bridge():
    rules = {"jettison": {"ap": 4}, "wreck-controls": {"score": 6}}
    victory = [goals.Destroy(side=THEM, features="controls")]
    return game("1o+wG.x", rules=rules, victory=victory, command=1)


def test_the_jettison_costs_4_on_the_bridge_and_ends_the_reinforcements():
    play = bridge()
    with pytest.raises(IllegalAction, match="not on the bridge"):
        play.do(Jettison(play.marine))
    play.step(play.marine, 1).do(Jettison(play.marine))
    assert (play.command, play.position.more_to_come()) == (0, False)


def test_the_controls_are_wrecked_on_a_6_but_only_after_the_jettison():
    early, late = bridge().enemy_turn(), bridge()
    with pytest.raises(IllegalAction, match="wait for the jettison"):
        early.do(Assault(early.enemy, early.at(3)))
    late.step(late.marine, 1).do(Jettison(late.marine)).enemy_turn()
    late.do(Assault(late.enemy, late.at(3)), 5, 5, 5)
    with ends(THEM):
        late.do(Assault(late.enemy, late.at(3)), 6, 1, 1)


def test_the_magi_are_gone_on_a_die_under_the_squads_sent():
    def first_sight(die):
        victory = [goals.Destroy(side=US, features="cryo-tank")]
        play = game("t.1", rules={"alarm": {"squads": 3}}, victory=victory)
        return play.do(Turn(play.marine, NORTH), die)

    assert len(first_sight(3).events("roll")) == 1
    with ends(THEM, "alarm"):
        first_sight(2)


def test_the_attacker_may_call_off_a_campaigns_defence():
    with ends(US, "called-off"):
        game("1.", rules={"call-off": {}}).next_turn()


def test_a_cache_gives_a_reload_for_4_ap():
    play = game("1a", marines=["flamer"], rules={"cache": {"ap": 4, "flamer_reloads": 1}})
    play.do(TakeReload(play.marine, "flamer"))
    assert (play.marine.reloads["flamer"], play.marine.ap) == (1, 0)


def test_a_chute_is_a_way_out_only_once_its_hatch_is_destroyed():
    shut, opened = game("21u", marines=PAIR), game("21u", marines=PAIR).shoot(2, 6, 1)
    with pytest.raises(IllegalAction, match="hatch"):
        shut.step(shut.marine, 2).do(Leave(shut.marine))
    opened.step(opened.marine, 2).do(Leave(opened.marine))
    assert (opened.marine.in_play, opened.position.marines_dead) == (False, 0)
