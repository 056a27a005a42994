"""`--difficulty` and `--best-of`. Most tests play a stand-in game, whose true chances are known."""

import json
import shlex
from pathlib import Path
from threading import Event

import pytest

from hulkgen.app.balancing import games, search
from hulkgen.app.missions.orders import Order, Workshop
from hulkgen.app.simulating.series import Cancelled
from hulkgen.dice import Dice
from hulkgen.play.outcome import Death, Outcome
from hulkgen.play.series import Tally


def outcome(won, turns=9, squares=()):
    deaths = tuple(Death("A1", square, 1, "A") for square in squares)
    return Outcome("1", "marines" if won else "stealers", "goal", 0, turns, deaths, 0, [])


@pytest.fixture
def truth(monkeypatch):
    """Sets the first side's chance, as a function of the mission."""

    def play_by(chance):
        def play(self, handful):
            # Multiples of the golden ratio fall evenly, so a few games already show the chance.
            return [outcome(n * 0.618034 % 1 < chance(handful.mission)) for n in handful.numbers]

        monkeypatch.setattr("hulkgen.app.pool.cores", lambda: 1)
        monkeypatch.setattr(games.Table, "__call__", play)

    return play_by


@pytest.fixture
def made(hulkgen):
    return lambda *args: json.loads(hulkgen("mission", *args, "--json").stdout)


def by_points(mission):
    return mission.sides[0].points / 50


def by_board(mission):
    return Dice(mission.seeds["board"]).fraction()


@pytest.mark.parametrize(("level", "aim"), [("easy", 0.75), ("even", 0.5), ("hard", 0.3)])
def test_the_games_and_not_the_estimate_decide_the_bid(truth, made, level, aim):
    truth(by_points)
    mission = made("raid", "--seed", "1", "--difficulty", level)
    assert mission["sides"][0]["points"] / 50 == pytest.approx(aim, abs=0.07)
    assert mission["outlook"]["chance"] == pytest.approx(aim, abs=0.0601)
    assert mission["outlook"]["games"] == 200
    assert made(*shlex.split(mission["command"])[2:]) == mission


def test_with_given_points_it_searches_boards_and_keeps_the_force(truth, made):
    truth(by_board)
    flags = ["raid", "--seed", "1", "--points", "17"]
    mission = made(*flags, "--difficulty", "easy")
    assert mission["sides"] == made(*flags)["sides"]
    assert mission["outlook"]["chance"] == pytest.approx(0.75, abs=0.0601)
    assert made(*shlex.split(mission["command"])[2:]) == mission


def test_a_saved_mission_keeps_its_board_and_a_later_change_ends_the_search(truth, made):
    truth(by_points)
    before = made("escape", "--seed", "2")
    Path("m.yaml").write_text(json.dumps(before))
    hard = made("--from", "m.yaml", "--difficulty", "hard")
    assert (hard["board"]["tiles"], hard["story"]) == (before["board"]["tiles"], before["story"])
    assert made(*shlex.split(hard["command"])[2:]) == hard
    Path("m.yaml").write_text(json.dumps(hard))
    assert made("--from", "m.yaml", "--ink", "low")["outlook"] == hard["outlook"]
    later = made("--from", "m.yaml", "--points", "40")
    assert (later["options"], later["outlook"]["games"]) == ({"points": 40}, 0)


def test_it_says_so_if_it_cannot_get_there(truth, hulkgen):
    truth(lambda _: 0.1)
    result = hulkgen("mission", "raid", "--seed", "1", "--difficulty", "easy", "--json")
    assert "could not make this mission easy" in result.stderr
    assert json.loads(result.stdout)["outlook"]["chance"] == pytest.approx(0.1, abs=0.02)


def test_best_of_keeps_the_closest_game(truth, made):
    truth(lambda mission: 0.5 if mission.seeds["board"] == "1.b3" else 0.95)
    mission = made("raid", "--seed", "1", "--points", "20", "--best-of", "6")
    assert mission["seeds"]["board"] == "1.b3"
    assert made(*shlex.split(mission["command"])[2:]) == mission


def test_a_game_is_better_for_being_close_for_lasting_and_for_spreading_out():
    def merit(wins=5, turns=9, squares=((0, 0, 0), (20, 0, 0))):
        tally = Tally("marines")
        for number in range(10):
            tally.add(outcome(number < wins, turns, squares))
        return search.merit_of(tally, 0.5)

    assert merit() > max(merit(wins=9), merit(turns=3), merit(squares=((0, 0, 0), (1, 0, 0))))


def test_progress_counts_up_to_its_end_and_the_search_can_be_stopped(truth, library):
    truth(by_points)
    order, seen, stop = Order("raid", "1", asked={"difficulty": "even"}), [], Event()
    Workshop(order, library, lambda *counts: seen.append(counts), stop).mission()
    assert seen == sorted(seen)
    assert seen[-1][0] == seen[-1][1]
    stop.set()
    with pytest.raises(Cancelled):
        Workshop(order, library, stop=stop).mission()


def test_real_games_give_the_same_mission_on_any_number_of_cores(monkeypatch, made):
    monkeypatch.setattr(search, "ROUNDS", ((5, 0.3), (10, 0.3), (15, 0.3)))
    missions = []
    for cores in (1, 2):
        monkeypatch.setattr("hulkgen.app.pool.cores", lambda cores=cores: cores)
        missions.append(made("reconnaissance", "--seed", "1", "--best-of", "2"))
    assert missions[0] == missions[1]
    assert missions[0]["outlook"]["games"] == 15


@pytest.mark.parametrize(
    ("flags", "code", "said"),
    [
        ("kill-their-power --difficulty even", 1, "Necrons"),
        ("--difficulty brutal", 2, "brutal"),
        ("--best-of 0", 2, "--best-of must be 1 to 100"),
        ("--best-of 3 --deploy A,B", 2, "either --deploy or --best-of"),
    ],
)
def test_a_search_that_cannot_be_made_is_refused(hulkgen, flags, code, said):
    assert said in hulkgen("mission", *flags.split(), code=code).stderr
