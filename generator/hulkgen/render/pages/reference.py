"""The reference sheet."""

from collections.abc import Sequence

from msgspec.structs import replace

from hulkgen.forces.model import Reference
from hulkgen.missions.model import Rule
from hulkgen.render.pages.diagrams import DIAGRAMS_WIDTH, diagram_column, diagram_strip
from hulkgen.render.pages.job import Job, Sheets
from hulkgen.render.pages.kit import (
    SMALL,
    TALLEST_ROW,
    Banner,
    Block,
    Columns,
    Grid,
    Heading,
    Row,
    Stack,
    settled,
)
from hulkgen.render.pages.rules import note_text, rule_blocks
from hulkgen.render.pages.solo_sheet import large_solo_sheets, small_solo_sheet

SIZES = (9.2, 8.6, 8.2, 7.8)
LARGER_SIZES = (11, 10.4, 9.8)
"""For a last page that would otherwise be left half empty."""
LONGEST_WHOLE_TABLE = 20
TABLES_BESIDE = 2


def with_reference(
    before: Sheets,
    reference: Reference,
    rules: Sequence[Rule],
    job: Job,
    solo: Sequence[Rule] = (),
    last: Sequence[Block] = (),
) -> Sheets:
    """`before`, the reference, the solo sheet and `last`, in the largest type that adds no page."""
    small_solo = small_solo_sheet(solo, job)

    def sheets(size: float) -> Sheets:
        return [_sheet(reference, rules, job, size), small_solo, list(last)]

    closest = job.roomiest(sheets, SIZES, before)
    if not solo:
        return job.filled(closest, (before + sheets(size) for size in LARGER_SIZES))
    place = len(closest) - (2 if last else 1)
    larger = ([*closest[:place], sheet, list(last)] for sheet in large_solo_sheets(solo, job))
    return job.filled(closest, larger)


def _sheet(reference: Reference, rules: Sequence[Rule], job: Job, size: float) -> list[Block]:
    if not (reference.tables or reference.notes or rules):
        return []
    banner = Banner(job.words("reference"), job.kicker, job.words("reference-strap"))
    tables = _with_diagrams(table_blocks(reference, rules, size), job)
    return [banner, *tables, *_notes(reference, rules, job, size)]


def reference_blocks(
    reference: Reference, rules: Sequence[Rule], job: Job, size: float
) -> list[Block]:
    return [*table_blocks(reference, rules, size), *_notes(reference, rules, job, size)]


def table_blocks(reference: Reference, rules: Sequence[Rule], size: float) -> list[Block]:
    blocks: list[Block] = []
    for table in (*reference.tables, *(rule.table for rule in rules if rule.table)):
        grid = Grid(table.columns, table.rows, style=SMALL.sized(size), padding=size - 6.8, gap=2)
        heading = Heading(table.title, gap=size + 1)
        blocks.append(Stack([heading, grid], together=len(table.rows) <= LONGEST_WHOLE_TABLE))
    return settled(blocks)


def _with_diagrams(tables: list[Block], job: Job) -> list[Block]:
    """The diagrams beside the first tables or under them: whichever takes less of the page."""
    narrow = job.frame.width - DIAGRAMS_WIDTH - 12
    first, others = tables[:TABLES_BESIDE], tables[TABLES_BESIDE:]
    row = Row([Stack(first), diagram_column(job)], [narrow, DIAGRAMS_WIDTH], gap=10, gutter=12)
    beside, under = settled([row]), [*first, *settled([diagram_strip(job)])]
    if job.frame.height_of(beside) <= min(job.frame.height_of(under), TALLEST_ROW):
        return beside + others
    return under + others


def _notes(reference: Reference, rules: Sequence[Rule], job: Job, size: float) -> list[Block]:
    """The notes in columns, under what they are about."""
    style = SMALL.sized(size)
    wargear = {name for troops in job.troops for name in troops.weapons}
    wargear.update(rule for t in job.troops for item in t.weapons.values() for rule in item.rules)
    groups: dict[str, list[Block]] = {"notes": [], "notes-wargear": [], "notes-mission": []}
    for note in reference.notes:
        key = "notes-wargear" if note.id in wargear else "notes"
        groups[key].append(note_text(note, style, "red"))
    for rule in rules:
        if blocks := rule_blocks(replace(rule, table=None), style, "red"):
            groups["notes-mission"].append(Stack(blocks))
    column: list[Block] = []
    for key, notes in groups.items():
        if notes:
            column += [Heading(job.words(key), gap=size), notes[0]]
            column += [Stack([note], gap=size * 1.5 - 7.5) for note in notes[1:]]
    return [Columns(column, count=3, gap=size + 2)] if column else []
