"""Which scenarios can be played on a board drawn by hand."""

from collections.abc import Sequence
from pathlib import Path

from hulkgen.board.drawn.fit_scenario import fit_board
from hulkgen.board.drawn.opening import load_drawn_board
from hulkgen.board.drawn.reader import DrawnBoard
from hulkgen.board.pieces.collection import Supplies
from hulkgen.dice import Dice
from hulkgen.errors import Refusal, heeding
from hulkgen.library import Library
from hulkgen.missions.making.seeds import board_dice
from hulkgen.missions.scenario import load_needs, load_scenario, rolled_scenarios


def obstacle(
    library: Library, scenario: str, drawn: DrawnBoard, supplies: Supplies, seed: str = ""
) -> Refusal | None:
    """Why a scenario cannot be set on the board, if it cannot."""
    needs = load_needs(library, load_scenario(library, scenario))
    try:
        with heeding(lambda caution: None):
            fit_board(drawn, needs, supplies, board_dice(seed))
    except Refusal as refusal:
        return refusal
    return None


def roll_for_board(
    library: Library,
    board: str,
    supplies: Supplies,
    dice: Dice,
    seed: str,
    among: Sequence[str] = (),
) -> str:
    """A rolled scenario that fits the board. With none, it is one whose refusal will say why."""
    with heeding(lambda caution: None):
        drawn = load_drawn_board(Path(board), supplies)
    left = among or rolled_scenarios(library)
    while True:
        rolled = dice.pick(left)
        left = tuple(name for name in left if name != rolled)
        if not left or not obstacle(library, rolled, drawn, supplies, seed):
            return rolled
