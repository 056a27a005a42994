"""What a player can have a piece do. The engine refuses any that the rules do not allow."""

from msgspec import Struct

from hulkgen.play.pieces import Gun, Piece


class IllegalAction(Exception):
    """A player has broken a rule, which is a fault in that player."""


class Action(Struct, gc=False):
    piece: Piece


class Step(Action, gc=False):
    """To a neighbouring square, or onto the board from an entry."""

    to: int


class Turn(Action, gc=False):
    facing: int


class Climb(Action, gc=False):
    """Through the hole that it stands on or under."""

    facing: int
    jumps: bool = False


class StandUp(Action, gc=False):
    facing: int


class WorkDoor(Action, gc=False):
    """Open a shut door, or shut an open one."""

    at: int


class Shoot(Action, gc=False):
    gun: Gun
    at: int


class Assault(Action, gc=False):
    """Attack the model, door or feature straight ahead. A Genestealer can attack through a hole."""

    at: int


class Cut(Action, gc=False):
    """Cut away the door or bulkhead straight ahead."""


class Overwatch(Action, gc=False):
    pass


class ClearJam(Action, gc=False):
    pass


class Reload(Action, gc=False):
    weapon_id: str


class TakeReload(Action, gc=False):
    """From the cache straight ahead."""

    weapon_id: str


class Prime(Action, gc=False):
    """Prime a grenade for Terminus."""


class Overload(Action, gc=False):
    pass


class Teleport(Action, gc=False):
    pass


class Leave(Action, gc=False):
    """Step off the board at an exit, or jump down an open chute."""


class Jettison(Action, gc=False):
    pass


class TurnOver(Action, gc=False):
    """Swap a blip that has not acted for its models."""
