import re
from collections import Counter
from itertools import product
from pathlib import Path

import pytest
from pypdfium2 import PdfDocument, raw

from hulkgen.render.drawing.floors.skin import OUTER_WALL
from hulkgen.render.export.paper import MARGIN
from hulkgen.render.export.tiling import Frame, best_tiling
from hulkgen.render.options import PAPER_MM
from measuring import MM, from_corner, rolled, saved, sheets, typed

SQUARES_A_SHEET = {"a4": (6, 9), "letter": (6, 8), "a3": (9, 13)}
FLOOR = "print at 100%"


def number(sheet):
    return int(re.search(r"Sheet (\d+)", sheet.text)[1])


def flaps(sheet):
    """The sheet that is glued on at the right, (1, 0), and the one at the bottom, (0, 1)."""
    texts, found = sheet.page.get_textpage(), {}
    for item in sheet.page.get_objects([raw.FPDF_PAGEOBJ_TEXT], max_depth=1):
        left, bottom, right, top = item.get_bounds()
        if glue := re.search(r"Glue sheet (\d+)", texts.get_text_bounded(left, bottom, right, top)):
            found[int(glue[1])] = (1, 0) if top - bottom > right - left else (0, 1)
    return found


def glued(printed, paper):
    """The floor that a player gets by following the numbers on the flaps."""
    by_number = {number(sheet): sheet for sheet in printed}
    steps = [(n, other, way) for n, s in by_number.items() for other, way in flaps(s).items()]
    steps += [(other, n, (-x, -y)) for n, other, (x, y) in steps]
    places = {min(by_number): (0, 0)}
    for _ in printed:
        for n, other, (x, y) in steps:
            if n in places:
                place = places[n][0] + x, places[n][1] + y
                assert places.setdefault(other, place) == place
    landscape = printed[0].width > printed[0].height
    columns, rows = sorted(SQUARES_A_SHEET[paper], reverse=landscape)
    return [
        (x / 30 + places[n][0] * columns, y / 30 + places[n][1] * rows)
        for n, sheet in by_number.items()
        for x, y in sheet.floor(30)
    ]


def tiled(floor, paper):
    size = SQUARES_A_SHEET[paper]
    choices = [Frame(False, True, *size), Frame(True, True, *size[::-1])]
    return best_tiling(floor, choices, 30, PAPER_MM[paper][0] - 2 * (MARGIN + 6))


def squares_of(patches):
    return [
        (x, y)
        for left, top, right, bottom in patches
        for x, y in product(range(int(left), int(right)), range(int(top), int(bottom)))
    ]


def unpatched(floor, cover, paper):
    """The floor without the patches, each of which the cover must show at its true size."""
    floor = {(x, y) for x, y, _ in floor}
    patches = tiled(floor, paper).patches
    assert cover.patched(30) == len(squares_of(patches))
    return floor - set(squares_of(patches))


@pytest.mark.parametrize(("seed", "paper"), [(1, "a4"), (2, "a4"), (3, "letter"), (4, "a3")])
def test_every_floor_square_is_on_exactly_one_sheet_or_patch(hulkgen, seed, paper):
    mission = rolled(seed)
    hulkgen("board", "export", saved(mission), "-o", "out.pdf", "--paper", paper)
    printed = sheets("out.pdf", FLOOR)
    assert all(sheet.floor(30) for sheet in printed)
    floor = unpatched(mission.board.floor, sheets("out.pdf")[0], paper)
    assert from_corner(glued(printed, paper)) == from_corner(floor)


def test_each_deck_has_its_own_cover_and_sheets(hulkgen):
    mission = rolled(3, "raid", decks=2, terrain=True)
    hulkgen("board", "export", saved(mission), "-o", "out.pdf")
    for deck in (0, 1):
        (cover,) = sheets("out.pdf", f"Deck {deck + 1}: sheets")
        printed = [s for s in sheets("out.pdf", FLOOR) if f"Deck {deck + 1} ·" in s.text]
        floor = [square for square in mission.board.floor if square[2] == deck]
        assert from_corner(glued(printed, "a4")) == from_corner(unpatched(floor, cover, "a4"))


