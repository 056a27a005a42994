"""The definitions: the built-in ones, under an edition and a player's packs. Loaded on demand."""

from collections.abc import Callable, Sequence
from copy import copy
from hashlib import sha256
from pathlib import Path
from typing import Any, TypeVar, cast

from hulkgen.advice import Advice, Choice, Term, advice
from hulkgen.errors import Refusal, quoted, suggest
from hulkgen.files import scalars
from hulkgen.files.cache import cache_folder, cached
from hulkgen.files.editions import edition_named
from hulkgen.files.loader import Document, open_document, without
from hulkgen.files.packs import KINDS, Pack, overlay
from hulkgen.files.text import read_text
from hulkgen.files.tree import Node
from hulkgen.values import FIRST_EDITION, Located, id_meant, to_id
from hulkgen.version import VERSION

T = TypeVar("T")

_PACKAGE = Path(__file__).parent
_SHARED: dict[tuple[str, object], Any] = {}
_NOUNS = {folder: kind for kind, folder in KINDS.items()} | {"tiles": "tile set"}


def data_folder(name: str) -> Path:
    """`tiles` or `templates`: inside the package once installed, else in the checkout."""
    packaged = _PACKAGE / name
    return packaged if packaged.is_dir() else _PACKAGE.parent.parent / name


_BUILT_IN = (str(_PACKAGE / "definitions"), str(data_folder("templates")))


def _built_in(folder: str) -> Path:
    if folder in ("sections", "collections"):
        return data_folder("tiles") / folder
    return data_folder("tiles") if folder == "tiles" else _PACKAGE / "definitions" / folder


def is_built_in(file: str) -> bool:
    """Whether a definition or a template came with hulkgen, and not from a pack."""
    return file.startswith(_BUILT_IN)


def open_root(path: Path) -> Node:
    """A file's tree. A built-in one is parsed only once, as Python's own source is."""
    if not is_built_in(str(path)):
        return open_document(path).root
    stat = path.stat()
    name = sha256(ascii((path, stat.st_mtime_ns, stat.st_size)).encode()).hexdigest()[:24]
    return cached(cache_folder(VERSION, name), lambda: open_document(path).root)


