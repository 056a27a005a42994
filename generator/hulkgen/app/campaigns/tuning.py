"""Finding by games how strong an expedition's enemy must be to give a mission its odds."""

from functools import cache, lru_cache
from math import exp
from operator import mul

from msgspec import json

from hulkgen.app.balancing.outlook import games_for
from hulkgen.campaign.expedition.missions import Ladder, Tuned
from hulkgen.errors import Refusal
from hulkgen.missions.model import Mission
from hulkgen.play.games import in_handfuls, play_all, usual_players
from hulkgen.play.liveliness import dullness
from hulkgen.play.outcome import Outcome
from hulkgen.play.series import Tally
from hulkgen.play.setup import prepare

GAMES = 20
"""In one round."""
LEAST_ROUNDS, MOST_ROUNDS = 2, 10
NEARBY, ENOUGH = 1, 80
"""A rung that has been played is settled by so many games within so many rungs of it."""
SAFELY = 0.08
"""Fewer will do for a chance that is so far inside those wanted."""
SLOPES = (0.08, 0.14, 0.22, 0.35, 0.55, 0.9)
"""What one rung may take off the logarithm of the odds."""
BEYOND = 12
"""How many rungs off either end of the ladder the even game may be."""
FLUKE = 0.02
"""No mission is surer than this, so that one odd game rules no curve out."""
DULL = 0.5
"""What dullness counts for, beside a miss of the aim."""


def tune(ladder: Ladder) -> Tuned | None:
    """The rung whose chance is nearest to those wanted, or None if no games can be played."""
    if not games_for(None):
        return None
    try:
        return _Search(ladder).best()
    except Refusal:
        return None  # The mission's outlook says why, where that is news.


class _Search:
    """It weighs many curves of chance by rung, and plays each round where they point."""

    def __init__(self, ladder: Ladder) -> None:
        self.ladder, self.mission_at = ladder, cache(ladder.mission_at)
        self.weights, self.curves = _curves(ladder.rungs)
        self.played: list[tuple[int, tuple[Outcome, ...]]] = []

    def best(self) -> Tuned:
        kept = self.ladder.start
        start = rung = self.ladder.rungs * 2 // 5 if kept is None else kept
        for _ in range(MOST_ROUNDS):
            self._play(rung)
            rung = min(range(self.ladder.rungs), key=lambda r: (self._miss(r), abs(r - start)))
            if self._is_settled(rung):
                break
        tally = self._games_near(rung)
        return Tuned(rung, self._miss(rung) + (DULL * dullness(tally) if tally.games else 0))

    def _play(self, rung: int) -> None:
        mission = self.mission_at(rung)
        seed = f"{mission.seed}-tuning-{self.ladder.start}-{len(self.played)}"
        outcomes = _games(json.encode(mission), seed)
        self.played.append((rung, outcomes))
        wins = sum(outcome.winner == mission.sides[0].id for outcome in outcomes)
        likely = (chance**wins * (1 - chance) ** (GAMES - wins) for chance in self.curves[rung])
        weights = [weight * each for weight, each in zip(self.weights, likely, strict=True)]
        total = sum(weights)
        self.weights = [weight / total for weight in weights]

    def _chance(self, rung: int) -> float:
        # `exp` differs in its last digit between systems.
        return round(sum(map(mul, self.weights, self.curves[rung])), 6)

    def _miss(self, rung: int) -> float:
        chance = self._chance(rung)
        return max(self.ladder.lowest - chance, chance - self.ladder.highest, 0)

    def _games_near(self, rung: int) -> Tally:
        tally = Tally(self.mission_at(self.played[0][0]).sides[0].id)
        for other, outcomes in self.played:
            if abs(other - rung) <= NEARBY:
                tally.add_all(outcomes)
        return tally

    def _is_settled(self, rung: int) -> bool:
        if all(other != rung for other, _ in self.played):
            return False
        is_safe = self.ladder.lowest + SAFELY <= self._chance(rung) <= self.ladder.highest - SAFELY
        return self._games_near(rung).games >= (LEAST_ROUNDS * GAMES if is_safe else ENOUGH)


@cache
def _curves(rungs: int) -> tuple[list[float], list[list[float]]]:
    """Each curve's weight before any game, and for each rung every curve's chance."""
    curves = [(even, slope) for even in range(-BEYOND, rungs + BEYOND) for slope in SLOPES]
    chances = [
        [FLUKE + (1 - 2 * FLUKE) / (1 + exp(slope * (rung - even))) for even, slope in curves]
        for rung in range(rungs)
    ]
    # More of the shallow curves pass near any one result, so each of them counts for less.
    return [slope for _, slope in curves], chances


@lru_cache(maxsize=128)  # The app asks for one mission to review it, and again to start it.
def _games(mission: bytes, seed: str) -> tuple[Outcome, ...]:
    setup = prepare(json.decode(mission, type=Mission))
    handfuls = play_all(in_handfuls(setup, seed, GAMES, usual_players(setup)))
    return tuple(outcome for outcomes in handfuls for outcome in outcomes)
