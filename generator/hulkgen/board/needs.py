"""What a scenario asks of its board."""

from math import sqrt
from typing import Annotated, Literal

from msgspec import Meta, Struct, structs

from hulkgen.advice import advice
from hulkgen.board.ground import Where
from hulkgen.board.named_measures import AnyMeasure
from hulkgen.board.pieces.geotiles import TypedTile
from hulkgen.errors import Refusal
from hulkgen.values import Id, Located

LONGEST_LINE = 20
USUAL_CARDS = 8
MOST_CARDS = 40
MOST_DECKS = 3
FAR = 10_000

Figure = Annotated[int, Meta(ge=0, le=1_000)]
Few = Annotated[int, Meta(ge=1, le=20)]
Span = Figure | tuple[Figure, Figure]
"""`10` is at least ten; `[18, 40]` is from 18 to 40."""


def least_and_most(span: Span) -> tuple[int, int]:
    return (span, FAR) if isinstance(span, int) else span


def _in_order(**spans: Span | None) -> None:
    for key, span in spans.items():
        if isinstance(span, tuple) and span[0] > span[1]:
            raise ValueError(f"'{key}' runs from {span[0]} down to {span[1]}: put the least first")


class Area(Struct, frozen=True):
    """Marked squares of one purpose: where a side deploys, its objective, or its way out."""

    place: Literal["corridor", "room", "key-room", "end", "in-arrow", "out-arrow"]
    side: Id | None = None
    label: str = ""
    count: Few = 1
    length: Annotated[int, Meta(ge=2, le=20)] = 5
    """The squares of a corridor."""
    holds: Annotated[int, Meta(ge=0, le=100)] = 0
    """The least squares of a room, doorways included."""
    doorways: Few | None = None
    card: Id | None = None
    """The room must be on this one of `own_cards`."""
    steps: Span = 0
    """The walk from each of the first side's starting places."""
    apart: Span = 0
    """The walk between any two of these areas."""
    entry_for: Id | None = None
    """This side comes in at the far end of the corridor."""

    def __post_init__(self) -> None:
        _in_order(steps=self.steps, apart=self.apart)
        if self.count > 1 and self.place in ("key-room", "in-arrow", "out-arrow"):
            raise ValueError(f"a board has only one {self.place}: remove 'count'")
        if not self.is_room and (self.holds or self.doorways or self.card):
            raise ValueError("'holds', 'doorways' and 'card' are for rooms: add `place: room`")
        if self.entry_for and not self.is_corridor:
            raise ValueError("'entry_for' is for corridors: add `place: corridor`")

    @property
    def is_room(self) -> bool:
        return self.place in ("room", "key-room")

    @property
    def is_corridor(self) -> bool:
        return self.place in ("corridor", "in-arrow", "out-arrow")


class Entries(Struct, frozen=True):
    """The open ends by which one side comes in."""

    side: Id = "stealers"
    count: Few | tuple[Few, Few] | None = None
    """Exactly so many, or from the least to the most. Left out, it is every spare open end."""
    steps: Span | None = None
    apart: Span = 0
    from_exits: Figure = 0
    """The least walk to any exit."""
    group: str = ""
    map_sides: Annotated[int, Meta(ge=2, le=4)] | None = None
    """Share them equally among this many sides of the map."""

    def __post_init__(self) -> None:
        _in_order(count=self.count, steps=self.steps, apart=self.apart)
        if self.map_sides and (not isinstance(self.count, int) or self.count % self.map_sides):
            raise ValueError("'map_sides' needs a 'count' that it divides")


class Fixture(Struct, frozen=True):
    """Features that the scenario's rules refer to."""

    kind: Id
    place: Literal["corner", "centre", "far-wall", "dead-end", "alcove"] = "corner"
    room: str = ""
    """The label of the rooms that each hold `count` of them."""
    count: Few = 1
    numbered: bool = False
    steps: Span = 0
    apart: Span = 0

    def __post_init__(self) -> None:
        _in_order(steps=self.steps, apart=self.apart)
        if self.kind in ("ladder", "pitfall"):
            raise ValueError(f"a {self.kind} comes with the decks: give `decks: 2` instead")
        if self.in_room != bool(self.room):
            raise ValueError("give either a 'room', or `place: dead-end` or `place: alcove`")

    @property
    def in_room(self) -> bool:
        return self.place not in ("dead-end", "alcove")


class Limits(Struct, frozen=True):
    """What makes the board good. A limit that is left out is scaled to the cards."""

    rooms: Span | None = None
    loops: Span | None = None
    doors: Figure | None = None
    entries: Span | None = None
    line: Annotated[int, Meta(ge=5, le=200)] = LONGEST_LINE
    extent: tuple[Figure, Figure] | None = None

    def __post_init__(self) -> None:
        _in_order(rooms=self.rooms, loops=self.loops, entries=self.entries)


