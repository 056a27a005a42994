"""The contents: each mission with a small map, and the page of everything."""

from bisect import bisect_right
from collections.abc import Sequence

from msgspec import Struct

from hulkgen.missions.model import Mission
from hulkgen.render.drawing.maps.board import draw_board
from hulkgen.render.labels import labelled
from hulkgen.render.pages.decks import PlatedDecks
from hulkgen.render.pages.job import Job
from hulkgen.render.pages.kit import (
    BODY,
    HEADING,
    NAME,
    SMALL,
    STORY,
    Banner,
    Block,
    Divider,
    Frame,
    Part,
    Row,
    Stack,
    Text,
    settled,
)
from hulkgen.render.pages.kit.marks import Bookmark, placed
from hulkgen.render.pages.measures import table_space
from hulkgen.words import Words, listed

FIRST_PAGE = 2
"""That of the contents, after the cover."""
MAP_HEIGHTS = range(48, 230, 2)
"""The tallest is used that lets the contents take fewest pages."""
LARGEST_SQUARE = 9


class Chapter(Struct, frozen=True):
    title: str
    parts: Sequence[Part]
    mission: Mission | None = None


class _Entry(Struct, frozen=True):
    chapter: Chapter
    start: int
    """Its first page, counted from 0 at the first after the contents."""
    sheets: list[tuple[str, int]]
    """Each of its bookmarks, with its page counted in the same way."""


def contents(chapters: Sequence[Chapter], job: Job, words: Words) -> Part:
    entries = _entries(chapters, job)
    missions = [chapter.mission for chapter in chapters if chapter.mission]
    maps = [
        draw_board(labelled(m, job.library), ink=job.ink, detail="small-plate") for m in missions
    ]

    def blocks(height: float, first: int) -> list[Block]:
        made: list[Block] = [Banner(words("contents"), job.kicker)]
        for place, entry in enumerate(entries):
            if mission := entry.chapter.mission:
                picture = PlatedDecks([maps[place]], height, LARGEST_SQUARE, job.words, fixed=True)
                about = _about(mission, entry, first, job, words)
                made.append(_mission_row(place + 1, about, picture, height, first + entry.start))
            else:
                made += [_plain_row(title, first + page) for title, page in entry.sheets]
        return settled(made)

    def length(height: float) -> int:
        return len(job.frame.pages(blocks(height, FIRST_PAGE + 1)))

    fewest = length(MAP_HEIGHTS[0])
    height = MAP_HEIGHTS[bisect_right(MAP_HEIGHTS, fewest, key=length) - 1]
    return Part(blocks(height, FIRST_PAGE + fewest))


def _entries(chapters: Sequence[Chapter], job: Job) -> list[_Entry]:
    entries, count = [], 0
    for chapter in chapters:
        entry = _Entry(chapter, count, [])
        for part in chapter.parts:
            for page in Frame(job.printing, part.command, part.landscape).pages(part.blocks):
                marks = (mark for _, _, mark in placed(page.marks, 0, 0))
                entry.sheets.extend((m.title, count) for m in marks if isinstance(m, Bookmark))
                count += 1
        entries.append(entry)
    return entries


def _about(mission: Mission, entry: _Entry, first: int, job: Job, words: Words) -> Block:
    story, (us, *others) = mission.story, mission.sides
    kind = story.scenario if story.scenario != story.title else ""
    sides = words("sides", us=us.label, them=listed(side.label for side in others))
    decks = mission.board.decks
    space = table_space(mission.board, decks[0], job.words)[0]
    facts = [sides, words("solo") if mission.rules_on("solo") else ""]
    facts.append(space if len(decks) == 1 else job.words.counted("decks", len(decks)))
    sheets = (_unbroken(f"{title} {first + page}") for title, page in entry.sheets)
    return Stack(
        [
            Text(story.title, style=NAME.sized(14), gap=0),
            Text(_dotted([kind, story.hulk]), style=STORY.sized(11), gap=1),
            Text(_dotted(facts), style=BODY.sized(8.6), gap=2),
            Text(_dotted(list(sheets)), style=SMALL.toned("soft"), gap=2),
        ]
    )


def _mission_row(number: int, about: Block, picture: Block, height: float, page: int) -> Block:
    numeral = Text(str(number), style=HEADING.sized(20), align="centre")
    width = max(170, height)  # Boards lie on their long side, so no plate stands on end.
    shares = [36, 445 - width, width, 36]
    row = Row([numeral, about, picture, _folio(page)], shares, 7, 6, middle=True)
    return Stack([row, Divider(7)], whole=True)


def _plain_row(title: str, page: int) -> Block:
    cells = [Text(""), Text(title, style=NAME.sized(12)), _folio(page)]
    return Stack([Row(cells, [36, 451, 36], 7, 6, middle=True), Divider(7)], whole=True)


def _folio(page: int) -> Block:
    return Text(str(page), style=NAME.sized(14), align="right")


def _dotted(parts: Sequence[str]) -> str:
    return "  ·  ".join(filter(None, parts))


def _unbroken(text: str) -> str:
    return text.replace(" ", "\N{NO-BREAK SPACE}")
