"""The miniatures and blips to find before the game."""

from collections import Counter

from hulkgen.forces.armies.squad_options import gear_text
from hulkgen.forces.miniatures import behind_blips, uses_genestealers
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


def miniatures(mission: Mission, job: Job, briefly: bool) -> list[Block]:
    """A column for each force, unless they are very uneven. All else flows across the page.

    `briefly`: the page is shared, so what is behind blips takes one line.
    """
    forces = [s for s in mission.sides if s.squads or (_behind(mission, s) and not briefly)]
    apart = forces if len(forces) > 1 else []
    blocks: list[Block] = []
    if columns := settled([_column(mission, side, job) for side in apart]):
        row, flowing = Row(columns, gap=5), Columns(columns, gap=5)
        saved = job.frame.height_of([row]) - job.frame.height_of([flowing])
        blocks.append(flowing if saved > WORTH_FLOWING else row)
    others = [side for side in mission.sides if side not in apart]
    if lines := [line for side in others for line in _lines(mission, side, job, briefly)]:
        blocks.append(Columns(lines, gap=5))
    return [Heading(job.words("miniatures")), *blocks] if blocks else []


def _column(mission: Mission, side: Side, job: Job) -> Block:
    label = Stack([Text(side.label, style=LABEL.toned(job.tone(side)), gap=8)], lead=True)
    return Stack([label, *_lines(mission, side, job)])


def _lines(mission: Mission, side: Side, job: Job, briefly: bool = False) -> list[Block]:
    style, troops = SMALL.sized(8.5), mission.troops.get(side.id)

    def line(count: str, name: str, detail: str) -> Block:
        amount = Text(count, style=Style(8.5, "Bold", job.tone(side), 1.24), align="right")
        text = Text((f"{name}  ", style.bold), detail, style=style)
        return Stack([Row([amount, text], [1, 11], gap=2.5, gutter=4)], together=True)

    lines: list[Block] = []
    for chapter, models in _by_chapter(side).items():
        if chapter:
            lines.append(Stack([Text(chapter, style=NAME.sized(9), gap=3)], lead=True))
        for kind in _kinds(models, troops):
            lines.append(line(f"{len(kind)}×", _title(kind[0]), _shared_gear(kind, troops)))
    hidden, numbered = _behind(mission, side), job.words("blip-miniatures")
    if hidden and briefly:
        by_title = Counter(title for title, _ in hidden.elements())
        counts = [f"{count} × {title}" for title, count in by_title.items()]
        counts += [job.words("genestealers")] if uses_genestealers(side) else []
        lines.append(line("+", side.label, ", ".join(counts)))
    elif hidden:
        lines += [line(f"{count}×", title, gear) for (title, gear), count in hidden.items()]
        lines += [line("+", job.words("genestealers"), numbered)] if uses_genestealers(side) else []
    elif side.blips:
        lines.append(line("+", side.label, numbered))
    return lines


def _behind(mission: Mission, side: Side) -> Counter[tuple[str, str]]:
    """How many of each title and wargear to bring for a side's blips."""
    needed: Counter[tuple[str, str]] = Counter()
    if side.blips and (troops := mission.troops.get(side.id)):
        counts = behind_blips(side.blips)
        for profile in troops.profiles:
            gear = gear_text([troops.weapons[name].name for name in profile.wargear])
            needed[profile.title, gear] += counts[profile.kind]
    return +needed


def _by_chapter(side: Side) -> dict[str, list[Model]]:
    chapters: dict[str, list[Model]] = {}
    for squad in side.squads:
        chapters.setdefault(squad.chapter or side.chapter, []).extend(squad.models)
    return dict(sorted(chapters.items(), key=lambda item: bool(item[0])))


def _title(model: Model) -> str:
    return model.title or in_words(model.rank)


def _kinds(models: list[Model], troops: Troops | None) -> list[list[Model]]:
    """The models of each miniature and main weapon: leaders first, then each title together."""
    by_title: dict[str, dict[tuple[str, ...], list[Model]]] = {}
    for model in sorted(models, key=lambda model: not model.leader):
        alike = by_title.setdefault(_title(model), {})
        look = (model.miniature or gear_of(model), *_carried(model, troops)[:1])
        alike.setdefault(look, []).append(model)
    kinds = [kind for alike in by_title.values() for kind in alike.values()]
    return [part for kind in kinds for part in _apart_if_unlike(kind)]


def _apart_if_unlike(models: list[Model]) -> list[list[Model]]:
    """Models with no wargear in common cannot be described in one line."""
    if _shared(models):
        return [models]
    gears = dict.fromkeys(map(gear_of, models))
    return [[model for model in models if gear_of(model) == gear] for gear in gears]


def _plainest(models: list[Model]) -> Model:
    return min(models, key=lambda model: len(model.wargear))


def _shared(models: list[Model]) -> list[str]:
    return [name for name in _plainest(models).wargear if all(name in m.wargear for m in models)]


def _carried(model: Model, troops: Troops | None) -> list[str]:
    """By name, since a gun with figures of its own has an id of its own."""
    weapons = troops.weapons if troops else {}
    return [weapons[each].name for each in model.wargear if each in weapons]


def _shared_gear(models: list[Model], troops: Troops | None) -> str:
    """Models of one kind use one miniature, whatever grenades some of them were bought."""
    plainest = _plainest(models)
    carried = _carried(plainest, troops)
    shared = [name for name in carried if all(name in _carried(m, troops) for m in models)]
    return gear_of(plainest) if shared == carried else gear_text(shared)
