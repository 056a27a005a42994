"""The boards among which a search chooses."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from msgspec import structs

from hulkgen.board.model import Board
from hulkgen.board.pieces.collection import Supplies
from hulkgen.errors import Refusal, heeding
from hulkgen.library import Library
from hulkgen.missions.making.generate import Given, board_for
from hulkgen.missions.making.seeds import pinned_board
from hulkgen.missions.making.suitability import readings_for
from hulkgen.missions.model import Options
from hulkgen.missions.scenario import Scenario

MOST_FAILURES = 3
"""The boards that may be refused or warned of before no more are laid."""


class Laid(NamedTuple):
    pin: str
    """The seed that gives exactly this board. It is empty for the one that needs no search."""
    board: Board

    def added_to(self, given: Given) -> Given:
        chosen = {part: seed for part, seed in given.chosen.items() if part != "board"}
        chosen |= {"board": self.pin} if self.pin else {}
        return structs.replace(given, board=None, laid=self.board, chosen=chosen)


class OneAhead:
    """Boards, of which the next can be laid while the last is being played."""

    def __init__(self, boards: Iterator[Laid]) -> None:
        self._boards, self._ready = boards, list[Laid]()

    def lay(self) -> None:
        self._ready = self._ready or list(islice(self._boards, 1))

    def __iter__(self) -> Iterator[Laid]:
        self.lay()
        while self._ready:
            yield self._ready.pop()
            self.lay()


def suits(library: Library, scenario: Scenario, board: Board) -> bool:
    return all(reading.is_met for reading in readings_for(library, scenario, board))


def further_boards(
    library: Library, scenario: Scenario, options: Options, supplies: Supplies, seed: str, most: int
) -> Iterator[Laid]:
    """Those of a seed's boards after its first that can be laid with nothing to warn of."""
    laid = failures = 0
    while laid < most and failures < MOST_FAILURES:
        cautions: list[str] = []
        pin = pinned_board(seed, 1 + laid + failures)
        try:
            with heeding(cautions.append):
                board = board_for(library, [scenario], options, supplies, pin)
        except Refusal:
            failures += 1
            continue
        if cautions or not suits(library, scenario, board):
            failures += 1
        else:
            laid += 1
            yield Laid(pin, board)
