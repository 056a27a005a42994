from itertools import combinations
from xml.etree import ElementTree

import numpy as np
import pypdfium2
import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec import structs

from hulkgen.board.model import Board, Door, Entry, Feature, Section, Zone
from hulkgen.render.canvas import new_canvas
from hulkgen.render.drawing.maps.board import draw_board
from hulkgen.render.drawing.maps.icons import FEATURES
from hulkgen.render.drawing.maps.legend import legend
from hulkgen.render.drawing.maps.placing import Space
from hulkgen.render.drawing.maps.plan import loops
from hulkgen.render.drawing.maps.tiles import draw_tile_layout
from hulkgen.render.drawing.pdf import paint
from hulkgen.render.drawing.shapes import Box, Text
from hulkgen.render.drawing.svg import to_svg
from measuring import rolled


def corridor(length=40, **marks):
    parts = dict.fromkeys(("tiles", "doors", "entries", "zones", "features"), ()) | marks
    return Board(
        sections=(Section(1, "unknown", tuple((x, 0, 0) for x in range(length))),), **parts
    )


def texts(drawing):
    return [shape for shape in drawing.shapes if isinstance(shape, Text)]


def in_grey(drawing, square, border=0, turned=False):
    size = (drawing.height, drawing.width) if turned else (drawing.width, drawing.height)
    width, height = (side * square + 2 * border for side in size)
    canvas = new_canvas((width, height), "")
    paint(canvas, drawing, border, height - border, square, turned)
    return np.array(pypdfium2.PdfDocument(canvas.getpdfdata())[0].render(grayscale=True).to_pil())


@pytest.mark.parametrize("detail", ["map", "plate", "thumbnail"])
@pytest.mark.parametrize("seed", range(12))
def test_labels_meet_neither_the_floor_nor_each_other(library, seed, detail):
    options = [{}, {}, {"tile_set": "hive"}, {"decks": 2, "terrain": True}][seed % 4]
    board = rolled(seed, **options).board
    labels = texts(draw_board(board, detail=detail, library=library))
    boxes = [Box.about(label.x, label.y, label.width, label.size * 0.7) for label in labels]
    entries = [entry for entry in board.entries if entry.square[2] == 0]
    assert {label.text for label in labels} >= {entry.id for entry in entries}
    assert not any(a.meets(b) for a, b in combinations(boxes, 2))
    floor = [Box(x, y, x + 1, y + 1) for x, y, deck in board.floor if deck == 0]
    assert not any(box.meets(square) for box in boxes for square in floor)


@pytest.mark.parametrize("detail", ["map", "plate", "thumbnail", "floor"])
@pytest.mark.parametrize("turned", [False, True])
def test_a_drawing_stays_inside_its_bounds(detail, turned):
    picture = in_grey(draw_board(rolled(1, "raid").board, detail=detail), 12, 20, turned)
    assert picture.min() < 60
    picture[19:-19, 19:-19] = 255
    assert picture.min() == 255


def every_mark():
    kinds = [*FEATURES, "altar"]
    sides = ("marines", "traitors", "orks")
    return corridor(
        doors=tuple(
            Door(kind, (30 + x, 0, 0)) for x, kind in enumerate(("door", "locked", "sphincter"))
        ),
        entries=(
            *(Entry("A", side, (3 * x, 0, 0), "north", False) for x, side in enumerate(sides)),
            Entry("A", "marines", (12, 0, 0), "north", True),
        ),
        zones=(
            *(Zone("1", "deployment", side, ((20 + x, 0, 0),)) for x, side in enumerate(sides)),
            Zone("2", "deployment", "marines", ((24, 0, 0),), overflow=((25, 0, 0),), end="K"),
            Zone("3", "objective", None, ((26, 0, 0),)),
            Zone("4", "exit", None, ((27, 0, 0),)),
        ),
        features=tuple(Feature(kind, (x, 0, 0)) for x, kind in enumerate(kinds)),
    )


def test_marks_differ_with_no_colour_at_all(library):
    rows = legend(every_mark(), library, "low")
    assert len(rows) == len(FEATURES) + 1 + 3 + 4 + 7
    pictures = {name: in_grey(picture, 30) < 128 for picture, name in rows}
    for (first, a), (second, b) in combinations(pictures.items(), 2):
        assert (a ^ b).sum() > 0.2 * (a | b).sum(), (first, second)


def test_on_a_plate_a_door_stands_out_from_the_floor_in_grey():
    plain, shut = (
        in_grey(draw_board(corridor(3, doors=doors), detail="plate"), 20).astype(int)
        for doors in ((), (Door("door", (1, 0, 0)),))
    )
    assert (abs(plain - shut) > 100).sum() > 0.25 * 20 * 20


