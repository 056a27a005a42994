"""A mission in a few figures."""

from math import ceil
from typing import NamedTuple

from hulkgen.board.squares import bounds
from hulkgen.forces.model import Blips, Side
from hulkgen.missions.model import Mission
from hulkgen.values import clock
from hulkgen.words import counted


class Stat(NamedTuple):
    label: str
    figure: str
    note: str = ""


def at_a_glance(mission: Mission) -> list[Stat]:
    stats = [side_at_a_glance(side) for side in mission.sides]
    if timed := [side for side in mission.sides if side.timer_seconds]:
        clocks = " / ".join(clock(side.timer_seconds or 0) for side in timed)
        stats.append(Stat("Turn timer", clocks, " / ".join(side.label for side in timed)))
    board = mission.board
    _, _, across, down = bounds(board.floor)
    width, height = (ceil(squares * board.square_mm / 10) for squares in (across, down))
    note = f"each of {len(board.decks)} decks, at most" if len(board.decks) > 1 else ""
    sections = counted(len(board.sections), "section") if board.style == "hulk" else "a hive ship"
    return [*stats, Stat("Table space", f"{width} × {height} cm", note or sections)]


def side_at_a_glance(side: Side) -> Stat:
    if side.blips:
        return _blips(side.label, side.blips)
    army = "" if side.army_name == side.label else side.army_name
    points = counted(side.points, "point") if side.points else ""
    note = ", ".join(filter(None, (army, points)))
    return Stat(side.label, counted(len(side.models), "model"), note)


def _blips(name: str, blips: Blips) -> Stat:
    total = "Endless" if blips.total is None else counted(blips.total, "blip")
    if blips.die:
        return Stat(name, total, "rolled each turn")
    at_first = " at first" if blips.schedule else ""
    return Stat(name, total, f"up to {blips.per_turn} a turn{at_first}")
