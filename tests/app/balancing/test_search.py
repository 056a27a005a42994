"""`--difficulty` and `--best-of`. Most tests play a stand-in game, whose true chances are known."""

import json
import shlex
from collections import Counter
from functools import partial
from pathlib import Path
from threading import Event

import pytest

from hulkgen.app.balancing import search
from hulkgen.app.balancing.games import Cancelled
from hulkgen.app.missions.orders import Order, Workshop
from hulkgen.play import games
from stand_in_games import by_board, by_models, play_by


@pytest.fixture
def truth(monkeypatch):
    return partial(play_by, monkeypatch)


@pytest.fixture
def made(hulkgen):
    return lambda *args: json.loads(hulkgen("mission", *args, "--json").stdout)


def near(chance, within=0.1):
    return pytest.approx(chance, abs=within)


@pytest.mark.parametrize(("level", "aim"), [("even", 0.5), ("hard", 0.3)])
def test_the_games_decide_the_bid(truth, made, level, aim):
    truth(by_models)
    mission = made("raid", "--seed", "1", "--difficulty", level)
    assert sum(len(s["models"]) for s in mission["sides"][0]["squads"]) / 16 == near(aim)
    assert mission["outlook"]["chance"] == near(aim, 0.15)
    assert mission["outlook"]["games"] == 400
    assert made(*shlex.split(mission["command"])[2:]) == mission


def test_an_easy_game_has_fewer_blips_and_no_more_marines(truth, made):
    truth(lambda sent: min(by_models(sent) * 15 / sent["mission"]["sides"][1]["blips"]["total"], 1))
    usual = made("raid", "--seed", "1", "--games", "0")["sides"][1]["blips"]
    easy = made("raid", "--seed", "1", "--difficulty", "easy")
    marines, stealers = easy["sides"]
    assert sum(len(squad["models"]) for squad in marines["squads"]) <= 10
    assert stealers["blips"]["total"] < usual["total"]
    assert easy["outlook"]["chance"] == near(0.75)
    assert f"{stealers['blips']['total']} in all" in str(easy["rules"])
    assert made(*shlex.split(easy["command"])[2:]) == easy

    Path("m.yaml").write_text(json.dumps(easy))
    assert made("--from", "m.yaml", "--difficulty", "hard")["sides"][1]["blips"] == usual


def test_with_given_points_it_searches_boards_and_keeps_the_force(truth, made):
    truth(by_board)
    flags = ["raid", "--seed", "1", "--points", "17"]
    mission = made(*flags, "--difficulty", "easy")
    assert mission["sides"] == made(*flags)["sides"]
    assert mission["outlook"]["chance"] == near(0.75, 0.15)
    assert made(*shlex.split(mission["command"])[2:]) == mission


def test_a_saved_mission_keeps_its_board_and_a_later_change_ends_the_search(truth, made):
    truth(by_models)
    before = made("escape", "--seed", "2")
    Path("m.yaml").write_text(json.dumps(before))
    hard = made("--from", "m.yaml", "--difficulty", "hard")
    assert (hard["board"]["tiles"], hard["story"]) == (before["board"]["tiles"], before["story"])
    assert made(*shlex.split(hard["command"])[2:]) == hard
    Path("m.yaml").write_text(json.dumps(hard))
    assert made("--from", "m.yaml", "--ink", "low")["outlook"] == hard["outlook"]
    later = made("--from", "m.yaml", "--points", "40")
    assert (later["options"], later["outlook"]["games"]) == ({"points": 40}, 400)


def test_it_says_so_if_it_cannot_get_there(truth, hulkgen):
    truth(lambda _: 0.1)
    result = hulkgen("mission", "raid", "--seed", "1", "--difficulty", "easy", "--json")
    assert "could not make this mission easy" in result.stderr
    assert json.loads(result.stdout)["outlook"]["chance"] == near(0.1, 0.05)


def fourth_board(boards, share, others):
    """Gives the fourth board that is played its own share. `boards` gets the doors of each."""

    def share_of(sent):
        doors = sent["floor"]["doors"]
        if doors not in boards:
            boards.append(doors)
        return share if boards.index(doors) == 3 else others

    return share_of


def test_best_of_keeps_the_closest_game(truth, made):
    boards = []
    truth(fourth_board(boards, 0.5, others=0.95))
    mission = made("raid", "--seed", "1", "--points", "20", "--best-of", "6")
    assert len(boards) >= 6
    assert [door["square"] for door in mission["board"]["doors"]] == boards[3]
    assert made(*shlex.split(mission["command"])[2:]) == mission


