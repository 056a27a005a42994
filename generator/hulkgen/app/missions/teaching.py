"""Three short games for teaching a friend, bound as a book."""

from collections.abc import Mapping
from typing import Any

from hulkgen.app.done import job
from hulkgen.app.missions.orders import Order, Workshop
from hulkgen.render.options import Printing

LESSONS = ("lesson-1", "lesson-2", "lesson-3")


@job
def teaching_book(
    seed: str, asked: Mapping[str, Any], printing: Printing, title: str = ""
) -> bytes:
    """`asked` holds what the player owns and plays: edition, collection, table and packs."""
    from hulkgen.render.book.lessons import lessons_pdf

    library, lessons = None, []
    for scenario in LESSONS:
        workshop = Workshop(Order(scenario, seed, asked=dict(asked)), library)
        lessons.append(workshop.mission().heeded())
        library = workshop.library
    return lessons_pdf(lessons, workshop.library, " ".join(title.split()), printing)
