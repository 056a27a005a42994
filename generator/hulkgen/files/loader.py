"""The one loader: every YAML file that the product reads comes through here."""

from pathlib import Path
from typing import Any, TypeVar, cast

from hulkgen.errors import Refusal
from hulkgen.files import scalars
from hulkgen.files.schema import reader
from hulkgen.files.text import read_text
from hulkgen.files.tree import Node, parse
from hulkgen.values import to_id
from hulkgen.version import FORMAT

T = TypeVar("T")


class NewerFile(Refusal):
    """The file is sound, but a later release wrote it."""


class Document:
    """A parsed file, which can give its value and say on which line any part of it stands."""

    def __init__(self, root: Node) -> None:
        self.root = root
        self.file = root.file
        stated = root.child("format")
        if stated and (number := scalars.whole(stated, "format")) != FORMAT:
            if number < FORMAT:
                raise stated.refusal(f"there is no format {number}", f"Write `format: {FORMAT}`.")
            cause = f"the file has format {number}, from a newer hulkgen; this one reads {FORMAT}"
            raise NewerFile(cause, "Upgrade hulkgen to open it.", file=self.file, line=stated.line)

    def has(self, key: str) -> bool:
        return self.root.child(key) is not None

    def value(self, kind: type[T]) -> T:
        """The file as `kind`. Any file may state its `format`, whether or not `kind` keeps it."""
        keeps_format = "format" in getattr(kind, "__struct_fields__", ())
        root = self.root if keeps_format else without(self.root, "format")
        return cast(T, reader(cast(Any, kind))(root, ""))

    def node(self, *path: str | int) -> Node:
        """The node at a path of keys and indexes, or the nearest one above it."""
        node = self.root
        for step in path:
            if (child := node.child(step)) is None:
                break
            node = child
        return node

    def line(self, *path: str | int) -> int:
        return self.node(*path).key_line

    def refusal(self, path: tuple[str | int, ...], cause: str, way_out: str = "") -> Refusal:
        node = self.node(*path)
        return Refusal(cause, way_out, file=node.file, line=node.key_line)


def without(node: Node, *keys: str) -> Node:
    if not isinstance(node.value, dict):
        return node
    kept = {key: item for key, item in node.value.items() if to_id(key) not in keys}
    return Node(kept, node.file, node.line)


def open_document(path: Path) -> Document:
    return parse_document(read_text(path), str(path))


def parse_document(text: str, file: str) -> Document:
    return Document(parse(text, file))


def load(path: Path, kind: type[T]) -> T:
    return open_document(path).value(kind)
