import pytest

from hulkgen.missions.rules import victory as goals
from staging import NORTH, THEM, US, WEST, game, refused

SECURING = {"secure-entries": {}}
PAIR = ["sergeant", "storm-bolter"]
WINS_A_FIGHT = (6, 1, 1, 1)


def test_an_entry_is_secured_from_beside_it_and_those_waiting_are_lost_but_not_kills():
    play = game("x+1..x", rules=SECURING)
    blip = play.put("blip", None, entry="B")
    assert not play.step(play.marine, 3).shown["secured"]
    assert play.step(play.marine, 4).shown["secured"] == ["B"]
    assert (blip.in_play, play.kills, play.marine.ap) == (False, 0, 2)


def test_an_entry_that_he_cannot_see_is_not_secured():
    play = game("x.1", rules=SECURING)
    assert not play.step(play.marine, 1).shown["secured"]


def test_no_entry_is_secured_unless_the_mission_allows_it():
    play = game("1.x")
    assert not play.step(play.marine, 1).shown["secured"]


def test_no_blip_comes_to_a_secured_entry():
    play = game("x+1.x", rules=SECURING, asks=["reinforce"])
    with refused("not-offered"):
        play.step(play.marine, 3).enemy_turn().choose("reinforce", entry="B")


def test_with_every_entry_secured_and_nothing_on_the_board_the_genestealers_lose():
    play = game("1.x", rules=SECURING, keeper=False)
    assert play.step(play.marine, 1).ending == (US, "wiped-out")


def test_only_the_nearest_entries_count_toward_a_perimeter():
    staging = {"rules": SECURING, "victory": [goals.Secure(side=US, count=1)]}
    far, near = game("xd......1.x", **staging), game("xd1.......x", facing=WEST, **staging)
    assert (far.step(far.marine, 9).shown["secured"], far.ending) == (["B"], None)
    assert near.step(near.marine, 1).ending == (US, "goal")


def test_every_tank_must_be_destroyed():
    play = game("1.t\n..t", victory=[goals.Destroy(side=US, features="cryo-tank")]).shoot(2, 6, 1)
    assert play.shoot(2, 6, 1, y=1).ending == (US, "goal")


def burning():
    victory = [goals.Burn(side=US, zones="objective")]
    return game("1...oo", marines=["flamer"], cuts=[2, 4], victory=victory)


def test_a_zone_is_burned_by_flames_in_its_section():
    assert burning().shoot(4).ending == (US, "goal")


def test_the_marines_lose_when_the_last_flamer_is_empty():
    play = burning()
    for _ in range(5):
        play.shoot(2).next_turn()
    assert play.shoot(2).ending == (THEM, "hopeless")


def test_a_genestealer_reaches_a_zone_before_any_overwatch():
    play = game("1ddG", victory=[goals.Reach(side=THEM, zones="deployment")])
    play.do(play.marine, "overwatch").enemy_turn()
    assert play.step(play.enemy, 2).ending == (
        THEM,
        "goal",
    )


def test_a_blip_reaches_nothing():
    play = game("1+dB", victory=[goals.Reach(side=THEM, zones="deployment")]).enemy_turn()
    assert play.step(play.enemy, 2).enemy.in_play


def test_teleporting_costs_4_and_one_marine_goes_in_a_turn():
    play = game("123", marines=[*PAIR, "flamer"], rules={"teleport-out": {}})
    assert play.do(play.marine, "teleport").events("remove")[0]["ap"] == 4
    with refused("teleport-busy"):
        play.do(play.marines[1], "teleport")
    assert play.next_turn().do(play.marines[1], "teleport").shown["sides"][US]["out"] == 2


@pytest.mark.parametrize(
    ("rule", "cause"),
    [({"from": "objective"}, "no-teleport"), ({"after_models": 5}, "teleport-too-soon")],
)
def test_a_mission_says_where_and_when_they_can_teleport(rule, cause):
    play = game("1o+GGGG", rules={"teleport-out": rule})
    with refused(cause):
        play.do(play.marine, "teleport")


def test_nobody_teleports_in_the_enemys_turn():
    play = game("1..G", rules={"teleport-out": {}}, command=6, asks=["reply"]).enemy_turn()
    play.step(play.enemy, 2)
    with refused("not-now"):
        play.do(play.marine, "teleport")


def test_a_reconnaissance_is_won_by_leaving_only_after_seeing_an_enemy():
    staging = {"rules": {"teleport-out": {}}, "victory": [goals.Withdraw(side=US)], "command": 1}
    blind, sighted = game("1+G", **staging), game("1.G", **staging)
    assert blind.do(blind.marine, "teleport").ending == (THEM, "wiped-out")
    assert sighted.shoot(2, 1, 2).do(sighted.marine, "teleport").ending == (US, "goal")


