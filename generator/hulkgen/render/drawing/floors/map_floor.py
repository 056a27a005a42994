"""The floor as a map shows it: strong walls, a light grid and plenty of white."""

from functools import cache

from msgspec import Struct

from hulkgen.render.drawing.maps.plan import Plan, area, corner, edge_line, rim
from hulkgen.render.drawing.palette import BLACK, DARK, WHITE
from hulkgen.render.drawing.shapes import Colour, Path, Shape, Steps, block, joined, oval
from hulkgen.render.options import Ink

WALL = 0.19
"""How far a wall stands out from the floor."""

_RIBS = (0, 0.36, 0.28, 0.36)
"""Dashes that put a buttress on the middle of each square's wall."""


class MapColours(Struct, frozen=True):
    wall: Colour
    halo: Colour | None
    corridor: Colour
    room: Colour
    grid: Colour
    studs: Colour


@cache
def map_colours(style: str, ink: Ink) -> MapColours:
    if ink == "low":
        return MapColours(BLACK, None, WHITE, WHITE, "#9a9a9a", "#707070")
    if style == "hive":
        return MapColours("#4a1730", "#f3e1e6", "#fdf4f1", "#e4d8ee", "#c9a9b8", "#9f83b5")
    return MapColours(DARK, "#dde3e9", "#f4f7fa", "#f1e6cb", "#aeb8c2", "#a8976a")


def ground(plan: Plan, style: str, ink: Ink, small: bool) -> list[Shape]:
    """Walls and floor. The floor is laid over the walls, so that they take none of it."""
    colours, walls, hive = map_colours(style, ink), plan.walls(), style == "hive"
    thickness = WALL * (0.6 if ink == "low" else 1) * (1.25 if small else 1)
    shapes: list[Shape] = []
    if colours.halo and not small:
        shapes.append(Path(walls, None, colours.halo, 1.0, soft=True))
    shapes.append(Path(walls, None, colours.wall, 2 * thickness, soft=hive))
    if hive and not small:
        shapes.append(Path(_swellings(plan, thickness), colours.wall))
    elif not small:
        shapes.append(Path(walls, None, colours.wall, 2 * thickness + 0.17, dash=_RIBS))
    shapes.append(Path(area(plan.floor), colours.corridor))
    return [*shapes, Path(area(plan.rooms), colours.room)]


def _swellings(plan: Plan, thickness: float) -> Steps:
    """The ribs of a living wall."""
    steps: Steps = []
    for cell, side in rim(plan.floor):
        if plan.is_wall(cell, side):
            (x1, y1), (x2, y2) = corner(cell, side), corner(cell, side + 1)
            radii = (thickness * 1.6, 0.45) if side % 2 else (0.45, thickness * 1.6)
            steps += oval((x1 + x2) / 2, (y1 + y2) / 2, *radii)
    return steps


def grid(plan: Plan, style: str, ink: Ink, small: bool) -> list[Shape]:
    """The squares, the joins between sections and the studs that mark a room's floor."""
    colours, edges = map_colours(style, ink), plan.inner_edges()
    if small:
        return [Path(joined(map(edge_line, edges)), None, colours.grid, 0.05)]
    joins = [edge for edge in edges if plan.is_join(*edge)]
    plain = [edge for edge in edges if not plan.is_join(*edge)]
    crossings = [
        (x, y)
        for x, y in sorted(plan.rooms)
        if {(x - 1, y), (x, y - 1), (x - 1, y - 1)} <= plan.rooms
    ]
    return [
        Path(joined(map(edge_line, plain)), None, colours.grid, 0.035),
        Path(joined(block(x, y, 0.17) for x, y in crossings), colours.studs),
        join_lines(joined(map(edge_line, joins)), colours),
    ]


def join_lines(steps: Steps, colours: MapColours) -> Path:
    return Path(steps, None, colours.wall, 0.1, dash=(0.25, 0.125))
