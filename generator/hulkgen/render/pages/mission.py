"""The mission PDF, and a booklet of several missions."""

from collections.abc import Sequence
from itertools import chain

from msgspec.structs import replace

from hulkgen.forces.model import Side
from hulkgen.library import Library
from hulkgen.missions.model import Mission
from hulkgen.render.drawing.maps.board import draw_board
from hulkgen.render.drawing.shapes import Drawing
from hulkgen.render.labels import labelled
from hulkgen.render.options import PAGES, Printing
from hulkgen.render.pages.briefing import briefing, unopposed_briefing
from hulkgen.render.pages.debrief import debrief_box
from hulkgen.render.pages.job import Job, Sheets
from hulkgen.render.pages.kit import Block, Part, document_pdf, of_edition, settled
from hulkgen.render.pages.maps import map_parts
from hulkgen.render.pages.measures import turn_limit
from hulkgen.render.pages.reference import with_reference
from hulkgen.render.pages.setup import setup_sheet
from hulkgen.render.pages.side_sheet import side_sheets, tight_sheets

SHORT_SHEET = 0.6
"""As a share of the page."""


def mission_pdf(mission: Mission, printing: Printing, library: Library) -> bytes:
    job = Job(printing, library, mission.command, mission)
    return document_pdf(mission.story.title, mission_parts(mission, job), printing, library)


def mission_parts(mission: Mission, job: Job) -> list[Part]:
    return of_edition(_parts(mission, job), mission.edition)


def _parts(mission: Mission, job: Job) -> list[Part]:
    """Its pages, with the debrief as late among them as it can be without costing one more."""
    unopposed, pages = mission.is_unopposed, job.printing.pages
    debrief = settled(debrief_box(mission, job, unopposed))
    if debrief and pages == PAGES and unopposed:
        return [Part(unopposed_briefing(mission, _maps(mission, job), job, debrief), job.command)]
    sheets = _sheets(mission, job)
    if not debrief:
        return _closed_up(mission, sheets, job, _sides(mission, job))
    without = job.page_count(sheets)
    for place in range(len(sheets), 0, -1):
        if job.page_count(among := [*sheets[:place], debrief, *sheets[place:]]) == without:
            return _closed_up(mission, among, job)
    if setup := _setup_over(debrief, mission, job):
        return _board_parts(mission, job, setup) + job.parts(sheets)
    return _closed_up(mission, _sheets(mission, job, debrief), job)


def _closed_up(
    mission: Mission, sheets: Sheets, job: Job, sides: Sequence[Side] = ()
) -> list[Part]:
    """Its pages. A short sheet that would have one to itself goes under the set-up, if it fits.

    `sides` are those of the first sheets, which can be set more tightly to make them fit.
    """
    parts = job.parts(sheets)
    for place, part in enumerate(parts):
        if sum(job.heights(part.blocks)) >= job.frame.height * SHORT_SHEET:
            continue
        own = (side for side, sheet in zip(sides, sheets, strict=False) if sheet is part.blocks)
        tighter = (tight_sheets(side, job, turn_limit(mission)) for side in own)
        for sheet in chain([part.blocks], *tighter):
            if setup := _setup_over([job.between_sheets, *sheet], mission, job):
                return _board_parts(mission, job, setup) + parts[:place] + parts[place + 1 :]
    return _board_parts(mission, job) + parts


def _setup_over(sheet: Sequence[Block], mission: Mission, job: Job) -> list[Block]:
    """The set-up page with this sheet at its foot, or nothing if one page cannot hold both."""
    if "setup" not in job.printing.pages:
        return []
    setup = setup_sheet(mission, job, sheet)
    return setup if job.frame.room_after(setup) >= 0 else []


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
    job = Job(printing, library, whole.command, whole, bound=True)
    parts += _chapter(job.words("every-mission"), job.parts(_sheets(whole, job)))
    return document_pdf(title, of_edition(parts, whole.edition), printing, library)


def _chapter(title: str, parts: list[Part]) -> list[Part]:
    return [replace(first, chapter=title) for first in parts[:1]] + parts[1:]


def _maps(mission: Mission, job: Job) -> list[Drawing]:
    board = labelled(mission, job.library)
    return [
        draw_board(board, deck=deck, ink=job.ink, detail="plate", library=job.library)
        for deck in board.decks
    ]


def _board_parts(mission: Mission, job: Job, setup: Sequence[Block] = ()) -> list[Part]:
    pages, maps = job.printing.pages, _maps(mission, job)
    parts = []
    if "briefing" in pages:
        parts.append(Part(briefing(mission, maps, job), job.command))
    if "map" in pages:
        parts += map_parts(mission, maps, job)
    if "setup" in pages:
        parts.append(Part(setup or setup_sheet(mission, job), job.command))
    return parts


def _sides(mission: Mission, job: Job) -> list[Side]:
    """The sides that get a sheet."""
    if "forces" not in job.printing.pages:
        return []
    return [side for side in mission.sides if side.squads or side.blips]


def _sheets(mission: Mission, job: Job, last: Sequence[Block] = ()) -> Sheets:
    forces = side_sheets(_sides(mission, job), job, turn_limit(mission))
    if "reference" not in job.printing.pages:
        return [*forces, list(last)]
    rules, solo = mission.rules_on("reference"), mission.rules_on("solo")
    return with_reference(forces, mission.reference, rules, job, solo, last)
