"""Genestealers who wait out of sight, gather, and strike where the fire is thinnest."""

from collections.abc import Iterator
from math import log

from msgspec import Struct

from hulkgen.missions import victory
from hulkgen.play.actions import Action, TurnOver
from hulkgen.play.ground import OFF, each
from hulkgen.play.pieces import AMBUSH, BLIP, Piece
from hulkgen.play.players.chances import dies_in_front, hit_chance
from hulkgen.play.players.stealers.brood import Brood
from hulkgen.play.players.stealers.routes import STEP, Routes, find_routes
from hulkgen.play.position import OVERWATCH_RANGE
from hulkgen.play.view import Reinforcements, View

MODELS_A_BLIP = 2
LARGEST_BLIP = 3
HOLDS_BACK_WITHIN = 6


class Cunning(Struct):
    """What the veteran weighs, in steps unless it says otherwise."""

    fire: float = 6.0
    """A detour worth taking to avoid fire that would kill about two in three."""
    hard_fight: float = 6.0
    """Added for a Marine who would surely win a close assault."""
    prize: float = 5.0
    """Taken off for a Marine without whom his side cannot win."""
    pack: float = 2.0
    """The further models to gather for each such measure of fire."""
    racing_pack: float = 0.8
    """The same, when the Marines win by getting somewhere."""
    open_ground: float = 2.0
    """The further models to gather if the first cannot arrive this turn."""
    largest_pack: float = 8.0
    patience: float = 4.0
    """The turns without a death after which it attacks with what it has."""
    held_back: float = 4.0
    """Added for an entry at which a new blip must wait."""
    may_be_secured: float = 12.0
    ahead: float = 0.4
    """Added for each step between an entry and the place that the Marines must reach."""


CUNNING = Cunning()