class Library:
    """Definitions by folder (`scenarios`, `armies`, `tiles`, ...) and id (the file's stem)."""

    def __init__(self, packs: Sequence[str | Path] = (), edition: str | None = None) -> None:
        self.packs = [Pack(Path(pack)) for pack in packs]
        self.edition = edition_named(edition)
        self._kept: dict[object, Any] = {}
        self._by_edition = {self.edition.id: self}

    def under(self, edition: str | None) -> "Library":
        """The same packs, over an edition. With no name it is the first."""
        wanted = edition_named(edition)
        if wanted.id not in self._by_edition:
            other = copy(self)
            other.edition, other._kept = wanted, {}
            self._by_edition[wanted.id] = other
        return self._by_edition[wanted.id]

    def lacks(self, folder: str, name: str) -> bool:
        return name in self.edition.lacks.get(folder, ())

    def refuse_if_lacking(self, folder: str, name: str, what: str) -> None:
        """A `Located` name is refused at its line."""
        if self.lacks(folder, to_id(name)):
            raise Refusal(
                advice("the {name} has no {what}", name=self.edition.name, what=what),
                advice("Choose otherwise, or play it with {edition:{id}}.", id=FIRST_EDITION),
                file=getattr(name, "file", None),
                line=getattr(name, "line", None),
            )

    def check_options(self, **chosen: object) -> None:
        """Refuse any of these choices that the edition lacks."""
        for name in (name for name, value in chosen.items() if value):
            self.refuse_if_lacking("options", name, Advice.of(Choice(name)))

    def keep(self, key: object, make: Callable[[], T]) -> T:
        """Work something out from the definitions once, however many missions need it."""
        if key not in self._kept:
            self._kept[key] = make()
        return cast(T, self._kept[key])

    def share(self, key: object, make: Callable[[], T]) -> T:
        """As `keep`, for what reads no file of the player's. Libraries with no packs share it."""
        if self.packs:
            return self.keep(key, make)
        if (self.edition.id, key) not in _SHARED:
            _SHARED[self.edition.id, key] = make()
        return cast(T, _SHARED[self.edition.id, key])

    def _files(self, folder: str) -> dict[str, Path]:
        return self.share(
            ("files", folder),
            lambda: {path.stem: path for path in _built_in(folder).glob("*.yaml")},
        )

    def ids(self, folder: str) -> list[str]:
        added = {name for pack in self.packs for kind, name in pack.definitions if kind == folder}
        names = added.union(self._files(folder))
        return sorted(name for name in names if not self.lacks(folder, name))

    def _id(self, folder: str, name: str) -> str:
        word = to_id(name)
        return word if word in self._files(folder) else id_meant(word, self.ids(folder))

    def load(self, folder: str, name: str, kind: type[T]) -> T:
        """One definition. If `kind` has an `id`, it is filled in."""
        own = self._id(folder, name)

        def make() -> T:
            root = self.document(folder, name).root
            if "id" in getattr(kind, "__struct_fields__", ()) and isinstance(root.value, dict):
                root = overlay(root, Node({"id": Node(own, root.file, 1)}, root.file, 1))
            return Document(root).value(kind)

        return self.share(("value", folder, own, kind), make)

    def document(self, folder: str, name: str) -> Document:
        """A definition's merged source. A `Located` name that is unknown is refused at its line."""
        key = ("document", folder, self._id(folder, name))
        return self.share(key, lambda: Document(self._merged(folder, name, ())))

    def _merged(self, folder: str, asked: str, seen: tuple[str, ...]) -> Node:
        name, noun = self._id(folder, asked), _NOUNS.get(folder, folder)
        built_in = self._files(folder).get(name)
        if self.lacks(folder, name):
            title = built_in and open_document(built_in).root.text("name")
            term = Term(title or name, quoted(name))
            self.refuse_if_lacking(folder, asked, advice("{noun} {term}", noun=noun, term=term))
        paths = [built_in, self.edition.layer(folder, name)] if built_in else []
        layers = [open_root(path) for path in paths if path]
        layers += [
            p.definitions[folder, name] for p in self.packs if (folder, name) in p.definitions
        ]
        if not layers:
            raise Refusal(
                f"there is no {noun} {quoted(asked)}",
                suggest(name, self.ids(folder)),
                file=getattr(asked, "file", None),
                line=getattr(asked, "line", None),
            )
        merged: Node | None = None
        for layer in layers:
            replaces = layer.child("replace")
            if replaces and scalars.yes_or_no(replaces, "replace"):
                merged = None
            if (like := layer.child("like")) and (merged is None or layer.text("like") != name):
                parent = Located.at(to_id(scalars.text(like, "like")), like.file, like.line)
                if parent in (*seen, name):
                    raise like.refusal(f"{quoted(name)} is like itself", "Remove `like` here.")
                merged = self._merged(folder, parent, (*seen, name))
            own = without(layer, "id", "kind", "like", "replace")
            merged = own if merged is None else overlay(merged, own)
        return cast(Node, merged)

    def template_files(self, name: str) -> list[Path]:
        """Every version of a file under `templates/`, the built-in one first."""
        built_in = data_folder("templates") / name
        is_inside = not {"..", ""} & set(name.split("/")) and not set(name) & set("\\:\0")
        found = [built_in] if is_inside and built_in.is_file() else []
        return found + [pack.templates[name] for pack in self.packs if name in pack.templates]

    def template(self, name: str) -> Located:
        if not (files := self.template_files(name)):
            raise Refusal(f"there is no template {quoted(name)}", "Add it under templates/.")
        return Located.at(read_text(files[-1]), str(files[-1]), 1)
