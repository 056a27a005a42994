"""The teaching book: each game's briefing, a sheet of what is new in it, and its forces."""

from collections.abc import Sequence

from msgspec.structs import replace

from hulkgen.files.editions import edition_named
from hulkgen.library import Library
from hulkgen.missions.model import Mission
from hulkgen.missions.rules.new_reference import new_reference, new_rules
from hulkgen.render.book.binding import bound_pdf, cover
from hulkgen.render.book.contents import Chapter
from hulkgen.render.options import PAGES, Page, Printing
from hulkgen.render.pages.diagrams import diagram_strip
from hulkgen.render.pages.job import Job, Sheets
from hulkgen.render.pages.kit import (
    BODY,
    Banner,
    Block,
    Columns,
    Heading,
    Panel,
    Part,
    Row,
    Stack,
    of_edition,
    settled,
)
from hulkgen.render.pages.mission import mission_parts
from hulkgen.render.pages.reference import table_blocks, with_reference
from hulkgen.render.pages.rules import note_text, rule_blocks, titled
from hulkgen.render.pages.setup import (
    LARGER_PARTS,
    SMALL_PARTS,
    USUAL_PARTS,
    PartsSize,
    parts_to_find,
)
from hulkgen.words import Words

PARTS_SIZES = (LARGER_PARTS[1], USUAL_PARTS, SMALL_PARTS)
SETTINGS = (
    *((11, parts) for parts in PARTS_SIZES[:-1]),
    *((size, SMALL_PARTS) for size in (11, 10.4, 9.8, 9.2, 8.6)),
)
"""Sizes of type and of the parts' pictures. The first that fits one page is used."""
TIPS = ("start", "show", "point")


def lessons_pdf(
    lessons: Sequence[Mission], library: Library, title: str, printing: Printing
) -> bytes:
    words = Words(library, "teaching")
    title, last = title or words("title"), lessons[-1]
    chapters = [
        _chapter(mission, lessons[:place], library, printing, words)
        for place, mission in enumerate(lessons)
    ]
    job = Job(printing, library, "", last, bound=True)
    job.kicker = title
    if "reference" in printing.pages:
        sheets = with_reference([], last.reference, last.rules_on("reference"), job)
        chapters.append(Chapter(words("afterwards"), of_edition(job.parts(sheets), last.edition)))
    strap = words("strap", edition=edition_named(last.edition).name)
    front = cover(lessons, title, printing, words("kicker"), strap)
    return bound_pdf(front, chapters, job)


def _chapter(
    mission: Mission, earlier: Sequence[Mission], library: Library, printing: Printing, words: Words
) -> Chapter:
    number, story = len(earlier) + 1, mission.story
    title = words("lesson-of", number=number, title=story.title)
    shown = replace(mission, story=replace(story, scenario=words("lesson", number=number)))

    def job_for(*pages: Page) -> Job:
        job = Job(replace(printing, pages=pages), library, mission.command, mission, bound=True)
        job.kicker = title
        return job

    def pages(*kinds: Page) -> list[Part]:
        wanted = [page for page in kinds if page in printing.pages]
        return mission_parts(shown, job_for(*wanted)) if wanted else []

    job, forces = job_for(*PAGES), pages("forces")
    # The first sheet has every rule to give, so its list of parts goes under the forces.
    parts_go_last = bool(forces) and not earlier
    if parts_go_last:
        forces[-1] = _over_parts(forces[-1], mission, job)

    def sheet(setting: tuple[float, PartsSize]) -> Sheets:
        size, parts_size = setting
        parts = [] if parts_go_last else parts_to_find(mission, job, parts_size)
        return [[*_what_is_new(mission, earlier, job, words, size), *parts]]

    parts = [
        # These boards are so small that the briefing's map will do, unless a map is asked for.
        *(pages("briefing") if printing.pages == PAGES else pages("briefing", "map")),
        *of_edition(job.parts(job.roomiest(sheet, SETTINGS)), mission.edition),
        *forces,
    ]
    # Whichever pages these are, the command under them gives the whole game.
    return Chapter(title, [replace(part, command=job.command) for part in parts], mission)


def _over_parts(part: Part, mission: Mission, job: Job) -> Part:
    """With the list of parts at its foot, as large as costs no more paper."""
    lists = (settled(parts_to_find(mission, job, size)) for size in PARTS_SIZES)
    ways = ([*part.blocks, *blocks] for blocks in lists)
    return replace(part, blocks=min(ways, key=lambda blocks: len(job.heights(blocks))))


def _what_is_new(
    mission: Mission, earlier: Sequence[Mission], job: Job, words: Words, size: float
) -> list[Block]:
    reference, style = new_reference(mission, earlier), BODY.sized(size)
    left_out = [note for note in reference.notes if note.id in mission.sides[0].rules]
    notes: list[Block] = [note_text(n, style, "red") for n in reference.notes if n not in left_out]
    notes += [Stack(rule_blocks(rule, style, "red")) for rule in new_rules(mission, earlier)]
    heading = Heading(
        words("rules" if earlier else "first-rules"), left_out[0].text if left_out else ""
    )
    return [
        Banner(words("new" if earlier else "first"), job.kicker, words("strap-of-sheet")),
        _advice(mission, words, size),
        heading,
        Columns([Stack([note], gap=size * 0.6, together=True) for note in notes], gap=5),
        *table_blocks(reference, [], min(size, 9.2)),
        *([] if earlier else [diagram_strip(job)]),
    ]


def _advice(mission: Mission, words: Words, size: float) -> Block:
    style = BODY.sized(size - 1)
    tips: list[Block] = [
        titled(words(tip), words(f"{mission.scenario}-{tip}"), style) for tip in TIPS
    ]
    return Panel([Heading(words("teacher"), gap=0), Row(tips, gap=5)], gap=10, padding=9)
