"""The mission PDF, and a booklet of several missions."""

from collections.abc import Sequence

from msgspec.structs import replace

from hulkgen.library import Library
from hulkgen.missions.model import Mission
from hulkgen.render.drawing.board import draw_board
from hulkgen.render.labels import labelled
from hulkgen.render.options import Printing
from hulkgen.render.pages.briefing import briefing
from hulkgen.render.pages.debrief import debrief_box
from hulkgen.render.pages.job import Job
from hulkgen.render.pages.kit import Part, document_pdf, settled
from hulkgen.render.pages.maps import map_parts
from hulkgen.render.pages.measures import turn_limit
from hulkgen.render.pages.reference import solo_sheet, with_reference
from hulkgen.render.pages.setup import setup_sheet
from hulkgen.render.pages.sides import side_sheets


def mission_pdf(mission: Mission, printing: Printing, library: Library) -> bytes:
    job = Job(printing, library, mission.command, mission)
    parts = _board_parts(mission, job) + _sheet_parts(mission, job)
    return document_pdf(mission.story.title, parts, printing, library)


def booklet_pdf(
    missions: Sequence[Mission], printing: Printing, library: Library, title: str
) -> bytes:
    """Missions that one force plays in turn. Its sheets and the reference come once, at the end."""
    parts: list[Part] = []
    for mission in missions:
        job = Job(printing, library, mission.command, mission)
        parts += _chapter(mission.story.title, _board_parts(mission, job))
    rules = {(rule.topic, rule.name): rule for mission in missions for rule in mission.rules}
    story = replace(missions[0].story, title=title)
    whole = replace(missions[0], story=story, rules=tuple(rules.values()), debrief=None)
    job = Job(printing, library, whole.command, whole)
    parts += _chapter(job.words("every-mission"), _sheet_parts(whole, job))
    return document_pdf(title, parts, printing, library)


def _chapter(title: str, parts: list[Part]) -> list[Part]:
    return [replace(first, chapter=title) for first in parts[:1]] + parts[1:]


def _board_parts(mission: Mission, job: Job) -> list[Part]:
    board, pages = labelled(mission, job.library), job.printing.pages
    maps = [
        draw_board(board, deck=deck, ink=job.ink, detail="plate", library=job.library)
        for deck in board.decks
    ]
    parts = []
    if "briefing" in pages:
        parts.append(Part(briefing(mission, maps, job), job.command))
    if "map" in pages:
        parts += map_parts(mission, maps, job)
    if "setup" in pages:
        parts.append(Part(setup_sheet(mission, job), job.command))
    return parts


def _sheet_parts(mission: Mission, job: Job) -> list[Part]:
    sides = mission.sides if "forces" in job.printing.pages else ()
    forces = side_sheets(sides, job, turn_limit(mission))
    debrief = settled(debrief_box(mission, job))
    sheets = [*forces, debrief]
    if "reference" in job.printing.pages:
        after = [settled(solo_sheet(mission.rules_on("solo"), job)), debrief]
        rules = mission.rules_on("reference")
        sheets = with_reference(forces, mission.reference, rules, after, job)
    return job.parts(sheets)
