"""A board drawn by hand: letters -> sections, doors, entries, zones and features."""

from collections.abc import Iterator, Sequence
from itertools import count, product
from string import ascii_uppercase
from typing import Annotated, Literal, cast

from msgspec import Meta, Struct, structs

from hulkgen.advice import advice
from hulkgen.board.drawn.joins import read_joins
from hulkgen.board.letters.grid import read_grid, row_and_column
from hulkgen.board.letters.legend import (
    DOORS,
    ENDS,
    FEATURES,
    ZONES,
    LetterMap,
    Mark,
    TypedLegend,
    letter_advice,
    read_legend,
    read_map,
    stranger,
)
from hulkgen.board.model import (
    KEY_ROOM,
    Board,
    Door,
    Entry,
    Facing,
    Feature,
    Section,
    Zone,
    ZoneKind,
)
from hulkgen.board.pieces.collection import Supplies
from hulkgen.board.sections.covers import is_knot, sides_of
from hulkgen.board.sections.cutting import cut_sections, kind_of
from hulkgen.board.squares import (
    FACINGS,
    ahead,
    has_block,
    ladders,
    patches,
    reading_order,
    steps_from,
    way_out,
)
from hulkgen.board.terrain import terrain_of
from hulkgen.errors import Refusal, place, warn
from hulkgen.values import Located, Problem, Square
from hulkgen.words import plural

UNKNOWN_FLOOR = "unknown-floor"
BARRED = ("unreachable", "no-way-back")
MOST_DECKS = 9

Floor = dict[Square, tuple[Mark, ...]]


class TypedDeck(Struct, frozen=True):
    map: Located
    sections: Located | None = None


class TypedBoard(Struct, frozen=True):
    name: str = ""
    map: Located | None = None
    decks: Annotated[tuple[Located | TypedDeck, ...], Meta(max_length=MOST_DECKS)] = ()
    sections: Located | None = None
    legend: TypedLegend = {}
    style: Literal["hulk", "hive"] = "hulk"

    def __post_init__(self) -> None:
        if (self.map is None) == (not self.decks):
            raise ValueError("a board needs either a `map`, or `decks` with a list of maps")
        if self.decks and self.sections is not None:
            raise ValueError("with `decks`, give each deck its own `map` and `sections`")


class DrawnBoard(Struct, frozen=True):
    board: Board
    """As drawn. Each open end is an entry, and each patch of `m` or room with a `k` is a zone."""
    problems: tuple[Problem, ...]
    marks: dict[str, tuple[Square, ...]]
    """The squares of each mark, such as `key-room`, `arrow-in` or `deployment`."""
    file: str | None = None
    tolerated: tuple[str, ...] = (UNKNOWN_FLOOR,)
    """The codes of the faults with which it can still be printed and played."""

    def require_legal(self, *, allow: Sequence[str] = ()) -> None:
        """Refuse at the first problem whose code is not allowed."""
        if faults := [problem for problem in self.problems if problem.code not in allow]:
            way = ""
            if len(faults) > 1:
                way = advice("{job:board check} lists all {n} faults.", n=len(faults))
            raise Refusal(faults[0].message, way, file=self.file, line=faults[0].line)

    def require_usable(self) -> None:
        """Refuse at the first fault that is not tolerated, and warn of a barred route."""
        self.require_legal(allow=self.tolerated)
        if barred := [problem for problem in self.problems if problem.code in BARRED]:
            template = (
                "{where}this board is not legal: an idol, generator or cache bars a route, as "
                "{job:board check} shows. Move it, or agree that models can pass it."
            )
            warn(advice(template, where=place(self.file, barred[0].line)))


