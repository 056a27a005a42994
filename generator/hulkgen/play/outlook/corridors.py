"""Measures of the first and the last deployment corridor, and of the squads that start in each."""

from collections.abc import Sequence
from math import log1p

from hulkgen.board.ground import Place, nearest
from hulkgen.board.placement.deployment import squads_by_area
from hulkgen.forces.model import Model, Side
from hulkgen.play.outlook.fronts import front_measures
from hulkgen.play.outlook.walks import LONGEST_LANE, Measures, Walks

CORRIDORS = ("first", "last")
USUAL_LENGTH = 5


def corridor_measures(walks: Walks) -> Measures:
    measures: Measures = {}
    for name, at in zip(CORRIDORS, (0, -1), strict=True):
        home, steps = walks.homes[at], walks.from_each_home[at]
        own = _lane(walks, home) | _surroundings(walks, steps) | front_measures(walks, steps)
        measures |= {f"{name} {measure}": value for measure, value in own.items()}
    return measures


def _lane(walks: Walks, home: Place) -> Measures:
    """The straight line out of a corridor. `cover` is how near on it the enemy can hide."""
    ways = walks.ground.ways
    line = max(
        (walks.line(square, near) for square in home for near in ways[square] if near not in home),
        key=len,
        default=[],
    )
    seen = {*home, *line}
    sides = [far for far, at in enumerate(line, 1) for near in ways[at] if near not in seen]
    doors = [far for far, at in enumerate(line, 1) if at in walks.doors]
    return {
        "line": len(line),
        "cover": min(sides, default=LONGEST_LANE),
        "sides": sum(far <= 4 for far in sides),
        "door": log1p(min(doors, default=LONGEST_LANE)),
    }


def _surroundings(walks: Walks, steps: Sequence[int]) -> Measures:
    entries = sorted(steps[entry] for entry in walks.entries)
    goals = [nearest(steps, goal) for goal in walks.goals]
    return {
        "doors": sum(steps[door] <= 6 for door in walks.doors),
        "floor": log1p(sum(0 < far <= 10 for far in steps)),
        "entry": log1p(entries[0]),
        "second-entry": log1p(max(entries[:2])),
        "third-entry": log1p(max(entries[:3])),
        "close-entries": sum(far <= 18 for far in entries),
        "goal": log1p(min(goals)),
        "furthest-goal": log1p(max(goals)),
    }


def manned(field: Measures, force: Side) -> Measures:
    """The corridors that a force uses, by the part that each plays, with those who start there."""
    sizes = {squad.id: len(squad.models) for squad in force.squads}
    used = []
    for name, (ids, _) in zip(CORRIDORS, squads_by_area([USUAL_LENGTH] * 2, sizes), strict=True):
        if models := [m for squad in force.squads if squad.id in ids for m in squad.models]:
            prefix = f"{name} "
            own = {k.removeprefix(prefix): v for k, v in field.items() if k.startswith(prefix)}
            used.append(own | _garrison(own, models))
    by_strength = sorted(used, key=lambda each: (-each["models"], -each["guns"]))
    by_walk = sorted(used, key=lambda each: each["goal"])
    parts = {
        "main": by_strength[0],
        "other": by_strength[-1],
        "near": by_walk[0],
        "far": by_walk[-1],
    }
    return {"corridors": len(used)} | {
        f"{part} {measure}": value for part, own in parts.items() for measure, value in own.items()
    }


def _garrison(corridor: Measures, models: Sequence[Model]) -> Measures:
    """A corridor fills from its far end, so a small squad has the longer field of fire."""
    empty = max(USUAL_LENGTH - len(models), 0)
    to_cover = corridor["cover"] + empty
    return {
        "models": len(models),
        "few": float(len(models) <= 3),
        "guns": sum(bool(model.odds and model.odds.shot) for model in models),
        "lane": log1p(min(corridor["line"] + empty, LONGEST_LANE)),
        "to-cover": log1p(to_cover),
        "cover within 2": float(to_cover <= 2),
        "cover within 4": float(to_cover <= 4),
        **{f"has {item}": 1.0 for model in models for item in model.wargear},
    }
