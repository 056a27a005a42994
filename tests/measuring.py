"""Measuring printed sheets, as a player with a ruler would. Lengths are in millimetres."""

from collections import Counter
from functools import cache, cached_property
from itertools import product
from pathlib import Path

import numpy as np
import pypdfium2
from pypdfium2 import raw

from hulkgen.files.dumping import to_yaml
from hulkgen.library import Library
from hulkgen.missions.making.generate import generate
from hulkgen.missions.model import Options

MM = 72 / 25.4
LIBRARY = Library()


@cache
def rolled(seed, scenario=None, **options):
    return generate(LIBRARY, Options(**options), str(seed), scenario)


def saved(mission):
    Path("game.mission.yaml").write_text(to_yaml(mission), encoding="utf-8")
    return "game.mission.yaml"


def typed(*rows, head=""):
    lines = "".join(f"  {row}\n" for row in rows)
    Path("typed.yaml").write_text(f"{head}\nmap: |\n{lines}", encoding="utf-8")
    return "typed.yaml"


class Sheet:
    def __init__(self, page, dots):
        self.page, self.dots = page, dots
        self.width, self.height = (side / MM for side in page.get_size())
        self.text = " ".join(page.get_textpage().get_text_range().split())

    @cached_property
    def pixels(self):
        return np.array(self.page.render(self.dots / MM).to_pil().convert("RGB"))

    @cached_property
    def darkest(self):
        """Each dot's strongest ink."""
        return np.minimum.reduce([self.pixels[..., channel] for channel in range(3)])

    def at(self, x, y):
        down, across, _ = self.pixels.shape
        row, column = int(y / self.height * down), int(x / self.width * across)
        return self.pixels[row, column] if 0 <= row < down and 0 <= column < across else [255] * 3

    def is_white(self, x, y):
        return min(self.at(x, y)) > 245

    @property
    def ink(self):
        """The share of the sheet that its darkest ink would cover."""
        return 1 - self.darkest.mean() / 255

    @property
    def margin(self):
        """How near the ink comes to an edge."""
        rows, columns = np.nonzero(self.darkest < 235)
        down, across, _ = self.pixels.shape
        return (
            min(rows.min(), columns.min(), down - 1 - rows.max(), across - 1 - columns.max())
            / self.dots
        )

    def patched(self, square):
        """How many squares lie in the dashed strips, one square high, on a poster's cover."""
        paths = self.page.get_objects([raw.FPDF_PAGEOBJ_PATH], max_depth=1)
        bounds = (path.get_bounds() for path in paths if raw.FPDFPageObj_GetDashCount(path))
        sizes = (((right - left) / MM, (top - bottom) / MM) for left, bottom, right, top in bounds)
        return sum(int(across // square) for across, down in sizes if down // square == 1)

    def floor(self, square):
        """The centre of each square of floor that can be seen on a colour sheet."""
        forms = self.page.get_objects([raw.FPDF_PAGEOBJ_FORM], max_depth=1)
        origins = [(m.e / MM, self.height - m.f / MM) for m in (f.get_matrix() for f in forms)]
        phases = Counter((round(x % square, 2), round(y % square, 2)) for x, y in origins)
        (left, top), _ = phases.most_common(1)[0]
        corners = list(product((-0.3 * square, 0.3 * square), repeat=2))
        return [
            (x, y)
            for y in np.arange(top, self.height, square)
            for x in np.arange(left, self.width, square)
            if sum(self.is_white(x + i, y + j) for i, j in corners) <= 1  # A label has a white rim.
        ]


def sheets(source, starting="", dots=2):
    """The sheets of a PDF that have some words on them, at so many dots a millimetre."""
    document = pypdfium2.PdfDocument(Path(source).read_bytes())
    return [sheet for sheet in (Sheet(page, dots) for page in document) if starting in sheet.text]


def from_corner(cells):
    left, top = (min(cell[axis] for cell in cells) for axis in (0, 1))
    return sorted((round(cell[0] - left), round(cell[1] - top)) for cell in cells)