@pytest.mark.parametrize(("seed", "paper"), list(product((5, 6), SQUARES_A_SHEET)))
def test_no_other_orientation_or_offset_needs_fewer_sheets(hulkgen, seed, paper):
    mission, size = rolled(seed), SQUARES_A_SHEET[paper]
    splits = (
        Counter(((x + i) // across, (y + j) // down) for x, y, _ in mission.board.floor)
        for across, down in (size, size[::-1])
        for i, j in product(range(across), range(down))
    )
    parts = min(len(held) for held in splits)
    tiling = tiled({(x, y) for x, y, _ in mission.board.floor}, paper)
    fewest = parts - len({tiling.sheet_at(*cell) for cell in squares_of(tiling.patches)})
    said = hulkgen("board", "export", saved(mission), "-o", "out.pdf", "--paper", paper).stderr
    assert f"{fewest} sheets of floor" in said
    assert [number(sheet) for sheet in sheets("out.pdf", FLOOR)] == list(range(1, fewest + 1))
    cover = sheets("out.pdf")[0].text
    assert f"{fewest} sheets of" in cover
    assert set(cover.split()) >= {str(n) for n in range(1, fewest + 1)}


def test_each_flap_is_answered_by_a_cut_on_the_neighbour(hulkgen):
    hulkgen("board", "export", saved(rolled(1)), "-o", "out.pdf")
    printed = sheets("out.pdf", FLOOR)
    glue = {(number(sheet), other) for sheet in printed for other in flaps(sheet)}
    cuts = {(int(n), number(s)) for s in printed for n in re.findall(r"lay on sheet (\d+)", s.text)}
    assert glue == cuts
    assert len(glue) >= len(printed) - 1


def test_numbers_marks_and_ruler_are_clear_of_the_floor(hulkgen):
    hulkgen("board", "export", typed(*["o" * 13] * 13), "-o", "out.pdf")
    for sheet in sheets("out.pdf", FLOOR):
        floor = sheet.floor(30)
        for item in sheet.page.get_objects(
            [raw.FPDF_PAGEOBJ_TEXT, raw.FPDF_PAGEOBJ_PATH], max_depth=1
        ):
            left, bottom, right, top = (n / MM for n in item.get_bounds())
            top, bottom = sheet.height - top, sheet.height - bottom
            reach = 15 - 0.3  # A renderer's bounds are a line's width too large.
            assert not any(
                left < x + reach and x - reach < right and top < y + reach and y - reach < bottom
                for x, y in floor
            )


def test_floor_that_no_section_covers_is_still_printed(hulkgen):
    rows = ["xooooo.", ".oooooo", ".ooo.oo", "..oooo."]
    hulkgen("board", "export", typed(*rows), "-o", "out.pdf")
    floor = [(x, y) for y, row in enumerate(rows) for x, mark in enumerate(row) if mark != "."]
    assert from_corner(glued(sheets("out.pdf", FLOOR), "a4")) == from_corner(floor)


def test_a_default_poster_is_under_two_megabytes_and_has_its_counters(hulkgen):
    hulkgen("board", "export", saved(rolled(1)), "-o", "out.pdf")
    assert Path("out.pdf").stat().st_size < 2_000_000
    assert "Counters" in sheets("out.pdf")[-1].text


def test_a_poster_of_hundreds_of_sheets_is_refused(hulkgen):
    file = typed(*["o" * 30] * 30)
    refusal = hulkgen("board", "export", file, "-o", "out.pdf", "--square", "15cm", code=1).stderr
    assert "900 sheets" in refusal


def test_a_poster_states_its_version_and_language_and_has_bookmarks(hulkgen):
    hulkgen("board", "export", typed("xoo+oooooooooooox"), "-o", "out.pdf")
    content = Path("out.pdf").read_bytes()
    assert content.startswith(b"%PDF-1.6")  # The first version with PrintScaling.
    assert b"/Lang (en-GB)" in content
    marks = PdfDocument(content).get_toc()
    assert [(mark.get_title(), mark.get_dest().get_index()) for mark in marks] == [
        ("Cover", 0),
        ("Floor", 1),
        ("Sheet 1", 1),
        ("Sheet 2", 2),
        ("Counters", 3),
    ]


def test_a_single_square_is_a_patch_on_the_cover_and_not_a_sheet(hulkgen):
    """Six sheets of A4 hold 18 by 18 squares exactly, and any other position takes more."""
    file = typed("o" * 18 + "x", *["o" * 18 + "."] * 17)
    assert "6 sheets of floor" in hulkgen("board", "export", file, "-o", "out.pdf").stderr
    assert [len(sheet.floor(30)) for sheet in sheets("out.pdf", FLOOR)] == [54] * 6
    cover = sheets("out.pdf")[0]
    assert cover.text.count("Patch 1") == 2  # On the map, and over the patch itself.
    outlines = (item.get_bounds() for item in cover.page.get_objects([raw.FPDF_PAGEOBJ_PATH], 1))
    sizes = [((right - left) / MM, (top - bottom) / MM) for left, bottom, right, top in outlines]
    assert pytest.approx((30 * (1 + OUTER_WALL), 30 * (1 + 2 * OUTER_WALL)), abs=0.7) in sizes


@pytest.mark.parametrize("paper", SQUARES_A_SHEET)
def test_no_sheet_holds_only_a_square_or_two_and_no_square_is_lost(paper):
    for seed in range(1, 7):
        floor = {(x, y) for x, y, _ in rolled(seed).board.floor}
        tiling = tiled(floor, paper)
        patched = squares_of(tiling.patches)
        assert len(floor & set(patched)) == len(patched)
        held = Counter(tiling.sheet_at(*cell) for cell in floor - set(patched))
        assert held.keys() == set(tiling.sheets)
        assert min(held.values()) > 2


def test_an_upright_strip_lies_on_its_side_on_the_cover(hulkgen):
    file = typed("x" + "." * 17, *["o" + "." * 17] * 2, *["o" * 18] * 18)
    assert "6 sheets of floor" in hulkgen("board", "export", file, "-o", "out.pdf").stderr
    assert "Patch 1: turn it ¼ right" in sheets("out.pdf")[0].text


def test_a_thin_sheet_that_joins_two_others_is_kept():
    rooms = {(x, y) for x in (*range(4), *range(8, 12)) for y in range(4)}
    floor = rooms | {(x, 0) for x in range(4, 8)}
    tiling = best_tiling(floor, [Frame(False, True, 4, 4)], 30, 185)
    assert (len(tiling.sheets), tiling.patches) == (3, ())
