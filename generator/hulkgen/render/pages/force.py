"""A force's sheets without a mission, and an army list as a menu."""

from hulkgen.forces.model import Reference, Side
from hulkgen.forces.troops import troops_of
from hulkgen.library import Library
from hulkgen.render.options import Printing
from hulkgen.render.pages.job import Job, Sheets
from hulkgen.render.pages.kit import Banner, document_pdf, of_edition
from hulkgen.render.pages.reference import LARGER_SIZES, SIZES, reference_blocks, with_reference
from hulkgen.render.pages.side_sheet import side_sheets


def force_pdf(
    side: Side, reference: Reference, printing: Printing, library: Library, command: str = ""
) -> bytes:
    job = Job(printing, library, command)
    if reference.tables:
        job.troops = list(troops_of(library, [side], ()).values())
    sheets = with_reference(side_sheets([side], job), reference, (), job)
    parts = of_edition(job.parts(sheets), library.edition.id)
    return document_pdf(side.label, parts, printing, library)


def menu_pdf(
    title: str, menu: Reference, printing: Printing, library: Library, command: str = ""
) -> bytes:
    job = Job(printing, library, command)
    banner = Banner(title, job.words("menu"), job.words("menu-strap"), large=True)

    def listed(size: float) -> Sheets:
        return [[banner, *reference_blocks(menu, (), job, size)]]

    sheets = job.filled(job.roomiest(listed, SIZES), map(listed, LARGER_SIZES))
    parts = of_edition(job.parts(sheets), library.edition.id)
    return document_pdf(title, parts, printing, library)
