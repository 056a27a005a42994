"""Splitting a floor along its grid lines over the fewest sheets."""

from collections import Counter
from collections.abc import Collection, Iterator

from msgspec import Struct
from msgspec.structs import replace

from hulkgen.render.drawing.plan import Cell
from hulkgen.render.drawing.shapes import Box

EDGE = 5.0
"""Millimetres on each side of a sheet's squares, for a wall, a glue flap or a cut mark."""
MOST_PATCHES = 3
LARGEST_PATCH = 45.0
"""Millimetres. A cover has no room for larger squares."""


class Frame(Struct, frozen=True):
    """One way to use a sheet, and the squares that it then holds."""

    landscape: bool
    strip_below: bool
    """Otherwise the strip with the number and the ruler is on the right."""
    columns: int
    rows: int


class Tiling(Struct, frozen=True):
    frame: Frame
    origin: Cell
    """A corner at which sheets meet."""
    sheets: tuple[Cell, ...]
    """The column and row of each sheet that has floor, in reading order."""
    patches: tuple[Cell, ...] = ()
    """Squares that would each be alone on a sheet, and are printed on the cover instead."""

    def sheet_at(self, x: float, y: float) -> Cell:
        across, down = x - self.origin[0], y - self.origin[1]
        return int(across // self.frame.columns), int(down // self.frame.rows)

    def box(self, sheet: Cell) -> Box:
        """The squares of one sheet."""
        left = self.origin[0] + sheet[0] * self.frame.columns
        top = self.origin[1] + sheet[1] * self.frame.rows
        return Box(left, top, left + self.frame.columns, top + self.frame.rows)


def frames(width: float, height: float, strip: float, square: float) -> list[Frame]:
    """Each way to use an upright printable area. There are none if no square fits."""
    found: dict[tuple[int, int], Frame] = {}
    for landscape in (False, True):
        across, down = (height, width) if landscape else (width, height)
        for below in (True, False):
            room = (across, down - strip) if below else (across - strip, down)
            columns, rows = (int((length - 2 * EDGE) / square + 1e-9) for length in room)
            if columns > 0 and rows > 0:
                found.setdefault((columns, rows), Frame(landscape, below, columns, rows))
    return list(found.values())


def best_tiling(floor: Collection[Cell], choices: list[Frame]) -> Tiling:
    """The fewest sheets; then the fewest with one square, or two; then the fewest seams."""
    tried = [trial for frame in choices for trial in _trials(floor, frame)]
    fewest = min(sheets for sheets, *_ in tried)
    ranked = []
    for sheets, seams, frame, origin in tried:
        if sheets == fewest:
            tiling = Tiling(frame, origin, ())
            held = Counter(tiling.sheet_at(*square) for square in floor)
            sizes = list(held.values())
            in_order = tuple(sorted(held, key=lambda sheet: sheet[::-1]))
            ranked.append(
                ((sizes.count(1), sizes.count(2), seams), replace(tiling, sheets=in_order))
            )
    return min(ranked, key=lambda each: each[0])[1]


def with_patches(tiling: Tiling, floor: Collection[Cell], square: float) -> Tiling:
    """The tiling without its sheets of one square, as far as a cover has room for those."""
    held = Counter(tiling.sheet_at(*cell) for cell in floor)
    alone = sorted(cell for cell in floor if held[tiling.sheet_at(*cell)] == 1)
    if square > LARGEST_PATCH or len(alone) == len(held):
        return tiling
    patches = tuple(alone[:MOST_PATCHES])
    spared = {tiling.sheet_at(*cell) for cell in patches}
    sheets = tuple(sheet for sheet in tiling.sheets if sheet not in spared)
    return replace(tiling, sheets=sheets, patches=patches)


def _trials(floor: Collection[Cell], frame: Frame) -> Iterator[tuple[int, int, Frame, Cell]]:
    columns, rows = frame.columns, frame.rows
    upright_seams = Counter(x % columns for x, y in floor if (x - 1, y) in floor)
    level_seams = Counter(y % rows for x, y in floor if (x, y - 1) in floor)
    for left in range(columns):
        slivers = {((x - left) // columns, y) for x, y in floor}
        for top in range(rows):
            sheets = len({(column, (y - top) // rows) for column, y in slivers})
            yield sheets, upright_seams[left] + level_seams[top], frame, (left, top)
