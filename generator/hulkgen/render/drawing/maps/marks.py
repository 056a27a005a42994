"""What a mission adds to the floor: zones, doors, features and entries."""

from hulkgen.board.model import Board, Entry, Feature, Zone
from hulkgen.render.drawing.maps.icons import LANDING, door_icon, feature_icon
from hulkgen.render.drawing.maps.placing import Space
from hulkgen.render.drawing.maps.plan import AHEAD, FACINGS, Plan, area, middle, on_deck
from hulkgen.render.drawing.maps.side_looks import Looks, frame, zone_symbol
from hulkgen.render.drawing.palette import WHITE, Pen
from hulkgen.render.drawing.shapes import (
    Box,
    Path,
    Point,
    Shape,
    Stamp,
    lettering,
    line,
    oval,
    polygon,
)

_ARROW_LENGTH = 0.5


def zone_tints(board: Board, deck: int, looks: Looks, pen: Pen) -> list[Shape]:
    return [
        Path(area(set(on_deck(zone.squares, deck))), pen.tint(looks.zone(zone).colour, 0.78))
        for zone in board.zones
    ]


def zone_marks(board: Board, deck: int, looks: Looks, pen: Pen) -> list[Shape]:
    shapes: list[Shape] = []
    for zone in board.zones:
        for squares, hollow in ((zone.squares, False), (zone.overflow, True)):
            symbol = zone_symbol(looks.zone(zone), pen, hollow)
            shapes += [Stamp(symbol, *middle(cell)) for cell in on_deck(squares, deck)]
    return shapes


def door_ways(board: Board, deck: int, plan: Plan) -> list[tuple[str, Point, int]]:
    """Each door's kind, its centre, and whether it is turned to stand across east and west."""
    cells = set(on_deck((door.square for door in board.doors), deck))
    return [
        (door.kind, middle(door.square), plan.way_through(door.square[:2], cells))
        for door in board.doors
        if door.square[2] == deck
    ]


def door_marks(board: Board, deck: int, plan: Plan, pen: Pen) -> list[Shape]:
    ways = door_ways(board, deck, plan)
    return [shape for kind, at, turns in ways for shape in door_icon(kind, *at, pen, turns)]


def shown_features(board: Board) -> list[Feature]:
    """The features, and the far end of each ladder or pitfall that has none of its own."""
    taken = {feature.square for feature in board.features}
    far_ends = [
        Feature("ladder" if f.kind == "ladder" else LANDING, f.to, f.label, f.square)
        for f in board.features
        if f.to and f.to not in taken
    ]
    return [*board.features, *far_ends]


def feature_marks(board: Board, deck: int, plan: Plan, pen: Pen) -> list[Shape]:
    shapes: list[Shape] = []
    for feature in shown_features(board):
        if feature.square[2] == deck:
            turns = pointing(feature, plan)
            shapes += feature_icon(feature.kind, *middle(feature.square), pen, turns)
    return shapes


def pointing(feature: Feature, plan: Plan) -> int:
    """A feature's quarter turns. An arrow points in or out through the end on which it lies."""
    if feature.kind not in ("arrow-in", "arrow-out"):
        return 0
    cell = feature.square[:2]
    outward = [side for side in range(4) if (cell, side) in plan.openings]
    outward += [side for side in range(4) if not plan.is_wall(cell, side + 2)]
    turns = outward[0] if outward else 0
    return turns + 2 if feature.kind == "arrow-in" else turns


def off_end(entry: Entry, ahead: float, aside: float = 0) -> Point:
    """A point measured from the middle of an entry's open side."""
    (x, y), (dx, dy) = middle(entry.square), AHEAD[FACINGS.index(entry.facing)]
    return x + dx * (0.5 + ahead) - dy * aside, y + dy * (0.5 + ahead) + dx * aside


