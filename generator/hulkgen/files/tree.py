"""Text -> a tree of text that keeps its line numbers. The schema decides types later."""

import json
from contextlib import suppress
from typing import Any

import yaml

from hulkgen.errors import Refusal, quoted
from hulkgen.files.repairs import NUMBER_SIGN, mend, stray_quotes, with_numbers_kept, with_spaces
from hulkgen.values import to_id

MOST_DEPTH = 50
MOST_ITEMS = {"squads": 100}
TAB_WIDTHS = (2, 4, 8)
_LARGE = 1_000_000

_Loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


class Node:
    """Text, a list of nodes, or nodes by key. `raw` is the source of a one-line `{...}`."""

    __slots__ = ("file", "key_line", "line", "plain", "raw", "value")

    def __init__(
        self,
        value: "str | list[Node] | dict[str, Node]",
        file: str,
        line: int,
        plain: bool = False,
    ) -> None:
        self.value = value
        self.file = file
        self.line = self.key_line = line
        self.plain = plain
        self.raw: str | None = None

    def refusal(self, cause: str, way_out: str = "") -> Refusal:
        return Refusal(cause, way_out, file=self.file, line=self.line)

    def child(self, step: str | int) -> "Node | None":
        if isinstance(self.value, dict):
            wanted = to_id(str(step))
            return next((node for key, node in self.value.items() if to_id(key) == wanted), None)
        if isinstance(self.value, list) and isinstance(step, int) and step < len(self.value):
            return self.value[step]
        return None

    def text(self, key: str) -> str | None:
        child = self.child(key)
        return child.value if child and isinstance(child.value, str) else None

    def bare(self) -> object:
        if isinstance(self.value, dict):
            return {key: node.bare() for key, node in self.value.items()}
        if isinstance(self.value, list):
            return [node.bare() for node in self.value]
        return self.value


def parse(text: str, file: str) -> Node:
    if len(text) > _LARGE:
        _glance(text, file)
    if "\t" not in text:
        return _parse(text, file)
    trees, refusals = [], []
    for spaced in dict.fromkeys(with_spaces(text, width) for width in TAB_WIDTHS):
        try:
            trees.append(_parse(spaced, file))
        except Refusal as refusal:
            if _is_past_limit(refusal):
                raise
            refusals.append(refusal)
    if not trees:
        raise refusals[0]
    if any(tree.bare() != trees[0].bare() for tree in trees[1:]):
        raise Refusal(
            "tabs and spaces are mixed, so the indents can be read in two ways",
            "Indent with spaces only.",
            file=file,
            line=text.count("\n", 0, text.index("\t")) + 1,
        )
    return trees[0]


def _is_past_limit(refusal: Refusal) -> bool:
    return "the limit" in refusal.cause


