"""Splitting a floor along its grid lines over the fewest sheets."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator

from msgspec import Struct
from msgspec.structs import replace

from hulkgen.board.squares import patches as joined_groups
from hulkgen.render.drawing.floors.skin import OUTER_WALL
from hulkgen.render.drawing.maps.plan import Cell, cell_box
from hulkgen.render.drawing.shapes import Box

EDGE = 5.0
"""Millimetres on each side of a sheet's squares, for a wall, a glue flap or a cut mark."""
FEW_SQUARES = 5
"""No more than this are not worth a sheet."""
PATCH_GAP = 3.0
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
    patches: tuple[Box, ...] = ()
    """Strips of squares that would be nearly alone on a sheet, and go on the cover instead."""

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


def best_tiling(floor: Collection[Cell], choices: list[Frame], square: float, row: float) -> Tiling:
    """Of the splits into fewest parts, the one that needs fewest sheets once it has its patches.

    Ties go to the fewest thin sheets, then patches, then seams. `row` is the cover's width.
    """
    tried = [trial for frame in choices for trial in _trials(floor, frame)]
    fewest = min(parts for parts, *_ in tried)
    ranked = []
    for parts, seams, frame, origin in tried:
        if parts == fewest:
            tiling = Tiling(frame, origin, ())
            held: dict[Cell, list[Cell]] = defaultdict(list)
            for cell in floor:
                held[tiling.sheet_at(*cell)].append(cell)
            sheets, patches = _patched(held, square, row)
            thin = sum(len(held[sheet]) <= FEW_SQUARES for sheet in sheets)
            rank = (len(sheets), thin, len(patches), seams)
            ranked.append((rank, replace(tiling, sheets=tuple(sheets), patches=tuple(patches))))
    return min(ranked, key=lambda each: each[0])[1]


def _patched(
    held: dict[Cell, list[Cell]], square: float, row: float
) -> tuple[list[Cell], list[Box]]:
    """The sheets to print, and patches in place of the emptiest, as far as one row holds them."""
    sheets = sorted(held, key=lambda sheet: sheet[::-1])
    patches: list[Box] = []
    for sheet in sorted(sheets, key=lambda sheet: len(held[sheet])):
        if len(held[sheet]) > FEW_SQUARES or square > LARGEST_PATCH:
            break
        strips = [cell_box(group) for group in _groups(held[sheet])]
        others = [other for other in sheets if other != sheet]
        are_straight = all(min(strip.width, strip.height) == 1 for strip in strips)
        # A sheet that joins two others stays, since their flaps are glued to it.
        holds_together = 0 < len(_groups(others)) <= len(_groups(sheets))
        if are_straight and holds_together and _length([*patches, *strips], square) <= row:
            sheets = others
            patches += strips
    return sheets, patches


def _groups(cells: list[Cell]) -> list[list[Cell]]:
    groups = joined_groups((x, y, 0) for x, y in cells)
    return [[(x, y) for x, y, _ in group] for group in groups]


def _length(patches: list[Box], square: float) -> float:
    """The most millimetres that these take, end to end with their walls."""
    squares = sum(max(patch.width, patch.height) + 2 * OUTER_WALL for patch in patches)
    return squares * square + PATCH_GAP * (len(patches) - 1)


def _trials(floor: Collection[Cell], frame: Frame) -> Iterator[tuple[int, int, Frame, Cell]]:
    columns, rows = frame.columns, frame.rows
    upright_seams = Counter(x % columns for x, y in floor if (x - 1, y) in floor)
    level_seams = Counter(y % rows for x, y in floor if (x, y - 1) in floor)
    for left in range(columns):
        slivers = {((x - left) // columns, y) for x, y in floor}
        for top in range(rows):
            sheets = len({(column, (y - top) // rows) for column, y in slivers})
            yield sheets, upright_seams[left] + level_seams[top], frame, (left, top)