def test_in_low_ink_a_plate_is_the_plain_map():
    board = rolled(1).board
    assert draw_board(board, ink="low", detail="plate") == draw_board(board, ink="low")


def test_the_legend_has_only_the_marks_on_the_board(library):
    board = corridor(
        entries=(Entry("A", "stealers", (0, 0, 0), "west", False),),
        features=(Feature("cryo-tank", (3, 0, 0)), Feature("high-altar", (4, 0, 0))),
    )
    names = [name for _, name in legend(board, library, "colour", {"stealers": "Tyranids"})]
    assert names == ["Entry: Tyranids", "Cryogenic tank", "High altar"]


def test_a_corridor_shows_its_number_its_squads_and_the_letter_of_its_end():
    zone = Zone("1", "deployment", "marines", ((0, 0, 0),), end="K", squads=("A", "B"))
    assert [t.text for t in texts(draw_board(corridor(zones=(zone,))))] == ["1", "Squads A, B", "K"]


def test_rooms_of_one_name_are_numbered():
    zones = tuple(Zone(str(n), "objective", None, ((9 * n, 0, 0),), "Store") for n in (1, 2))
    assert [t.text for t in texts(draw_board(corridor(zones=zones)))] == [
        "1",
        "Store",
        "2",
        "Store",
    ]


def test_both_decks_show_a_ladder_and_a_pitfall():
    features = (
        Feature("ladder", (0, 0, 0), "a", (0, 0, 1)),
        Feature("pitfall", (9, 0, 0), "b", (9, 0, 1)),
    )
    board = corridor(features=features)
    below = Section(2, "unknown", tuple((x, 0, 1) for x in range(10)))
    board = structs.replace(board, sections=(*board.sections, below))
    labels = [[t.text for t in texts(draw_board(board, deck=deck))] for deck in (0, 1)]
    assert labels == [["Ladder a · down", "Pitfall b"], ["Ladder a · up", "Under pitfall b"]]


def test_each_geotile_has_its_number_on_its_card():
    board = rolled(1).board
    for tile, text in zip(board.tiles, texts(draw_tile_layout(board)), strict=True):
        assert text.text == tile.id
        assert tile.x < text.x < tile.x + tile.width
        assert tile.y < text.y < tile.y + tile.height


def test_a_label_stays_text_in_an_svg():
    zone = Zone("1", "objective", None, ((0, 0, 0),), "<script>R&D</script>\x07")
    root = ElementTree.fromstring(to_svg(draw_board(corridor(zones=(zone,)))))
    assert "<script>R&D</script> " in root.itertext()


@given(st.sets(st.tuples(st.integers(-3, 3), st.integers(-3, 3))))
def test_the_outline_of_any_floor_holds_its_area(cells):
    sides = [side for loop in loops(cells) for side in zip(loop, [*loop[1:], loop[0]], strict=True)]
    assert sum(ax * by - bx * ay for (ax, ay), (bx, by) in sides) == 2 * len(cells)


def test_a_label_is_not_put_where_its_line_would_cross_another_feature():
    room = {(x, y) for x in range(5) for y in range(5)}
    paper, ladder, tank = Box(-9, -9, 14, 14), Box(2, 1, 3, 2), (2, 0)
    assert Space(room, paper).beside(ladder, 1, 1).centre[0] == 2.5
    assert Space(room, paper, {tank}).beside(ladder, 1, 1).centre[0] != 2.5


def test_a_door_on_a_dark_plate_is_paler_than_the_floor_in_grey():
    drawing = draw_board(corridor(9, doors=(Door("door", (4, 0, 0)),)), detail="plate")
    picture = in_grey(drawing, 40)
    row = picture[round((0.5 - drawing.box.top) * 40) + 8]
    door, floor = (int(row[round((x - drawing.box.left) * 40)]) for x in (4.5, 2.2))
    assert door > floor + 20


@pytest.mark.parametrize(("style", "room"), [("hulk", "room-1"), ("hive", "hive-chamber")])
def test_a_room_is_paler_than_a_corridor_on_a_plate_in_grey(style, room):
    def shade(kind, rows):
        squares = tuple((x, y, 0) for x in range(3) for y in range(rows))
        board = structs.replace(corridor(), sections=(Section(1, kind, squares),), style=style)
        picture = in_grey(draw_board(board, detail="plate"), 20)
        y, x = (side // 2 for side in picture.shape)
        return np.median(picture[y - 7 : y + 7, x - 25 : x + 25])

    assert shade(room, 3) - shade("straight-3", 1) >= 10
