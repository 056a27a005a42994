"""The plans for getting somewhere: off the board, or into a zone."""

from hulkgen.play.actions import Action, Jettison, Leave, Teleport
from hulkgen.play.ground import each
from hulkgen.play.pieces import Piece
from hulkgen.play.players.chances import hit_chance
from hulkgen.play.players.marines.bearings import Bearings, stance, stance_of
from hulkgen.play.players.marines.plans.plan import (
    QUIET_BEFORE_A_HUNT,
    Goals,
    Plan,
    after_the_first,
)
from hulkgen.play.position import Position


class GetOut(Plan):
    """To the exit or to where they can teleport, for as many as victory needs."""

    temper = "group"

    def __init__(self, position: Position, needed: int) -> None:
        super().__init__(position)
        self.needed = needed
        self.exits = position.setup.exits(position.setup.marines.id)
        self.pads = position.setup.teleport_squares()

    def way_for(self, marine: Piece) -> Bearings:
        if not self.exits:
            return self.deep_into(marine, self.pads)
        return self.toward(marine, "exits", self._facing_out)

    def _facing_out(self) -> Goals:
        return {
            stance(square, facing): 0.0
            for square, outward in self.exits
            for facing in range(4)
            if outward in (None, facing)
        }

    def duty(self, marine: Piece, ap: int) -> Action | None:
        position, rule = self.position, self.setup.teleport
        for square, outward in self.exits:
            if marine.square == square and outward in (None, marine.facing):
                return Leave(marine) if ap >= marine.kind.forward else None
        if not (rule and self.pads >> marine.square & 1 and ap >= rule.ap):
            return None
        is_open = position.teleported_this_turn < rule.a_turn
        return Teleport(marine) if is_open and position.models_placed >= rule.after_models else None

    def understudies(self, in_order: list[Piece]) -> dict[Piece, int]:
        return after_the_first(in_order, self.needed - self.position.marines_out, self.vanguard)

    def runners(self, in_order: list[Piece]) -> list[Piece]:
        """Those who are needed, and those ahead of them."""
        places = list(self.understudies(in_order).values())
        last = max((n for n, place in enumerate(places) if not place), default=0)
        return in_order[: last + 1]


class Withdraw(GetOut):
    """They stand fast where they landed, and leave once the enemy has shown itself."""

    temper = "withdraw"
    waits = True

    def __init__(self, position: Position) -> None:
        super().__init__(position, len(position.setup.marines.models))
        self.next_out: Piece | None = None

    def _stands_fast(self) -> bool:
        return not self.position.has_sighted or self.pads == self.ground.all

    def way_at_the_start(self, marine: Piece) -> Bearings:
        return self.toward_the_enemy(marine)

    def way_for(self, marine: Piece) -> Bearings:
        if not self._stands_fast():
            return super().way_for(marine)
        if not self.position.has_sighted and self.quiet_turns() > 3 * QUIET_BEFORE_A_HUNT:
            return self.hunt(marine)
        return self.toward(marine, "backs to the wall", lambda: self._backed_in(marine))

    def _backed_in(self, marine: Piece) -> Goals:
        """Deep in the deployment areas, facing out."""
        zone, outward = self.setup.zones("deployment"), self.toward_the_enemy(marine).ap
        deep = self.deep_into(marine, zone).ap
        facing_out = [
            min(range(stance(square, 0), stance(square, 4)), key=outward.__getitem__)
            for square in each(zone)
        ]
        return {goal: deep[goal] for goal in facing_out}

    def begin_turn(self) -> None:
        """The weakest corridor is emptied first, from the back, so that there is one front less."""
        super().begin_turn()
        marines, enemy = self.position.marines, self.setup.ambusher.target

        def strength(group: list[Piece]) -> float:
            guns = [marine.kind.watch_gun for marine in group]
            return len(group) + max(hit_chance(gun.mode, enemy) if gun else 0 for gun in guns)

        groups = [[m for m in marines if m.model in start.models] for start in self.setup.starts]
        weakest = min(filter(None, groups), key=strength)
        self.next_out = max(weakest, key=lambda m: self.toward_the_enemy(m).ap[stance_of(m)])

    def duty(self, marine: Piece, ap: int) -> Action | None:
        is_last_lookout = not self.position.has_sighted and len(self.position.marines) == 1
        if is_last_lookout or (self._stands_fast() and marine is not self.next_out):
            return None
        return super().duty(marine, ap)

    def runners(self, in_order: list[Piece]) -> list[Piece]:
        return []

    def doors_to_break(self) -> int:
        return self.position.shut


class Enter(Plan):
    """Into a zone: one of them, or all."""

    def __init__(self, position: Position, zone: int, everyone: bool) -> None:
        super().__init__(position)
        self.zone, self.everyone = zone, everyone
        self.temper = "group" if everyone else "race"

    def way_for(self, marine: Piece) -> Bearings:
        return self.deep_into(marine, self.zone)

    def understudies(self, in_order: list[Piece]) -> dict[Piece, int]:
        return after_the_first(in_order, len(in_order) if self.everyone else 1)


class TakeTheBridge(Enter):
    """They jettison, hold the bridge, and then hunt down what is left."""

    def __init__(self, position: Position) -> None:
        super().__init__(position, position.setup.zones("objective"), everyone=False)
        self.temper = "group"

    def way_for(self, marine: Piece) -> Bearings:
        is_mopping_up = self.position.jettisoned and self.quiet_turns() > QUIET_BEFORE_A_HUNT
        is_guard = self.zone >> marine.square & 1 and self.position.marine_squares & ~self.zone
        return self.hunt(marine) if is_mopping_up and not is_guard else super().way_for(marine)

    def duty(self, marine: Piece, ap: int) -> Action | None:
        rule = self.setup.jettison
        can = rule and ap >= rule.ap and self.zone >> marine.square & 1
        return Jettison(marine) if can and not self.position.jettisoned else None
