"""Text -> a tree of text that keeps its line numbers. The schema decides types later."""

import re
from contextlib import suppress
from typing import Any

import yaml

from hulkgen.errors import Refusal, quoted
from hulkgen.files.repairs import NUMBER_SIGN, mend, with_hashes_kept, with_spaces
from hulkgen.files.text import SAVE_AS_UTF8
from hulkgen.values import to_id

MOST_DEPTH = 50
MOST_ITEMS = {"squads": 100}
TAB_WIDTHS = (2, 4, 8)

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
    if "\t" not in text:
        return _parse(text, file)
    trees, refusals = [], []
    for spaced in dict.fromkeys(with_spaces(text, width) for width in TAB_WIDTHS):
        try:
            trees.append(_parse(spaced, file))
        except Refusal as refusal:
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


def _parse(text: str, file: str) -> Node:
    """The tree. `name: Squad #1` is valid YAML, but is not read as YAML would, without its 1."""
    if (kept := with_hashes_kept(text)) != text:
        with suppress(Refusal):
            return _parse_mended(kept, file)
    return _parse_mended(text, file)


def _parse_mended(text: str, file: str) -> Node:
    lines, names = mend(text, file)
    # A line may only look like a name, inside a long wrapped value, so valid YAML is left alone.
    if names:
        with suppress(Refusal):
            return _read(lines, file)
    return _read([names.get(at, line) for at, line in enumerate(lines)], file)


def _read(lines: list[str], file: str) -> Node:
    loader = _Loader("\n".join(lines) + "\n")
    builder = _Builder(loader, lines, file)
    try:
        return builder.document()
    except yaml.MarkedYAMLError as error:
        raise _invalid(error, lines, builder.long_quote, file) from None
    except yaml.YAMLError:
        raise Refusal("this is not plain text", SAVE_AS_UTF8, file=file) from None
    finally:
        loader.dispose()


def _invalid(
    error: yaml.MarkedYAMLError, lines: list[str], long_quote: int | None, file: str
) -> Refusal:
    """A bracket or a quote that is left open is blamed where it opens, not where YAML gives up."""
    start, mark = error.context_mark, error.problem_mark
    opener = "".join(lines[start.line : start.line + 1])[start.column :][:1] if start else ""
    if start and (opener in ("[", "{") or isinstance(error, yaml.scanner.ScannerError)):
        mark = start
    line = min(mark.line + 1, len(lines)) if mark else None
    way_out = "Check the indents, brackets and quotes here, and put a space after each colon."
    # One apostrophe opens a quote, and the next closes it in the middle of a later line.
    if long_quote or opener in ("'", '"') or re.search(r"[:\[,-] *'", lines[(line or 1) - 1]):
        line = long_quote or line
        way_out = 'Check the quotes here. Put a name such as "\'Ard Boyz" in double quotes.'
    return Refusal(f"this is not valid YAML ({error.problem})", way_out, file=file, line=line)


def _last_line(event: Any) -> int:
    return int(event.end_mark.line) + 1


class _Builder:
    """Reads events rather than composing, so that a limit stops the reading where it is met."""

    def __init__(self, loader: Any, lines: list[str], file: str) -> None:
        self.next = loader.get_event
        self.lines = lines
        self.file = file
        self.long_quote: int | None = None
        """The line of the latest scalar, if it is in single quotes that end on another line."""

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
            is_long = event.style == "'" and _last_line(event) > line
            self.long_quote = line if is_long else None
            first_row = line + 1 if event.style == "|" else line
            return Node(
                event.value.replace(NUMBER_SIGN, "#"), self.file, first_row, not event.style
            )
        node = Node([], self.file, line)
        if depth > MOST_DEPTH:
            raise node.refusal(f"nesting is over the limit of {MOST_DEPTH}", "Flatten the file.")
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
