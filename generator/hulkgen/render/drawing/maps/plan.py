"""The geometry of one deck: its floor, rooms, walls and joins."""

from collections.abc import Collection, Iterable, Iterator, Sequence

from hulkgen.board.model import STEP, Board, Facing
from hulkgen.render.drawing.shapes import Box, Point, Steps, joined, line, polygon

Cell = tuple[int, int]
Edge = tuple[Cell, int]
"""One side of a square. Sides are numbered as quarter turns clockwise from north."""

FACINGS: tuple[Facing, ...] = ("north", "east", "south", "west")
AHEAD = tuple(STEP[facing] for facing in FACINGS)
_CORNERS = ((0, 0), (1, 0), (1, 1), (0, 1))  # Side n runs from corner n to corner n + 1.
_ROOM = [(x, y) for x in range(3) for y in range(3)]


def beyond(cell: Cell, side: int) -> Cell:
    x, y = AHEAD[side % 4]
    return cell[0] + x, cell[1] + y


def middle(cell: Sequence[int]) -> Point:
    return cell[0] + 0.5, cell[1] + 0.5


def cell_box(cells: Iterable[Cell]) -> Box:
    xs, ys = zip(*cells, strict=True)
    return Box(min(xs), min(ys), max(xs) + 1, max(ys) + 1)


def on_deck(squares: Iterable[Sequence[int]], deck: int) -> list[Cell]:
    return [(square[0], square[1]) for square in squares if square[2] == deck]


def corner(cell: Cell, index: int) -> Cell:
    x, y = _CORNERS[index % 4]
    return cell[0] + x, cell[1] + y


def edge_line(edge: Edge) -> Steps:
    cell, side = edge
    return line(corner(cell, side), corner(cell, side + 1))


def rim(cells: Collection[Cell]) -> list[Edge]:
    """The sides at which these squares stop."""
    return [(c, side) for c in sorted(cells) for side in range(4) if beyond(c, side) not in cells]


def _rounds(cells: Collection[Cell]) -> Iterator[list[Edge]]:
    """Each way round the rim, with the squares on the right hand."""
    left = dict.fromkeys(rim(cells))
    for edge in list(left):
        edges = []
        while edge in left:
            del left[edge]
            edges.append(edge)
            cell, side = edge
            along = beyond(cell, side + 1)
            if along not in cells:
                edge = cell, (side + 1) % 4
            elif (inside := beyond(along, side)) in cells:
                edge = inside, (side - 1) % 4
            else:
                edge = along, side
        if edges:
            yield edges


def _bends(edges: list[Edge]) -> list[Cell]:
    return [corner(*edge) for i, edge in enumerate(edges) if not i or edge[1] != edges[i - 1][1]]


def loops(cells: Collection[Cell]) -> list[list[Cell]]:
    """The corners of each closed line round the squares, and round each hole in them."""
    return [
        [corner(*edge) for i, edge in enumerate(edges) if edge[1] != edges[i - 1][1]]
        for edges in _rounds(cells)
    ]


def area(cells: Collection[Cell]) -> Steps:
    return joined(polygon(*loop) for loop in loops(cells))


def room_cells(cells: Collection[Cell]) -> set[Cell]:
    """The squares in any block of three by three."""
    blocks = ([(x + dx, y + dy) for dx, dy in _ROOM] for x, y in cells)
    return {cell for block in blocks if all(c in cells for c in block) for cell in block}


class Plan:
    """`sections` pairs each kind with its squares. `openings` are sides that have no wall."""

    def __init__(self, sections: Iterable[tuple[str, list[Cell]]], openings: Iterable[Edge]):
        self.floor: dict[Cell, int] = {}
        """Each square, and the number of its section."""
        self.rooms: set[Cell] = set()
        for index, (kind, cells) in enumerate(sections):
            self.floor.update(dict.fromkeys(cells, index))
            if kind == "hive-chamber":
                self.rooms.update(cells)
            elif len(cells) >= len(_ROOM) and not kind.startswith("wide"):
                self.rooms |= room_cells(set(cells))
        self.openings = {
            edge for edge in openings if edge[0] in self.floor and beyond(*edge) not in self.floor
        }
        self.box = cell_box(self.floor or [(0, 0)])

    @classmethod
    def of(cls, board: Board, deck: int) -> "Plan":
        sections = [(section.kind, on_deck(section.squares, deck)) for section in board.sections]
        entries = [entry for entry in board.entries if entry.square[2] == deck]
        return cls(sections, ((e.square[:2], FACINGS.index(e.facing)) for e in entries))

    def is_wall(self, cell: Cell, side: int) -> bool:
        return beyond(cell, side) not in self.floor and (cell, side % 4) not in self.openings

    def is_join(self, cell: Cell, side: int) -> bool:
        return self.floor.get(beyond(cell, side), self.floor[cell]) != self.floor[cell]

    def inner_edges(self) -> list[Edge]:
        """Each side that two squares share, once."""
        return [(c, side) for c in self.floor for side in (1, 2) if beyond(c, side) in self.floor]

    def walls(self) -> Steps:
        steps: Steps = []
        for edges in _rounds(self.floor):
            gaps = [i for i, edge in enumerate(edges) if edge in self.openings]
            if not gaps:
                steps += polygon(*_bends(edges))
                continue
            twice = edges * 2
            for start, stop in zip(gaps, [*gaps[1:], gaps[0] + len(edges)], strict=True):
                if run := twice[start + 1 : stop]:
                    steps += line(*_bends(run), corner(*twice[stop]))
        return steps

    def way_through(self, cell: Cell, shut: Collection[Cell] = ()) -> int:
        """0 if models pass through a square north and south, 1 if east and west."""
        free = [not self.is_wall(cell, s) and beyond(cell, s) not in shut for s in range(4)]
        return 1 if sum(free[1::2]) > sum(free[0::2]) else 0
