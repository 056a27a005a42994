"""Putting a mission into a player's hands: a PDF or a page, with its mission file beside it."""

import os
from os import PathLike, fspath
from pathlib import Path

from hulkgen.app.done import job
from hulkgen.files.saving import save_outputs
from hulkgen.library import Library
from hulkgen.missions.model import Mission
from hulkgen.missions.saved import packs_at_hand
from hulkgen.render.options import Printing
from hulkgen.render.outputs import check_ending, default_name, mission_files

Output = str | PathLike[str]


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


def library_for(mission: Mission) -> Library:
    """The definitions, with those of the mission's packs that are still there."""
    return Library(packs_at_hand(mission))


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
) -> tuple[Path, ...]:
    """The files written. `source`, which it was read from, stays with any comments in it."""
    files = mission_files(mission, path, printing, library)
    if source is not None:
        files = {to: content for to, content in files.items() if to.resolve() != source.resolve()}
    save_outputs(files)
    return tuple(files)
