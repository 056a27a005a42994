"""Adding up games."""

import pickle
from collections import Counter
from types import SimpleNamespace

import pytest

from hulkgen.play.liveliness import hopelessness
from hulkgen.play.outcome import Death, Outcome
from hulkgen.play.series import Tally, game_seed, quantile, wilson


def game(winner, turns=10, seed="1", deaths=(), idle=0, used=0.5):
    ending = "wiped-out" if winner else "unfinished"
    return Outcome(seed, winner, ending, None, turns, deaths, 0, 20, idle, used, [], 0)


def tally_of(games):
    tally = Tally("marines")
    for each in games:
        tally.add(each)
    return tally


@pytest.mark.parametrize(
    ("wins", "games", "interval"),
    # The roots of (p - wins / games)² = 1.96² p (1 - p) / games.
    [(81, 263, (0.2553, 0.3662)), (15, 148, (0.0624, 0.1605)), (0, 20, (0, 0.1611))],
)
def test_the_interval_is_wilsons(wins, games, interval):
    assert wilson(wins, games) == pytest.approx(interval, abs=5e-5)


def test_a_draw_or_an_unfinished_game_is_a_win_for_neither_side():
    tally = tally_of(map(game, ["marines", "stealers", "draw", None]))
    assert (tally.games, tally.won_by("marines"), tally.won_by("stealers")) == (4, 1, 1)
    assert tally.chance == 0.25


def test_the_usual_length_is_the_median_which_a_long_game_does_not_drag():
    assert tally_of(game("marines", turns) for turns in (5, 6, 7, 8, 60)).median_turns == 7
    assert [quantile(Counter(range(1, 11)), share) for share in (0.1, 0.9)] == [1, 9]


def test_deaths_are_counted_by_square_and_by_the_killers_entry():
    deaths = (Death("A1", (1, 2, 0), 3, "B"), Death("A2", (1, 2, 0), 4, ""))
    tally = tally_of([game("stealers", deaths=deaths), game("marines", deaths=deaths[:1])])
    assert tally.deaths_by_square == {(1, 2, 0): 3}
    assert tally.deaths_by_entry == {"B": 2, "": 1}


def test_the_typical_game_has_the_usual_winner_and_length():
    played = [("marines", 9), ("stealers", 3), ("stealers", 8), ("stealers", 20), ("marines", 9)]
    tally = tally_of(game(*each, seed=str(n)) for n, each in enumerate(played))
    assert tally.typical_seed == "2"


@pytest.mark.parametrize(("teams", "short"), [("abc", 0.15 - 0.05), ("aac", 0), ("abb", 0)])
def test_only_a_third_team_with_little_hope_counts_against_a_game(teams, short):
    ids = ("marines", "eldar", "stealers")
    sides = [SimpleNamespace(id=id, team=team) for id, team in zip(ids, teams, strict=True)]
    tally = tally_of(map(game, ["marines"] * 7 + ["eldar"] + ["stealers"] * 12))
    assert hopelessness(tally, sides) == pytest.approx(short)


def test_liveliness_is_the_early_games_the_idle_turns_and_the_floor_used():
    tally = tally_of([game("marines", 3, idle=10, used=0.25), game("marines", 4, used=0.75)])
    assert (tally.early, tally.idle, tally.used) == (0.5, 0.25, 0.5)


def test_a_tally_does_not_grow_with_the_games():
    def size(games):
        return len(pickle.dumps(tally_of(game("marines", n % 9, str(n)) for n in range(games))))

    assert size(30_000) <= size(3_000) + 8


def test_any_game_of_a_series_is_the_first_of_its_own_seed():
    seeds = [game_seed(seed, number) for seed in ("1", "2") for number in range(50)]
    assert len(set(seeds)) == 100
    assert [game_seed(seed, 0) for seed in seeds] == seeds
