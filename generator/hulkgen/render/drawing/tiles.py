"""How the geotiles lie on the table."""

from math import dist

from hulkgen.board.model import Board, LaidTile
from hulkgen.render.drawing.palette import AMBER, DARK, STEEL, WHITE, Pen, mix
from hulkgen.render.drawing.plan import AHEAD, Plan, area, middle
from hulkgen.render.drawing.shapes import (
    Box,
    Drawing,
    Path,
    Point,
    Shape,
    Steps,
    lettering,
    oval,
    polygon,
    rounded,
)
from hulkgen.render.options import Ink

_BADGE = 1.25


def draw_tile_layout(board: Board, *, deck: int = 0, ink: Ink = "colour") -> Drawing:
    """Each card with its floor and number. The number's pointer shows the card's top edge."""
    plan, pen = Plan.of(board, deck), Pen(ink)
    tiles = [tile for tile in board.tiles if tile.deck == deck]
    boxes = [Box(t.x, t.y, t.x + t.width, t.y + t.height) for t in tiles]
    shapes: list[Shape] = [
        Path(rounded(box.grown(-0.08), 0.4), pen.tint(STEEL, 0.8), pen.dark, 0.1) for box in boxes
    ]
    shapes.append(Path(area(plan.floor), "#c8c8c8" if pen.low else mix(STEEL, DARK, 0.2)))
    for tile, box in zip(tiles, boxes, strict=True):
        x, y = _clearest(box, plan)
        shapes += [
            Path(_pointer(tile, x, y), pen.dark),
            Path(oval(x, y, _BADGE), pen.fill(mix(AMBER, WHITE, 0.5)), pen.dark, 0.12),
            lettering(x, y, tile.id, 1.55, pen.dark, _BADGE * 1.6),
        ]
    return Drawing.of(shapes, Box.round([plan.box, *boxes]).grown(0.5))


def _pointer(tile: LaidTile, x: float, y: float) -> Steps:
    dx, dy = AHEAD[tile.turns % 4]
    tip, side = _BADGE * 1.6, _BADGE * 0.85
    return polygon(
        (x + dx * tip, y + dy * tip), (x - dy * side, y + dx * side), (x + dy * side, y - dx * side)
    )


def _clearest(box: Box, plan: Plan) -> Point:
    """Where on a card its number hides the least floor."""
    near = [(x, y) for x in (-1, 0, 1) for y in (-1, 0, 1)]
    left, top, right, bottom = map(int, box)
    cells = [(x, y) for x in range(left + 1, right - 1) for y in range(top + 1, bottom - 1)]

    def cost(cell: tuple[int, int]) -> float:
        hidden = sum((cell[0] + x, cell[1] + y) in plan.floor for x, y in near)
        return hidden + 0.3 * dist(middle(cell), box.centre)

    return middle(min(cells, key=cost)) if cells else box.centre
