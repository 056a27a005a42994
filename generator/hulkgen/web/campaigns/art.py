"""A campaign's ship and its squads' badges, as they are on its printed pages."""

from base64 import b64encode

from hulkgen.campaign.state import State
from hulkgen.forces.model import Squad
from hulkgen.render.drawing.art.badges import draw_badge
from hulkgen.render.drawing.art.vista import Vista, draw_vista
from hulkgen.render.drawing.shapes import Drawing
from hulkgen.render.drawing.svg import to_svg
from hulkgen.render.heraldry import Heraldry


def ship(hulk: str) -> str:
    return _as_source(draw_vista(Vista(hulk)))


def badge(state: State, squad: Squad) -> str:
    assert state.force
    return _as_source(draw_badge(Heraldry(state.start.hulk).badge(state.force, squad)))


def _as_source(drawing: Drawing) -> str:
    """What an image takes as its `src`."""
    return f"data:image/svg+xml;base64,{b64encode(to_svg(drawing).encode()).decode()}"
