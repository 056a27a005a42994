"""Sections as shapely polygons, for the checker. The square x, y spans x to x + 1, y to y + 1."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import groupby
from typing import Any

import shapely
from shapely import Geometry

from hulkgen.board.model import STEP, Facing
from hulkgen.board.pieces.shapes import Shape
from hulkgen.values import Square

Cell = tuple[int, int]
Cells = frozenset[Cell]


def outline(squares: Iterable[Sequence[int]]) -> Any:
    """The area of some squares. Each unbroken row is one box, which keeps large floors cheap."""
    cells = sorted({(square[1], square[0]) for square in squares})
    rows = [
        [cell for _, cell in row]
        for _, row in groupby(enumerate(cells), lambda pair: (pair[1][0], pair[1][1] - pair[0]))
    ]
    sides = [(row[0][1], row[0][0], row[-1][1] + 1, row[0][0] + 1) for row in rows]
    return shapely.simplify(shapely.union_all(boxes(sides)), 0)


def boxes(sides: Sequence[tuple[int, int, int, int]]) -> Any:
    """A rectangle for each left, top, right and bottom."""
    left, top, right, bottom = zip(*sides, strict=True)
    return shapely.box(left, top, right, bottom)


def edge(x: int, y: int, facing: Facing) -> list[tuple[float, float]]:
    """The two corners of one side of a square."""
    across, down = STEP[facing]
    mid_x, mid_y = x + (1 + across) / 2, y + (1 + down) / 2
    return [(mid_x - down / 2, mid_y - across / 2), (mid_x + down / 2, mid_y + across / 2)]


def at_origin(squares: Sequence[Square]) -> tuple[Cells, Cell]:
    """The squares moved to 0, 0, where sections of one shape look alike, and how far they moved."""
    left, top = min(s[0] for s in squares), min(s[1] for s in squares)
    return frozenset([(x - left, y - top) for x, y, _ in squares]), (left, top)


@lru_cache(maxsize=1024)
def plan(cells: Cells) -> Any:
    return outline(cells)


@lru_cache(maxsize=1024)
def ends_as_laid(shape: Shape, cells: Cells) -> tuple[Any, ...]:
    """The lines of a shape's ends, for each quarter turn in which the shape is these cells."""
    area = plan(cells)
    return tuple(dict.fromkeys(ends for turned, ends in _turns(shape) if turned.equals(area)))


@lru_cache(maxsize=256)
def _turns(shape: Shape) -> list[tuple[Any, Any]]:
    both = [
        plan(frozenset(shape.squares)),
        shapely.multilinestrings([edge(*e) for e in shape.ends]),
    ]
    return [tuple(shapely.normalize(_turned(both, turns))) for turns in range(4)]


@lru_cache(maxsize=1024)
def turned_card(size: Cell, floor: tuple[Cell, ...], turns: int) -> tuple[Cell, list[Cell]]:
    """The size and the floor of a card once it has turned."""
    centres = shapely.multipoints([(x + 0.5, y + 0.5) for x, y in floor])
    card, centres = _turned([shapely.box(0, 0, *size), centres], turns)
    cells = [(int(x), int(y)) for x, y in shapely.get_coordinates(centres).tolist()]
    return card.bounds[2:], cells


def _turned(geometries: Sequence[Geometry], turns: int) -> Any:
    """All turned clockwise together, and moved so that their top left corner is at 0, 0."""

    def turn(points: Any) -> Any:
        for _ in range(turns):
            points = points @ [[0, 1], [-1, 0]]
        return points - points.min(axis=0)

    return shapely.transform(geometries, turn)


def moved(geometries: Sequence[Geometry], offsets: Sequence[Cell]) -> Any:
    """The shapes, each moved by its own offset."""
    if not geometries:
        return []
    counts = shapely.get_num_coordinates(geometries)
    shifts = shapely.get_coordinates(shapely.points(offsets)).repeat(counts, axis=0)
    return shapely.transform(geometries, lambda points: points + shifts)


def meetings(areas: Any) -> list[tuple[int, int, Any]]:
    """Each two areas that share more than a corner, with what they share."""
    firsts, seconds = shapely.STRtree(areas).query(areas)
    firsts, seconds = firsts[firsts < seconds], seconds[firsts < seconds]
    shared = shapely.intersection(areas[firsts], areas[seconds])
    kept = shapely.length(shared) > 0
    # Two areas can share an edge here and a corner there. Only the edge counts.
    for at in (shapely.get_type_id(shared) == shapely.GeometryType.GEOMETRYCOLLECTION).nonzero()[0]:
        parts = shapely.get_parts(shared[at])
        sizes = shapely.get_dimensions(parts)
        shared[at] = shapely.union_all(parts[sizes == sizes.max()])
    pairs = zip(firsts[kept].tolist(), seconds[kept].tolist(), shared[kept], strict=True)
    return sorted(pairs, key=lambda meeting: meeting[:2])


def square_at(geometry: Geometry, squares: Sequence[Square]) -> Square:
    """The one of these squares that lies nearest a point of the geometry."""
    parts = shapely.get_parts(geometry)
    largest = max(parts, key=lambda part: (part.area, part.length))
    point = largest.point_on_surface() if largest.area else largest.interpolate(0.5)
    x, y = point.x - 0.5, point.y - 0.5
    return min(squares, key=lambda square: abs(square[0] - x) + abs(square[1] - y))
