"""When it pays to hurry and when to creep. The plans `run` and `creep` only ever do the one."""

from statistics import fmean, median

import pytest

from hulkgen.board.squares import steps_from
from hulkgen.errors import heeding
from hulkgen.missions.making.generate import Given, generate
from hulkgen.missions.model import Options
from hulkgen.play.games import Handful, Players, play_all
from hulkgen.play.setup import prepare
from staging import LIBRARY


def made(scenario, count):
    return [generate(LIBRARY, Options(points=20), str(seed), scenario) for seed in range(count)]


def games(missions, *levels):
    seeds = [str(number) for number in range(30)]
    played = play_all(Handful(prepare(each), seeds, Players(*levels)) for each in missions)
    return [game for handful in played for game in handful]


def wins(missions, *levels):
    return fmean(game.winner == "marines" for game in games(missions, *levels))


def steps_to_four_entries(mission):
    board = mission.board
    steps = steps_from(board.floor, [square for zone in board.zones for square in zone.squares])
    return sum(sorted(steps[entry.square] for entry in board.entries)[:4])


def test_veterans_dash_for_entries_that_are_near_and_creep_to_those_that_are_far():
    # A perimeter's own boards have no far entries.
    boards = [Given(board=mission.board) for mission in made("search-and-destroy", 24)]
    with heeding(lambda _: None):
        missions = [
            generate(LIBRARY, Options(points=20), str(seed), "establish-perimeter", given)
            for seed, given in enumerate(boards)
        ]
    missions.sort(key=steps_to_four_entries)
    near, far = (median(it.turns for it in games(some)) for some in (missions[:4], missions[-4:]))
    assert far > 2 * near
    assert wins(missions[-4:]) > wins(missions[-4:], "run") + 0.1


def test_it_does_not_pay_to_creep_through_a_raid():
    missions = made("raid", 12)
    assert wins(missions, "creep") < wins(missions) - 0.1


@pytest.mark.parametrize("scenario", ["raid", "reconnaissance"])
def test_veteran_harlequins_do_better_than_novices(scenario):
    options = Options(points=18, army="harlequins")
    missions = [generate(LIBRARY, options, str(seed), scenario) for seed in range(16)]
    assert wins(missions) > wins(missions, "novice") + 0.1


def test_even_power_armour_gets_to_the_end_of_a_sweep():
    options = Options(points=24, army="power-armour")
    missions = [generate(LIBRARY, options, str(seed), "search-and-destroy") for seed in range(6)]
    assert fmean(game.winner is None for game in games(missions)) < 0.02


def test_the_last_marine_does_not_wait_for_ever_at_one_of_two_consoles():
    # On this board one console is at the end of a long corridor, which he could hold for good.
    mission = generate(LIBRARY, Options(), "twenty-fourth", "two-keys")
    assert all(game.winner for game in games([mission]))
