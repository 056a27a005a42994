"""The page kit: blocks that flow over pages. All text is plain, and lengths are in points.

    blocks = [Banner("Title", large=True), Heading("Roster"), Grid(["Name"], [["Amael"]])]
    document_pdf("Title", [Part(blocks, command)], printing, library)

It stands in for reportlab's platypus, which takes as long to import as a whole mission takes to
lay out here, and whose paragraphs would read a player's `<Boss>` as markup.
"""

from hulkgen.render.pages.kit.banners import Banner, Cover
from hulkgen.render.pages.kit.document import RUNNING_HEAD, Frame, Part, document_pdf, of_edition
from hulkgen.render.pages.kit.figures import Illustration, Lines, Ticks
from hulkgen.render.pages.kit.grid import Cell, Grid
from hulkgen.render.pages.kit.headings import CutLine, Divider, Flourish, Heading, Stat, Stats
from hulkgen.render.pages.kit.layout import (
    GUTTER,
    Columns,
    Panel,
    Row,
    Spread,
    Stack,
    Tiles,
    settled,
)
from hulkgen.render.pages.kit.marks import TALLEST_ROW, Block, Slice
from hulkgen.render.pages.kit.plate import PLATE_PADDING, Plate
from hulkgen.render.pages.kit.style import (
    BODY,
    CAPTION,
    FIGURE,
    HEADING,
    LABEL,
    NAME,
    SMALL,
    STORY,
    Dye,
    Style,
    Tone,
)
from hulkgen.render.pages.kit.text import Fitted, Tale, Text

__all__ = [
    "BODY",
    "CAPTION",
    "FIGURE",
    "GUTTER",
    "HEADING",
    "LABEL",
    "NAME",
    "PLATE_PADDING",
    "RUNNING_HEAD",
    "SMALL",
    "STORY",
    "TALLEST_ROW",
    "Banner",
    "Block",
    "Cell",
    "Columns",
    "Cover",
    "CutLine",
    "Divider",
    "Dye",
    "Fitted",
    "Flourish",
    "Frame",
    "Grid",
    "Heading",
    "Illustration",
    "Lines",
    "Panel",
    "Part",
    "Plate",
    "Row",
    "Slice",
    "Spread",
    "Stack",
    "Stat",
    "Stats",
    "Style",
    "Tale",
    "Text",
    "Ticks",
    "Tiles",
    "Tone",
    "document_pdf",
    "of_edition",
    "settled",
]  # fmt: skip
