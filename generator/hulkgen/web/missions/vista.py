"""A mission's ship, as its briefing shows it."""

from markupsafe import Markup

from hulkgen.missions.model import Mission
from hulkgen.render.drawing.shapes import Box
from hulkgen.render.drawing.svg import to_svg
from hulkgen.render.drawing.vista import draw_vista
from hulkgen.render.heraldry import vista_of

STRIP = Box(-500, -28, 70, 28)
"""The ship lies at the right, and the title is set on the stars."""


def vista(mission: Mission) -> Markup:
    svg = to_svg(draw_vista(vista_of(mission), box=STRIP))
    return Markup(svg.replace("<svg ", '<svg aria-hidden="true" ', 1))
