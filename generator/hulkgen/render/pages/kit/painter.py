"""Marks onto a PDF page.

A page has hundreds of boxes and lines of text. They are written as PDF operators, because a call
to reportlab's canvas for each one takes about three times as long.
"""

from functools import cache
from typing import Any, cast

from reportlab.pdfbase.pdfmetrics import getFont
from reportlab.pdfgen.canvas import Canvas

from hulkgen.render.canvas import font
from hulkgen.render.drawing.pdf import paint, rgb
from hulkgen.render.options import Ink
from hulkgen.render.pages.kit.marks import Art, Mark, Outline, Run
from hulkgen.render.pages.kit.style import FILLS, LINES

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
    fill = _pdf_colour(FILLS[ink].get(shape.fill)) if shape.fill else None
    stroke = _pdf_colour(LINES[ink].get(shape.stroke)) if shape.stroke else None
    if not (fill or stroke):
        return ""
    first, *others = (f"{x + across:.2f} {y - down:.2f}" for across, down in shape.points)
    path = f"{first} m {' l '.join(others)} l"
    if not stroke:
        return f"{fill} rg {path} f"
    dash = "4 3" if shape.dashed else ""
    pen = f"{stroke} RG {shape.weight} w [{dash}] 0 d"
    if fill:
        return f"{fill} rg {pen} {path} b"
    return f"{pen} {path} {'s' if len(others) > 1 else 'S'}"


def _write(canvas: Canvas, marks: Placed, height: float, ink: Ink) -> None:
    code, last = ["q BT"], ""
    document = cast(Any, canvas)._doc  # It knows which glyphs each font has to embed.
    for x, y, run in marks:
        if not isinstance(run, Run) or not run.text:
            continue
        style = run.style
        face = cast(Any, getFont(font(style.weight)))
        code.append(f"1 0 0 1 {x + run.x:.2f} {height - y - run.y:.2f} Tm")
        for subset, glyphs in face.splitString(run.text, document):
            name = face.getSubsetInternalName(subset, document)
            colour = _pdf_colour(LINES[ink][style.tone])
            pen = f"{name} {style.size:.3f} Tf {style.tracking} Tc {colour} rg"
            change = "" if pen == last else pen
            code.append(f"{change} <{glyphs.hex()}> Tj")
            last = pen
    canvas.addLiteral("\n".join((*code, "ET Q")))
