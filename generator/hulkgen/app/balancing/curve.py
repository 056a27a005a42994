"""How rolled forces fare at each bid, on one board and against its blips."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from math import exp

from hulkgen.app.balancing.hunches import Played
from hulkgen.app.balancing.race import Trials
from hulkgen.app.balancing.rolls import Rolled, Rolls
from hulkgen.app.balancing.trend import trend_at
from hulkgen.forces.plan import even_chance
from hulkgen.play.bidding import is_fair
from hulkgen.play.setup import Setup

FULL_HANDFULS = 21
"""The games at the bids of a full game. Other bids are tried only if none of those will do."""
SURVEY_STEP, SURVEY_FORCES = 3, 2
CLOSER_BIDS, CLOSER_FORCES = 4, 4
NEAR_ENOUGH = 0.06
REACH = 3.0
"""In points, about how far away another bid's games still tell of this one."""
NOT_FULL = 0.03


class Curve:
    def __init__(self, rolls: Rolls, trials: Trials) -> None:
        self.rolls, self._trials, self._bids = rolls, trials, rolls.bids
        self._wins: dict[tuple[int, int], list[bool]] = {}
        """Of each game, by the bid and the number of the handful."""

    def full_bid(self, number: int) -> int:
        """The bid for a handful. The first few are spread over the whole of a full game."""
        full = self._bids.full
        order: list[int] = [*full[::2], *full[1::2]]
        return order[number % len(order)]

    @cached_property
    def _forces(self) -> dict[tuple[int, int], Rolled | None]:
        """By the bid and the handful. A job rolls them once for each board and enemy."""
        mission, points = self.rolls.mission, self.full_bid(0)
        if not (first := self._sample(points, 0)):
            return {(points, 0): None}
        ground = (bytes(first.setup.sent), mission.seed, mission.options)
        return self._trials.games.forces.setdefault(ground, {(points, 0): first})

    def _sample(self, points: int, number: int) -> Rolled | None:
        return self.rolls.sample(points, f"{self.rolls.mission.seed}-bid-{number}")

    def setup_for(self, points: int, number: int) -> Setup | None:
        if (points, number) not in self._forces:
            self._forces[points, number] = self._sample(points, number)
        rolled = self._forces[points, number]
        return rolled.setup if rolled else None

    @property
    def played(self) -> list[Played]:
        forces = ((self._forces[key], won) for key, won in self._wins.items())
        return [Played(force, sum(won) / len(won), len(won)) for force, won in forces if force]

    def nearest_first(self, aim: float) -> list[int]:
        """The bids, with the likeliest to give a chance first. Empty if none can be played."""
        self._play_full_bids()
        ranked = self._ranked(self._bids.full, aim)
        if ranked and abs(self.chance_at(ranked[0]) - aim) <= NEAR_ENOUGH:
            return ranked
        self._play_other_bids(aim)
        return self._ranked(self._bids.legal, aim)

    def _play_other_bids(self, aim: float) -> None:
        legal, full = self._bids
        others = [points for points in legal[::SURVEY_STEP] if points not in full]
        self._play([(points, points + n) for points in others for n in range(SURVEY_FORCES)])
        closer = self._ranked(legal, aim)[:CLOSER_BIDS]
        self._play([(p, 100 + CLOSER_FORCES * p + n) for p in closer for n in range(CLOSER_FORCES)])

    def best_full_chance(self) -> float:
        """The best chance at any bid of a full game, or 0 if none can be played."""
        self._play_full_bids()
        return max(map(self.chance_at, self._bids.full)) if self._wins else 0

    def _play_full_bids(self) -> None:
        self._wins = {}
        if self._bids.full:
            self._play([(self.full_bid(number), number) for number in range(FULL_HANDFULS)])

    def fair_bid(self) -> int | None:
        even = even_chance(self.rolls.mission.sides)
        if not self.nearest_first(even):
            return None
        fairest = self._fairest_tried(even)
        if not fairest and all(points in self._bids.full for points, _ in self._wins):
            self._play_other_bids(even)  # One of those only looked even.
            return self._fairest_tried(even)
        return fairest

    def _fairest_tried(self, even: float) -> int | None:
        games = [(points, won) for (points, _), wins in self._wins.items() for won in wins]
        tried = range(min(games)[0], max(games)[0] + 1)
        chances = {points: trend_at(points, games) for points in tried}
        best = min(tried, key=lambda points: abs(chances[points] - even))
        return best if is_fair(chances[best], even) else None

    def chance_at(self, points: int) -> float:
        """Roughly, from the games at the bids nearest it: enough to say where to play next."""
        wins = games = 0.0
        for (other, _), won in self._wins.items():
            weight = exp(-abs(other - points) / REACH * 2)
            wins, games = wins + weight * sum(won), games + weight * len(won)
        return round(wins / games, 6)  # `exp` differs in its last digit between systems.

    def _ranked(self, bids: range, aim: float) -> list[int]:
        def miss(points: int) -> float:
            return abs(self.chance_at(points) - aim) + NOT_FULL * (points not in self._bids.full)

        return sorted(bids, key=miss) if self._wins else []

    def _play(self, wanted: Sequence[tuple[int, int]]) -> None:
        playable = []

        def setups() -> Iterator[tuple[Setup, int]]:
            """One by one, so that the next force is rolled while the last is played."""
            for points, number in wanted:
                if setup := self.setup_for(points, number):
                    playable.append((points, number))
                    yield setup, number

        played = self._trials.play(setups())
        side = self.rolls.mission.sides[0].id
        for each, outcomes in zip(playable, played, strict=True):
            self._wins[each] = [outcome.winner == side for outcome in outcomes]
