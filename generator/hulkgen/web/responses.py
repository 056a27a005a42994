"""Answers that are not ordinary pages."""

import re
from io import BytesIO

from flask import Response, redirect, send_file, url_for
from werkzeug.wrappers import Response as AnyResponse

LONGEST_NAME = 100

_TYPES = {
    ".pdf": "application/pdf",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".html": "text/html",
}


def go_to(endpoint: str, /, **values: object) -> AnyResponse:
    """The end of a form that has taken effect."""
    return redirect(url_for(endpoint, **values), 303)  # type: ignore[arg-type]


def download(content: bytes, title: str, ending: str) -> Response:
    """A file to save. Any text is safe as its `title`."""
    stem = re.sub(r'[<>:"/\\|?*\s\x00-\x1f]+', " ", title).strip(" .")[:LONGEST_NAME] or "hulkgen"
    kind = _TYPES.get(ending, "application/octet-stream")
    response = send_file(BytesIO(content), kind, as_attachment=True, download_name=stem + ending)
    response.headers["Cache-Control"] = "no-store"
    return response


def whole_page(html: str | bytes) -> Response:
    """A page that brings its own script and its own policy, such as the companion."""
    return Response(html, headers={"Content-Security-Policy": "frame-ancestors 'none'"})
