"""An expedition's map, as a page shows it."""

from typing import NamedTuple

from markupsafe import Markup

from hulkgen.app.campaigns.opening import Opened
from hulkgen.campaign.expedition.wording import Terms
from hulkgen.campaign.views.chart import Stop, meetings_in_words, stops
from hulkgen.render.chart import chart_key, draw_chart, plaque_of
from hulkgen.render.drawing.shapes import Box
from hulkgen.web import pictures


class Chart(NamedTuple):
    stops: list[Stop]
    svg: Markup
    places: list[tuple[Stop, list[float]]]
    """Each plaque's left, top, width and height, in per cent of the picture."""
    key: list[tuple[Markup, str]]
    meetings: list[tuple[str, str]]
    fortunes: list[str]


def chart_of(opened: Opened) -> Chart | None:
    state, library = opened.state, opened.words.library
    if not state.start.expedition:
        return None
    terms, every = Terms(library, state), stops(state, library)
    drawing = draw_chart(every, state.start.hulk, terms("breach"))
    return Chart(
        every,
        pictures.as_drawn(drawing),
        [(stop, _within(plaque_of(stop), drawing.box)) for stop in every],
        [(pictures.as_drawn(mark), terms(f"key-{name}")) for name, mark in chart_key().items()],
        meetings_in_words(state, terms),
        terms.fortunes(state.fortunes),
    )


def _within(part: Box, whole: Box) -> list[float]:
    left, top = (part.left - whole.left) / whole.width, (part.top - whole.top) / whole.height
    shares = (left, top, part.width / whole.width, part.height / whole.height)
    return [round(100 * share, 2) for share in shares]
