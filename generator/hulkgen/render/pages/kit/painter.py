"""Marks onto a PDF page.

A page has hundreds of boxes and lines of text. They are written as PDF operators, because a call
to reportlab's canvas for each one takes about three times as long.
"""

from functools import cache
from typing import Any, cast

from reportlab.pdfbase.pdfmetrics import getFont
from reportlab.pdfgen.canvas import Canvas

from hulkgen.render.canvas import DISPLAY_STROKE, font, with_fallback
from hulkgen.render.drawing.pdf import paint, rgb
from hulkgen.render.options import Ink
from hulkgen.render.pages.kit.marks import Art, Mark, Outline, Painting, Run
from hulkgen.render.pages.kit.style import fill_colour, line_colour

Placed = list[tuple[float, float, Mark]]


def paint_page(canvas: Canvas, marks: Placed, height: float, ink: Ink) -> None:
    """Shapes and drawings in their order, then text, so that nothing is painted over a word."""
    for x, y, mark in marks:
        if isinstance(mark, Outline):
            canvas.addLiteral(_shape(mark, x, height - y, ink))
        elif isinstance(mark, Art):
            paint(canvas, mark.drawing, x + mark.x, height - y - mark.y, mark.square)
        elif isinstance(mark, Painting):
            _clipped(canvas, mark, x + mark.x, height - y - mark.y, ink)
    _write(canvas, marks, height, ink)


def _clipped(canvas: Canvas, painting: Painting, left: float, top: float, ink: Ink) -> None:
    drawing = painting.draw(ink)
    scale = painting.width / drawing.width
    down = drawing.height * scale
    canvas.addLiteral(f"q {left:.2f} {top - down:.2f} {painting.width:.2f} {down:.2f} re W n")
    paint(canvas, drawing, left, top, scale)
    canvas.addLiteral("Q")


@cache
def _pdf_colour(colour: str | None) -> str:
    return " ".join(map(str, rgb(colour))) if colour else ""


def _shape(shape: Outline, x: float, y: float, ink: Ink) -> str:
    fill = _pdf_colour(fill_colour(shape.fill, ink)) if shape.fill else None
    stroke = _pdf_colour(line_colour(shape.stroke, ink)) if shape.stroke else None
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
    return f"{pen} {path} {'s' if shape.closed and len(others) > 1 else 'S'}"


def _write(canvas: Canvas, marks: Placed, height: float, ink: Ink) -> None:
    code, last = ["q 1 j [] 0 d BT"], ""
    document = cast(Any, canvas)._doc  # It knows which glyphs each font has to embed.
    for x, y, run in marks:
        if not isinstance(run, Run) or not run.text:
            continue
        style = run.style
        colour = _pdf_colour(line_colour(style.tone, ink))
        code.append(f"1 0 0 1 {x + run.x:.2f} {height - y - run.y:.2f} Tm")
        for piece, weight in with_fallback(run.text, style.weight):
            face = cast(Any, getFont(font(weight)))
            stroke = "0 Tr"
            if weight == "Display":
                stroke = f"2 Tr {colour} RG {style.size * DISPLAY_STROKE:.2f} w"
            for subset, glyphs in face.splitString(piece, document):
                name = face.getSubsetInternalName(subset, document)
                pen = f"{name} {style.size:.3f} Tf {style.tracking} Tc {colour} rg {stroke}"
                change = "" if pen == last else pen
                code.append(f"{change} <{glyphs.hex()}> Tj")
                last = pen
    canvas.addLiteral("\n".join((*code, "ET Q")))
