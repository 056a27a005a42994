"""What can be painted on a square, each with the picture that it leaves."""

from typing import NamedTuple

from markupsafe import Markup

from hulkgen.board.letters.legend import DOORS, FEATURES
from hulkgen.render.drawing.maps.icons import door_icon, feature_icon
from hulkgen.render.drawing.palette import Pen
from hulkgen.render.drawing.shapes import Box, Drawing, Shape
from hulkgen.web.pictures import as_drawn

SIDES = (
    ("", "The usual side"),
    ("marines", "Marines"),
    ("stealers", "Genestealers"),
    ("traitors", "Traitors"),
)


class Brush(NamedTuple):
    kind: str
    """A legend's mark, or one of the page's own tools."""
    label: str
    picture: Markup | None = None
    """With none, the page draws it."""
    is_common: bool = True


def brushes() -> list[Brush]:
    pen = Pen("colour", fine=True)
    doors = {mark: _picture(door_icon(kind, 0, 0, pen, scale=0.95)) for mark, kind in DOORS.items()}
    pieces = {
        mark: _picture(feature_icon(mark, 0, 0, pen))
        for mark in (*FEATURES, "arrow-in", "arrow-out")
    }
    return [
        Brush("floor", "Floor"),
        Brush("room", "Room"),
        Brush("door", "Door", doors.pop("door")),
        Brush("entry", "Entry"),
        Brush("deployment", "Deploy"),
        Brush("objective", "Objective"),
        Brush("erase", "Erase"),
        Brush("scroll", "Scroll"),
        Brush("key-room", "Key room", is_common=False),
        Brush("exit", "Exit", is_common=False),
        *(
            Brush(mark, mark.replace("-", " ").capitalize(), picture, is_common=False)
            for mark, picture in (pieces | doors).items()
        ),
    ]


def _picture(shapes: list[Shape]) -> Markup:
    return as_drawn(Drawing.of(shapes, Box.about(0, 0, 1, 1)))
