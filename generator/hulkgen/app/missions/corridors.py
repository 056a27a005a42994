"""Choosing where the deployment corridors go, by pointing at the map."""

from contextlib import suppress

from msgspec import Struct

from hulkgen.board.loading import load_supplies
from hulkgen.board.model import Board
from hulkgen.board.placement.corridors import corridors_and_ends, move_corridors
from hulkgen.errors import Refusal
from hulkgen.library import Library
from hulkgen.missions.model import Mission
from hulkgen.values import Square


class Corridor(Struct, frozen=True):
    end: str
    """The letter of the open end that holds it."""
    squares: tuple[Square, ...]
    squads: tuple[str, ...]


class Move(Struct, frozen=True):
    end: str
    square: Square
    deploy: tuple[str, ...]
    """The mission's `deploy` option, once the corridor is at this end."""


def movable(board: Board) -> list[Corridor]:
    corridors, free = corridors_and_ends(board)
    now = {zone.id: zone for zone in board.zones}
    return [Corridor(z.end, now[z.id].squares, now[z.id].squads) for z in corridors if free]


def moves_of(library: Library, mission: Mission, end: str) -> list[Move]:
    """Each end that has room for the corridor now at `end`."""
    corridors, free = corridors_and_ends(mission.board)
    staying = [zone.end for zone in corridors if zone.end != end]
    if len(staying) == len(corridors):
        return []
    supplies, moves = load_supplies(library.under(mission.edition), None, mission.options.table), []
    for entry in free:
        with suppress(Refusal):
            move_corridors(mission.board, (*staying, entry.id), supplies)
            moves.append(Move(entry.id, entry.square, (*staying, entry.id)))
    return moves
