"""The search for the fair bid, against forces whose true chances are known."""

from random import Random

import pytest

from hulkgen.play.bidding import GAMES_A_FORCE, find_fair_bid, most_games

LEGAL = range(4, 51)


def search(chance_at, seed=0, legal=LEGAL):
    dice, asked = Random(seed), []

    def play(trials):
        asked.extend(trials)
        for trial in trials:
            yield sum(dice.random() < chance_at(trial.points) for _ in range(GAMES_A_FORCE))

    return find_fair_bid(legal, 400, play), asked


CURVES = {
    "rising": lambda points: points / 54,
    "steep": lambda points: min(max((points - 9) / 8, 0.02), 0.98),
    "falling": lambda points: 1 - points / 54,
    "a hump": lambda points: max(0.05, 0.52 - abs(points - 20) / 30),
    "only the most": lambda points: max(0.02, (points - 30) / 42),
}


@pytest.mark.parametrize("curve", CURVES)
def test_the_bid_found_is_near_even_whether_or_not_more_points_help(curve):
    chance_at = CURVES[curve]
    misses = [abs(chance_at(search(chance_at, seed)[0].fair) - 0.5) for seed in range(20)]
    assert max(misses) <= 0.15
    assert sum(misses) / len(misses) < 0.05


@pytest.mark.parametrize(
    "chance_at", [lambda _: 0.2, lambda _: 0.8, lambda points: 0.1 if points < 20 else 0.9]
)
def test_there_is_no_fair_bid_if_none_is_within_35_to_65_per_cent(chance_at):
    assert [search(chance_at, seed)[0].fair for seed in range(20)] == [None] * 20


def test_every_trial_is_a_new_force_at_a_legal_bid_and_the_games_are_as_announced():
    bidding, trials = search(CURVES["rising"])
    assert len(set(trials)) == len(trials)
    assert {4, 50} <= {trial.points for trial in trials} <= set(LEGAL)
    assert min(bid.forces for bid in bidding.bids) >= 10
    assert len(trials) * GAMES_A_FORCE == most_games(LEGAL, 400) < 4 * 400


def test_a_hopeless_mission_is_given_up_after_one_look_at_the_range():
    _, trials = search(lambda _: 0.02)
    assert len(trials) * GAMES_A_FORCE < most_games(LEGAL, 400) / 2


def test_a_single_legal_bid_can_be_the_fair_one():
    assert search(lambda _: 0.5, legal=range(12, 13))[0].fair == 12
