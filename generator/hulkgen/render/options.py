"""How something is printed."""

from typing import Literal, get_args

from msgspec import Struct

Paper = Literal["a4", "letter", "a3"]
Ink = Literal["colour", "low"]
Page = Literal["briefing", "map", "setup", "forces", "reference"]

PAGES: tuple[Page, ...] = get_args(Page)
MM = 72 / 25.4
PAPER_MM: dict[Paper, tuple[float, float]] = {
    "a4": (210, 297),
    "letter": (215.9, 279.4),
    "a3": (297, 420),
}


class Printing(Struct, frozen=True):
    paper: Paper = "a4"
    ink: Ink = "colour"
    pages: tuple[Page, ...] = PAGES

    @property
    def size(self) -> tuple[float, float]:
        """Upright width and height, in points."""
        width, height = PAPER_MM[self.paper]
        return width * MM, height * MM

    @property
    def flags(self) -> str:
        """What a command needs in order to print the same way again."""
        paper = f" --paper {self.paper}" if self.paper != "a4" else ""
        ink = f" --ink {self.ink}" if self.ink != "colour" else ""
        pages = f" --pages {','.join(self.pages)}" if self.pages != PAGES else ""
        return paper + ink + pages
