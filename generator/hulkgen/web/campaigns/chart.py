"""An expedition's map, as a page shows it."""

from typing import NamedTuple

from markupsafe import Markup

from hulkgen.app.campaigns.opening import Opened
from hulkgen.campaign.expedition.wording import Terms
from hulkgen.campaign.views.chart import Stop, blips_meant, meetings_in_words, stops
from hulkgen.render.chart import chart_key, draw_chart, plaque_of
from hulkgen.render.drawing.shapes import Box
from hulkgen.web import pictures


class Chart(NamedTuple):
    stops: list[Stop]
    svg: Markup
    view: str
    places: list[tuple[Stop, Box]]
    """Each one's plaque, for anything laid over the picture with the same `view`."""
    key: list[tuple[Markup, str]]
    meetings: list[tuple[str, str]]
    fortunes: list[str]
    blips_meant: str


def chart_of(opened: Opened) -> Chart | None:
    state, library = opened.state, opened.words.library
    if not state.start.expedition:
        return None
    terms, every = Terms(library, state), stops(state, library)
    drawing = draw_chart(every, state.start.hulk, terms("breach"))
    return Chart(
        every,
        pictures.as_drawn(drawing),
        f"{drawing.left:g} {drawing.top:g} {drawing.width:g} {drawing.height:g}",
        [(stop, plaque_of(stop)) for stop in every],
        [(pictures.as_drawn(mark), terms(f"key-{name}")) for name, mark in chart_key().items()],
        meetings_in_words(state, terms),
        terms.fortunes(state.fortunes),
        blips_meant(state, library),
    )
