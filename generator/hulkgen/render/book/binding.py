"""A book's PDF: the cover, the contents, each mission, one reference and the results."""

from collections.abc import Sequence

from msgspec.structs import replace

from hulkgen.forces.model import Note
from hulkgen.forces.naming import squad_id
from hulkgen.library import Library
from hulkgen.missions.model import Mission
from hulkgen.missions.rules.shared_reference import shared_reference, shared_rules
from hulkgen.render.book.contents import Chapter, contents
from hulkgen.render.book.results import results_sheet
from hulkgen.render.drawing.art.badges import Badge
from hulkgen.render.heraldry import Heraldry, vista_of
from hulkgen.render.options import Printing
from hulkgen.render.pages.job import Job
from hulkgen.render.pages.kit import Cover, Frame, Part, document_pdf, of_edition
from hulkgen.render.pages.mission import mission_parts
from hulkgen.render.pages.reference import with_reference
from hulkgen.words import Words, spelled

MOST_BADGES = 8


def book_pdf(bound: Sequence[tuple[Mission, Library]], title: str, printing: Printing) -> bytes:
    """Each mission is printed with its own library. The first one's words the book's own pages."""
    missions, library = [mission for mission, _ in bound], bound[0][1]
    words = Words(library, "book")
    title = title or words("title")
    job = Job(printing, library, "", bound=True)
    job.kicker = title
    job.words.phrases = job.words.phrases | {"notes-mission": words.phrases["notes-mission"]}
    job.troops = [troops for mission in missions for troops in mission.troops.values()]
    chapters = [_chapter(number, *each, printing, words) for number, each in enumerate(bound, 1)]
    if reference := _reference(missions, job, words):
        chapters.append(Chapter(words("every-mission"), reference))
    results = Part(results_sheet(missions, job, words))
    chapters.append(Chapter(words("club-night"), [results]))
    count = len(missions)
    strap = words.counted("strap", count, number=spelled(count).capitalize())
    return bound_pdf(cover(missions, title, printing, words("kicker"), strap), chapters, job)


def bound_pdf(front: Part, chapters: Sequence[Chapter], job: Job) -> bytes:
    """The cover, the contents and the chapters. The job's kicker is the book's title."""
    parts = [front, contents(chapters, job, Words(job.library, "book"))]
    for chapter in chapters:
        parts += [replace(chapter.parts[0], chapter=chapter.title), *chapter.parts[1:]]
    return document_pdf(job.kicker, parts, job.printing, job.library)


def cover(
    missions: Sequence[Mission], title: str, printing: Printing, kicker: str, strap: str
) -> Part:
    liveries = [Heraldry.of(mission).livery(mission.sides[0]) for mission in missions]
    badges = [Badge(title, squad_id(place), livery) for place, livery in enumerate(liveries)]
    page = Cover(
        title,
        Frame(printing).full_height,
        vista_of(missions[0]),
        kicker=kicker,
        strap=strap,
        badges=badges[:MOST_BADGES],
    )
    return Part([page], bare=True)


def _chapter(
    number: int, mission: Mission, library: Library, printing: Printing, words: Words
) -> Chapter:
    """A mission's own pages, each marked with its number. Its reference is the shared one."""
    story = mission.story
    pages = tuple(page for page in printing.pages if page != "reference")
    kind = story.scenario if story.scenario != story.title else ""
    heading = words("mission-of-kind" if kind else "mission", number=number, kind=kind)
    own = replace(printing, pages=pages or ("briefing",))
    job = Job(own, library, mission.command, mission, bound=True)
    job.kicker = words("mission-of-kind", number=number, kind=story.title)
    parts = mission_parts(replace(mission, story=replace(story, scenario=heading)), job)
    return Chapter(words("bookmark", number=number, title=story.title), parts, mission)


def _reference(missions: Sequence[Mission], job: Job, words: Words) -> list[Part]:
    if "reference" not in job.printing.pages:
        return []

    def label(title: str, numbers: Sequence[int]) -> str:
        which = ", ".join(map(str, dict.fromkeys(numbers)))
        return words("only-for", title=title or words("untitled"), numbers=which)

    def solo_label(title: str, numbers: Sequence[int]) -> str:
        """The solo sheet is for every solo mission, so only a step that differs is marked."""
        solo = [n for n, mission in enumerate(missions, 1) if mission.rules_on("solo")]
        return title if list(numbers) == solo else label(title, numbers)

    solo = shared_rules(missions, "solo", solo_label)
    rules = shared_rules(missions, "reference", label)
    reference = shared_reference(missions, label)
    if len(missions) > 1:
        key = Note("book", words("numbers-title"), words("numbers"))
        reference = replace(reference, notes=(key, *reference.notes))
    editions = {mission.edition for mission in missions}
    parts = job.parts(with_reference([], reference, rules, job, solo))
    return of_edition(parts, editions.pop() if len(editions) == 1 else "several")
