"""The plans for destroying a feature, and for burning a zone."""

from hulkgen.play.actions import Action, Shoot
from hulkgen.play.ground import OFF, each, set_of
from hulkgen.play.pieces import Piece
from hulkgen.play.players.marines.bearings import Bearings, stance
from hulkgen.play.players.marines.breaking import breaking
from hulkgen.play.players.marines.plans.plan import NEVER_NEEDED, Goals, Plan, after_the_first
from hulkgen.play.position import Position
from hulkgen.play.setup import Setup

GUN_RANGE, FLAMER_RANGE = 3, 12


def _with_a_shot_at(setup: Setup, targets: int, reach: int, doors: int) -> Goals:
    """The stances from which one of some squares is in the fire arc, with `doors` shut."""
    sight, goals = setup.sight, {}
    screens = doors | setup.squares_where(lambda terrain: terrain.blocks_sight)
    for target in each(targets):
        for square in each(setup.ground.within(target, reach) & ~targets):
            visible = sight.visible(square, screens)
            for facing, arc in enumerate(sight[square].fire_arc):
                if (visible & arc) >> target & 1:
                    goals[stance(square, facing)] = 0.0
    return goals


class Destroy(Plan):
    """The foremost runs for a shot at it, or a blow, and the rest guard him."""

    temper = "race"

    def __init__(self, position: Position, kind: str) -> None:
        super().__init__(position)
        self.kind, self.target = kind, position.setup.terrain(kind).attacked_as
        self.squares = position.setup.squares_of(kind)

    def _whole(self) -> int:
        return set_of(s for s in each(self.squares) if self.position.features.get(s) == self.kind)

    def way_for(self, marine: Piece) -> Bearings:
        setup, whole = self.setup, self._whole()
        guns = [gun for gun in marine.kind.guns if marine.has_rounds(gun) and not gun.mode.leaves]
        if not any(self.target in gun.mode.scores for gun in guns):
            return self.toward(marine, ("blow", whole), lambda: self._facing(whole))
        doors = self.ground.doors
        return self.toward(
            marine, ("shot", whole), lambda: _with_a_shot_at(setup, whole, GUN_RANGE, doors)
        )

    def _facing(self, targets: int) -> Goals:
        return {
            stance(beside, (facing + 2) % 4): 0.0
            for target in each(targets)
            for facing, beside in enumerate(self.ground.beside[target][::2])
            if beside != OFF
        }

    def duty(self, marine: Piece, ap: int) -> Action | None:
        if not self.position.sight[marine.square].fire_arc[marine.facing] & self.squares:
            return None
        return breaking(self.position, marine, self._whole(), ap)

    def understudies(self, in_order: list[Piece]) -> dict[Piece, int]:
        able = after_the_first([m for m in in_order if m.can_break(self.target)], 1, self.vanguard)
        return {marine: able.get(marine, NEVER_NEEDED) for marine in in_order}

    def runners(self, in_order: list[Piece]) -> list[Piece]:
        return _up_to_the_first(self.understudies(in_order))


def _up_to_the_first(understudies: dict[Piece, int]) -> list[Piece]:
    """The Marine whom victory needs, and those who are in his way."""
    marines, places = list(understudies), list(understudies.values())
    return marines[: places.index(0) + 1] if 0 in places else []


class Burn(Plan):
    """The flamers go for a shot at the zone. The rest guard them, and shoot its doors away."""

    temper = "burn"

    def __init__(self, position: Position, zones: str) -> None:
        super().__init__(position)
        ground, board = self.ground, position.setup.mission.board
        self.zones = [ground.set_of(zone.squares) for zone in board.zones if zone.kind == zones]
        inside = sum(self.zones)
        self.doors = set_of(door for door in each(ground.doors) if ground.around[door] & inside)

    def _unburned(self) -> list[int]:
        return [zone for zone in self.zones if not zone & self.position.burned]

    def way_for(self, marine: Piece) -> Bearings:
        setup, zone = self.setup, sum(self._unburned())
        if not marine.can_burn():
            return self.deep_into(marine, zone)
        doors = self.ground.doors & ~self.doors | self.doors_to_break()
        return self.toward(
            marine, ("shot", zone, doors), lambda: _with_a_shot_at(setup, zone, FLAMER_RANGE, doors)
        )

    def duty(self, marine: Piece, ap: int) -> Action | None:
        position, zone = self.position, sum(self._unburned())
        if not marine.can_burn():
            doors = position.sight[marine.square].fire_arc[marine.facing] & self.doors_to_break()
            return breaking(position, marine, doors, min(ap, marine.ap)) if doors else None
        for gun in marine.kind.guns:
            if gun.mode.leaves == "flames" and gun.mode.ap <= ap and marine.has_rounds(gun):
                aimed = position.covers(marine) & position.in_reach(marine.square, gun)
                for square in each(aimed & ~position.shut):
                    if self.ground.section[square] & zone:
                        return Shoot(marine, gun, square)
        return None

    def understudies(self, in_order: list[Piece]) -> dict[Piece, int]:
        flamers = after_the_first([marine for marine in in_order if marine.can_burn()], 1)
        return {marine: flamers.get(marine, NEVER_NEEDED) for marine in in_order}

    def runners(self, in_order: list[Piece]) -> list[Piece]:
        return _up_to_the_first(self.understudies(in_order))

    def doors_to_break(self) -> int:
        return self.position.shut & self.doors

    def rounds_to_keep(self) -> int:
        return len(self._unburned())