class VeteranStealers(Brood):
    def __init__(self, view: View) -> None:
        super().__init__(view)
        self.cunning = CUNNING
        setup = self.setup
        self.goals = [goal for goal in setup.mission.victory if goal.side == setup.marines.id]
        self.destination = setup.of_mission("marines' destination", self._steps_to_destination)
        self.is_race = bool(self.destination) or any(
            isinstance(goal, victory.Secure) and goal.count for goal in self.goals
        )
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
        for marine in position.marines:
            price = cunning.hard_fight * (1 - dies_in_front(marine.kind.rolls[0], ours.rolls[0]))
            if not (self.must_burn and marine.can_burn()):
                price += cunning.prize
            fights[marine] = int(STEP * price)
            gun = marine.kind.watch_gun
            if marine.overwatch and gun and marine.has_rounds(gun):
                risk = -log(1.01 - hit_chance(gun.mode, ours.target))
                toll = int(STEP * cunning.fire * risk)
                for square in each(self._lane(marine)):
                    danger[square] = danger.get(square, 0) + toll
        return find_routes(position, fights, danger, self.goal())

    def _lane(self, marine: Piece) -> int:
        """The squares that he will fire into, once those of ours who hide them have moved."""
        position, square = self.position, marine.square
        visible = position.sight.visible(square, position.marine_squares | position.screens)
        in_arc = position.sight[square].fire_arc[marine.facing]
        return visible & in_arc & self.ground.within(square, OVERWATCH_RANGE)

    def take_turn(self) -> Iterator[Action]:
        position = self.position
        routes = self.routes()
        waiting = self.nearest_first(routes)
        packs = self._packs(waiting, routes)
        under_attack: set[int] = set()
        in_sight = self._in_sight()
        while waiting:
            piece = waiting.pop(0)
            if not (piece.in_play and piece.ap):
                continue
            square = self.square_of(piece)
            if self._charges(piece, routes, packs, under_attack, in_sight):
                if piece.kind.name == BLIP:
                    if position.spare_miniatures() >= LARGEST_BLIP:
                        before = len(position.enemies)
                        yield TurnOver(piece)
                        brood = position.enemies[before - 1 :]
                        waiting[:0] = sorted(brood, key=lambda p: routes.cost[self.square_of(p)])
                    else:
                        yield from self.advance(piece, routes, in_sight)
                    continue
                under_attack.add(routes.prey[square])
                yield from self.advance(piece, routes)
                if self.routes() is not routes:
                    routes, in_sight = self.routes(), self._in_sight()
                    waiting = self.nearest_first_of(waiting, routes)
                    packs = self._packs(waiting, routes)
            else:
                yield from self.advance(piece, routes, in_sight | self._elbow_room(piece))

    def nearest_first_of(self, pieces: list[Piece], routes: Routes) -> list[Piece]:
        alive = [piece for piece in pieces if piece.in_play]
        return sorted(alive, key=lambda p: routes.cost[self.square_of(p)] + (p.square == OFF))

    def _in_sight(self) -> int:
        """Where the Marines would see it, whichever of ours stand in between."""
        position, seen = self.position, 0
        blockers = position.marine_squares | position.screens
        for marine in position.marines:
            visible = position.sight.visible(marine.square, blockers)
            seen |= visible & position.sight[marine.square].view[marine.facing]
        return seen

    def _elbow_room(self, piece: Piece) -> int:
        """A blip keeps clear of the others, so that it has room to turn into models."""
        if piece.kind.name != BLIP:
            return 0
        position, crowded = self.position, 0
        for other in position.enemies:
            if other is not piece and other.square != OFF and other.has_acted:
                crowded |= self.ground.around[other.square]
        return crowded

    def _packs(self, pieces: list[Piece], routes: Routes) -> dict[int, tuple[int, float]]:
        """For each prey, the AP that the foremost needs, and the models who are close behind."""
        packs: dict[int, tuple[int, float]] = {}
        for piece in pieces:
            square = self.square_of(piece)
            prey, ap = routes.prey[square], routes.ap[square]
            front, models = packs.get(prey, (ap, 0))
            if ap <= max(front + 4, piece.kind.ap + 1):
                models += MODELS_A_BLIP if piece.kind.name == BLIP else 1
            packs[prey] = front, models
        return packs

    def _charges(
        self,
        piece: Piece,
        routes: Routes,
        packs: dict[int, tuple[int, float]],
        under_attack: set[int],
        in_sight: int,
    ) -> bool:
        """Whether a piece should break cover now."""
        position, cunning, square = self.position, self.cunning, self.square_of(piece)
        prey, ap = routes.prey[square], routes.ap[square]
        if piece.square == OFF:
            ap += 1
        elif piece.kind.name == BLIP:
            ap -= 1  # One of its models stands a square ahead.
        elif in_sight >> square & 1:
            return True
        if prey == OFF or self._is_cut_off(square, routes):
            return False
        if piece.kind.name == AMBUSH:
            return ap <= piece.ap or self._is_impatient()
        arrives = ap <= piece.ap
        if arrives and prey in under_attack:
            return True
        if not arrives and self._has_cover_ahead(piece, routes, in_sight):
            return False
        fire = routes.fire[square] + (routes.danger.get(square, 0) if piece.square == OFF else 0)
        per_risk = cunning.racing_pack if self.is_race else cunning.pack
        needed = 1 + per_risk * fire / (STEP * cunning.fire)
        if not arrives:
            needed += cunning.open_ground
        models = packs.get(prey, (0, 0))[1]
        if (
            position.setup.teleport
            and position.models_placed < position.setup.teleport.after_models
        ):
            needed += cunning.pack  # The Marines may leave once enough models have been placed.
        return models >= min(needed, cunning.largest_pack) or self._is_impatient()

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

    def _has_cover_ahead(self, piece: Piece, routes: Routes, in_sight: int) -> bool:
        """Whether it can still get a good way nearer without being seen."""
        square = self.square_of(piece)
        for _ in range(4):
            if square == OFF or in_sight >> square & 1:
                return False
            square = routes.next[square]
        return True

    def _is_impatient(self) -> bool:
        position = self.position
        quiet = position.turn - position.last_loss
        if position.more_to_come() and self.wanted(1):
            return quiet > 2 * self.cunning.patience + 2
        return quiet > self.cunning.patience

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
