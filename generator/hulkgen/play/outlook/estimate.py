"""What the fitted model expects of a mission, with its own force or another."""

from collections.abc import Iterable
from functools import cached_property
from math import exp, hypot, log

from msgspec import Struct, structs

from hulkgen.forces.model import Side
from hulkgen.missions.model import Mission
from hulkgen.missions.rules.named import Alarm
from hulkgen.play.bidding import FAIR
from hulkgen.play.outcome import MOST_TURNS
from hulkgen.play.outlook.corridors import manned
from hulkgen.play.outlook.field import field_measures
from hulkgen.play.outlook.fitted import fitted, is_within, network_for, weighed
from hulkgen.play.outlook.force import bid_measures, force_measures, with_force
from hulkgen.play.outlook.likeness import Kind, kind_of, traits_of
from hulkgen.play.outlook.walks import Measures
from hulkgen.play.support import lacking

EVEN = 0.5
SUREST = 0.01
"""No estimate comes nearer than this to 0 or 1."""
AS_NEAR = 0.02
"""Bids whose chances differ by less than this are as good as each other."""
KNOWN_MISS = 0.7
"""What a miss counts for beside a doubt. It is less, as the outlook can warn of it."""
BOARD_SHARE = 0.7
"""How much of an estimate's error is put down to the board, and so holds for other forces."""


class Estimate(Struct, frozen=True, dict=True):
    """The prospects on one board, against its blips."""

    kind: Kind
    field: Measures
    in_time: float = 1
    """The chance that an alarm does not lose the game."""
    shift: float = 0
    """What games on this board have shown the log odds to lack."""

    def knows(self, force: Side) -> bool:
        return is_within(force_measures(force), fitted().forces[self.kind.army])

    def chance(self, force: Side) -> float:
        return self._guess(force)[0]

    def unevenness(self, force: Side) -> float:
        """How far from even a game is likely to be, beyond the doubt that is in nearly all."""
        chance, doubt = self._guess(force)
        network = network_for(str(self.kind))
        if not network:
            return round(abs(chance - EVEN), 4)
        return round(hypot(KNOWN_MISS * (chance - EVEN), doubt) - network.slight_doubt, 4)

    def doubt_of_board(self) -> float:
        """How much more the estimate tends to be wrong on this board than on most, if at all."""
        model, kind = fitted().doubt, str(self.kind)
        return round(max(model.total(kind, self.field), 0), 4) if kind in model.kinds else 0

    def _guess(self, force: Side) -> tuple[float, float]:
        """The chance and its usual error, which only a network can tell."""
        measures = with_force(self.field, force_measures(force))
        if network := network_for(str(self.kind)):
            total, doubt = network.guess(measures | manned(self.field, force))
            return self._chance(total), doubt
        return self._chance(fitted().chance.total(str(self.kind), measures)), 0

    def turns(self, force: Side) -> int:
        measures = with_force(self.field, force_measures(force))
        turns = exp(fitted().turns.total(str(self.kind), measures))
        return min(max(round(turns), 1), MOST_TURNS)

    def chance_at(self, points: int) -> float:
        """The chance of the forces that are rolled for a bid."""
        if points not in self._chances:
            of_field, weights = self._bidding
            total = of_field + weighed(weights, bid_measures(self.field, points))
            self._chances[points] = self._chance(total)
        return self._chances[points]

    @cached_property
    def _chances(self) -> dict[int, float]:
        """Those that are known so far, by bid."""
        return {}

    @cached_property
    def _bidding(self) -> tuple[float, dict[str, float]]:
        """What the field adds to the log odds of every bid, and the weights for the rest."""
        model, kind = fitted().bid, str(self.kind)
        return model.total(kind, self.field), model.by_name(kind)

    def bid_for(self, aim: float, legal: Iterable[int], full: range) -> int:
        """The bid that comes nearest to a chance. Of several as near, one that is `full` wins."""
        misses = {points: abs(self.chance_at(points) - aim) for points in legal}
        least = min(misses.values())
        as_near = [points for points in full if misses.get(points, 1) <= least + AS_NEAR]
        return min(as_near or misses, key=misses.__getitem__)

    def fair_bid(self, legal: range, full: range) -> int | None:
        if not legal:
            return None
        points = self.bid_for(EVEN, legal, full)
        return points if FAIR[0] <= self.chance_at(points) <= FAIR[1] else None

    def corrected(self, force: Side, wins: int, games: int) -> "Estimate":
        """The estimate, moved toward what games with one force have shown."""
        error = log_odds((wins + 1) / (games + 2)) - log_odds(self.chance(force))
        return structs.replace(self, shift=self.shift + BOARD_SHARE * error)

    def _chance(self, total: float) -> float:
        chance = self.in_time / (1 + exp(-total - self.shift))
        # Rounded, so that no choice hangs on the last digit of one machine's `exp`.
        return round(min(max(chance, SUREST), 1 - SUREST), 4)


def estimate_for(mission: Mission) -> Estimate | None:
    """None for a mission that cannot be simulated, or is unlike those that were fitted on."""
    if lacking(mission):
        return None
    kind, model = kind_of(mission), fitted()
    if str(kind) not in model.turns.kinds or not traits_of(mission) <= model.traits:
        return None
    return on_board(mission, kind)


def on_board(mission: Mission, kind: Kind) -> Estimate | None:
    """The same, for a mission of which only the board is in doubt."""
    field = field_measures(mission)
    if field is None or not is_within(field, fitted().fields[kind.victory]):
        return None
    alarm = mission.named(Alarm)
    too_late = min(max(alarm.squads - 1, 0), 6) / 6 if alarm else 0
    return Estimate(kind, field, 1 - too_late)


def log_odds(chance: float) -> float:
    return log(chance / (1 - chance))
