"""The set-up page: what to take out of the box, and how the geotiles lie."""

from collections import Counter
from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from hulkgen.board.loading import load_shapes
from hulkgen.board.model import Board
from hulkgen.board.pieces.geotiles import TypedTileSet
from hulkgen.board.squares import FACINGS
from hulkgen.files.editions import edition_named
from hulkgen.forces.miniatures import (
    TERMINATORS_IN_A_BOX,
    not_in_the_box,
    stand_ins,
    uses_genestealers,
)
from hulkgen.library import Library
from hulkgen.missions.model import Mission
from hulkgen.render.drawing.maps.board import draw_section
from hulkgen.render.drawing.maps.icons import door_icon, feature_icon
from hulkgen.render.drawing.maps.tiles import card_mark, draw_tile_layout
from hulkgen.render.drawing.palette import Pen
from hulkgen.render.drawing.shapes import Box, Drawing
from hulkgen.render.pages.decks import Decks
from hulkgen.render.pages.job import Job
from hulkgen.render.pages.kit import (
    BODY,
    FIGURE,
    LABEL,
    SMALL,
    Banner,
    Block,
    Grid,
    Heading,
    Illustration,
    Panel,
    Row,
    Stack,
    Text,
    Tiles,
    settled,
)
from hulkgen.render.pages.measures import file_word, in_words
from hulkgen.render.pages.miniatures import miniatures
from hulkgen.words import Words

PICTURE = 56
SQUARE = 12.5
SMALLEST_DIAGRAM, USUAL_DIAGRAM, TALLEST_DIAGRAM = 110, 370, 480
DIAGRAM_SHARE = 0.68
LARGEST_SQUARE = 17
SPARE_ROOM = 30
DIAGRAM_HEADING = 48
NOT_COUNTERS = ("arrow-in", "arrow-out", "leader", "blip", "acid-cell")
_ICON = Box(-0.75, -0.6, 0.75, 0.6)


class PartsSize(NamedTuple):
    zoom: float
    across: tuple[int, ...]
    """How many parts a row may hold."""


SMALL_PARTS = PartsSize(0.58, (8, 9, 10, 11, 12))
USUAL_PARTS = PartsSize(1, (6, 7))
LARGER_PARTS = (PartsSize(1.5, (4,)), PartsSize(1.25, (5,)), PartsSize(1.15, (6,)))


def setup_sheet(mission: Mission, job: Job, after: Sequence[Block] = ()) -> list[Block]:
    """The parts and the diagram grow to fill the page, or shrink to leave room for `after`."""
    board, words, frame = mission.board, job.words, job.frame
    notes = [*_to_print(mission, job), *_long_corridors(board, words)]
    notes += [*miniatures(mission, job, bool(after)), *_stand_ins(mission, job, bool(after))]
    notes += _deathwing_counters(mission, job)

    def top(size: PartsSize) -> list[Block]:
        banner = Banner(words("setup"), job.kicker, words("setup-strap"))
        return settled([banner, *_parts(board, job, size), *notes])

    usual = top(SMALL_PARTS if after else USUAL_PARTS)
    room = frame.room_after([*usual, *after])
    if after and board.style == "hive" and room < DIAGRAM_HEADING + SMALLEST_DIAGRAM:
        return [*usual, *after]  # A hive is played on its poster, so its diagram can be spared.
    geotiles = settled(_geotiles(mission, job, room))
    if not after and frame.room_after([*usual, *geotiles]) > SPARE_ROOM:
        for size in LARGER_PARTS:
            if frame.room_after(page := [*top(size), *geotiles]) >= 0:
                return page
    return [*usual, *geotiles, *after]


def parts_to_find(mission: Mission, job: Job, size: PartsSize) -> list[Block]:
    """All that comes out of the box, for a page that has more to say."""
    parts = _parts(mission.board, job, size)
    return [*parts, *_to_print(mission, job), *miniatures(mission, job, briefly=True)]


