"""Which counters a mission needs, and what is on each."""

from collections.abc import Iterable, Iterator
from functools import cache
from typing import Annotated

from msgspec import Meta, Struct, structs

from hulkgen.board.model import Door, Entry
from hulkgen.forces.miniatures import behind_blips, not_in_the_box
from hulkgen.forces.model import Side
from hulkgen.forces.profiles import Aftermath, Trait, Troops
from hulkgen.library import Library
from hulkgen.render.drawing.maps import marks
from hulkgen.render.drawing.maps.captions import feature_name, zone_number
from hulkgen.render.drawing.maps.icons import FIXED, LANDING, door_icon, feature_icon
from hulkgen.render.drawing.maps.side_looks import Looks, zone_symbol
from hulkgen.render.drawing.palette import BLUE, DARK, GREEN, PURPLE, STEEL, Pen
from hulkgen.render.drawing.shapes import (
    Box,
    Colour,
    Drawing,
    Path,
    Shape,
    Stamp,
    Symbol,
    block,
    lettering,
    line,
    oval,
    polygon,
)
from hulkgen.render.export.subject import Subject
from hulkgen.render.export.tokens import PICTURES, Picture, scanner
from hulkgen.values import Id
from hulkgen.words import Words, load_template_data

BLIP, TOKEN, MARKER, MODEL, LARGE = 0.76, 0.72, 0.56, 0.84, 1.7
"""The sides of counters, in squares."""
MOST_OF_A_KIND = 60

Few = Annotated[int, Meta(ge=0, le=MOST_OF_A_KIND)]


class Marker(Struct, frozen=True):
    """One entry of `templates/counters.yaml`."""

    id: Id
    name: str
    picture: Picture
    most: Few
    each: Few = 1
    traits: tuple[Trait, ...] = ()
    leaves: tuple[Aftermath, ...] = ()
    wargear: tuple[Id, ...] = ()
    rules: tuple[Id, ...] = ()
    features: tuple[Id, ...] = ()
    actions: tuple[Id, ...] = ()


class CounterList(Struct, frozen=True):
    ambush: dict[str, Few]
    command_points: Few
    markers: tuple[Marker, ...]


class Counter(Struct, frozen=True):
    """A drawing in squares. One that `folds` has its back below its face."""

    drawing: Drawing
    folds: bool = False
    is_blip: bool = False


def counters_for(
    subject: Subject, library: Library, pen: Pen, *, on_poster: bool = False, dead_ends: int = 0
) -> list[Counter]:
    """The counters that a board and its mission need.

    A poster has its entries, zones and fixed features printed on it, so needs none for them.
    """
    board, words, key = subject.board, Words(library, "export"), Words(library, "legend")
    listed: CounterList = load_template_data(library, "counters.yaml", CounterList)
    counters = door_counters(board.doors, pen)
    for feature in marks.shown_features(board):
        if not (on_poster and feature.kind in FIXED):
            name = f"{feature_name(feature.kind, key)} {feature.label}".strip()
            if feature.kind == LANDING and feature.label:
                name = key("caption-landing", label=feature.label)
            icon = feature_icon(feature.kind, 0, -0.07, pen, scale=0.56)
            counters.append(_token(icon, name, TOKEN, pen))
    if not on_poster:
        counters += _places(subject, key, pen)
        counters += [_dead_end(words("dead-end"), pen)] * dead_ends
    if mission := subject.mission:
        colours = Looks(board).colours
        for side in not_in_the_box(mission.sides):
            if troops := mission.troops.get(side.id):
                counters += _models(side, troops, colours.get(side.id, STEEL), pen)
        for side in mission.sides:
            counters += _blips(side, listed, words, pen)
            if side.command is not None:
                points = range(1, listed.command_points + 1)
                counters += [_command(str(n), words("command"), pen) for n in points]
    for marker in listed.markers:
        picture = Stamp(_symbol(marker.picture, pen), 0, -0.06, scale=0.36)
        counters += [_token([picture], marker.name, MARKER, pen)] * _wanted(marker, subject)
    return counters


