"""Boards, ships and badges, drawn to stand in a dark page."""

import secrets
from typing import NamedTuple

from markupsafe import Markup

from hulkgen.board.model import Board
from hulkgen.forces.model import Side
from hulkgen.library import Library
from hulkgen.missions.model import Mission
from hulkgen.render.companion.pictures import inline_svg, night_svg
from hulkgen.render.drawing.art.badges import draw_badge
from hulkgen.render.drawing.art.vista import draw_vista
from hulkgen.render.drawing.maps.board import Detail, draw_board
from hulkgen.render.drawing.maps.legend import legend
from hulkgen.render.drawing.shapes import Box, Drawing
from hulkgen.render.heraldry import Heraldry, vista_of
from hulkgen.render.labels import labelled

STRIP = Box(-260, -28, 70, 28)
"""A ship lies at the right of this, and a title is set on the stars."""


class Plate(NamedTuple):
    """One deck. Anything laid over it with the same `view` lines up, a unit to a square."""

    deck: int
    svg: Markup
    view: str


def picture(drawing: Drawing) -> Markup:
    """A drawing that was made for white paper, with light and dark exchanged."""
    return Markup(night_svg(drawing, _new_name()))


def as_drawn(drawing: Drawing) -> Markup:
    return Markup(inline_svg(drawing, _new_name()))


def plates(board: Board, library: Library, detail: Detail = "plate") -> list[Plate]:
    shown = as_drawn if detail == "plate" else picture
    drawings = {d: draw_board(board, deck=d, detail=detail, library=library) for d in board.decks}
    return [
        Plate(deck, shown(art), f"{art.left:g} {art.top:g} {art.width:g} {art.height:g}")
        for deck, art in drawings.items()
    ]


def plates_of(mission: Mission, library: Library) -> list[Plate]:
    """A mission's map, labelled as its briefing is."""
    return plates(labelled(mission, library), library)


def key_to(mission: Mission, library: Library) -> list[tuple[Markup, str]]:
    names = {side.id: side.label for side in mission.sides}
    marks = legend(labelled(mission, library), library, side_names=names, plate=True)
    return [(as_drawn(art), text) for art, text in marks]


def vista(mission: Mission) -> Markup:
    """The mission's ship, for a banner."""
    return as_drawn(draw_vista(vista_of(mission), box=STRIP))


def badges(side: Side, mission: Mission | None = None) -> dict[str, Markup]:
    """Each squad's badge, by the squad's id."""
    heraldry = Heraldry.of(mission) if mission else Heraldry()
    return {squad.id: as_drawn(draw_badge(heraldry.badge(side, squad))) for squad in side.squads}


def _new_name() -> str:
    """A name that keeps one picture's symbols apart from those of the others in its page."""
    return f"p{secrets.token_hex(4)}"
