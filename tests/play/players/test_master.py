"""What a master finds by playing the game out, and where that must stop."""

from hulkgen.missions.rules import victory as goals
from staging import THEM, US, game


def first_entry(rows, level):
    victory = [goals.Leave(side=US, count=1)]
    play = game(rows, keeper=False, asks=["reinforce"], victory=victory)
    return play.enemy_turn().suggest(level)["entry"]


def test_a_master_brings_blips_on_by_the_exit_and_not_behind_a_marine_who_runs_for_it():
    rows = "x.......1................e........x"
    assert first_entry(rows, "veteran") == "A"
    assert first_entry(rows, "master") == "B"


def test_a_master_does_not_wait_for_ever_for_an_enemy_who_will_not_come():
    sweep = {"victory": [goals.Secure(side=US)], "rules": {"secure-entries": {}}}
    rows = "1......\n      G\n      G\n      G....x"
    play = game(rows, keeper=False, blips={"total": 0, "ambush": 0}, **sweep)
    while play.shown["turn"] < 40 and not play.events("shoot"):
        is_waiting = play.to_act == THEM and {"do": "end"} in play.actions()
        play.play({"do": "end"} if is_waiting else play.suggest("master"))
    assert play.events("shoot")
