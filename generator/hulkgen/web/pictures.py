"""Boards and their keys, drawn to stand in a dark page."""

import secrets
from typing import NamedTuple

from markupsafe import Markup

from hulkgen.board.model import Board
from hulkgen.library import Library
from hulkgen.missions.model import Mission
from hulkgen.render.companion.pictures import night_svg
from hulkgen.render.drawing.board import Detail, draw_board
from hulkgen.render.drawing.legend import legend
from hulkgen.render.drawing.shapes import Drawing
from hulkgen.render.labels import labelled


class Plate(NamedTuple):
    """One deck. Anything laid over it with the same `view` lines up, a unit to a square."""

    deck: int
    svg: Markup
    view: str


def picture(drawing: Drawing) -> Markup:
    # The drawing escapes its own text. The name keeps its symbols apart from other pictures'.
    return Markup(night_svg(drawing, f"p{secrets.token_hex(4)}"))


def plates(board: Board, library: Library, detail: Detail = "map") -> list[Plate]:
    drawings = {d: draw_board(board, deck=d, detail=detail, library=library) for d in board.decks}
    return [
        Plate(deck, picture(art), f"{art.left:g} {art.top:g} {art.width:g} {art.height:g}")
        for deck, art in drawings.items()
    ]


def key_to(mission: Mission, library: Library) -> list[tuple[Markup, str]]:
    names = {side.id: side.label for side in mission.sides}
    return [
        (picture(art), text)
        for art, text in legend(labelled(mission, library), library, side_names=names)
    ]
