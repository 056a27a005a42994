"""Printing: every export, with a preview of its sheets."""

from collections.abc import Hashable
from io import BytesIO
from pathlib import Path
from typing import NamedTuple, cast

from flask import Blueprint, Response, abort
from flask.typing import ResponseReturnValue
from msgspec.structs import replace

from hulkgen.app import printing
from hulkgen.app.boards.exporting import Exporting, Layout, board_of, exported_as, open_board
from hulkgen.app.campaigns.briefing import game_in_play
from hulkgen.app.campaigns.opening import open_campaign
from hulkgen.app.done import Done, job
from hulkgen.app.forces.armies import USUAL_ARMY
from hulkgen.app.home.folder import stamp_of
from hulkgen.app.home.names import title_of
from hulkgen.app.missions.book import mission_book
from hulkgen.app.missions.delivery import as_file
from hulkgen.app.missions.teaching import teaching_book
from hulkgen.board.model import Board
from hulkgen.errors import Refusal, concerning
from hulkgen.missions.model import Mission
from hulkgen.render.labels import labelled
from hulkgen.render.options import PAGES, Printing
from hulkgen.render.raster import page_count, page_image
from hulkgen.web import menus, pictures
from hulkgen.web.forms import Form
from hulkgen.web.missions.making import maker, played_mission, shown_in, to_print
from hulkgen.web.responses import download
from hulkgen.web.site import site

REMEMBERED = 4
PREVIEWED = 24
MOST_IN_A_BOOK = 20
USUAL_SEED = "1"
PREVIEW_SCALE, CLOSE_SCALE = 0.7, 2

BOARD: menus.Menu = [
    ("poster", "Poster: the whole board, to glue"),
    ("pieces", "Sections, to cut out"),
    ("counters", "Counters and stand-ins"),
    ("missing", "Only the sections that you lack"),
    ("png", "Picture (PNG)"),
    ("svg", "Drawing (SVG)"),
    ("dd2vtt", "Virtual tabletop (.dd2vtt)"),
]
EXPORTS: dict[str, menus.Menu] = {
    "mission": [("briefing", "Briefing and sheets"), *BOARD, ("companion", "Companion, as a file")],
    "board": BOARD,
    "ledger": [*BOARD, ("briefing", "Briefing and sheets")],
    "force": [("force", "Force sheets")],
    "": [
        ("army", "An army's list"),
        ("cards", "Geotile cards"),
        ("sections", "Section pictures"),
        ("book", "A book of saved missions"),
        ("teaching", "Three games to teach a friend"),
    ],
}
"""What can be made from each kind of file, or from none."""
PICTURES = ("png", "svg", "dd2vtt")
ON_SCREEN = "on-screen"
"""In the menu of files, the mission that has not been saved."""

area = Blueprint("printing", __name__, url_prefix="/printing")


class Source(NamedTuple):
    kind: str = ""
    name: str = ""
    path: Path | None = None
    mission: Mission | None = None


class Printed(NamedTuple):
    title: str
    ending: str
    content: bytes
    board: Board | None = None
    square: float | None = None
    """Millimetres, for a board at true scale."""


@area.get("/")
def home() -> ResponseReturnValue:
    form = Form()
    source, printed, sheets, plates = Source(), None, 0, []
    usual = Printing()
    with form.refusals():
        usual = _printing(form, source)  # The paper stays as chosen if the file is refused.
        source = _source(form)
        usual = _printing(form, source)
        if _what(form, source) != "book" or form.many("missions"):
            printed = _printed(form, source).heeded()
        if printed and printed.ending == ".pdf":
            sheets = page_count(printed.content)
        elif printed and printed.board:
            plates = pictures.plates(printed.board, site().library())
    entries = [entry for entry in site().folder.entries() if entry.kind in EXPORTS]
    unsaved = form.values.get("mission", "")
    sources = [(ON_SCREEN, "The mission on your screen")] if unsaved else []
    sources += [(entry.name, f"{entry.kind.capitalize()}: {entry.title}") for entry in entries]
    return form.page(
        "printing.html",
        source=source,
        sources=[*sources, ("", "Lists, cards and books")],
        unsaved=unsaved,
        what=_what(form, source),
        exports=EXPORTS[source.kind],
        usual=usual,
        printed=printed,
        sheets=sheets,
        previewed=min(sheets, PREVIEWED),
        plates=plates,
        pages=PAGES,
        menus=menus,
    )


@area.get("/file")
def file() -> ResponseReturnValue:
    form = Form()
    printed = _printed(form, _source(form)).value
    return download(printed.content, printed.title, printed.ending)


@area.get("/<any(small, large):size>/<int:number>")
def sheet(size: str, number: int) -> ResponseReturnValue:
    form = Form()
    printed = _printed(form, _source(form)).value
    if printed.ending != ".pdf" or not 1 <= number <= page_count(printed.content):
        abort(404)
    scale, picture = PREVIEW_SCALE if size == "small" else CLOSE_SCALE, BytesIO()
    page_image(printed.content, number - 1, scale).save(picture, "PNG", compress_level=1)
    return Response(picture.getvalue(), mimetype="image/png")


