"""Marines who go straight for the goal."""

from collections.abc import Iterator

from hulkgen.play.actions import Action, Assault, ClearJam, Overwatch, Reload, StandUp
from hulkgen.play.engine.moving import STANDING_AP
from hulkgen.play.ground import OFF
from hulkgen.play.pieces import Piece
from hulkgen.play.players.marines.bearings import stance_of
from hulkgen.play.players.marines.moves import Moves
from hulkgen.play.players.marines.squad import Squad

MOST_DECISIONS = 12


class NoviceMarines(Squad):
    """Each attacks what he can, walks on, and goes on overwatch if he has the AP left.

    The foremost has all the command points, so none is left for the enemy's turn.
    """

    def take_turn(self) -> Iterator[Action]:
        self.plan.begin_turn()
        for marine in self.in_order():
            for _ in range(MOST_DECISIONS):
                if not marine.in_play:
                    break
                if action := self._on_the_spot(marine, marine.ap + self.view.command):
                    yield action
                    continue
                before = marine.square, marine.facing, marine.ap, self.view.command
                yield from self._walk_on(marine)
                if before == (marine.square, marine.facing, marine.ap, self.view.command):
                    break
            can_watch = marine.in_play and marine.kind.watch_gun and not marine.jammed
            if (
                can_watch
                and not (marine.overwatch or marine.prone)
                and marine.ap >= marine.kind.overwatch
            ):
                yield Overwatch(marine)

    def _on_the_spot(self, marine: Piece, ap: int) -> Action | None:
        if marine.prone:
            return StandUp(marine, marine.facing) if ap >= STANDING_AP else None
        if marine.jammed and ap:
            return ClearJam(marine)
        for weapon, rounds in marine.loaded.items():
            if not rounds and marine.reloads[weapon] and ap >= marine.kind.reload:
                return Reload(marine, weapon)
        return (
            self.plan.duty(marine, ap)
            or self.shot(marine, ap)
            or self.flame(marine, self.position.enemy_models & ~self.position.flames, ap)
            or self._strike(marine, ap)
            or self.clear_the_way(marine, self.plan.bearings(marine), ap)
        )

    def _strike(self, marine: Piece, ap: int) -> Action | None:
        ahead = self.ground.beside[marine.square][2 * marine.facing]
        if ahead == OFF or ap < marine.kind.assault or not self.position.enemy_models >> ahead & 1:
            return None
        return Assault(marine, ahead)

    def _walk_on(self, marine: Piece) -> Iterator[Action]:
        if marine.prone:
            return
        barred, ap = self.barred_to(marine), marine.ap + self.view.command
        moves = Moves.of(self.setup, marine.kind)
        for gain, move in moves.toward(self.plan.bearings(marine), stance_of(marine)):
            cost = self.cost_of(move, barred)
            if gain <= 0:
                return
            if cost is not None and cost <= ap:
                yield from self.walk(marine, move)
                return
