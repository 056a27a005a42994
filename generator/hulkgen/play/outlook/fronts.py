"""Measures of the ways by which the enemy closes on one corridor, and of the fire on each."""

from collections.abc import Sequence
from itertools import groupby, pairwise
from math import exp, fsum, log1p

from hulkgen.board.ground import FAR
from hulkgen.play.outlook.walks import LONGEST_LANE, Measures, Walks, mean

RINGS = (4, 7, 10)
"""The steps from a corridor at which its fronts are counted."""
FADING = 5
"""A lane that ends so many steps from the corridor counts for a third."""


def front_measures(walks: Walks, steps: Sequence[int]) -> Measures:
    """`steps` are counted from the corridor."""
    fronts = [_fronts(walks, steps, away) for away in RINGS]
    paths = [walks.path(square, steps) for square in fronts[-1]] or [[]]
    lanes = [_lanes(walks, path, steps) for path in paths]
    fire = sorted(fsum(lane * exp(-away / FADING) for lane, away, _ in own) for own in lanes)
    longest = [max((lane for lane, _, _ in own), default=0) for own in lanes]
    crossfire = [max((lane for lane, _, is_wide in own if is_wide), default=0) for own in lanes]
    rooms = [steps[square] for square in walks.rooms]
    return {
        **{f"fronts at {away}": len(own) for away, own in zip(RINGS, fronts, strict=True)},
        "least-fire": log1p(fire[0]),
        "most-fire": log1p(fire[-1]),
        "shortest-lane": min(longest),
        "mean-lane": mean(longest),
        "least-crossfire": min(crossfire),
        "mean-crossfire": mean(crossfire),
        "room": log1p(min([*rooms, 2 * LONGEST_LANE])),
        "room-floor": log1p(sum(away <= RINGS[-1] for away in rooms)),
        "junctions": sum(steps[square] <= RINGS[-1] for square in walks.junctions),
    }


def _fronts(walks: Walks, steps: Sequence[int], away: int) -> list[int]:
    """The squares so many steps away that the enemy can reach without having come as near."""
    inside = {square for square, far in enumerate(steps) if far <= away}
    outside = walks.ground.steps(walks.entries, shut=inside)
    return [
        square
        for square in sorted(inside)
        if square in walks.entries
        or any(outside[near] != FAR for near in walks.ground.ways[square])
    ]


def _lanes(walks: Walks, path: list[int], steps: Sequence[int]) -> list[tuple[int, int, bool]]:
    """Each straight stretch: all that is in line, the steps to its end, and if a room is there."""
    found = []
    for _, run in groupby(pairwise(path), key=lambda step: walks.heading(*step)):
        *_, (before, end) = run
        behind = walks.line(before, end)
        is_wide = not walks.rooms.isdisjoint(behind[:4])
        found.append((len(walks.line(end, before)), steps[end], is_wide))
    return found
