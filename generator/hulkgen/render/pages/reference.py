"""The reference sheet, and the sheet for playing alone."""

from collections.abc import Sequence

from msgspec.structs import replace

from hulkgen.forces.model import Reference
from hulkgen.missions.model import Rule
from hulkgen.render.pages.diagrams import DIAGRAMS_WIDTH, diagram_column, diagram_strip
from hulkgen.render.pages.job import Job, Sheets
from hulkgen.render.pages.kit import (
    BODY,
    HEADING,
    SMALL,
    STORY,
    TALLEST_ROW,
    Banner,
    Block,
    Columns,
    Divider,
    Grid,
    Heading,
    Row,
    Stack,
    Text,
    settled,
)
from hulkgen.render.pages.rules import note_text, rule_blocks

SIZES = (9.2, 8.6, 8.2, 7.8)
LONGEST_WHOLE_TABLE = 20
TABLES_BESIDE = 2


def with_reference(
    before: Sheets, reference: Reference, rules: Sequence[Rule], after: Sheets, job: Job
) -> Sheets:
    """The reference between other sheets, in the largest type that costs no extra page."""
    if not (reference.tables or reference.notes or rules):
        return before + after
    banner = Banner(job.words("reference"), job.kicker, job.words("reference-strap"))

    def sheets(size: float) -> Sheets:
        tables = _with_diagrams(_tables(reference, rules, size), job)
        return [[banner, *tables, *_notes(reference, rules, job, size)], *after]

    return job.roomiest(sheets, SIZES, before)


def reference_blocks(
    reference: Reference, rules: Sequence[Rule], job: Job, size: float
) -> list[Block]:
    return [*_tables(reference, rules, size), *_notes(reference, rules, job, size)]


def _tables(reference: Reference, rules: Sequence[Rule], size: float) -> list[Block]:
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


def solo_sheet(rules: Sequence[Rule], job: Job) -> list[Block]:
    if not rules:
        return []
    title = job.words("solo")
    blocks: list[Block] = [Banner(title, job.kicker, job.words("solo-strap"), tone="purple")]
    for rule in rules:
        if rule.title in ("", title):
            blocks.append(Stack(rule_blocks(replace(rule, title=""), STORY), gap=12))
            continue
        step = Text(rule.title, style=HEADING.toned("purple"))
        text = Stack(rule_blocks(replace(rule, title=""), BODY.sized(10.5)))
        blocks += [Divider(), Row([step, text], [1, 3.3], gap=9)]
    return blocks
