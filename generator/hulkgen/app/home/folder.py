"""A player's folder of ordinary files: what is in it, and a bin from which anything can return.

The folder is the working directory, so that a mission names its force or board as it would have
been named at a terminal there.
"""

import os
import re
from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager, suppress
from functools import lru_cache
from itertools import count
from pathlib import Path, PurePosixPath
from threading import RLock
from typing import Literal, NamedTuple

from hulkgen.app.home.settings import Settings, load_settings
from hulkgen.errors import Refusal, heeding, quoted
from hulkgen.files.fence import fenced, is_in_reach
from hulkgen.files.saving import cannot_write, save_new, save_output
from hulkgen.files.text import decode, read_text
from hulkgen.files.tree import parse
from hulkgen.library import data_folder
from hulkgen.values import to_id

Kind = Literal["mission", "ledger", "force", "board", "collection"]
Stamp = tuple[int, int]
"""A file's time of change and its size. It differs once the file has been written again."""

SETTINGS, PACKS, BIN = Path("settings.yaml"), Path("packs"), Path("bin")
SHELVES = (Path(), Path("output"))
"""Where files are looked for. The command line writes its missions to the second."""
LONGEST_NAME = 60

_ENDINGS = (".yaml", ".yml")
_KEY = re.compile(r"""^["']?(\w+)["']? *:""", re.MULTILINE)
_TELLING_KEYS: dict[Kind, set[str]] = {
    "ledger": {"events"},
    "mission": {"seeds"},
    "board": {"map", "decks"},
    "force": {"squads", "letters", "dice"},
    "collection": {"sections", "doors", "miniatures", "square", "unlisted"},
}
_DEVICES = re.compile(r"con|prn|aux|nul|com\d|lpt\d", re.IGNORECASE)


class Entry(NamedTuple):
    path: Path
    kind: Kind
    stamp: Stamp

    @property
    def name(self) -> str:
        """What `Folder.file` takes."""
        return self.path.as_posix()

    @property
    def title(self) -> str:
        return self.path.stem.removesuffix(f".{self.kind}")


class Folder:
    def __init__(self) -> None:
        self.root = Path.cwd()
        self._writing = RLock()

    def fence(self) -> AbstractContextManager[None]:
        """Inside this, only the folder and the product's own files can be read."""
        own = (Path(__file__).parents[2], data_folder("templates"), data_folder("tiles"))
        return fenced(self.root, *own)

    def entries(self, kind: Kind | None = None) -> list[Entry]:
        """The files of one kind, or of every kind, the newest first."""
        found = [entry for shelf in SHELVES for entry in self._entries_in(shelf)]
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
        return _unused(Path(), _stem(title, kind), ".yaml" if kind == "ledger" else f".{kind}.yaml")

    def add(self, title: str, kind: Kind, text: str) -> Path:
        """Save a new file, under a numbered name if that one is taken."""
        with self._writing:
            path = self.new_path(title, kind)
            save_new(path, text)
        return path

    def add_once(self, title: str, kind: Kind, text: str) -> Path:
        """As `add`, unless a file of that title already holds just this."""
        stem, content = _stem(title, kind), text.encode()
        with self._writing:
            for entry in self.entries(kind):
                if entry.title.startswith(stem) and entry.path.read_bytes() == content:
                    return entry.path
            return self.add(title, kind, text)

    def take_in(self, name: str, content: bytes) -> Entry:
        """Keep a file from elsewhere, if it is of a kind that the app can use."""
        text = decode(content, name)
        if not (kind := kind_of(text)):
            cause = "this is not a mission, ledger, force, board or collection"
            raise Refusal(
                cause, "Choose a .yaml file that hulkgen saved, or one like it.", file=name
            )
        stem = PurePosixPath(name.replace("\\", "/")).stem.removesuffix(f".{kind}")
        path = self.add(stem, kind, text)
        return Entry(path, kind, stamp_of(path))

    def rewrite(self, path: Path, text: str, seen: Stamp) -> None:
        """Replace a file that is still as the player saw it. What it held goes to the bin."""
        with self._writing:
            if stamp_of(path) != seen:
                cause = "this was changed elsewhere after you opened it, so nothing was saved"
                raise Refusal(cause, "Open it again to see the change.", file=path)
            self._check_inside(path)
            if path.exists():
                save_output(self._place_in(BIN, path), read_text(path).encode())
            save_output(path, text.encode())

    def discard(self, name: str) -> Path:
        """Move a file to the bin, and give its place there."""
        return self._move(self.file(name), BIN)

    def binned(self) -> list[Entry]:
        return sorted(self._entries_in(BIN), key=lambda entry: entry.name)

    def restore(self, name: str) -> Path:
        for entry in self.binned():
            if entry.name == name:
                return self._move(entry.path, Path())
        raise Refusal(f"{quoted(name)} is not in the bin", "It may have been put back already.")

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

    def _entries_in(self, shelf: Path) -> Iterator[Entry]:
        for path in shelf.glob("[!.]*") if self._holds(shelf) else ():
            if path.suffix.lower() in _ENDINGS and path.is_file() and self._holds(path):
                stamp = stamp_of(path)
                if kind := _kind_of_file(self.root / path, stamp):
                    yield Entry(path, kind, stamp)

    def _place_in(self, shelf: Path, path: Path) -> Path:
        self._check_inside(shelf)
        stem, dot, ending = path.name.partition(".")
        return _unused(shelf, stem, dot + ending)

    def _move(self, path: Path, shelf: Path) -> Path:
        with self._writing:
            target = self._place_in(shelf, path)
            try:
                shelf.mkdir(exist_ok=True)
                return path.rename(target)
            except OSError as error:
                raise cannot_write(path, error) from None


def stamp_of(path: Path) -> Stamp:
    """Zeros, for a file that is not there."""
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


@lru_cache(maxsize=2048)
def _kind_of_file(path: Path, stamp: Stamp) -> Kind | None:
    # A doubt about the file's encoding is raised when it is used, not when it is listed.
    with suppress(Refusal), heeding(lambda caution: None):
        return kind_of(read_text(path))
    return None


def _stem(title: str, kind: Kind) -> str:
    stem = re.sub(r"[^\w'-]+", " ", title).strip(" '-")[:LONGEST_NAME].strip() or kind
    is_reserved = _DEVICES.fullmatch(stem) or stem.lower() == SETTINGS.stem
    return f"{stem} {kind}" if is_reserved else stem


def _unused(shelf: Path, stem: str, ending: str) -> Path:
    names = (f"{stem}{ending}" if n == 1 else f"{stem} {n}{ending}" for n in count(1))
    return next(shelf / name for name in names if not os.path.lexists(shelf / name))
