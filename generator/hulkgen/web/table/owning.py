"""Counting sections and miniatures, and setting the table, paper and ink."""

from pathlib import Path
from typing import get_args

from flask import Blueprint
from flask.typing import ResponseReturnValue

from hulkgen.app.home import owning
from hulkgen.app.home.boxes import boxes
from hulkgen.board.pieces.collection import names_in, parse_length
from hulkgen.board.pieces.collection_file import BOXES, CORE_BOX
from hulkgen.errors import Refusal, concerning
from hulkgen.files.editions import editions
from hulkgen.render.options import Ink, Paper
from hulkgen.values import FIRST_EDITION
from hulkgen.web import menus
from hulkgen.web.forms import Form
from hulkgen.web.notices import caution, tell
from hulkgen.web.pictures import as_drawn
from hulkgen.web.responses import go_to
from hulkgen.web.site import site
from hulkgen.web.table.changes import altered
from hulkgen.web.wording import refusal_in_words

MOST_OWNED = 999
SETTINGS = {
    "edition": "Edition",
    "table": "Table",
    "paper": "Paper",
    "ink": "Ink",
    "collection": "Collection",
}
COUNT_YOURS = "You can count your own in Your table."
UNCHANGED = "Nothing has changed."

area = Blueprint("table", __name__, url_prefix="/table")


@area.route("/", methods=["GET", "POST"])
def home() -> ResponseReturnValue:
    form, folder, library = Form(), site().folder, site().library()
    try:
        owned = owning.owned_collection(folder, library)
    except Refusal as refusal:
        return _choose_another(refusal)
    kinds = owning.sections_owned(library, owned)
    now = {f"own-{kind.id}": str(kind.owned) for kind, _ in kinds}
    now["square"] = f"{owned.square:g}mm"
    if form.sent:
        with form.refusals():
            labels = {f"own-{kind.id}": kind.name for kind, _ in kinds} | {"square": "A square"}
            names = altered(form, now, labels)
            with concerning("square"):
                square = parse_length(form.text("square")) if "square" in names else None
            counts = _counts(form, [name for name in names if name != "square"])
            _tell_of(owning.count_sections(folder, library, counts, square) if names else None)
            return go_to("table.home")
    pictured = [(kind, as_drawn(picture), picture) for kind, picture in kinds]
    box = next((b for b in boxes(library) if b.id == folder.settings().collection), None)
    return form.page("table/sections.html", kinds=pictured, now=now, owned=owned, box=box)


@area.post("/box")
def box() -> ResponseReturnValue:
    """The answer to the first run's question."""
    known = {box.id: box for box in boxes(site().library())}
    chosen = known[Form().one_of("box", known) or CORE_BOX]
    owning.choose_box(site().folder, chosen.id)
    if edition := site().folder.settings().edition:
        tell(f"Missions follow the {editions()[edition].name}'s rules.")
    if chosen.guessed:
        caution(f"Boards are built from the {chosen.name}. {chosen.guessed} {COUNT_YOURS}")
    else:
        tell(f"Boards use no more than any first-edition box holds. {COUNT_YOURS}")
    return go_to("missions.home")


@area.route("/miniatures", methods=["GET", "POST"])
def miniatures() -> ResponseReturnValue:
    form, folder, library = Form(), site().folder, site().library()
    try:
        armies = owning.miniatures_owned(library, owning.owned_collection(folder, library))
    except Refusal as refusal:
        return _choose_another(refusal)
    kinds = {f"own-{kind.id}": kind for army in armies.values() for kind in army}
    now = {name: str(kind.owned or "") for name, kind in kinds.items()}
    if form.sent:
        with form.refusals():
            counts = _counts(form, altered(form, now, {n: k.name for n, k in kinds.items()}))
            _tell_of(owning.count_miniatures(folder, library, counts) if counts else None)
            return go_to("table.miniatures")
    return form.page("table/miniatures.html", armies=armies, now=now)


@area.route("/settings", methods=["GET", "POST"])
def settings() -> ResponseReturnValue:
    form, folder = Form(), site().folder
    standing, fault = owning.settings_or_fault(folder)
    now = {name: getattr(standing, name) or "" for name in SETTINGS}
    in_use = [Path(name).as_posix() for name in names_in(standing.collection)]
    now["collection"] = "" if in_use == [CORE_BOX] else " + ".join(in_use)
    now["edition"] = standing.edition or FIRST_EDITION
    if form.sent:
        with form.refusals():
            names = altered(form, now, SETTINGS)
            changes = {name: _setting(form, name) for name in names}
            if changes or fault:
                owning.change_settings(folder, **changes)
            tell("Saved. New missions and campaigns use this." if changes or fault else UNCHANGED)
            return go_to("table.settings")
    if fault:
        caution(f"{refusal_in_words(fault)} Saving here replaces that file.")
    files = {"": "The core box"}
    files |= {box.id: f"The {box.name}" for box in boxes(site().library()) if box.id != CORE_BOX}
    files |= {entry.name: entry.title for entry in folder.entries("collection")}
    lost = "" if len(in_use) > 1 else " (not in the folder)"
    files.setdefault(now["collection"], now["collection"] + lost)
    return form.page(
        "table/settings.html", now=now, collections=list(files.items()), editions=menus.editions()
    )


def _setting(form: Form, name: str) -> str | None:
    if name == "collection":
        if form.text(name) in BOXES:
            return form.text(name)
        path = form.file(name, "collection")
        return path.as_posix() if path else None
    if name == "edition":
        edition = form.one_of(name, editions())
        return None if edition == FIRST_EDITION else edition
    if name == "table":
        return form.text(name) or None
    choices = get_args(Paper if name == "paper" else Ink)
    return form.one_of(name, choices) or choices[0]


def _counts(form: Form, names: list[str]) -> dict[str, int]:
    return {name.removeprefix("own-"): form.number(name, 0, MOST_OWNED) or 0 for name in names}


def _tell_of(saved: Path | None) -> None:
    tell(f"Saved in {saved}. New missions and campaigns use it." if saved else UNCHANGED)


def _choose_another(refusal: Refusal) -> ResponseReturnValue:
    caution(f"{refusal_in_words(refusal)} Your collection cannot be read: choose one here.")
    return go_to("table.settings")
