"""Files: everything in the folder, the bin, and the app's place on this computer."""

from threading import Timer

from flask import Blueprint, redirect, render_template, request
from flask.typing import ResponseReturnValue

from hulkgen.app.home import owning
from hulkgen.errors import concerning
from hulkgen.files.text import read_text
from hulkgen.web.forms import Form
from hulkgen.web.notices import caution, tell
from hulkgen.web.responses import download, go_to
from hulkgen.web.serving.guards import require_the_computer
from hulkgen.web.serving.shortcut import make_shortcut
from hulkgen.web.site import site
from hulkgen.words import listed

LAST_WORDS_SECONDS = 1.5
"""Time for the last page to be sent, with its styles."""
MOST_SHOWN = 30
"""A longer list would bury the bin, and the form that adds a file."""

area = Blueprint("files", __name__, url_prefix="/files")


@area.route("/", methods=["GET", "POST"])
def home() -> ResponseReturnValue:
    form, folder = Form(), site().folder
    if form.sent:
        with form.refusals(), concerning("upload"):
            added = site().arrivals.take_in(form.uploads("upload"))
            tell(f"Added {listed(f'the {entry.kind} {entry.title}' for entry in added)}.")
            return go_to("files.home")
    in_use = owning.collection_in_use(folder)
    most = None if request.args.get("all") else MOST_SHOWN
    listing = {"entries": folder.entries(), "binned": folder.binned()}
    return form.page("files.html", in_use=in_use, most=most, **listing)


@area.get("/copy")
def copy() -> ResponseReturnValue:
    # A ledger holds any secret orders, so it never goes to a phone.
    path = site().folder.file(request.args.get("file", ""))
    if any(entry.path == path for entry in site().folder.entries("ledger")):
        require_the_computer()
    return download(read_text(path).encode(), path.stem, path.suffix)


@area.post("/discard")
def discard() -> ResponseReturnValue:
    folder, back = site().folder, request.form.get("back", "")
    entry = folder.entry(request.form.get("file", ""))
    folder.discard(entry)
    tell(f"{entry.title} is in the bin. You can put it back in Files.")
    if entry.path == owning.collection_in_use(folder):
        owning.change_settings(folder, collection=None)
        caution("That was the collection in use, so new missions now use the core box.")
    is_own_page = back.startswith("/") and back[1:2].isalpha() and back.isprintable()
    return redirect(back, 303) if is_own_page else go_to("files.home")


@area.post("/restore")
def restore() -> ResponseReturnValue:
    folder = site().folder
    entry = folder.restore(request.form.get("file", ""))
    tell(f"{entry.title} is back.")
    if entry.kind == "collection":
        if owning.collection_in_use(folder) is None:
            owning.change_settings(folder, collection=entry.name)
        if owning.collection_in_use(folder) == entry.path:
            tell("New missions and campaigns use it.")
        else:
            caution("Another collection is in use. To use this one, choose it in Your table.")
    return go_to("files.home")


@area.post("/shortcut")
def shortcut() -> ResponseReturnValue:
    require_the_computer()
    make_shortcut(site().folder.root)
    tell("There is now a hulkgen shortcut on the desktop.")
    return go_to("files.home")


@area.post("/quit")
def close() -> ResponseReturnValue:
    require_the_computer()
    Timer(LAST_WORDS_SECONDS, site().closing.set).start()
    return render_template("closed.html")
