"""What one kind of ship looks like at true scale."""

from collections.abc import Callable

from msgspec import Struct

from hulkgen.render.drawing.palette import Pen
from hulkgen.render.drawing.shapes import Colour, Path

INNER_WALL = 0.07
"""The part of a wall that lies on the floor, and so on a cut-out piece. A 25 mm base still fits."""
LOW_WALL = 0.042
"""The same, in low ink."""
OUTER_WALL = 0.15

PENCIL = "#8c8c8c"
HAIR = 0.007
"""The colour and width of decoration in low ink."""

Art = Callable[[Pen], list[Path]]


class Skin(Struct, frozen=True):
    name: str
    seam: Colour
    hull_colour: Colour
    wall_colour: Colour
    passages: tuple[Art, ...]
    bare: Art
    """Under a mark."""
    junction: Art
    rooms: tuple[Art, ...]
    centre: Art
    wall: Art
    join: Art
    hull: Art
    post: Art
    soft: bool = False
