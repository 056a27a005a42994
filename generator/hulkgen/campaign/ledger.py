"""The ledger as a file: events to text and back, with checks that notice any damage."""

import hashlib
import json
import os
from pathlib import Path
from typing import Any, cast

from msgspec import Struct

from hulkgen.campaign.events import Event, Launch, Start
from hulkgen.campaign.state import State, fold
from hulkgen.errors import Refusal
from hulkgen.files.dumping import to_plain, to_yaml
from hulkgen.files.loader import Document, parse_document, without
from hulkgen.files.schema import reader
from hulkgen.files.text import read_text
from hulkgen.files.tree import Node
from hulkgen.missions.command import shell_word
from hulkgen.missions.model import Mission
from hulkgen.version import FORMAT

HEADER = """\
# A hulkgen campaign ledger. Read it freely, but change it only with `hulkgen campaign`:
# each event has a check, and `adjust` or `undo` corrects a mistake.
"""
COPY = "copy" if os.name == "nt" else "cp"
KEYS = ("format", "events", "undone", "end")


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


class NewerLedger(Refusal):
    """The file is sound, but a later release wrote it."""


def latest_copy(path: Path) -> Path:
    return path.with_name(f"{path.name}.copy")


def previous_version(path: Path) -> Path:
    return path.with_name(f"{path.name}.bak")


def as_argument(path: Path) -> str:
    """A name that no command can take for a flag."""
    return f"./{path}" if str(path).startswith("-") else str(path)


def command_for(verb: str, path: Path, flags: str = "") -> str:
    return f"hulkgen campaign {verb} {shell_word(as_argument(path))} {flags}".rstrip()


def _as_text(value: Any) -> Any:
    """A value as the loader's tree holds it, in which every scalar is text."""
    if isinstance(value, dict):
        return {key: _as_text(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_as_text(item) for item in value]
    return value if isinstance(value, str) else json.dumps(value)


def _check(tree: object) -> str:
    """Depends on what is said, not on line ends, comments, quotes or the order of keys."""
    return hashlib.sha256(json.dumps(tree, sort_keys=True).encode()).hexdigest()[:12]


def ledger_text(ledger: Ledger) -> str:
    lists, checks = {}, []
    for key, events in (("events", ledger.events), ("undone", ledger.undone)):
        plain = [to_plain(event) for event in events]
        own = [_check(_as_text(event)) for event in plain]
        lists[key] = [
            {"event": event["event"], "check": check, "says": event["says"]} | event
            for event, check in zip(plain, own, strict=True)
        ]
        checks.append(own)
    return HEADER + to_yaml({"format": FORMAT, **lists, "end": _check(checks)})


def parse_ledger(text: str, file: str) -> Ledger:
    document = _document(text, file)
    root = document.root
    if not document.has("events"):
        raise Refusal("it has no events", file=file)
    if not document.has("end"):
        cause = "it is cut short (its last line, `end`, is missing)"
        raise Refusal(cause, file=file, line=text.rstrip().count("\n") + 1)
    for key in cast(dict[str, Node], root.value):
        if key not in KEYS:
            raise document.refusal((key,), "a key has been added by hand")
    lists = [_listed(document, key) for key in ("events", "undone")]
    nodes = [*lists[0], *lists[1]]
    for number, node in enumerate(nodes, 1):
        if node.text("check") != _check(without(node, "check").bare()):
            raise node.refusal(f"event {number} has been edited since it was written")
    checks = [[node.text("check") for node in each] for each in lists]
    if root.text("end") != _check(checks) or not document.has("format"):
        raise document.refusal(("end",), "it is cut short, or lines have been moved or removed")
    try:
        events = tuple(reader(Event)(without(node, "check"), "events") for node in nodes)
    except Refusal as unknown:
        cause = f"this ledger is from a newer hulkgen: {unknown.cause}"
        raise NewerLedger(cause, "Upgrade hulkgen.", file=file, line=unknown.line) from None
    return Ledger(events[: len(lists[0])], events[len(lists[0]) :])


def _document(text: str, file: str) -> Document:
    try:
        return parse_document(text, file)
    except Refusal as refusal:
        if "newer hulkgen" in refusal.cause:
            raise NewerLedger(
                refusal.cause, refusal.way_out, file=file, line=refusal.line
            ) from None
        if text.startswith(HEADER) and "\nend:" not in text:
            cause = "it is cut short (its last line, `end`, is missing)"
            raise Refusal(cause, file=file, line=refusal.line) from None
        raise


def _listed(document: Document, key: str) -> list[Node]:
    node = document.root.child(key)
    if node is None or not isinstance(node.value, list):
        raise document.refusal((key,), f"`{key}` is no longer a list")
    return node.value


def read_ledger(path: Path) -> Ledger:
    """A ledger, or a refusal that says how to get the last good state back."""
    try:
        return parse_ledger(read_text(path), str(path))
    except Refusal as refusal:
        raise _with_way_back(refusal, path) from None


def _with_way_back(refusal: Refusal, path: Path) -> Refusal:
    cause, rescue = refusal.cause, _rescue(path)
    if isinstance(refusal, NewerLedger):
        way_out = f"{refusal.way_out} {rescue}".strip()
    elif not path.is_file():
        way_out = rescue or "Check the name, or start one with `hulkgen campaign new`."
    elif rescue or _looks_like_a_ledger(path):
        cause = f"the ledger is damaged: {cause}"
        way_out = rescue or "No sound copy lies beside it: undo the edit, or use your own backup."
    else:
        cause = f"this is not a campaign ledger ({cause})"
        way_out = "Name the file that `hulkgen campaign new` wrote."
    return Refusal(cause, way_out, file=refusal.file, line=refusal.line)


def _rescue(path: Path) -> str:
    real = path.resolve() if path.is_symlink() else path
    if not real.name:
        return ""
    spares = {
        latest_copy(real): "The last good state",
        previous_version(real): "The state before the last change",
    }
    for spare, what in spares.items():
        try:
            count = len(parse_ledger(read_text(spare), str(spare)).events)
        except Refusal:
            continue
        command = " ".join([COPY, *(shell_word(as_argument(file)) for file in (spare, path))])
        return f"{what}, up to event {count}, is kept beside it. To get it back: {command}"
    return ""


def _looks_like_a_ledger(path: Path) -> bool:
    try:
        with path.open("rb") as file:
            opening = file.read(4096).replace(b"\0", b"")
    except OSError:
        return False
    return b"hulkgen campaign ledger" in opening or b"\nevents:" in opening


def is_ledger_file(path: Path) -> bool:
    return path.is_file() and _looks_like_a_ledger(path)


def mission_of(launch: Launch) -> Mission:
    return parse_document(launch.mission, "the ledger's mission").value(Mission)


def current_mission(path: Path) -> Mission:
    """The mission in play, or else the last one played. Sealed orders are in neither."""
    state = read_ledger(path).state
    if launch := state.in_play or state.last:
        return mission_of(launch)
    way_out = f"Start one first: {command_for('next', path)}"
    raise Refusal("this campaign has no mission yet", way_out, file=path)
