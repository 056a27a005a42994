"""What players call the sections, besides their ids."""

import re
from collections.abc import Mapping

from hulkgen.board.pieces.shapes import Shape
from hulkgen.values import to_id

_ALSO = {
    "corner": ("bend", "turn", "l-junction", "l-section", "elbow"),
    "tee": ("t", "t-section", "t-piece", "junction"),
    "cross": ("crossroad", "cross-road", "crossing", "cross-junction", "x-junction", "4-way"),
    "shrine": ("dead-end", "deadend", "end-piece"),
}
_STRAIGHT = re.compile(
    r"(?:straight|corridor)s?-?(?:of-)?([0-9]+)|([0-9]+)-(?:squares?-)?(?:straight|corridor)s?"
)


def section_named(typed: str, shapes: Mapping[str, Shape]) -> str | None:
    """The id of the section that a player means, or None if there is no such section."""
    if typed in shapes:
        return typed
    word = _bare(typed)
    known = {name: kind for kind, names in _ALSO.items() for name in names}
    known |= {_bare(shape.name): kind for kind, shape in shapes.items()}
    known |= {kind: kind for kind in shapes}
    kind = (
        known.get(word) or known.get(word.removesuffix("s")) or known.get(word.removesuffix("es"))
    )
    if not kind and (straight := _STRAIGHT.fullmatch(word)):
        kind = f"straight-{straight[1] or straight[2]}"
    return kind if kind in shapes else None


def _bare(name: str) -> str:
    return to_id(name.replace(",", " "))
