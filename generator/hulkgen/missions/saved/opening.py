"""Opening a mission file, and telling a damaged one from a whole one."""

import os
import re
from collections.abc import Iterator
from pathlib import Path

from msgspec import structs

from hulkgen.board.model import Board
from hulkgen.board.pieces.collection import as_collections, names_in
from hulkgen.errors import Refusal
from hulkgen.files.editions import editions
from hulkgen.files.fence import is_in_reach
from hulkgen.files.loader import Document, open_document
from hulkgen.files.saving import real_path
from hulkgen.files.tree import Node
from hulkgen.missions.model import Mission
from hulkgen.missions.saved.seal import without_a_stale_outlook
from hulkgen.values import FIRST_EDITION

LONGEST_SIDE = 500
MOST_DECKS = 20

FOLDERS_ABOVE = 3
PLAYED_IN_0_3 = {"terminators", "power-armour", "genestealers"}

_FRACTION = re.compile(r"[0-9]{1,30}(/[1-9][0-9]{0,30})?")

Fault = tuple[tuple[str | int, ...], str]
"""Where in the file, and what is wrong."""


def load_mission(path: Path) -> Mission:
    document = open_document(path)
    if (not document.has("scenario") and not document.has("seed")) or document.has("events"):
        way_out = "Name the .mission.yaml that was saved beside a mission's PDF."
        raise Refusal("this is not a mission file", way_out, file=path)
    return check_mission(document.root)


def check_mission(root: Node) -> Mission:
    document = Document(root)
    try:
        mission = document.value(Mission)
        for path, cause in _faults(mission):
            raise document.refusal(path, cause)
    except Refusal as refusal:
        raise Refusal(
            f"the mission is damaged: {refusal.cause}",
            "Restore a copy, or make it again with the command in its PDF's footer.",
            file=refusal.file,
            line=refusal.line,
        ) from None
    return up_to_date(without_a_stale_outlook(mission))


def up_to_date(mission: Mission) -> Mission:
    """A saved mission, with the facts that its release did not save."""
    has_other_armies = (
        mission.options.extended or not {s.army for s in mission.sides} <= PLAYED_IN_0_3
    )
    if mission.troops and not (mission.version == "0.3.0" and has_other_armies):
        return mission
    from hulkgen.missions.saved import migration  # It loads the army lists, which takes time.

    return migration.with_special_rules(mission) if mission.troops else migration.migrated(mission)


def with_files_found(mission: Mission, saved_at: Path) -> Mission:
    """The mission, with each file that it names looked for near its own file if it is not here.

    The names are as typed, from a folder that is usually the mission's own or just above it.
    """
    folders = real_path(saved_at).parents[:FOLDERS_ABOVE]

    def found(name: str) -> str:
        near = (str(folder / name) for folder in folders)
        return next(filter(os.path.exists, (name, *near)), name)

    options = mission.options
    named = {key: getattr(options, key) for key in ("board", "force", "enemy_force")}
    files = {key: found(name) for key, name in named.items() if name}
    packs = tuple(map(found, options.packs))
    owned = as_collections([found(name) for name in names_in(options.collection)])
    options = structs.replace(options, packs=packs, collection=owned, **files)
    return structs.replace(mission, options=options)


def packs_at_hand(mission: Mission) -> tuple[str, ...]:
    """Those of a mission's packs that are still there. It opens without the others."""
    packs = mission.options.packs
    return tuple(pack for pack in packs if is_in_reach(Path(pack)) and Path(pack).is_dir())


def _faults(mission: Mission) -> Iterator[Fault]:
    yield from _board_faults(mission.board)
    if len(mission.sides) < 2:
        yield ("sides",), "it needs two sides"
    for place, side in enumerate(mission.sides):
        if len({model.id for model in side.models}) < len(side.models):
            yield ("sides", place), "two models have the same id"
        odds = [model.odds for model in side.models if model.odds]
        if not all(_FRACTION.fullmatch(n) for o in odds for n in (o.win, o.lose, o.shot or "0")):
            yield ("sides", place), "a model's odds are not a fraction"
    ids = [side.id for side in mission.sides]
    if any(each.side not in ids for each in [*mission.victory, *mission.arrivals]):
        yield ("victory",), "a victory or an arrival is for a side that is not there"
    if mission.edition not in editions():
        yield ("edition",), "the edition is unknown"
    if mission.edition != (mission.options.edition or FIRST_EDITION):
        yield ("edition",), "its options give another edition"
    if mission.options.paper not in (None, "a4", "letter", "a3"):
        yield ("options", "paper"), "the paper is unknown"
    if mission.options.ink not in (None, "colour", "low"):
        yield ("options", "ink"), "the ink is unknown"


def _board_faults(board: Board) -> Iterator[Fault]:
    floor = board.floor
    if not board.sections or not all(section.squares for section in board.sections):
        yield ("board", "sections"), "a section has no floor"
        return
    if len(floor) < sum(len(section.squares) for section in board.sections):
        yield ("board", "sections"), "two sections overlap"
    reach = [abs(n) for x, y, _ in floor for n in (x, y)]
    reach += [abs(n) for tile in board.tiles for n in (tile.x, tile.y, tile.width, tile.height)]
    if max(reach) > LONGEST_SIDE or not all(0 <= deck < MOST_DECKS for _, _, deck in floor):
        yield ("board",), "part of the board lies far away from the rest"
    if not 5 <= board.square_mm <= 300:
        yield ("board", "square_mm"), "the size of a square is impossible"
    marks = {"doors": board.doors, "entries": board.entries, "features": board.features}
    for key, marked in marks.items():
        for place, mark in enumerate(marked):
            if mark.square not in floor:  # type: ignore[attr-defined]
                yield ("board", key, place), f"one of the {key} is not on the floor"
    for place, zone in enumerate(board.zones):
        if not zone.squares or not floor.issuperset(zone.squares + zone.overflow):
            yield ("board", "zones", place), "a zone is not on the floor"
