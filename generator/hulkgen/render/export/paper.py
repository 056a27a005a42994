"""Drawing on sheets of paper, in millimetres from the top left corner."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from reportlab.lib.utils import simpleSplit

from hulkgen.advice import advice
from hulkgen.errors import Refusal
from hulkgen.library import Library
from hulkgen.render.canvas import (
    DISPLAY_STROKE,
    Weight,
    font,
    language,
    new_canvas,
    printable,
    with_fallback,
)
from hulkgen.render.drawing.palette import BLACK, BONE, BRASS, GOLD, VOID, Pen
from hulkgen.render.drawing.pdf import paint, rgb
from hulkgen.render.drawing.shapes import (
    CAP_HEIGHT,
    Box,
    Colour,
    Drawing,
    Path,
    Shape,
    Steps,
    line,
    rectangle,
)
from hulkgen.render.options import MM, PAPER_MM, Printing
from hulkgen.words import Words

MARGIN = 6.35
"""A quarter of an inch, which a home printer may leave blank."""
STRIP = 6.5
"""The height of the line that holds a sheet's number, its name and the ruler."""
FOOT = 9.0
"""The same, with a gap above it."""
MOST_SHEETS = 500

GREY = "#5b6470"
_INCH = 25.4
_RULER = 4 * _INCH


def too_large(square: float, printing: Printing, largest: float) -> Refusal:
    cause = f"a square of {square:g} mm is too large for {printing.paper.title()} paper"
    larger = "" if printing.paper == "a3" else advice(", or use {paper:a3}")
    return Refusal(
        cause, advice("Give {square:{n}mm} or less{larger}.", n=int(largest), larger=larger)
    )


def check_sheets(count: int) -> None:
    if count > MOST_SHEETS:
        cause = f"this would take {count} sheets, and the limit is {MOST_SHEETS}"
        raise Refusal(cause, advice("Give a smaller {square}, or a larger {paper}."))


def cut_line(steps: Steps) -> Path:
    return Path(steps, None, BLACK, 0.2, dash=(2, 1.2))


