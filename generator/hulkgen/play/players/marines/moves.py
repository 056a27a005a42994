"""Everywhere that a Marine could go in one turn, on an empty board."""

from collections.abc import Iterator

from msgspec import Struct, structs

from hulkgen.play.ground import BACK, FORWARD, OFF, bearing
from hulkgen.play.pieces import Kind
from hulkgen.play.players.marines.bearings import Bearings, stance
from hulkgen.play.setup import Setup

LONGEST, LONGEST_RETREAT = 4, 2
WAYS_TO_A_STANCE = 2
MOST_REMEMBERED = 1_500


class Move(Struct, frozen=True, gc=False):
    ap: int
    """Without doors and rubble."""
    square: int
    facing: int
    path: int
    """The squares stepped on."""
    clear: int
    """The squares that must hold no shut door either: corners, and those entered backward."""
    stances: tuple[int, ...]
    """After each action."""
    last_steps: int
    """The steps since he last turned, with each of which he can fire."""


class Moves:
    """The moves of one gait, from each stance."""

    def __init__(self, setup: Setup, kind: Kind) -> None:
        self._ground, self._kind = setup.ground, kind
        self._walls = setup.squares_where(lambda terrain: terrain.blocks_for_good)
        self._from: dict[int, list[Move]] = {}
        self._ranked: dict[tuple[Bearings, int], list[tuple[float, Move]]] = {}

    @staticmethod
    def of(setup: Setup, kind: Kind) -> "Moves":
        return setup.of_board(("moves", kind.gait), lambda: Moves(setup, kind))

    def toward(self, bearings: Bearings, start: int) -> list[tuple[float, Move]]:
        """Each move worth a thought, with the AP that it gains on a goal, the best first."""
        ranked = self._ranked.get((bearings, start))
        if ranked is None:
            if len(self._ranked) == MOST_REMEMBERED:
                self._ranked.clear()
            ap, now = bearings.ap, bearings.ap[start]
            ranked = [(now - ap[4 * m.square + m.facing], m) for m in self.starting_at(start)]
            ranked.sort(key=lambda pair: -pair[0])
            most = ranked[0][0]
            ranked = [(gain, move) for gain, move in ranked if not self._is_idle(move, gain, most)]
            self._ranked[bearings, start] = ranked
        return ranked

    def _is_idle(self, move: Move, gain: float, most: float) -> bool:
        """A long retreat, or a needless turn to the wall."""
        if gain < 0 and move.ap > LONGEST_RETREAT:
            return True
        has_turned = bool(move.stances) and not move.last_steps
        faces_a_wall = self._ground.beside[move.square][2 * move.facing] == OFF
        return has_turned and faces_a_wall and gain < most

    def starting_at(self, start: int) -> list[Move]:
        """The cheapest first. Standing still is among them."""
        if start not in self._from:
            self._from[start] = self._search(start)
        return self._from[start]

    def _search(self, start: int) -> list[Move]:
        by_cost: list[list[Move]] = [[] for _ in range(LONGEST + 1)]
        by_cost[0].append(Move(0, start // 4, start % 4, 0, 0, (), 0))
        kept: dict[int, list[Move]] = {}
        found = []
        for moves in by_cost:
            for move in moves:
                rivals = kept.setdefault(stance(move.square, move.facing), [])
                needs = move.path | move.clear
                if len(rivals) == WAYS_TO_A_STANCE or any(
                    not (rival.path | rival.clear) & ~needs and not rival.clear & ~move.clear
                    for rival in rivals
                ):
                    continue
                rivals.append(move)
                found.append(move)
                for longer in self._extend(move, start):
                    if longer.ap <= LONGEST:
                        by_cost[longer.ap].append(longer)
        return found

    def _extend(self, move: Move, start: int) -> Iterator[Move]:
        kind, (ap, square, facing, path, clear, stances, steps) = self._kind, structs.astuple(move)
        for to, direction, corners in self._ground.ways[square].values():
            angle, bit = bearing(direction, facing), 1 << to
            if angle not in FORWARD + BACK or (path | self._walls) & bit or to == start // 4:
                continue
            corner = corners if corners.bit_count() == 1 else 0
            cost, shut = (kind.forward, 0) if angle in FORWARD else (kind.back, bit)
            done = (*stances, stance(to, facing))
            yield Move(ap + cost, to, facing, path | bit, clear | corner | shut, done, steps + 1)
        if not stances or steps:
            for quarters, cost in ((1, kind.turn), (3, kind.turn), (2, kind.about)):
                turned = (facing + quarters) % 4
                yield Move(
                    ap + cost, square, turned, path, clear, (*stances, 4 * square + turned), 0
                )
        hole = self._ground.holes.get(square)
        if hole and not hole.terrain.marines_fall and not path >> hole.to & 1:
            bit = 1 << hole.to
            for landed in range(4):
                done = (*stances, stance(hole.to, landed))
                yield Move(
                    ap + hole.terrain.climb_ap, hole.to, landed, path | bit, clear | bit, done, 0
                )
