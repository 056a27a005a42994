"""Packing sections on to sheets, square against square."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache

from msgspec import Struct

from hulkgen.render.drawing.maps.plan import Cell, Edge, cell_box


class Piece(Struct, frozen=True):
    """Something to cut out: a section, or a part of one that is larger than a sheet."""

    kind: str
    cells: tuple[Cell, ...]
    ends: tuple[Edge, ...]
    window: tuple[Cell, ...] = ()
    """For a part, those of the section's squares that it holds."""
    label: str = ""

    @property
    def printed(self) -> tuple[Cell, ...]:
        return self.window or self.cells

    def placed(self, turns: int, x: int, y: int) -> "Piece":
        """The piece after clockwise quarter turns, with the top left of its print at x, y."""
        left, top, _, _ = map(int, cell_box(_turned(cell, turns) for cell in self.printed))

        def moved(cell: Cell) -> Cell:
            across, down = _turned(cell, turns)
            return across - left + x, down - top + y

        ends = tuple((moved(cell), (side + turns) % 4) for cell, side in self.ends)
        cells, window = tuple(map(moved, self.cells)), tuple(map(moved, self.window))
        return Piece(self.kind, cells, ends, window, self.label)


def _turned(cell: Cell, turns: int) -> Cell:
    x, y = cell
    return ((x, y), (-y, x), (-x, -y), (y, -x))[turns]


def split(piece: Piece, columns: int, rows: int) -> list[tuple[Cell, ...]]:
    """The squares of each part, for as few parts as a plain grid allows."""
    left, top, _, _ = map(int, cell_box(piece.cells))
    ways = []
    for across, down in ((columns, rows), (rows, columns)):
        parts: dict[Cell, list[Cell]] = {}
        for x, y in sorted(piece.cells, key=lambda cell: cell[::-1]):
            parts.setdefault(((y - top) // down, (x - left) // across), []).append((x, y))
        ways.append([tuple(parts[place]) for place in sorted(parts)])
    return min(ways, key=len)


def pack(pieces: Iterable[Piece], columns: int, rows: int) -> list[list[Piece]]:
    """The pieces on each sheet. Every piece must fit one.

    The awkward pieces go first, each on the first sheet with room.
    """

    def awkwardness(piece: Piece) -> tuple[float, int]:
        box = cell_box(piece.printed)
        return box.width * box.height, len(piece.printed)

    @cache
    def places(cells: tuple[Cell, ...]) -> list[tuple[int, int, int, int]]:
        return sorted(_places(cells, columns, rows))

    sheets: list[list[Piece]] = []
    taken: list[int] = []
    first_with_room: dict[tuple[Cell, ...], int] = {}
    for piece in sorted(pieces, key=awkwardness, reverse=True):
        outline = piece.placed(0, 0, 0).printed
        for index in range(first_with_room.get(outline, 0), len(sheets) + 1):
            if index == len(sheets):
                sheets.append([])
                taken.append(0)
            if place := next((p for p in places(outline) if not p[0] & taken[index]), None):
                taken[index] |= place[0]
                sheets[index].append(piece.placed(*place[1:]))
                first_with_room[outline] = index
                break
    return sheets


def _places(cells: Sequence[Cell], columns: int, rows: int) -> Iterator[tuple[int, int, int, int]]:
    """Each way to lie on a sheet: a bit for each square covered, the turns, x and y.

    Bits rise in reading order, so the least number is the place nearest the top.
    """
    for turns in range(4):
        turned = Piece("", tuple(cells), ()).placed(turns, 0, 0).cells
        box, bits = cell_box(turned), sum(1 << (y * columns + x) for x, y in turned)
        for y in range(rows - int(box.height) + 1):
            for x in range(columns - int(box.width) + 1):
                yield bits << (y * columns + x), turns, x, y