class Paper:
    """A PDF, written a sheet at a time."""

    def __init__(self, title: str, printing: Printing, library: Library) -> None:
        self.title = title
        self.printing = printing
        self.library = library
        self.words = Words(library, "export")
        self.pen = Pen(printing.ink, fine=True)
        self.canvas = new_canvas(printing.size, title, language(library))
        self.width, self.height = PAPER_MM[printing.paper]

    @property
    def printable(self) -> Box:
        return Box(0, 0, self.width, self.height).grown(-MARGIN)

    @property
    def above_foot(self) -> Box:
        return self.printable._replace(bottom=self.printable.bottom - FOOT)

    @contextmanager
    def sheet(self, landscape: bool = False) -> Iterator[None]:
        upright = self.width, self.height
        self.width, self.height = upright[::-1] if landscape else upright
        self.canvas.setPageSize((self.width * MM, self.height * MM))
        yield
        self.canvas.showPage()
        self.width, self.height = upright

    def bookmark(self, title: str, level: int = 0) -> None:
        """Name the sheet that is printed next in a viewer's list of contents."""
        key = f"sheet-{self.canvas.getPageNumber()}-{level}"
        self.canvas.bookmarkPage(key)
        self.canvas.addOutlineEntry(title, key, level, closed=True)

    def finish(self) -> bytes:
        content: bytes = self.canvas.getpdfdata()  # type: ignore[no-untyped-call]
        return content

    def paint(self, drawing: Drawing, x: float, y: float, square: float) -> None:
        paint(self.canvas, drawing, x * MM, (self.height - y) * MM, square * MM)

    def draw(self, *shapes: Shape) -> None:
        self.paint(Drawing(shapes, 0, 0, self.width, self.height), 0, 0, 1)

    @contextmanager
    def clipped(self, boxes: Iterable[Box]) -> Iterator[None]:
        self.canvas.saveState()
        path = self.canvas.beginPath()
        for box in boxes:
            path.rect(
                box.left * MM, (self.height - box.bottom) * MM, box.width * MM, box.height * MM
            )
        self.canvas.clipPath(path, stroke=0, fill=0, fillMode=1)
        yield
        self.canvas.restoreState()

    @contextmanager
    def turned(self, x: float, y: float) -> Iterator[None]:
        """What is drawn meanwhile lies a quarter turn to the left about this point."""
        self.canvas.saveState()
        self.canvas.translate(x * MM, (self.height - y) * MM)
        self.canvas.rotate(90)
        self.canvas.translate(-x * MM, (y - self.height) * MM)
        yield
        self.canvas.restoreState()

    @contextmanager
    def band(self, box: Box) -> Iterator[Box]:
        """A long box, to write along. One that stands upright is turned, to be read upward."""
        if box.height <= box.width:
            yield box
            return
        with self.turned(*box.centre):
            yield Box.about(*box.centre, box.height, box.width)

    def text(
        self,
        x: float,
        y: float,
        text: str,
        size: float,
        weight: Weight = "Regular",
        colour: Colour = BLACK,
        *,
        room: float = 1000,
        align: float = 0,
    ) -> float:
        """One line, with its capitals centred on y. `align` is 0 for left, 1 for right.

        It shrinks to fit its room, and then loses its end. The result is its width.
        """
        face, text = font(weight), printable(text[:200])

        def width() -> float:
            return self.canvas.stringWidth(text, face, size) / MM

        size *= max(0.75, min(1, room / (width() or 1)))
        while width() > room + 0.01 and len(text) > 1:
            text = f"{text[:-2]}…"
        self.canvas.setFont(face, size)
        self.canvas.setFillColorRGB(*rgb(colour))
        baseline = (self.height - y) * MM - CAP_HEIGHT * size / 2
        left = (x - align * width()) * MM
        if weight == "Display":
            self._carve(left, baseline, text, size, colour)
        else:
            self.canvas.drawString(left, baseline, text)
        return width()

    def _carve(self, left: float, baseline: float, text: str, size: float, colour: Colour) -> None:
        """Letters with a line round them, which makes the display face bold."""
        self.canvas.saveState()
        self.canvas.setStrokeColorRGB(*rgb(colour))
        self.canvas.setLineWidth(size * DISPLAY_STROKE)
        self.canvas.setLineJoin(1)
        self.canvas.drawString(left, baseline, text, mode=2)
        self.canvas.restoreState()

    def paragraph(self, x: float, y: float, width: float, text: str, size: float = 9.5) -> float:
        """Write text wrapped to a width, and give the y below it."""
        leading = size * 1.3 / MM
        for row in simpleSplit(printable(text), font(), size, width * MM):
            self.text(x, y + leading / 2, row, size)
            y += leading
        return y

    def heading(self, box: Box, title: str, subtitle: str) -> float:
        """A sheet's title, across the top of a box. The result is the y below it."""
        banner = box._replace(bottom=box.top + 18)
        pen, room = self.pen, box.width - 12
        self.draw(
            Path(rectangle(banner), pen.fill(VOID), pen.stroke(VOID), 0.3),
            Path(rectangle(banner.grown(-1.3)), None, pen.stroke(BRASS), 0.25),
        )
        is_shown = all(weight == "Display" for _, weight in with_fallback(title, "Display"))
        face: Weight = "Display" if is_shown else "Bold"
        self.text(banner.left + 5, banner.top + 6.8, title, 19, face, pen.on(BONE), room=room)
        self.text(banner.left + 5, banner.top + 13.2, subtitle, 9.5, colour=pen.on(GOLD), room=room)
        return banner.bottom + 5

    def strip(self, box: Box, name: str, note: str) -> None:
        """What the sheet is, and a ruler to check its scale."""
        with self.band(box) as band:
            ruler_left = band.right - _RULER - 9
            y = band.centre[1]
            x = band.left + 2 + self.text(band.left, y, name, 11, "Black", room=40)
            room = ruler_left - x - 3
            self.text(x, y - 1.4, self.title, 6.5, "Bold", room=room)
            self.text(x, y + 1.4, note, 6.5, colour=GREY, room=room)
            self._ruler(ruler_left, y)

    def foot(self, name: str, note: str) -> None:
        self.strip(self.printable._replace(top=self.printable.bottom - STRIP), name, note)

    def _ruler(self, x: float, y: float) -> None:
        """100 mm above the line, and 4 inches below."""
        steps = line((x, y), (x + _RULER, y))
        for mm in range(0, 101, 5):
            length = 2.6 if mm % 50 == 0 else 1.7 if mm % 10 == 0 else 0.9
            steps += line((x + mm, y), (x + mm, y - length))
        for quarter in range(17):
            at = x + quarter * _INCH / 4
            steps += line((at, y), (at, y + (0.9 if quarter % 4 else 2.6)))
        self.draw(Path(steps, None, BLACK, 0.18))
        self.text(x + 100.8, y - 1.6, self.words("ruler-mm"), 6, room=9.5)
        self.text(x + _RULER + 0.8, y + 1.6, self.words("ruler-inches"), 6, room=8)
