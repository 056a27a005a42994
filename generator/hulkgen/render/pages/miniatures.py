"""The miniatures and blips to find before the game."""

from hulkgen.forces.model import Model, Side
from hulkgen.missions.model import Mission
from hulkgen.render.pages.job import Job
from hulkgen.render.pages.kit import LABEL, SMALL, Block, Columns, Heading, Row, Stack, Style, Text
from hulkgen.render.pages.measures import in_words
from hulkgen.render.pages.sides import side_name
from hulkgen.render.pages.squads import gear_of


def miniatures(mission: Mission, job: Job) -> list[Block]:
    """A column for each force. A lone force, and any blips, flow across the page."""
    forces = [side for side in mission.sides if side.squads]
    apart = forces if len(forces) > 1 else []
    blocks: list[Block] = [Row([_column(side, job) for side in apart], gap=5)] if apart else []
    if lines := [line for s in mission.sides if s not in apart for line in _lines(s, job)]:
        blocks.append(Columns(lines, gap=5))
    return [Heading(job.words("miniatures")), *blocks] if blocks else []


def _column(side: Side, job: Job) -> Block:
    return Stack([Text(side_name(side), style=LABEL.toned(job.tone(side))), *_lines(side, job)])


def _lines(side: Side, job: Job) -> list[Block]:
    style = SMALL.sized(8.5)

    def line(count: str, name: str, detail: str) -> Block:
        amount = Text(count, style=Style(8.5, "Black", job.tone(side), 1.24), align="right")
        text = Text((f"{name}  ", style.bold), detail, style=style)
        return Stack([Row([amount, text], [1, 11], gap=2.5, gutter=4)], together=True)

    kinds: dict[tuple[str, str], list[Model]] = {}
    for model in side.models:
        title = model.title or in_words(model.rank)
        kinds.setdefault((title, model.miniature or gear_of(model)), []).append(model)
    lines = [line(f"{len(m)}×", title, _shared_gear(m)) for (title, _), m in kinds.items()]
    if side.blips:
        lines.append(line("+", side_name(side), job.words("blip-miniatures")))
    return lines


def _shared_gear(models: list[Model]) -> str:
    """Models of one kind use one miniature, whatever grenades some of them were bought."""
    first, *others = (gear_of(model).split(", ") for model in models)
    return ", ".join(item for item in first if all(item in gear for gear in others))
