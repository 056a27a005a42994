"""Lines of sight on one deck, from the centre of one square to the centre of another."""

from collections.abc import Collection
from functools import cache

from hulkgen.values import Square

Gap = tuple[Square, ...]
"""What a line passes through: one square, or the two beside a corner that it crosses.
The line is blocked when every square of any one gap is."""


def sight_line(clear: Collection[Square], viewer: Square, target: Square) -> list[Gap] | None:
    """The gaps between two squares, or None if a wall is in the way.

    `clear` is the floor that can ever be seen across, so it includes the doors.
    """
    x, y, deck = viewer
    if target[2] != deck:
        return None
    gaps = []
    for offsets in _crossed(target[0] - x, target[1] - y):
        gap = tuple(square for dx, dy in offsets if (square := (x + dx, y + dy, deck)) in clear)
        if not gap:
            return None
        gaps.append(gap)
    return gaps


@cache
def _crossed(across: int, down: int) -> tuple[tuple[tuple[int, int], ...], ...]:
    """The gaps of a line from (0, 0), found in whole numbers so that a corner is exact."""
    dx, dy = (1 if across > 0 else -1), (1 if down > 0 else -1)
    gaps: list[tuple[tuple[int, int], ...]] = []
    x = y = 0
    while (x, y) != (across, down):
        # Below 0, the line leaves this square by a side; above 0, by the top or the bottom.
        lead = (2 * abs(x) + 1) * abs(down) - (2 * abs(y) + 1) * abs(across)
        if lead == 0:
            gaps.append(((x + dx, y), (x, y + dy)))
        if lead <= 0:
            x += dx
        if lead >= 0:
            y += dy
        gaps.append(((x, y),))
    return tuple(gaps[:-1])
