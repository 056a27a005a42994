"""The miniatures and blips to find before the game."""

from hulkgen.forces.armies.squad_options import gear_text
from hulkgen.forces.model import Model, Side
from hulkgen.forces.profiles import Troops
from hulkgen.missions.model import Mission
from hulkgen.render.pages.job import Job
from hulkgen.render.pages.kit import LABEL, SMALL, Block, Columns, Heading, Row, Stack, Style, Text
from hulkgen.render.pages.measures import in_words
from hulkgen.render.pages.squads import gear_of


def miniatures(mission: Mission, job: Job) -> list[Block]:
    """A column for each force. A lone force, and any blips, flow across the page."""
    forces = [side for side in mission.sides if side.squads]
    apart = forces if len(forces) > 1 else []
    blocks: list[Block] = (
        [Row([_column(mission, side, job) for side in apart], gap=5)] if apart else []
    )
    if lines := [line for s in mission.sides if s not in apart for line in _lines(mission, s, job)]:
        blocks.append(Columns(lines, gap=5))
    return [Heading(job.words("miniatures")), *blocks] if blocks else []


def _column(mission: Mission, side: Side, job: Job) -> Block:
    return Stack([Text(side.label, style=LABEL.toned(job.tone(side))), *_lines(mission, side, job)])


def _lines(mission: Mission, side: Side, job: Job) -> list[Block]:
    style, troops = SMALL.sized(8.5), mission.troops.get(side.id)

    def line(count: str, name: str, detail: str) -> Block:
        amount = Text(count, style=Style(8.5, "Bold", job.tone(side), 1.24), align="right")
        text = Text((f"{name}  ", style.bold), detail, style=style)
        return Stack([Row([amount, text], [1, 11], gap=2.5, gutter=4)], together=True)

    kinds: dict[tuple[str, str], list[Model]] = {}
    for model in side.models:
        title = model.title or in_words(model.rank)
        kinds.setdefault((title, model.miniature or gear_of(model)), []).append(model)
    lines = [line(f"{len(m)}×", title, _shared_gear(m, troops)) for (title, _), m in kinds.items()]
    if side.blips:
        lines.append(line("+", side.label, job.words("blip-miniatures")))
    return lines


def _shared_gear(models: list[Model], troops: Troops | None) -> str:
    """Models of one kind use one miniature, whatever grenades some of them were bought."""
    plainest = min(models, key=lambda model: len(model.wargear))
    shared = [name for name in plainest.wargear if all(name in m.wargear for m in models)]
    if len(shared) == len(plainest.wargear) or not troops:
        return gear_of(plainest)
    return gear_text([troops.weapons[name].name for name in shared if name in troops.weapons])
