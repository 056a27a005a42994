"""A whole mission: the value that is saved, printed and shown as JSON."""

from typing import Annotated, Any, Literal, TypeVar

from msgspec import Meta, Struct, ValidationError, convert, field

from hulkgen.board.model import Board
from hulkgen.board.pieces.collection import Collection, Collections
from hulkgen.board.terrain import Terrain
from hulkgen.forces.model import Reference, Side
from hulkgen.forces.profiles import Troops
from hulkgen.missions.rules.named import Named
from hulkgen.missions.rules.victory import AnyCondition
from hulkgen.missions.twists.parts import Twist
from hulkgen.values import FIRST_EDITION, Count, Table, always_written

N = TypeVar("N", bound=Named)

Topic = Literal[
    "objective", "twist", "forces", "deployment", "special", "victory", "reference", "solo"
]
Difficulty = Literal["easy", "even", "hard"]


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

    def typed(self, kind: type[N]) -> N | None:
        """Its parameters as `kind`, or None if they do not fit, as a pack's namesake may not."""
        try:
            return convert(self.params | {"rule": kind.name()}, kind)
        except ValidationError:
            return None


class Arrival(Struct, frozen=True, omit_defaults=True):
    """How some squads, or a side's blips, come into play."""

    side: str
    at: Literal["deployment", "anywhere", "entries"]
    """Only those who come by `entries` start off the board."""
    squads: tuple[str, ...] = ()
    turn: Count = 1
    """The first turn in which any of them can come on."""
    turns_by_d6: tuple[Count, ...] = ()
    """Where a D6 gives each squad's turn."""
    models_a_turn: Count | None = None


class Options(Struct, frozen=True, omit_defaults=True):
    """What the player asked for. Files are named as he typed them."""

    edition: str | None = None
    """None for the first."""
    points: int | None = None
    army: str | None = None
    force: str | None = None
    enemy: str | None = None
    enemy_points: int | None = None
    enemy_force: str | None = None
    extended: bool = False
    psykers: bool = False
    solo: bool = False
    twists: int | None = None
    """How many in all. Those that `twist` does not name are rolled."""
    twist: tuple[str, ...] = ()
    deploy: tuple[str, ...] = ()
    board: str | None = None
    tile_set: str | None = None
    cards: int | None = None
    terrain: bool = False
    decks: int | None = None
    collection: Collections | None = None
    table: str | None = None
    allow_missing: int = 0
    difficulty: str | None = None
    best_of: int | None = None
    games: int | None = None
    packs: tuple[str, ...] = ()
    paper: str | None = None
    ink: str | None = None


class Story(Struct, frozen=True):
    title: str
    hulk: str
    scenario: str
    """The scenario in print, such as `Establish a Perimeter`."""
    text: str


class Impossible(Struct, frozen=True):
    """`winner` cannot have won if the first side's casualties are inside all of these bounds."""

    winner: str
    because: str
    least_killed: Count = 0
    most_killed: Count = 10_000
    least_survivors: Count = 0
    most_survivors: Count = 10_000

    def covers(self, winner: str, killed: int, survivors: int) -> bool:
        return (
            winner == self.winner
            and self.least_killed <= killed <= self.most_killed
            and self.least_survivors <= survivors <= self.most_survivors
        )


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
    mission: Count = 0
    """Its number in the campaign, for `--mission`. A file from release 0.1 has none."""
    impossible: tuple[Impossible, ...] = ()
    """The results that the ledger refuses."""
    no_survivors: tuple[str, ...] = ()
    """The results that mean that everyone died, named or not."""
    boards: Count = 0
    """How many the whole campaign has, where they are laid in advance."""
    kills: int = 0
    """The campaign's kills before this mission."""


class Outlook(Struct, frozen=True, omit_defaults=True):
    """How simulated players fare in a mission."""

    chance: Annotated[float, Meta(ge=0, le=1)]
    """The first side's, with this force."""
    turns: Count
    fair_bid: Count | None
    """None if no bid makes it even, or if the force is not bid for."""
    games: Count
    """Those that were played to find the chance and the turns."""
    wins: dict[str, Count] = {}
    """The games that each side won, if there are more than two sides."""


class Mission(Struct, frozen=True, omit_defaults=True, kw_only=True):
    format: int
    version: str
    edition: str = always_written(FIRST_EDITION)
    seed: str
    seeds: dict[str, str]
    chosen: dict[str, str] = {}
    """The exact seed of a `board` or of the `marines`, where a search chose among several."""
    options: Options
    scenario: str
    story: Story
    rules: tuple[Rule, ...]
    board: Board
    sides: tuple[Side, ...]
    reference: Reference
    victory: tuple[AnyCondition, ...] = ()
    """Empty for a pack's scenario that has its victory only in words."""
    arrivals: tuple[Arrival, ...] = ()
    twists: tuple[Twist, ...] = field(default_factory=lambda: ())
    """A default that a function makes is written out, so the key is there with no twists too."""
    terrain: dict[str, Terrain] = {}
    troops: dict[str, Troops] = {}
    """By side."""
    collection: Collection | None = None
    """The collection that `options` names, for when its file is not at hand."""
    debrief: Debrief | None = None
    outlook: Outlook | None = None
    outlook_of: str = ""
    """A digest of what the outlook's games were played on, by which an edit is noticed."""
    command: str
    """The command that makes it again, if any does. It is last, so a file cut short lacks it."""

    def rule(self, name: str) -> Rule | None:
        return next((rule for rule in self.rules if rule.name == name), None)

    def named(self, kind: type[N]) -> N | None:
        """The typed parameters of a named rule, if the mission has it."""
        rule = self.rule(kind.name())
        return rule.typed(kind) if rule else None

    @property
    def is_unopposed(self) -> bool:
        """Whether a campaign's blips are used up, so that there is only a result to record."""
        enemies = [side.blips for side in self.sides[1:]]
        return bool(enemies) and all(b and b.total == 0 and b.ambush == 0 for b in enemies)

    @property
    def needs_psychic_cards(self) -> bool:
        """The one part of any army's rules that the computer leaves out."""
        return any(note.id == "cards" for side in self.sides for note in side.notes)

    def rules_on(self, topic: Topic) -> list[Rule]:
        return [rule for rule in self.rules if rule.topic == topic]
