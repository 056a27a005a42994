"""The sheet of a side that arrives as blips."""

from collections.abc import Iterator

from hulkgen.forces.model import BlipDraw, Blips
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
from hulkgen.render.pages.measures import counted, daggered
from hulkgen.render.pages.rules import table_block
from hulkgen.words import Words

BOX = 16.8
SMALL_CUP = 6
MOST_TURNS = 200
TURNS = 25
"""The length of the turn track where nothing limits the turns."""


def blips_stat(name: str, blips: Blips, words: Words) -> Stat:
    """The whole supply in one figure."""
    total = words("endless") if blips.total is None else counted(words, "blips", blips.total)
    if blips.die:
        return Stat(name, total, words("rate-rolled"))
    start = words("start-short", count=blips.start) if blips.start else ""
    rate = words("rate-changes" if blips.schedule else "rate", count=blips.per_turn)
    return Stat(name, total, ", ".join(filter(None, (start, rate))))


def blip_stats(blips: Blips, words: Words) -> Iterator[Stat]:
    yield Stat(words("at-start"), counted(words, "blips", blips.start))
    if blips.die:
        yield Stat(words("each-turn"), words("roll"))
    else:
        later = [words("from-turn", turn=c.from_turn, count=c.per_turn) for c in blips.schedule]
        yield Stat(words("each-turn"), counted(words, "blips", blips.per_turn), "; ".join(later))
    total = words("endless") if blips.total is None else counted(words, "blips", blips.total)
    yield Stat(words("in-all"), total)
    if blips.ambush != 0:
        ambush = words("endless") if blips.ambush is None else str(blips.ambush)
        yield Stat(words("ambushes"), ambush)


def blip_blocks(
    blips: Blips, words: Words, tone: Tone, turns: int | None, roomy: bool
) -> list[Block]:
    def track(key: str, count: int) -> Block:
        heading = Heading(words(key), words(f"{key}-note"), tone, gap=10)
        return Stack([heading, Ticks([str(n + 1) for n in range(count)], BOX, gap=6)])

    blocks = [track("blip-track", blips.total)] if blips.total else []
    pair = [track("ambush-track", blips.ambush)] if blips.ambush else []
    pair += [_cup(blips, words, tone)] if blips.cup else []
    blocks += [Row(pair, gap=10)] if len(blips.cup) <= SMALL_CUP else pair
    if turns or roomy or blips.total is None or blips.schedule:
        blocks.append(track("turn-track", min(turns or TURNS, MOST_TURNS)))
    tables = list(_tables(blips, words, tone))
    return [*blocks, Columns(tables, count=min(len(tables), 2))] if tables else blocks


def _cup(blips: Blips, words: Words, tone: Tone) -> Block:
    counts = [[words("counters"), *(daggered(count, house=True) for count in blips.cup.values())]]
    faces = [Text(face, style=SMALL.bold, align="centre") for face in blips.cup]
    grid = Grid([], [[words("blip-shows"), *faces], *counts], padding=1.2, gap=0)
    return Stack([Heading(words("cup"), words("cup-note"), tone, gap=10), grid], together=True)


def _tables(blips: Blips, words: Words, tone: Tone) -> Iterator[Block]:
    if blips.die:
        faces = [(str(face), _draw(draw, words)) for face, draw in enumerate(blips.die, 1)]
        grid = Grid([words("die"), words("arrives")], faces, padding=1.8)
        yield Stack([Heading(words("reinforcements"), tone=tone), grid], together=True)
    if blips.letters:
        rows = list(blips.letters.items())
        grid = Grid([words("letter"), words("becomes")], rows, [1, 6], padding=1.8)
        yield Stack([Heading(words("lettered"), tone=tone), grid])
    yield from map(table_block, blips.tables)


def _draw(draw: BlipDraw, words: Words) -> str:
    counts = {"blips": draw.blips, "ambush-blips": draw.ambush}
    return ", ".join(counted(words, key, n) for key, n in counts.items() if n) or words("nothing")
