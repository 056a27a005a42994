"""A player's folder of ordinary files: what is in it, and a bin from which anything can return.

The folder is the working directory, so that a mission names its force or board as it would have
been named at a terminal there.
"""

import os
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager, suppress
from datetime import datetime
from pathlib import Path
from threading import RLock
from typing import Literal, NamedTuple

from hulkgen.app.home.names import ending_for, stem_for, title_of, unused
from hulkgen.app.home.settings import Settings, load_settings
from hulkgen.campaign.ledger.read import latest_copy, previous_version
from hulkgen.errors import Refusal, heeding, quoted
from hulkgen.files.fence import fenced, is_in_reach
from hulkgen.files.saving import cannot_write, save_new, save_output
from hulkgen.files.text import read_text
from hulkgen.files.tree import parse
from hulkgen.library import data_folder
from hulkgen.values import to_id

Kind = Literal["mission", "ledger", "force", "board", "collection"]
Stamp = tuple[int, int]
"""A file's time of change and its size. It differs once the file has been written again."""

SETTINGS, PACKS, BIN = Path("settings.yaml"), Path("packs"), Path("bin")
SHELVES = (Path(), Path("output"))
"""Where files are looked for. The command line writes its missions to the second."""
Leaving = Literal["binned", "replaced"]
"""How a file came to be in the bin."""

_ENDINGS = (".yaml", ".yml")
_KEY = re.compile(r"""^["']?(\w+)["']? *:""", re.MULTILINE)
_TELLING_KEYS: dict[Kind, set[str]] = {
    "ledger": {"events"},
    "mission": {"seeds"},
    "board": {"map", "decks"},
    "force": {"squads", "letters", "dice"},
    "collection": {"sections", "doors", "miniatures", "square", "unlisted"},
}
# Each file in the bin has a folder of its own, in which it keeps its name and its shelf.
_MOMENT = "%Y-%m-%d %H.%M.%S"
_DRAWER = re.compile(r"([-0-9]{10} [.0-9]{8}) (binned|replaced)")


class Entry(NamedTuple):
    path: Path
    kind: Kind
    stamp: Stamp
    stated_name: str = ""
    """The name inside a board's file, which its editor can change."""

    @property
    def name(self) -> str:
        """The name by which `Folder.file` finds this file."""
        return self.path.as_posix()

    @property
    def title(self) -> str:
        return self.stated_name or title_of(self.path, self.kind)


class Binned(NamedTuple):
    entry: Entry
    came_from: Path
    when: datetime | None = None
    """None for a file that lies loose in the bin, where release 0.3 put it."""
    why: Leaving = "binned"


