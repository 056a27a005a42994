"""The sheet of a side that arrives as blips."""

from collections.abc import Iterator, Sequence

from hulkgen.forces.model import BlipDraw, Blips
from hulkgen.render.pages.job import Job
from hulkgen.render.pages.kit import (
    SMALL,
    Block,
    Columns,
    Grid,
    Heading,
    Row,
    Stack,
    Stat,
    Text,
    Ticks,
    Tone,
)
from hulkgen.render.pages.kit.style import Align
from hulkgen.render.pages.measures import daggered
from hulkgen.render.pages.rules import table_block
from hulkgen.render.pages.squads import TIGHT, Fit
from hulkgen.words import Words

BOX, TIGHT_BOX = 16.6, 13.9
SMALL_CUP = 6
MOST_TURNS = 200
TURNS = 40
"""The turn track's length where nothing limits the turns. Search and Destroy can take over 30."""


def blips_stat(name: str, blips: Blips, words: Words, solo: bool, twisted: bool) -> Stat:
    """The whole supply in one figure."""
    total = words("endless-blips") if blips.total is None else words.counted("blips", blips.total)
    if blips.die:
        return Stat(name, total, words("rate-rolled"))
    start = words("start-short", count=blips.start) if blips.start else ""
    key = "rate-fixed" if solo or blips.per_turn <= 1 else "rate"
    rate = words("rate-changes" if blips.schedule else key, count=blips.per_turn)
    notes = (start, rate, words("before-twists") if twisted else "")
    return Stat(name, total, ", ".join(filter(None, notes)))


def blip_stats(blips: Blips, words: Words, twists: Sequence[str]) -> Iterator[Stat]:
    """`twists` names those that change the number for a turn."""
    yield Stat(words("at-start"), words.counted("blips", blips.start))
    if blips.die:
        yield Stat(words("each-turn"), words("roll"))
    else:
        later = [
            words(
                "from-turn" if c.per_turn else "none-from-turn", turn=c.from_turn, count=c.per_turn
            )
            for c in blips.schedule
        ]
        later += [words("see-twists", twists=twists)] if twists else []
        yield Stat(
            words("each-turn-most"), words.counted("blips", blips.per_turn), "; ".join(later)
        )
    total = words("endless") if blips.total is None else words.counted("blips", blips.total)
    yield Stat(words("in-all"), total)
    if blips.ambush != 0:
        ambush = words("endless") if blips.ambush is None else str(blips.ambush)
        yield Stat(words("ambushes"), ambush)


def blip_blocks(blips: Blips, job: Job, tone: Tone, turns: int | None, fit: Fit) -> list[Block]:
    words, box = job.words, TIGHT_BOX if fit in TIGHT else BOX

    def track(key: str, count: int) -> Block:
        heading = Heading(words(key), words(f"{key}-note"), tone, gap=10)
        return Stack([heading, Ticks([str(n + 1) for n in range(count)], box, gap=6)])

    blocks = [track("blip-track", blips.total)] if blips.total else []
    blocks += [_die(blips, words, tone)] if blips.die else []
    pair = [track("ambush-track", blips.ambush)] if blips.ambush else []
    pair += [_cup(blips, words, tone, job.solo)] if blips.cup else []
    blocks += [Row(pair, gap=10)] if len(blips.cup) <= SMALL_CUP else pair
    if fit != "bare" or turns or job.has_twists or blips.total is None or blips.schedule:
        blocks.append(track("turn-track", min(turns or TURNS, MOST_TURNS)))
    if blips.letters:
        rows = list(blips.letters.items())
        halves = (rows[: (len(rows) + 1) // 2], rows[(len(rows) + 1) // 2 :])
        grids = [Grid([], half, [1, 9], padding=1.8, aligns=["left"] * 2) for half in halves]
        blocks.append(Stack([Heading(words("lettered"), tone=tone, gap=10), Row(grids, gap=0)]))
    tables = [table_block(table) for table in blips.tables]
    return [*blocks, Columns(tables, count=min(len(tables), 2))] if tables else blocks


def _cup(blips: Blips, words: Words, tone: Tone, solo: bool) -> Block:
    counts = [daggered(count, blips.house_cup) for count in blips.cup.values()]
    rows = [[words("blip-shows"), *blips.cup], [words("counters"), *counts]]
    aligns: list[Align] = ["centre" if column else "left" for column in range(len(rows[0]))]
    grid = Grid([], rows, padding=1.2, gap=0, aligns=aligns)
    # Where a die says what a blip is, there is nothing on the counter to hide.
    note = words("cup-chosen" if blips.tables and not solo else "cup-note")
    return Stack([Heading(words("cup"), note, tone, gap=10), grid], together=True)


def _die(blips: Blips, words: Words, tone: Tone) -> Block:
    faces = [words("die-face", face=face) for face in range(1, len(blips.die) + 1)]
    draws = [Text(_draw(draw, words), style=SMALL.bold, align="centre") for draw in blips.die]
    grid = Grid(faces, [draws], [1] * len(faces), aligns=["centre"] * len(faces), gap=2)
    return Stack([Heading(words("reinforcements"), tone=tone, gap=10), grid], together=True)


def _draw(draw: BlipDraw, words: Words) -> str:
    counts = {"blips": draw.blips, "ambush-blips": draw.ambush}
    return ", ".join(words.counted(key, n) for key, n in counts.items() if n) or words("nothing")