def read_board(typed: TypedBoard, supplies: Supplies) -> DrawnBoard:
    from hulkgen.board.check.checker import check_board

    legend = read_legend(typed.legend)
    decks = [deck if isinstance(deck, TypedDeck) else TypedDeck(deck) for deck in typed.decks]
    decks = decks or [TypedDeck(cast(Located, typed.map), typed.sections)]
    maps = [read_map(deck.map, legend) for deck in decks]
    floor = {(*cell, n): here for n, each in enumerate(maps) for cell, here in each.floor.items()}
    marked: dict[str, list[Square]] = {}
    for square, here in floor.items():
        for kind in dict.fromkeys(mark.kind for mark in here):
            marked.setdefault(kind, []).append(square)
    problems = list(_letter_problems(maps))
    joins = [read_grid(deck.sections) if deck.sections else None for deck in decks]
    fixed = [
        Section(0, kind_of(squares, floor, supplies), squares)
        for deck, grid in enumerate(joins)
        for squares in (read_joins(grid, deck, floor) if grid else ())
    ]
    ends = [square for kind in ENDS for square in marked.get(kind, ())]
    sections, _ = cut_sections(floor, set(ends), supplies, fixed, typed.style)
    features = _features(floor, len(maps))
    rooms = _key_rooms(floor, marked.get(KEY_ROOM, []), problems)
    zones = _zones(floor, rooms)
    usual = {"door": "sphincter"} if typed.style == "hive" else {}
    doors = [
        Door(usual.get(kind, DOORS[kind]), at) for kind in DOORS for at in marked.get(kind, ())
    ]
    board = Board(
        tiles=(),
        sections=sections,
        doors=tuple(doors),
        entries=_entries(floor, zones, features),
        zones=zones,
        features=features,
        name=typed.name,
        style=typed.style,
        square_mm=supplies.collection.square,
        missing=supplies.lacking(sections, len(doors) if typed.style == "hulk" else 0),
    )
    _warn_of_entries_beyond(board, maps)
    problems += check_board(board, supplies.shapes)
    problems.sort(key=lambda problem: reading_order(problem.square or (0, 0, 0)))
    return DrawnBoard(
        board,
        tuple(_placed(problem, maps) for problem in problems),
        {kind: tuple(squares) for kind, squares in marked.items()},
        maps[0].grid.file,
        _tolerated(board, problems, supplies),
    )


def _tolerated(board: Board, problems: Sequence[Problem], supplies: Supplies) -> tuple[str, ...]:
    """Release 0.1 let a mission's pieces bar a route, so a map that does so must still open."""
    from hulkgen.board.check.checker import check_board

    if any(problem.code in BARRED for problem in problems):
        others = tuple(each for each in board.features if not _is_fixed_goal(each))
        left = check_board(structs.replace(board, features=others), supplies.shapes)
        if not any(problem.code in BARRED for problem in left):
            return (UNKNOWN_FLOOR, *BARRED)
    return (UNKNOWN_FLOOR,)


def _is_fixed_goal(feature: Feature) -> bool:
    terrain = terrain_of(feature.kind)
    return terrain.is_goal and terrain.blocks_for_good


def _warn_of_entries_beyond(board: Board, maps: list[LetterMap]) -> None:
    """Maps from elsewhere draw an entry off the board, where it then takes a section of its own."""
    alone = {
        s.squares[0] for s in board.sections if s.kind in board.missing and len(s.squares) == 1
    }
    if beyond := sorted({entry.square for entry in board.entries} & alone, key=reading_order):
        x, y, deck = beyond[0]
        grid = maps[deck].grid
        these = plural(len(beyond), "1 entry seems", f"{len(beyond)} entries seem")
        warn(
            f"{place(grid.file, grid.line(y))}{these} to be drawn one square beyond the section "
            f"(first at {row_and_column(x, y)}), which takes a straight of 1 that you lack. "
            "An x is a square of floor: put it on the section's own last square."
        )


def _letter_problems(maps: list[LetterMap]) -> Iterator[Problem]:
    for deck, each in enumerate(maps):
        for (x, y), letter in each.strangers.items():
            message = f"{stranger(letter)}. {letter_advice(letter)}"
            yield Problem("unknown-letter", message, square=(x, y, deck))


def _placed(problem: Problem, maps: list[LetterMap]) -> Problem:
    """The problem with its row, its column and its line in the file."""
    if problem.square is None:
        return problem
    x, y, deck = problem.square
    where = row_and_column(x, y)
    if len(maps) > 1:
        where = f"deck {deck + 1}, {where}"
    message = f"{where}: {problem.message[0].lower()}{problem.message[1:]}"
    return structs.replace(problem, message=message, line=maps[deck].grid.line(y))


