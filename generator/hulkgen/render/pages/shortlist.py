"""A contact sheet: small maps to choose among, each with its outlook and its seed."""

from collections.abc import Sequence
from math import ceil

from hulkgen.library import Library
from hulkgen.missions.model import Mission
from hulkgen.render.drawing.maps.board import draw_board
from hulkgen.render.labels import labelled
from hulkgen.render.options import Printing
from hulkgen.render.outlook import outlook_words
from hulkgen.render.pages.decks import PlatedDecks
from hulkgen.render.pages.job import Job
from hulkgen.render.pages.kit import (
    BODY,
    CAPTION,
    NAME,
    RUNNING_HEAD,
    SMALL,
    Banner,
    Block,
    Part,
    Stack,
    Text,
    Tiles,
    document_pdf,
)
from hulkgen.render.pages.measures import table_space
from hulkgen.words import Words

GRIDS = ((1, 1), (1, 2), (2, 2), (2, 3), (3, 3), (3, 4))
"""Cards across and down a page. The first that holds them all is used, or else the last."""
GAP = 10
LARGEST_SQUARE = 14


def shortlist_pdf(
    missions: Sequence[Mission], printing: Printing, library: Library, command: str
) -> bytes:
    job, words = Job(printing, library, command), Words(library, "outlook")
    across, down = next((g for g in GRIDS if g[0] * g[1] >= len(missions)), GRIDS[-1])
    title, count = words("shortlist"), words.counted("missions", len(missions))
    strap = words("strap" if command else "strap-in-app")
    banner = Banner(title, count, strap if len(missions) > 1 else "")
    captions = [_caption(mission, job, words) for mission in missions]
    width = (job.frame.width - GAP * (across - 1)) / across
    below = max(job.frame.height_of([caption], width) for caption in captions)
    room = min(job.frame.room_after([banner]), job.frame.height - RUNNING_HEAD)
    height = min(ceil(room / down) - below - GAP - 4, width)
    cards: list[Block] = [
        Stack([_map(mission, height, job), caption], whole=True)
        for mission, caption in zip(missions, captions, strict=True)
    ]
    parts = [Part([banner, Tiles(cards, across, GAP, GAP)], command, edition=missions[0].edition)]
    return document_pdf(title, parts, printing, library)


def _map(mission: Mission, height: float, job: Job) -> Block:
    board = labelled(mission, job.library)
    decks = [draw_board(board, deck=d, ink=job.ink, detail="small-plate") for d in board.decks]
    return PlatedDecks(decks, height, LARGEST_SQUARE, job.words, fixed=True)


def _caption(mission: Mission, job: Job, words: Words) -> Block:
    marines, board = mission.sides[0], mission.board
    force = job.words.counted("models", len(marines.models))
    if marines.points:
        force = words("force", models=force, points=job.words.counted("points", marines.points))
    space = job.words.counted("decks", len(board.decks))
    if len(board.decks) == 1:
        space = table_space(board, board.decks[0], job.words)[0]
    lines: list[Block] = [
        Text(mission.story.scenario, style=NAME.sized(10.5), gap=3),
        Text(words("seed", seed=mission.seed), style=BODY.sized(9).toned("red"), gap=0),
        Text(f"{force}  ·  {space}", style=SMALL, gap=0),
    ]
    if said := outlook_words(mission, job.library):
        lines.append(Text(f"{said.chance}, {said.turns}", style=SMALL, gap=0))
        notes = filter(None, (said.heading, said.fair_bid))
        lines.append(Text("  ·  ".join(notes), style=CAPTION, gap=0))
    else:
        lines.append(Text(words("no-outlook"), style=CAPTION, gap=0))
    return Stack(lines, gap=3)
