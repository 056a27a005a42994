"""Is a board legal? Judged by geometry alone, apart from the search that laid and cut it.

It does not judge whether a board is good, whether a collection can build it, or whether it has
what a scenario needs.
"""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import shapely

from hulkgen.advice import advice
from hulkgen.board.check import outlines
from hulkgen.board.check.marks import mark_problems
from hulkgen.board.check.routes import route_problems
from hulkgen.board.model import STEP, UNKNOWN_SECTION, Board, Entry, LaidTile, Section
from hulkgen.board.pieces.geotiles import TileSet
from hulkgen.board.pieces.shapes import HIVE, Shape
from hulkgen.errors import quoted
from hulkgen.values import Problem, Square
from hulkgen.words import plural


def check_board(
    board: Board,
    shapes: Mapping[str, Shape],
    tile_set: TileSet | None = None,
    *,
    open_routes: bool = False,
) -> list[Problem]:
    """Every broken rule.

    With a `tile_set`, each card is also compared with the floor under it. With `open_routes`, no
    crate, bulkhead or fall may stand between a deployment and any entry or goal.
    """
    sections = [section for section in board.sections if section.squares]
    if not sections:
        return [Problem("no-floor", "The board has no floor.")]
    floor = board.floor
    problems = [*_list_problems(board), *_card_problems(board.tiles, tile_set, floor)]
    joins: list[tuple[Square, Square]] = []
    for deck in sorted({section.squares[0][2] for section in sections}):
        layer = _Deck([s for s in sections if s.squares[0][2] == deck], shapes, board.style)
        problems += layer.problems([e for e in board.entries if e.square[2] == deck], floor)
        joins += layer.joins()
    problems += _entry_problems(board, floor)
    problems += mark_problems(board, floor)
    problems += route_problems(board, floor, joins, open_routes)
    return list(dict.fromkeys(problems))


def _list_problems(board: Board) -> Iterator[Problem]:
    seen = set()
    for section in board.sections:
        first = section.squares[0] if section.squares else None
        if section.id in seen:
            message = f"Section {section.id} is in two places."
            yield Problem("section-repeated", message, square=first)
        seen.add(section.id)
        if len({square[2] for square in section.squares}) != 1:
            message = f"Section {section.id} must lie on one deck."
            yield Problem("section-shape", message, square=first)
        elif len(set(section.squares)) < len(section.squares):
            message = f"Section {section.id} lists a square twice."
            yield Problem("section-shape", message, square=first)


def _card_problems(
    tiles: Sequence[LaidTile], tile_set: TileSet | None, floor: frozenset[Square]
) -> Iterator[Problem]:
    seen = set()
    for tile in tiles:
        name, corner = f"Geotile {quoted(tile.id)}", (tile.x, tile.y, tile.deck)
        if tile.id in seen:
            yield Problem("card-repeated", f"{name} is laid twice.", square=corner)
        seen.add(tile.id)
        if tile.turns not in range(4) or min(tile.width, tile.height) < 1:
            message = f"{name} must have a size, and 0 to 3 quarter turns."
            yield Problem("card-turn", message, square=corner)
        elif tile_set and not _lies_as_printed(tile, tile_set, floor):
            message = f"{name} does not match the floor under it: it is mirrored or moved."
            yield Problem("card-floor", message, square=corner)
    for deck in sorted({tile.deck for tile in tiles}):
        cards = [tile for tile in tiles if tile.deck == deck]
        for first, second, shared in outlines.meetings(_rectangles(cards)):
            if shared.area:
                message = (
                    f"Geotiles {quoted(cards[first].id)} and {quoted(cards[second].id)} overlap."
                )
                corner = (int(shared.bounds[0]), int(shared.bounds[1]), deck)
                yield Problem("cards-overlap", message, square=corner)


def _rectangles(tiles: Sequence[LaidTile]) -> Any:
    sides = [(tile.x, tile.y, tile.x + tile.width, tile.y + tile.height) for tile in tiles]
    return outlines.boxes(sides)


def _lies_as_printed(tile: LaidTile, tile_set: TileSet, floor: frozenset[Square]) -> bool:
    card = next((card for card in tile_set.tiles if card.id == tile.id), None)
    if card is None:
        return False
    size, cells = outlines.turned_card(card.size, card.floor, tile.turns)
    on_table = [(tile.x + x, tile.y + y, tile.deck) for x, y in cells]
    return size == (tile.width, tile.height) and floor.issuperset(on_table)


