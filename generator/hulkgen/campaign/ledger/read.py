"""Opening a ledger's file, or saying how to get its last good state back."""

import os
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from hulkgen.advice import Advice, Job, advice
from hulkgen.campaign.commands import job_for
from hulkgen.campaign.events import Launch
from hulkgen.campaign.ledger.codec import Ledger, parse_ledger
from hulkgen.errors import Refusal
from hulkgen.files.loader import NewerFile, parse_document
from hulkgen.files.saving import real_path
from hulkgen.files.text import read_text
from hulkgen.missions.making.command import as_argument, shell_word
from hulkgen.missions.model import Mission
from hulkgen.missions.saved.opening import up_to_date

COPY = "copy" if os.name == "nt" else "cp"


def latest_copy(path: Path) -> Path:
    return path.with_name(f"{path.name}.last-good")


def previous_version(path: Path) -> Path:
    """Where the version before the last change is kept. A player's own backup is the `.bak`."""
    return path.with_name(f"{path.name}.previous")


def read_ledger(path: Path) -> Ledger:
    """A ledger, or a refusal that says how to get the last good state back."""
    try:
        return parse_ledger(read_text(path), str(path))
    except Refusal as refusal:
        raise _with_way_back(refusal, path) from None


def _with_way_back(refusal: Refusal, path: Path) -> Refusal:
    cause, rescue = refusal.cause, _rescue(path)
    if isinstance(refusal, NewerFile):
        both = advice("{upgrade} {rescue}", upgrade=refusal.way_out, rescue=rescue)
        way_out = both if rescue else refusal.way_out
    elif not path.is_file():
        way_out = rescue or advice("Check the name, or start one with {job:campaign new}.")
    elif rescue or _looks_like_a_ledger(path):
        cause = f"the ledger is damaged: {cause}"
        way_out = rescue or "No sound copy lies beside it: undo the edit, or use your own backup."
    else:
        cause = f"this is not a campaign ledger ({cause})"
        way_out = advice("Name the file that {job:campaign new} wrote.")
    return Refusal(cause, way_out, file=refusal.file, line=refusal.line)


class Spare(NamedTuple):
    file: Path
    what: str
    ledger: Ledger


def sound_spare(path: Path) -> Spare | None:
    """The newest copy beside a ledger that is whole."""
    real = real_path(path) if path.is_symlink() else path
    if not real.name:
        return None
    spares = {
        latest_copy(real): "The last good state",
        previous_version(real): "The state before the last change",
    }
    for file, what in spares.items():
        with suppress(Refusal):
            return Spare(file, what, parse_ledger(read_text(file), str(file)))
    return None


def _rescue(path: Path) -> str:
    if not (spare := sound_spare(path)):
        return ""
    command = " ".join([COPY, *(shell_word(as_argument(file)) for file in (spare.file, path))])
    count = len(spare.ledger.events)
    kept = f"{spare.what}, up to event {count}, is kept beside it. To get it back: "
    return Advice.of(kept, Job("campaign rescue", command=command))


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
    return _mission(launch.mission)


@lru_cache(maxsize=8)  # One debrief consults its mission many times.
def _mission(text: str) -> Mission:
    return up_to_date(parse_document(text, "the ledger's mission").value(Mission))


def current_mission(path: Path) -> Mission:
    """The mission in play, or else the last one played. Sealed orders are in neither."""
    state = read_ledger(path).state
    if launch := state.in_play or state.last:
        return mission_of(launch)
    way_out = advice("Start one first with {next}.", next=job_for("next", path))
    raise Refusal("this campaign has no mission yet", way_out, file=path)
