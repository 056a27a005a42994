"""What a mission needs that the player does not own today. He may have when it was made."""

from msgspec.structs import replace

from hulkgen.app.done import job
from hulkgen.app.home.settings import Settings
from hulkgen.board.loading import load_supplies
from hulkgen.board.sections.spare_straights import fits_table
from hulkgen.errors import warn
from hulkgen.forces.armies.army_list import load_book
from hulkgen.forces.purchase.limits import miniature_limits, warn_of_missing_miniatures
from hulkgen.library import Library
from hulkgen.missions.model import Mission


def as_owned(mission: Mission, library: Library, settings: Settings) -> Mission:
    """The mission, with its missing sections counted against the collection in use."""
    if not settings.collection:
        return mission
    supplies, board = load_supplies(library, settings.collection), mission.board
    doors = sum(door.kind != "sphincter" for door in board.doors)
    missing, square = supplies.lacking(board.sections, doors), supplies.collection.square
    return replace(mission, board=replace(board, missing=missing, square_mm=square))


@job
def check_table_and_miniatures(mission: Mission, library: Library, settings: Settings) -> None:
    """Caution the player if the board outgrows his table, or the force his miniatures."""
    library = library.under(mission.edition)
    supplies, side = load_supplies(library, settings.collection, settings.table), mission.sides[0]
    if not fits_table(mission.board.floor, supplies):
        warn(f"this board does not fit your table of {settings.table}.")
    if side.army in library.ids("armies"):
        book = load_book(library, side.army)
        owned = miniature_limits(library, book, supplies.collection.miniatures)
        warn_of_missing_miniatures(book, side, owned)
