"""The parts of an expedition, as a ledger holds them. A definition is typed with the same parts."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from hulkgen.forces.model import Squad
from hulkgen.values import Count, Id

HURT, UNHURT = "hurt", "unhurt"
"""What a debrief says of the enemy's leader."""

Change = Annotated[int, Meta(ge=-3, le=3)]
Face = Annotated[int, Meta(ge=0, le=6)]
PerCent = Annotated[int, Meta(ge=0, le=100)]
Name = Annotated[str, Meta(min_length=1, max_length=40)]
Role = Literal["any", "leader", "gun", "heavy", "fire", "blade"]
"""A model by what he brings: a plain gun, one with counted shots, one that fills a section, or
skill in close assault."""
Danger = Literal["low", "usual", "high"]


class Trait(Struct, frozen=True, omit_defaults=True):
    """What an advance, a relic or a wound adds to the figures of a model who has this role."""

    name: Name
    role: Role = "any"
    ap: Change = 0
    assault: Change = 0
    dice: Change = 0
    """In close assault."""
    parries: Change = 0
    aim: Change = 0
    """Added to the dice of his gun."""
    range: Annotated[int, Meta(ge=2, le=24)] | None = None
    """The furthest that his gun now reaches."""
    reloads: Annotated[int, Meta(ge=0, le=3)] = 0
    command: Change = 0
    actions: dict[Literal["overwatch", "back", "door", "turn", "about"], Change] = {}
    """Added to the AP that each costs."""


class Fortune(Struct, frozen=True, omit_defaults=True):
    """What a prize, a price or a defeat does to the missions that follow."""

    name: Name
    lasts: Literal["campaign", "mission", "leader"] = "campaign"
    """`leader`: it counts in each mission in which the enemy's leader appears."""
    blips: Change = 0
    command: Change = 0
    saves: Change = 0
    """Added to the die that says whether a fallen model lives."""
    leader_ap: Change = 0
    leader_dice: Change = 0
    blunts: Trait | None = None
    """It applies to everyone who has its role."""


class Prize(Struct, frozen=True, omit_defaults=True):
    name: Name
    price: Fortune
    """Of passing it by."""
    danger: Danger = "usual"
    gives: Fortune | None = None
    recruits: bool = False
    relic: bool = False
    heals: bool = False


class Leader(Struct, frozen=True, omit_defaults=True):
    """The enemy's. Its figures are those of a leader among blips."""

    name: Name
    story: str = ""
    ap: Annotated[int, Meta(ge=1, le=12)] = 6
    dice: Annotated[int, Meta(ge=1, le=6)] = 4
    armies: tuple[Id, ...] = ()
    """Those that it can lead. With none, it leads an army that has no leader of its own."""


class Sector(Struct, frozen=True, omit_defaults=True, kw_only=True):
    """One place on the map, and the mission that is fought there."""

    id: Id
    name: str
    depth: Count
    """The number of its mission."""
    lane: Count
    """Where it lies across the map, from 0 to 4."""
    onward: tuple[Id, ...] = ()
    scenario: Id
    objective: str
    """The scenario's name."""
    task: str = ""
    twist: Id = ""
    twist_name: str = ""
    twist_text: str = ""
    prize: Id = ""
    relic: Trait | None = None
    leader: bool = False
    """Whether the enemy's leader appears."""
    danger: Danger = "usual"
    aim: Count
    """The chance in per cent for which it is tuned."""
    story: str = ""


class DiesOn(Struct, frozen=True):
    """The highest D6 on which a fallen model dies, after each result."""

    won: Face
    lost: Face


class Tables(Struct, frozen=True, kw_only=True):
    """All that a result can bring. The ledger keeps its own copy."""

    dies_on: DiesOn
    most_advances: Count
    prizes: dict[Id, Prize]
    advances: dict[Id, Trait]
    wounds: Annotated[dict[Id, Trait], Meta(min_length=1)]
    defeat: Fortune
    mourning: Fortune
    oath: Trait
    """For whoever takes a dead commander's place."""
    answers: dict[Id, Trait]
    hurt: dict[Id, Fortune]
    driven_off: dict[Id, Fortune]
    triumphant: dict[Id, Fortune]
    """With the two above: what becomes of the leader after a meeting."""


class Expedition(Struct, frozen=True, kw_only=True):
    """A map and its rules, fixed when the campaign starts."""

    sectors: tuple[Sector, ...]
    enemy: Id
    """Its army."""
    enemy_is_bought: bool
    leader: Leader
    leader_twist: Id
    """The twist whose time and place the leader takes."""
    party: Count
    """The most models that can be sent."""
    least: Count
    """The fewest. A company that cannot send so many is broken."""
    contest: tuple[PerCent, PerCent]
    """Fortunes and marks move a mission's chance no further than these."""
    leeway: PerCent
    """How much further they can move that of the last mission."""
    spare_names: tuple[str, ...]
    """For recruits."""
    miniatures: dict[str, int] = {}
    """How many of each the players own, if they have said. The suggested party keeps to them."""
    prologue: str = ""
    tables: Tables

    @property
    def length(self) -> int:
        return self.sectors[-1].depth

    def sector(self, sector_id: str) -> Sector:
        return next(sector for sector in self.sectors if sector.id == sector_id)

    def at_depth(self, depth: int) -> list[Sector]:
        return [sector for sector in self.sectors if sector.depth == depth]

    def prize_of(self, sector: Sector) -> Prize | None:
        return self.tables.prizes.get(sector.prize)


class Marks(Struct, frozen=True, omit_defaults=True):
    """What an expedition has made of one model."""

    advances: tuple[Trait, ...] = ()
    relics: tuple[Trait, ...] = ()
    wound: Trait | None = None

    @property
    def traits(self) -> tuple[Trait, ...]:
        return (*self.advances, *self.relics, *((self.wound,) if self.wound else ()))


Meeting = Literal["hurt", "driven-off", "triumphant", "slain"]


class Progress(Struct, frozen=True, omit_defaults=True):
    """An event's consequences for an expedition."""

    fortunes: tuple[Fortune, ...] = ()
    """Those that begin. A result also ends all that last for one mission."""
    marks: dict[str, Marks] = {}
    """Model -> all that he has now."""
    recruits: Squad | None = None
    fates: dict[str, int] = {}
    """Each model who fell -> the D6 that he rolled."""
    meeting: Meeting | None = None
    """What became of the enemy's leader."""
    scar: str = ""
    """The name of the fortune that this has left on it."""
    tale: tuple[str, ...] = ()
    """The paragraphs that the record tells of it."""
