"""What each kind of feature does to a step, a sight line or an attack."""

from collections.abc import Callable
from functools import cache
from pathlib import Path

from msgspec import Struct

from hulkgen.board.model import Board
from hulkgen.files.loader import load
from hulkgen.values import Square

_TABLE = Path(__file__).parent.parent / "definitions" / "terrain.yaml"


class Terrain(Struct, frozen=True, omit_defaults=True):
    """The properties of one kind of feature. The defaults are those of bare floor."""

    blocks_step: bool = False
    blocks_sight: bool = False
    is_door: bool = False
    """It counts as a shut door, so distances are measured through it and not round it."""
    destructible: bool = False
    attacked_as: str = ""
    """The target whose scores a weapon needs against it. With none, no weapon's dice harm it."""
    bulletproof: bool = False
    """Storm bolters and cannons cannot harm it."""
    wreck_blocks: bool = False
    """Once destroyed, it blocks whatever it blocked before."""
    leaves: str = ""
    """The kind of feature that takes its place when it is destroyed."""
    extra_ap: int = 0
    """Added to the cost of a step onto it."""
    cover: int = 0
    """The D6 score on which it stops a shot into or across its square. 0 is no cover."""
    climb_ap: int = 0
    """The cost of climbing it to another deck."""
    marines_fall: int = 0
    """A Marine who steps on it falls on this D6 score or less, and can never climb it."""
    keep_clear: bool = False
    """A model can cross it, but is not asked to start on it."""
    is_model: bool = False
    """It marks where a model or a blip starts."""
    is_goal: bool = False
    """A legal board lets the Marines reach it."""

    @property
    def blocks_for_good(self) -> bool:
        """Whether no model can ever stand on its square."""
        return self.blocks_step and (self.wreck_blocks or not self.destructible)

    @property
    def can_be_cleared(self) -> bool:
        """Whether it bars the way only until it is destroyed."""
        return self.blocks_step and not self.blocks_for_good


_ONLY_A_MARK = Terrain()


@cache
def _table() -> dict[str, Terrain]:
    return load(_TABLE, dict[str, Terrain])


def terrain_of(kind: str) -> Terrain:
    """The properties of a kind of feature. One that a pack has made up is only a mark."""
    return _table().get(kind, _ONLY_A_MARK)


def terrain_on(board: Board) -> dict[str, Terrain]:
    """The properties of each kind of feature on a board, and of what its wrecks leave."""
    kinds = {feature.kind for feature in board.features}
    kinds |= {terrain_of(kind).leaves for kind in kinds if terrain_of(kind).leaves}
    return {kind: terrain_of(kind) for kind in sorted(kinds)}


def squares_where(board: Board, holds: Callable[[Terrain], bool]) -> frozenset[Square]:
    """The squares of the features whose properties pass a test."""
    return frozenset(f.square for f in board.features if holds(terrain_of(f.kind)))
