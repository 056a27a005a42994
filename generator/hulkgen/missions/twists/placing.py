"""Putting a twist's marks where the first side will pass."""

from collections.abc import Sequence
from functools import cached_property
from typing import get_args

from msgspec import structs

from hulkgen.board.model import Board, Feature
from hulkgen.board.squares import ladders, reading_order, steps_from
from hulkgen.board.terrain import squares_where
from hulkgen.dice import Dice
from hulkgen.missions.rules.victory import (
    Burn,
    Carry,
    Condition,
    Destroy,
    Gather,
    Leave,
    Reach,
    Secure,
    Slay,
    Work,
)
from hulkgen.missions.twists.parts import Mark, MarkKind
from hulkgen.values import Square

KINDS = tuple(f"twist-{kind}" for kind in get_args(MarkKind))
CLEAR_OF_THE_START = 6
"""Steps that a large force may take up in front of its corridor."""
LAST_ALONG = 85
ASIDE = 5
"""The steps from the route at which a mark lies aside."""
APART = 3
SLACK = 6
"""The steps by which a mark may miss its place."""


def marks_on(board: Board, mark: Mark | None) -> list[Square]:
    own = (mark.feature, mark.label) if mark else None
    return [feature.square for feature in board.features if (feature.kind, feature.label) == own]


def without_marks(board: Board) -> Board:
    kept = tuple(feature for feature in board.features if feature.kind not in KINDS)
    return structs.replace(board, features=kept)


def _goals(board: Board, goal: Condition) -> list[Sequence[Square]]:
    """The places to which a condition sends its side."""

    def zones(kind: str) -> list[Sequence[Square]]:
        return [zone.squares for zone in board.zones if zone.kind == kind]

    def features(kind: str) -> list[Sequence[Square]]:
        return [[feature.square] for feature in board.features if feature.kind == kind]

    match goal:
        case Destroy() | Slay() | Work():
            return features(goal.features)
        case Burn() | Reach() | Gather():
            return zones(goal.zones)
        case Carry():
            return zones("exit") or features(goal.prize)
        case Leave():
            return zones("exit") or zones("objective")
        case Secure():
            return [[entry.square] for entry in board.entries if entry.side != goal.side]
    return []


class Route:
    """The first side's shortest way to what it must do, on a board as it was laid."""

    def __init__(self, board: Board, side: str, victory: Sequence[Condition]) -> None:
        self.board, self.side, self.victory = board, side, victory
        self._floor = board.floor - squares_where(board, lambda kind: kind.blocks_step)
        self._links = ladders(board.features)

    def _steps(self, starts: Sequence[Square]) -> dict[Square, int]:
        return steps_from(self._floor, starts, self._links)

    @cached_property
    def _from_start(self) -> dict[Square, int]:
        own = (z for z in self.board.zones if z.kind == "deployment" and z.side == self.side)
        return self._steps([square for zone in own for square in zone.squares])

    @cached_property
    def squares(self) -> list[Square]:
        """From its start. There are none for a side that has nowhere to go."""
        own = (goal for goal in self.victory if goal.side == self.side and not goal.draw)
        places = next(filter(None, (_goals(self.board, goal) for goal in own)), [])
        routes = sorted(filter(None, map(self._way_to, places)), key=len)
        # A goal that is close by leaves no room for a twist, so the next one serves.
        long_enough = (route for route in routes if len(route) > 2 * CLEAR_OF_THE_START)
        return next(long_enough, [])

    def _way_to(self, goal: Sequence[Square]) -> list[Square]:
        there, here = self._steps(goal), self._from_start
        both = {square: here[square] + there[square] for square in here if square in there}
        least = min(both.values(), default=0)
        by_step = {here[s]: s for s in sorted(both, key=reading_order) if both[s] == least}
        return [by_step[step] for step in sorted(by_step)]

    def _free(self, mark: Mark) -> list[Square]:
        """Bare floor. A hazard fills its section, which must hold nothing that victory needs."""
        board = self.board
        busy = {square for zone in board.zones for square in zone.squares}
        busy |= squares_where(board, lambda kind: kind.is_goal)
        taken = busy | {door.square for door in board.doors}
        taken |= {each.square for each in board.entries} | {each.square for each in board.features}
        return sorted(
            square
            for section in board.sections
            if mark.kind != "hazard" or busy.isdisjoint(section.squares)
            for square in section.squares
            if square not in taken and self._from_start.get(square, 0) >= CLEAR_OF_THE_START
        )

    def place(self, mark: Mark, others: Sequence[Feature], dice: Dice) -> list[Feature] | None:
        """The mark's features, or None if the board has no place for them."""
        if not self.squares:
            return None
        found: list[Feature] = []
        off_route, wanted = self._steps(self.squares), ASIDE if mark.place == "aside" else 0
        for number in range(mark.count):
            along = mark.along + (LAST_ALONG - mark.along) * number / max(mark.count - 1, 1)
            anchor = self._steps([self.squares[round((len(self.squares) - 1) * along / 100)]])
            spacing = self._steps([feature.square for feature in (*others, *found)])
            misses = {
                square: abs(anchor[square] - wanted) + abs(off_route[square] - wanted) / 2
                for square in dice.shuffled(self._free(mark))
                if square in anchor
                and spacing.get(square, APART) >= APART
                and bool(off_route[square]) == bool(wanted)
            }
            best = min(misses, key=misses.__getitem__, default=None)
            if best is None or misses[best] > SLACK + wanted:
                return None
            found.append(Feature(mark.feature, best, mark.label))
        return found
