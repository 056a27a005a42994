"""A campaign on paper: its missions, its record and the booklet of its boards."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from hulkgen.advice import Choice, advice
from hulkgen.app.campaigns.opening import Opened
from hulkgen.app.done import job
from hulkgen.app.home.settings import Settings
from hulkgen.app.missions.delivery import deliver
from hulkgen.app.printing import check_pdf_name
from hulkgen.campaign.commands import command_for
from hulkgen.campaign.definition import BoardsInAdvance, SecretOrders
from hulkgen.campaign.events import Launch, Orders, Sealed
from hulkgen.campaign.ledger.read import mission_of
from hulkgen.campaign.ledger.storage import keep_clear
from hulkgen.campaign.setup import AREA, library_for
from hulkgen.campaign.state import fold
from hulkgen.errors import Refusal
from hulkgen.files.saving import file_name_part, real_path, save_output
from hulkgen.missions.model import Mission, Story
from hulkgen.missions.rules.named import Preview
from hulkgen.missions.saved.opening import load_mission
from hulkgen.render.options import PAGES, Page, Printing
from hulkgen.words import Words

GROUND: tuple[Page, ...] = ("briefing", "map", "setup")
"""All that there is to print before squads are sent."""
BOOKLET: tuple[Page, ...] = ("briefing", "setup", "forces", "reference")
"""A board of two or three cards is large enough on its briefing."""


class Output(Struct, frozen=True):
    """Where and how to print. What is not asked for comes from the ledger, or else the settings."""

    file: Path | None = None
    """With none, a PDF in `folder` is named after the campaign."""
    paper: str | None = None
    ink: str | None = None
    pages: tuple[Page, ...] = PAGES
    settings: Settings = Settings()
    folder: Path = Path("output")

    def printing(self, opened: Opened, usual_pages: tuple[Page, ...] = PAGES) -> Printing:
        choices = opened.state.choices
        pages = usual_pages if self.pages == PAGES else self.pages
        return self.settings.printing(self.paper or choices.paper, self.ink or choices.ink, pages)

    def named(self, opened: Opened, what: str) -> Path:
        return self.file or self.folder / f"{file_name_part(opened.path.stem)}-{what}.pdf"


def mission_targets(opened: Opened, mission: Mission, output: Output) -> list[Path]:
    """Where a mission or its preview is to go. An attack also replaces the page that awaited it."""
    name = f"{opened.state.number}-{file_name_part(mission.scenario)}"
    targets = [output.named(opened, name if mission.debrief else f"{name}-preview")]
    page = _outdated_page(opened, mission) if mission.debrief else None
    if page and real_path(page) != real_path(targets[0]):
        targets.append(page)
    keep_clear(opened.path, with_mission_files(targets))
    return targets


def with_mission_files(targets: list[Path]) -> list[Path]:
    return [*targets, *(target.with_suffix(".mission.yaml") for target in targets)]


def page_name(opened: Opened, output: Output) -> str:
    """How a ledger names the page that this output is, or nothing if it is not a page."""
    if not output.file or output.file.suffix.lower() != ".html":
        return ""
    page, folder = real_path(output.file), real_path(opened.path).parent
    return (page.relative_to(folder) if page.is_relative_to(folder) else page).as_posix()


def _outdated_page(opened: Opened, mission: Mission) -> Path | None:
    """The page written with the secret orders, if it still shows this mission's preview."""
    orders = [event for event in opened.ledger.events if isinstance(event, Sealed)]
    if not (opened.state.rule(SecretOrders) and orders and orders[-1].page):
        return None
    page = opened.path.parent / orders[-1].page
    try:
        shown = load_mission(page.with_suffix(".mission.yaml"))
    except Refusal:
        return None
    is_its_preview = shown.seed == mission.seed and not shown.debrief
    return page if is_its_preview and page.is_file() else None


def write_mission(
    opened: Opened, mission: Mission, file: Path, output: Output, words: Words
) -> tuple[Path, ...]:
    """The files written for a mission or its preview."""
    printing = output.printing(opened, _usual_pages(mission))
    is_stored = partial(_is_in_ledger, opened)
    return deliver(mission, file, printing, words.library, is_stored=is_stored).heeded()


def _is_in_ledger(opened: Opened, mission: Mission) -> bool:
    """Whether the ledger holds this mission, apart from what `addressed` adds to it."""
    events = (*opened.ledger.events, *opened.ledger.undone)
    for launch in reversed([event for event in events if isinstance(event, Launch)]):
        if (stored := mission_of(launch)).seed == mission.seed:
            added = {"debrief": stored.debrief, "command": stored.command}
            if replace(mission, outlook=None, outlook_of="", **added) == stored:
                return True
    return False


def _usual_pages(mission: Mission) -> tuple[Page, ...]:
    if mission.sides[0].squads:
        return PAGES
    return ("briefing",) if mission.is_unopposed else GROUND


@job
def print_campaign(opened: Opened, output: Output, booklet: bool = False) -> Path:
    """The file to which the record, or the booklet, has been written."""
    file = output.named(opened, "booklet" if booklet else "record")
    keep_clear(opened.path, [file])
    check_pdf_name(file, "this")
    save_output(file, booklet_pdf(opened, output) if booklet else record_pdf(opened, output))
    return file


def record_pdf(opened: Opened, output: Output) -> bytes:
    """The story so far, with its maps, the roster and the roll of the dead."""
    from hulkgen.campaign.views.chronicle import chronicle
    from hulkgen.render import record

    printing = output.printing(opened)
    command = command_for("print", opened.path) + printing.flags
    told = chronicle(opened.ledger, opened.words)
    return record.record_pdf(told, printing, opened.words.library, command)


def booklet_pdf(opened: Opened, output: Output) -> bytes:
    """A PDF of every mission whose board was laid in advance."""
    from hulkgen.render.pages import mission

    boards, printing = list(all_boards(opened)), output.printing(opened, BOOKLET)
    return mission.booklet_pdf(boards, printing, opened.words.library, opened.state.campaign.name)


def all_boards(opened: Opened) -> Iterator[Mission]:
    """Each board that was laid in advance, as a mission for the force at its full strength."""
    from hulkgen.campaign.rules.next_mission import preview
    from hulkgen.campaign.story import campaign_story

    start, path = opened.ledger.start, opened.path
    if not start.boards:
        cause = "this campaign's boards depend on how it goes, so they cannot be printed ahead"
        raise Refusal(cause, advice("Leave out {booklet}."), file=path)
    words = Words(library_for(path, fold(start).choices), AREA)
    stories: list[Story] = []
    for state in fold(start).every_mission():
        if state.rule(BoardsInAdvance):
            mission = preview(state, Orders(), words)
            rules = tuple(rule for rule in mission.rules if rule.name != Preview.name())
            title = words("booklet-board", number=state.number, count=len(start.boards))
            command = command_for("print", path, Choice("booklet"))
            stories.append(campaign_story(words.library, state, mission, stories))
            story = replace(stories[-1], title=title)
            yield replace(mission, rules=rules, story=story, command=command)
