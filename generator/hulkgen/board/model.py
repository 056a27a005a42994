"""A finished board, as a mission file holds it."""

from itertools import chain
from typing import Literal

from msgspec import Struct

from hulkgen.values import Square, always_written

Facing = Literal["north", "east", "south", "west"]
ZoneKind = Literal["deployment", "objective", "exit"]

STEP: dict[Facing, tuple[int, int]] = {
    "north": (0, -1),
    "east": (1, 0),
    "south": (0, 1),
    "west": (-1, 0),
}

KEY_ROOM = "key-room"
"""The mark, on a card or a drawn map, of the room that a scenario is about."""

UNKNOWN_SECTION = "unknown"
"""The kind of floor that no known section covers. It can be printed, but not built."""


class LaidTile(Struct, frozen=True):
    """A geotile on the table. Width and height are as laid; `turns` are clockwise quarters."""

    id: str
    x: int
    y: int
    deck: int
    width: int
    height: int
    turns: int
    name: str = ""


class Section(Struct, frozen=True):
    id: int
    kind: str
    squares: tuple[Square, ...]


class Door(Struct, frozen=True):
    """A door on its square. `kind` is `door`, `locked` or `sphincter`."""

    kind: str
    square: Square


class Entry(Struct, frozen=True, omit_defaults=True):
    """An open end. `square` is its last floor square, and `facing` points off the board."""

    id: str
    side: str
    square: Square
    facing: Facing
    secured: bool
    group: str = ""
    """Entries that belong together, such as a pair on one side of the map."""


class Zone(Struct, frozen=True, omit_defaults=True):
    """Marked squares. A corridor added to an open end lists them from its far end inward."""

    id: str
    kind: ZoneKind
    side: str | None
    squares: tuple[Square, ...]
    label: str = ""
    """What the rules call it, such as `Control room`."""
    end: str = ""
    """The letter of the open end that this zone holds, if any."""
    facing: Facing | None = None
    """The way off the board at that end."""
    squads: tuple[str, ...] = ()
    """The squads suggested for a deployment zone."""
    overflow: tuple[Square, ...] = ()
    """Squares in front of a full corridor, on which the rest of its models stand."""
    lengthened: int = 0
    """Squares added at the far end for a large force."""


class Feature(Struct, frozen=True, omit_defaults=True):
    kind: str
    square: Square
    label: str = ""
    """Tells features of one kind apart. The two ends of a ladder share a label."""
    to: Square | None = None
    """Where a ladder or pitfall leads."""


class Board(Struct, frozen=True, omit_defaults=True):
    tiles: tuple[LaidTile, ...]
    sections: tuple[Section, ...]
    doors: tuple[Door, ...]
    entries: tuple[Entry, ...]
    zones: tuple[Zone, ...]
    features: tuple[Feature, ...]
    name: str = ""
    style: Literal["hulk", "hive"] = always_written("hulk")
    square_mm: float = always_written(30.0)
    missing: dict[str, int] = {}
    """Sections (and `door`s) that the player's collection lacks: kind -> count."""

    @property
    def floor(self) -> frozenset[Square]:
        return frozenset(chain.from_iterable(section.squares for section in self.sections))

    @property
    def decks(self) -> list[int]:
        return sorted({section.squares[0][2] for section in self.sections})