def test_of_games_that_are_as_close_the_liveliest_is_kept(truth, made):
    boards = []
    truth(lambda _: 0.5, fourth_board(boards, 0.2, others=0.8))
    mission = made("raid", "--seed", "1", "--points", "20", "--best-of", "6")
    assert [door["square"] for door in mission["board"]["doors"]] == boards[3]


def test_an_army_that_is_outmatched_may_bring_more_models_than_its_corridors_hold(truth, made):
    truth(lambda sent: by_models(sent) / 3.5)
    mission = made("raid", "--seed", "1", "--army", "power-armour")
    assert sum(len(squad["models"]) for squad in mission["sides"][0]["squads"]) > 20
    assert mission["outlook"]["chance"] == near(0.5, 0.15)


def test_a_search_stops_trying_once_its_games_have_cost_enough(truth, made, monkeypatch):
    truth(lambda sent: 0.3)
    play, played = games._play, []
    monkeypatch.setattr(games, "_play", lambda *args: played.append(args) or play(*args))
    made("raid", "--seed", "1")
    usual = len(played)
    monkeypatch.setattr(search, "USUAL_EFFORT", 1)
    assert made("raid", "--seed", "1")["outlook"]["chance"] == near(0.3)
    assert len(played) - usual < usual / 2


def test_few_forces_are_tried_where_none_has_any_chance(truth, made, monkeypatch):
    truth(lambda _: 0)
    tried, hunches = [], search.likeliest_first
    monkeypatch.setattr(
        search, "likeliest_first", lambda *args: (tried.append(it) or it for it in hunches(*args))
    )
    assert made("raid", "--seed", "1")["outlook"]["chance"] == 0
    assert len(tried) == 4


def test_a_third_side_with_no_hope_is_warned_of(truth, hulkgen):
    truth(lambda _: 1 / 3)  # The stand-in's other games all go to the second side.
    result = hulkgen("mission", "show-no-mercy", "--seed", "1", "--json")
    assert "the Genestealers won only 0% of 400 games" in result.stderr
    assert "could not make" not in result.stderr


@pytest.mark.parametrize(("chance", "is_warned"), [(0.15, True), (0.4, False), (0.85, True)])
def test_a_change_that_upsets_an_even_game_is_warned_of(truth, hulkgen, chance, is_warned):
    truth(lambda sent: chance if sent["mission"]["twists"] else 0.5)
    hulkgen("mission", "raid", "--seed", "1", "-o", "even.pdf")
    result = hulkgen("mission", "--from", "even.mission.yaml", "--twists", "1", "--json")
    assert ("For a close game, add --difficulty even." in result.stderr) == is_warned


def test_the_printed_chance_comes_from_games_that_chose_nothing(truth, made, monkeypatch):
    truth(by_models)
    seeds, play = [], games._play
    monkeypatch.setattr(games, "_play", lambda *args: seeds.extend(args[1].seeds) or play(*args))
    made("raid", "--seed", "1", "--games", "20")
    few, seeds[:] = Counter(seeds), []
    made("raid", "--seed", "1", "--games", "60")
    assert list((Counter(seeds) - few).values()) == [1] * 40
    assert few.keys().isdisjoint(Counter(seeds) - few)


def test_progress_counts_up_to_its_end_and_the_search_can_be_stopped(truth, library):
    truth(by_models)
    order, seen, stop = Order("raid", "1", asked={"difficulty": "even"}), [], Event()
    Workshop(order, library, lambda *counts: seen.append(counts), stop).mission()
    assert seen == sorted(seen)
    assert seen[-1][0] == seen[-1][1]
    stop.set()
    with pytest.raises(Cancelled):
        Workshop(order, library, stop=stop).mission()


def test_real_games_give_the_same_mission_on_any_number_of_cores(cores, made):
    missions = []
    for count in (1, 3):
        cores(count)
        missions.append(made("reconnaissance", "--seed", "1", "--games", "50"))
    assert missions[0] == missions[1]
    assert missions[0]["outlook"]["games"] == 50


@pytest.mark.parametrize(
    ("flags", "code", "said"),
    [
        ("raid --pack packs/fog --difficulty even", 1, "the rule 'fog'"),
        ("--games 0 --difficulty even", 2, "--difficulty needs games"),
        ("--games 0 --best-of 3", 2, "--best-of needs games"),
        ("--games -1", 2, "--games must be 0 to 100000"),
        ("--games 100001", 2, "--games must be 0 to 100000"),
        ("--difficulty brutal", 2, "brutal"),
        ("--best-of 0", 2, "--best-of must be 1 to 100"),
        ("--best-of 3 --deploy A,B", 2, "either --deploy or --best-of"),
    ],
)
def test_a_search_that_cannot_be_made_is_refused(hulkgen, real_games, fog, flags, code, said):
    assert said in hulkgen("mission", *flags.split(), code=code).stderr
