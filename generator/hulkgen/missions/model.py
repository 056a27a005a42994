"""A whole mission: the value that is saved, printed and shown as JSON."""

from typing import Any, Literal

from msgspec import Struct

from hulkgen.board.model import Board
from hulkgen.forces.model import Reference, Side
from hulkgen.values import Table

Topic = Literal["objective", "forces", "deployment", "special", "victory", "reference", "solo"]


class Track(Struct, frozen=True):
    """A row of boxes to tick, each with a caption that may be empty."""

    label: str
    boxes: tuple[str, ...]


class Rule(Struct, frozen=True, omit_defaults=True):
    """A rule as data (`name` and `params`), and in plain words for this board."""

    name: str
    params: dict[str, Any]
    topic: Topic
    text: str
    title: str = ""
    table: Table | None = None
    track: Track | None = None


class Options(Struct, frozen=True, omit_defaults=True):
    """What the player asked for. Files are named as he typed them."""

    points: int | None = None
    army: str | None = None
    force: str | None = None
    enemy: str | None = None
    enemy_points: int | None = None
    enemy_force: str | None = None
    extended: bool = False
    psykers: bool = False
    solo: bool = False
    deploy: tuple[str, ...] = ()
    board: str | None = None
    tile_set: str | None = None
    cards: int | None = None
    terrain: bool = False
    decks: int | None = None
    collection: str | None = None
    table: str | None = None
    allow_missing: int = 0
    packs: tuple[str, ...] = ()
    paper: str | None = None
    ink: str | None = None


class Story(Struct, frozen=True):
    title: str
    hulk: str
    scenario: str
    """The scenario in print, such as `Establish a Perimeter`."""
    text: str


class Debrief(Struct, frozen=True, omit_defaults=True):
    """What a campaign needs to hear once this mission has been played."""

    ledger: str
    heading: str
    """Such as `Deathwing campaign, mission 3`."""
    winners: tuple[str, ...]
    """What `--winner` may be."""
    asks: tuple[str, ...]
    """The other flags of `campaign record` that apply, without their dashes."""
    forfeits: tuple[str, ...] = ()
    """The squads that `--forfeit` may name after a loss."""


class Mission(Struct, frozen=True, omit_defaults=True, kw_only=True):
    format: int
    version: str
    seed: str
    seeds: dict[str, str]
    options: Options
    scenario: str
    story: Story
    rules: tuple[Rule, ...]
    board: Board
    sides: tuple[Side, ...]
    reference: Reference
    debrief: Debrief | None = None
    command: str
    """The command that makes this mission again. It is last, so a file cut short lacks it."""

    def rule(self, name: str) -> Rule | None:
        return next((rule for rule in self.rules if rule.name == name), None)

    def rules_on(self, topic: Topic) -> list[Rule]:
        return [rule for rule in self.rules if rule.topic == topic]