class Needs(Struct, frozen=True):
    tile_set: Located = Located("deathwing")
    cards: Annotated[int, Meta(ge=1, le=MOST_CARDS)] = USUAL_CARDS
    own_cards: Annotated[tuple[TypedTile, ...], Meta(max_length=10)] = ()
    """Geotiles that are always laid, whatever the tile set. They count toward `cards`."""
    key_card: Literal["shuffled", "extra", "last"] = "shuffled"
    """`extra`: if drawn, it is laid as well as the others. `last`: it is laid on the out-arrow."""
    decks: Annotated[int, Meta(ge=1, le=MOST_DECKS)] = 1
    terrain: bool = False
    doors: Literal["door", "locked"] = "door"
    deployment: Annotated[tuple[Area, ...], Meta(max_length=10)] = (
        Area("corridor", "marines", count=2),
    )
    objectives: Annotated[tuple[Area, ...], Meta(max_length=10)] = ()
    exits: Annotated[tuple[Area, ...], Meta(max_length=10)] = ()
    entries: Annotated[tuple[Entries, ...], Meta(max_length=10)] = (Entries(),)
    features: Annotated[tuple[Fixture, ...], Meta(max_length=20)] = ()
    limits: Limits = Limits()
    measures: Annotated[tuple[AnyMeasure, ...], Meta(max_length=10)] = ()
    """What the story takes for granted. Unlike the rest, these give way if they cannot be met."""

    def __post_init__(self) -> None:
        if any(area.side is None for area in self.deployment):
            raise ValueError("each 'deployment' needs a 'side', such as `side: marines`")
        if not self.deployment and not (self.entries and self.entries[0].count):
            raise ValueError("with no 'deployment', the first 'entries' needs a 'count'")
        if sum(entries.count is None for entries in self.entries) > 1:
            raise ValueError("only one side can take every spare entry: give the others a 'count'")
        if len(self.own_cards) > self.cards:
            raise ValueError("there are more 'own_cards' than 'cards': raise 'cards'")
        if self.key_card == "extra" and any(a.place == "key-room" for a in self.deployment):
            raise ValueError("an 'extra' key card may not be drawn, so no side can deploy on it")
        self._check_names()

    def _check_names(self) -> None:
        cards = [card.id for card in self.own_cards]
        if len(set(cards)) < len(cards):
            raise ValueError("two of the 'own_cards' have the same id: rename one")
        for area in self.areas:
            if area.card and area.card not in cards:
                raise ValueError(f"there is no card '{area.card}': add it to 'own_cards'")
        rooms = [area.label for area in self.areas if area.is_room]
        for fixture in self.features:
            if fixture.room and fixture.room not in rooms:
                raise ValueError(f"no room has the label of the {fixture.kind}'s 'room': add one")

    @property
    def areas(self) -> tuple[Area, ...]:
        return (*self.deployment, *self.objectives, *self.exits)

    def areas_at(self, where: Where) -> list[Area]:
        if where.zones:
            return list(self.objectives if where.zones == "objective" else self.exits)
        return [area for area in self.deployment if area.side == where.deployment]

    def has(self, where: Where) -> bool:
        entering = [e.side for e in self.entries] + [a.entry_for for a in self.areas if a.entry_for]
        kinds = [fixture.kind for fixture in self.features]
        return bool(self.areas_at(where)) or where.entries in entering or where.features in kinds

    def uses(self, place: str) -> bool:
        return any(area.place == place for area in self.areas)


def reach(cards: int) -> float:
    """How far one can walk on a board, against the usual one: it grows as a square's side does."""
    return sqrt(cards / USUAL_CARDS) if cards > 3 else cards / 6


def adjusted(
    needs: Needs,
    *,
    tile_set: str | None = None,
    cards: int | None = None,
    terrain: bool = False,
    decks: int | None = None,
) -> Needs:
    """The needs as a player's options change them. Distances and loops follow the cards."""
    if decks is not None and not 1 <= decks <= MOST_DECKS:
        way_out = advice("Give {decks:1 to {most}}.", most=MOST_DECKS)
        raise Refusal(f"a board cannot have {decks} decks", way_out)
    if cards is not None and cards != needs.cards:
        needs = _scaled(needs, cards)
    return structs.replace(
        needs,
        tile_set=Located(tile_set) if tile_set else needs.tile_set,
        terrain=terrain or needs.terrain,
        decks=decks or needs.decks,
    )


def _scaled(needs: Needs, cards: int) -> Needs:
    least = max(1, len(needs.own_cards))
    if not least <= cards <= MOST_CARDS:
        way_out = advice("Give {cards:{least} to {most}}.", least=least, most=MOST_CARDS)
        raise Refusal(advice("this scenario cannot be laid with {cards:{n}}", n=cards), way_out)
    factor = reach(cards) / reach(needs.cards)

    def walk(span: Span) -> Span:
        # A larger board may be walked further, but need not be.
        low, high = least_and_most(span)
        return int(low * min(factor, 1)), min(FAR, int(high * max(factor, 1)))

    def areas(listed: tuple[Area, ...]) -> tuple[Area, ...]:
        return tuple(structs.replace(a, steps=walk(a.steps), apart=walk(a.apart)) for a in listed)

    entries = tuple(
        structs.replace(
            e,
            steps=None if e.steps is None else walk(e.steps),
            apart=walk(e.apart),
            from_exits=least_and_most(walk(e.from_exits))[0],
        )
        for e in needs.entries
    )
    return structs.replace(
        needs,
        cards=cards,
        deployment=areas(needs.deployment),
        objectives=areas(needs.objectives),
        exits=areas(needs.exits),
        entries=entries,
        features=tuple(
            structs.replace(f, steps=walk(f.steps), apart=walk(f.apart)) for f in needs.features
        ),
        limits=structs.replace(needs.limits, loops=None, doors=None, extent=None),
    )


def side_in_words(side: str) -> str:
    """A side's id as words, since a board does not know its name."""
    return "Genestealers" if side == "stealers" else side.replace("-", " ").title()
