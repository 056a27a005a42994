"""Painting a drawing on a reportlab canvas."""

from functools import cache

from reportlab.pdfgen.canvas import Canvas

from hulkgen.render.canvas import font, printable
from hulkgen.render.drawing.shapes import CAP_HEIGHT, Colour, Drawing, Path, Stamp, Text, number

_STEPS = {"M": "%.4f %.4f m", "L": "%.4f %.4f l", "C": "%.4f " * 6 + "c", "Z": "h"}
_TURNS = ((1, 0), (0, 1), (-1, 0), (0, -1))
_LONGEST_UPRIGHT = 2
_TYPE_SIZE = 10  # Viewers hint very small type badly, so it is set at this size and scaled.


def paint(
    canvas: Canvas, drawing: Drawing, x: float, y: float, square: float, turned: bool = False
) -> None:
    """Paint with the top left at x, y and squares `square` wide, all in points.

    `turned` is a quarter turn anticlockwise. Letters stay upright, and captions read upward.
    """
    canvas.saveState()
    if turned:
        bottom = y - drawing.width * square
        canvas.transform(0, square, square, 0, x, bottom)
    else:
        canvas.transform(square, 0, 0, -square, x, y)
    canvas.translate(-drawing.left, -drawing.top)
    for shape in drawing.shapes:
        if isinstance(shape, Path):
            canvas.addLiteral(_path(shape))
        elif isinstance(shape, Stamp):
            _stamp(canvas, shape)
        else:
            _text(canvas, shape, turned and len(shape.text) <= _LONGEST_UPRIGHT)
    canvas.restoreState()


@cache
def rgb(colour: Colour) -> tuple[float, float, float]:
    red, green, blue = (round(part / 255, 3) for part in bytes.fromhex(colour[1:]))
    return red, green, blue


def _path(path: Path) -> str:
    if not path.steps:
        return ""
    code = []
    if path.fill:
        code.append("{} {} {} rg".format(*rgb(path.fill)))
    if path.stroke:
        code.append("{} {} {} RG".format(*rgb(path.stroke)))
        dash = " ".join(map(number, path.dash))
        code.append(f"{number(path.width)} w {path.soft:d} J {path.soft:d} j [{dash}] 0 d")
    code += [_STEPS[verb] % points for verb, points in path.steps]
    code.append(
        "B" if path.fill and path.stroke else "f" if path.fill else "S" if path.stroke else "n"
    )
    return " ".join(code)


def _stamp(canvas: Canvas, stamp: Stamp) -> None:
    name = stamp.symbol.name
    if not canvas.hasForm(name):
        canvas.beginForm(name, *map(round, stamp.symbol.box))
        for path in stamp.symbol.paths:
            canvas.addLiteral(_path(path))
        canvas.endForm()
    cos, sin = (part * stamp.scale for part in _TURNS[stamp.turns % 4])
    matrix = " ".join(map(number, (cos, sin, -sin, cos, stamp.x, stamp.y)))
    canvas.addLiteral(f"q {matrix} cm")
    canvas.doForm(name)
    canvas.addLiteral("Q")


def _text(canvas: Canvas, text: Text, turn_back: bool) -> None:
    words, face = printable(text.text), font("Bold")
    width = canvas.stringWidth(words, face, _TYPE_SIZE)
    scale = text.size / _TYPE_SIZE
    across = min(scale, text.width / width) if len(words) > 1 and width else scale
    canvas.saveState()
    if turn_back:
        canvas.transform(0, across, scale, 0, text.x, text.y)
    else:
        canvas.transform(across, 0, 0, -scale, text.x, text.y)
    canvas.setFillColorRGB(*rgb(text.colour))
    canvas.setFont(face, _TYPE_SIZE)
    canvas.drawString(-width / 2, -CAP_HEIGHT * _TYPE_SIZE / 2, words)
    canvas.restoreState()
