"""The floor as a dark plate shows it: the true-scale art, with marks that read at a map's size."""

from msgspec.structs import replace

from hulkgen.board.model import Board
from hulkgen.render.drawing.floors.true_floor import floor_squares, skin_of
from hulkgen.render.drawing.maps.marks import door_ways
from hulkgen.render.drawing.maps.plan import Cell, Edge, Plan, area, edge_line, on_deck
from hulkgen.render.drawing.maps.side_looks import Looks
from hulkgen.render.drawing.maps.stencils import marked_cells
from hulkgen.render.drawing.palette import VOID, WHITE, Pen, mix
from hulkgen.render.drawing.shapes import (
    Colour,
    Path,
    Shape,
    Stamp,
    Steps,
    Symbol,
    block,
    joined,
    oval,
)

_GLOW = ((1.5, 0.1), (1.1, 0.2), (0.75, 0.34))
"""Each band of light round the walls: its width, and its share of their colour."""
PALE = {
    ("hulk", False): "#d3dbe2",
    ("hulk", True): "#eadfc2",
    ("hive", False): "#e8bcbd",
    ("hive", True): "#f7f0fd",
}
"""What the art of a corridor, and of a room, fades toward."""
LIT = 0.66
"""How pale a zone's squares are."""
_WASH = 0.62
"""How far the floor's art is faded, so that a fan or a drain is never taken for a feature."""
_washed_symbols: dict[str, Symbol] = {}


def deck_floor(board: Board, deck: int, plan: Plan, looks: Looks) -> list[Shape]:
    """The floor of one deck, with each zone's squares lit in its colour."""
    zones = [(set(on_deck(z.squares, deck)), looks.zone(z).colour) for z in board.zones]
    lit = {cell for cells, _ in zones for cell in cells}
    shapes = ground(plan, board.style, marked_cells(board, deck), lit)
    shapes += [Path(area(cells), mix(colour, WHITE, LIT)) for cells, colour in zones]
    frames = [door_frame(kind, *at, turns) for kind, at, turns in door_ways(board, deck, plan)]
    return [*shapes, *grid(plan, board.style), *frames]


def ground(plan: Plan, style: str, marked: set[Cell], skipped: set[Cell]) -> list[Shape]:
    skin, walls = skin_of(style), plan.walls()
    light = mix(skin.hull_colour, WHITE, 0.3)
    shapes: list[Shape] = [
        Path(walls, None, mix(VOID, light, share), width, soft=True) for width, share in _GLOW
    ]
    shapes.append(Path(walls, None, light, 0.42, soft=skin.soft))
    shapes.append(Path(walls, None, VOID, 0.22, soft=skin.soft))
    shapes.append(Path(area(plan.floor), skin.seam))
    cells = [cell for cell in plan.floor if cell not in skipped]
    return shapes + squares(plan, style, cells, marked)


def squares(plan: Plan, style: str, cells: list[Cell], marked: set[Cell]) -> list[Shape]:
    stamps = floor_squares(plan, skin_of(style), Pen("colour", fine=True), cells, marked)
    return [
        _washed(stamp, style, cell in plan.rooms) for stamp, cell in zip(stamps, cells, strict=True)
    ]


def _washed(stamp: Stamp, style: str, in_room: bool) -> Stamp:
    """The same art, paler."""
    pale = PALE[style, in_room]

    def faded(colour: Colour | None) -> Colour | None:
        return mix(colour, pale, _WASH) if colour else None

    name = f"{stamp.symbol.name}-pale"
    if name not in _washed_symbols:
        paths = [replace(p, fill=faded(p.fill), stroke=faded(p.stroke)) for p in stamp.symbol.paths]
        _washed_symbols[name] = Symbol(name, paths)
    return replace(stamp, symbol=_washed_symbols[name])


def grid(plan: Plan, style: str) -> list[Shape]:
    """Seams wide enough to count squares by, and the joins between sections."""
    edges = plan.inner_edges()
    joins: list[Edge] = [edge for edge in edges if plan.is_join(*edge)]
    seams = Path(joined(map(edge_line, edges)), None, skin_of(style).seam, 0.055)
    return [seams, *join_lines(joined(map(edge_line, joins)))]


def join_lines(steps: Steps) -> list[Shape]:
    """Dashes, because yellow stripes at this size would look like a door."""
    return [Path(steps, None, WHITE, 0.17), Path(steps, None, VOID, 0.13, dash=(0.25, 0.125))]


def door_frame(kind: str, x: float, y: float, turns: int) -> Path:
    """A dark surround, without which a door is as pale as the floor in grey."""
    if kind == "sphincter":
        return Path(oval(x, y, 0.52), VOID)
    return Path(block(x, y, 0.66, 1.3) if turns else block(x, y, 1.3, 0.66), VOID)
