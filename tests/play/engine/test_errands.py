"""The goals that take more than a step or a shot: work, a prize, numbers and exits."""

from fractions import Fraction

import pytest

from hulkgen.missions.rules.victory import Carry, Gather, Last, Leave, Work
from staging import THEM, US, at, exact, game, refused

TWO = ["storm-bolter"] * 2
WON = (US, "goal")


def work(**keys):
    return [Work(side=US, features="console", **keys)]


def carry(**keys):
    return [Carry(side=US, prize="relic", **keys)]


def test_a_console_is_worked_from_next_to_it_and_once_in_a_turn():
    play = game("1.C", victory=work(times=2, ap=1))
    with refused("no-work"):
        play.do(play.marine, "work")
    play.step(play.marine, 1).do(play.marine, "work")
    with refused("no-work"):
        play.do(play.marine, "work")
    assert play.next_turn().do(play.marine, "work").ending == WON


def test_consoles_that_go_together_count_only_in_one_turn():
    play = game("C1..2C", marines=TWO, victory=work(together=True))
    one, other = play.marines
    assert play.do(one, "work").next_turn().do(other, "work").ending is None
    assert play.do(one, "work").ending == WON


def test_work_with_a_number_to_leave_needs_both():
    play = game("C1e", victory=work(leave=1))
    assert play.do(play.marine, "work").ending is None
    assert play.step(play.marine, 2).do(play.marine, "leave").ending == WON


def test_a_prize_is_taken_handed_on_and_brought_home():
    play = game("R12d", marines=TWO, victory=carry(to="deployment"))
    one, other = play.marines
    with refused("no-prize"):
        play.do(other, "grab")
    assert play.do(one, "grab").shown["bearer"] == one.id
    assert play.next_turn().do(other, "grab").step(other, 3).ending == WON


def test_leaving_without_the_prize_wins_nothing():
    play = game("R12e", marines=TWO, victory=carry())
    one, other = play.marines
    assert play.step(other, 3).do(other, "leave").ending is None
    play.do(one, "grab").step(one, 2).step(one, 3)
    assert play.do(one, "leave").ending == WON


def test_a_prize_slows_its_bearer_and_drops_where_he_dies():
    play = game("2R1G", marines=TWO, victory=carry(slows=1))
    play.do(play.marine, "grab").next_turn()
    assert [marine.ap for marine in play.marines] == [3, 4]
    play.enemy_turn().assault(play.enemy, 2, 6, 6, 6, 1)
    assert (play.shown["prize"], play.shown["bearer"]) == ([at(2)], None)


def test_a_hidden_prize_is_as_likely_to_be_in_each_place():
    def search(play):
        if not play.shown["bearer"]:
            play.do(play.marine, "grab")

    start = game("R.\nR1\nR.", victory=carry())
    found = exact(start, [search] * 3, lambda p: (p.marine.ap, bool(p.shown["bearer"])))
    assert found == {(ap, True): Fraction(1, 3) for ap in (3, 2, 1)}


@pytest.mark.parametrize(
    "goal", [Last(side=US, turns=2, count=2), Gather(side=US, zones="objective", count=2)]
)
def test_a_side_loses_once_too_few_are_left(goal):
    play = game("o2.1G", marines=TWO, victory=[goal])
    play.enemy_turn().assault(play.enemy, 3, 6, 6, 6, 1)
    assert play.ending == (THEM, "hopeless")


def test_enough_survivors_win_as_the_turn_ends():
    play = game("2.1", marines=TWO, victory=[Last(side=US, turns=1, count=2)])
    assert play.enemy_turn().choose("end").ending == WON


@pytest.mark.parametrize(("second_exit", "winner"), [(4, US), (2, THEM)])
def test_each_exit_needs_its_own_number(second_exit, winner):
    play = game("21e.E", marines=TWO, victory=[Leave(side=US, count=1, each=True)], command=6)
    one, other = play.marines
    assert play.step(one, 2).do(one, "leave").ending is None
    for x in range(1, second_exit + 1):
        play.step(other, x)
    assert play.do(other, "leave").ending[0] == winner
