from collections import Counter
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hulkgen.board.loading import load_shapes
from hulkgen.render.export.packing import Piece, pack
from measuring import LIBRARY, from_corner, rolled, saved, sheets, typed
from reading import pdf_pages

SHAPES = load_shapes(LIBRARY)
STEPS = ((1, 0), (-1, 0), (0, 1), (0, -1))


def any_way_up(cells):
    turns = [[(x, y), (-y, x), (-x, -y), (y, -x)] for x, y, *_ in cells]
    return tuple(min(from_corner(way) for way in zip(*turns, strict=True)))


def cut_out(path, square=30):
    """The shapes that a player gets by cutting along every white gutter."""
    shapes = Counter()
    for sheet in sheets(path, "Pieces", dots=5):
        left = {(round(x), round(y)): (x, y) for x, y in sheet.floor(square)}
        while left:
            piece = [left.popitem()[1]]
            for x, y in piece:
                for i, j in STEPS:
                    # Just off the middle of the gutter, where the dashes run.
                    reach = square * 0.5 + 0.35
                    is_cut = min(sheet.at(x + i * reach + j * 5, y + j * reach + i * 5)) > 150
                    beside = round(x + i * square), round(y + j * square)
                    if not is_cut and beside in left:
                        piece.append(left.pop(beside))
            shapes[any_way_up([(x / square, y / square) for x, y in piece])] += 1
    return shapes


@pytest.mark.parametrize(("seed", "paper"), [(1, "a4"), (2, "letter"), (3, "a3")])
def test_cutting_gives_each_section_whole_so_none_overlap(hulkgen, seed, paper):
    mission = rolled(seed)
    hulkgen(
        "board", "export", saved(mission), "-o", "out.pdf", "--layout", "pieces", "--paper", paper
    )
    assert cut_out("out.pdf") == Counter(any_way_up(s.squares) for s in mission.board.sections)


@pytest.mark.parametrize("seed", range(12))
def test_a_default_board_takes_at_most_eight_sheets_and_one_of_counters(hulkgen, seed):
    paper = ("a4", "letter")[seed % 2]
    hulkgen(
        "board",
        "export",
        saved(rolled(seed)),
        "-o",
        "out.pdf",
        "--layout",
        "pieces",
        "--paper",
        paper,
    )
    *floor, counters = pdf_pages("out.pdf")
    assert len(floor) <= 8
    assert all(page.startswith("Pieces") for page in floor)
    assert "Counters" in counters


def test_even_the_whole_core_box_fits_on_eight_letter_sheets():
    box = {
        "straight-2": 4,
        "straight-3": 6,
        "straight-4": 4,
        "straight-5": 4,
        "corner": 5,
        "tee": 8,
    }
    box |= {"cross": 6, "room-1": 1, "room-2": 3, "room-3": 2, "room-long": 1}
    pieces = [Piece(kind, SHAPES[kind].squares, ()) for kind in Counter(box).elements()]
    assert len(pack(pieces, 6, 8)) <= 8


@settings(max_examples=40)
@given(
    st.lists(st.sampled_from(sorted(SHAPES)), max_size=30), st.integers(7, 9), st.integers(9, 13)
)
def test_packed_pieces_keep_their_shapes_and_stay_apart_on_the_sheet(kinds, columns, rows):
    packed = pack([Piece(kind, SHAPES[kind].squares, ()) for kind in kinds], columns, rows)
    assert sorted(piece.kind for sheet in packed for piece in sheet) == sorted(kinds)
    for sheet in packed:
        cells = [cell for piece in sheet for cell in piece.cells]
        assert len(set(cells)) == len(cells)
        assert all(0 <= x < columns and 0 <= y < rows for x, y in cells)
        assert all(any_way_up(p.cells) == any_way_up(SHAPES[p.kind].squares) for p in sheet)


def test_pieces_bear_no_marks_of_the_mission(hulkgen):
    pictures = []
    for row in ("mmooox", "xo+rox"):
        hulkgen(
            "board",
            "export",
            typed(row, head="sections: qqqwww"),
            "-o",
            "out.pdf",
            "--layout",
            "pieces",
        )
        pictures.append(sheets("out.pdf", "Pieces")[0].pixels)
    assert (pictures[0] == pictures[1]).all()


def test_a_section_larger_than_a_sheet_comes_in_numbered_parts(hulkgen):
    hulkgen("board", "export", typed(*["o" * 11] * 9), "-o", "out.pdf", "--layout", "pieces")
    assert sorted(map(len, cut_out("out.pdf").elements())) == [5 * 9, 6 * 9]
    assert [page.split()[0] for page in pdf_pages("out.pdf")] == ["1.1", "1.2"]


def test_missing_prints_only_what_the_collection_lacks(hulkgen):
    mission = rolled(1)
    needed = Counter(section.kind for section in mission.board.sections)
    doors = len(mission.board.doors) - 1
    Path("mine.yaml").write_text(f"sections: {{tee: {needed['tee'] - 2}}}\ndoors: {doors}\n")
    said = hulkgen(
        "board", "export", saved(mission), "-o", "out.pdf", "--missing", "--collection", "mine.yaml"
    ).stderr
    assert "Missing: 1 × door, 2 × tee." in said
    assert cut_out("out.pdf") == {any_way_up(SHAPES["tee"].squares): 2}
    assert len(pdf_pages("out.pdf")) == 2
    assert "Ambush" not in pdf_pages("out.pdf")[1]


def test_missing_says_so_when_it_is_nothing(hulkgen):
    said = hulkgen("board", "export", saved(rolled(1)), "-o", "out.pdf", "--missing").stderr
    assert "Nothing is missing" in said
    assert not Path("out.pdf").exists()


def test_a_mission_remembers_what_its_collection_lacked(hulkgen):
    Path("mine.yaml").write_text("sections: {cross: 0}\n")
    hulkgen(
        "mission",
        "raid",
        "--seed",
        1,
        "--collection",
        "mine.yaml",
        "--allow-missing",
        6,
        "-o",
        "game.pdf",
    )
    Path("mine.yaml").unlink()
    hulkgen("board", "export", "game.mission.yaml", "-o", "out.pdf", "--missing")
    assert set(cut_out("out.pdf")) == {any_way_up(SHAPES["cross"].squares)}


def test_no_box_holds_the_cells_of_a_hive_ship(hulkgen):
    mission = rolled(3, "raid", tile_set="hive")
    hulkgen("board", "export", saved(mission), "-o", "out.pdf", "--missing")
    cells = [s for s in mission.board.sections if s.kind.startswith("hive-")]
    printed = sum(len(sheet.floor(30)) for sheet in sheets("out.pdf", "Pieces"))
    assert printed == sum(len(section.squares) for section in cells)
