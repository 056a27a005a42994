"""The miniatures that a side needs, and whether a Space Hulk box holds them."""

from collections import Counter
from collections.abc import Sequence

from hulkgen.forces.model import Blips, Side

GENESTEALER = "genestealer"
TERMINATORS = "terminators"
TRAITORS = "traitors"
TERMINATORS_IN_A_BOX = 10


def behind_blips(blips: Blips) -> Counter[str]:
    """Enough of each kind for every letter and every row of a table at once.

    Numbered blips are left out, since they use every Genestealer in the box.
    """
    needed: Counter[str] = Counter()
    for face in blips.cup:
        for brood in blips.contents.get(face, ()):
            needed.update(brood)
    del needed[GENESTEALER]
    return needed


def uses_genestealers(side: Side) -> bool:
    broods = (
        (brood for each in side.blips.contents.values() for brood in each) if side.blips else ()
    )
    return any(GENESTEALER in brood for brood in broods)


def not_in_the_box(sides: Sequence[Side]) -> list[Side]:
    """The sides that need other miniatures. The box's Terminators go to the first who use them."""
    boxed = next((side for side in sides if side.army == TERMINATORS), None)
    return [
        side
        for side in sides
        if side is not boxed and (behind_blips(side.blips) if side.blips else side.models)
    ]


def _suits_terminators(side: Side) -> bool:
    return not side.blips and (side.army == TRAITORS or len(side.models) <= TERMINATORS_IN_A_BOX)


def stand_ins(sides: Sequence[Side]) -> dict[str, str]:
    """For each side that can borrow them, the box's miniatures that nobody else is using."""
    spare = []
    if all(side.army != TERMINATORS for side in sides):
        spare.append(TERMINATORS)
    if not any(map(uses_genestealers, sides)):
        spare.append("genestealers")
    wanting = [side for side in not_in_the_box(sides) if not uses_genestealers(side)]
    lent = {}
    # The Traitors are Terminators, so they choose first.
    for side in sorted(wanting, key=lambda side: side.army != TRAITORS):
        if fitting := [kind for kind in spare if kind != TERMINATORS or _suits_terminators(side)]:
            lent[side.id] = fitting[0]
            spare.remove(fitting[0])
    return lent
