"""The whole board as one picture: SVG, PNG, or Universal VTT for a virtual tabletop."""

from base64 import b64encode
from io import BytesIO
from math import pi, sqrt

from msgspec import Struct, json

from hulkgen.board.model import Board
from hulkgen.errors import warn
from hulkgen.library import Library
from hulkgen.render.drawing.maps.board import draw_board
from hulkgen.render.drawing.maps.marks import door_ways
from hulkgen.render.drawing.maps.plan import Plan, loops
from hulkgen.render.drawing.palette import DARK, WHITE, Pen
from hulkgen.render.drawing.shapes import (
    Box,
    Colour,
    Drawing,
    Path,
    Point,
    Shape,
    lettering,
    rectangle,
)
from hulkgen.render.drawing.svg import to_svg
from hulkgen.render.options import Ink
from hulkgen.words import Words

PIXELS_A_SQUARE = 100
MOST_PIXELS = 20_000_000
LONGEST_SIDE = 8192
"""What the graphics card behind a virtual tabletop can be trusted to hold."""

_VOID = "#0d1015"


class Spread(Struct, frozen=True):
    """Every deck in one drawing, which starts at 0, 0. `shifts` say how far each was moved."""

    drawing: Drawing
    shifts: dict[int, Point]


def spread(board: Board, ink: Ink, library: Library, backdrop: Colour = WHITE) -> Spread:
    """Several decks lie in a row or a column, whichever is nearer a square, each under its name."""
    decks = {
        deck: draw_board(board, deck=deck, ink=ink, detail="floor", library=library)
        for deck in board.decks
    }
    if len(decks) == 1:
        heading, in_a_row = 0, True
    else:
        heading = 1
        in_a_row = sum(d.width for d in decks.values()) <= sum(d.height for d in decks.values())
    words, colour = Words(library, "export"), WHITE if backdrop == _VOID else Pen(ink).stroke(DARK)
    shapes: list[Shape] = []
    shifts, boxes = {}, [Box(0, 0, 0, 0)]
    for deck, drawing in decks.items():
        x, y = (boxes[-1].right, 0.0) if in_a_row else (0.0, boxes[-1].bottom)
        shifts[deck] = x - drawing.left, y + heading - drawing.top
        moved = drawing.moved(*shifts[deck])
        shapes += moved.shapes
        boxes.append(moved.box)
        if heading:
            name = words("deck", deck=deck + 1)
            shapes.append(lettering(moved.box.centre[0], y + 0.6, name, 0.8, colour, moved.width))
    box = Box.round(boxes)
    return Spread(Drawing.of([Path(rectangle(box), backdrop), *shapes], box), shifts)


def board_svg(board: Board, square: float, ink: Ink, library: Library) -> bytes:
    return to_svg(spread(board, ink, library).drawing, square).encode()


def board_png(board: Board, square: float, ink: Ink, library: Library) -> bytes:
    return _png(spread(board, ink, library).drawing, square)


def _pixels_a_square(drawing: Drawing) -> int:
    by_area = sqrt(MOST_PIXELS / (drawing.width * drawing.height))
    by_side = LONGEST_SIDE / max(drawing.width, drawing.height)
    return max(1, int(min(PIXELS_A_SQUARE, by_area, by_side)))


def _png(drawing: Drawing, square: float) -> bytes:
    """The picture states its resolution, so it prints at true scale."""
    from hulkgen.render.canvas import new_canvas
    from hulkgen.render.drawing.pdf import paint
    from hulkgen.render.raster import page_image

    pixels = _pixels_a_square(drawing)
    size = drawing.width * pixels, drawing.height * pixels
    canvas = new_canvas(size, "")
    paint(canvas, drawing, 0, size[1], pixels)
    image = page_image(canvas.getpdfdata())  # type: ignore[no-untyped-call]
    file = BytesIO()
    image.save(file, "PNG", dpi=(pixels * 25.4 / square,) * 2, compress_level=4)
    return file.getvalue()


def board_vtt(board: Board, square: float, ink: Ink, library: Library) -> bytes:
    """Walls run right round the floor, across the entries too. Each door is a shut portal."""
    laid = spread(board, ink, library, WHITE if ink == "low" else _VOID)
    if (pixels := _pixels_a_square(laid.drawing)) < PIXELS_A_SQUARE:
        warn(
            f"this board is too large for {PIXELS_A_SQUARE} pixels a square, and has {pixels}. "
            f"Foundry's importer assumes {PIXELS_A_SQUARE}, so set its grid size to {pixels}."
        )
    walls, portals = [], []
    for deck, (across, down) in laid.shifts.items():
        plan = Plan.of(board, deck)
        for loop in loops(plan.floor):
            walls.append([_point(x + across, y + down) for x, y in (*loop, loop[0])])
        for _, (x, y), turns in door_ways(board, deck, plan):
            portals.append(_portal(x + across, y + down, bool(turns)))
    return json.encode(
        {
            "format": 0.3,
            "resolution": {
                "map_origin": _point(0, 0),
                "map_size": _point(laid.drawing.width, laid.drawing.height),
                "pixels_per_grid": pixels,
            },
            "line_of_sight": walls,
            "objects_line_of_sight": [],
            "portals": portals,
            "environment": {"baked_lighting": True, "ambient_light": "ffffffff"},
            "lights": [],
            "image": b64encode(_png(laid.drawing, square)).decode(),
        }
    )


def _point(x: float, y: float) -> dict[str, float]:
    return {axis: int(n) if n == int(n) else n for axis, n in (("x", x), ("y", y))}


def _portal(x: float, y: float, upright: bool) -> dict[str, object]:
    across, down = (0, 0.5) if upright else (0.5, 0)
    return {
        "position": _point(x, y),
        "bounds": [_point(x - across, y - down), _point(x + across, y + down)],
        "rotation": pi / 2 if upright else 0,
        "closed": True,
        "freestanding": False,
    }
