"""The colours in which a force can be painted, by name or as six hex digits."""

import re
from typing import Annotated

from msgspec import Meta

from hulkgen.values import id_meant

Paint = Annotated[str, Meta(pattern=r"\A#[0-9a-f]{6}\Z")]
Colours = Annotated[tuple[Paint, ...], Meta(max_length=2)]
"""That of the armour, then that of its trim. Either may be missing from the end."""

PAINTS = {
    "black": "#1c1c20",
    "grey": "#7c848c",
    "blue-grey": "#6f8aa3",
    "silver": "#c3c8cc",
    "white": "#f7f7f4",
    "bone": "#eadfc0",
    "yellow": "#efc223",
    "gold": "#d9b24c",
    "brass": "#b08d3f",
    "bronze": "#9a6a32",
    "orange": "#d9731c",
    "brown": "#6b4527",
    "red": "#a8201a",
    "crimson": "#7d1226",
    "dark-red": "#641414",
    "pink": "#d97fa6",
    "purple": "#5f2a84",
    "dark-blue": "#16295c",
    "blue": "#1d4f9c",
    "light-blue": "#8dbbe0",
    "teal": "#0f6b72",
    "green": "#27803a",
    "dark-green": "#17452a",
    "olive": "#5a6130",
}


def paint_of(typed: str) -> str | None:
    """`#rrggbb` for `dark green`, `#17452A` or `17452a`, and None for anything else."""
    if digits := re.fullmatch(r"#?([0-9a-f]{6})", typed.strip().lower()):
        return f"#{digits[1]}"
    return PAINTS.get(id_meant(typed, list(PAINTS)))


def paints_of(typed: tuple[str, ...]) -> tuple[str, ...]:
    """The first two of these that are colours."""
    return tuple(filter(None, map(paint_of, typed)))[:2]
