"""The steps by which an easy game thins its enemy."""

from collections.abc import Iterator

from msgspec.structs import replace

from hulkgen.forces.model import Blips, Side

FEW_TOTALS = (10, 7, 5, 3)


def ever_gentler(enemy: Side) -> Iterator[Side]:
    """The side with fewer and fewer blips. There is none for one that rolls each turn."""
    if enemy.blips and not enemy.blips.die:
        yield from (replace(enemy, blips=blips) for blips in _ever_fewer(enemy.blips))


def _ever_fewer(blips: Blips) -> Iterator[Blips]:
    if blips.ambush != 0:
        yield (blips := replace(blips, ambush=0))
    while (rate := max([blips.per_turn, *(c.per_turn for c in blips.schedule)])) > 1:
        yield (blips := _slower(blips, rate - 1))
    for total in FEW_TOTALS:
        if blips.total is None or blips.total > total:
            yield replace(blips, start=min(blips.start, total // 3), total=total)


def _slower(blips: Blips, most: int) -> Blips:
    """At most so many in a turn. The total falls with the rate, so they last as long."""
    rate, schedule = min(blips.per_turn, most), []
    per_turn = rate
    for change in blips.schedule:
        if min(change.per_turn, most) != rate:
            rate = min(change.per_turn, most)
            schedule.append(replace(change, per_turn=rate))
    total = blips.total
    if total and per_turn < blips.per_turn:
        total = max(total * per_turn // blips.per_turn, blips.start + 1)
    return replace(blips, per_turn=per_turn, schedule=tuple(schedule), total=total)
