"""Events to YAML text and back, with checks that notice any damage."""

import hashlib
import json
import re
from contextlib import suppress
from typing import Any, cast

from msgspec import Struct

from hulkgen.campaign.events import Event, Start
from hulkgen.campaign.state import State, fold
from hulkgen.errors import Refusal
from hulkgen.files.loader import Document, NewerFile, parse_document
from hulkgen.files.schema import reader
from hulkgen.files.tree import Node
from hulkgen.version import FORMAT

HEADER = """\
# A hulkgen campaign ledger. Read it freely, but change it only with `hulkgen campaign`:
# each event has a check, and `adjust` or `undo` corrects a mistake.
"""
LISTS = ("events", "undone")
CUT_SHORT = "it is truncated, and its last line (`end`) is missing"

_MISSION = re.compile(r"\n  mission: \|((?:\n    .*)+)")
_BLANK_LINES = re.compile(r'(: "|\\n)(?:\\n)+')
"""In JSON: those that open a text, or follow one of its lines."""


class Ledger(Struct, frozen=True):
    events: tuple[Event, ...]
    undone: tuple[Event, ...] = ()
    """Events taken back, in the order in which `redo` restores them."""

    @property
    def start(self) -> Start:
        return cast(Start, self.events[0])

    @property
    def state(self) -> State:
        return fold(self.start, self.events[1:])


def _as_text(value: Any) -> Any:
    """A value as the loader's tree holds it, in which every scalar is text."""
    if isinstance(value, dict):
        return {key: _as_text(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_as_text(item) for item in value]
    return value if isinstance(value, str) else json.dumps(value)


def _check(tree: object) -> str:
    """A digest of what is said, whatever the line ends, comments, quotes or order of keys."""
    said = _BLANK_LINES.sub(r"\1", json.dumps(tree, sort_keys=True))
    return hashlib.sha256(said.encode()).hexdigest()[:12]


def ledger_text(ledger: Ledger) -> str:
    from hulkgen.files.dumping import to_plain, to_yaml

    lists, checks = {}, []
    for key, events in zip(LISTS, (ledger.events, ledger.undone), strict=True):
        plain = [to_plain(event) for event in events]
        own = [_check(_as_text(event)) for event in plain]
        lists[key] = [
            {"event": event["event"], "check": check, "says": event["says"]} | event
            for event, check in zip(plain, own, strict=True)
        ]
        checks.append(own)
    return HEADER + to_yaml({"format": FORMAT, **lists, "end": _check(checks)})


def parse_ledger(text: str, file: str) -> Ledger:
    # The checks vouch for the quick reading. If they fail, the whole one finds the line at fault.
    with suppress(Refusal):
        return _checked(_quick_document(text, file))
    try:
        document = parse_document(text, file)
    except NewerFile:
        raise
    except Refusal as refusal:
        if text.startswith(HEADER) and "\nend:" not in text:
            raise Refusal(CUT_SHORT, file=file, line=refusal.line) from None
        raise
    if document.has("events") and not document.has("end"):
        raise Refusal(CUT_SHORT, file=file, line=text.rstrip().count("\n") + 1)
    return _checked(document)


def _quick_document(text: str, file: str) -> Document:
    """The ledger's tree. Most lines are missions, so these go round the loader as whole blocks."""
    pieces = _MISSION.split(text)
    document = parse_document("\n  mission: ''".join(pieces[::2]), file)
    events = [_fields(node) for key in LISTS for node in _listed(document, key)]
    missions = [event["mission"] for event in events if "mission" in event]
    for node, block in zip(missions, pieces[1::2], strict=False):
        node.value = block.replace("\n    ", "\n")[1:] + "\n"
    return document


def _fields(node: Node) -> dict[str, Node]:
    return node.value if isinstance(node.value, dict) else {}


def _listed(document: Document, key: str) -> list[Node]:
    node = _fields(document.root).get(key)
    if node is None or not isinstance(node.value, list):
        raise document.refusal((key,), f"it has no list of `{key}`")
    return node.value


def _checked(document: Document) -> Ledger:
    lists = [_listed(document, key) for key in LISTS]
    for key in _fields(document.root):
        if key not in ("format", *LISTS, "end"):
            raise document.refusal((key,), "a key has been added by hand")
    checks = [[_fields(node).pop("check", node).bare() for node in each] for each in lists]
    nodes = [*lists[0], *lists[1]]
    for number, (node, check) in enumerate(zip(nodes, checks[0] + checks[1], strict=True), 1):
        if check != _check(node.bare()):
            raise node.refusal(f"event {number} has been edited since it was written")
    if document.root.text("end") != _check(checks) or not document.has("format"):
        raise document.refusal(("end",), "it is truncated, or lines have been moved or removed")
    try:
        events = tuple(reader(Event)(node, "events") for node in nodes)
    except Refusal as unknown:
        cause = f"this ledger is from a newer hulkgen: {unknown.cause}"
        raise NewerFile(cause, "Upgrade hulkgen.", file=unknown.file, line=unknown.line) from None
    return Ledger(events[: len(lists[0])], events[len(lists[0]) :])
