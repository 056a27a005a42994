"""Floor -> the card sections that build it."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from hulkgen.board.model import UNKNOWN_SECTION, Section
from hulkgen.board.pieces.collection import Supplies
from hulkgen.board.pieces.shapes import HIVE, Shape
from hulkgen.board.sections.covers import Cover, Piece, Sides, choices, is_knot, pieces_on, sides_of
from hulkgen.board.sections.straights import cut_runs
from hulkgen.board.squares import has_block, neighbours, patches, reading_order
from hulkgen.values import Square

MOST_PLANS = 48
PLANNED_SQUARES = 20_000
LONGEST_ARTERY = 5


class _Kinds(NamedTuple):
    straights: dict[int, list[str]]
    alcoves: dict[int, list[str]]
    """Rows of squares that are closed at one end, such as a shrine. Both are by length."""
    others: tuple[Shape, ...]


def cut_sections(
    floor: Iterable[Square],
    open_ends: Collection[Square],
    supplies: Supplies,
    fixed: Sequence[Section] = (),
    style: str = "hulk",
) -> tuple[tuple[Section, ...], dict[str, int]]:
    """The sections, numbered in reading order, and those of them that the collection lacks.

    `fixed` sections are kept. Floor that no shape covers becomes `unknown` sections, which count
    as lacking. A hive ship is cut into cells, and lacks nothing.
    """
    free = sides_of(frozenset(floor))
    pieces = [Piece(section.kind, section.squares) for section in fixed]
    for piece in pieces:
        for square in piece.squares:
            free.pop(square, None)
    if style == "hive":
        pieces = [_cell(piece.squares) for piece in pieces] + _hive_cells(free)
    else:
        stock = Counter(supplies.collection.sections) - Counter(piece.kind for piece in pieces)
        pieces += _card_sections(free, open_ends, tuple(supplies.shapes.values()), stock)
    ordered = [(sorted(piece.squares, key=reading_order), piece.kind) for piece in pieces]
    ordered.sort(key=lambda piece: reading_order(piece[0][0]))
    sections = tuple(Section(n, kind, tuple(at)) for n, (at, kind) in enumerate(ordered, 1))
    return sections, supplies.lacking(sections)


def kind_of(squares: Collection[Square], floor: Collection[Square], supplies: Supplies) -> str:
    """The section that is just these squares of the floor. One that is owned comes first."""
    near = {s for square in squares for s in (square, *neighbours(square)) if s in floor}
    sides = sides_of(near)
    own = {square: sides[square] for square in sorted(squares)}
    shapes = tuple(supplies.shapes.values())
    kinds = [p.kind for p in pieces_on(own, list(own), shapes) if len(p.squares) == len(own)]
    owned = [kind for kind in kinds if supplies.collection.sections.get(kind)]
    return (owned or kinds or [UNKNOWN_SECTION])[0]


@lru_cache(maxsize=16)
def _kinds(shapes: tuple[Shape, ...]) -> _Kinds:
    straights: dict[int, list[str]] = {}
    alcoves: dict[int, list[str]] = {}
    others = []
    # Where floor could be a room or something else, it is a room; after that the larger section.
    for shape in sorted(shapes, key=lambda shape: (not shape.is_room, -len(shape.squares))):
        if shape.is_straight:
            straights.setdefault(len(shape.squares), []).append(shape.id)
        elif min(shape.size) == 1 and len(shape.ends) == 1:
            alcoves.setdefault(len(shape.squares), []).append(shape.id)
        elif min(shape.size) > 1:
            others.append(shape)
    return _Kinds(straights, alcoves, tuple(others))


def _card_sections(
    free: Sides, open_ends: Collection[Square], shapes: tuple[Shape, ...], stock: Counter[str]
) -> list[Piece]:
    kinds = _kinds(shapes)
    knots = sorted(square for square, sides in free.items() if is_knot(sides))
    pieces = list(pieces_on(free, knots, kinds.others))
    rooms = {shape.id for shape in kinds.others if shape.is_room}
    most = max(1, min(MOST_PLANS, PLANNED_SQUARES // (len(free) + 1)))
    best: list[Piece] = []
    fewest = len(free) + 1
    for plan in _plans(choices(knots, pieces), stock, rooms, most):
        if _lack(plan, stock) < fewest:
            whole = [*plan, *_the_rest(free, set(open_ends), plan, kinds, stock)]
            if (lack := _lack(whole, stock)) < fewest:
                best, fewest = whole, lack
    return best


def _lack(pieces: Iterable[Piece], stock: Counter[str]) -> int:
    return (Counter(piece.kind for piece in pieces) - stock).total()


def _plans(
    tangles: list[list[Cover]], stock: Counter[str], rooms: set[str], most: int
) -> list[Cover]:
    """Ways to cover all the tangles, those that lack least first."""
    settled = tuple(piece for covers in tangles if len(covers) == 1 for piece in covers[0])
    plans: list[tuple[Counter[str], Cover]] = [(Counter(piece.kind for piece in settled), ())]
    for covers in (covers for covers in tangles if len(covers) > 1):
        with_rooms = [c for c in covers if any(piece.kind in rooms for piece in c)] or covers
        # Covers of one size differ only in what they use; others leave different runs.
        same_size = len({sum(len(p.squares) for p in cover) for cover in with_rooms}) == 1
        grown: dict[object, tuple[Counter[str], Cover]] = {}
        for used, plan in plans:
            for cover in with_rooms:
                more = used + Counter(piece.kind for piece in cover)
                key = frozenset(more.items()) if same_size else len(grown)
                grown.setdefault(key, (more, plan + cover))
        plans = sorted(grown.values(), key=lambda plan: (plan[0] - stock).total())[:most]
    return [settled + plan for _, plan in plans]


def _the_rest(
    free: Sides, open_ends: set[Square], plan: Cover, kinds: _Kinds, stock: Counter[str]
) -> list[Piece]:
    """Straights for the corridors, and unknown sections for the knots that are left."""
    rest = set(free).difference(*(piece.squares for piece in plan))
    odd = {square for square in rest if is_knot(free[square])}
    spare = stock.copy()
    pieces, runs, odd_arms = [], [], []
    for run in map(sorted, patches(rest - odd)):
        tips = [square for square in (run[0], run[-1]) if free[square].bit_count() < 2]
        alcoves = [kind for kind in kinds.alcoves.get(len(run), ()) if spare[kind]]
        if len(run) == 1 and not odd.isdisjoint(neighbours(run[0])):
            # One square beside floor that must be printed anyway is printed with it.
            odd_arms += run
        elif alcoves and not open_ends.issuperset(tips):
            spare[alcoves[0]] -= 1
            pieces.append(Piece(alcoves[0], tuple(run)))
        else:
            runs.append(run)
    pieces += [Piece(UNKNOWN_SECTION, tuple(patch)) for patch in patches([*odd, *odd_arms])]
    return pieces + _straights(runs, kinds.straights, spare)


def _straights(
    runs: list[list[Square]], straights: Mapping[int, list[str]], spare: Counter[str]
) -> list[Piece]:
    owned = {length: sum(spare[kind] for kind in kinds) for length, kinds in straights.items()}
    longest = next(length for length in range(len(straights) + 1) if length + 1 not in straights)
    pieces = []
    for run, lengths in zip(runs, cut_runs(list(map(len, runs)), owned, longest), strict=True):
        start = 0
        for length in lengths:
            kind = max(straights[length], key=lambda kind: spare[kind] > 0)
            spare[kind] -= 1
            pieces.append(Piece(kind, tuple(run[start : start + length])))
            start += length
    return pieces


def _hive_cells(free: Sides) -> list[Piece]:
    """Chambers and forks, each with the squares that lead into it, and arteries between them."""
    cells = patches(square for square, sides in free.items() if is_knot(sides))
    rest = set(free).difference(*cells)
    for cell in cells:
        mouths = rest.intersection(other for square in cell for other in neighbours(square))
        cell += mouths
        rest -= mouths
    for run in map(sorted, patches(rest)):
        count = -(-len(run) // LONGEST_ARTERY)
        cells += [run[len(run) * n // count : len(run) * (n + 1) // count] for n in range(count)]
    return [_cell(cell) for cell in cells]


def _cell(squares: Sequence[Square]) -> Piece:
    if has_block(squares, 3):
        return Piece(f"{HIVE}chamber", tuple(squares))
    is_straight = not any(map(is_knot, sides_of(set(squares)).values()))
    return Piece(f"{HIVE}artery" if is_straight else f"{HIVE}fork", tuple(squares))
