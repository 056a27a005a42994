"""Files from elsewhere: checked, given free names, and still linked to each other."""

from collections.abc import Sequence
from pathlib import Path, PureWindowsPath
from threading import Lock
from typing import NamedTuple

from msgspec.structs import replace

from hulkgen.app.boards.painting import Painting
from hulkgen.app.home.folder import Entry, Folder, Kind, Stamp, kind_of, stamp_of
from hulkgen.app.home.names import title_of
from hulkgen.board.loading import collection_in
from hulkgen.campaign.ledger.codec import parse_ledger
from hulkgen.errors import Refusal
from hulkgen.files.dumping import to_yaml
from hulkgen.files.loader import parse_document
from hulkgen.files.text import MOST_BYTES, decode
from hulkgen.forces.force_file.read import TypedForce
from hulkgen.library import Library
from hulkgen.missions.model import Mission
from hulkgen.missions.saved.opening import check_mission, load_mission

LINKS: dict[str, Kind] = {
    "force": "force",
    "enemy_force": "force",
    "board": "board",
    "collection": "collection",
}
"""The options of a mission that name a file."""


class Sound(NamedTuple):
    """A file that has been read right through."""

    name: str
    kind: Kind
    text: str


def checked(library: Library, name: str, content: bytes) -> Sound:
    """A file that the app can open, or a refusal that says where it is damaged."""
    name = _bare(name)
    if len(content) > MOST_BYTES or len((text := decode(content, name)).encode()) > MOST_BYTES:
        raise Refusal("the file is over the limit of 5 MB", "Is it the right file?", file=name)
    if (kind := kind_of(text)) == "ledger":
        parse_ledger(text, name)
        return Sound(name, kind, text)
    document = parse_document(text, name)
    if kind == "mission":
        check_mission(document.root)
    elif kind == "force":
        document.value(TypedForce)
    elif kind == "board":
        Painting.from_document(document)
    elif kind == "collection":
        collection_in(document, library)
    else:
        cause = "this is not a mission, ledger, force, board or collection"
        raise Refusal(cause, "Choose a .yaml file that hulkgen saved, or one like it.", file=name)
    return Sound(name, kind, text)


class Arrivals:
    """Remembers what was added while the app runs, so a mission's files may come in any order."""

    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self._places: dict[tuple[str, Kind], Path] = {}
        self._waiting: dict[Path, tuple[Stamp, dict[str, str]]] = {}
        """For each mission that was added, the options whose files have not come."""
        self._lock = Lock()

    def take_in(self, files: Sequence[Sound]) -> list[Entry]:
        with self._lock:
            paths = [self._keep(file) for file in files]
            for path in list(self._waiting):
                self._link(path)
        return [self._folder.entry(path.as_posix()) for path in paths]

    def _keep(self, file: Sound) -> Path:
        path = self._folder.add(title_of(Path(file.name), file.kind), file.kind, file.text)
        self._places[file.name, file.kind] = path
        if file.kind == "mission":
            options = load_mission(path).options
            named = {key: _bare(name) for key in LINKS if (name := getattr(options, key))}
            self._waiting[path] = stamp_of(path), named
        return path

    def _link(self, path: Path) -> None:
        """Point a mission at those of its files that have come, unless it has changed since."""
        stamp, named = self._waiting.pop(path)
        if stamp_of(path) != stamp:
            return
        places = {key: self._places.get((name, LINKS[key])) for key, name in named.items()}
        if found := {key: place.as_posix() for key, place in places.items() if place}:
            mission = load_mission(path)
            if (linked := _naming(mission, found)) != mission:
                self._folder.rewrite(path, to_yaml(linked), stamp)
        if still := {key: name for key, name in named.items() if key not in found}:
            self._waiting[path] = stamp_of(path), still


def _naming(mission: Mission, files: dict[str, str]) -> Mission:
    return replace(mission, options=replace(mission.options, **files))


def _bare(name: str) -> str:
    """A file's name without its folders, whichever system they were written on."""
    return PureWindowsPath(name).name
