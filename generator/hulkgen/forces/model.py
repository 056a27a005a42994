"""One side of a mission, as a mission file holds it: complete without its army list."""

from typing import Literal

from msgspec import Struct

from hulkgen.forces.colours import Colours
from hulkgen.values import Count, Table, always_written


class Supply(Struct, frozen=True, omit_defaults=True):
    """Counted ammunition: `load` shots in the weapon, and `reloads` more loads of that size."""

    wargear: str
    label: str
    load: Count
    reloads: Count = 0
    spent: Count = 0
    """Shots already used when the mission starts."""


class Odds(Struct, frozen=True, omit_defaults=True):
    """Exact chances against the side's `foe`, as fractions such as `11/36`."""

    win: str
    lose: str
    shot: str | None = None
    house_shot: bool = False
    house_assault: bool = False
    """Whether each rests on an unpublished figure, and so prints with a †."""
    guard_win: str | None = None
    guard_lose: str | None = None
    """The same two on guard, where he can be."""


class Model(Struct, frozen=True, omit_defaults=True):
    id: str
    name: str
    rank: str
    wargear: tuple[str, ...]
    profile: str = ""
    """Its kind of model in the army list."""
    title: str = ""
    """That kind in print, such as `Sergeant`."""
    gear: str = ""
    """Its wargear in print."""
    traits: tuple[str, ...] = ()
    """Its advances, relics and wounds in print. Its profile has their figures."""
    leader: bool = False
    """Whether it counts for the timer."""
    command: int = 0
    """Command points that it adds while in play."""
    supplies: tuple[Supply, ...] = ()
    psi: Count = 0
    odds: Odds | None = None
    named: bool = False
    """Whether a player or a rulebook gave the name, so that no roll changes it."""
    miniature: str = ""
    """The miniature that stands for it, by its id in a collection."""

    @property
    def gear_and_traits(self) -> str:
        return " · ".join(filter(None, (self.gear, *self.traits)))


class Squad(Struct, frozen=True):
    id: str
    type: str
    cost: int
    options: tuple[str, ...]
    models: tuple[Model, ...]
    name: str = ""
    title: str = ""
    """Its type in print, such as `Standard squad`."""
    house: bool = False
    """Whether its cost rests on an unpublished price, and so prints with a †."""
    named: bool = False
    reserve: bool = False
    """Whether it starts off the board, and so does not yet count for the timer."""
    chapter: str = ""
    colours: Colours = ()
    """Its own, where they differ from its side's."""


class Timer(Struct, frozen=True, omit_defaults=True):
    """How long a turn lasts, as the name of a rule in `timers` and its figures."""

    rule: Literal["leaders", "marine-against-marine"] = always_written("leaders")
    base: int = 0
    """Seconds before any leader is counted: time bought, a mission's gift, a penalty."""
    per_leader: int = 30
    minimum: int = 30
    house: bool = False
    """Whether its figures are unpublished, and so print with a †."""


class BlipChange(Struct, frozen=True):
    from_turn: Count
    per_turn: Count


class BlipDraw(Struct, frozen=True):
    """One face of a reinforcement die."""

    blips: Count = 0
    ambush: Count = 0


Contents = dict[str, Count]
"""The models that one blip turns into: kind -> how many."""


class Blips(Struct, frozen=True, omit_defaults=True):
    start: Count
    per_turn: Count
    total: Count | None
    """None when blips are unlimited."""
    ambush: Count | None
    """The most ambush blips in the mission; None when only the turn limits them."""
    schedule: tuple[BlipChange, ...] = ()
    die: tuple[BlipDraw, ...] = ()
    """Six faces, where a D6 sets each turn's reinforcements."""
    cup: dict[str, Count] = {}
    """The counters to draw from: what is printed on one -> how many."""
    letters: dict[str, str] = {}
    """What each lettered blip turns into, in print."""
    tables: tuple[Table, ...] = ()
    """Other tables that say what a blip is, such as the Orks' D6 tables."""
    house_cup: bool = False
    """Whether the cup's counts are unpublished, and so print with a †."""
    contents: dict[str, tuple[Contents, ...]] = {}
    """What each counter turns into. Where there are six broods, a D6 picks one."""


class Note(Struct, frozen=True):
    id: str
    title: str
    text: str


class Reference(Struct, frozen=True):
    """The figures and rules for exactly the models and weapons in play."""

    tables: tuple[Table, ...] = ()
    notes: tuple[Note, ...] = ()


class Side(Struct, frozen=True, omit_defaults=True, kw_only=True):
    """A force bought with points has `squads`; one that arrives as blips has `blips`."""

    id: str
    army: str
    name: str = ""
    """The side in print, such as `Marines`."""
    army_name: str = ""
    team: str = ""
    """Sides of one team are allies. Empty for a side that stands alone."""
    chapter: str = ""
    colours: Colours = ()
    points: int | None
    spent: int | None
    time: int = 0
    """Points spent on the timer."""
    timer_seconds: int | None
    timer: Timer | None = None
    command: int | None = None
    """Added to the D6 for command points, before any model's bonus. None: it has none."""
    squads: tuple[Squad, ...] = ()
    blips: Blips | None = None
    notes: tuple[Note, ...] = ()
    """Facts about this force as a whole, such as the Necrons' Phase Out number."""
    rules: tuple[str, ...] = ()
    """Special rules that it plays by beyond its army's own, such as `rapid-fire`."""
    profiles: tuple[str, ...] = ()
    """The kinds of model that its blips can turn into."""
    foe: str = ""
    """The model that its odds are against, in print, if that is no Genestealer."""
    models_a_turn: Count | None = None
    """The most that come on in a turn, for a force that stands in for blips."""

    @property
    def label(self) -> str:
        """What the side is called, even in a file that gives it no `name`."""
        return self.name or self.army_name or self.id.replace("-", " ").capitalize()

    @property
    def models(self) -> list[Model]:
        return [model for squad in self.squads for model in squad.models]