class _Deck:
    """The sections of one deck, and where they meet."""

    def __init__(self, sections: list[Section], shapes: Mapping[str, Shape], style: str) -> None:
        self.sections, self.shapes, self.style = sections, shapes, style
        self.cells, self.offsets = zip(
            *(outlines.at_origin(s.squares) for s in sections), strict=True
        )
        self.areas = outlines.moved([outlines.plan(cells) for cells in self.cells], self.offsets)
        self.meetings = outlines.meetings(self.areas)

    def joins(self) -> list[tuple[Square, Square]]:
        """The first squares of each two sections that meet."""
        return [
            (self.sections[a].squares[0], self.sections[b].squares[0]) for a, b, _ in self.meetings
        ]

    def problems(self, entries: list[Entry], floor: frozenset[Square]) -> Iterator[Problem]:
        openings: list[list[tuple[Any, Entry | Section]]] = [[] for _ in self.sections]
        for first, second, shared in self.meetings:
            one, other = self.sections[first], self.sections[second]
            if shared.area:
                message = f"Sections {one.id} and {other.id} overlap."
                yield Problem(
                    "sections-overlap", message, square=outlines.square_at(shared, one.squares)
                )
            else:
                openings[first].append((shared, other))
                openings[second].append((shared, one))
        holder = {square: at for at, s in enumerate(self.sections) for square in s.squares}
        for entry in entries:
            if entry.square in holder and _in_front(entry) not in floor:
                line = shapely.linestrings(outlines.edge(*entry.square[:2], entry.facing))
                openings[holder[entry.square]].append((line, entry))
        ends = [self._ends(at) for at in range(len(self.sections))]
        offsets = [offset for offset, ways in zip(self.offsets, ends, strict=True) for _ in ways]
        laid = iter(outlines.moved([lines for ways in ends for lines in ways], offsets))
        for at, section in enumerate(self.sections):
            if ways := [next(laid) for _ in ends[at]]:
                yield from _wall_problems(section, ways, openings[at])
            elif problem := self._shape_problem(section, self.areas[at]):
                yield problem

    def _ends(self, at: int) -> tuple[Any, ...]:
        shape, cells = self.shapes.get(self.sections[at].kind), self.cells[at]
        is_right_size = shape and len(shape.squares) == len(cells)
        return outlines.ends_as_laid(shape, cells) if shape and is_right_size else ()

    def _shape_problem(self, section: Section, area: Any) -> Problem | None:
        first, count = section.squares[0], len(section.squares)
        if section.kind == UNKNOWN_SECTION:
            these = plural(count, "this square", f"these {count} squares")
            message = (
                f"No known section covers {these}. Junctions, corners and rooms cannot share an "
                "arm or a doorway. Redraw the floor here, or print the board."
            )
            return Problem("unknown-floor", message, square=first)
        if self.style == "hive" and section.kind.startswith(HIVE):
            if isinstance(area, shapely.Polygon):
                return None
            return Problem(
                "section-shape", f"Section {section.id} is not in one piece.", square=first
            )
        if section.kind not in self.shapes:
            message = advice(
                "There is no section {id}. Is a {pack} needed?", id=quoted(section.kind)
            )
            return Problem("section-kind", message, square=first)
        message = f"Section {section.id} is not the shape of a {section.kind}."
        return Problem("section-shape", message, square=first)


def _wall_problems(
    section: Section, ways: list[Any], openings: list[tuple[Any, Entry | Section]]
) -> Iterator[Problem]:
    """A problem for each place where other floor, or an entry, meets a section's wall.

    A section that could lie several ways round is judged by the way that suits it best.
    """
    misses = [[opening for opening in openings if not ends.covers(opening[0])] for ends in ways]
    ends, missed = min(zip(ways, misses, strict=True), key=lambda way: len(way[1]))
    for line, other in missed:
        if isinstance(other, Entry):
            message = f"Entry {other.id} is not at an open end: it must end a corridor."
            yield Problem("entry-not-open", message, square=other.square)
        else:
            message = (
                f"A {other.kind} touches the wall of this {section.kind}, not one of its ends."
            )
            square = outlines.square_at(line.difference(ends), section.squares)
            yield Problem("wall-touched", message, square=square)


def _in_front(entry: Entry) -> Square:
    (x, y, deck), (across, down) = entry.square, STEP[entry.facing]
    return x + across, y + down, deck


def _entry_problems(board: Board, floor: frozenset[Square]) -> Iterator[Problem]:
    cards = _rectangles(board.tiles) if board.tiles else None
    letters = Counter(entry.id for entry in board.entries if entry.id)
    ends = Counter((entry.square, entry.facing, entry.side) for entry in board.entries)
    for entry in board.entries:
        name, square = f"Entry {entry.id}", entry.square
        x, y, deck = _in_front(entry)
        if letters[entry.id] > 1 or ends[square, entry.facing, entry.side] > 1:
            yield Problem("entry-repeated", f"{name} shares its letter or its end.", square=square)
        if square not in floor:
            yield Problem("entry-off-floor", f"{name} is not on the floor.", square=square)
        elif (x, y, deck) in floor:
            message = f"{name} is not at an open end: there is floor in front of it."
            yield Problem("entry-not-open", message, square=square)
        elif cards is not None:
            for at in shapely.contains_xy(cards, x + 0.5, y + 0.5).nonzero()[0]:
                if (tile := board.tiles[at]).deck == deck:
                    message = f"{name} faces geotile {quoted(tile.id)}, so it is a dead end."
                    yield Problem("entry-faces-card", message, square=square)
