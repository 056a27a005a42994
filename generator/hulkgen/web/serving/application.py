"""The Flask application: its areas, and what every request goes through."""

import mimetypes
import secrets
from datetime import datetime
from importlib import import_module
from typing import Any

import fontpkg_cinzel
import fontpkg_crimson_text
import fontpkg_fira_sans
from flask import Flask, Response, abort, redirect, render_template, send_file, url_for
from flask.sessions import SecureCookieSessionInterface
from jinja2 import StrictUndefined
from werkzeug.exceptions import HTTPException, InternalServerError
from werkzeug.wrappers import Response as AnyResponse

from hulkgen.app.home.names import title_of
from hulkgen.errors import Refusal, heeding
from hulkgen.library import data_folder
from hulkgen.version import VERSION
from hulkgen.web import notices
from hulkgen.web.forms import REFUSED, Page
from hulkgen.web.progress import wait_for
from hulkgen.web.remedies import remedies
from hulkgen.web.serving import guards
from hulkgen.web.serving.areas import AREAS
from hulkgen.web.serving.listening import LARGEST_UPLOAD
from hulkgen.web.serving.once import only_once
from hulkgen.web.site import Site, site
from hulkgen.web.wording import in_words, refusal_in_words
from hulkgen.web.work import Underway
from hulkgen.words import FILTERS

FONTS = {
    "regular": fontpkg_fira_sans.ROOT / "files" / "FiraSans-Regular.ttf",
    "bold": fontpkg_fira_sans.ROOT / "files" / "FiraSans-Bold.ttf",
    "display": fontpkg_cinzel.ROOT / "files" / "Cinzel[wght].ttf",
    "story": fontpkg_crimson_text.ROOT / "files" / "CrimsonText-Italic.ttf",
}
SERVED_TYPES = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
    ".wasm": "application/wasm",
}
"""Python asks Windows' registry, where `.js` is often `text/plain`. Then no script would run."""
A_DAY = 86_400
ROOM_FOR_FIELDS = 10_000

_TROUBLES = {
    404: ("Nothing here", "There is no such page."),
    405: ("Nothing here", "That page only answers a form."),
    413: ("Too large", "You can add up to 5 MB at a time, so nothing was kept."),
}


class _Sessions(SecureCookieSessionInterface):
    def get_cookie_name(self, app: Flask) -> str:
        return f"{guards.cookie_name()}-notices"


class _Application(Flask):
    session_interface = _Sessions()

    def dispatch_request(self) -> AnyResponse:
        dispatch = super().dispatch_request
        with site().folder.fence(), heeding(notices.caution):
            response = only_once(lambda: self.make_response(dispatch()))
        if response.location:
            notices.carry_over()
        return response


def application_for(own: Site) -> Flask:
    for ending, kind in SERVED_TYPES.items():
        mimetypes.add_type(kind, ending)
    pages = data_folder("templates") / "web"
    application = _Application(__name__, template_folder=pages, static_folder=pages / "static")
    application.extensions["hulkgen"] = own
    application.secret_key = secrets.token_bytes(32)
    application.config.update(
        MAX_CONTENT_LENGTH=LARGEST_UPLOAD + ROOM_FOR_FIELDS, SESSION_COOKIE_SAMESITE="Lax"
    )
    application.before_request(guards.admit)
    application.after_request(guards.protect)
    application.register_error_handler(Refusal, _refused)
    application.register_error_handler(Underway, lambda underway: wait_for(underway.work))
    application.register_error_handler(HTTPException, _trouble)
    application.add_url_rule("/", "first", lambda: redirect(url_for(f"{AREAS[0].module}.home")))
    application.add_url_rule("/fonts/<name>.ttf", "font", _font)
    for area in AREAS:
        application.register_blueprint(import_module(f"hulkgen.web.{area.module}").area)
    _teach(application.jinja_env)
    return application


def _teach(jinja: Any) -> None:
    jinja.undefined = StrictUndefined
    jinja.trim_blocks = jinja.lstrip_blocks = True
    jinja.filters.update(
        FILTERS,
        in_words=in_words,
        refusal=refusal_in_words,
        stamp=lambda stamp: f"{stamp[0]}-{stamp[1]}",
        day=_day,
        moment=lambda when: f"{when.day} {when:%b %Y, %H:%M:%S}",
        title_of=title_of,
        percent=lambda share: f"{share:.0%}",
    )
    jinja.globals.update(
        areas=[area for area in AREAS if area.label],
        at_the_computer=guards.is_at_the_computer,
        new_token=lambda: secrets.token_urlsafe(12),
        notices=notices.to_show,
        site=site,
        version=VERSION,
    )


def _day(stamp: tuple[int, int]) -> str:
    when = datetime.fromtimestamp(stamp[0] / 1e9)
    return f"{when.day} {when:%b %Y}"


def _font(name: str) -> Response:
    if name not in FONTS:
        abort(404)
    return send_file(FONTS[name], "font/ttf", max_age=A_DAY)


def _refused(refusal: Refusal) -> Page:
    """The page for a refusal that no form has caught."""
    said = {"text": refusal_in_words(refusal), "offered": remedies(refusal)}
    return render_template("trouble.html", title="That cannot be done", **said), REFUSED


def _trouble(error: HTTPException) -> Page:
    code = error.code or 500
    title, text = _TROUBLES.get(code, ("That cannot be done", "The request was not understood."))
    if isinstance(error, InternalServerError):
        title = "A fault in hulkgen"
        text = f"hulkgen met a fault of its own ({type(error.original_exception).__name__})."
    return render_template("trouble.html", title=title, text=text), code
