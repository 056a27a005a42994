"""The distances and sight lines of solo play, worked out for wherever the Marines may stand."""

from collections.abc import Mapping

from msgspec import Struct

from hulkgen.advice import advice
from hulkgen.board.model import Board, Facing
from hulkgen.board.sight import facings_that_see, sight_lines
from hulkgen.board.squares import Links, ladders, neighbours, steps_from, turn_facing
from hulkgen.board.terrain import squares_where
from hulkgen.errors import Refusal
from hulkgen.missions.model import Mission
from hulkgen.values import Square

AMBUSH_STEPS = 6
MOST_SQUARES = 5_000
MOST_LINES = 50_000


class Line(Struct, frozen=True, array_like=True):
    """A sight line, which holds unless every square of one of its gaps is shut or occupied."""

    target: int
    facings: str
    """The initials of the facings from which a Marine looks along it."""
    gaps: tuple[tuple[int, ...], ...]


class Post(Struct, frozen=True):
    """What follows from a Marine's standing on one square."""

    entries: tuple[int | None, ...]
    """The steps to each entry, or None where there is no way."""
    near: tuple[int, ...]
    """The squares too near for an ambush."""
    ring: tuple[int, ...]
    """The squares at just the distance for one."""
    lines: tuple[Line, ...]
    """His sight lines to the squares that are not `near`."""


class Stance(Struct, frozen=True):
    square: int
    facing: Facing


class SoloTables(Struct, frozen=True):
    """A square is named by its place in `squares`, which is also its place in `posts`."""

    squares: tuple[Square, ...]
    entries: tuple[str, ...]
    """The letters of the entries by which blips arrive."""
    posts: tuple[Post, ...]
    solid: tuple[int, ...]
    """Where nobody can ever stand."""
    deployed: dict[str, Stance]
    """Where each model starts, if it deploys as suggested."""


def solo_tables(mission: Mission) -> SoloTables:
    board = mission.board
    squares = tuple(sorted(board.floor))
    if len(squares) > MOST_SQUARES:
        raise _too_large(f"{MOST_SQUARES:,} squares")
    number = {square: place for place, square in enumerate(squares)}
    blip_sides = [side.id for side in mission.sides if side.blips]
    entries = [entry for entry in board.entries if entry.side in blip_sides]
    solid = board.floor & squares_where(board, lambda t: t.blocks_for_good)
    clear = board.floor - squares_where(board, lambda t: t.blocks_for_good and t.blocks_sight)
    walkable = board.floor - squares_where(board, lambda t: t.blocks_step and not t.is_door)
    ways = _between_decks(board)
    from_entries = [steps_from(walkable, [entry.square], ways) for entry in entries]

    posts, lines_so_far = [], 0
    for square in squares:
        steps = steps_from(walkable, [square], ways, AMBUSH_STEPS)
        near = {other for other in steps if steps[other] < AMBUSH_STEPS}
        lines = _lines(clear, square, near, number)
        if (lines_so_far := lines_so_far + len(lines)) > MOST_LINES:
            raise _too_large(f"{MOST_LINES:,} sight lines")
        posts.append(
            Post(
                entries=tuple(_steps_to(square, walk) for walk in from_entries),
                near=tuple(sorted(number[other] for other in near)),
                ring=tuple(sorted(number[other] for other in steps if other not in near)),
                lines=lines,
            )
        )
    return SoloTables(
        squares=squares,
        entries=tuple(entry.id for entry in entries),
        posts=tuple(posts),
        solid=tuple(sorted(number[square] for square in solid)),
        deployed=_deployed(mission, number),
    )


def _too_large(limit: str) -> Refusal:
    cause = f"this board is over the solo companion's limit of {limit}"
    return Refusal(cause, advice("Print the mission as a PDF, or make the page without {solo}."))


def _between_decks(board: Board) -> Links:
    """The ways that a Genestealer can go between decks. Unlike a Marine, it climbs pitfalls."""
    ways = ladders(board.features, pitfalls=True)
    for feature in board.features:
        if feature.to is not None:
            ways.setdefault(feature.to, []).append(feature.square)
    return ways


def _steps_to(square: Square, walk: Mapping[Square, int]) -> int | None:
    """The steps to a square. A Marine can stand where a crate was, which the walk passes by."""
    if square in walk:
        return walk[square]
    return min((walk[other] + 1 for other in neighbours(square) if other in walk), default=None)


def _lines(
    clear: frozenset[Square], viewer: Square, near: set[Square], number: Mapping[Square, int]
) -> tuple[Line, ...]:
    return tuple(
        Line(
            number[target],
            "".join(facing[0] for facing in facings_that_see(viewer, target)),
            tuple(tuple(number[square] for square in gap) for gap in gaps),
        )
        for target, gaps in sight_lines(clear, viewer, but=near)
    )


def _deployed(mission: Mission, number: Mapping[Square, int]) -> dict[str, Stance]:
    """Where each model starts. Squads fill their corridor from its far end, facing the board."""
    side, stances = mission.sides[0], {}
    for zone in mission.board.zones:
        if zone.side == side.id and zone.facing:
            models = [m for squad in side.squads if squad.id in zone.squads for m in squad.models]
            held = (*zone.squares, *zone.overflow)[: len(models)]
            for model, square in zip(models, reversed(held), strict=False):
                stances[model.id] = Stance(number[square], turn_facing(zone.facing, 2))
    return stances
