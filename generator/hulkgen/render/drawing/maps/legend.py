"""The key to a map: a picture and a name for each mark that is on it."""

from collections.abc import Iterator, Mapping

from msgspec import structs

from hulkgen.board.model import Board, Entry
from hulkgen.library import Library
from hulkgen.render.drawing.floors import map_floor, night_floor
from hulkgen.render.drawing.maps import marks
from hulkgen.render.drawing.maps.captions import feature_name, name_of
from hulkgen.render.drawing.maps.icons import door_icon, feature_icon
from hulkgen.render.drawing.maps.plan import Plan, on_deck
from hulkgen.render.drawing.maps.side_looks import Looks, zone_symbol
from hulkgen.render.drawing.palette import STEEL, VOID, WHITE, Pen
from hulkgen.render.drawing.shapes import (
    Box,
    Colour,
    Drawing,
    Path,
    Shape,
    Stamp,
    block,
    line,
)
from hulkgen.render.options import Ink
from hulkgen.words import Words

Row = tuple[list[Shape], str]

_SWATCH = Box(-0.5, -0.25, 1.5, 1.25)
"""Every picture has these bounds, with one square of floor at the origin."""


def legend(
    board: Board,
    library: Library,
    ink: Ink = "colour",
    side_names: Mapping[str, str] = {},
    plate: bool = False,
    deck: int | None = None,
) -> list[tuple[Drawing, str]]:
    """A picture and a name for each mark on one deck, or on all.

    A picture is two squares wide, and one and a half high.
    """
    words, pen, looks = (
        Words(library, "legend"),
        Pen(ink, night=plate and ink == "colour"),
        Looks(board),
    )
    if deck is not None:
        board = _only(deck, board)

    def named(side: str | None) -> str:
        return side_names.get(side or "") or name_of(words, "side", side or "any")

    rows: list[Row] = []
    kinds: dict[tuple[bool, str], Entry] = {}
    for entry in board.entries:
        kinds.setdefault((entry.secured, entry.side), entry)
    for entry in sorted(kinds.values(), key=lambda entry: entry.secured):
        sample = structs.replace(entry, square=(1, 0, 0), facing="west")
        shapes = marks.entry_letter(sample, (0, 0.5), 0.5, looks, Pen(ink))
        shapes.append(marks.entry_arrow(sample, looks, Pen(ink)))
        rows.append(
            (shapes, words("secured" if entry.secured else "entry", side=named(entry.side)))
        )
    for zone in board.zones:
        look = looks.zone(zone)
        text = words(zone.kind, side=named(zone.side))
        if zone.kind == "objective" and zone.side:
            text = words("goal", side=named(zone.side))
        rows.append(
            (
                [
                    _square(pen, pen.tint(look.colour, night_floor.LIT if pen.night else 0.78)),
                    Stamp(zone_symbol(look, pen), 0.5, 0.5),
                ],
                text,
            )
        )
        if zone.overflow:
            mark = Stamp(zone_symbol(look, pen, True), 0.5, 0.5)
            rows.append(([_square(pen), mark], words("overflow")))
    if held := next(filter(None, (marks.held_end(zone, board) for zone in board.zones)), ""):
        rows.append((marks.end_letter(held, 0.5, 0.5, 0.4, pen), words("end")))
    for kind in dict.fromkeys(door.kind for door in board.doors):
        door = door_icon(kind, 0.5, 0.5, pen, 1)
        if pen.night:
            door = [night_floor.door_frame(kind, 0.5, 0.5, 1), *door]
        rows.append(([*_passage(board, pen), *door], name_of(words, "door", kind)))
    for kind in dict.fromkeys(feature.kind for feature in marks.shown_features(board)):
        rows.append((feature_icon(kind, 0.5, 0.5, pen), feature_name(kind, words)))
    rows += _floor_rows(board, pen, words)
    unique = {text: shapes for shapes, text in rows}
    return [(Drawing.of(shapes, _SWATCH), text) for text, shapes in unique.items()]


def _only(deck: int, board: Board) -> Board:
    """The board without what is on its other decks."""
    shown = (feature for feature in marks.shown_features(board) if feature.square[2] == deck)
    return structs.replace(
        board,
        sections=tuple(part for part in board.sections if on_deck(part.squares, deck)),
        zones=tuple(zone for zone in board.zones if on_deck(zone.squares, deck)),
        doors=tuple(door for door in board.doors if door.square[2] == deck),
        entries=tuple(entry for entry in board.entries if entry.square[2] == deck),
        features=tuple(structs.replace(feature, to=None) for feature in shown),
    )


def _square(pen: Pen, colour: Colour = WHITE) -> Path:
    return Path(block(0.5, 0.5, 1), colour, "#9a9a9a" if pen.low else STEEL, 0.04)


def _passage(board: Board, pen: Pen) -> list[Shape]:
    if pen.night:
        floor = Path(block(0.5, 0.5, 1.6, 1), night_floor.PALE[board.style, False])
        return [Path(block(0.5, 0.5, 1.6, 1.32), VOID), floor]
    colours = map_floor.map_colours(board.style, pen.ink)
    walls = line((-0.3, -0.08), (1.3, -0.08)) + line((-0.3, 1.08), (1.3, 1.08))
    return [Path(block(0.5, 0.5, 1.6, 1), colours.corridor), Path(walls, None, colours.wall, 0.16)]


def _floor_rows(board: Board, pen: Pen, words: Words) -> Iterator[Row]:
    colours, seam = map_floor.map_colours(board.style, pen.ink), line((0.5, 0), (0.5, 1))
    if len(board.sections) > 1:
        join = night_floor.join_lines(seam) if pen.night else [map_floor.join_lines(seam, colours)]
        yield [*_passage(board, pen), *join], words("join")
    if not any(Plan.of(board, deck).rooms for deck in board.decks):
        return
    if pen.night:
        chamber = Plan([("hive-chamber", [(0, 0)])], ())
        tile = night_floor.squares(chamber, board.style, [(0, 0)], {(0, 0)})
        yield [Path(block(0.5, 0.5, 1.2), VOID), *tile], words("room")
    else:
        cross = line((0.5, -0.1), (0.5, 1.1)) + line((-0.1, 0.5), (1.1, 0.5))
        room: list[Shape] = [
            Path(block(0.5, 0.5, 1.2), colours.room, colours.wall, 0.1),
            Path(cross, None, colours.grid, 0.035),
            Path(block(0.5, 0.5, 0.17), colours.studs),
        ]
        yield room, words("room")
