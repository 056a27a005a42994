"""The outlook's figures hold only for the rules and the players that they were fitted to."""

import gzip
from pathlib import Path
from statistics import mean

import pytest
from msgspec import convert, json

from hulkgen.missions.making.generate import generate
from hulkgen.missions.model import Mission, Options
from hulkgen.missions.scenario import rolled_scenarios
from hulkgen.play.game import play_game
from hulkgen.play.outlook.estimate import estimate_for
from hulkgen.play.setup import prepare

REFIT = "The outlook must be checked or fitted again: see docs/outlook.md."
WITNESSES = json.decode(gzip.decompress(Path(__file__).with_name("witnesses.json.gz").read_bytes()))


def play(setup, seed):
    return play_game(setup, seed, stealers="solo" if setup.solo else "veteran")


@pytest.mark.parametrize("witness", WITNESSES, ids=lambda each: each["mission"]["seed"])
def test_games_that_were_fitted_on_still_end_as_they_did(witness):
    setup = prepare(convert(witness["mission"], Mission))
    for then in witness["games"]:
        now = play(setup, then["seed"])
        was = (then["won"], then["turns"], then["deaths"], then["kills"])
        assert (now.winner == setup.marines.id, now.turns, len(now.deaths), now.kills) == was, REFIT


@pytest.mark.parametrize(
    "options",
    [Options(), Options(points=50), Options(solo=True), Options(army="power-armour")],
    ids=["usual", "largest", "solo", "power armour"],
)
def test_todays_definitions_give_missions_like_those_fitted_on(library, options):
    for scenario in rolled_scenarios(library):
        mission = generate(library, options, "drift", scenario)
        estimate = estimate_for(mission)
        assert estimate, f"{scenario}: {REFIT}"
        assert estimate.knows(mission.sides[0]), f"{scenario}: {REFIT}"


def test_the_estimate_tells_likely_wins_from_likely_losses(library):
    wins = {"likely": [], "unlikely": []}
    for scenario in ("raid", "establish-perimeter", "search-and-destroy", "defend-perimeter"):
        for number, points in enumerate((5, 8, 36, 45)):
            mission = generate(library, Options(points=points), f"drift-{number}", scenario)
            chance, setup = estimate_for(mission).chance(mission.sides[0]), prepare(mission)
            games = [play(setup, str(game)).winner == "marines" for game in range(3)]
            wins["likely" if chance > 0.5 else "unlikely"] += [(chance, won) for won in games]
    for games in wins.values():
        # With some two dozen games, 25 points is about two and a half standard errors.
        assert mean(won - chance for chance, won in games) == pytest.approx(0, abs=0.25), REFIT
    assert mean(won for _, won in wins["likely"]) > mean(won for _, won in wins["unlikely"]) + 0.3
