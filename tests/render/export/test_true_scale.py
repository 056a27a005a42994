"""What holds for posters and pieces alike."""

from pathlib import Path

import numpy as np
import pytest
from pypdfium2 import raw

from measuring import MM, rolled, saved, sheets, typed
from reading import pdf_text

PAPERS = {"a4": (210, 297), "letter": (215.9, 279.4), "a3": (297, 420)}
FLOOR_SHEET = {"poster": "print at 100%", "pieces": "Pieces"}
LAYOUTS = list(FLOOR_SHEET)


def corridor_length(hulkgen, squares, layout, *flags):
    """From the amber stripes at one open end of a straight to those at the other."""
    file = typed(f"x{'o' * (squares - 2)}x", head=f"sections: {'q' * squares}")
    hulkgen("board", "export", file, "-o", "out.pdf", "--layout", layout, *flags)
    [sheet] = sheets("out.pdf", FLOOR_SHEET[layout], dots=6)
    red, blue = sheet.pixels[..., 0], sheet.pixels[..., 2]
    rows, columns = np.nonzero((red > 220) & (blue < 70))
    return max(np.ptp(rows), np.ptp(columns)) / sheet.dots, sheet


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize(
    ("paper", "flags", "square"),
    [
        *((paper, (), 30) for paper in PAPERS),
        ("a4", ("--square", "1.25in"), 31.75),
        ("letter", ("--square", "25mm"), 25),
    ],
)
def test_a_printed_square_is_within_a_tenth_of_a_millimetre(hulkgen, layout, paper, flags, square):
    short, _ = corridor_length(hulkgen, 2, layout, "--paper", paper, *flags)
    long, sheet = corridor_length(hulkgen, 5, layout, "--paper", paper, *flags)
    assert (long - short) / 3 == pytest.approx(square, abs=0.1)
    assert sorted((sheet.width, sheet.height)) == pytest.approx(PAPERS[paper], abs=0.01)


@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_sheet_has_a_true_ruler(hulkgen, layout):
    hulkgen("board", "export", saved(rolled(1)), "-o", "out.pdf", "--layout", layout)
    for sheet in sheets("out.pdf"):
        paths = sheet.page.get_objects([raw.FPDF_PAGEOBJ_PATH], max_depth=1)
        sizes = [sorted((r - x, t - y)) for x, y, r, t in (path.get_bounds() for path in paths)]
        assert any(a / MM < 6.5 and abs(b / MM - 4 * 25.4) < 0.4 for a, b in sizes)
        assert "100 mm" in sheet.text


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize(("paper", "square"), [*((p, "30mm") for p in PAPERS), ("a4", "39mm")])
def test_no_ink_falls_within_a_quarter_inch_of_the_edge(hulkgen, layout, paper, square):
    flags = ("--layout", layout, "--paper", paper, "--square", square)
    hulkgen("board", "export", saved(rolled(2)), "-o", "out.pdf", *flags)
    assert min(sheet.margin for sheet in sheets("out.pdf")) >= 6.35 - 0.5  # One dot's grace.


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize(
    ("options", "paper"),
    [({}, "a4"), ({"tile_set": "hive"}, "letter"), ({"decks": 2, "terrain": True}, "a3")],
)
def test_low_ink_covers_at_most_a_tenth_of_any_sheet(hulkgen, layout, options, paper):
    flags = ("--layout", layout, "--paper", paper, "--ink", "low")
    hulkgen("board", "export", saved(rolled(3, "raid", **options)), "-o", "out.pdf", *flags)
    # At fewer dots, a renderer thickens hairlines to a whole dot.
    inks = [sheet.ink for sheet in sheets("out.pdf", dots=4)]
    assert min(inks) > 0.002
    assert max(inks) <= 0.10


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_square_too_large_for_the_paper_is_refused(hulkgen, layout):
    flags = ("-o", "out.pdf", "--layout", layout, "--square", "250mm")
    refusal = hulkgen("board", "export", typed("xoox"), *flags, code=1).stderr
    assert "250 mm is too large for A4" in refusal
    assert not Path("out.pdf").exists()
    largest = refusal.split("--square ")[1].split()[0]
    hulkgen("board", "export", "typed.yaml", *flags[:-1], largest)
    hulkgen("board", "export", "typed.yaml", *flags, "--paper", "a3")


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_name_prints_as_it_was_typed(hulkgen, layout):
    name = "R&D <Boss> {{ 7*7 }} Жуков"
    file = typed("xoox", head=f"name: '{name}'")
    hulkgen("board", "export", file, "-o", "out.pdf", "--layout", layout)
    assert name in pdf_text("out.pdf")
