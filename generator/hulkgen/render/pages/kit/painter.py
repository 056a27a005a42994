"""Marks onto a PDF page."""

from functools import cache

from reportlab.pdfgen.canvas import Canvas

from hulkgen.render.canvas import font
from hulkgen.render.drawing.pdf import paint, rgb
from hulkgen.render.options import Ink
from hulkgen.render.pages.kit.marks import Art, Mark, Outline, Run
from hulkgen.render.pages.kit.style import FILLS, LINES, Style

Placed = list[tuple[float, float, Mark]]


def paint_page(canvas: Canvas, marks: Placed, height: float, ink: Ink) -> None:
    """Shapes, then drawings, then text, so that nothing is ever painted over a word."""
    shapes = [_shape(m, x, height - y, ink) for x, y, m in marks if isinstance(m, Outline)]
    canvas.addLiteral("\n".join(("q", *filter(None, shapes), "Q")))
    for x, y, mark in marks:
        if isinstance(mark, Art):
            paint(canvas, mark.drawing, x + mark.x, height - y - mark.y, mark.square)
    _write(canvas, marks, height, ink)


@cache
def _pdf_colour(colour: str | None) -> str:
    return " ".join(map(str, rgb(colour))) if colour else ""


def _shape(shape: Outline, x: float, y: float, ink: Ink) -> str:
    """PDF operators. A sheet has hundreds of boxes, and reportlab's calls cost much more."""
    fill = _pdf_colour(FILLS[ink].get(shape.fill)) if shape.fill else None
    stroke = _pdf_colour(LINES[ink].get(shape.stroke)) if shape.stroke else None
    if not (fill or stroke):
        return ""
    first, *others = (f"{x + across:.2f} {y - down:.2f}" for across, down in shape.points)
    path = f"{first} m {' l '.join(others)} l"
    if not stroke:
        return f"{fill} rg {path} f"
    pen = f"{stroke} RG {shape.weight} w [{'4 3' * shape.dashed}] 0 d"
    if fill:
        return f"{fill} rg {pen} {path} b"
    return f"{pen} {path} {'s' if len(others) > 1 else 'S'}"


def _write(canvas: Canvas, marks: Placed, height: float, ink: Ink) -> None:
    text = canvas.beginText()
    last = Style(size=0)
    text.setFillColorRGB(*rgb(LINES[ink][last.tone]))
    for x, y, run in marks:
        if not isinstance(run, Run) or not run.text:
            continue
        style = run.style
        if (style.weight, style.size) != (last.weight, last.size):
            text.setFont(font(style.weight), style.size)
        if style.tone != last.tone:
            text.setFillColorRGB(*rgb(LINES[ink][style.tone]))
        if style.tracking != last.tracking:
            text.setCharSpace(style.tracking)
        text.setTextOrigin(round(x + run.x, 2), round(height - y - run.y, 2))
        text.textLine(run.text)
        last = style
    canvas.drawText(text)
