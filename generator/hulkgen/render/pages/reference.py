"""The reference sheet, and the sheet for playing alone."""

from collections.abc import Sequence

from msgspec.structs import replace

from hulkgen.forces.model import Reference
from hulkgen.missions.model import Rule
from hulkgen.render.pages.job import Job, Sheets
from hulkgen.render.pages.kit import (
    BODY,
    HEADING,
    SMALL,
    STORY,
    Banner,
    Block,
    Columns,
    Divider,
    Grid,
    Heading,
    Row,
    Stack,
    Text,
)
from hulkgen.render.pages.rules import note_text, rule_blocks

SIZES = (9.2, 8.5, 7.8)
LONGEST_WHOLE_TABLE = 20


def with_reference(
    before: Sheets, reference: Reference, rules: Sequence[Rule], after: Sheets, job: Job
) -> Sheets:
    """The reference between other sheets, in the largest type that costs no extra page."""
    if not (reference.tables or reference.notes or rules):
        return before + after
    banner = Banner(job.words("reference"), job.kicker, job.words("reference-strap"))

    def sheets(size: float) -> Sheets:
        return [[banner, *reference_blocks(reference, rules, job, size)], *after]

    return job.roomiest(sheets, SIZES, before)


def reference_blocks(
    reference: Reference, rules: Sequence[Rule], job: Job, size: float
) -> list[Block]:
    style = SMALL.sized(size)
    blocks: list[Block] = []
    for table in (*reference.tables, *(rule.table for rule in rules if rule.table)):
        grid = Grid(table.columns, table.rows, style=style, padding=size - 6.4, gap=2)
        heading = Heading(table.title, gap=size + 1)
        blocks.append(Stack([heading, grid], together=len(table.rows) <= LONGEST_WHOLE_TABLE))
    notes: list[Block] = [note_text(note, style, "red") for note in reference.notes]
    for rule in rules:
        notes += rule_blocks(replace(rule, table=None), style, "red")
    if notes:
        blocks += [Heading(job.words("notes"), gap=size + 1), Columns(notes, count=3, gap=5)]
    return blocks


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