def _features(floor: Floor, decks: int) -> tuple[Feature, ...]:
    """The features marked on the floor.

    A ladder leads to any ladder straight above or below it. Each climb has its own number.
    """
    features = []
    climbs: dict[Square, str] = {}
    for square, here in floor.items():
        x, y, deck = square
        above, below = (x, y, deck - 1), (x, y, deck + 1)
        for mark in (mark for mark in here if mark.kind in FEATURES):
            others = [to for to in (above, below) if mark in floor.get(to, ())]
            if mark.kind == "ladder" and others:
                for to in others:
                    label = climbs.setdefault(min(square, to), str(len(climbs) + 1))
                    features.append(Feature(mark.kind, square, label, to))
            else:
                falls = mark.kind == "pitfall" and deck + 1 < decks
                features.append(Feature(mark.kind, square, to=below if falls else None))
    return tuple(features)


def _key_rooms(floor: Floor, keys: list[Square], problems: list[Problem]) -> list[list[Square]]:
    """The inside of each room that has a `k`."""
    if not keys:
        return []
    knots = {square for square, sides in sides_of(floor).items() if is_knot(sides)}
    rooms = [room for room in patches(knots) if has_block(room, 3)]
    inside, wanted = {square for room in rooms for square in room}, set(keys)
    message = "This k is not inside a room. Put it at the centre of the key room."
    problems += [Problem("key-outside-room", message, square=k) for k in keys if k not in inside]
    return [sorted(room, key=reading_order) for room in rooms if not wanted.isdisjoint(room)]


def _zones(floor: Floor, key_rooms: list[list[Square]]) -> tuple[Zone, ...]:
    held: dict[tuple[str, str | None], list[Square]] = {}
    for square, here in floor.items():
        for kind, side in (mark for mark in here if mark.kind in ZONES):
            usual = None if kind == "objective" else "marines"
            held.setdefault((kind, side or usual), []).append(square)
    zones: list[Zone] = []
    for kind, owner in sorted(held, key=lambda key: (ZONES.index(key[0]), key[1] != "marines")):
        for patch in patches(held[kind, owner]):
            squares, facing = _from_far_end(patch, floor)
            zones.append(
                Zone(str(len(zones) + 1), cast(ZoneKind, kind), owner, squares, facing=facing)
            )
    for room in key_rooms:
        zones.append(Zone(str(len(zones) + 1), "objective", None, tuple(room), "Key room"))
    return tuple(zones)


def _from_far_end(patch: list[Square], floor: Floor) -> tuple[tuple[Square, ...], Facing | None]:
    """A zone's squares and, if it ends a corridor, the way out there.

    Such a zone is listed from that end inward, and any other in reading order.
    """
    tips = [square for square in patch if way_out(floor, square)]
    if len(tips) != 1:
        return tuple(sorted(patch, key=reading_order)), None
    return tuple(steps_from(set(patch), tips)), way_out(floor, tips[0])


def _entries(floor: Floor, zones: Sequence[Zone], features: Sequence[Feature]) -> tuple[Entry, ...]:
    """The entries, lettered by their distance from the Marines' deployment, nearest first."""
    ends = [
        (square, side)
        for square, here in floor.items()
        for side in dict.fromkeys(mark.side or "stealers" for mark in here if mark.kind in ENDS)
    ]
    ours = [zone for zone in zones if (zone.kind, zone.side) == ("deployment", "marines")]
    steps = steps_from(floor, [s for zone in ours for s in zone.squares], ladders(features, True))
    ends.sort(key=lambda end: steps.get(end[0], len(floor)))
    letters = ("".join(word) for size in count(1) for word in product(ascii_uppercase, repeat=size))
    return tuple(Entry(next(letters), side, at, _facing(floor, at), False) for at, side in ends)


def _facing(floor: Floor, square: Square) -> Facing:
    """The way off the board at an entry.

    An end of a wide corridor has floor beside it too, so it faces away from the longest line.
    """

    def behind(facing: Facing) -> tuple[bool, int]:
        length = next(steps for steps in count(1) if ahead(square, facing, -steps) not in floor)
        return ahead(square, facing) not in floor, length

    return way_out(floor, square) or max(FACINGS, key=behind)
