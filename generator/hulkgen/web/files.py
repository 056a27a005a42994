"""Files: everything in the folder, the bin, and the app's place on this computer."""

from threading import Timer

from flask import Blueprint, redirect, render_template, request
from flask.typing import ResponseReturnValue

from hulkgen.errors import concerning
from hulkgen.files.text import read_text
from hulkgen.web.forms import Form
from hulkgen.web.guards import require_the_computer
from hulkgen.web.notices import tell
from hulkgen.web.responses import download, go_to
from hulkgen.web.shortcut import make_shortcut
from hulkgen.web.site import site

LAST_WORDS_SECONDS = 1.5
"""Time for the last page to be sent, with its styles."""

area = Blueprint("files", __name__, url_prefix="/files")


@area.route("/", methods=["GET", "POST"])
def home() -> ResponseReturnValue:
    form, folder = Form(), site().folder
    if form.sent:
        with form.refusals(), concerning("upload"):
            name, content = form.upload("upload")
            entry = folder.take_in(name, content)
            tell(f"Added the {entry.kind} {entry.title}.")
            return go_to("files.home")
    return form.page("files.html", entries=folder.entries(), binned=folder.binned())


@area.get("/copy")
def copy() -> ResponseReturnValue:
    # A ledger holds any secret orders, so it never goes to a phone.
    path = site().folder.file(request.args.get("file", ""))
    if any(entry.path == path for entry in site().folder.entries("ledger")):
        require_the_computer()
    return download(read_text(path).encode(), path.stem, path.suffix)


@area.post("/discard")
def discard() -> ResponseReturnValue:
    name, back = request.form.get("file", ""), request.form.get("back", "")
    site().folder.discard(name)
    tell(f"{name} is in the bin. You can put it back in Files.")
    is_own_page = back.startswith("/") and back[1:2].isalpha() and back.isprintable()
    return redirect(back, 303) if is_own_page else go_to("files.home")


@area.post("/restore")
def restore() -> ResponseReturnValue:
    tell(f"{site().folder.restore(request.form.get('file', ''))} is back.")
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
