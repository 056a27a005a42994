"""Binding missions into a book."""

from collections.abc import Sequence

from hulkgen.app.done import job
from hulkgen.errors import Refusal
from hulkgen.library import Library
from hulkgen.missions.model import Mission
from hulkgen.missions.saved.opening import packs_at_hand
from hulkgen.render.options import Printing


@job
def mission_book(
    missions: Sequence[Mission],
    printing: Printing,
    title: str = "",
    packs: Sequence[str] = (),
) -> bytes:
    """A PDF of these missions, in this order. With no `packs`, each is printed with its own."""
    from hulkgen.missions.stories.anthology import without_repeats
    from hulkgen.render.book.binding import book_pdf

    if not missions:
        raise Refusal("a book needs a mission", "Choose one or more.", about="missions")
    wanted = [tuple(packs) or packs_at_hand(mission) for mission in missions]
    opened = {folders: Library(folders) for folders in dict.fromkeys(wanted)}
    libraries = [opened[own].under(m.edition) for own, m in zip(wanted, missions, strict=True)]
    retold = without_repeats(zip(missions, libraries, strict=True))
    bound = list(zip(retold, libraries, strict=True))
    return book_pdf(bound, " ".join(title.split()), printing)