def _wanted(marker: Marker, subject: Subject) -> int:
    """How many of a marker to print, by the models, features and entries that need it."""
    calls = sum(feature.kind in marker.features for feature in subject.board.features)
    if mission := subject.mission:
        for side in mission.sides:
            troops = mission.troops.get(side.id)
            carried = [model.wargear for model in side.models]
            if troops and side.blips:
                carried += [profile.wargear for profile in troops.profiles]
            calls += sum(_calls_for(marker, wargear, troops) for wargear in carried)
        if any(rule.name in marker.rules for rule in mission.rules):
            calls += len(mission.board.entries)
    return min(marker.most, marker.each * calls)


def _calls_for(marker: Marker, wargear: tuple[str, ...], troops: Troops | None) -> bool:
    """Whether a model with this wargear can need the marker."""
    weapons = troops.weapons if troops else {}
    modes = [mode for name in wargear if name in weapons for mode in weapons[name].modes.values()]
    return (
        any(name in marker.wargear for name in wargear)
        or any(action in marker.actions for action in (troops.actions if troops else ()))
        or any(mode.leaves in marker.leaves for mode in modes)
        or any(trait in marker.traits for mode in modes for trait in mode.traits)
    )


@cache
def _symbol(picture: Picture | None, pen: Pen) -> Symbol:
    return Symbol(
        f"token-{picture}-{pen.name}", PICTURES[picture](pen) if picture else scanner(pen)
    )


def _token(
    picture: list[Shape], name: str, size: float, pen: Pen, colour: Colour = STEEL
) -> Counter:
    shapes: list[Shape] = [
        Path(block(0, 0, size), pen.tint(colour, 0.85)),
        *picture,
        lettering(0, size / 2 - 0.085, name, 0.09, pen.dark, size - 0.06),
    ]
    return Counter(Drawing.of(shapes, Box.about(0, 0, size, size)))


def door_counters(doors: Iterable[Door], pen: Pen) -> list[Counter]:
    def counter(kind: str) -> Counter:
        width, height, scale = (TOKEN, TOKEN, 0.68) if kind == "sphincter" else (0.9, 0.5, 0.86)
        shapes: list[Shape] = [
            Path(block(0, 0, width, height), pen.tint(STEEL, 0.5)),
            *door_icon(kind, 0, 0, pen, scale=scale),
        ]
        return Counter(Drawing.of(shapes, Box.about(0, 0, width, height)))

    return [counter(kind) for kind in sorted(door.kind for door in doors)]


def _places(subject: Subject, key: Words, pen: Pen) -> Iterator[Counter]:
    """What tells plain pieces apart: an arrow for each entry, and a marker for each zone."""
    board, looks = subject.board, Looks(subject.board)
    for entry in board.entries:
        yield _entry(entry, looks, pen)
    for zone in board.zones:
        look = looks.zone(zone)
        picture: list[Shape] = [Stamp(zone_symbol(look, pen), 0, -0.07, scale=0.6)]
        if zone.kind == "deployment":
            disc = Path(oval(0, -0.07, 0.23), pen.fill(look.colour), pen.dark, pen.line / 2)
            picture = [disc, lettering(0, -0.07, zone.id, 0.32, pen.on(), 0.36)]
        whose = subject.side_names.get(zone.side or "") if zone.kind == "deployment" else ""
        name = zone.label or whose or key(f"caption-{zone.kind}")
        number = "" if zone.kind == "deployment" else zone_number(zone, board)
        yield _token(picture, f"{name} {number}".strip(), TOKEN, pen, look.colour)


def _entry(entry: Entry, looks: Looks, pen: Pen) -> Counter:
    colour = looks.colours[entry.side]
    shapes: list[Shape] = [
        Path(block(0, 0, TOKEN), pen.tint(colour, 0.85)),
        Path(
            polygon((0, -0.32), (0.22, -0.13), (-0.22, -0.13)),
            pen.fill(colour),
            pen.stroke(colour),
            pen.line,
        ),
        *marks.entry_letter(entry, (0, 0.11), 0.21, looks, pen),
    ]
    return Counter(Drawing.of(shapes, Box.about(0, 0, TOKEN, TOKEN)))


