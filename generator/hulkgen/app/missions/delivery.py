"""Putting a mission into a player's hands: a PDF or a page, with its mission file beside it."""

import os
from collections.abc import Callable, Mapping
from contextlib import suppress
from itertools import count
from os import PathLike, fspath
from pathlib import Path

from msgspec.structs import replace

from hulkgen.app.done import job
from hulkgen.errors import Refusal, warn
from hulkgen.files.dumping import to_yaml
from hulkgen.files.saving import real_path, save_outputs
from hulkgen.files.text import decode
from hulkgen.files.tree import parse
from hulkgen.library import Library
from hulkgen.missions.model import Mission
from hulkgen.missions.saved.opening import check_mission, packs_at_hand
from hulkgen.render.options import Printing
from hulkgen.render.outputs import (
    ENDINGS,
    check_ending,
    default_name,
    load_pdf_tools,
    mission_as,
    mission_files,
)

Output = str | PathLike[str]

MISSION_FILE = ".mission.yaml"

IsStored = Callable[[Mission], bool]
"""Whether a mission is safe elsewhere, as a campaign's are in its ledger."""


def _never(mission: Mission) -> bool:
    return False


def is_folder(output: Output) -> bool:
    path = Path(output)
    return fspath(output).endswith(("/", os.sep)) or not path.suffix or path.is_dir()


def check_output(output: Output) -> None:
    """Refuse a name that no mission can have, before any work is done."""
    if not is_folder(output):
        check_ending(Path(output))


def destination(output: Output, mission: Mission) -> Path:
    """The file that `output` means. In a folder it is a PDF, named for the mission."""
    return Path(output, default_name(mission)) if is_folder(output) else Path(output)


def get_ready(output: Output) -> None:
    """Do the slow part of printing that needs no mission."""
    if is_folder(output) or Path(output).suffix.lower() == ".pdf":
        load_pdf_tools()


def library_for(mission: Mission) -> Library:
    """The definitions of the mission's edition, with those of its packs that are still there."""
    return Library(packs_at_hand(mission), mission.edition)


@job
def as_file(mission: Mission, ending: str, printing: Printing, library: Library) -> bytes:
    """The mission as a `.pdf` or an `.html` page. Nothing is written."""
    return mission_as(mission, ending, printing, library)


@job
def packed(mission: Mission, path: Path, printing: Printing, library: Library) -> dict[Path, bytes]:
    """The files that `deliver` would write."""
    return mission_files(mission, path, printing, library)


@job
def deliver(
    mission: Mission,
    path: Path,
    printing: Printing,
    library: Library,
    source: Path | None = None,
    is_stored: IsStored = _never,
) -> tuple[Path, ...]:
    """The files written. `source`, which it was read from, stays with any comments in it."""
    files = mission_files(mission, path, printing, library)
    if source is not None:
        files = {to: data for to, data in files.items() if real_path(to) != real_path(source)}
    save_mission_files(files, is_stored)
    return tuple(files)


def save_mission_files(files: Mapping[Path, bytes], is_stored: IsStored = _never) -> None:
    """Save what `packed` gave. Another mission of that name moves aside, with its PDF or page."""
    moves: dict[Path, Path] = {}
    for path, content in files.items():
        if path.name.endswith(MISSION_FILE) and (older := _would_be_lost(path, content, is_stored)):
            moves[path] = aside = _aside(path, older)
            for ending in ENDINGS:
                if os.path.isfile(printed := _printed(path, ending)):  # noqa: PTH113
                    moves[printed] = _printed(aside, ending)
    save_outputs({**{aside: path.read_bytes() for path, aside in moves.items()}, **files})
    for path, aside in moves.items():
        if path not in files:
            with suppress(OSError):  # A viewer may hold it. Then it stays, beside its copy.
                path.unlink()
        elif path.name.endswith(MISSION_FILE):
            warn(f"another mission had this name. It is kept as {aside}")


def _printed(mission_file: Path, ending: str) -> Path:
    return mission_file.with_name(mission_file.name.removesuffix(MISSION_FILE) + ending)


def _would_be_lost(path: Path, content: bytes, is_stored: IsStored) -> bytes | None:
    """The file at `path`, unless it is untouched and its mission is in `content` or stored."""
    if not os.path.isfile(path):  # noqa: PTH113
        return None
    older = path.read_bytes()
    if older == content or not older.strip():
        return None
    try:
        old, new = (check_mission(parse(decode(each, ""), "")) for each in (older, content))
    except Refusal:
        return older
    if to_yaml(old).encode() == older and is_stored(old):
        return None
    printing = {"paper": old.options.paper, "ink": old.options.ink}
    reprinted = replace(new, options=replace(new.options, **printing), version=old.version)
    return None if to_yaml(reprinted).encode() == older else older


def _aside(path: Path, content: bytes) -> Path:
    """The first name like `raid-42.old-1.mission.yaml` that is free, or holds the same already."""
    stem = path.name.removesuffix(MISSION_FILE)
    names = (path.with_name(f"{stem}.old-{number}{MISSION_FILE}") for number in count(1))
    return next(
        name
        for name in names
        if not os.path.lexists(name) or (name.is_file() and name.read_bytes() == content)
    )
