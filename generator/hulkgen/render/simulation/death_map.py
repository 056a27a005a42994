"""The map, shaded by where the Marines die. A diamond's size says it again, for grey print."""

from bisect import bisect_right
from itertools import pairwise
from typing import NamedTuple

from hulkgen.board.model import Board
from hulkgen.play.series import Tally
from hulkgen.render.drawing.maps.board import draw_board
from hulkgen.render.drawing.maps.spread import spread_out
from hulkgen.render.drawing.palette import STEEL, WHITE, Pen
from hulkgen.render.drawing.shapes import Box, Drawing, Path, Shape, block, polygon, ring
from hulkgen.render.options import Ink
from hulkgen.words import Words

ROUND_NUMBERS = (0.1, 0.2, 0.5, 1, 2, 5, 10, 20, 50, 100)
LEVELS = 5
SHADES = ("#fdeee2", "#f9cfb0", "#f09a70", "#d9502f", "#8c1410")
RADII = (0.11, 0.19, 0.27, 0.36, 0.47)


class DeathMap(NamedTuple):
    drawing: Drawing
    key: list[tuple[Drawing, str]]


def death_map(board: Board, tally: Tally, shape: float, ink: Ink, words: Words) -> DeathMap:
    """Every deck, to fill a frame `shape` times as wide as it is tall."""
    pen = Pen(ink)
    decks = {d: draw_board(board, deck=d, ink=ink, library=words.library) for d in board.decks}
    titles = {deck: words("deck", number=n) for n, deck in enumerate(board.decks, 1)}
    spread = spread_out(decks, titles, shape)
    rates = {square: 100 * n / tally.games for square, n in tally.deaths_by_square.items()}
    if not rates:
        return DeathMap(spread.drawing, [])
    steps = _steps(max(rates.values()))
    marked = {door.square for door in board.doors} | {f.square for f in board.features}
    shapes = list(spread.drawing.shapes)
    for square, rate in sorted(rates.items()):
        shapes += _mark(
            *spread.middle(square), bisect_right(steps, rate), pen, square not in marked
        )
    swatch, edge = Box.about(0, 0, 1.1, 1.1), Path(block(0, 0, 1), None, pen.stroke(STEEL))
    key = [
        (Drawing.of([*_mark(0, 0, level, pen), edge], swatch), text)
        for level, text in enumerate(_ranges(steps))
    ]
    return DeathMap(Drawing.of(shapes, spread.drawing.box), key)


def _steps(worst: float) -> list[float]:
    """The round numbers between the levels. The last is reached on the worst square."""
    reached = max(bisect_right(ROUND_NUMBERS, worst), LEVELS - 1)
    return list(ROUND_NUMBERS[reached - (LEVELS - 1) : reached])


def _ranges(steps: list[float]) -> list[str]:
    between = [f"{low:g}–{high:g}" for low, high in pairwise(steps)]
    return [f"<{steps[0]:g}", *between, f"{steps[-1]:g}+"]


def _mark(x: float, y: float, level: int, pen: Pen, shaded: bool = True) -> list[Shape]:
    """A square's shade and diamond. A door or a feature is not shaded, so that it still shows."""
    diamond = Path(polygon(*ring(4, RADII[level], x=x, y=y)), pen.stroke("#4a0a08"), WHITE, 0.035)
    if not shaded:
        return [diamond]
    return [Path(block(x, y, 0.94), pen.fill(SHADES[level])), diamond]
