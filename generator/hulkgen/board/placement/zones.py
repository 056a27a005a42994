"""Chosen spots -> the zones, lettered entries and features that a board shows."""

from collections.abc import Iterator, Sequence
from itertools import count, product
from string import ascii_uppercase
from typing import NamedTuple

from hulkgen.board.model import Entry, Feature, Section, Zone
from hulkgen.board.needs import Area, Entries, Fixture, Needs
from hulkgen.board.pieces.collection import Supplies
from hulkgen.board.placement.candidates import Spot, map_side
from hulkgen.board.placement.search import Placed
from hulkgen.board.placement.site import Room, Site, gap
from hulkgen.board.sections.spare_straights import ALCOVE, ARTERY, cut_corridor, spare_straights
from hulkgen.board.squares import neighbours, reading_order
from hulkgen.board.terrain import terrain_of
from hulkgen.errors import Refusal
from hulkgen.values import Square
from hulkgen.words import counted


class Marks(NamedTuple):
    entries: tuple[Entry, ...]
    zones: tuple[Zone, ...]
    features: tuple[Feature, ...]


def mark(needs: Needs, placed: Placed, site: Site, drawn: tuple[Feature, ...] = ()) -> Marks:
    """The entries, zones and features for the chosen spots.

    `drawn` features are on the floor already, and no others are put on their squares.
    """
    letters = _letters(placed, site)
    features = (*drawn, *_features(needs, placed, {feature.square for feature in drawn}))
    filled = {feature.square for feature in features if terrain_of(feature.kind).blocks_step}
    unsafe = filled | {
        feature.square for feature in features if terrain_of(feature.kind).keep_clear
    }
    entries: list[Entry] = []
    zones: list[Zone] = []
    for want, spot in placed:
        need, facing = want.need, spot.facing
        if isinstance(need, Entries) and facing:
            group = map_side(spot.at, site) if need.map_sides else need.group
            entries.append(Entry(letters[spot], need.side, spot.at, facing, False, group))
        elif isinstance(need, Area) and want.kind != "entry" and want.kind != "feature":
            squares = _standing_room(spot, need.holds, site)
            if want.kind == "deployment":
                barred = unsafe if spot.room else filled
                squares = tuple(square for square in squares if square not in barred)
            number, letter = str(len(zones) + 1), letters.get(spot, "")
            zones.append(Zone(number, want.kind, need.side, squares, need.label, letter, facing))
            if need.entry_for and facing:
                entries.append(Entry(letter, need.entry_for, squares[0], facing, False))
    return Marks(tuple(sorted(entries, key=by_letter)), tuple(zones), features)


def added_sections(
    placed: Placed, used: Sequence[Section], supplies: Supplies, style: str
) -> list[Section]:
    """The corridors and alcoves. They are cut apart from the cards, so that they can be moved."""
    spare = spare_straights(used, supplies, style)
    sections = []
    for want, spot in placed:
        if want.kind != "feature":
            sections += cut_corridor(spot.added, spare)
        elif spot.added:
            sections.append(Section(0, ARTERY if style == "hive" else ALCOVE, spot.added))
    return sections


def by_letter(entry: Entry) -> tuple[int, str]:
    return len(entry.id), entry.id


def _alphabet() -> Iterator[str]:
    """A to Z, then AA, AB and so on."""
    return ("".join(word) for size in count(1) for word in product(ascii_uppercase, repeat=size))


def _letters(placed: Placed, site: Site) -> dict[Spot, str]:
    """The entries, nearest to the start first; then the ends that hold corridors and exits."""
    starts = [spot for want, spot in placed if want.is_start]

    def nearness(spot: Spot) -> tuple[int, tuple[int, int, int]]:
        return min(start.steps_to(spot, site) for start in starts), reading_order(spot.at)

    entries = sorted((spot for want, spot in placed if want.kind == "entry"), key=nearness)
    held = [spot for want, spot in placed if spot.facing and isinstance(want.need, Area)]
    return dict(zip(entries + held, _alphabet(), strict=False))


def _standing_room(spot: Spot, models: int, site: Site) -> tuple[Square, ...]:
    """The squares of a zone at this spot.

    A room takes in doorways until it holds its models, first those that need no door. A drawn room,
    which is on no card, has its doors fixed already.
    """
    if not (spot.room and spot.room.card):
        return spot.squares
    ways = sorted(spot.room.doorways, key=lambda s: sum(n in site.floor for n in neighbours(s)))
    return (*spot.squares, *ways[: max(0, models - len(spot.squares))])


def _features(needs: Needs, placed: Placed, taken: set[Square]) -> Iterator[Feature]:
    for fixture in needs.features:
        squares = [spot.squares[0] for want, spot in placed if want.need is fixture]
        for want, spot in placed:
            if fixture.in_room and isinstance(want.need, Area) and want.need.label == fixture.room:
                free = [square for square in _places(fixture, spot) if square not in taken]
                if len(free) < fixture.count:
                    kind = counted(fixture.count, fixture.kind.replace("-", " "))
                    cause = f"the {fixture.room} has no room for {kind}"
                    raise Refusal(cause, "Use a larger room, or a smaller `count`.")
                squares += free[: fixture.count]
        taken.update(squares)
        for number, square in enumerate(squares, 1):
            yield Feature(fixture.kind, square, str(number) if fixture.numbered else "")


def _places(fixture: Fixture, spot: Spot) -> list[Square]:
    """The squares of a room in the order that a feature would take them."""
    room = spot.room or Room(spot.squares, (), spot.at)
    central = sorted(room.inside, key=lambda square: gap(square, room.centre))
    if fixture.place == "centre":
        return central
    best = room.corners if fixture.place == "corner" else room.far_wall
    # What fills its square keeps to the walls, so as never to shut a way through.
    elsewhere = [] if terrain_of(fixture.kind).blocks_step else central
    return list(dict.fromkeys(best + elsewhere))
