"""Files from elsewhere: checked, given free names, and still linked to each other."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path, PureWindowsPath
from threading import Lock
from typing import NamedTuple

from msgspec import DecodeError, Struct, json
from msgspec.structs import replace

from hulkgen.app.boards.painting import Painting
from hulkgen.app.home.folder import Entry, Folder, Kind, Stamp, kind_of, stamp_of
from hulkgen.app.home.names import title_of
from hulkgen.board.loading import collection_in
from hulkgen.campaign.ledger.codec import parse_ledger
from hulkgen.errors import Refusal
from hulkgen.files.dumping import to_yaml
from hulkgen.files.fence import is_in_reach
from hulkgen.files.loader import parse_document
from hulkgen.files.saving import save_output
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
MEMORY = Path(".hulkgen-added")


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


class Memory(Struct):
    """What has been added, so that a mission's files may come in any order and on any day."""

    places: dict[Kind, dict[str, tuple[str, Stamp]]] = {}
    """Where each file was put, by the name that it came with."""
    waiting: dict[str, tuple[Stamp, dict[str, str]]] = {}
    """For each mission that was added, the options whose files have not come."""

    def place_of(self, name: str, kind: Kind) -> str | None:
        """None if it has not come, or if another file may since have taken its place."""
        place, stamp = self.places.get(kind, {}).get(name, ("", None))
        return place if place and stamp_of(Path(place)) == stamp else None


class Arrivals:
    def __init__(self, folder: Folder) -> None:
        self._folder, self._lock = folder, Lock()

    def take_in(self, files: Sequence[Sound]) -> list[Entry]:
        with self._lock:
            memory = _recalled()
            paths = [self._keep(file, memory) for file in files]
            for name in list(memory.waiting):
                self._link(name, memory)
            save_output(MEMORY, json.encode(memory))
        return [self._folder.entry(path.as_posix()) for path in paths]

    def _keep(self, file: Sound, memory: Memory) -> Path:
        path = self._folder.add(title_of(Path(file.name), file.kind), file.kind, file.text)
        if file.kind in LINKS.values():
            memory.places.setdefault(file.kind, {})[file.name] = path.as_posix(), stamp_of(path)
        if file.kind == "mission":
            options = load_mission(path).options
            named = {key: _bare(name) for key in LINKS if (name := getattr(options, key))}
            memory.waiting[path.as_posix()] = stamp_of(path), named
        return path

    def _link(self, name: str, memory: Memory) -> None:
        """Point a mission at those of its files that have come, unless it has changed since."""
        path, (stamp, named) = Path(name), memory.waiting.pop(name)
        if not is_in_reach(path) or stamp_of(path) != stamp:
            return
        places = {key: memory.place_of(named[key], LINKS[key]) for key in LINKS if key in named}
        if found := {key: place for key, place in places.items() if place}:
            mission = load_mission(path)
            if (linked := _naming(mission, found)) != mission:
                self._folder.rewrite(path, to_yaml(linked), stamp)
        if still := {key: name for key, name in named.items() if key not in found}:
            memory.waiting[name] = stamp_of(path), still


def _recalled() -> Memory:
    with suppress(OSError, DecodeError, UnicodeDecodeError):
        if is_in_reach(MEMORY):
            return json.decode(MEMORY.read_bytes(), type=Memory)
    return Memory()


def _naming(mission: Mission, files: dict[str, str]) -> Mission:
    return replace(mission, options=replace(mission.options, **files))


def _bare(name: str) -> str:
    """A file's name without its folders, whichever system they were written on."""
    return PureWindowsPath(name).name
