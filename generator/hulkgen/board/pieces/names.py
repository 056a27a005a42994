"""What players call the sections, besides their ids."""

import re
from collections.abc import Mapping

from hulkgen.board.pieces.shapes import Shape
from hulkgen.values import id_meant

_ALSO = {
    "corner": ("bend", "turn", "l", "l-junction", "elbow"),
    "tee": ("t", "junction"),
    "cross": ("crossroad", "crossing", "cross-junction", "x-junction", "4-way"),
    "shrine": ("dead-end", "blind-alley", "end"),
}
_FAMILIES = {
    "straight": ("straight", "corridor", "straight-corridor", "passage"),
    "room": ("room",),
}
_ENDINGS = ("", "s", "es", "section", "sections", "piece", "pieces", "tile", "tiles")
_STRAIGHT = re.compile(
    r"(?:straight|corridor)s?(?:of)?([0-9]+)(?:squares?)?"
    r"|([0-9]+)(?:squares?)?(?:straight|corridor)s?(?:sections?|pieces?)?"
)


def section_named(typed: str, shapes: Mapping[str, Shape]) -> str | None:
    """The id of the section that a player means, or None if there is no such section."""
    if typed in shapes:
        return typed
    names = {name: kind for kind, others in _ALSO.items() for name in others}
    names |= {shape.name: kind for kind, shape in shapes.items()} | {kind: kind for kind in shapes}
    kind = id_meant(typed, _with_endings(names))
    if kind not in shapes and (straight := _STRAIGHT.fullmatch(kind.replace("-", ""))):
        kind = f"straight-{straight[1] or straight[2]}"
    return kind if kind in shapes else None


def sections_like(typed: str, shapes: Mapping[str, Shape]) -> list[str]:
    """The kinds of section that a vague word such as `rooms` could mean."""
    names = {name: family for family, others in _FAMILIES.items() for name in others}
    family = id_meant(typed, _with_endings(names))
    return [kind for kind in shapes if family in _FAMILIES and kind.startswith(f"{family}-")]


def _with_endings(names: Mapping[str, str]) -> dict[str, str]:
    return {name + ending: kind for ending in _ENDINGS for name, kind in names.items()}