def _parts(board: Board, job: Job, size: PartsSize) -> list[Block]:
    zoom, counts = size
    sections = _sections(board, job, zoom)
    note = job.words("sections-note", count=len(board.sections)) if sections else ""
    cells = sections + _counters(board, job, zoom)
    across = min(counts, key=lambda count: ceil(len(cells) / count))
    return [Heading(job.words("parts"), note), Tiles(cells, across, gutter=3)] if cells else []


def _sections(board: Board, job: Job, zoom: float) -> list[Block]:
    if board.style == "hive":
        return []
    shapes, words = load_shapes(job.library), job.words
    counts = Counter(section.kind for section in board.sections)
    laid = {section.kind: section.squares for section in board.sections}
    cells = []
    for kind in [kind for kind in shapes | counts if kind in counts]:
        shape = shapes.get(kind)
        ends = [((x, y), FACINGS.index(facing)) for x, y, facing in shape.ends] if shape else None
        drawing = draw_section(shape.squares if shape else laid[kind], kind, ink=job.ink, ends=ends)
        missing = words("to-print", count=board.missing[kind]) if board.missing.get(kind) else ""
        name = shape.name if shape else in_words(kind)
        cells.append(_part(drawing, SQUARE, zoom, counts[kind], name, missing))
    return cells


def _part(
    drawing: Drawing, square: float, zoom: float, count: int, name: str, missing: str
) -> Block:
    picture = Illustration(drawing, PICTURE * zoom, square * zoom, fixed=True)
    amount = Text(f"× {count}", style=FIGURE.sized(12), align="centre", gap=3)
    label = Text(name, style=SMALL.sized(7.6 if zoom >= 1 else 6.8), align="centre", gap=0)
    warning = Text(missing, style=LABEL.toned("red"), align="centre", gap=1)
    return Stack([picture, amount, label, warning])


def _to_print(mission: Mission, job: Job) -> list[Block]:
    """How to make what is not in the player's box."""
    board, words = mission.board, job.words
    if board.style == "hive":
        key, flags = "poster", "--layout poster -o poster.pdf"
    elif board.missing:
        key, flags = "missing", "--layout pieces --missing -o pieces.pdf"
    else:
        return []
    text = Text((words(f"{key}-title") + " ", BODY.bold), words(f"{key}-text"))
    return [Panel([text, Text(_export(mission, job, flags), style=BODY.bold)])]


def _export(mission: Mission, job: Job, flags: str) -> str:
    # The name given with -o is left out, so that it cannot change the page.
    file = file_word(mission.debrief.ledger if mission.debrief else job.words("file"))
    paper = f" --paper {job.printing.paper}" if job.printing.paper != "a4" else ""
    return f"hulkgen board export {file} {flags}{paper}"


def _stand_ins(mission: Mission, job: Job, briefly: bool) -> list[Block]:
    """What to use for the models that no Space Hulk box holds."""
    if not (lacking := not_in_the_box(mission.sides)):
        return []
    words, lent, style = job.words, stand_ins(mission.sides), SMALL.sized(8.5)
    loans = [
        words(f"stand-in-{lent[s.id]}", side=s.label, some=len(s.models) > TERMINATORS_IN_A_BOX)
        for s in lacking
        if s.id in lent
    ]
    loans += [words("stand-in-letters") for side in lacking if uses_genestealers(side)][:1]
    command = _export(mission, job, "--layout counters")
    text = " ".join([*loans, words("stand-in-or-counters" if loans else "stand-in-counters")])
    title = (words("stand-ins") + " ", style.bold)
    if briefly:
        return [Text(title, words("stand-in-briefly") + " ", (command, style.bold), style=style)]
    lines = [Text(title, text, style=style, gap=7), Text(command, style=style.bold, gap=1)]
    return [Stack(lines, together=True)]


