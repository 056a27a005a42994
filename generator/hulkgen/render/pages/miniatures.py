"""The miniatures and blips to find before the game."""

from hulkgen.forces.armies.squad_options import gear_text
from hulkgen.forces.model import Model, Side
from hulkgen.forces.profiles import Troops
from hulkgen.missions.model import Mission
from hulkgen.render.pages.job import Job
from hulkgen.render.pages.kit import (
    LABEL,
    NAME,
    SMALL,
    Block,
    Columns,
    Heading,
    Row,
    Stack,
    Style,
    Text,
    settled,
)
from hulkgen.render.pages.measures import in_words
from hulkgen.render.pages.squads import gear_of

WORTH_FLOWING = 30


def miniatures(mission: Mission, job: Job) -> list[Block]:
    """A column for each force, unless they are very uneven. All else flows across the page."""
    forces = [side for side in mission.sides if side.squads]
    apart = forces if len(forces) > 1 else []
    blocks: list[Block] = []
    if columns := settled([_column(mission, side, job) for side in apart]):
        row, flowing = Row(columns, gap=5), Columns(columns, gap=5)
        saved = job.frame.height_of([row]) - job.frame.height_of([flowing])
        blocks.append(flowing if saved > WORTH_FLOWING else row)
    if lines := [line for s in mission.sides if s not in apart for line in _lines(mission, s, job)]:
        blocks.append(Columns(lines, gap=5))
    return [Heading(job.words("miniatures")), *blocks] if blocks else []


def _column(mission: Mission, side: Side, job: Job) -> Block:
    label = Stack([Text(side.label, style=LABEL.toned(job.tone(side)), gap=8)], lead=True)
    return Stack([label, *_lines(mission, side, job)])


def _lines(mission: Mission, side: Side, job: Job) -> list[Block]:
    style, troops = SMALL.sized(8.5), mission.troops.get(side.id)

    def line(count: str, name: str, detail: str) -> Block:
        amount = Text(count, style=Style(8.5, "Bold", job.tone(side), 1.24), align="right")
        text = Text((f"{name}  ", style.bold), detail, style=style)
        return Stack([Row([amount, text], [1, 11], gap=2.5, gutter=4)], together=True)

    lines: list[Block] = []
    for chapter, models in _by_chapter(side).items():
        kinds: dict[tuple[str, str], list[Model]] = {}
        for model in models:
            title = model.title or in_words(model.rank)
            kinds.setdefault((title, model.miniature or gear_of(model)), []).append(model)
        if chapter:
            lines.append(Stack([Text(chapter, style=NAME.sized(9), gap=3)], lead=True))
        lines += [
            line(f"{len(m)}×", name, _shared_gear(m, troops)) for (name, _), m in kinds.items()
        ]
    if side.blips:
        lines.append(line("+", side.label, job.words("blip-miniatures")))
    return lines


def _by_chapter(side: Side) -> dict[str, list[Model]]:
    chapters: dict[str, list[Model]] = {}
    for squad in side.squads:
        chapters.setdefault(squad.chapter or side.chapter, []).extend(squad.models)
    return dict(sorted(chapters.items(), key=lambda item: bool(item[0])))


def _shared_gear(models: list[Model], troops: Troops | None) -> str:
    """Models of one kind use one miniature, whatever grenades some of them were bought."""
    plainest = min(models, key=lambda model: len(model.wargear))
    shared = [name for name in plainest.wargear if all(name in m.wargear for m in models)]
    if len(shared) == len(plainest.wargear) or not troops:
        return gear_of(plainest)
    if not shared:
        return "; ".join(dict.fromkeys(map(gear_of, models)))
    return gear_text([troops.weapons[name].name for name in shared if name in troops.weapons])
