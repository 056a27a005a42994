"""A board's sections as pieces to cut out. They bear no mission's marks, so they can be kept."""

from collections import Counter
from collections.abc import Mapping

from hulkgen.board.model import Board, Section
from hulkgen.board.pieces.shapes import HIVE, Shape
from hulkgen.library import Library
from hulkgen.render.drawing.maps.board import draw_section
from hulkgen.render.drawing.maps.plan import FACINGS, Plan, beyond, cell_box, edge_line, middle, rim
from hulkgen.render.drawing.maps.stencils import name_plate
from hulkgen.render.drawing.palette import DARK, WHITE
from hulkgen.render.drawing.shapes import Box, Drawing, Path, joined
from hulkgen.render.export.counter_sheet import print_counters
from hulkgen.render.export.counters import counters_for, door_counters
from hulkgen.render.export.packing import Piece, pack, split
from hulkgen.render.export.paper import Paper, check_sheets, too_large
from hulkgen.render.export.subject import Printout, Subject
from hulkgen.render.options import Printing

_GUTTER = 0.04
"""The white under a cut line, in squares, without which a wall would hide it."""


def pieces_pdf(
    subject: Subject,
    shapes: Mapping[str, Shape],
    square: float,
    printing: Printing,
    library: Library,
    only: Mapping[str, int] | None = None,
) -> Printout:
    """Every section and counter or, with `only`, so many of each kind of section and `door`."""
    board, paper = subject.board, Paper(subject.title, printing, library)
    area = paper.above_foot.grown(-0.3)
    columns, rows = (int(length / square + 1e-9) for length in (area.width, area.height))
    if not columns:
        raise too_large(square, printing, area.width)
    plans = {deck: Plan.of(board, deck) for deck in board.decks}
    whole = [_piece(section, shapes, plans[section.squares[0][2]]) for section in board.sections]
    sheets = pack(_in_parts(_chosen(whole, only), columns, rows), columns, rows)
    check_sheets(len(sheets))
    for number, pieces in enumerate(sheets, 1):
        with paper.sheet():
            _print_sheet(
                paper, pieces, board.style, area.centre[0] - columns * square / 2, area.top, square
            )
            note = paper.words(
                "pieces-note", number=number, total=len(sheets), square=f"{square:g}"
            )
            paper.foot(paper.words("pieces", number=number), note)
    if only is None:
        dead_ends = sum(len(piece.ends) for piece in whole) - _ends_in_use(plans)
        counters = counters_for(subject, library, paper.pen, dead_ends=dead_ends)
    else:
        counters = door_counters(board.doors[: only.get("door", 0)], paper.pen)
    counter_sheets = print_counters(paper, counters, square)
    return Printout(paper.finish(), len(sheets), counter_sheets)


def lacking(board: Board) -> dict[str, int]:
    """What a collection lacks, and a hive ship's cells, which no box holds."""
    cells = Counter(section.kind for section in board.sections if section.kind.startswith(HIVE))
    return {kind: count for kind, count in {**board.missing, **cells}.items() if count}


def _piece(section: Section, shapes: Mapping[str, Shape], plan: Plan) -> Piece:
    """A section as a piece. A known one has all its ends, even one that this board leaves dead."""
    shape = shapes.get(section.kind)
    if shape and len(shape.squares) == len(section.squares):
        ends = tuple(((x, y), FACINGS.index(facing)) for x, y, facing in shape.ends)
        return Piece(section.kind, shape.squares, ends)
    cells = tuple(square[:2] for square in section.squares)
    return Piece(section.kind, cells, tuple(e for e in rim(set(cells)) if not plan.is_wall(*e)))


def _ends_in_use(plans: Mapping[int, Plan]) -> int:
    return sum(
        len(plan.openings) + 2 * sum(plan.is_join(*edge) for edge in plan.inner_edges())
        for plan in plans.values()
    )


def _chosen(pieces: list[Piece], only: Mapping[str, int] | None) -> list[Piece]:
    if only is None:
        return pieces
    left = Counter(only)
    chosen = []
    for piece in pieces:
        left[piece.kind] -= 1
        if left[piece.kind] >= 0:
            chosen.append(piece)
    return chosen


def _in_parts(pieces: list[Piece], columns: int, rows: int) -> list[Piece]:
    """The pieces, with any larger than a sheet in parts to tape together: 1.1, 1.2 and so on."""
    parts: list[Piece] = []
    large = 0
    for piece in pieces:
        if len(windows := split(piece, columns, rows)) == 1:
            parts.append(piece)
            continue
        large += 1
        for number, window in enumerate(windows, 1):
            # The squares round a part decide its walls and art. The rest can be left out.
            near = cell_box(window).grown(2)
            cells = tuple(cell for cell in piece.cells if near.meets(cell_box([cell])))
            parts.append(Piece(piece.kind, cells, piece.ends, window, f"{large}.{number}"))
    return parts


def _print_sheet(
    paper: Paper, pieces: list[Piece], style: str, left: float, top: float, square: float
) -> None:
    def paint(drawing: Drawing) -> None:
        paper.paint(drawing, left + drawing.left * square, top + drawing.top * square, square)

    for piece in pieces:
        drawing = draw_section(
            piece.cells, piece.kind, ink=paper.pen.ink, detail="floor", style=style, ends=piece.ends
        )
        if not piece.window:
            paint(drawing)
            continue
        centres = (middle(cell) for cell in piece.window)
        with paper.clipped(
            Box.about(left + x * square, top + y * square, square, square) for x, y in centres
        ):
            paint(drawing)
        paint(
            Drawing.of(
                name_plate(*middle(piece.window[0]), piece.label, DARK, paper.pen), drawing.box
            )
        )
    # Two pieces that touch share one line, so that its dashes stay dashes.
    edges = {
        (cell, side) if side in (0, 3) else (beyond(cell, side), (side + 2) % 4)
        for piece in pieces
        for cell, side in rim(set(piece.printed))
    }
    cuts = joined(map(edge_line, sorted(edges)))
    lines = [
        Path(cuts, None, WHITE, _GUTTER),
        Path(cuts, None, DARK, 0.2 / square, dash=(0.0625, 0.0417)),
    ]
    paint(Drawing.of(lines, Box(0, 0, 1, 1)))
