"""What is exported: a board, with its mission if it has one."""

from msgspec import Struct

from hulkgen.board.model import Board
from hulkgen.missions.model import Mission


class Subject(Struct, frozen=True):
    title: str
    board: Board
    mission: Mission | None = None

    @property
    def side_names(self) -> dict[str, str]:
        return {side.id: side.label for side in self.mission.sides} if self.mission else {}


class Printout(Struct, frozen=True):
    """A PDF, and how many of its sheets are of each kind."""

    content: bytes
    floor_sheets: int
    counter_sheets: int = 0
    covers: int = 0