class Folder:
    def __init__(self) -> None:
        self.root = Path.cwd()
        self._writing = RLock()
        self._glanced: dict[Path, dict[tuple[str, Stamp], Entry | None]] = {}

    def fence(self) -> AbstractContextManager[None]:
        """Inside this, only the folder and the product's own files can be read."""
        own = (Path(__file__).parents[2], data_folder("templates"), data_folder("tiles"))
        return fenced(self.root, *own)

    def entries(self, kind: Kind | None = None) -> list[Entry]:
        """The files of one kind, or of every kind, the newest first."""
        found = _told_apart([entry for shelf in SHELVES for entry in self._entries_in(shelf)])
        wanted = [entry for entry in found if kind in (None, entry.kind)]
        return sorted(wanted, key=lambda entry: entry.stamp, reverse=True)

    def file(self, name: str, *kinds: Kind) -> Path:
        """The file that a page named. Anything but a listed file of those kinds is refused."""
        return self.entry(name, *kinds).path

    def entry(self, name: str, *kinds: Kind) -> Entry:
        for entry in self.entries():
            if entry.name == name and (not kinds or entry.kind in kinds):
                return entry
        cause = (
            f"there is no {kinds[0] if len(kinds) == 1 else 'file'} {quoted(name)} in the folder"
        )
        raise Refusal(cause, "It may have been renamed, or moved to the bin.")

    def new_path(self, title: str, kind: Kind) -> Path:
        """A name that no file has, as near to the player's title as every system allows."""
        return unused(Path(), stem_for(title, kind), ending_for(kind))

    def add(self, title: str, kind: Kind, text: str) -> Path:
        """Save a new file, under a numbered name if that one is taken."""
        with self._writing:
            path = self.new_path(title, kind)
            save_new(path, text)
        return path

    def add_once(self, title: str, kind: Kind, text: str) -> Path:
        """As `add`, unless a file of that title already holds just this."""
        stem, content = stem_for(title, kind), text.encode()
        with self._writing:
            for entry in self.entries(kind):
                if entry.path.name.startswith(stem) and entry.path.read_bytes() == content:
                    return entry.path
            return self.add(title, kind, text)

    def rewrite(self, path: Path, text: str, seen: Stamp) -> None:
        """Replace a file that is still as the player saw it. What it held goes to the bin."""
        with self._writing:
            if stamp_of(path) != seen:
                cause = "this was changed elsewhere after you opened it, so nothing was saved"
                raise Refusal(cause, "Open it again to see the change.", file=path)
            self._check_inside(path)
            if path.exists():
                try:
                    earlier = path.read_bytes()
                except OSError as error:
                    raise cannot_write(path, error) from None
                save_output(self._new_drawer("replaced") / path, earlier)
            save_output(path, text.encode())

    def discard(self, entry: Entry) -> None:
        """Move a file to the bin."""
        with self._writing:
            _move(entry.path, self._new_drawer("binned") / entry.path)

    def binned(self) -> list[Binned]:
        """What is in the bin, the latest first."""
        found = [Binned(entry, Path(entry.path.name)) for entry in self._entries_in(BIN)]
        for drawer in sorted(BIN.glob("*"), key=lambda drawer: (stamp_of(drawer), drawer)):
            if named := _DRAWER.match(drawer.name):
                with suppress(ValueError):
                    when = datetime.strptime(named[1], _MOMENT)
                    why: Leaving = "binned" if named[2] == "binned" else "replaced"
                    found += [
                        Binned(entry, entry.path.relative_to(drawer), when, why)
                        for shelf in SHELVES
                        for entry in self._entries_in(drawer / shelf)
                    ]
        # The names still give the order after the folder has been copied.
        return sorted(found, key=lambda binned: binned.when or datetime.min)[::-1]

    def restore(self, name: str) -> Entry:
        """Put a file back where it was or, if that name is taken, beside it."""
        with self._writing:
            binned = next((each for each in self.binned() if each.entry.name == name), None)
            if not binned:
                raise Refusal("that file is not in the bin", "It may have been put back already.")
            entry, target = binned.entry, binned.came_from
            self._check_inside(target.parent)
            stem = target.stem.removesuffix(f".{entry.kind}")
            target = unused(target.parent, stem, target.name.removeprefix(stem))
            _move(entry.path, target)
            for emptied in entry.path.parents[:-2]:
                with suppress(OSError):
                    emptied.rmdir()
        return self.entry(target.as_posix())

    def settings(self) -> Settings:
        return load_settings(SETTINGS)

    def packs(self) -> tuple[str, ...]:
        """Every folder inside `packs/`."""
        inside = sorted(PACKS.glob("[!.]*")) if self._holds(PACKS) else []
        return tuple(path.as_posix() for path in inside if path.is_dir() and self._holds(path))

    def definitions_stamp(self) -> tuple[object, ...]:
        """A value that differs once a pack, a collection or the settings have changed."""
        paths = [SETTINGS, *(entry.path for entry in self.entries("collection"))]
        paths += [path for pack in self.packs() for path in sorted(Path(pack).rglob("*"))]
        return tuple((path, stamp_of(path)) for path in paths)

    def _holds(self, path: Path) -> bool:
        with fenced(self.root):
            return is_in_reach(path)

    def _check_inside(self, path: Path) -> None:
        if not self._holds(path):
            raise Refusal("this link leads out of the app's folder", "Remove it.", file=path)

    def _entries_in(self, shelf: Path) -> list[Entry]:
        """A shelf may hold thousands, so a file is read only when it is new or has changed."""
        known, found = self._glanced.get(shelf, {}), {}
        for name, stamp in self._files_in(shelf):
            key = name, stamp
            found[key] = known[key] if key in known else _glance(shelf / name, stamp)
        self._glanced[shelf] = found
        return [entry for entry in found.values() if entry]

    def _files_in(self, shelf: Path) -> Iterator[tuple[str, Stamp]]:
        if not self._holds(shelf):
            return
        with suppress(OSError), os.scandir(shelf) as files:
            for file in files:
                if file.name.startswith(".") or not file.name.lower().endswith(_ENDINGS):
                    continue
                with suppress(OSError):  # It may have gone since the shelf was listed.
                    if file.is_file() and (not file.is_symlink() or self._holds(Path(file))):
                        status = file.stat()
                        yield file.name, (status.st_mtime_ns, status.st_size)

    def _new_drawer(self, why: Leaving) -> Path:
        self._check_inside(BIN)
        return unused(BIN, f"{datetime.now():{_MOMENT}} {why}")


def _move(path: Path, target: Path) -> None:
    """A ledger's spare copies go with it, so that no later campaign of its name inherits them."""
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        path.rename(target)
    except OSError as error:
        raise cannot_write(path, error) from None
    for spare in (latest_copy, previous_version):
        with suppress(OSError):
            if not spare(target).exists():
                spare(path).rename(spare(target))


def _told_apart(entries: list[Entry]) -> list[Entry]:
    """Boards that state the same name are listed under the names of their files."""
    uses = Counter(entry.title for entry in entries if entry.kind == "board")
    return [
        entry._replace(stated_name="") if uses[entry.stated_name] > 1 else entry
        for entry in entries
    ]


def stamp_of(path: Path) -> Stamp:
    """A value that changes when a file does. It is zeros for a missing file."""
    try:
        status = path.stat()
    except OSError:
        return 0, 0
    return status.st_mtime_ns, status.st_size


def kind_of(text: str) -> Kind | None:
    """What a file is, by its outermost keys. It may still be damaged further in."""
    # A glance is enough for most files, and spares a long ledger from being parsed.
    if kind := _kind_with(_KEY.findall(text)):
        return kind
    with suppress(Refusal):
        outermost = parse(text, "").value
        return _kind_with(outermost) if isinstance(outermost, dict) else None
    return None


def _kind_with(keys: Iterable[str]) -> Kind | None:
    ids = set(map(to_id, keys))
    return next((kind for kind, telling in _TELLING_KEYS.items() if ids & telling), None)


def _glance(path: Path, stamp: Stamp) -> Entry | None:
    """What a quick look at a file tells, or None if the app cannot use it."""
    kind, name = None, ""
    # A doubt about the file is raised when it is used, not when it is listed.
    with suppress(Refusal), heeding(lambda caution: None):
        kind = kind_of(text := read_text(path))
        if kind == "board":
            name = parse(text, "").text("name") or ""
    return Entry(path, kind, stamp, " ".join(name.split())) if kind else None
