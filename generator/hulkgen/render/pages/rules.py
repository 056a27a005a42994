"""A rule, a note or a table as blocks, wherever it is printed."""

from hulkgen.forces.model import Note
from hulkgen.missions.model import Rule, Track
from hulkgen.render.pages.kit import SMALL, Block, Grid, Stack, Style, Text, Ticks, Tone
from hulkgen.values import Table


def titled(title: str, text: str, style: Style, tone: Tone = "ink") -> Text:
    """A paragraph with its title run in."""
    lead = title if title.endswith((".", "?", "!", ":")) else f"{title}."
    return Text((f"{lead} " if title else "", style.bold.toned(tone)), text, style=style)


def note_text(note: Note, style: Style = SMALL, tone: Tone = "ink") -> Text:
    return titled(note.title, note.text, style, tone)


def table_block(table: Table, style: Style = SMALL) -> Block:
    caption = Text(table.title, style=style.bold, gap=7)
    grid = Grid(table.columns, table.rows, style=style, padding=max(1.8, style.size - 8))
    return Stack([Stack([caption], lead=True), grid], together=len(table.rows) <= 8)


def track_block(track: Track, style: Style = SMALL) -> Block:
    label = Text(track.label, style=style.bold, gap=6)
    return Stack([label, Ticks(track.boxes, size=15, gap=3)], together=True)


def rule_blocks(rule: Rule, style: Style, tone: Tone = "ink") -> list[Block]:
    small = SMALL.sized(min(style.size, max(style.size - 1, 8)))
    blocks: list[Block] = [titled(rule.title, rule.text, style, tone)] if rule.text else []
    if rule.table:
        blocks.append(table_block(rule.table, small))
    if rule.track:
        blocks.append(track_block(rule.track, small))
    return blocks
