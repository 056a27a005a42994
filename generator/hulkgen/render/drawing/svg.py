"""A drawing as SVG, for a file of its own or inside a page."""

import re
from html import escape

from hulkgen.render.drawing.shapes import CAP_HEIGHT, Drawing, Path, Shape, Stamp, Text, number

_FONTS = "'Fira Sans','Segoe UI',Helvetica,Arial,sans-serif"
_NOT_XML = re.compile("[\x00-\x1f\ud800-\udfff\ufffe\uffff]")
_TYPE_SIZE = 20  # Browsers enlarge very small type, so it is set at this size and scaled.


def to_svg(drawing: Drawing, square_mm: float | None = None) -> str:
    """The drawing as SVG, with a viewBox in squares. `square_mm` gives it a size on paper."""
    view = " ".join(map(number, (drawing.left, drawing.top, drawing.width, drawing.height)))
    size = ""
    if square_mm:
        width, height = number(drawing.width * square_mm), number(drawing.height * square_mm)
        size = f' width="{width}mm" height="{height}mm"'
    symbols = {s.symbol.name: s.symbol for s in drawing.shapes if isinstance(s, Stamp)}
    defs = [f'<g id="{name}">{"".join(map(_path, s.paths))}</g>' for name, s in symbols.items()]
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{view}"{size}'
            f' font-family="{_FONTS}" font-weight="700" text-anchor="middle">',
            f"<defs>{''.join(defs)}</defs>",
            *map(_shape, drawing.shapes),
            "</svg>\n",
        ]
    )


def _shape(shape: Shape) -> str:
    if isinstance(shape, Path):
        return _path(shape)
    return _stamp(shape) if isinstance(shape, Stamp) else _text(shape)


def _path(path: Path) -> str:
    if not path.steps:
        return ""
    steps = "".join(verb + " ".join(map(number, points)) for verb, points in path.steps)
    style = f'fill="{path.fill or "none"}"'
    if path.stroke:
        style += f' stroke="{path.stroke}" stroke-width="{number(path.width)}"'
        if path.soft:
            style += ' stroke-linecap="round" stroke-linejoin="round"'
        if path.dash:
            style += f' stroke-dasharray="{" ".join(map(number, path.dash))}"'
    return f'<path d="{steps}" {style}/>'


def _stamp(stamp: Stamp) -> str:
    moves = f"translate({number(stamp.x)} {number(stamp.y)})"
    if stamp.turns % 4:
        moves += f" rotate({stamp.turns % 4 * 90})"
    if stamp.scale != 1:
        moves += f" scale({number(stamp.scale)})"
    return f'<use href="#{stamp.symbol.name}" transform="{moves}"/>'


def _text(text: Text) -> str:
    scale = text.size / _TYPE_SIZE
    # The reader may not have our font, and another must not spill out of its label.
    fit = ""
    if len(text.text) > 1:
        fit = f' textLength="{number(text.width / scale)}" lengthAdjust="spacingAndGlyphs"'
    return (
        f'<text transform="translate({number(text.x)} {number(text.y)}) scale({number(scale)})"'
        f' y="{number(CAP_HEIGHT * _TYPE_SIZE / 2)}" font-size="{_TYPE_SIZE}" fill="{text.colour}"'
        f"{fit}>{escape(_NOT_XML.sub(' ', text.text))}</text>"
    )
