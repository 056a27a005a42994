"""The ground on which a solo page counts its walks and traces its sight lines."""

from collections.abc import Callable, Mapping

from msgspec import Struct

from hulkgen.board.model import Facing
from hulkgen.board.squares import turn_facing
from hulkgen.board.terrain import Terrain, terrain_of
from hulkgen.forces.plan import foes_of
from hulkgen.missions.model import Mission
from hulkgen.missions.rules.named import Solo
from hulkgen.values import Square

AMBUSH_STEPS = 6


class Stance(Struct, frozen=True):
    square: int
    facing: Facing


class Ground(Struct, frozen=True):
    """What never changes in a game. A square is named by its place in `squares`."""

    squares: tuple[Square, ...]
    solid: tuple[int, ...]
    """Where nobody can ever stand."""
    opaque: tuple[int, ...]
    """What nobody can ever see across."""
    holes: tuple[tuple[int, int], ...]
    """The two ends of each ladder and pitfall, once each way: a Genestealer climbs either."""
    deployed: dict[str, Stance]
    """Where each model starts, if it deploys as suggested."""
    ambush_steps: int = AMBUSH_STEPS


def terrain_in(mission: Mission, kind: str) -> Terrain:
    """What a kind of feature does. An old file with a pack's army has no terrain of its own."""
    return mission.terrain.get(kind) or terrain_of(kind)


def run_by_rules(mission: Mission) -> list[str]:
    """The sides that the solo sheet moves, if this is a solo mission."""
    is_solo = mission.options.solo or mission.named(Solo)
    return [side.id for side in foes_of(mission.sides[0], mission.sides)] if is_solo else []


def solo_ground(mission: Mission) -> Ground:
    squares = tuple(sorted(mission.board.floor))
    number = {square: place for place, square in enumerate(squares)}
    features = [feature for feature in mission.board.features if feature.square in number]

    def where(holds: Callable[[Terrain], bool]) -> tuple[int, ...]:
        return tuple(number[f.square] for f in features if holds(terrain_in(mission, f.kind)))

    holes = {(number[f.square], number[f.to]) for f in features if f.to and f.to in number}
    return Ground(
        squares=squares,
        solid=where(lambda terrain: terrain.blocks_for_good),
        opaque=where(lambda terrain: terrain.blocks_for_good and terrain.blocks_sight),
        holes=tuple(sorted(holes | {(other, one) for one, other in holes})),
        deployed=_deployed(mission, number),
    )


def _deployed(mission: Mission, number: Mapping[Square, int]) -> dict[str, Stance]:
    """Where each model starts. Squads fill their corridor from its far end, facing the board."""
    side, stances = mission.sides[0], {}
    for zone in mission.board.zones:
        if zone.side == side.id and zone.facing:
            models = [m for squad in side.squads if squad.id in zone.squads for m in squad.models]
            held = (*zone.squares, *zone.overflow)[: len(models)]
            for model, square in zip(models, reversed(held), strict=False):
                stances[model.id] = Stance(number[square], turn_facing(zone.facing, 2))
    return stances
