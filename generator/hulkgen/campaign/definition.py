"""A campaign's definition: its stages, and the closed set of named rules that they pick from."""

from typing import Annotated, Literal, TypeVar

from msgspec import Meta, Struct

from hulkgen.forces.plan import SidePlan
from hulkgen.values import Count, Id

DRAW = "draw"
BLIPS = "blips"
"""The resource that a debrief's blips come out of."""

Few = Annotated[int, Meta(ge=1, le=100)]
Shift = Annotated[int, Meta(ge=-1000, le=1000)]


class Named(Struct, frozen=True, tag_field="rule"):
    """One rule. In YAML, its name is the key `rule` and its figures are the other keys."""


class ChooseSquads(Named, frozen=True, tag="choose-squads"):
    """The player picks the squads to send. Without this rule, every survivor goes."""


class Rest(Named, frozen=True, tag="rest"):
    """A squad cannot be sent if any of its members fought in the last scenario."""


class Regroup(Named, frozen=True, tag="regroup"):
    """A squad can be disbanded and shared among those that have taken losses."""

    up_to: Few = 5


class BlipPool(Named, frozen=True, tag="blip-pool"):
    """Every blip comes out of the resource `blips`, in place of the scenario's own figures."""

    per_turn: Few = 2


class TeleportIn(Named, frozen=True, tag="teleport-in"):
    """Each model rolls 2D6 on arrival, and dies on `dies_on` or less."""

    dies_on: Annotated[int, Meta(ge=2, le=12)] = 2


class Transport(Named, frozen=True, tag="transport"):
    """Models arrive in craft that are each used once."""

    resource: Id
    carries: Few = 5


class KeepSecured(Named, frozen=True, tag="keep-secured"):
    """The entries secured for a win are noted, for a later stage on the same board."""


class SameBoard(Named, frozen=True, tag="same-board"):
    """The stage is played on the last board, with its noted entries still secured."""


class StandingBoard(Named, frozen=True, tag="standing-board"):
    """The players may leave the last board standing. That is a house rule."""

    published_for_replay: bool = False
    """Whether the rulebook itself allows it when this stage is played again."""


class BoardsInAdvance(Named, frozen=True, tag="boards-in-advance"):
    """The board is laid when the campaign starts, so that it can be printed ahead."""


class SecretOrders(Named, frozen=True, tag="secret-orders"):
    """Squads are chosen in secret, and the enemy then chooses whether to attack."""

    solo_attack_on: Annotated[int, Meta(ge=1, le=6)] = 4
    call_off: bool = True
    """Whether the enemy's player may give up an attack that has begun."""


class Alarm(Named, frozen=True, tag="alarm"):
    """A D6 at the table loses the mission if it is under the number of squads sent."""

    title: str
    when: str
    loss: str


class Withdrawal(Named, frozen=True, tag="withdrawal"):
    """Play goes on until every model is dead or has teleported out of a deployment area."""


class CarrySupplies(Named, frozen=True, tag="carry-supplies"):
    """Ammunition and psi points do not refill."""

    spare_loads: dict[Id, Count] = {}
    """The most reloads of each weapon that a model can take away from a cache."""


class Remark(Named, frozen=True, tag="remark"):
    """A special rule in the campaign's own words, for the players to apply."""

    title: str
    text: str


class RuledOut(Named, frozen=True, tag="ruled-out"):
    """`winner` cannot have won if the casualties are inside all of these bounds.

    It adds to what the scenario's victory list rules out.
    """

    winner: Id
    because: str
    least_killed: Count = 0
    most_killed: Count = 10_000
    least_survivors: Count = 0
    most_survivors: Count = 10_000


AnyRule = (
    ChooseSquads
    | Rest
    | Regroup
    | BlipPool
    | TeleportIn
    | Transport
    | KeepSecured
    | SameBoard
    | StandingBoard
    | BoardsInAdvance
    | SecretOrders
    | Alarm
    | Withdrawal
    | CarrySupplies
    | Remark
    | RuledOut
)
R = TypeVar("R", bound=Named)


class Flag(Struct, frozen=True):
    """Something that a result leaves behind, and what it does to later missions."""

    id: Id
    name: str
    text: str
    lasts: Literal["campaign", "mission"] = "campaign"
    command: Shift = 0
    seconds: Shift = 0
    psi_percent: Annotated[int, Meta(ge=0, le=100)] = 100
    points: Shift = 0
    """Added to the points for a fresh force."""
    drop: Count = 0
    """Models to remove from a fresh force once it is bought."""
    letters: Count = 0
    """Lettered blips that the enemy loses, drawn at random from `letters_from`."""
    letters_from: tuple[str, ...] = ()


class Outcome(Struct, frozen=True):
    """What follows one result. With neither `then` nor `ends`, the next stage does."""

    text: str = ""
    then: Id = ""
    ends: Id = ""
    """The side that takes the campaign."""
    flags: tuple[Id, ...] = ()
    forfeit: bool = False
    """Whether a squad that was not sent is lost too."""
    no_survivors: bool = False
    """Whether this result means that everyone on the board died, named or not."""


class Stage(Struct, frozen=True):
    id: Id
    name: str
    outcomes: dict[Id, Outcome]
    """By winner: a side, or `draw`."""
    scenario: Id = ""
    """If not the stage's own id."""
    briefing: str = ""
    """In place of the scenario's story, on the mission's first page."""
    story: str = ""
    """The same, for the campaign's record."""
    muster: str = ""
    """The fresh force that it takes, in a few words."""
    repeat: Few = 1
    """How many times it is played before the next stage."""
    rules: tuple[AnyRule, ...] = ()
    sides: tuple[SidePlan, ...] = ()
    """In place of the scenario's own."""

    @property
    def scenario_id(self) -> str:
        return self.scenario or self.id


class Grade(Struct, frozen=True):
    kills: Count
    """The fewest kills that earn it."""
    name: str
    text: str


class Campaign(Struct, frozen=True):
    id: Id
    name: str
    summary: str
    stages: Annotated[tuple[Stage, ...], Meta(min_length=1, max_length=100)]
    story: str = ""
    side: Id = "marines"
    """The side whose roster the ledger keeps."""
    enemy: Id = "stealers"
    names: dict[Id, str] = {}
    """The two sides in print."""
    force: SidePlan | None = None
    """One force for the whole campaign. None: a fresh one for each mission."""
    max_bid: Count | None = None
    to_a_miniature: Count = 1
    """How many models of a rolled force can share one, since their squads take turns."""
    solo: bool = False
    resources: dict[Id, Count] = {}
    rules: tuple[AnyRule, ...] = ()
    """The rules of every stage."""
    flags: tuple[Flag, ...] = ()
    grades: tuple[Grade, ...] = ()
    """For a lost campaign."""

    def stage(self, stage_id: str) -> Stage:
        return next(stage for stage in self.stages if stage.id == stage_id)

    def rules_of(self, stage: Stage, kind: type[R]) -> list[R]:
        return [rule for rule in (*stage.rules, *self.rules) if isinstance(rule, kind)]

    def name_of(self, side: str) -> str:
        return self.names.get(side) or side.replace("-", " ").title()
