"""The floor at true scale, stamped square by square from a ship's skin."""

from collections.abc import Collection, Iterable
from functools import cache

from hulkgen.render.drawing.floors.flesh import HIVE
from hulkgen.render.drawing.floors.plates import HULK
from hulkgen.render.drawing.floors.skin import INNER_WALL, LOW_WALL, OUTER_WALL, Art, Skin
from hulkgen.render.drawing.maps.plan import AHEAD, Cell, Plan, area, beyond, edge_line, middle, rim
from hulkgen.render.drawing.palette import BLACK, Pen
from hulkgen.render.drawing.shapes import Box, Path, Shape, Stamp, Symbol, joined, rectangle

_AROUND = [(x, y) for x in (-1, 0, 1) for y in (-1, 0, 1)]


def skin_of(style: str) -> Skin:
    return HIVE if style == "hive" else HULK


@cache
def _symbol(skin: Skin, art: Art, pen: Pen) -> Symbol:
    return Symbol(f"{skin.name}{art.__name__.replace('_', '-')}-{pen.ink}", art(pen))


def _stamp(skin: Skin, art: Art, pen: Pen, cell: Cell, turns: int) -> Stamp:
    return Stamp(_symbol(skin, art, pen), *middle(cell), turns)


def board_floor(plan: Plan, skin: Skin, pen: Pen, marked: Collection[Cell]) -> list[Shape]:
    """The floor and its walls. Only the paths that come first reach further than a square."""
    band = Path(plan.walls(), None, skin.hull_colour, 2 * OUTER_WALL, soft=skin.soft)
    shapes: list[Shape] = [] if pen.low else [band]
    shapes += _ground(plan, skin, pen)
    edges = [edge for edge in rim(plan.floor) if plan.is_wall(*edge)]
    shapes += [_stamp(skin, skin.hull, pen, *edge) for edge in edges]
    for cell, side in edges:
        along = beyond(cell, side - 1)
        if plan.is_wall(cell, side - 1) and beyond(along, side) not in plan.floor:
            shapes.append(_stamp(skin, skin.post, pen, cell, side))
        elif along in plan.floor and beyond(along, side) in plan.floor:
            x, y = middle(cell)
            dx, dy = AHEAD[(side + 1) % 4]
            at = x + dx * OUTER_WALL, y + dy * OUTER_WALL
            shapes.append(Stamp(_symbol(skin, skin.post, pen), *at, side))
    return shapes + _deck(plan, skin, pen, marked)


def piece_floor(plan: Plan, skin: Skin, pen: Pen) -> list[Shape]:
    """The same, with nothing outside the squares, so that pieces can lie edge to edge."""
    return [*_ground(plan, skin, pen), *_deck(plan, skin, pen, ())]


def _ground(plan: Plan, skin: Skin, pen: Pen) -> list[Path]:
    if pen.low:
        return [Path(joined(map(edge_line, plan.inner_edges())), None, BLACK, 0.01)]
    return [Path(area(plan.floor), skin.seam)]


def floor_squares(
    plan: Plan, skin: Skin, pen: Pen, cells: Iterable[Cell], marked: Collection[Cell]
) -> list[Stamp]:
    """The art of these squares, without their walls."""
    return [_square(plan, skin, pen, cell, cell in marked) for cell in cells]


def _deck(plan: Plan, skin: Skin, pen: Pen, marked: Collection[Cell]) -> list[Shape]:
    shapes: list[Shape] = [*floor_squares(plan, skin, pen, plan.floor, marked)]
    sides = [(cell, side) for cell in plan.floor for side in range(4)]
    ends = [edge for edge in sides if plan.is_join(*edge) or edge in plan.openings]
    shapes += [_stamp(skin, skin.join, pen, *edge) for edge in ends]
    shapes += [_stamp(skin, skin.wall, pen, *edge) for edge in sides if plan.is_wall(*edge)]
    inside_bends = [
        (cell, side)
        for cell, side in sides
        if beyond(cell, side) in plan.floor
        and beyond(cell, side - 1) in plan.floor
        and beyond(beyond(cell, side), side - 1) not in plan.floor
    ]
    return shapes + [Stamp(_bend(skin, pen), *middle(cell), side) for cell, side in inside_bends]


@cache
def _bend(skin: Skin, pen: Pen) -> Symbol:
    """What closes the gap between two inner walls at a square's north-west corner."""
    reach = (LOW_WALL if pen.low else INNER_WALL) - 0.5
    filler = Path(rectangle(Box(-0.5, -0.5, reach, reach)), pen.stroke(skin.wall_colour))
    return Symbol(f"{skin.name}-bend-{pen.ink}", [filler])


def _square(plan: Plan, skin: Skin, pen: Pen, cell: Cell, is_marked: bool) -> Stamp:
    x, y = cell
    if is_marked:
        return _stamp(skin, skin.rooms[0] if cell in plan.rooms else skin.bare, pen, cell, 0)
    if cell in plan.rooms:
        is_centre = all((x + dx, y + dy) in plan.rooms for dx, dy in _AROUND)
        art = skin.centre if is_centre else skin.rooms[(x + 3 * y) % len(skin.rooms)]
        return _stamp(skin, art, pen, cell, 0)
    ways = sum(not plan.is_wall(cell, side) for side in range(4))
    is_junction = ways > 2 and sum((x + dx, y + dy) in plan.floor for dx, dy in _AROUND) < 6
    art = skin.junction if is_junction else skin.passages[(x + 2 * y) % len(skin.passages)]
    return _stamp(skin, art, pen, cell, plan.way_through(cell))
