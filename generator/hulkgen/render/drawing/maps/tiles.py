"""Geotiles: how they lie on the table, and the face of one card."""

from collections.abc import Collection

from msgspec import structs

from hulkgen.board.model import Board, LaidTile
from hulkgen.render.drawing.floors import map_floor
from hulkgen.render.drawing.maps import marks
from hulkgen.render.drawing.maps.placing import clearest
from hulkgen.render.drawing.maps.plan import (
    AHEAD,
    Cell,
    Plan,
    area,
    beyond,
    cell_box,
    edge_line,
    rim,
)
from hulkgen.render.drawing.maps.side_looks import Looks
from hulkgen.render.drawing.palette import AMBER, DARK, STEEL, WHITE, Pen, mix
from hulkgen.render.drawing.shapes import (
    Box,
    Drawing,
    Path,
    Point,
    Shape,
    joined,
    lettering,
    oval,
    polygon,
    rectangle,
    rounded,
)
from hulkgen.render.options import Ink


def _box(tile: LaidTile) -> Box:
    return Box(tile.x, tile.y, tile.x + tile.width, tile.y + tile.height)


def draw_tile_layout(board: Board, *, deck: int = 0, ink: Ink = "colour") -> Drawing:
    """Each card with its floor and number. The number's pointer shows the card's top edge."""
    plan, pen = Plan.of(board, deck), Pen(ink)
    tiles = [tile for tile in board.tiles if tile.deck == deck]
    shapes: list[Shape] = [
        Path(rounded(_box(tile).grown(-0.08), 0.4), pen.tint(STEEL, 0.8), pen.dark, 0.1)
        for tile in tiles
    ]
    shapes.append(Path(area(plan.floor), "#c8c8c8" if pen.low else mix(STEEL, DARK, 0.2)))
    for tile in tiles:
        short = structs.replace(tile, id=card_mark(tile.id))
        shapes += _number(short, clearest(_box(tile), plan.floor), 1.15, pen)
    return Drawing.of(shapes, Box.round([plan.box, *map(_box, tiles)]).grown(0.5))


def card_mark(card: str) -> str:
    """A card's id in the diagram, where a whole word would be too small to read."""
    return card if len(card) <= 3 else card[:2].title()


def _number(tile: LaidTile, at: Point, radius: float, pen: Pen) -> list[Shape]:
    (x, y), (dx, dy) = at, AHEAD[tile.turns % 4]
    tip, side = radius * 1.6, radius * 0.85
    base = [(x - way * dy * side, y + way * dx * side) for way in (1, -1)]
    return [
        Path(polygon((x + dx * tip, y + dy * tip), *base), pen.dark),
        Path(oval(x, y, radius), pen.fill(mix(AMBER, WHITE, 0.5)), pen.dark, radius / 10),
        lettering(x, y, tile.id, radius * 1.25, pen.dark, radius * 1.6),
    ]


def draw_card(board: Board, ink: Ink) -> Drawing:
    """A board of one geotile. Walls reach past the card's edge, where the caller trims them."""
    tile, plan, looks, pen = board.tiles[0], Plan.of(board, 0), Looks(board), Pen(ink)
    box = _box(tile)
    x, y = clearest(box, plan.floor)
    is_roomy = not any(
        (int(x) + i, int(y) + j) in plan.floor for i in (-1, 0, 1) for j in (-1, 0, 1)
    )
    if not is_roomy:
        x, y = clearest(box, plan.floor, 0)
    reach = (-1, 0, 1) if is_roomy else (0,)
    busy = {*plan.floor, *((int(x) + i, int(y) + j) for i in reach for j in reach)}
    below = (int(x), int(y) + 1)
    if (int(x), int(y) - 1) in plan.floor and below not in busy and box.meets(cell_box([below])):
        y += 0.5  # Its pointer would be lost in the wall above.
        busy.add(below)
    shapes: list[Shape] = [
        Path(rectangle(box), pen.fill(map_floor.map_colours(board.style, ink).halo or WHITE)),
        *map_floor.ground(plan, board.style, ink, False),
        *marks.zone_tints(board, 0, looks, pen),
        *map_floor.grid(plan, board.style, ink, False),
        *marks.zone_marks(board, 0, looks, pen),
        *_card_edge(board, plan, box, pen),
        *marks.door_marks(board, 0, plan, pen),
        *marks.feature_marks(board, 0, plan, pen),
        *_number(tile, (x, y + 0.06), 0.7 if is_roomy else 0.33, pen),
    ]
    if (gap := _longest_gap(box, busy)).width >= 3:
        # A wall and its ribs reach into the row, so the name leans away from them.
        x, y = gap.centre
        lean = 0.0
        if (int(x), int(y) - 1) in busy:
            lean += 0.13
        if (int(x), int(y) + 1) in busy:
            lean -= 0.13
        shapes.append(lettering(x, y + lean, tile.name, 0.42, pen.dark, gap.width - 0.8))
    return Drawing.of(shapes, box)


def _card_edge(board: Board, plan: Plan, box: Box, pen: Pen) -> list[Shape]:
    """The walls on a card's edge, drawn inside it, and a pointer at each open end."""
    colour = map_floor.map_colours(board.style, pen.ink).wall
    on_edge = [
        e for e in rim(plan.floor) if plan.is_wall(*e) and not box.meets(cell_box([beyond(*e)]))
    ]
    arrows = {feature.square for feature in board.features}
    pointers = (
        polygon(
            marks.off_end(entry, -0.1),
            marks.off_end(entry, -0.35, 0.22),
            marks.off_end(entry, -0.35, -0.22),
        )
        for entry in board.entries
        if entry.square not in arrows
    )
    return [
        Path(joined(map(edge_line, on_edge)), None, colour, 0.26),
        Path(joined(pointers), pen.stroke(STEEL)),
    ]


def _longest_gap(box: Box, busy: Collection[Cell]) -> Box:
    """The longest row of free squares; of equal ones, the lowest."""
    best = Box(0, 0, 0, 0)
    for y in range(round(box.top), round(box.bottom)):
        start = round(box.left)
        for x in range(start, round(box.right)):
            if (x, y) in busy:
                start = x + 1
            elif x + 1 - start >= best.width:
                best = Box(start, y, x + 1, y + 1)
    return best
