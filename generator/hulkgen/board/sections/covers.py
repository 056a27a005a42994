"""The ways in which sections other than straights can lie on a floor.

A knot is a square with floor both beside it and above or below it. No straight can hold one, so
each knot is part of a junction, a room or the like.
"""

from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from hulkgen.board.pieces.shapes import Shape
from hulkgen.board.squares import FACINGS, neighbours, reading_order
from hulkgen.values import Square

MOST_COVERS = 24
STEPS_A_SQUARE = 60

NORTH, EAST, SOUTH, WEST = 1, 2, 4, 8
_TURNED = [sides % WEST * 2 + sides // WEST for sides in range(16)]
"""A sum of sides -> the same after a quarter turn clockwise."""

Sides = Mapping[Square, int]
"""For each square, the sum of the sides on which it has floor."""


class Piece(NamedTuple):
    kind: str
    squares: tuple[Square, ...]


Cover = tuple[Piece, ...]

_Cells = tuple[tuple[int, int, int, int], ...]
"""For each square of a shape: x, y, its sides that are no end, and its sides with floor."""


class _Pattern(NamedTuple):
    shape: Shape
    cells: _Cells


def sides_of(floor: Collection[Square]) -> dict[Square, int]:
    """For each square, the sides on which it meets more floor, as bits."""
    return {
        (x, y, deck): (NORTH if (x, y - 1, deck) in floor else 0)
        | (EAST if (x + 1, y, deck) in floor else 0)
        | (SOUTH if (x, y + 1, deck) in floor else 0)
        | (WEST if (x - 1, y, deck) in floor else 0)
        for x, y, deck in floor
    }


def is_knot(sides: int) -> bool:
    return bool(sides & (NORTH | SOUTH) and sides & (EAST | WEST))


@lru_cache(maxsize=16)
def _patterns(shapes: tuple[Shape, ...]) -> dict[int, list[_Pattern]]:
    """Every turn of every shape, under the sides that its first cell can have."""
    found: dict[int, list[_Pattern]] = {sides: [] for sides in range(16)}
    for shape in shapes:
        for cells in _turns(shape):
            _, _, closed, inner = cells[0]
            for sides, patterns in found.items():
                if sides & closed == inner:
                    patterns.append(_Pattern(shape, cells))
    return found


def _turns(shape: Shape) -> list[_Cells]:
    """The shape's different turns. Each is measured from its first knot, if it has one."""
    inner = sides_of({(x, y, 0) for x, y in shape.squares})
    closed = dict.fromkeys(inner, 15)
    for x, y, facing in shape.ends:
        closed[x, y, 0] -= 1 << FACINGS.index(facing)
    cells = [(not is_knot(sides), *cell[:2], closed[cell], sides) for cell, sides in inner.items()]
    turns: dict[_Cells, None] = {}
    for _ in range(4):
        cells.sort()
        _, left, top, _, _ = cells[0]
        turns[tuple([(x - left, y - top, shut, sides) for _, x, y, shut, sides in cells])] = None
        cells = [(arm, -y, x, _TURNED[shut], _TURNED[sides]) for arm, x, y, shut, sides in cells]
    return list(turns)


def pieces_on(free: Sides, starts: Sequence[Square], shapes: tuple[Shape, ...]) -> Iterator[Piece]:
    """Each place where a shape lies on free floor and touches other floor only at its ends."""
    patterns = _patterns(shapes)
    for x, y, deck in starts:
        for shape, cells in patterns[free[x, y, deck]]:
            for across, down, closed, inner in cells:
                sides = free.get((x + across, y + down, deck))
                if sides is None or sides & closed != inner:
                    break
            else:
                yield Piece(shape.id, tuple([(x + c[0], y + c[1], deck) for c in cells]))


def choices(knots: Sequence[Square], pieces: Sequence[Piece]) -> list[list[Cover]]:
    """For each tangle of knots that can be covered, the ways to do it."""
    is_needed = set(knots)
    taken = [square for piece in pieces for square in piece.squares]
    if len(set(taken)) == len(taken) and is_needed.issubset(taken):
        # So it is with the core box's shapes: the floor leaves no choice.
        return [[tuple(pieces)]]
    holding: dict[Square, list[Piece]] = {square: [] for square in knots}
    for piece in pieces:
        for square in piece.squares:
            holding.setdefault(square, []).append(piece)
    found, seen = [], set[Square]()
    for start in knots:
        if start not in seen:
            tangle = _tangle(start, holding, is_needed)
            seen.update(tangle)
            if covers := _covers(tangle, holding, is_needed):
                found.append(covers)
    return found


def _tangle(
    start: Square, holding: Mapping[Square, list[Piece]], knots: set[Square]
) -> list[Square]:
    """Squares that must be settled together: knots that touch, and pieces that overlap."""
    tangle, held, met = [start], {start}, set[Piece]()
    for square in tangle:
        linked = [other for other in neighbours(square) if other in knots and square in knots]
        for piece in holding[square]:
            if piece not in met:
                met.add(piece)
                linked += piece.squares
        for other in linked:
            if other not in held:
                held.add(other)
                tangle.append(other)
    return tangle


def _covers(
    tangle: list[Square], holding: Mapping[Square, list[Piece]], knots: set[Square]
) -> list[Cover]:
    """Covers that hold every knot once. Of those that use the same things, only the first."""
    pieces = dict.fromkeys(piece for square in tangle for piece in holding[square])
    needed = sorted(knots.intersection(tangle), key=reading_order)
    if not all(holding[square] for square in needed):
        return []
    bit = {square: 1 << at for at, square in enumerate(needed + sorted(set(tangle) - knots))}
    masks = {piece: sum(map(bit.__getitem__, piece.squares)) for piece in pieces}
    found: list[Cover] = []
    tried: set[tuple[int, tuple[str, ...]]] = set()
    stack: list[tuple[int, Cover]] = [(0, ())]
    while stack and len(found) < MOST_COVERS and len(tried) < STEPS_A_SQUARE * len(tangle):
        taken, cover = stack.pop()
        state = taken, tuple(sorted(piece.kind for piece in cover))
        if state in tried:
            continue
        tried.add(state)
        first_gap = (~taken & taken + 1).bit_length() - 1
        if first_gap >= len(needed):
            found.append(cover)
            continue
        options = reversed(holding[needed[first_gap]])
        stack += [(taken | masks[p], (*cover, p)) for p in options if not taken & masks[p]]
    return found
