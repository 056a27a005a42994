"""The set-up page: what to take out of the box, and how the geotiles lie."""

from collections import Counter
from collections.abc import Sequence
from math import ceil

from hulkgen.board.loading import load_shapes
from hulkgen.board.model import Board
from hulkgen.board.squares import FACINGS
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
SMALLEST_DIAGRAM, TALLEST_DIAGRAM = 110, 370
DIAGRAM_HEADING = 48
NOT_COUNTERS = ("arrow-in", "arrow-out", "leader", "blip", "acid-cell")
_ICON = Box(-0.75, -0.6, 0.75, 0.6)


def setup_sheet(mission: Mission, job: Job, after: Sequence[Block] = ()) -> list[Block]:
    """The parts and the geotile diagram shrink to leave room for `after`."""
    board, words = mission.board, job.words
    top = settled(
        [
            Banner(words("setup"), job.kicker, words("setup-strap")),
            *_parts(board, job, small=bool(after)),
            *_to_print(mission, job),
            *_long_corridors(board, words),
            *miniatures(mission, job),
        ]
    )
    room = job.frame.room_after([*top, *after])
    if after and board.style == "hive" and room < DIAGRAM_HEADING + SMALLEST_DIAGRAM:
        return [*top, *after]  # A hive is played on its poster, so its diagram can be spared.
    return [*top, *_geotiles(board, job, room), *after]


def _parts(board: Board, job: Job, small: bool) -> list[Block]:
    """The parts list. Its pictures are larger if the board has no geotiles, and so no diagram."""
    zoom, counts = (1.0, [6, 7]) if board.tiles else (1.5, [4])
    if small:
        zoom, counts = 0.58, [8, 9, 10, 11, 12]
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
    # The name given with -o is left out, so that it cannot change the page.
    file = file_word(mission.debrief.ledger if mission.debrief else words("file"))
    paper = f" --paper {job.printing.paper}" if job.printing.paper != "a4" else ""
    text = Text((words(f"{key}-title") + " ", BODY.bold), words(f"{key}-text"))
    return [Panel([text, Text(f"hulkgen board export {file} {flags}{paper}", style=BODY.bold)])]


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


def _geotiles(board: Board, job: Job, room: float) -> list[Block]:
    if not board.tiles:
        return []
    words, spare = job.words, room - DIAGRAM_HEADING
    height = min(spare, TALLEST_DIAGRAM) if spare >= SMALLEST_DIAGRAM else TALLEST_DIAGRAM
    drawings = [draw_tile_layout(board, deck=deck, ink=job.ink) for deck in board.decks]
    tiles = sorted(board.tiles, key=lambda tile: (len(tile.id), tile.id))
    rows = [(card_mark(tile.id), tile.name, words(f"turns-{tile.turns % 4}")) for tile in tiles]
    columns = [words("card"), words("card-name"), words("card-turn")]
    cards = Grid(columns, rows, padding=min(max(height / (len(rows) + 2) / 2 - 5, 0), 2.4))
    row = Row([Decks(drawings, height, 17, words), cards], [2.1, 1], middle=True)
    return [Heading(words("geotiles"), words("geotiles-note")), row]