def _deathwing_counters(mission: Mission, job: Job) -> list[Block]:
    """The Deathwing counters to find, in an edition whose box does not have them."""
    is_needed = any(side.blips and side.blips.ambush != 0 for side in mission.sides) or any(
        feature.kind not in NOT_COUNTERS for feature in mission.board.features
    )
    if not is_needed or edition_named(mission.edition).has("deathwing-counters"):
        return []
    words, style = job.words, SMALL.sized(8.5)
    title, text = words("deathwing-counters") + " ", words("deathwing-counters-text") + " "
    command = _export(mission, job, "--layout counters")
    return [Text((title, style.bold), text, (command, style.bold), style=style, gap=7)]


def _counters(board: Board, job: Job, zoom: float) -> list[Block]:
    pen, names = Pen(job.ink), Words(job.library, "legend")
    doors = Counter(door.kind for door in board.doors)
    features = Counter(f.kind for f in board.features if f.kind not in NOT_COUNTERS)
    cells = []
    for group, counts in (("door", doors), ("feature", features)):
        for kind, count in counts.items():
            is_door = group == "door"
            icon = (door_icon if is_door else feature_icon)(kind, 0, 0, pen)
            name = names(key) if (key := f"{group}-{kind}") in names else in_words(kind)
            lacking = board.missing.get(kind) if is_door else 0
            missing = job.words("to-print", count=lacking) if lacking else ""
            cells.append(_part(Drawing.of(icon, _ICON), 24, zoom, count, name, missing))
    return cells


def _long_corridors(board: Board, words: Words) -> list[Block]:
    notes: list[Block] = []
    for zone in board.zones:
        if zone.lengthened:
            count = len(zone.squares)
            usual = count - zone.lengthened
            notes.append(Text(words("lengthened", zone=zone.id, usual=usual, count=count)))
        if zone.overflow:
            notes.append(Text(words.counted("overflow", len(zone.overflow), zone=zone.id)))
    return [Heading(words("corridors"), words("corridors-note")), *notes] if notes else []


def _geotiles(mission: Mission, job: Job, room: float) -> list[Block]:
    """The diagram, with the list of cards beside it or under it: whichever makes it larger."""
    board, words, width = mission.board, job.words, job.frame.width
    if not board.tiles:
        return []
    spare = room - DIAGRAM_HEADING
    height = min(spare, TALLEST_DIAGRAM) if spare >= SMALLEST_DIAGRAM else USUAL_DIAGRAM
    drawings = [draw_tile_layout(board, deck=deck, ink=job.ink) for deck in board.decks]
    tiles = sorted(board.tiles, key=lambda tile: (len(tile.id), tile.id))
    rows = [(card_mark(tile.id), tile.name, words(f"turns-{tile.turns % 4}")) for tile in tiles]
    columns = [words("card"), words("card-name"), words("card-turn")]
    title = words("geotiles-ours" if _has_our_cards(mission, job) else "geotiles-note")
    heading = Heading(words("geotiles"), title)

    beside = Decks(drawings, height, LARGEST_SQUARE, words)
    third = ceil(len(rows) / 3)
    lists = Row([Grid(columns, rows[at : at + third]) for at in range(0, len(rows), third)], gap=8)
    above = Decks(drawings, height - job.frame.height_of([lists]) - 8, LARGEST_SQUARE, words)
    if above.square(width) > beside.square(width * DIAGRAM_SHARE):
        return [heading, Stack([above, lists], together=True)]
    cards = Grid(columns, rows, padding=min(max(height / (len(rows) + 2) / 2 - 5, 0), 2.4))
    return [heading, Row([beside, cards], [DIAGRAM_SHARE, 1 - DIAGRAM_SHARE], middle=True)]


def _has_our_cards(mission: Mission, job: Job) -> bool:
    """A pack may hold a player's real Deathwing cards."""
    if not (job.library.packs or mission.options.packs):
        return True
    built_in = Library()
    sets = [built_in.load("tiles", name, TypedTileSet) for name in built_in.ids("tiles")]
    ours = {(card.id, card.name) for each in sets for card in each.tiles}
    return all((tile.id, tile.name) in ours for tile in mission.board.tiles)
