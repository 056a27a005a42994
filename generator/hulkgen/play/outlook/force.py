"""Measures of the Marines: of one force, or of any that a bid might buy."""

from collections import Counter
from math import fsum, log, log1p, sqrt

from hulkgen.forces.model import Side, Squad
from hulkgen.play.outlook.walks import Measures

BENDS = (7, 10, 14, 18, 22, 30)
"""The bids at which the worth of a further point may change."""
SIZE_MATTERS_WITH = ("walk", "nearest-entry", "blips-a-turn", "blips", "route", "near-fronts")
USUAL_MODELS, USUAL_BID = 8, 20


def force_measures(side: Side) -> Measures:
    models = side.models
    odds = [model.odds for model in models if model.odds]
    assaults = sorted(_chance(each.win) for each in odds) or [0.0]
    carried = Counter(item for model in models for item in model.wargear)
    in_squads = Counter(item for squad in side.squads for item in _wargear(squad))
    shots: Counter[str] = Counter()
    for model in models:
        for supply in model.supplies:
            shots[supply.wargear] += max(supply.load * (1 + supply.reloads) - supply.spent, 0)
    return {
        "models": log(len(models) / USUAL_MODELS),
        "models-over-five": max(len(models) - 5, 0),
        "models-over-ten": max(len(models) - 10, 0),
        "guns": log1p(sum(bool(each.shot) for each in odds)),
        "gunless": sum(not each.shot for each in odds),
        "odd-model": len(models) % 2 / sqrt(len(models)),
        "squads": log(len(side.squads)),
        "one-squad": float(len(side.squads) == 1),
        "smallest-squad": min(len(squad.models) for squad in side.squads),
        "weakest-squad-assault": min(map(_best_assault, side.squads)),
        "largest-squad": max(len(squad.models) for squad in side.squads) / len(models),
        "command": (side.command or 0) + max(model.command for model in models),
        "psi": log1p(sum(model.psi for model in models)),
        "best-assault": assaults[-1],
        "mean-assault": fsum(assaults) / len(models),
        "mean-shot": fsum(_chance(each.shot or "0") for each in odds) / len(models),
        **{f"carry {item}": sqrt(count) for item, count in carried.items()},
        **{f"squads with {item}": n / len(side.squads) for item, n in in_squads.items()},
        **{f"shots {item}": log1p(count) for item, count in shots.items()},
    }


def _wargear(squad: Squad) -> set[str]:
    return {item for model in squad.models for item in model.wargear}


def _best_assault(squad: Squad) -> float:
    return max((_chance(model.odds.win) for model in squad.models if model.odds), default=0)


def with_force(field: Measures, force: Measures) -> Measures:
    return field | force | _products(field, force["models"])


def bid_measures(field: Measures, points: int) -> Measures:
    size = log(max(points, 1) / USUAL_BID)
    bends = {f"bid over {bend}": log(max(points, bend) / bend) for bend in BENDS}
    return {"bid": size} | bends | _products(field, size)


def _products(field: Measures, size: float) -> Measures:
    return {f"size by {name}": size * field[name] for name in SIZE_MATTERS_WITH}


def _chance(fraction: str) -> float:
    ways, _, out_of = fraction.partition("/")
    return int(ways) / int(out_of or 1)
