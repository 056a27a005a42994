"""An army's definition: its models, its list of squads or its blips, and its rules."""

import re
from typing import Annotated, NamedTuple

from msgspec import Meta, Struct, structs

from hulkgen.files import scalars
from hulkgen.files.tree import Node
from hulkgen.forces.armies.figures import Blows, Few, Figure, Price, Score
from hulkgen.forces.armies.wargear import Armoury
from hulkgen.forces.model import Timer
from hulkgen.forces.plan import Limit
from hulkgen.library import Library
from hulkgen.values import Id, Located, to_id

Weight = Annotated[int, Meta(ge=0, le=100)]
"""How often a roll takes something, against the usual 10. It is no rule of the game."""


class Group(NamedTuple):
    """Several models of one kind: `3 storm-bolter`."""

    number: int
    model: str

    @classmethod
    def from_node(cls, node: Node, key: str) -> "Group":
        text = scalars.text(node, key).strip()
        match = re.fullmatch(r"([0-9]{1,9}) *[x×]? +(.+)", text, re.DOTALL)
        group = cls(int(match[1]), to_id(match[2])) if match else cls(1, to_id(text))
        if not 1 <= group.number <= 20:
            raise node.refusal(f"'{key}' cannot have {group.number} of a model", "Use 1 to 20.")
        return group


Groups = Annotated[tuple[Group, ...], Meta(min_length=1, max_length=20)]


class Profile(Struct, frozen=True):
    """A kind of model. What it leaves out is as the army's `usual`."""

    title: str
    wargear: tuple[Id, ...] = ()
    rank: Id = ""
    ap: Figure | None = None
    target: Id = ""
    front: Blows | None = None
    side: Blows | None = None
    rear: Blows | None = None
    leader: bool = False
    command: Figure | None = None
    side_command: Figure | None = None
    """While one is on the board, a side with no command points has a D6 and this many more."""
    psi: Figure | None = None
    """Psi points for each level."""
    repair: Score | None = None
    repairs_alone: bool = False
    """Whether it needs none of its kind near it."""
    fends: Score | None = None
    """It cannot fight, and lives through an assault only on this score."""
    rules: tuple[Id, ...] = ()
    miniature: Id = ""
    """The miniature that stands for it, if not one of its own."""
    large: bool = False
    """Whether it covers four squares."""
    cards: bool = False
    """Whether it needs the Psychic Attack Cards."""
    adds_lowest: bool = False
    """Whether it adds its lowest die to its highest in a close assault."""
    in_place_of: Few | None = None
    """Once a mission, one can take the place of a blip that hides this many."""


class Usual(Struct, frozen=True):
    rank: Id
    ap: Figure
    target: Id
    front: Blows


class Option(Struct, frozen=True):
    """It does one thing: `becomes`, `gives`, `adds`, `reloads` or `level`."""

    title: str
    cost: Figure
    model: tuple[Id, ...] = ()
    """The kinds of model that can take it. The first that is not yet changed does."""
    becomes: Id = ""
    gives: tuple[Id, ...] = ()
    everyone: bool = False
    adds: tuple[Group, ...] = ()
    reloads: Id = ""
    level: bool = False
    most: Few = Few(1)
    """Times for a squad or, for reloads, for each weapon."""
    choice: Id = ""
    """Options of one choice exclude each other."""
    extended: bool = False
    weight: Weight = 10
    suits: tuple[Id, ...] = ()

    def __post_init__(self) -> None:
        effects = (self.becomes, self.gives, self.adds, self.reloads, self.level)
        if sum(map(bool, effects)) != 1:
            raise ValueError("an option needs exactly one of: becomes, gives, adds, reloads, level")


class SquadType(Struct, frozen=True):
    title: str
    cost: Price
    models: Groups
    options: tuple[Id, ...] = ()
    """They take effect in this order, whatever the order in which they are chosen."""
    extended: bool = False
    weight: Weight = 10
    suits: tuple[Id, ...] = ()


class Brood(Struct, frozen=True):
    """What a blip can turn into, for a rolled table."""

    models: Groups
    weight: Weight = 10
    once: bool = False


class BlipList(Struct, frozen=True):
    cups: dict[Id, dict[str, Figure]]
    cup: Id = ""
    """The cup that this army always uses, whatever the scenario's."""
    numbered: Id = ""
    """The model that a numbered blip turns into."""
    broods: tuple[Brood, ...] = ()
    """What a lettered blip can be."""
    letters: dict[Id, dict[str, Groups]] = {}
    """Published tables of lettered blips."""
    dice: dict[Id, tuple[Brood, ...]] = {}
    """For each kind of blip that a D6 reveals, what its faces can be."""
    rules: tuple[Id, ...] = ()
    miniatures: Figure | None = None
    """The most models that can be in play at once, if that is not the usual 20."""

    @property
    def faces(self) -> list[str]:
        """All that can be printed on one of its blips."""
        return list(dict.fromkeys(face for cup in self.cups.values() for face in cup))


class Army(Struct, frozen=True):
    id: Id
    name: str
    side: str
    summary: str
    usual: Usual
    models: dict[Id, Profile]
    actions: dict[Id, Figure]
    wargear: tuple[Located, ...] = ()
    """The files of `definitions/wargear` that it draws on."""
    armoury: Armoury = Armoury()
    rules: tuple[Id, ...] = ()
    extended_rules: tuple[Id, ...] = ()
    names: Located = Located("marines")
    squads: dict[Id, SquadType] = {}
    options: dict[Id, Option] = {}
    limits: tuple[Limit, ...] = ()
    stand_ins: dict[Id, Id] = {}
    """A miniature that it has no model for -> the one of its own that it can be used as."""
    points: Figure = Figure(0)
    """For a game with no bid."""
    max_bid: Figure = Figure(0)
    campaign_bid: Figure = Figure(0)
    most_time: Figure = Figure(0)
    timer: Timer | None = None
    command: bool = False
    """Whether it rolls for command points."""
    marines: bool = False
    """Two such armies meet under the Marine-against-Marine rules."""
    corridor: Figure | None = None
    """Rolled for no more than `points`, it fits two corridors of this length."""
    phase_out: Figure | None = None
    """It vanishes when this percentage is left of the models that can repair themselves."""
    blips: BlipList | None = None

    @property
    def bought(self) -> bool:
        return bool(self.squads)

    def __post_init__(self) -> None:
        if self.campaign_bid < self.max_bid:
            structs.force_setattr(self, "campaign_bid", self.max_bid)


def load_army(library: Library, army_id: str) -> Army:
    return library.load("armies", army_id, Army)
