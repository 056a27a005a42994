"""The checker's rules for getting about: all floor is connected, and every goal can be reached."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from typing import TypeVar

import shapely

from hulkgen.board.check.outlines import outline
from hulkgen.board.model import STEP, Board, Feature
from hulkgen.board.terrain import squares_where, terrain_of
from hulkgen.values import Problem, Square
from hulkgen.words import plural

T = TypeVar("T", bound=Hashable)

Goal = tuple[str, Sequence[Square]]
"""Its name, and the squares of which one must be reached."""


def route_problems(
    board: Board,
    floor: frozenset[Square],
    joins: Sequence[tuple[Square, Square]],
    open_routes: bool,
) -> list[Problem]:
    """A problem for each part of the floor that is cut off, and each goal out of reach.

    `joins` are the sections that meet, each named by its first square.
    """
    if apart := list(_cut_off(board, joins)):
        return apart
    if open_routes:
        blocked = squares_where(board, lambda terrain: terrain.blocks_step)
    else:
        blocked = squares_where(board, lambda terrain: terrain.blocks_for_good)
    if blocked or any(feature.kind == "pitfall" and feature.to for feature in board.features):
        return list(_out_of_reach(board, _regions(floor - blocked), open_routes))
    return []


def _spread(starts: Iterable[T], ways: Mapping[T, set[T]]) -> set[T]:
    reached = set(starts)
    edge = list(reached)
    while edge:
        further = ways.get(edge.pop(), set()) - reached
        reached |= further
        edge += further
    return reached


def _both_ways(pairs: Iterable[tuple[T, T]]) -> dict[T, set[T]]:
    ways = defaultdict(set)
    for one, other in pairs:
        ways[one].add(other)
        ways[other].add(one)
    return ways


def _shafts(board: Board, part: Mapping[Square, T], kind: str) -> list[tuple[T, T]]:
    """The parts of the board that ladders, or pitfalls, lead from and to."""
    return [
        (part[feature.square], part[feature.to])
        for feature in board.features
        if feature.kind == kind and feature.to and feature.square in part and feature.to in part
    ]


def _cut_off(board: Board, joins: Sequence[tuple[Square, Square]]) -> Iterator[Problem]:
    first = {square: section.squares[0] for section in board.sections for square in section.squares}
    sizes = {
        section.squares[0]: len(section.squares) for section in board.sections if section.squares
    }
    ways = _both_ways([*joins, *_shafts(board, first, "ladder"), *_shafts(board, first, "pitfall")])
    parts, seen = {}, set[Square]()
    for start in sizes:
        if start not in seen:
            part = _spread([start], ways)
            parts[start] = sum(sizes[section] for section in part)
            seen |= part
    main = max(parts, key=parts.__getitem__)
    for start, size in parts.items():
        if start != main:
            these = plural(size, "This square is", f"These {size} squares are")
            how = "edge to edge" if start[2] == main[2] else "edge to edge or by a ladder"
            message = f"{these} cut off from the rest of the floor. Join them {how}."
            yield Problem("cut-off", message, square=start)


def _regions(floor: frozenset[Square]) -> dict[Square, int]:
    """Each square's stretch of unbroken floor, by number."""
    region: dict[Square, int] = {}
    for deck in sorted({square[2] for square in floor}):
        squares = [square for square in floor if square[2] == deck]
        centres = shapely.points([(x + 0.5, y + 0.5) for x, y, _ in squares])
        parts, held = shapely.STRtree(centres).query(
            shapely.get_parts(outline(squares)), "contains"
        )
        before = len(region)
        region |= {
            squares[at]: before + part
            for part, at in zip(parts.tolist(), held.tolist(), strict=True)
        }
    return region


def _goal(feature: Feature) -> Goal:
    """A feature as a goal. One that fills its square is reached from a square beside it."""
    x, y, deck = feature.square
    squares = [feature.square]
    if terrain_of(feature.kind).blocks_step:
        squares += [(x + across, y + down, deck) for across, down in STEP.values()]
    return f"This {feature.kind}", squares


def _out_of_reach(board: Board, region: dict[Square, int], open_routes: bool) -> Iterator[Problem]:
    def regions(squares: Sequence[Square]) -> set[int]:
        return {region[square] for square in squares if square in region}

    zones = {
        zone: f"{zone.kind.capitalize()} zone {zone.id}" for zone in board.zones if zone.squares
    }
    starts = [(name, zone.squares) for zone, name in zones.items() if zone.kind == "deployment"]
    entries: list[Goal] = [(f"Entry {entry.id}", [entry.square]) for entry in board.entries]
    goals: list[Goal] = [(name, z.squares) for z, name in zones.items() if z.kind != "deployment"]
    goals += [_goal(feature) for feature in board.features if terrain_of(feature.kind).is_goal]
    ladders, falls = _shafts(board, region, "ladder"), _shafts(board, region, "pitfall")
    everything = [*starts, *entries, *goals]

    # Genestealers climb pitfalls, so for them every way leads both ways.
    anyone = _both_ways([*ladders, *falls])
    reach = _spread(next(filter(None, (regions(squares) for _, squares in everything)), ()), anyone)
    blocked = [(name, squares) for name, squares in everything if not regions(squares) & reach]
    for name, squares in blocked:
        yield Problem(
            "unreachable", f"{name} cannot be reached past the terrain.", square=squares[0]
        )
    if blocked or not starts:
        return

    walking = _both_ways(ladders)
    back = _both_ways(ladders)
    for above, below in falls:
        walking[above].add(below)
        back[below].add(above)
    can_stand = _spread(regions([s for _, squares in starts for s in squares]), walking)
    for name, squares in goals + entries if open_routes else goals:
        if can_stand - _spread(regions(squares), back):
            message = f"{name} can be out of the Marines' reach: they cannot climb a pitfall."
            yield Problem("no-way-back", f"{message} Add a ladder.", square=squares[0])
