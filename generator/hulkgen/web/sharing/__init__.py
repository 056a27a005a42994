"""At the table: letting phones in, and the companion pages that they play on."""

from hulkgen.web.sharing import games, phones
from hulkgen.web.sharing.phones import area

__all__ = ["area", "games", "phones"]
