"""The checker's rules for what stands on the floor: doors, features and zones."""

from collections import Counter
from collections.abc import Iterator

from hulkgen.board.model import Board, Feature
from hulkgen.board.terrain import terrain_of
from hulkgen.errors import quoted
from hulkgen.values import Problem, Square

DOOR_KINDS = ("door", "locked", "sphincter")


def mark_problems(board: Board, floor: frozenset[Square]) -> list[Problem]:
    return [
        *_door_problems(board, floor),
        *_feature_problems(board, floor),
        *_shaft_problems(board, floor),
        *_zone_problems(board, floor),
    ]


def _is_between_walls(square: Square, floor: frozenset[Square]) -> bool:
    x, y, deck = square
    beside, in_line = {(x - 1, y, deck), (x + 1, y, deck)}, {(x, y - 1, deck), (x, y + 1, deck)}
    return floor.isdisjoint(beside) or floor.isdisjoint(in_line)


def _door_problems(board: Board, floor: frozenset[Square]) -> Iterator[Problem]:
    doors = Counter(door.square for door in board.doors)
    for door in board.doors:
        square = door.square
        if door.kind not in DOOR_KINDS:
            yield Problem("door-kind", f"There is no door {quoted(door.kind)}.", square=square)
        if square not in floor:
            yield Problem("door-off-floor", "This door is not on the floor.", square=square)
        elif not _is_between_walls(square, floor):
            message = "A door needs a wall on each side: move it to a corridor or a doorway."
            yield Problem("door-without-walls", message, square=square)
        if doors[square] > 1:
            yield Problem("square-taken", "Two doors share this square.", square=square)


def _feature_problems(board: Board, floor: frozenset[Square]) -> Iterator[Problem]:
    standing: dict[Square, list[str]] = {}
    for door in board.doors:
        standing[door.square] = ["door"]
    for entry in board.entries:
        standing.setdefault(entry.square, []).append("entry")
    for feature in board.features:
        standing.setdefault(feature.square, []).append(feature.kind)
        if feature.to and feature.kind == "pitfall":
            standing.setdefault(feature.to, []).append("pitfall above")
    for feature in board.features:
        kind, square = feature.kind, feature.square
        others = standing[square].copy()
        others.remove(kind)
        if square not in floor:
            yield Problem("feature-off-floor", f"This {kind} is not on the floor.", square=square)
        elif terrain_of(kind).blocks_step and others:
            message = f"This {kind} fills its square, so the {others[0]} has no room."
            yield Problem("square-taken", message, square=square)
        elif kind in ("ladder", "pitfall") and "door" in others:
            yield Problem("square-taken", f"A door cannot stand over a {kind}.", square=square)


def _shaft_problems(board: Board, floor: frozenset[Square]) -> Iterator[Problem]:
    climbs = {(f.square, f.to) for f in board.features if f.kind == "ladder"}
    lowest = max(square[2] for square in floor)
    for feature in board.features:
        square = feature.square
        if feature.kind == "ladder" and not (
            _leads(feature, 1, -1) and (feature.to, square) in climbs
        ):
            message = "This ladder needs another on the same square of the deck above or below."
            yield Problem("ladder-unmatched", message, square=square)
        # A pitfall on the lowest deck drops out of the game.
        is_bottomless = feature.to is None and square[2] >= lowest
        if feature.kind == "pitfall" and not (
            is_bottomless or (_leads(feature, 1) and feature.to in floor)
        ):
            message = "This pitfall needs floor on the same square of the deck below."
            yield Problem("pitfall-unmatched", message, square=square)


def _leads(feature: Feature, *decks_down: int) -> bool:
    x, y, deck = feature.square
    return any(feature.to == (x, y, deck + down) for down in decks_down)


def _zone_problems(board: Board, floor: frozenset[Square]) -> Iterator[Problem]:
    ids = Counter((zone.kind, zone.side, zone.id) for zone in board.zones)
    deployed: dict[Square, str | None] = {}
    for zone in board.zones:
        name = f"{zone.kind.capitalize()} zone {zone.id}"
        if not zone.squares:
            yield Problem("zone-empty", f"{name} has no squares.")
        elif ids[zone.kind, zone.side, zone.id] > 1:
            yield Problem("zone-repeated", f"{name} is listed twice.", square=zone.squares[0])
        for square in (*zone.squares, *zone.overflow):
            if square not in floor:
                yield Problem("zone-off-floor", f"{name} is not all on the floor.", square=square)
            elif zone.kind == "deployment" and deployed.setdefault(square, zone.side) != zone.side:
                yield Problem("zones-overlap", "Two sides deploy on this square.", square=square)
