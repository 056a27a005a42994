"""The shelf of drawn boards, and the page on which one is painted."""

from contextlib import suppress
from functools import partial
from typing import NamedTuple

from flask import render_template, request
from flask.typing import ResponseReturnValue
from markupsafe import Markup
from msgspec.structs import replace

from hulkgen.app.boards.checking import Verdict
from hulkgen.app.boards.painting import (
    Painting,
    judge_painting,
    obstacles,
    save_copy,
    save_painting,
)
from hulkgen.app.home.folder import Entry, stamp_of
from hulkgen.board.drawn.reader import MOST_DECKS, UNKNOWN_FLOOR
from hulkgen.board.letters.grid import LONGEST_SIDE
from hulkgen.board.loading import load_shapes
from hulkgen.errors import Refusal, concerning, heeding
from hulkgen.missions.scenario import rolled_scenarios
from hulkgen.web import menus
from hulkgen.web.forms import Form
from hulkgen.web.notices import caution, tell
from hulkgen.web.pictures import plates
from hulkgen.web.responses import go_to
from hulkgen.web.site import site
from hulkgen.web.table.brushes import SIDES, brushes
from hulkgen.web.table.owning import area
from hulkgen.web.wording import in_words, refusal_in_words

LONGEST_PAINTING = 400_000
REMEMBERED = 64


class Scenarios(NamedTuple):
    ready: menus.Menu
    lacking: dict[str, list[str]]
    """For each thing that the board lacks, the names of the scenarios that need it."""


@area.route("/boards", methods=["GET", "POST"])
def boards() -> ResponseReturnValue:
    form, folder = Form(), site().folder
    if form.sent:
        with form.refusals(), concerning("upload"):
            sent = form.uploads("upload")
            if any(file.kind != "board" for file in sent):
                raise Refusal("this is not a drawn board", "Add other files in Files.")
            entry = site().arrivals.take_in(sent)[0]
            tell(f"Added the board {entry.title}.")
            return go_to("table.draw", file=entry.name)
    stamp, memory = folder.definitions_stamp(), site().recent("board pictures", REMEMBERED)
    shelf = [
        (entry, memory.keep((entry, stamp), partial(_thumbnail, entry)))
        for entry in folder.entries("board")
    ]
    return form.page("table/boards.html", shelf=shelf)


@area.route("/draw", methods=["GET", "POST"])
def draw() -> ResponseReturnValue:
    form, folder, name = Form(), site().folder, request.args.get("file", "")
    if form.sent:
        with form.refusals():
            return _save(form, name)
    saved, stamp = Painting("My board"), (0, 0)
    try:
        if name:
            path = folder.file(name, "board")
            stamp, saved = stamp_of(path), Painting.from_file(path)
            saved = replace(saved, name=saved.name or folder.entry(name).title)
    except Refusal:
        # A refused drawing is shown even if its file has gone.
        if not form.refusal:
            raise
    limits = {"side": LONGEST_SIDE, "decks": MOST_DECKS}
    return form.page(
        "table/draw.html",
        file=name,
        saved=saved,
        stamp=stamp,
        brushes=brushes(),
        sides=SIDES,
        limits=limits,
    )


@area.get("/play")
def play() -> ResponseReturnValue:
    path = site().folder.file(request.args.get("file", ""), "board")
    return _play(path.as_posix(), Painting.from_file(path))


@area.post("/verdict")
def verdict() -> ResponseReturnValue:
    """The part of the page that follows each stroke."""
    library = site().library()
    try:
        painting = _painting(Form())
        done = judge_painting(site().folder, library, painting)
        scenarios = _scenarios(painting) if _is_usable(done.value) else None
    except Refusal as refusal:
        return render_template("table/verdict.html", refused=refusal_in_words(refusal))
    found = done.value
    names = {shape.id: shape.name for shape in load_shapes(library).values()}
    return render_template(
        "table/verdict.html",
        refused="",
        verdict=found,
        scenarios=scenarios,
        cautions=[in_words(each) for each in done.cautions],
        names=names | {"door": "Door", "unknown": "No known section"},
        plates=[] if found.problems else plates(found.board, library),
    )


def _is_usable(verdict: Verdict) -> bool:
    """Floor that no section covers can still be played on, from a poster."""
    return all(problem.code == UNKNOWN_FLOOR for problem in verdict.problems)


def _scenarios(painting: Painting) -> Scenarios:
    library, names = site().library(), dict(menus.scenarios())
    found = Scenarios([], {})
    for scenario, refusal in obstacles(site().folder, library, painting).items():
        if refusal:
            found.lacking.setdefault(in_words(refusal.cause), []).append(names[scenario])
        else:
            found.ready.append((scenario, names[scenario]))
    return found


def _painting(form: Form) -> Painting:
    painting = Painting.unpacked(form.text("painting", LONGEST_PAINTING))
    return replace(painting, name=" ".join(form.text("name").split()))


def _save(form: Form, name: str) -> ResponseReturnValue:
    folder, painting, then = site().folder, _painting(form), form.text("then")
    if then == "copy":
        path = save_copy(folder, painting)
    else:
        over = folder.file(name, "board") if name else None
        path = save_painting(folder, painting, over, form.stamp())
    title = folder.entry(path.as_posix()).title
    tell(
        f"Saved a copy, {title}. You are now drawing on it."
        if then == "copy"
        else f"Saved {title}."
    )
    if then == "print":
        return go_to("printing.home", file=path.as_posix())
    if then == "play":
        return _play(path.as_posix(), painting, form.text("scenario"))
    return go_to("table.draw", file=path.as_posix())


def _play(file: str, painting: Painting, scenario: str = "") -> ResponseReturnValue:
    """A mission on the board or, if none can be set on it, the editor, which says why."""
    folder, library = site().folder, site().library()
    if not _is_usable(judge_painting(folder, library, painting).value):
        caution("Mend its faults before you play on it.")
    elif ready := [name for name, _ in _scenarios(painting).ready]:
        if not scenario and ready[0] not in rolled_scenarios(library):
            scenario = ready[0]
        return go_to("missions.home", board=file, scenario=scenario or None)
    else:
        caution("No scenario fits this board yet. Under Scenarios is what each one lacks.")
    return go_to("table.draw", file=file)


def _thumbnail(entry: Entry) -> Markup | None:
    library = site().library()
    with suppress(Refusal), heeding(lambda doubt: None):
        board = judge_painting(site().folder, library, Painting.from_file(entry.path)).value.board
        return plates(board, library)[0].svg
    return None
