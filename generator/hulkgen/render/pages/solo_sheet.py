"""The sheet for playing alone: small under the reference, or large on a page of its own."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from hulkgen.missions.model import Rule
from hulkgen.render.pages.job import Job
from hulkgen.render.pages.kit import (
    BODY,
    HEADING,
    SMALL,
    STORY,
    Banner,
    Block,
    Columns,
    Divider,
    Row,
    Stack,
    Text,
    settled,
)
from hulkgen.render.pages.rules import rule_blocks

SMALL_SIZE = 8.6
LARGE_SIZES = (14, 13, 12.2, 11.4, 10.5)
FULLEST = 0.9
"""The most of its page that the sheet is enlarged to fill."""


def small_solo_sheet(rules: Sequence[Rule], job: Job) -> list[Block]:
    if not rules:
        return []
    style = SMALL.sized(SMALL_SIZE)
    steps = [Stack(rule_blocks(_as_step(r, job), style, "purple"), together=True) for r in rules]
    return settled([_banner(job), Columns(steps, gap=7)])


def large_solo_sheets(rules: Sequence[Rule], job: Job) -> Iterator[list[Block]]:
    """The sheet with a row for each step, in each size of type from the largest down."""
    for size in LARGE_SIZES:
        blocks: list[Block] = [_banner(job)]
        for rule in rules:
            untitled = replace(rule, title="")
            if title := _as_step(rule, job).title:
                step = Text(title, style=HEADING.toned("purple").sized(min(size, 12)))
                text = Stack(rule_blocks(untitled, BODY.sized(size)))
                blocks += [Divider(size - 1.5), Row([step, text], [1, 3.3], gap=size - 1.5)]
            else:
                blocks.append(Stack(rule_blocks(untitled, STORY.sized(size + 2)), gap=12))
        sheet = settled(blocks)
        if size == LARGE_SIZES[-1] or job.frame.height_of(sheet) <= FULLEST * job.frame.height:
            yield sheet


def _banner(job: Job) -> Banner:
    return Banner(job.words("solo"), job.kicker, job.words("solo-strap"), tone="purple")


def _as_step(rule: Rule, job: Job) -> Rule:
    """The opening rule loses its title, which the banner has."""
    return replace(rule, title="") if rule.title == job.words("solo") else rule
