"""The reference sheet, and the sheet for playing alone."""

from collections.abc import Sequence

from msgspec.structs import replace

from hulkgen.forces.model import Reference
from hulkgen.missions.model import Rule
from hulkgen.render.pages.job import Job
from hulkgen.render.pages.kit import BODY, SMALL, Banner, Block, Columns, Grid, Heading, Stack
from hulkgen.render.pages.rules import note_text, rule_blocks


def reference_sheet(reference: Reference, rules: Sequence[Rule], job: Job) -> list[Block]:
    if not (reference.tables or reference.notes or rules):
        return []
    banner = Banner(job.words("reference"), job.kicker, job.words("reference-strap"))
    return [banner, *reference_blocks(reference, rules, job)]


def reference_blocks(reference: Reference, rules: Sequence[Rule], job: Job) -> list[Block]:
    blocks: list[Block] = []
    for table in reference.tables:
        grid = Grid(table.columns, table.rows, padding=1.8, gap=2)
        blocks.append(Stack([Heading(table.title, gap=9), grid]))
    notes: list[Block] = [note_text(note, tone="red") for note in reference.notes]
    notes += [block for rule in rules for block in rule_blocks(rule, SMALL, "red")]
    return [*blocks, Columns(notes, count=3)]


def solo_sheet(rules: Sequence[Rule], job: Job) -> list[Block]:
    if not rules:
        return []
    blocks: list[Block] = []
    for rule in rules:
        blocks += [Heading(rule.title, tone="purple")] if rule.title else []
        blocks += rule_blocks(replace(rule, title=""), BODY.sized(10))
    banner = Banner(job.words("solo"), job.kicker, job.words("solo-strap"), tone="purple")
    return [banner, Columns(blocks)]
