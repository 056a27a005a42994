"""What every Marine player does alike: walking a move, and picking a shot."""

from collections.abc import Iterator, Sequence

from hulkgen.play.actions import (
    Action,
    Climb,
    Shoot,
    Step,
    Turn,
    WorkDoor,
)
from hulkgen.play.engine.moving import turning_cost
from hulkgen.play.ground import OFF, each, set_of
from hulkgen.play.pieces import Gun, Piece
from hulkgen.play.players.chances import hit_chance, per_ap
from hulkgen.play.players.marines.bearings import Bearings, stance, stance_of
from hulkgen.play.players.marines.breaking import breaking
from hulkgen.play.players.marines.moves import Move
from hulkgen.play.players.marines.plans.choosing import plan_for
from hulkgen.play.setup import Start
from hulkgen.play.view import Deployment, Stance, View


class Squad:
    def __init__(self, view: View) -> None:
        self.view, self.position = view, view.position
        self.setup, self.ground = view.position.setup, view.position.ground
        self.plan = plan_for(view.position)
        self.enemy = self.setup.ambusher
        # To stand on an entry that he cannot secure would only stop the game.
        gates = self.setup.entry_squares
        self._gates = 0 if self.setup.can_secure else gates & ~self._passages(gates)

    def _passages(self, gates: int) -> int:
        """The entries that are squares of a through corridor, as on some drawn boards."""
        beside = self.ground.beside
        return set_of(gate for gate in each(gates) if beside[gate][::2].count(OFF) < 3)

    def marching_order(self, marines: list[Piece]) -> list[Piece]:
        """Those of one deployment area, the foremost first."""
        return marines

    def deploy(self) -> Deployment:
        def choose() -> Deployment:
            stances: dict[str, Stance] = {}
            for start in self.setup.starts:
                stances |= self._deploy_in(start, {taken.square for taken in stances.values()})
            return Deployment(stances, self.plan.entries_to_secure(), self.plan.tied_entries())

        return self.setup.of_mission(("deployment", type(self)), choose)

    def _deploy_in(self, start: Start, taken: set[int]) -> dict[str, Stance]:
        marines = [Piece(m.id, self.setup.marine_kinds[m.id], m) for m in start.models]
        free, stances = [square for square in start.squares if square not in taken], {}
        for marine in self.marching_order(marines):
            marine.square = free[0]
            ap = self.plan.way_at_the_start(marine).ap
            best = min((stance(s, facing) for s in free for facing in range(4)), key=ap.__getitem__)
            stances[marine.id] = Stance(*divmod(best, 4))
            free.remove(best // 4)
        return stances

    def in_order(self) -> list[Piece]:
        """The nearest to his goal first, but each after those who stand in his way."""
        plan, order = self.plan, []
        waiting = sorted(self.position.marines, key=lambda m: plan.bearings(m).ap[stance_of(m)])
        marches = {m: plan.bearings(m).delays(stance_of(m))[0] for m in waiting}
        standing = self.position.marine_squares
        while waiting:
            marine = waiting[0]
            for _ in waiting:
                if not (in_the_way := marches[marine] & standing):
                    break
                marine = next(m for m in waiting if in_the_way >> m.square & 1)
            waiting.remove(marine)
            order.append(marine)
            standing ^= 1 << marine.square
        return order

    def cost_of(self, move: Move, barred: int) -> int | None:
        """The AP of a move as things stand, or None if it is barred."""
        position = self.position
        if move.path & barred or move.clear & (barred | position.shut):
            return None
        cost = move.ap + (move.path & position.shut).bit_count()
        return cost + (move.path & position.rubble).bit_count()

    def barred_to(self, marine: Piece) -> int:
        position = self.position
        flames = position.flames & ~self.ground.section[marine.square]
        held = position.model_squares | position.blip_squares | self._gates
        return (held | position.solid | position.melt | flames) & ~(1 << marine.square)

    def news(self) -> tuple[int, int]:
        """It changes when an enemy dies or shows itself, which is cause to think again."""
        return self.position.kills, self.position.models_placed

    def walk(self, marine: Piece, move: Move) -> Iterator[Action]:
        """Make a move, firing as he goes. He stops for news, or where he has a duty."""
        news = self.news()
        for after in move.stances:
            square, facing = divmod(after, 4)
            if square in self.ground.ways[marine.square]:
                yield from self._step(marine, square)
            elif action := self._turn_or_climb(marine, square, facing):
                yield action
            if stance_of(marine) != after or marine.prone or self.news() != news:
                return
            if self.plan.duty(marine, marine.ap + self.view.command):
                return

    def _step(self, marine: Piece, to: int) -> Iterator[Action]:
        news = self.news()
        if self.position.shut >> to & 1 and self._can_pay(marine, marine.kind.door):
            yield WorkDoor(marine, to)
        if self.news() == news and self._can_step(marine, to):
            yield Step(marine, to)
            if marine.square == to and (shot := self.free_shot(marine)):
                yield shot

    def _turn_or_climb(self, marine: Piece, square: int, facing: int) -> Action | None:
        if square == marine.square:
            cost = turning_cost(marine, (facing - marine.facing) % 4, own_turn=True)
            return Turn(marine, facing) if self._can_pay(marine, cost) else None
        hole = self.ground.holes[marine.square]
        is_clear = hole.top in self.position.features and not self.position.filled >> square & 1
        return (
            Climb(marine, facing)
            if is_clear and self._can_pay(marine, hole.terrain.climb_ap)
            else None
        )

    def free_shot(self, marine: Piece) -> Action | None:
        """The shot that comes with a step."""
        return self.shot(marine, 0)

    def _can_pay(self, marine: Piece, cost: int) -> bool:
        return cost <= marine.ap + self.view.command

    def _can_step(self, marine: Piece, to: int) -> bool:
        way, filled = self.ground.ways[marine.square][to], self.position.filled
        if filled >> to & 1 or (way.corners and way.corners & filled == way.corners):
            return False
        is_forward = (way.direction - 2 * marine.facing + 1) % 8 <= 2
        cost = marine.kind.forward if is_forward else marine.kind.back
        return self._can_pay(marine, cost + self.position.extra_ap(to))

    def shot(self, marine: Piece, ap: int) -> Shoot | None:
        """His best shot at one enemy model for at most `ap`, which may be the one that is free."""
        position = self.position
        enemies = position.enemy_models & position.sight[marine.square].fire_arc[marine.facing]
        if not enemies or marine.jammed or not (targets := enemies & position.covers(marine)):
            return None
        best, best_rate = None, 0.0
        for gun in marine.kind.aimed_guns:
            cost = position.cost_of_a_shot(marine, gun)
            if cost > ap or not marine.has_rounds(gun):
                continue
            for square in each(targets & position.in_reach(marine.square, gun)):
                rate = per_ap(self._rate(marine, gun, square), cost)
                if rate > best_rate:
                    best, best_rate = Shoot(marine, gun, square), rate
        return best

    def _rate(self, marine: Piece, gun: Gun, square: int) -> float:
        position = self.position
        enemy = position.at[square]
        assert enemy
        if gun.mode.leaves == "melt" and not self.may_melt(marine, square):
            return 0.0
        misses = marine.misses if marine.target is enemy else 0
        nearness = 1 - self.ground.range(marine.square, square) / 200
        return hit_chance(gun.mode, enemy.kind.target, misses) * nearness

    def flame(self, marine: Piece, targets: int, ap: int) -> Shoot | None:
        """Flames at one of some squares, if he can spare them and no Marine would burn."""
        position = self.position
        for gun in marine.kind.area_guns:
            if gun.mode.leaves != "flames" or gun.mode.ap > ap:
                continue
            aimed = targets & position.covers(marine) & position.in_reach(marine.square, gun)
            for square in each(aimed if self.has_a_round_to_spare(marine, gun) else 0):
                if not self.ground.section[square] & position.marine_squares:
                    return Shoot(marine, gun, square)
        return None

    def has_a_round_to_spare(self, marine: Piece, gun: Gun) -> bool:
        """Whether he can fire, and still have the flames that victory needs."""
        if not marine.has_rounds(gun):
            return False
        kept = self.plan.rounds_to_keep() if gun.mode.leaves == "flames" else 0
        return marine.loaded.get(gun.weapon_id, kept + 1) > kept

    def may_melt(self, marine: Piece, square: int) -> bool:
        """A melta-bomb leaves a pitfall, so it is not thrown where he means to walk."""
        route = self.plan.bearings(marine).route(stance_of(marine))
        return not (self.position.pitfalls | route) >> square & 1

    def clear_the_way(self, marine: Piece, bearings: Bearings, ap: int) -> Action | None:
        """An attack on the crate or bulkhead that is next on his route."""
        position = self.position
        after = bearings.next[stance_of(marine)]
        if after == OFF or not position.solid >> after // 4 & 1:
            return None
        return breaking(position, marine, 1 << after // 4, ap)

    def stand_brood(self, blip: Piece, free: Sequence[int], count: int) -> list[Stance]:
        """In the line of fire where they can be, and else as far back, with their backs turned."""
        position, ground = self.position, self.ground
        nearest = min(position.marines, key=lambda m: ground.range(m.square, blip.square))
        covered = position.covers(nearest)

        def safety(square: int) -> tuple[int, int]:
            return ground.range(square, nearest.square), covered >> square & 1

        squares = [blip.square, *sorted(free, key=safety, reverse=True)[: count - 1]]
        return [Stance(square, nearest.facing) for square in squares]

    def reply(self, enemy: Piece, watchers: Sequence[Piece]) -> Action | None:
        return None

    def psi_to_spend(self, marine: Piece, enemy: Piece | None) -> int:
        return min(marine.psi, 2)

    def overloads(self, marine: Piece, attacker: Piece) -> bool:
        return False