def _models(side: Side, troops: Troops, colour: Colour, pen: Pen) -> Iterator[Counter]:
    """One to stand in for each miniature. A blip's models have no badge, and go by number."""
    needed = behind_blips(side.blips) if side.blips else {}
    hidden = [profile for profile in troops.profiles for _ in range(needed.get(profile.kind, 0))]
    badged = [(model.id, troops.profile(model.profile, model.wargear)) for model in side.models]
    badged += [(str(number), profile) for number, profile in enumerate(hidden, 1)]
    for badge, profile in badged:
        if profile:
            gear = [troops.weapons[name].name for name in profile.wargear]
            yield _model(badge, profile.title, gear, LARGE if profile.large else MODEL, colour, pen)


def _model(
    badge: str, title: str, gear: list[str], size: float, colour: Colour, pen: Pen
) -> Counter:
    """A model's counter, with an arrow that shows which way it faces."""
    arrow = polygon((0, -0.46 * size), (0.2 * size, -0.3 * size), (-0.2 * size, -0.3 * size))
    room = 0.92 * size
    shapes: list[Shape] = [
        Path(block(0, 0, size), pen.tint(colour, 0.85)),
        Path(arrow, pen.fill(colour), pen.stroke(colour), pen.line),
        lettering(0, -0.14 * size, badge, 0.25 * size, pen.dark, room),
        lettering(0, 0.08 * size, title, 0.14 * size, pen.dark, room),
    ]
    for row, name in enumerate(gear[:2]):
        shapes.append(lettering(0, (0.25 + 0.13 * row) * size, name, 0.105 * size, pen.dark, room))
    return Counter(Drawing.of(shapes, Box.about(0, 0, size, size)))


def _dead_end(name: str, pen: Pen) -> Counter:
    wall = Path(block(0, 0, 0.82, 0.2), pen.fill(DARK), pen.dark, pen.line)
    return Counter(
        Drawing.of([wall, lettering(0, 0, name, 0.11, pen.on(), 0.76)], Box.about(0, 0, 0.9, 0.28))
    )


def _blips(side: Side, listed: CounterList, words: Words, pen: Pen) -> Iterator[Counter]:
    if not (blips := side.blips):
        return
    face = Stamp(_symbol(None, pen), 0, 0, scale=BLIP)
    for value, count in blips.cup.items():
        yield from [_blip([face], value, GREEN, pen)] * min(count, MOST_OF_A_KIND)
    if blips.ambush != 0:
        banner = Path(block(0, 0, 0.66, 0.2), pen.fill(PURPLE), pen.on(), pen.line / 2)
        ambush: list[Shape] = [face, banner, lettering(0, 0, words("ambush"), 0.14, pen.on(), 0.6)]
        for value, count in listed.ambush.items():
            yield from [_blip(ambush, value, PURPLE, pen)] * count


def _blip(face: list[Shape], secret: str, colour: Colour, pen: Pen) -> Counter:
    return structs.replace(_folded(face, secret, BLIP, colour, pen), is_blip=True)


def _command(value: str, name: str, pen: Pen) -> Counter:
    disc = Path(oval(0, 0, 0.23), pen.fill(BLUE), pen.dark, pen.line / 2)
    return _folded([disc, lettering(0, 0, name, 0.22, pen.on(), 0.36)], value, MARKER, BLUE, pen)


def _folded(face: list[Shape], secret: str, size: float, colour: Colour, pen: Pen) -> Counter:
    """A counter to fold, with a secret on its back in ink too pale to show through."""
    half = size / 2
    shapes: list[Shape] = [
        Path(block(0, half, size, 2 * size), pen.tint(colour, 0.85)),
        *face,
        Path(line((-half, half), (half, half)), None, pen.dark, 0.008, dash=(0.008, 0.024)),
        lettering(0, size, secret, size * 0.6, "#5f6670", size - 0.1),
    ]
    if secret in ("6", "9"):
        shapes.append(Path(block(0, size * 1.3, size * 0.3, 0.025), "#5f6670"))
    return Counter(Drawing.of(shapes, Box(-half, -half, half, 3 * half)), folds=True)
