"""A player's folder of definitions, and how its files lie over the built-in ones."""

import os
from pathlib import Path

from hulkgen.advice import advice
from hulkgen.errors import Refusal, quoted, suggest
from hulkgen.files.fence import check_in_reach
from hulkgen.files.loader import open_document
from hulkgen.files.tree import Node
from hulkgen.values import to_id

MOST_FILES = 2_000
TEMPLATES = "templates"

KINDS = {
    "scenario": "scenarios",
    "twist": "twists",
    "needs": "needs",
    "army": "armies",
    "wargear": "wargear",
    "force": "forces",
    "campaign": "campaigns",
    "names": "names",
    "table": "tables",
    "tiles": "tiles",
    "sections": "sections",
    "collection": "collections",
}
"""A file's `kind` -> the folder that holds that kind."""


class Pack:
    """The files inside one folder. A link that leads out of it is refused, never followed."""

    def __init__(self, root: Path) -> None:
        check_in_reach(root)
        if not root.is_dir():
            way_out = advice("Give {pack} a folder; {job:init scenario} starts one.")
            raise Refusal("there is no such folder", way_out, file=root)
        self.root = root
        self.definitions: dict[tuple[str, str], Node] = {}
        self.templates: dict[str, Path] = {}
        for path in self._files():
            parts = path.relative_to(root).parts
            if len(parts) > 1 and parts[0].lower() == TEMPLATES:
                self.templates["/".join(parts[1:])] = path
            elif path.suffix.lower() in (".yaml", ".yml"):
                self._add(path, [to_id(part) for part in parts[:-1]])

    def _files(self) -> list[Path]:
        found: list[Path] = []
        inside = self.root.resolve()
        for folder, folders, files in os.walk(self.root):
            folders[:] = sorted(name for name in folders if not name.startswith((".", "__")))
            for name in folders + sorted(name for name in files if not name.startswith(".")):
                path = Path(folder, name)
                if not Path(os.path.realpath(path)).is_relative_to(inside):
                    way_out = "Copy the file into the pack instead."
                    raise Refusal("this link leads outside the pack", way_out, file=path)
                if path.is_file():
                    found.append(path)
            if len(found) > MOST_FILES:
                cause = f"the pack holds more files than the limit of {MOST_FILES}"
                raise Refusal(cause, "Is it the right folder?", file=self.root)
        return found

    def _add(self, path: Path, folders: list[str]) -> None:
        root = open_document(path).root
        folder = _folder_of(root, folders)
        if folder is None:
            return
        key = (folder, to_id(root.text("id") or path.stem))
        if other := self.definitions.get(key):
            raise root.refusal(f"{other.file} defines {quoted(key[1])} too", "Rename one of them.")
        self.definitions[key] = root


def _folder_of(root: Node, folders: list[str]) -> str | None:
    """Where a file belongs: by its `kind`, by its folder, or else by what it plainly is."""
    if stated := root.child("kind"):
        kind = to_id(root.text("kind") or "")
        if kind not in KINDS:
            raise stated.refusal(f"unknown kind {quoted(kind)}", suggest(kind, KINDS))
        return KINDS[kind]
    for name in reversed(folders):
        if name in KINDS.values() or name in KINDS:
            return KINDS.get(name, name)
    if root.child("tiles"):
        return "tiles"
    # Saved missions, ledgers, and typed forces, boards and collections may share the folder.
    if any(root.child(key) for key in ("seed", "events", "army", "map", "decks", "miniatures")):
        return None
    way_out = f"Add a line such as `kind: scenario`. The kinds are: {', '.join(KINDS)}."
    raise root.refusal("it is not clear what this file defines", way_out)


def overlay(under: Node, over: Node) -> Node:
    """Keys merge one by one, and so do list items that have an `id`. All else is replaced."""
    if isinstance(under.value, dict) and isinstance(over.value, dict):
        pairs = dict(under.value)
        names = {to_id(key): key for key in pairs}
        for key, item in over.value.items():
            name = names.pop(to_id(key), None)
            pairs[name or key] = overlay(pairs[name], item) if name else item
        return _like(over, pairs)
    if (old := _by_id(under)) and (new := _by_id(over)):
        merged = {key: overlay(old[key], new[key]) if key in new else old[key] for key in old}
        return _like(over, list((merged | {k: new[k] for k in new if k not in old}).values()))
    return over


def _by_id(node: Node) -> dict[str, Node]:
    items = node.value if isinstance(node.value, list) else []
    found = {to_id(item.text("id") or ""): item for item in items}
    return {} if "" in found or len(found) < len(items) else found


def _like(node: Node, value: list[Node] | dict[str, Node]) -> Node:
    merged = Node(value, node.file, node.line)
    merged.key_line = node.key_line
    return merged
