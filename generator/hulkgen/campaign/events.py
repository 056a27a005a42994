"""What a ledger holds. Each event carries its own consequences, so reading it applies no rule."""

from typing import Literal

from msgspec import Struct

from hulkgen.campaign.definition import Campaign
from hulkgen.campaign.expedition.parts import Expedition, Progress
from hulkgen.forces.model import Side


class Choices(Struct, frozen=True, omit_defaults=True):
    """How the players' own table is set up."""

    collection: str | None = None
    """The collection itself, as YAML text: its file may have gone by next week."""
    table: str | None = None
    allow_missing: int = 0
    tile_set: str | None = None
    cards: int | None = None
    packs: tuple[str, ...] = ()
    paper: str | None = None
    ink: str | None = None
    edition: str | None = None
    """None for the first. It never changes."""

    @property
    def layout(self) -> tuple[object, ...]:
        """The choices that shape a board."""
        return self.collection, self.table, self.allow_missing, self.tile_set, self.cards


class Orders(Struct, frozen=True, omit_defaults=True):
    """What the players ask of the next mission."""

    squads: tuple[str, ...] = ()
    attack: bool = False
    board: Literal["new", "same"] | None = None
    board_file: str | None = None
    deploy: tuple[str, ...] = ()
    force: str | None = None
    drop: tuple[str, ...] = ()
    choose: str | None = None
    """A sector of an expedition."""


class Ending(Struct, frozen=True, omit_defaults=True):
    winner: str
    text: str
    broken: bool = False
    """Whether it came of having nobody to send, which a correction can reverse."""
    grade: str = ""
    epitaph: str = ""


class Changes(Struct, frozen=True, omit_defaults=True):
    """An event's consequences. Models and squads are named by id."""

    dead: dict[str, str] = {}
    """Model -> how he died: `teleport`, `battle`, `forfeit` or `correction`."""
    revived: tuple[str, ...] = ()
    dropped: tuple[str, ...] = ()
    moves: dict[str, str] = {}
    """Model -> his new squad."""
    garrison: tuple[str, ...] = ()
    resources: dict[str, int] = {}
    """Added to each resource."""
    kills: int = 0
    kills_by: dict[str, int] = {}
    """Model -> his share of the kills."""
    names: dict[str, str] = {}
    """Model or squad -> its new name."""
    flags: tuple[str, ...] = ()
    lapsed: tuple[str, ...] = ()
    letters: tuple[str, ...] | None = None
    """The lettered blips that the enemy is now without."""
    secured: tuple[str, ...] | None = None
    fought: tuple[str, ...] | None = None
    ammo: dict[str, dict[str, int]] = {}
    """Model -> wargear -> shots left."""
    psi: dict[str, int] = {}
    stage: str | None = None
    ending: Ending | None = None
    reopened: bool = False
    progress: Progress | None = None


class BaseEvent(Struct, frozen=True, omit_defaults=True, kw_only=True, tag_field="event"):
    """What every kind of event holds."""

    says: tuple[str, ...]
    """The consequences in words, as they were given at the time. Never a secret."""
    changes: Changes = Changes()
    choices: Choices | None = None
    """The players' table, from this event on."""


class Start(BaseEvent, frozen=True, tag="start"):
    version: str
    seed: str
    hulk: str
    solo: bool
    campaign: Campaign
    force: Side | None = None
    boards: dict[str, str] = {}
    """Boards laid in advance, as YAML text, by slot (see `State.slot`)."""
    expedition: Expedition | None = None


class Sealed(BaseEvent, frozen=True, tag="sealed"):
    """Squads chosen in secret."""

    squads: tuple[str, ...] = ()
    """Release 0.1 wrote them plainly."""
    seal: str = ""
    """The squads, in a form that no glance can read."""
    page: str = ""
    """A preview for a phone that the attack will outdate, from the ledger's folder."""


class Launch(BaseEvent, frozen=True, tag="mission", kw_only=True):
    """A mission printed and ready to play."""

    orders: Orders
    squads: tuple[str, ...]
    models: tuple[str, ...]
    """Those who reach the board."""
    rolls: dict[str, tuple[int, ...]] = {}
    """The dice of each model's teleport, and of a solo `attack`."""
    force: Side | None = None
    """A fresh force, for this mission alone."""
    mission: str
    """The whole mission file. As text, it costs nothing until it is wanted."""


class Result(BaseEvent, frozen=True, tag="result"):
    winner: str
    blips: int = 0
    note: str = ""


class NoAttack(BaseEvent, frozen=True, tag="no-attack"):
    squads: tuple[str, ...]
    rolls: dict[str, tuple[int, ...]] = {}
    note: str = ""


class Regrouping(BaseEvent, frozen=True, tag="regroup"):
    pass


class Correction(BaseEvent, frozen=True, tag="adjust"):
    note: str


class Renaming(BaseEvent, frozen=True, tag="rename"):
    pass


Event = Start | Sealed | Launch | Result | NoAttack | Regrouping | Correction | Renaming
