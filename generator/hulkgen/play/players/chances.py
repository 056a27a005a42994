"""The odds that a player carries in his head."""

from functools import cache

from hulkgen.forces.odds import assault_ways, kill_chance
from hulkgen.forces.profiles import FireMode, Roll


@cache
def _chance(dice: int, score: int) -> float:
    return float(kill_chance(dice, score))


def hit_chance(mode: FireMode, target: str, misses: int = 0) -> float:
    """The chance that one shot kills, after some misses in a row."""
    score = mode.scores.get(target)
    if score is None:
        return 0.0
    return _chance(mode.dice, max(score - min(misses, mode.sustained), 1) if score else 0)


def jam_chance(mode: FireMode) -> float:
    """The chance that one shot on overwatch jams."""
    if "jams" not in mode.traits or mode.dice < 2:
        return 0.0
    return float(6 / 6**mode.dice)


@cache
def duel(ours: Roll, theirs: Roll) -> tuple[float, float]:
    """The chances to win one close assault and to lose it."""
    wins, losses, ways = assault_ways(ours.dice, ours.bonus, ours.parries, theirs)
    return wins / ways, losses / ways


def dies_in_front(ours: Roll, theirs: Roll) -> float:
    """The chance to be the one who dies, when two fight face to face until one does."""
    wins, losses = duel(ours, theirs)
    return losses / (wins + losses) if wins + losses else 0.0


def break_chance(roll: Roll, psi: int) -> float:
    """The chance that one close assault breaks a door."""
    return _chance(roll.dice, 6 - roll.bonus - psi) if roll.bonus + psi < 5 else 1.0


def per_ap(chance: float, ap: int) -> float:
    """A chance for each AP spent on it. One that is free is worth ten times as much."""
    return chance / (ap + 0.1)
