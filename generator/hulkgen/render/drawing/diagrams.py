"""Small diagrams of the rules. In each, a model stands on the origin and faces up the page."""

from collections.abc import Iterable, Mapping

from hulkgen.render.drawing.maps.plan import Cell
from hulkgen.render.drawing.palette import BLOOD, BRASS, DARK, WHITE, Pen
from hulkgen.render.drawing.shapes import (
    Box,
    Colour,
    Drawing,
    Path,
    Shape,
    block,
    joined,
    lettering,
    line,
    oval,
    polygon,
)

_REACH = 3
_AROUND = [(x, y) for x in (-1, 0, 1) for y in (-1, 0, 1)]
_ONE_STEP = Box.about(0, 0, 3.1, 3.1)


def arcs_diagram(pen: Pen) -> Drawing:
    """A dot on each square that the model sees, and a sight on each that it can also shoot."""
    cells = [(x, -y) for x in range(-_REACH, _REACH + 1) for y in range(_REACH + 1) if x or y]
    in_fire = [(x, y) for x, y in cells if -y >= abs(x)]
    seen = [cell for cell in cells if cell not in in_fire]
    shapes = [*_seen(seen, pen), *_in_fire(in_fire, pen), *_model(pen)]
    return Drawing.of(shapes, Box(-_REACH, -_REACH, _REACH, 0).grown(0.55))


def arc_keys(pen: Pen) -> tuple[Drawing, Drawing]:
    """A square in the fire arc, and one that is only seen."""
    bounds = Box.about(0, 0, 1.1, 1.3)  # A panel's next row overlaps this one a little.
    return Drawing.of(_in_fire([(0, 0)], pen), bounds), Drawing.of(_seen([(0, 0)], pen), bounds)


def steps_diagram(forward: str, back: str, pen: Pen) -> Drawing:
    """What a step to each neighbouring square costs. There is no sidestep."""
    costs = {(x, y): forward if y < 0 else back for x, y in _AROUND if y}
    crosses = joined(
        line((x - 0.18, way * 0.18), (x + 0.18, way * -0.18)) for x in (-1, 1) for way in (-1, 1)
    )
    shapes = [
        _squares(_AROUND, WHITE, pen),
        _squares([cell for cell in costs if cell[1] < 0], pen.tint(BRASS, 0.6), pen),
        _squares([cell for cell in costs if cell[1] > 0], pen.tint(BRASS, 0.85), pen),
        Path(crosses, None, pen.stroke(BLOOD), 0.07, soft=True),
        *_written(costs, 0.6, pen),
        *_model(pen),
    ]
    return Drawing.of(shapes, _ONE_STEP)


def assault_diagram(front: str, side: str, rear: str, pen: Pen) -> Drawing:
    """The squares from which the model can be attacked. It can attack only the first."""
    names = {(0, -1): front, (-1, 0): side, (1, 0): side, (0, 1): rear}
    shapes = [
        _squares(names, WHITE, pen),
        _squares([(0, -1)], pen.tint(BLOOD, 0.72), pen),
        *_written(names, 0.33, pen),
        *_model(pen),
    ]
    return Drawing.of(shapes, _ONE_STEP)


def _squares(cells: Iterable[Cell], colour: Colour, pen: Pen) -> Path:
    return Path(joined(block(x, y, 1) for x, y in cells), colour, pen.stroke("#8b8574"), 0.03)


def _seen(cells: list[Cell], pen: Pen) -> list[Shape]:
    dots = Path(joined(oval(x, y, 0.09) for x, y in cells), pen.dark)
    return [_squares(cells, pen.tint(BRASS, 0.8), pen), dots]


def _in_fire(cells: list[Cell], pen: Pen) -> list[Shape]:
    sights = joined(
        oval(x, y, 0.2) + line((x - 0.32, y), (x + 0.32, y)) + line((x, y - 0.32), (x, y + 0.32))
        for x, y in cells
    )
    return [
        _squares(cells, pen.tint(BLOOD, 0.72), pen),
        Path(sights, None, pen.stroke(BLOOD), 0.05),
    ]


def _written(texts: Mapping[Cell, str], size: float, pen: Pen) -> list[Shape]:
    return [lettering(x, y, text, size, pen.dark, 0.88) for (x, y), text in texts.items()]


def _model(pen: Pen) -> list[Shape]:
    arrow = polygon((0, -0.3), (0.22, 0.2), (0, 0.08), (-0.22, 0.2))
    base = Path(oval(0, 0, 0.4), pen.fill(DARK), pen.dark, 0.05)
    return [_squares([(0, 0)], WHITE, pen), base, Path(arrow, pen.on())]
