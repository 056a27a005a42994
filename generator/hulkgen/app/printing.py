"""Sheets that belong to no one mission: a force, an army's list, geotile cards, the sections.

Each renderer is imported only when asked for, since start-up is most of the work.
"""

from pathlib import Path

from hulkgen.app.done import job
from hulkgen.app.forces.armies import side_plan
from hulkgen.board.pieces.collection import Collections
from hulkgen.errors import Refusal, quoted
from hulkgen.forces.armies.definition import load_army
from hulkgen.library import Library
from hulkgen.render.export.subject import Printout
from hulkgen.render.options import Printing
from hulkgen.words import Words

USUAL_TILE_SET = "deathwing"


def check_pdf_name(output: Path, what: str) -> None:
    if output.suffix.lower() != ".pdf":
        cause = f"{what} cannot be written with the ending {quoted(output.suffix)}"
        raise Refusal(cause, "End the name in .pdf.", file=output, about="output")


@job
def force_sheets(
    library: Library,
    file: Path,
    printing: Printing,
    extended: bool = False,
    footer: str = "",
    edition: str | None = None,
) -> bytes:
    """A PDF of a legal force's sheets, or of what its blips turn into, in its own edition."""
    from hulkgen.forces.force_file.check import check_file
    from hulkgen.forces.force_file.read import typed_army, typed_edition
    from hulkgen.forces.sheets.menu import blip_sheet
    from hulkgen.forces.sheets.reference import reference_for
    from hulkgen.render.pages.force import force_pdf, menu_pdf

    library = library.under(edition or typed_edition(file))
    plan = side_plan(library, typed_army(file) or None, None)
    side = check_file(library, file, plan, campaign=True, extended=extended).legal_side()
    if side.blips:
        title = load_army(library, plan.army).name
        return menu_pdf(title, blip_sheet(library, side), printing, library, footer)
    return force_pdf(side, reference_for(library, [side]), printing, library, footer)


@job
def army_list(
    library: Library, army: str, printing: Printing, extended: bool = False, footer: str = ""
) -> bytes:
    """A PDF of every squad and option of an army, to choose from."""
    from hulkgen.forces.sheets.menu import army_menu
    from hulkgen.render.pages.force import menu_pdf

    library.check_options(extended=extended)
    chosen = load_army(library, army)
    title = Words(library, "forces")("menu-title", army=chosen.name)
    return menu_pdf(title, army_menu(library, chosen.id, extended), printing, library, footer)


@job
def geotile_cards(
    library: Library, tile_set: str, printing: Printing, collection: Collections | None = None
) -> tuple[Printout, int]:
    """The cards of a tile set, and how many there are."""
    from hulkgen.board.loading import load_supplies, load_tile_set
    from hulkgen.render.export.cards import cards_pdf

    tiles = load_tile_set(library, tile_set)
    return cards_pdf(tiles, load_supplies(library, collection), printing, library), len(tiles.tiles)


@job
def section_pictures(
    library: Library, printing: Printing, collection: Collections | None = None
) -> bytes:
    """A PDF with a picture of each kind of section, to count a box against."""
    from hulkgen.board.loading import load_supplies
    from hulkgen.render.export.sections import sections_pdf

    return sections_pdf(library, load_supplies(library, collection), printing)
