"""Your table: what a player owns, what he prints on, and the boards that he draws."""

from hulkgen.web.table import drawing
from hulkgen.web.table.owning import area

__all__ = ["area", "drawing"]
