"""A page for each deck's map, upright or landscape: whichever makes the squares larger."""

from collections.abc import Iterator
from math import ceil

from hulkgen.board.model import Board
from hulkgen.missions.model import Mission
from hulkgen.render.drawing.art.badges import draw_badge
from hulkgen.render.drawing.maps.legend import legend
from hulkgen.render.drawing.maps.plan import on_deck
from hulkgen.render.drawing.shapes import Drawing
from hulkgen.render.labels import labelled
from hulkgen.render.pages.decks import PlatedDecks
from hulkgen.render.pages.job import Job
from hulkgen.render.pages.kit import (
    SMALL,
    Banner,
    Block,
    Frame,
    Heading,
    Illustration,
    Part,
    Row,
    Stack,
    Text,
    Tiles,
    settled,
)
from hulkgen.render.pages.measures import table_space

KEY_WIDTH = 124
NARROWEST_KEY = 100
KEY_SQUARE = 14
LONGEST_NAME = 40
LARGEST_SQUARE = 36
WORTH_TURNING = 1.05


def map_parts(mission: Mission, maps: list[Drawing], job: Job) -> list[Part]:
    board, words = mission.board, job.words
    names = {side.id: side.label for side in mission.sides}
    shown = labelled(mission, job.library)
    parts = []
    for number, deck in enumerate(board.decks, 1):
        several = len(board.decks) > 1
        title = (
            words("deck-map", number=number, count=len(board.decks)) if several else words("map")
        )
        metric, imperial = table_space(board, deck, words)
        banner = Banner(title, job.kicker, words("space", metric=metric, imperial=imperial))
        marks = legend(shown, job.library, job.ink, names, plate=True, deck=deck)
        keys = settled([*(_key(*row) for row in marks), *_squad_keys(mission, shown, deck, job)])
        layouts = _layouts(maps[number - 1], banner, keys, job)
        parts.append(max(layouts, key=lambda layout: layout[0])[1])
    return parts


def _squad_keys(mission: Mission, shown: Board, deck: int, job: Job) -> Iterator[Block]:
    """The badge of each squad that a deck's map names, by which it is found on its sheet."""
    zones = [zone for zone in shown.zones if on_deck(zone.squares, deck)]
    for side in mission.sides:
        named = {name for zone in zones if zone.side == side.id for name in zone.squads}
        for squad in side.squads:
            if squad.name in named:
                badge = draw_badge(job.heraldry.badge(side, squad), job.ink)
                yield _key(
                    badge, job.words("squad-key", id=squad.id, name=squad.name[:LONGEST_NAME])
                )


def _key(drawing: Drawing, text: str) -> Block:
    mark = Illustration(drawing, 20, KEY_SQUARE, fixed=True)
    return Row([mark, Text(text, style=SMALL.sized(7.6))], [1, 2.8], gap=3, gutter=4, middle=True)


def _layouts(
    drawing: Drawing, banner: Banner, keys: list[Block], job: Job
) -> Iterator[tuple[float, Part]]:
    """Each way to share a page between the map and its legend, with the size of a square."""
    heading = Heading(job.words("legend"), gap=8)

    def plate(height: float) -> PlatedDecks:
        return PlatedDecks([drawing], height, LARGEST_SQUARE, job.words, fixed=True)

    for landscape in (False, True):
        frame = Frame(job.printing, job.command, landscape)
        handicap = WORTH_TURNING if landscape else 1
        rows = ceil(len(keys) / (frame.width // NARROWEST_KEY)) or 1
        below = Stack([heading, Tiles(keys, max(ceil(len(keys) / rows), 4), gap=3)])
        room = frame.height - frame.height_of([banner]) - 9
        figure = plate(max(room - frame.height_of([below]) - 8, 99))
        part = Part([banner, figure, below], job.command, landscape)
        yield figure.square(frame.width) / handicap, part
        if landscape and frame.height_of([heading, *keys], KEY_WIDTH) < room:
            figure = plate(room)
            width = frame.width - KEY_WIDTH - 10
            row = Row([figure, Stack([heading, *keys], whole=True)], [width, KEY_WIDTH], gutter=10)
            yield figure.square(width) / handicap, Part([banner, row], job.command, landscape)
