"""The reference's diagrams of arcs, steps and close assault, each with its caption."""

from hulkgen.render.drawing.diagrams import arc_keys, arcs_diagram, assault_diagram, steps_diagram
from hulkgen.render.drawing.palette import Pen
from hulkgen.render.drawing.shapes import Drawing
from hulkgen.render.pages.job import Job
from hulkgen.render.pages.kit import (
    CAPTION,
    LABEL,
    Block,
    Illustration,
    Panel,
    Row,
    Stack,
    Text,
)

DIAGRAMS_WIDTH = 158
_NOTE = CAPTION.toned("ink")


def diagram_column(job: Job) -> Block:
    """A panel of `DIAGRAMS_WIDTH`, to stand beside tables."""
    pair = Row([_steps(job), _assault(job)], gap=6, gutter=8)
    return Panel([_arcs(job), pair], padding=6)


def diagram_strip(job: Job) -> Block:
    """The same diagrams across a page."""
    return Panel([Row([_arcs(job), _steps(job), _assault(job)], gutter=24)], gap=10, padding=6)


def _titled(key: str, drawing: Drawing, height: float, caption: Block, job: Job) -> Block:
    title = Text(job.words(f"diagram-{key}"), style=LABEL.toned("red"), align="centre")
    return Stack([title, Illustration(drawing, height, gap=2), caption])


def _caption(key: str, job: Job) -> Block:
    return Text(job.words(f"diagram-{key}-note"), style=_NOTE, align="centre", gap=2)


def _arcs(job: Job) -> Block:
    pen, cells = Pen(job.ink), []
    for key, mark in zip(("fire", "sight"), arc_keys(pen), strict=True):
        text = Text(job.words(f"diagram-{key}"), style=_NOTE)
        cells.append(Row([Illustration(mark, 10.5), text], [1, 5.5], gutter=2, middle=True))
    return _titled("arcs", arcs_diagram(pen), 62, Row(cells, gap=3, gutter=4), job)


def _steps(job: Job) -> Block:
    """The diagram of steps, with their costs if those are the same for everyone in play."""
    costs = {(troops.actions.get("forward"), troops.actions.get("back")) for troops in job.troops}
    texts = job.words("diagram-forward"), job.words("diagram-back")
    if len(costs) == 1 and None not in (cost := costs.pop()):
        texts = str(cost[0]), str(cost[1])
    return _titled("steps", steps_diagram(*texts, Pen(job.ink)), 56, _caption("steps", job), job)


def _assault(job: Job) -> Block:
    front, side, rear = (job.words(f"diagram-{key}") for key in ("front", "side", "rear"))
    drawing = assault_diagram(front, side, rear, Pen(job.ink))
    return _titled("assault", drawing, 56, _caption("assault", job), job)
