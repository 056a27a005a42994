"""How a mission is won: a list of conditions, of which the first to come true decides."""

from collections.abc import Sequence
from math import ceil
from typing import Annotated, Literal, TypeVar

from msgspec import Meta, Struct, structs

from hulkgen.board.model import Board, ZoneKind
from hulkgen.forces.model import Side
from hulkgen.values import Id

Some = Annotated[int, Meta(ge=1, le=1000)]
Ap = Annotated[int, Meta(ge=1, le=10)]


class Condition(Struct, frozen=True, omit_defaults=True, kw_only=True, tag_field="when"):
    """In YAML, its name is the key `when`. A side with nothing left to field loses in any case."""

    side: Id
    draw: bool = False
    """It ends no game, but turns this side's defeat into a draw."""


class Destroy(Condition, frozen=True, tag="destroy"):
    """Every feature of a kind is destroyed, or `count` of them."""

    features: Id
    count: Some | None = None


class Burn(Condition, frozen=True, tag="burn"):
    """Every zone of a kind has been on fire."""

    zones: ZoneKind


class Secure(Condition, frozen=True, tag="secure"):
    """Every entry is secured, or `count` of them."""

    count: Some | None = None
    nearest: bool = True
    """Whether they must be those nearest to the side's deployment."""


class Leave(Condition, frozen=True, tag="leave"):
    """So many of its models have left by an exit or by teleport. A mission holds a number."""

    count: Some | Literal["half"]
    each: bool = False
    """Whether so many must leave by each of its exits."""


class Withdraw(Condition, frozen=True, tag="withdraw"):
    """It has seen an enemy model, and all its survivors have left."""


class Reach(Condition, frozen=True, tag="reach"):
    """One of its models steps into a zone of a kind."""

    zones: ZoneKind


class Gather(Condition, frozen=True, tag="gather"):
    """All its survivors stand in zones of a kind, and they are `count` or more."""

    zones: ZoneKind
    count: Some | Literal["half"] | None = None


class Kill(Condition, frozen=True, tag="kill"):
    """It has killed so many."""

    count: Some


class Slay(Condition, frozen=True, tag="slay"):
    """The model that starts on a feature of this kind is dead."""

    features: Id


class Carry(Condition, frozen=True, tag="carry"):
    """One of its models has left with the prize, and any `burning` zones are on fire."""

    prize: Id
    """The kind of feature that marks it. With several on the board, each must be searched."""
    burning: ZoneKind | None = None
    to: ZoneKind | None = None
    """He need not leave, but must stand in a zone of this kind."""
    ap: Ap = 1
    """To pick it up, to take it from a friend or to search."""
    slows: Annotated[int, Meta(ge=0, le=3)] = 0
    """The AP that a model loses if he begins his turn with it."""


class Work(Condition, frozen=True, tag="work"):
    """Its models have worked every feature of a kind, or `count` of them."""

    features: Id
    count: Some | None = None
    ap: Ap = 2
    times: Annotated[int, Meta(ge=1, le=20)] = 1
    """How often each must be worked. It can be worked once in a turn."""
    together: bool = False
    """Whether they must all be worked in one turn."""
    leave: Annotated[int, Meta(ge=0, le=100)] = 0
    """How many of its models must also have left."""

    def __post_init__(self) -> None:
        if self.together and self.times > 1:
            raise ValueError("features that are worked 'together' are worked once: remove 'times'")


class Last(Condition, frozen=True, tag="last"):
    """A turn has ended with the side still in play, and with `count` of its models or more."""

    turns: Some
    count: Some | Literal["half"] | None = None


class WipeOut(Condition, frozen=True, tag="wipe-out"):
    """No foe has anything left in play or still to come."""


AnyCondition = (
    Destroy
    | Burn
    | Secure
    | Leave
    | Withdraw
    | Reach
    | Gather
    | Kill
    | Slay
    | Carry
    | Work
    | Last
    | WipeOut
)
ERRANDS = (Destroy, Burn, Secure, Leave, Withdraw, Gather, Slay, Carry, Work)
"""The conditions that take more than going for the enemy."""
C = TypeVar("C", bound=Condition)


def when(condition: Condition) -> str:
    """A condition's name, as YAML gives it."""
    return str(condition.__struct_config__.tag)


def first_of(victory: Sequence[Condition], kind: type[C], draw: bool = False) -> C | None:
    """The first condition of a kind that wins or, with `draw`, that draws."""
    return next((c for c in victory if isinstance(c, kind) and c.draw == draw), None)


def models_needed(condition: Condition, board: Board) -> int:
    """How many of its side must get out or stay alive, or 0 if it takes no number."""
    if isinstance(condition, Leave) and condition.each:
        exits = [zone for zone in board.zones if zone.kind == "exit"]
        own = sum(not zone.side or zone.side == condition.side for zone in exits)
        return int(condition.count) * own
    if isinstance(condition, Leave | Last | Gather):
        return int(condition.count or 0)
    return condition.leave if isinstance(condition, Work) else 0


def for_forces(victory: Sequence[AnyCondition], sides: Sequence[Side]) -> tuple[AnyCondition, ...]:
    """The conditions, with `half` of a force worked out. It is rounded up."""
    models = {side.id: len(side.models) for side in sides}
    return tuple(
        structs.replace(condition, count=max(ceil(models[condition.side] / 2), 1))
        if isinstance(condition, Leave | Last | Gather) and condition.count == "half"
        else condition
        for condition in victory
    )