def _glance(text: str, file: str) -> None:
    """A very large file usually passes a limit early, which spares mending all of it."""
    try:
        parse(text[: _LARGE // 10], file)
    except Refusal as refusal:
        if _is_past_limit(refusal):
            raise


def _parse(text: str, file: str) -> Node:
    """The tree. `name: Squad #1` is valid YAML, but is not read as YAML would, without its 1."""
    numbered = with_numbers_kept(text, file)
    if numbered != text:
        with suppress(Refusal):
            return _parse_mended(numbered, file)
    return _parse_mended(text, file)


def _parse_mended(text: str, file: str) -> Node:
    lines, names = mend(text, file)
    # A line may only look like a name, inside a long wrapped value, so valid YAML is left alone.
    try:
        return _read(lines, file)
    except Refusal as refusal:
        if _is_past_limit(refusal):
            raise
    lines = [names.get(at, line) for at, line in enumerate(lines)]
    try:
        return _read(lines, file)
    except Refusal as refusal:
        raise _blame_apostrophe(lines, refusal, file) or refusal from None


def _blame_apostrophe(lines: list[str], refusal: Refusal, file: str) -> Refusal | None:
    """Advice to quote a value such as `'Ard Boyz`, if that is what YAML stumbles on."""
    strays = stray_quotes(lines)
    if not strays:
        return None
    first, (_, value) = next(iter(strays.items()))
    mended = {at: lead + json.dumps(text) for at, (lead, text) in strays.items()}
    try:
        _read([mended.get(at, line) for at, line in enumerate(lines)], file)
    except Refusal:
        if refusal.line != first + 1:
            return None
    cause = "this starts with an apostrophe, which YAML takes for an opening quote"
    name = value.partition(" #")[0].rstrip()
    way_out = f'Put it in double quotes: "{name}".'
    return Refusal(cause, way_out, file=file, line=first + 1)


def _read(lines: list[str], file: str) -> Node:
    loader = _Loader("\n".join(lines) + "\n")
    try:
        return _Builder(loader, lines, file).document()
    except yaml.MarkedYAMLError as error:
        if "nesting depth" in str(error.problem):  # The scanner reads ahead, and may notice first.
            raise _too_deep(
                file, error.problem_mark.line + 1 if error.problem_mark else 1
            ) from None
        unclosed = error.context and ("flow" in error.context or "scanning" in error.context)
        mark = error.context_mark if unclosed else error.problem_mark
        way_out = "Check the indents, brackets and quotes here, and put a space after each colon."
        if "quoted scalar" in str(error.context):
            way_out = 'Close the quote. Put a name such as "\'Ard Boyz" in double quotes.'
        raise Refusal(
            f"this is not valid YAML ({error.problem})",
            way_out,
            file=file,
            line=min(mark.line + 1, len(lines)) if mark else None,
        ) from None
    except yaml.YAMLError:
        raise Refusal("this is not plain text", "Save it as UTF-8 text.", file=file) from None
    finally:
        loader.dispose()


def _too_deep(file: str, line: int) -> Refusal:
    cause = f"nesting is over the limit of {MOST_DEPTH}"
    return Refusal(cause, "Flatten the file.", file=file, line=line)


class _Builder:
    """Reads events rather than composing, so that a limit stops the reading where it is met."""

    def __init__(self, loader: Any, lines: list[str], file: str) -> None:
        self.next = loader.get_event
        self.lines = lines
        self.file = file

    def document(self) -> Node:
        found: Node | None = None
        while not isinstance(event := self.next(), yaml.StreamEndEvent):
            if not isinstance(event, yaml.NodeEvent):
                continue
            node = self.node(event, 1, "")
            if node.value == "":
                continue
            if found:
                raise node.refusal("a second document starts here", "Remove the --- line above.")
            found = node
        return found or Node({}, self.file, 1)

    def node(self, event: Any, depth: int, key: str) -> Node:
        line = event.start_mark.line + 1
        if event.anchor or event.tag:
            what = "anchors and aliases (& and *)" if event.anchor else "tags (!)"
            cause = f"YAML {what} are outside the limits of what is read"
            way_out = "Write the value out in full, in quotes if it starts with that sign."
            raise Refusal(cause, way_out, file=self.file, line=line)
        if type(event) is yaml.ScalarEvent:
            first_row = line + 1 if event.style == "|" else line
            return Node(
                event.value.replace(NUMBER_SIGN, "#"), self.file, first_row, not event.style
            )
        node = Node([], self.file, line)
        if depth > MOST_DEPTH:
            raise _too_deep(self.file, line)
        if type(event) is yaml.SequenceStartEvent:
            end = self.items(node, depth, key)
        else:
            end = self.pairs(node, depth)
        if event.flow_style and end.line + 1 == line:
            raw = self.lines[end.line][event.start_mark.column : end.column]
            node.raw = raw.replace(NUMBER_SIGN, "#")
        return node

    def items(self, node: Node, depth: int, key: str) -> Any:
        items: list[Node] = []
        most = MOST_ITEMS.get(key.lower())
        while type(event := self.next()) is not yaml.SequenceEndEvent:
            items.append(self.node(event, depth + 1, ""))
            if most and len(items) > most:
                cause = f"there are more {key} than the limit of {most}"
                raise items[-1].refusal(cause, "Remove some.")
        node.value = items
        return event.end_mark

    def pairs(self, node: Node, depth: int) -> Any:
        pairs: dict[str, Node] = {}
        while type(event := self.next()) is not yaml.MappingEndEvent:
            name = self.node(event, depth + 1, "")
            key = name.value if isinstance(name.value, str) else name.raw or "?"
            if key in pairs:
                raise repeated(key, name, pairs[key])
            pairs[key] = value = self.node(self.next(), depth + 1, key)
            value.key_line = name.line
        node.value = pairs
        return event.end_mark


def repeated(key: str, second: Node, first: Node) -> Refusal:
    return Refusal(
        f"the key {quoted(key)} is repeated (first on line {first.key_line})",
        "Keep one of them.",
        file=second.file,
        line=second.key_line,
    )
