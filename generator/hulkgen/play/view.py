"""What a player is shown, and the choices that he is asked to make."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, Protocol

from hulkgen.play.actions import Action
from hulkgen.play.pieces import Piece
from hulkgen.play.position import Position


class View:
    """The table, and one side's own command points. No blip's value or coming die is in it."""

    __slots__ = ("command", "position")

    def __init__(self, position: Position) -> None:
        self.position = position
        self.command = 0


class Stance(NamedTuple):
    square: int
    facing: int


class Deployment(NamedTuple):
    stances: dict[str, Stance]
    """By model."""
    secured: tuple[str, ...] = ()
    """Where the Marines pick entries that begin secured."""
    tied: tuple[str, ...] = ()
    """Their choice among the entries that tie for nearest."""


class Reinforcements(NamedTuple):
    entries: Sequence[str]
    """One for each blip that is taken."""
    ambush: bool = False


class Player(Protocol):
    def take_turn(self) -> Iterator[Action]:
        """Each action is carried out before the next is asked for."""

    def stand_brood(self, blip: Piece, free: Sequence[int], count: int) -> list[Stance]:
        """Stances for `count` models: the first on the blip's square, the rest on `free` ones."""


class MarinePlayer(Player, Protocol):
    def deploy(self) -> Deployment: ...

    def reply(self, enemy: Piece, watchers: Sequence[Piece]) -> Action | None:
        """One action, paid for in command points, by one of the Marines who saw `enemy` act."""

    def psi_to_spend(self, marine: Piece, enemy: Piece | None) -> int:
        """Asked before the dice of a close assault. No `enemy` means a door or a feature."""

    def overloads(self, marine: Piece, attacker: Piece) -> bool:
        """Whether he sets off his hammer rather than fight."""


class StealerPlayer(Player, Protocol):
    def start_blips(self, count: int, apart: bool) -> list[str]:
        """An entry for each blip that starts in play."""

    def reinforce(self, most: int, may_ambush: bool) -> Reinforcements:
        """An ambush blip counts as one of the `most`."""

    def place_ambush(self, allowed: int) -> int:
        """One of a set of squares."""

    def calls_off(self) -> bool:
        """Asked at the end of each turn, where the attack can be given up."""
