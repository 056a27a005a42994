"""The mission PDF, and a booklet of several missions."""

from collections.abc import Sequence

from msgspec.structs import replace

from hulkgen.library import Library
from hulkgen.missions.model import Mission
from hulkgen.render.drawing.board import draw_board
from hulkgen.render.options import Printing
from hulkgen.render.pages.briefing import briefing
from hulkgen.render.pages.debrief import debrief_box
from hulkgen.render.pages.job import Job
from hulkgen.render.pages.kit import Part, document_pdf, settled
from hulkgen.render.pages.maps import map_parts
from hulkgen.render.pages.measures import turn_limit
from hulkgen.render.pages.reference import solo_sheet, with_reference
from hulkgen.render.pages.setup import setup_sheet
from hulkgen.render.pages.sides import side_sheets, with_turn_log


def mission_pdf(mission: Mission, printing: Printing, library: Library, file: str = "") -> bytes:
    """`file` is the saved mission, which the page names when there are pieces to print."""
    parts = _parts(mission, printing, library, file)
    return document_pdf(mission.story.title, parts, printing, library)


def booklet_pdf(
    missions: Sequence[Mission], printing: Printing, library: Library, title: str
) -> bytes:
    parts: list[Part] = []
    for mission in missions:
        own = _parts(mission, printing, library)
        parts += [replace(first, chapter=mission.story.title) for first in own[:1]] + own[1:]
    return document_pdf(title, parts, printing, library)


def _parts(mission: Mission, printing: Printing, library: Library, file: str = "") -> list[Part]:
    job = Job(printing, library, mission.command, mission)
    board = mission.board
    maps = [draw_board(board, deck=deck, ink=job.ink, library=library) for deck in board.decks]
    parts = []
    if "briefing" in printing.pages:
        parts.append(Part(briefing(mission, maps, job), job.command))
    if "map" in printing.pages:
        parts += map_parts(mission, maps, job)
    if "setup" in printing.pages:
        parts.append(Part(setup_sheet(mission, job, file), job.command))
    sides = mission.sides if "forces" in printing.pages else ()
    sheets = side_sheets(sides, job, turn_limit(mission))
    debrief = settled(debrief_box(mission, job))
    last = [debrief]
    if "reference" in printing.pages:
        last.insert(0, settled(solo_sheet(mission.rules_on("solo"), job)))
        rules = mission.rules_on("reference")
        every = with_reference(sheets, mission.reference, rules, last, job)
    else:
        every = sheets + last
    return parts + [with_turn_log(part, [*sheets, debrief], job) for part in job.parts(every)]
