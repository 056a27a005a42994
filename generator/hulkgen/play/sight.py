"""What can be seen from each square, worked out when first asked for."""

from typing import NamedTuple

from hulkgen.board.sight import sight_line, sight_lines
from hulkgen.play.ground import OFF, OFFSETS, Ground, set_of

MOST_REMEMBERED = 20_000


class Line(NamedTuple):
    target: int
    through: int
    """Any of these squares blocks it."""
    corners: tuple[int, ...]
    """Pairs of squares, each of which blocks it only if both do."""


class Vantage:
    """The view from one square."""

    __slots__ = ("crossed", "fire_arc", "lines", "remembered", "view")

    def __init__(self) -> None:
        self.lines: dict[int, Line] = {}
        self.crossed = 0
        """The squares that can block any line."""
        self.view = [0, 0, 0, 0]
        """By facing, the front 180° with every door open and nobody in the way."""
        self.fire_arc = [0, 0, 0, 0]
        """The same for the front 90°."""
        self.remembered: dict[int, int] = {}

    def add(self, target: int, across: int, down: int, gaps: list[int]) -> None:
        single = sum({gap for gap in gaps if gap.bit_count() == 1})
        pairs = tuple(gap for gap in gaps if gap.bit_count() > 1)
        self.lines[target] = Line(1 << target, single, pairs)
        for gap in gaps:
            self.crossed |= gap
        for facing, (x, y) in enumerate(OFFSETS[::2]):
            ahead, aside = across * x + down * y, abs(across * y - down * x)
            if ahead >= 0:
                self.view[facing] |= 1 << target
            if ahead >= aside:
                self.fire_arc[facing] |= 1 << target


class Sight(dict[int, Vantage]):
    """Square -> its vantage."""

    def __init__(self, ground: Ground) -> None:
        super().__init__()
        self.ground = ground
        self._remembered = 0

    def __missing__(self, square: int) -> Vantage:
        ground, vantage = self.ground, Vantage()
        x, y, _ = viewer = ground.squares[square]
        for target, gaps in sight_lines(ground.number, viewer, but=[viewer]):
            sets = [ground.set_of(gap) for gap in gaps]
            vantage.add(ground.number[target], target[0] - x, target[1] - y, sets)
        if ground.holes:
            self._add_holes(square, vantage)
        self[square] = vantage
        return vantage

    def _add_holes(self, square: int, vantage: Vantage) -> None:
        """From on a hole a model sees its other end. From beside it, the next square too."""
        ground = self.ground
        if hole := ground.holes.get(square):
            vantage.add(hole.to, 0, 0, [])
        for direction, near in enumerate(ground.beside[square]):
            if not (hole := ground.holes.get(near)):
                continue
            corner = sight_line(ground.number, ground.squares[square], ground.squares[near])
            if corner is None:
                continue
            gaps = [*map(ground.set_of, corner), 1 << near]
            vantage.add(hole.to, *OFFSETS[direction], gaps)
            if (beyond := ground.beside[hole.to][direction]) != OFF:
                vantage.add(beyond, *OFFSETS[direction], [*gaps, set_of([hole.to])])

    def visible(self, square: int, blockers: int) -> int:
        """The squares in sight in any direction. A square that blocks can itself be seen."""
        vantage = self[square]
        blockers &= vantage.crossed
        seen = vantage.remembered.get(blockers)
        if seen is None:
            seen = 0
            for target, through, corners in vantage.lines.values():
                if through & blockers:
                    continue
                if not corners or all(pair & blockers != pair for pair in corners):
                    seen |= target
            self._remember(vantage, blockers, seen)
        return seen

    def _remember(self, vantage: Vantage, blockers: int, seen: int) -> None:
        if self._remembered == MOST_REMEMBERED:
            for other in self.values():
                other.remembered.clear()
            self._remembered = 0
        vantage.remembered[blockers] = seen
        self._remembered += 1
