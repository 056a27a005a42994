"""Small drawings of a board's decks, all at one scale."""

from collections.abc import Sequence

from msgspec import Struct

from hulkgen.render.drawing.shapes import Drawing
from hulkgen.render.pages.kit import (
    LABEL,
    PLATE_PADDING,
    Block,
    Illustration,
    Plate,
    Row,
    Slice,
    Stack,
    Style,
    Text,
)
from hulkgen.words import Words

GUTTER = 8
CAPTION_HEIGHT = 18


class Decks(Struct, frozen=True):
    """They stand in as many rows as makes them largest, within `height`."""

    drawings: Sequence[Drawing]
    height: float
    largest_square: float
    words: Words
    label: Style = LABEL

    def square(self, width: float) -> float:
        return max(self._square(rows, width) for rows in self._arrangements())

    def slices(self, width: float) -> list[Slice]:
        square = self.square(width)
        if len(self.drawings) == 1:
            return Illustration(self.drawings[0], self.height, square).slices(width)
        rows = max(self._arrangements(), key=lambda rows: self._square(rows, width))
        blocks = [
            Row([self._deck(n, square) for n in row], self._widths(row), gap=6, gutter=GUTTER)
            for row in rows
        ]
        return Stack(blocks).slices(width)

    def _deck(self, deck: int, square: float) -> Block:
        label = Text(self.words("deck", number=deck + 1), style=self.label, align="centre")
        return Stack([label, Illustration(self.drawings[deck], self.height, square, gap=3)])

    def _widths(self, row: range) -> list[float]:
        return [self.drawings[deck].width for deck in row]

    def _arrangements(self) -> list[list[range]]:
        """The ways to arrange the decks: in one row, or in two that break at each place."""
        count = len(self.drawings)
        return [[range(count)], *([range(cut), range(cut, count)] for cut in range(1, count))]

    def _square(self, rows: list[range], width: float) -> float:
        captions = CAPTION_HEIGHT * len(rows) if len(self.drawings) > 1 else 0
        down = sum(max(self.drawings[deck].height for deck in row) for row in rows)
        fits = [(width - GUTTER * (len(row) - 1)) / sum(self._widths(row)) for row in rows]
        return max(min(*fits, (self.height - captions) / down, self.largest_square), 0.1)


class PlatedDecks(Struct, frozen=True):
    """The same on a dark plate, which is `height` high if `fixed`, and otherwise no more."""

    drawings: Sequence[Drawing]
    height: float
    largest_square: float
    words: Words
    fixed: bool = False

    def square(self, width: float) -> float:
        return self._decks.square(width - 2 * PLATE_PADDING)

    def slices(self, width: float) -> list[Slice]:
        return Plate(self._decks, self.height if self.fixed else 0).slices(width)

    @property
    def _decks(self) -> Decks:
        height = self.height - 2 * PLATE_PADDING
        return Decks(self.drawings, height, self.largest_square, self.words, LABEL.toned("gold"))
