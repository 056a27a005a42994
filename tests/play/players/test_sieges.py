"""Where veterans post a defence, and where they attack one."""

import pytest

from hulkgen.missions.rules import victory as goals
from hulkgen.play.game import Game
from staging import EAST, NORTH, THEM, US, WEST, game, staged_mission

TO_HOLD = [goals.Reach(side=THEM, zones="deployment")]
TWO_FRONTS = "x" + "." * 14 + "dd" + "." * 14 + "x"


def pieces(play):
    return [piece for piece in play.view(US)["pieces"] if piece["side"] == US]


def deployed(rows, marines):
    play = Game(staged_mission(rows, marines=marines, victory=TO_HOLD), "1")
    while play.view(US)["turn"] == 0:
        play.play(play.suggest())
    return play


def test_a_gun_that_will_run_dry_is_not_left_to_hold_a_corridor_alone():
    marines = pieces(deployed(TWO_FRONTS, ["assault-cannon", "storm-bolter", "storm-bolter"]))
    (cannon,) = [each for each in marines if each["kind"] == "assault-cannon"]
    assert sum(each["facing"] == cannon["facing"] for each in marines) == 2


def test_defenders_stand_abreast_where_there_is_room_so_that_all_can_fire():
    rows = "         ...\nx...........d\n         ..."
    assert {each["at"][1] for each in pieces(deployed(rows, ["storm-bolter"] * 3))} == {0, 1, 2}


@pytest.mark.parametrize(
    ("marines", "entry"),
    [(["assault-cannon", "storm-bolter"], "A"), (["storm-bolter", "assault-cannon"], "B")],
)
def test_besiegers_would_rather_face_a_gun_that_will_run_dry(marines, entry):
    rows = "d1..........x\nd\nd2..........x"
    play = game(rows, marines=marines, victory=TO_HOLD, keeper=False, asks=["reinforce"])
    for marine in play.marines:
        play.do(marine, "overwatch")
    assert play.enemy_turn().suggest("veteran")["entry"] == entry


@pytest.mark.parametrize("victim", range(3))
def test_after_a_loss_those_who_are_left_cover_both_ways_in(victim):
    rows = "x" + "." * 12 + "d123d" + "." * 12 + "x"
    below = " " * (14 + victim) + "G"
    play = game(
        f"{rows}\n{below}", marines=["storm-bolter"] * 3, victory=TO_HOLD, enemy_facing=NORTH
    )
    killer = play.enemy_turn().enemies[0]
    play.assault(killer, 14 + victim, 6, 6, 6, 1).next_turn().set_dice([6, 5] * 40)
    for _ in range(3):
        while (action := play.suggest("veteran")) != {"do": "end"}:
            play.play(action)
        play.next_turn()
    assert {each["facing"] for each in pieces(play)} == {EAST, WEST}
