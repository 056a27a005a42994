"""Parts onto pages, with footers and bookmarks."""

from collections.abc import Sequence
from math import sqrt

from msgspec import Struct, structs

from hulkgen.library import Library
from hulkgen.render.canvas import language, new_canvas
from hulkgen.render.options import MM, Printing
from hulkgen.render.pages.kit.layout import paginate
from hulkgen.render.pages.kit.marks import (
    Block,
    Bookmark,
    Group,
    Mark,
    Run,
    Slice,
    height_of,
    placed,
    rule,
    slices_of,
    stacked,
)
from hulkgen.render.pages.kit.ornaments import page_frame
from hulkgen.render.pages.kit.painter import paint_page
from hulkgen.render.pages.kit.style import CAPTION, LABEL, SMALL
from hulkgen.render.pages.kit.text import Text, fitted
from hulkgen.words import Words

MARGIN = 12.8 * MM
FOOT_MARGIN = 9 * MM
BORDER = 8.8 * MM
"""From the edge of the paper to the frame round a page."""
FOOTNOTE = 15
RUNNING_HEAD = 18
NUMBER_WIDTH = 44
LONG_COMMAND = 1500
"""Past this many letters the footer's type shrinks, so that the footer stops growing."""


class Part(Struct, frozen=True):
    """Blocks that start on a new page, and flow over as many as they need."""

    blocks: Sequence[Block]
    command: str = ""
    """Printed whole at the foot of each page."""
    landscape: bool = False
    chapter: str = ""
    """A bookmark that holds those of this part and of the parts after it."""
    bare: bool = False
    """Whether it has no frame and no footer, as a cover has none."""
    edition: str = ""
    """The one whose rules it follows, which each of its pages names."""


def of_edition(parts: Sequence[Part], edition: str) -> list[Part]:
    return [structs.replace(part, edition=edition) for part in parts]


class Frame:
    """The room that a part's pages have for blocks."""

    def __init__(self, printing: Printing, command: str = "", landscape: bool = False) -> None:
        # A3 is A4 enlarged, so that its pages are as full and its type is easier to read.
        self.zoom = max(1, printing.size[1] / Printing("a4").size[1])
        across, down = (length / self.zoom for length in printing.size)
        self.size = (down, across) if landscape else (across, down)
        self.width = self.size[0] - 2 * MARGIN
        room = self.width - NUMBER_WIDTH
        smallest = 5.5 * min(1, sqrt(LONG_COMMAND / (len(command) or 1)))
        style = fitted(command, CAPTION.sized(7.5), room, smallest)
        self.command = stacked(Text(command.replace("\n", " "), style=style).slices(room))
        self.foot = self.size[1] - FOOT_MARGIN - max(self.command.height, SMALL.leading) - 3
        self.height = self.foot - FOOTNOTE - MARGIN
        self.full_height = self.size[1] - 2 * MARGIN
        """The height of a bare page."""

    def pages(self, blocks: Sequence[Block]) -> list[Slice]:
        return paginate(blocks, self.width, self.height, self.height - RUNNING_HEAD)

    def height_of(self, blocks: Sequence[Block], width: float | None = None) -> float:
        return height_of(slices_of(blocks, width or self.width))

    def room_after(self, blocks: Sequence[Block]) -> float:
        """What these blocks leave of one page. It is below zero if they need more."""
        first, *others = self.pages(blocks)
        return -1 if others else self.height - first.height


def document_pdf(title: str, parts: Sequence[Part], printing: Printing, library: Library) -> bytes:
    words = Words(library, "pages")
    pages = []
    for part in parts:
        frame = Frame(printing, part.command, part.landscape)
        pages += [(part, frame, n, page) for n, page in enumerate(frame.pages(part.blocks))]
    canvas = new_canvas(printing.size, title, language(library))
    depth, last_banner = 0, ""
    for number, (part, frame, later, page) in enumerate(pages, 1):
        runs_on = later and not _opens_with_banner(page)
        marks = list(placed(page.marks, MARGIN, MARGIN + RUNNING_HEAD if runs_on else MARGIN))
        if runs_on and last_banner and marks:
            head = _running_head(words("continued", part=last_banner), frame)
            marks[:0] = placed(head, MARGIN, MARGIN)
        has_dagger = any(isinstance(mark, Run) and "†" in mark.text for _, _, mark in marks)
        notes = [Words(library, "editions")(part.edition)] if part.edition else []
        notes += [words("dagger")] if has_dagger else []
        footer = _footer(frame, f"{number} / {len(pages)}", "  ".join(notes))
        if not part.bare:
            border = page_frame(0, 0, frame.size[0] - 2 * BORDER, frame.foot - BORDER)
            marks += [*placed(border, BORDER, BORDER), *placed(footer, MARGIN, frame.foot)]
        canvas.setPageSize((frame.size[0] * frame.zoom, frame.size[1] * frame.zoom))
        canvas.scale(frame.zoom, frame.zoom)
        if part.chapter and not later:
            canvas.bookmarkPage(f"chapter-{number}")
            canvas.addOutlineEntry(part.chapter, f"chapter-{number}", closed=True)
            depth = 1
        for place, (_, y, mark) in enumerate(marks):
            if isinstance(mark, Bookmark):
                top = (frame.size[1] - y + MARGIN) * frame.zoom
                canvas.bookmarkHorizontalAbsolute(f"{number}-{place}", top)
                canvas.addOutlineEntry(mark.title, f"{number}-{place}", depth)
                last_banner = mark.title
        paint_page(canvas, marks, frame.size[1], printing.ink)
        canvas.showPage()
    return bytes(canvas.getpdfdata())  # type: ignore[no-untyped-call]


def _opens_with_banner(page: Slice) -> bool:
    first = next(iter(placed(page.marks, 0, 0)), None)
    return first is not None and isinstance(first[2], Bookmark)


def _running_head(name: str, frame: Frame) -> list[Mark]:
    first_line = Text(name, style=LABEL).slices(frame.width)[:1]
    return [*stacked(first_line).marks, rule(0, 10, frame.width)]


def _footer(frame: Frame, number: str, footnote: str) -> list[Mark]:
    style = fitted(footnote, CAPTION, frame.width - 40, 1)
    note = stacked(Text(footnote, style=style, align="centre").slices(frame.width))
    folio = stacked(Text(number, style=SMALL.bold, align="right").slices(frame.width))
    return [
        Group(0, -note.height - 3, note.marks),
        rule(0, 0, frame.width, "edge", 0.25),
        Group(0, 3, frame.command.marks),
        Group(0, 3, folio.marks),
    ]
