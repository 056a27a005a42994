"""A force's sheets without a mission, and an army list as a menu."""

from hulkgen.forces.model import Reference, Side
from hulkgen.library import Library
from hulkgen.render.options import Printing
from hulkgen.render.pages.job import Job
from hulkgen.render.pages.kit import Banner, Part, document_pdf
from hulkgen.render.pages.reference import reference_blocks, reference_sheet
from hulkgen.render.pages.sides import side_name, side_sheet


def force_pdf(
    side: Side, reference: Reference, printing: Printing, library: Library, command: str = ""
) -> bytes:
    job = Job(printing, library, command)
    sheets = [side_sheet(side, job), reference_sheet(reference, (), job)]
    return document_pdf(side_name(side), job.parts(sheets), printing, library)


def menu_pdf(
    title: str, menu: Reference, printing: Printing, library: Library, command: str = ""
) -> bytes:
    job = Job(printing, library, command)
    banner = Banner(title, job.words("menu"), job.words("menu-strap"), large=True)
    part = Part([banner, *reference_blocks(menu, (), job)], job.command)
    return document_pdf(title, [part], printing, library)