def test_a_death_too_many_loses_a_reconnaissance_though_the_others_have_left():
    victory = [goals.Withdraw(side=US), goals.Kill(side=THEM, count=1)]
    play = game("21G", marines=PAIR, rules={"teleport-out": {}}, victory=victory)
    play.shoot(2, 1, 2).play({"do": "teleport", "who": "A2"})
    assert play.enemy_turn().assault(play.enemy, 1, *WINS_A_FIGHT).ending == (THEM, "goal")


def test_a_count_of_kills_wins():
    play = game("21G", marines=PAIR, victory=[goals.Kill(side=THEM, count=1)]).enemy_turn()
    assert play.assault(play.enemy, 1, *WINS_A_FIGHT).ending == (THEM, "goal")


def test_an_exit_is_left_with_one_more_step():
    play = game("1e", victory=[goals.Leave(side=US, count=1)])
    assert play.step(play.marine, 1).do(play.marine, "leave").ending == (US, "goal")


def test_the_marines_lose_when_too_few_are_left_to_leave():
    play = game("e21G", marines=PAIR, victory=[goals.Leave(side=US, count=2)]).enemy_turn()
    assert play.assault(play.enemy, 2, *WINS_A_FIGHT).ending == (THEM, "hopeless")


def test_falling_short_can_still_be_a_draw():
    victory = [goals.Leave(side=US, count=2), goals.Leave(side=US, count=1, draw=True)]
    play = game("1e2G", marines=PAIR, victory=victory)
    play.step(play.marine, 1).do(play.marine, "leave").enemy_turn()
    assert play.assault(play.enemy, 2, *WINS_A_FIGHT).ending == ("draw", "wiped-out")


def test_all_the_survivors_must_gather():
    play = game("21ee", marines=PAIR, victory=[goals.Gather(side=US, zones="exit")])
    first, second = play.marines
    play.step(first, 2).step(first, 3).step(second, 1)
    assert play.step(second, 2).ending == (US, "goal")


def test_a_turn_limit_is_judged_when_the_turn_has_ended():
    play = game("1.", victory=[goals.Last(side=US, turns=2)]).next_turn()
    assert play.next_turn().ending == (US, "goal")


def test_the_leaders_death_wins():
    play = game("1.L", rules={"leader": {}}, victory=[goals.Slay(side=US, features="leader")])
    assert play.shoot(2, 6, 1).ending == (US, "goal")


def bridge(**staging):
    rules = {"jettison": {"ap": 4}, "wreck-controls": {"score": 6}}
    victory = [goals.Destroy(side=THEM, features="controls")]
    return game("1o+wG.x", rules=rules, victory=victory, command=1, **staging)


def test_the_jettison_costs_4_on_the_bridge_and_ends_the_reinforcements():
    play = bridge(asks=["reinforce"])
    with refused("no-jettison"):
        play.do(play.marine, "jettison")
    play.step(play.marine, 1).do(play.marine, "jettison")
    assert (play.command, play.enemy_turn().ask) == (0, "act")


def test_the_controls_are_wrecked_on_a_6_but_only_after_the_jettison():
    early, late = bridge().enemy_turn(), bridge()
    with refused("before-jettison"):
        early.assault(early.enemy, 3)
    late.step(late.marine, 1).do(late.marine, "jettison").enemy_turn()
    late.assault(late.enemy, 3, 5, 5, 5)
    assert late.assault(late.enemy, 3, 6, 1, 1).ending == (THEM, "goal")


def test_the_magi_are_gone_on_a_die_under_the_squads_sent():
    def first_sight(die):
        victory = [goals.Destroy(side=US, features="cryo-tank")]
        play = game("t.1", rules={"alarm": {"squads": 3}}, victory=victory)
        return play.do(play.marine, "turn", die, facing=NORTH)

    assert len(first_sight(3).events("roll")) == 1
    assert first_sight(2).ending == (THEM, "alarm")


def test_the_attacker_may_call_off_a_campaigns_defence():
    play = game("1.", rules={"call-off": {}}, asks=["call-off"]).next_turn()
    assert play.to_act == THEM
    assert play.choose("call-off").ending == (US, "called-off")


def test_a_cache_gives_a_reload_for_4_ap():
    play = game("1a", marines=["flamer"], rules={"cache": {"ap": 4, "flamer_reloads": 1}})
    play.do(play.marine, "take", weapon="flamer")
    assert (play.marine.ammunition["flamer"]["reloads"], play.marine.ap) == (1, 0)


def test_a_chute_is_a_way_out_only_once_its_hatch_is_destroyed():
    shut, opened = game("21u", marines=PAIR), game("21u", marines=PAIR).shoot(2, 6, 1)
    with refused("hatch"):
        shut.step(shut.marine, 2).do(shut.marine, "leave")
    opened.step(opened.marine, 2).do(opened.marine, "leave")
    assert (opened.marine.in_play, opened.shown["sides"][THEM]["kills"]) == (False, 0)
