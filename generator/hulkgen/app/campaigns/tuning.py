"""Finding by games how strong an expedition's enemy must be to give a mission its odds."""

from functools import cache, lru_cache
from math import exp, log

from msgspec import json

from hulkgen.app.balancing.outlook import games_for
from hulkgen.campaign.expedition.missions import Ladder, Tuned
from hulkgen.errors import Refusal
from hulkgen.missions.model import Mission
from hulkgen.play.games import in_handfuls, play_all, usual_players
from hulkgen.play.liveliness import dullness
from hulkgen.play.series import Tally
from hulkgen.play.setup import prepare

HALVING_GAMES = 20
CLOSER_GAMES, LEAST_ROUNDS, MOST_ROUNDS = 60, 2, 5
STRIDE = 4
"""The most rungs by which one round moves."""
SLOPE = 0.25
"""About what one rung takes off the logarithm of the odds."""
REACH = 3.0
"""In rungs, about how far away games still tell of this one."""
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
    def __init__(self, ladder: Ladder) -> None:
        self.ladder, self.mission_at = ladder, cache(ladder.mission_at)
        self.played: list[tuple[int, Tally]] = []

    def best(self) -> Tuned:
        start = rung = self._halved() if self.ladder.start is None else self.ladder.start
        for number in range(1, MOST_ROUNDS + 1):
            self._play(rung, CLOSER_GAMES)
            chance = self._chance(rung)
            near = range(max(rung - STRIDE, 0), min(rung + STRIDE + 1, self.ladder.rungs))
            misses = {r: (self._miss(_moved(chance, r - rung)), abs(r - start)) for r in near}
            tried, rung = rung, min(misses, key=misses.__getitem__)
            if number >= LEAST_ROUNDS and abs(rung - tried) <= 1:
                break
        return Tuned(rung, self._miss(self._chance(rung)) + DULL * dullness(self.played[-1][1]))

    def _halved(self) -> int:
        low, high = 0, self.ladder.rungs - 1
        while high - low > 2:
            rung = (low + high) // 2
            is_easy = self._play(rung, HALVING_GAMES) > self.ladder.highest
            low, high = (rung, high) if is_easy else (low, rung)
        return (low + high) // 2

    def _miss(self, chance: float) -> float:
        return max(self.ladder.lowest - chance, chance - self.ladder.highest, 0)

    def _play(self, rung: int, games: int) -> float:
        mission = self.mission_at(rung)
        seed = f"{mission.seed}-tuning-{self.ladder.start}-{len(self.played)}"
        self.played.append((rung, _tally(json.encode(mission), seed, games)))
        return self.played[-1][1].chance

    def _chance(self, rung: int) -> float:
        """From all the games, each moved to this rung and counting for less the further it is."""
        total = weights = 0.0
        for other, tally in self.played:
            weight = tally.games * exp(-abs(other - rung) / REACH * 2)
            chance = (tally.chance * tally.games + 0.5) / (tally.games + 1)
            total, weights = total + weight * _moved(chance, rung - other), weights + weight
        return round(total / weights, 6)  # `exp` differs in its last digit between systems.


def _moved(chance: float, rungs: int) -> float:
    """A chance, so many rungs higher."""
    chance = min(max(chance, 0.01), 0.99)
    return round(1 / (1 + exp(SLOPE * rungs - log(chance / (1 - chance)))), 6)


@lru_cache(maxsize=64)  # The app asks for one mission to review it, and again to start it.
def _tally(mission: bytes, seed: str, games: int) -> Tally:
    setup = prepare(json.decode(mission, type=Mission))
    tally = Tally(setup.sides[0])
    for outcomes in play_all(in_handfuls(setup, seed, games, usual_players(setup))):
        tally.add_all(outcomes)
    return tally
