"""A side's sheet: its figures at a glance, then its squads or its blips."""

from collections.abc import Iterator, Sequence

from hulkgen.forces.model import Side
from hulkgen.forces.timers import turn_seconds
from hulkgen.forces.troops import second_drawers
from hulkgen.render.pages.blips import blip_blocks, blip_stats
from hulkgen.render.pages.job import MOSTLY_FULL, Job, Sheets
from hulkgen.render.pages.kit import (
    Banner,
    Block,
    Columns,
    Stat,
    Stats,
    settled,
)
from hulkgen.render.pages.measures import daggered
from hulkgen.render.pages.rules import note_text
from hulkgen.render.pages.squads import FITS, TIGHT, Fit, squad_blocks
from hulkgen.values import clock

MOST_STEPS = 4


def timer_of(side: Side, job: Job) -> int | None:
    return None if job.solo else side.timer_seconds


def side_sheets(sides: Sequence[Side], job: Job, turns: int | None = None) -> Sheets:
    """The sides' sheets, set alike if they share a page."""

    made: dict[tuple[str, Fit], list[Block]] = {}

    def sheet_of(side: Side, fit: Fit) -> list[Block]:
        if (key := (side.id, _first_alike(side, fit))) not in made:
            made[key] = settled(_sheet(side, job, turns, fit))
        return made[key]

    def roomiest(some: Sequence[Side]) -> Sheets:
        return job.roomiest(lambda fit: [sheet_of(side, fit) for side in some], FITS)

    sides = [side for side in sides if side.squads or side.blips]
    sheets = roomiest(sides)
    if len(sheets) < 2:
        return sheets
    # A short sheet stays as it is, since it may yet share a page with another.
    longest_short = job.frame.height * MOSTLY_FULL
    parts = [part.blocks for part in job.parts(sheets)]
    return [
        roomiest([side])[0] if sheet in parts and sum(job.heights(sheet)) > longest_short else sheet
        for side, sheet in zip(sides, sheets, strict=True)
    ]


def tight_sheets(side: Side, job: Job, turns: int | None) -> Iterator[list[Block]]:
    for fit in TIGHT:
        if _first_alike(side, fit) == fit:
            yield settled(_sheet(side, job, turns, fit))


def _first_alike(side: Side, fit: Fit) -> Fit:
    """The first fit that gives this side the same sheet."""
    if fit in TIGHT:
        return fit if side.blips else "tight"
    return fit if side.squads else "roomy"


def _sheet(side: Side, job: Job, turns: int | None, fit: Fit) -> list[Block]:
    tone = job.tone(side)
    army = side.army_name if side.army_name != side.label else ""
    army = " · ".join(filter(None, (side.chapter, army)))
    blocks: list[Block] = [
        Banner(
            side.label,
            job.kicker,
            army,
            livery=job.heraldry.livery(side),
            badges=job.heraldry.badges(side),
        ),
        Stats(list(_stats(side, job)), gap=6, slim=fit in TIGHT),
    ]
    if side.notes:
        notes = [note_text(note, tone=tone) for note in side.notes]
        blocks.append(Columns(notes, count=min(len(notes), 2), gap=6))
    if side.squads:
        blocks += squad_blocks(side, job, fit)
    if side.blips:
        blocks += blip_blocks(side.blips, job, tone, turns, fit)
    return blocks


def _stats(side: Side, job: Job) -> Iterator[Stat]:
    words = job.words
    if side.squads:
        squads = words.counted("squads", len(side.squads))
        yield Stat(words("force"), words.counted("models", len(side.models)), squads)
    if side.spent and side.points:
        time = words.counted("time-bought", side.time) if side.time else ""
        spent = daggered(side.spent, any(squad.house for squad in side.squads))
        yield Stat(words("cost"), words("spent", spent=spent, points=side.points), time)
    if side.blips:
        yield from blip_stats(side.blips, words, job.flow_twists)
    if seconds := timer_of(side, job):
        time = daggered(clock(seconds), bool(side.timer and side.timer.house))
        yield Stat(words("timer"), time, _falling_timer(side, job))
    if side.command is not None and side.id not in job.run_by_rules:
        bonuses = [
            words("command-bonus", bonus=_signed(model.command), model=model.id)
            for model in side.models
            if model.command
        ]
        if any(second_drawers(side, troops) for troops in job.troops):
            bonuses.append(words("command-again"))
        die = words("command-die", bonus=_signed(side.command))
        yield Stat(words("command"), die, "; ".join(bonuses) or words("command-secret"))


def _falling_timer(side: Side, job: Job) -> str:
    """What the turn lasts after each leader is lost."""
    if side.timer is None:
        return ""
    if side.timer.rule != "leaders":
        return job.words("timer-by-table")
    leaders = [model.id for model in side.models if model.leader]
    steps = [turn_seconds(side, leaders[:lost]) for lost in range(len(leaders) + 1)]
    lower = [clock(seconds or 0) for seconds in dict.fromkeys(steps)][1:]
    if len(lower) > MOST_STEPS:
        return job.words("timer-each", each=clock(side.timer.per_leader), least=lower[-1])
    return job.words("timer-falls", steps=" → ".join(lower)) if lower else job.words("timer-fixed")


def _signed(number: int) -> str:
    return f"{number:+d}".replace("-", "−") if number else ""
