"""Small figures that several pages print."""

from math import ceil

from hulkgen.board.model import Board
from hulkgen.missions.making.command import as_argument, shell_word
from hulkgen.missions.model import Mission
from hulkgen.missions.rules.named import TurnLimit
from hulkgen.missions.rules.victory import Last, first_of
from hulkgen.words import Words


def daggered(figure: object, house: bool) -> str:
    return f"{figure}†" if house else str(figure)


def in_words(name: str) -> str:
    """An id as it is printed when nothing gives it a name."""
    return name.replace("-", " ").capitalize()


def file_word(path: str) -> str:
    """A file's name as one word of a command, which no shell or parser reads as anything else."""
    return shell_word(as_argument(path))


def turn_limit(mission: Mission) -> int | None:
    """The turn with which the game ends, if there is one."""
    limit = first_of(mission.victory, Last) if mission.victory else mission.named(TurnLimit)
    limits = [limit.turns if limit else None, *(twist.last_turn for twist in mission.twists)]
    return min(filter(None, limits), default=None)


def table_space(board: Board, deck: int, words: Words) -> tuple[str, str]:
    """What one deck takes up, in centimetres and in inches."""
    squares = [square for square in board.floor if square[2] == deck]
    xs, ys, _ = zip(*squares, strict=True)
    across, down = ((max(line) - min(line) + 1) * board.square_mm for line in (xs, ys))
    return (
        words("space-cm", across=ceil(across / 10), down=ceil(down / 10)),
        words("space-inches", across=ceil(across / 25.4), down=ceil(down / 25.4)),
    )
