"""What one running app holds, apart from the player's files."""

import secrets
from threading import Event
from typing import Any, cast

from flask import current_app, g, has_request_context, request

from hulkgen.app.home.adding import Arrivals
from hulkgen.app.home.folder import Folder
from hulkgen.library import Library
from hulkgen.web.recent import Recent
from hulkgen.web.serving.listening import Listeners
from hulkgen.web.work import Works


class Site:
    def __init__(self) -> None:
        self.folder = Folder()
        self.arrivals = Arrivals(self.folder)
        self.key = secrets.token_urlsafe(18)
        self.listeners = Listeners()
        self.works = Works(self.folder)
        self.closing = Event()
        self._memories: dict[str, Recent[Any]] = {}

    def address(self, host: str | None = None, path: str = "/") -> str:
        """An address that lets its holder in. `host` is one of `listeners.shared`."""
        joint = "&" if "?" in path else "?"
        return f"http://{host or self.listeners.own}{path}{joint}key={self.key}"

    def recent(self, what: str, most: int) -> Recent[Any]:
        """The memory of one kind of result."""
        return self._memories.setdefault(what, Recent(most))

    def library(self) -> Library:
        """The definitions, with the folder's packs. They are read again when a file changes."""
        # Finding out means listing the folder, so a page that changes nothing does it once.
        if not has_request_context() or request.method != "GET":
            return self._library()
        if "library" not in g:
            g.library = self._library()
        return cast(Library, g.library)

    def _library(self) -> Library:
        folder = self.folder
        stamp = folder.definitions_stamp()
        return cast(Library, self.recent("library", 1).keep(stamp, lambda: Library(folder.packs())))


def site() -> Site:
    """The app that is answering this request."""
    return cast(Site, current_app.extensions["hulkgen"])
