"""When and where each part of a side comes into play."""

from collections.abc import Iterator

from hulkgen.forces.model import Side
from hulkgen.missions.model import Arrival, Mission
from hulkgen.missions.rules.named import ArrivalTurns, ArriveLate, DeployAnywhere


def arrivals_of(mission: Mission) -> tuple[Arrival, ...]:
    """One arrival for a side's blips or its squads, and another for its reserves."""
    return tuple(arrival for side in mission.sides for arrival in _arrivals(mission, side))


def _arrivals(mission: Mission, side: Side) -> Iterator[Arrival]:
    late = mission.named(ArriveLate)
    turn = late.first_turn if late and late.side == side.id else 1
    if side.blips:
        yield Arrival(side.id, "entries", turn=turn)
    first = tuple(squad.id for squad in side.squads if not squad.reserve)
    reserves = tuple(squad.id for squad in side.squads if squad.reserve)
    anywhere = mission.named(DeployAnywhere)
    if first and anywhere and anywhere.side == side.id:
        yield Arrival(side.id, "anywhere", first)
    elif first and any(z.kind == "deployment" and z.side == side.id for z in mission.board.zones):
        yield Arrival(side.id, "deployment", first)
    elif first:
        yield Arrival(side.id, "entries", first, turn, models_a_turn=side.models_a_turn)
    if reserves:
        rolled = mission.named(ArrivalTurns)
        turns = rolled.turns_by_d6 if rolled and rolled.side == side.id else ()
        yield Arrival(side.id, "entries", reserves, min(turns, default=turn), turns)