def _source(form: Form) -> Source:
    """What the address names or, if it does not say, the newest saved mission."""
    folder, name = site().folder, form.values.get("file")
    if name in (None, ON_SCREEN) and form.values.get("mission"):
        return Source("mission", ON_SCREEN, mission=to_print(shown_in(form).mission))
    if name is None:
        name = next((entry.name for entry in folder.entries("mission")), "")
    if not name:
        return Source()
    entry = folder.entry(name, "mission", "board", "ledger", "force")
    if entry.kind == "ledger":
        open_campaign(entry.path)  # The refusal of a damaged one says how to get it back.
    mission = to_print(played_mission(entry.path)) if entry.kind == "mission" else None
    return Source(entry.kind, name, entry.path, mission)


def _what(form: Form, source: Source) -> str:
    offered = dict(EXPORTS[source.kind])
    return form.values["what"] if form.values.get("what") in offered else next(iter(offered))


def _printing(form: Form, source: Source) -> Printing:
    paper, ink = form.one_of("paper", dict(menus.PAPERS)), form.one_of("ink", dict(menus.INKS))
    if mission := source.mission:
        paper, ink = paper or mission.options.paper, ink or mission.options.ink
    pages = tuple(page for page in PAGES if page in form.many("pages"))
    return site().folder.settings().printing(paper, ink, pages or PAGES)


def _printed(form: Form, source: Source) -> Done[Printed]:
    """The file that the address asks for. Its sheets are each fetched apart, so it is kept."""
    key: Hashable = (
        str(sorted(form.values.lists())),
        source.name,
        tuple(stamp_of(path) for path in (source.path, *_bound(form)) if path),
        site().folder.definitions_stamp(),
    )
    printed = site().recent("printed", REMEMBERED).keep(key, lambda: _print(form, source))
    return cast(Done[Printed], printed)


@job
def _print(form: Form, source: Source) -> Printed:
    what, how, library = _what(form, source), _printing(form, source), site().library()
    collection, extended = site().folder.settings().collection, form.flag("extended")
    if what in dict(BOARD):
        return _board(form, source, what, how)
    if source.kind == "ledger":
        return _campaign_briefing(cast(Path, source.path), how)
    if mission := source.mission:
        ending = ".pdf" if what == "briefing" else ".html"
        content = as_file(mission, ending, how, library).heeded()
        title = mission.story.title
        return Printed(title, ending, content, mission.board)
    if source.path:
        sheets = printing.force_sheets(library, source.path, how).heeded()
        return Printed(title_of(source.path, "force"), ".pdf", sheets)
    if what == "book":
        title = form.text("title")
        missions = [to_print(played_mission(path)) for path in _bound(form)]
        book = mission_book(missions, how, title, site().folder.packs()).heeded()
        return Printed(title or "Missions", ".pdf", book)
    if what == "teaching":
        asked = dict(maker().standing)
        asked |= {"edition": form.text("edition")} if form.text("edition") else {}
        book = teaching_book(form.text("seed") or USUAL_SEED, asked, how).heeded()
        return Printed("Teach a friend", ".pdf", book)
    if what == "army":
        army = form.text("army") or USUAL_ARMY
        listed = printing.army_list(library, army, how, extended).heeded()
        return Printed(f"{army} list", ".pdf", listed)
    if what == "cards":
        tile_set = form.text("tile_set") or printing.USUAL_TILE_SET
        printout, _ = printing.geotile_cards(library, tile_set, how, collection).heeded()
        return Printed(f"{tile_set} cards", ".pdf", printout.content)
    return Printed("sections", ".pdf", printing.section_pictures(library, how, collection).heeded())


def _campaign_briefing(ledger: Path, how: Printing) -> Printed:
    opened = open_campaign(ledger)
    if not (mission := game_in_play(opened)):
        cause = "this campaign has no mission in play"
        raise Refusal(cause, "Send its squads first.", about="what")
    content = as_file(mission, ".pdf", how, opened.words.library).heeded()
    return Printed(mission.story.title, ".pdf", content, mission.board)


def _bound(form: Form) -> list[Path]:
    """The missions that are ticked for a book."""
    if len(names := form.many("missions")) > MOST_IN_A_BOOK:
        cause = f"a book made here holds up to {MOST_IN_A_BOOK} missions"
        raise Refusal(cause, "Tick fewer.", about="missions")
    with concerning("missions"):
        return [site().folder.file(name, "mission") for name in names]


def _board(form: Form, source: Source, what: str, how: Printing) -> Printed:
    settings, library = site().folder.settings(), site().library()
    if source.mission:
        subject = replace(board_of(source.mission), board=labelled(source.mission, library))
    else:
        path = cast(Path, source.path)
        subject, _ = open_board(path, site().folder.packs(), None, settings.collection)
    ending = f".{what}" if what in PICTURES else ".pdf"
    layout = cast(Layout, what if what in ("pieces", "counters") else "poster")
    asked = Exporting(layout, form.text("square") or None, what == "missing", how.paper, how.ink)
    exported = exported_as(subject, ending, asked, library, settings).heeded()
    if exported is None:
        raise Refusal("nothing is missing: your collection has every section and door")
    title = subject.title if what in PICTURES else f"{subject.title} {what}"
    return Printed(title, ending, exported.content, subject.board, exported.square)
