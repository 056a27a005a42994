"""Letters and names at true scale. They are on the floor, so no poster sheet can lose one."""

from collections import Counter

from hulkgen.board.model import Board, Entry
from hulkgen.render.drawing.maps import marks
from hulkgen.render.drawing.maps.captions import feature_texts, zone_number, zone_text
from hulkgen.render.drawing.maps.icons import FIXED, door_icon, feature_icon
from hulkgen.render.drawing.maps.plan import FACINGS, Cell, Plan, beyond, cell_box, middle, on_deck
from hulkgen.render.drawing.maps.side_looks import Looks
from hulkgen.render.drawing.palette import DARK, STEEL, WHITE, Pen
from hulkgen.render.drawing.shapes import (
    Box,
    Colour,
    Path,
    Shape,
    lettering,
    oval,
    polygon,
    rounded,
)
from hulkgen.words import Words


def outside(entry: Entry) -> Cell:
    """The square off the board on which an entry's arrow lies."""
    return beyond(entry.square[:2], FACINGS.index(entry.facing))


def _occupied(board: Board, deck: int) -> set[Cell]:
    squares = [feature.square for feature in marks.shown_features(board)]
    squares += [door.square for door in board.doors] + [entry.square for entry in board.entries]
    return set(on_deck(squares, deck))


def marked_cells(board: Board, deck: int) -> set[Cell]:
    """The squares with something in the middle, which look best on a bare plate."""
    zones = [zone for zone in board.zones if zone.kind != "objective"]
    squares = [square for zone in zones for square in zone.squares + zone.overflow]
    return _occupied(board, deck).union(on_deck(squares, deck))


def things(board: Board, deck: int, plan: Plan, pen: Pen) -> list[Shape]:
    return marks.door_marks(board, deck, plan, pen) + marks.feature_marks(board, deck, plan, pen)


def counter_places(board: Board, deck: int, plan: Plan, pen: Pen) -> list[Shape]:
    """A small picture of each door and feature, in the outline of its counter.

    A printed door could never open.
    """

    def outline(x: float, y: float, width: float, height: float) -> Path:
        steps = rounded(Box.about(x, y, width, height), 0.04)
        return Path(steps, pen.tint(STEEL, 0.7), pen.dark, 0.014, dash=(0.05, 0.035))

    shapes: list[Shape] = []
    for kind, (x, y), turns in marks.door_ways(board, deck, plan):
        size = (0.62, 0.62) if kind == "sphincter" else (0.44, 0.8) if turns else (0.8, 0.44)
        shapes += [outline(x, y, *size), *door_icon(kind, x, y, pen, turns, 0.55)]
    for feature in marks.shown_features(board):
        x, y = middle(feature.square)
        if feature.square[2] == deck and feature.kind in FIXED:
            shapes += feature_icon(feature.kind, x, y, pen, marks.pointing(feature, plan))
        elif feature.square[2] == deck:
            shapes += [outline(x, y, 0.62, 0.62), *feature_icon(feature.kind, x, y, pen, 0, 0.55)]
    return shapes


def _entry_arrow(entry: Entry, looks: Looks, pen: Pen) -> list[Shape]:
    """A lettered arrow, inside the square off the end and clear of the walls round that."""
    half = [(0.56, 0.34), (0.56, 0.25), (0.84, 0.25)]
    points = [(0.18, 0), *half, *((ahead, -aside) for ahead, aside in reversed(half))]
    arrow = polygon(*(marks.off_end(entry, *point) for point in points))
    colour = looks.colours[entry.side]
    return [
        Path(arrow, pen.fill(colour), pen.dark, pen.line, soft=True),
        lettering(*marks.off_end(entry, 0.6), entry.id, 0.4, pen.on(), 0.4),
    ]


def entry_stencils(
    entries: list[Entry], floor: dict[Cell, int], looks: Looks, pen: Pen
) -> list[Shape]:
    wanted = Counter(map(outside, entries))
    shapes: list[Shape] = []
    for entry in entries:
        shapes.append(Path(oval(*middle(entry.square), 0.35), WHITE, pen.dark, pen.line / 2))
        shapes += marks.entry_letter(entry, middle(entry.square), 0.29, looks, pen)
        if wanted[outside(entry)] == 1 and outside(entry) not in floor and not entry.secured:
            shapes += _entry_arrow(entry, looks, pen)
    return shapes


def name_plates(board: Board, deck: int, looks: Looks, pen: Pen, words: Words) -> list[Shape]:
    shapes: list[Shape] = []
    occupied = _occupied(board, deck)
    for zone in board.zones:
        if not (cells := on_deck(zone.squares, deck)):
            continue
        cells = [cell for cell in cells if cell not in occupied] or cells
        colour = looks.zone(zone).colour
        if zone.kind == "deployment":
            shapes.append(Path(oval(*middle(cells[0]), 0.33), pen.fill(colour), pen.dark, pen.line))
            shapes.append(lettering(*middle(cells[0]), zone.id, 0.48, pen.on(), 0.5))
        else:
            x, _ = cell_box(cells).centre
            top = min(cells, key=lambda cell: (cell[1], abs(cell[0] + 0.5 - x)))
            name = f"{zone_text(zone, words)} {zone_number(zone, board)}".strip()
            shapes += name_plate(top[0] + 0.5, top[1] + 0.2, name, colour, pen)
    for (x, y), text in feature_texts(board, deck, words).items():
        shapes += name_plate(x + 0.5, y + 0.83, text, DARK, pen)
    return shapes


def name_plate(x: float, y: float, text: str, colour: Colour, pen: Pen) -> list[Shape]:
    label = lettering(x, y, text, 0.125, pen.on(), 0.76)
    plate = rounded(Box.about(x, y, label.width + 0.1, 0.19), 0.03)
    return [Path(plate, pen.fill(colour), pen.on(), pen.line / 2), label]
