"""The one-page report on a simulated mission."""

from hulkgen.library import Library
from hulkgen.play.findings import Findings
from hulkgen.render.drawing.palette import Pen
from hulkgen.render.drawing.shapes import Drawing
from hulkgen.render.labels import labelled
from hulkgen.render.options import Printing
from hulkgen.render.pages.kit import (
    CAPTION,
    SMALL,
    Banner,
    Block,
    Frame,
    Heading,
    Illustration,
    Part,
    Row,
    Stack,
    Stat,
    Stats,
    Text,
    document_pdf,
)
from hulkgen.render.simulation.charts import bar_chart, bid_chart, length_chart
from hulkgen.render.simulation.death_map import LEVELS, death_map
from hulkgen.render.simulation.summary import Summary

COLUMNS = (1.55, 1, 1.15)
GUTTER = 14
CHART_HEIGHT = 112
MOST_ENTRIES = 6
LARGEST_SQUARE = 26
KEY_HEIGHT = 26


def report_pdf(findings: Findings, printing: Printing, library: Library) -> bytes:
    summary, pen = Summary(findings, library), Pen(printing.ink)
    words, mission, story = summary.words, findings.mission, findings.mission.story
    footer = f"{summary.method}. {words('caveat')}"
    frame = Frame(printing, footer)
    unit = (frame.width - 2 * GUTTER) / sum(COLUMNS)
    head: list[Block] = [
        Banner(
            words("title"), story.title, "" if story.scenario == story.title else story.scenario
        ),
        Stats([Stat(*figure) for figure in summary.figures]),
        Text(summary.liveliness, style=SMALL),
        *([Text(summary.dull, style=SMALL.bold)] if summary.dull else []),
        Heading(words("deaths", side=summary.us.label), words("deaths-note")),
    ]
    columns = [
        _chart(summary, unit * COLUMNS[0], pen),
        _entries(summary, unit * COLUMNS[1], pen),
        _endings(summary),
    ]
    foot = Row([Stack(blocks, whole=True) for blocks in columns], COLUMNS, gutter=GUTTER)
    board = findings.tally.as_played(labelled(mission, library))
    has_secured = any(entry.secured for entry in board.entries)
    notes = [Text(words("secured-note"), style=CAPTION, align="centre")] if has_secured else []
    room = frame.height - frame.height_of([*head, *notes, foot]) - KEY_HEIGHT - 8
    drawing, key = death_map(board, findings.tally, frame.width / room, pen.ink, words)
    figure = Illustration(drawing, room, LARGEST_SQUARE, gap=4, fixed=True)
    under = _key(key) if key else Text(words("no-deaths"), style=SMALL, align="centre")
    title = words("report-title", mission=mission.story.title)
    part = Part([*head, figure, under, *notes, foot], footer, edition=mission.edition)
    return document_pdf(title, [part], printing, library)


def _key(key: list[tuple[Drawing, str]]) -> Block:
    cells: list[Block] = [Text("")]
    for swatch, text in key:
        cells += [Illustration(swatch, 12, 12), Text(text, style=SMALL)]
    return Row([*cells, Text("")], [9, *(1, 2.6) * LEVELS, 8], gap=4, gutter=3, middle=True)


def _picture(drawing: Drawing) -> Block:
    return Illustration(drawing, drawing.height, 1, gap=5)


def _chart(summary: Summary, width: float, pen: Pen) -> list[Block]:
    """The chance against the bid or, with no bids to show, the length of a game."""
    words, bidding, size = summary.words, summary.findings.bidding, (width, CHART_HEIGHT)
    if bidding and bidding.bids:
        points = summary.us.points or summary.us.spent
        own = (points, summary.tally.chance) if points else None
        chart = bid_chart(bidding, own, summary.even, size, pen)
        return [Heading(words("bids")), _picture(chart), Text(summary.bids_note, style=CAPTION)]
    chart = length_chart(summary.tally.turns, size, pen)
    return [Heading(words("lengths")), _picture(chart), Text(words("lengths-note"), style=CAPTION)]


def _entries(summary: Summary, width: float, pen: Pen) -> list[Block]:
    words, deaths = summary.words, summary.tally.deaths_by_entry
    heading = Heading(words("entries"))
    if not deaths:
        return [heading, Text(words("no-deaths"), style=SMALL)]
    ranked = [(entry, count) for entry, count in deaths.most_common() if entry]
    if not ranked:
        return [heading, Text(words("none-by-an-entry"), style=SMALL)]
    rows, note = ranked[:MOST_ENTRIES], words("entries-note", side=summary.us.label)
    if others := sum(count for _, count in ranked[MOST_ENTRIES:]):
        rows.append((words("other-entries"), others))
    if deaths[""]:
        rows.append((words("no-entry"), deaths[""]))
        note = f"{note} {words('no-entry-note')}"
    shares = [(label, count / deaths.total()) for label, count in rows]
    return [heading, _picture(bar_chart(shares, width, pen)), Text(note, style=CAPTION)]


def _endings(summary: Summary) -> list[Block]:
    rows = [
        Row([Text(share, style=SMALL.bold, align="right"), Text(text, style=SMALL)], [1, 5], 5, 6)
        for share, text in summary.endings
    ]
    return [Heading(summary.words("endings")), *rows]
