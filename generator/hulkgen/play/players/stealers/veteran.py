"""Genestealers who wait out of sight, gather, and strike where the fire is thinnest."""

from collections.abc import Iterator
from math import log

from hulkgen.missions.rules import victory
from hulkgen.play.actions import Action, TurnOver
from hulkgen.play.engine.reinforcements import HOLDS_BACK_WITHIN
from hulkgen.play.ground import OFF, each
from hulkgen.play.pieces import AMBUSH, BLIP, Piece
from hulkgen.play.players.chances import dies_in_front, hit_chance
from hulkgen.play.players.stealers.brood import LARGEST_BLIP, Brood
from hulkgen.play.players.stealers.cunning import CUNNING, SIEGE
from hulkgen.play.players.stealers.muster import Muster
from hulkgen.play.players.stealers.routes import STEP, Routes, find_routes
from hulkgen.play.position import OVERWATCH_RANGE
from hulkgen.play.view import Reinforcements, View


class VeteranStealers(Brood):
    def __init__(self, view: View) -> None:
        super().__init__(view)
        setup = self.setup
        ours = [goal for goal in setup.mission.victory if goal.side == setup.enemy.id]
        self.cunning = SIEGE if victory.first_of(ours, victory.Reach) else CUNNING
        self.goals = setup.marines_goals
        self.destination = setup.of_mission("marines' destination", self._steps_to_destination)
        self.is_race = bool(self.destination) or any(
            isinstance(goal, victory.Secure) and goal.count for goal in self.goals
        )
        self.committed: set[int] = set()
        """The squares at which some have already broken cover in this turn."""
        self.all_in_until = 0
        self._stands: list[int] = []
        self.must_burn = any(isinstance(goal, victory.Burn) for goal in self.goals)

    def _steps_to_destination(self) -> list[int]:
        """For each square, the AP to the place that the Marines must get to, if there is one."""
        setup, squares = self.setup, 0
        for goal in self.goals:
            if isinstance(goal, victory.Destroy):
                for square in each(setup.squares_of(goal.features)):
                    squares |= self.ground.around[square]
            elif isinstance(goal, victory.Burn | victory.Reach | victory.Gather):
                squares |= setup.zones(goal.zones)
            elif isinstance(goal, victory.Leave):
                squares |= setup.zones("exit") or setup.teleport_squares()
        if setup.jettison:
            squares |= setup.zones("objective")
        return find_routes(self.position, {}, {}, squares).ap if squares else []

    def find_routes(self) -> Routes:
        position, cunning = self.position, self.cunning
        ours = self.setup.ambusher
        danger: dict[int, int] = {}
        fights = {}
        steps = [self.destination[m.square] for m in position.marines if self.destination]
        foremost = min(steps, default=0)
        for marine in position.marines:
            price = cunning.hard_fight * (1 - dies_in_front(marine.kind.rolls[0], ours.rolls[0]))
            if self.must_burn and not marine.can_burn():
                price += cunning.prize
            elif self.destination:
                price += cunning.straggler * min(self.destination[marine.square] - foremost, 12)
            fights[marine.square] = int(STEP * price)
            gun = marine.kind.watch_gun
            if marine.overwatch and gun and marine.has_rounds(gun):
                risk = -log(1.01 - hit_chance(gun.mode, ours.target))
                toll = int(STEP * cunning.fire * risk)
                near = self.ground.within(marine.square, ours.ap - 1)
                for square in each(self._lane(marine)):
                    here = toll if near >> square & 1 else int(toll * cunning.long_lane)
                    danger[square] = danger.get(square, 0) + here
        detour = None if cunning.detour is None else STEP * cunning.detour
        return find_routes(position, fights, danger, self.goal(), detour)

    def _lane(self, marine: Piece) -> int:
        """The squares that he will fire into, once those of ours who hide them have moved."""
        position, square = self.position, marine.square
        visible = position.sight.visible(square, position.marine_squares | position.screens)
        in_arc = position.sight[square].fire_arc[marine.facing]
        return visible & in_arc & self.ground.within(square, OVERWATCH_RANGE)

    def take_turn(self) -> Iterator[Action]:
        position = self.position
        self._lose_patience()
        yield from self._close_ranks()
        routes = self.routes()
        waiting = self.nearest_first(position.enemies, routes)
        muster = Muster(self, waiting, routes, self._in_sight())
        while waiting:
            piece = waiting.pop(0)
            if not (piece.in_play and piece.ap):
                continue
            if not self._charges(piece, muster):
                yield from self.advance(piece, routes, muster.in_sight | self._elbow_room(piece))
            elif piece.kind.name != BLIP:
                self.committed.add(muster.breach(self.square_of(piece))[0])
                yield from self.advance(piece, routes)
                if self.routes() is not routes:
                    routes = self.routes()
                    waiting = self.nearest_first(waiting, routes)
                    muster = Muster(self, waiting, routes, self._in_sight())
            elif position.spare_miniatures() >= LARGEST_BLIP:
                others = len(position.enemies) - 1
                self.committed.add(muster.breach(self.square_of(piece))[0])
                yield TurnOver(piece)
                waiting[:0] = self.nearest_first(position.enemies[others:], routes)
            else:
                yield from self.advance(piece, routes, muster.in_sight)

    def _close_ranks(self) -> Iterator[Action]:
        """Models can stand closer than blips, so those that face heavy fire turn over early."""
        position, routes = self.position, self.routes()
        if self._lets_them_leave():
            return
        blips = [piece for piece in position.enemies if piece.kind.name == BLIP]
        for blip in self.nearest_first(blips, routes):
            fire = routes.fire[self.square_of(blip)] / (STEP * self.cunning.fire)
            if not blip.in_play or fire < self.cunning.heavy_fire:
                continue
            if position.spare_miniatures() >= LARGEST_BLIP and self._has_room(blip):
                yield TurnOver(blip)

    def _has_room(self, blip: Piece) -> bool:
        if blip.square == OFF:
            return True
        barred = self.position.filled | self.position.flames
        free = [square for square in self.ground.ways[blip.square] if not barred >> square & 1]
        return len(free) >= LARGEST_BLIP - 1

    def _lets_them_leave(self) -> bool:
        """Whether to place more models would let the Marines teleport out."""
        rule = self.setup.teleport
        return rule is not None and self.position.models_placed < rule.after_models

    def _lose_patience(self) -> None:
        """When waiting brings no more to the front, or has gone on too long, all go in."""
        position, patience = self.position, self.cunning.patience
        self.committed = set()
        stands = [piece.square for piece in position.enemies]
        is_still, self._stands = stands == self._stands, stands
        if not (position.more_to_come() and self.wanted(1)):
            patience /= 2
        if stands and (is_still or position.turn - position.last_loss > patience):
            self.all_in_until = position.turn + 1

    def _in_sight(self) -> int:
        """Where the Marines would see it, whichever of ours stand in between."""
        return self.position.seen_past(self.position.marine_squares | self.position.screens)

    def _elbow_room(self, piece: Piece) -> int:
        """A blip keeps clear of the others, so that it has room to turn into models."""
        if piece.kind.name != BLIP:
            return 0
        position, crowded = self.position, 0
        for other in position.enemies:
            if other is not piece and other.square != OFF and other.has_acted:
                crowded |= self.ground.around[other.square]
        return crowded

    def _charges(self, piece: Piece, muster: Muster) -> bool:
        """Whether a piece should break cover now."""
        position, cunning, routes = self.position, self.cunning, muster.routes
        square = self.square_of(piece)
        ap, (breach, steps) = routes.ap[square], muster.breach(square)
        if piece.square == OFF:
            ap += 1
        elif piece.kind.name == BLIP:
            ap -= 1  # One of its models stands a square ahead.
        elif not steps:
            return True
        arrives = ap <= piece.ap
        if routes.prey[square] == OFF or (steps > cunning.run_up and not arrives):
            return False
        if self._is_cut_off(square, routes):
            return False
        if position.turn <= self.all_in_until or (piece.kind.name == AMBUSH and arrives):
            return True
        if breach in self.committed and (arrives or muster.is_open_ground(breach, piece.kind.ap)):
            return True
        fire = routes.fire[square] + (routes.danger.get(square, 0) if piece.square == OFF else 0)
        per_risk = cunning.racing_pack if self.is_race else cunning.pack
        needed = 1 + per_risk * fire / (STEP * cunning.fire)
        if not arrives:
            needed += cunning.open_ground
        if self._lets_them_leave():
            needed += cunning.first_strike
        return muster.strength(square) >= min(needed, cunning.largest_pack)

    def _is_cut_off(self, square: int, routes: Routes) -> bool:
        """Whether flames lie across its way."""
        flames = (self.position.flames & ~self.ground.section[square]) | self.position.melt
        if not flames:
            return False
        for _ in range(self.setup.ambusher.ap):
            square = routes.next[square]
            if square == OFF or flames >> square & 1:
                break
        return square != OFF and bool(flames >> square & 1)

    def entry_cost(self, entry: str, routes: Routes) -> float:
        cunning, square = self.cunning, self.setup.entries[entry].square
        steps = routes.cost[square] / STEP
        if self.ground.within(square, HOLDS_BACK_WITHIN) & self.position.marine_squares:
            steps += cunning.held_back
            if self.setup.can_secure and routes.ap[square] <= HOLDS_BACK_WITHIN + 1:
                steps += cunning.may_be_secured
        if self.destination:
            steps += cunning.ahead * self.destination[square]
        return STEP * steps

    def reinforce(self, most: int, may_ambush: bool) -> Reinforcements:
        """An ambush blip is worth a sixth of a real one, so it is taken only when it is free."""
        entries, ambush = super().reinforce(most, may_ambush)
        return Reinforcements(entries, ambush or (may_ambush and len(entries) < most))
