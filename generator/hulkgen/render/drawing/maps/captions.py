"""The names of zones and features, each beside what it names."""

from math import dist
from typing import NamedTuple

from hulkgen.board.model import Board, Feature, Zone
from hulkgen.render.drawing.maps.icons import LANDING
from hulkgen.render.drawing.maps.marks import shown_features
from hulkgen.render.drawing.maps.placing import Space, nearest
from hulkgen.render.drawing.maps.plan import Cell, beyond, cell_box, on_deck
from hulkgen.render.drawing.maps.side_looks import Looks
from hulkgen.render.drawing.palette import DARK, VOID, WHITE, Pen
from hulkgen.render.drawing.shapes import (
    Colour,
    Path,
    Shape,
    lettering,
    line,
    oval,
    rounded,
    text_width,
)
from hulkgen.words import Words, plural

_WIDEST = 11.0
_LONGEST = 48


class Tag(NamedTuple):
    text: str
    number: str = ""


def zone_captions(
    board: Board,
    deck: int,
    space: Space,
    looks: Looks,
    pen: Pen,
    words: Words,
    size: float,
    brief: bool,
) -> list[Shape]:
    """A caption for each zone of a deck. A `brief` one is only the zone's number."""
    shapes: list[Shape] = []
    for zone in board.zones:
        number = zone_number(zone, board)
        text = "" if brief else zone_text(zone, words)
        if (cells := on_deck(zone.squares, deck)) and (number or text):
            colour = looks.zone(zone).colour
            shapes += _caption(_largest_part(cells), Tag(text, number), size, colour, space, pen)
    return shapes


def zone_number(zone: Zone, board: Board) -> str:
    """A zone's number, or nothing for an objective or exit whose name no other has."""
    alike = sum((other.kind, other.label) == (zone.kind, zone.label) for other in board.zones)
    return zone.id if zone.kind == "deployment" or alike > 1 else ""


def zone_text(zone: Zone, words: Words) -> str:
    if zone.kind != "deployment":
        return zone.label or words(f"caption-{zone.kind}")
    squads = words(
        plural(len(zone.squads), "caption-squad", "caption-squads"),
        squads=", ".join(zone.squads),
    )
    if zone.squads and zone.label:
        return words("caption-held", area=zone.label, squads=squads)
    return squads if zone.squads else zone.label


def feature_captions(
    board: Board, deck: int, space: Space, pen: Pen, words: Words, size: float
) -> list[Shape]:
    texts = feature_texts(board, deck, words, named=True).items()
    return [s for cell, text in texts for s in _caption([cell], Tag(text), size, DARK, space, pen)]


def feature_texts(board: Board, deck: int, words: Words, named: bool = False) -> dict[Cell, str]:
    """One caption a square, though a ladder there may lead both up and down.

    A `named` one says what a bare letter or number belongs to.
    """
    texts: dict[Cell, list[str]] = {}
    for feature in shown_features(board):
        if feature.square[2] == deck and (text := _feature_text(feature, words)):
            if named and (len(feature.label) == 1 or feature.label.isdecimal()):
                key = "caption-landing" if feature.kind == LANDING else "caption-feature"
                text = words(key, kind=feature_name(feature.kind, words), label=text)
            texts.setdefault(feature.square[:2], []).append(text)
    return {cell: ", ".join(parts) for cell, parts in texts.items()}


def feature_name(kind: str, words: Words) -> str:
    return name_of(words, "feature", kind)


def name_of(words: Words, group: str, name: str) -> str:
    key = f"{group}-{name}"
    return words(key) if key in words else name.replace("-", " ").capitalize()


def _feature_text(feature: Feature, words: Words) -> str:
    if feature.kind == "ladder" and feature.to:
        way = "up" if feature.to[2] < feature.square[2] else "down"
        return words(f"caption-{way}", label=feature.label)
    return feature.label


def _largest_part(cells: list[Cell]) -> list[Cell]:
    left, parts = dict.fromkeys(cells), []
    while left:
        part = [left.popitem()[0]]
        for cell in part:
            near = [other for side in range(4) if (other := beyond(cell, side)) in left]
            part += near
            for other in near:
                del left[other]
        parts.append(part)
    return max(parts, key=len)


def _caption(
    cells: list[Cell], tag: Tag, size: float, colour: Colour, space: Space, pen: Pen
) -> list[Shape]:
    """A tag in a free place, and a line from it to the nearest of the squares."""
    text = tag.text if len(tag.text) <= _LONGEST else f"{tag.text[: _LONGEST - 1]}…"
    height = size * 1.55
    head = max(height, min(text_width(tag.number, size) + size * 0.7, 4)) if tag.number else 0
    body = min(text_width(text, size), _WIDEST) + size * 0.8 if text else 0
    box = space.beside(cell_box(cells), head + body, height)
    # A line that ended on a feature would seem to name that.
    bare = [cell for cell in cells if cell not in space.marked] or cells
    edges = (nearest(cell_box([cell]).grown(-0.12), box.centre) for cell in bare)
    end = min(edges, key=lambda point: dist(point, nearest(box, point)))
    colour, y = pen.stroke(colour), box.centre[1]
    edge = pen.off_floor(colour)
    leader = line(nearest(box, end), end)
    shapes: list[Shape] = []
    if pen.night:  # A pale line is lost where it crosses the floor.
        shapes.append(Path(leader, None, VOID, pen.line * 2.8))
    shapes += [
        Path(leader, None, edge, pen.line * 1.2),
        Path(oval(*end, pen.line * 1.6), edge),
        Path(rounded(box, size * 0.2), WHITE, edge, pen.line),
    ]
    if head:
        plate = box._replace(right=box.left + head)
        shapes.append(Path(rounded(plate, size * 0.2), pen.fill(colour), edge, pen.line))
        shapes.append(lettering(*plate.centre, tag.number, size * 1.2, pen.on(), head - size * 0.3))
    if body:
        shapes.append(lettering(box.left + head + body / 2, y, text, size, colour, _WIDEST))
    return shapes