def entry_letter(entry: Entry, at: Point, radius: float, looks: Looks, pen: Pen) -> list[Shape]:
    """An entry's letter in its frame, which is hollow if the entry is secured."""
    colour, shape = pen.stroke(looks.colours[entry.side]), looks.frame(entry.side)
    hollow = entry.secured or pen.low
    width = pen.line * 1.5
    dash = (radius * 0.4, radius * 0.228) if entry.secured else ()
    size = radius * (1.2 if shape == 1 else 1.4)
    edge = pen.off_floor(colour) if not hollow else colour
    return [
        Path(frame(shape, *at, radius - width / 2), WHITE if hollow else colour, edge, width, dash),
        lettering(*at, entry.id, size, colour if hollow else WHITE, radius * 1.4),
    ]


def entry_arrow(entry: Entry, looks: Looks, pen: Pen) -> Path:
    """An arrowhead that points on to the board, or a cross where the entry is secured."""
    colour = pen.off_floor(looks.colours[entry.side])
    if entry.secured:
        cross = line(off_end(entry, 0.02, -0.3), off_end(entry, 0.44, 0.3))
        cross += line(off_end(entry, 0.02, 0.3), off_end(entry, 0.44, -0.3))
        return Path(cross, None, colour, 0.13, soft=True)
    base = (off_end(entry, _ARROW_LENGTH, aside) for aside in (-0.4, 0.4))
    return Path(polygon(off_end(entry, 0.03), *base), colour)


def entry_marks(
    entries: list[Entry], space: Space, looks: Looks, pen: Pen, radius: float
) -> list[Shape]:
    """Each entry's arrow and letter. The letter is behind it, or beside it, or on the floor."""
    for entry in entries:
        corners = (off_end(entry, 0, -0.4), off_end(entry, _ARROW_LENGTH - 0.1, 0.4))
        space.take(Box.round(Box(*point, *point) for point in corners))
    shapes: list[Shape] = []
    for entry in entries:
        shapes.append(entry_arrow(entry, looks, pen))
        at, size = _place_letter(entry, space, radius)
        shapes += entry_letter(entry, at, size, looks, pen)
    return shapes


def held_end(zone: Zone, board: Board) -> str:
    """The letter of the end that a corridor holds, unless an entry there shows it already."""
    return "" if any(entry.id == zone.end for entry in board.entries) else zone.end


def end_letter(letter: str, x: float, y: float, radius: float, pen: Pen) -> list[Shape]:
    grey = pen.stroke("#4a525c")
    ring = Path(oval(x, y, radius), WHITE, grey, 0.035)
    return [ring, lettering(x, y, letter, radius * 1.35, grey, radius * 1.5)]


def end_marks(board: Board, deck: int, space: Space, pen: Pen) -> list[Shape]:
    """The letter of each end that a corridor holds, where an entry there would have its own."""
    shapes: list[Shape] = []
    for zone in board.zones:
        if held_end(zone, board) and zone.squares and zone.squares[0][2] == deck:
            end = Entry(zone.end, "", zone.squares[0], zone.facing or "north", secured=False)
            close = space.first_free([off_end(end, 0.82)], 0.9, 0.9)
            at = close.centre if close else _place_letter(end, space, 0.45)[0]
            shapes += end_letter(zone.end, *at, 0.45, pen)
    return shapes


def _place_letter(entry: Entry, space: Space, radius: float) -> tuple[Point, float]:
    for size in (radius, radius * 0.8, 0.45):
        behind, beside = _ARROW_LENGTH + size, 0.5 + size
        places = [(behind, aside * size) for aside in (0, 0.5, -0.5, 1, -1)]
        places += [(size + 0.36, beside), (size + 0.36, -beside)]
        places += [(behind + size, aside * size) for aside in (0, 1, -1)]
        centres = (off_end(entry, *place) for place in places)
        if box := space.first_free(centres, 2 * size, 2 * size):
            return box.centre, size
    return middle(entry.square), 0.48
