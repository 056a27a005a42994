"""What every Genestealer player does alike: following a route, and standing up a blip's models."""

from collections.abc import Iterator, Sequence

from hulkgen.missions.rules import victory
from hulkgen.play.actions import Action, Assault, Climb, Leave, Step, Turn, WorkDoor
from hulkgen.play.engine.reinforcements import MOST_WAITING
from hulkgen.play.ground import FORWARD, OFF, bearing, each, set_of
from hulkgen.play.pieces import AMBUSH, Piece
from hulkgen.play.players.stealers.routes import FAR, STEP, Routes, find_routes
from hulkgen.play.view import Reinforcements, Stance, View

LARGEST_BLIP = 3
SHARE_OF_A_POOL = 3
"""In a campaign the attacker keeps blips for later: he spends one in this many on an attack."""
LEAST_FOR_AN_ATTACK = 10


class Brood:
    """It takes the shortest way, and every blip that it is allowed."""

    def __init__(self, view: View) -> None:
        self.position = position = view.position
        self.setup, self.ground = position.setup, position.ground
        self._routes: dict[object, Routes] = {}

    def goal(self) -> int:
        """The squares that win the game if it gets there, or none if it must kill."""
        setup, squares = self.setup, 0
        for goal in setup.mission.victory:
            if goal.side != setup.enemy.id or goal.draw:
                continue
            if isinstance(goal, victory.Reach):
                squares |= setup.zones(goal.zones)
            elif isinstance(goal, victory.Leave):
                squares |= set_of(gate.square for gate in setup.exits(setup.enemy.id))
            elif isinstance(goal, victory.Destroy) and (
                self.position.jettisoned or not setup.jettison
            ):
                features = self.position.features
                squares |= set_of(s for s in features if features[s] == goal.features)
        return squares

    def find_routes(self) -> Routes:
        marines = dict.fromkeys(each(self.position.marine_squares), 0)
        return find_routes(self.position, marines, {}, self.goal())

    def routes(self) -> Routes:
        """The routes, worked out once for each way in which the Marines and the doors stand."""
        position = self.position
        stances = [(m.square, m.facing if m.overwatch else OFF) for m in position.marines]
        floor = position.screens, position.barriers, position.flames, len(position.features)
        now = (*stances, floor, position.jettisoned)
        routes = self._routes.get(now)
        if routes is None:
            routes = self._routes[now] = self.find_routes()
        return routes

    def square_of(self, piece: Piece) -> int:
        """Where it stands, or the square that it will come on by."""
        return self.setup.entries[piece.entry].square if piece.square == OFF else piece.square

    @staticmethod
    def steps_outside(piece: Piece) -> int:
        """One that waits at an entry has a step more to take."""
        return 1 if piece.square == OFF else 0

    def nearest_first(self, pieces: Sequence[Piece], routes: Routes) -> list[Piece]:
        """The pieces that can act. Those on the board go before those waiting behind them."""
        turn = self.position.turn
        able = [piece for piece in pieces if piece.ap and piece.can_enter_on <= turn]
        return sorted(able, key=lambda p: routes.cost[self.square_of(p)] + self.steps_outside(p))

    def advance(self, piece: Piece, routes: Routes, keep_off: int = 0) -> Iterator[Action]:
        """Follow the route and fight, but stop short of the squares in `keep_off`."""
        position = self.position
        if piece.is_blip and piece.kind.name != AMBUSH:
            keep_off |= position.seen() | position.beside_marines()
        marines = len(position.marines)
        while piece.ap and piece.in_play:
            if len(position.marines) != marines:
                marines, routes = len(position.marines), self.routes()
            to = self._next_square(piece, routes, keep_off)
            action = None if to == OFF else self._toward(piece, to)
            if action is None:
                yield from self._at_the_goal(piece, routes)
                return
            yield action
            if type(action) is WorkDoor and piece.is_blip:
                keep_off |= position.seen()

    def _next_square(self, piece: Piece, routes: Routes, keep_off: int) -> int:
        """The next square of its route or, if a friend is there, another that gains ground."""
        position, square = self.position, piece.square
        friends = (position.model_squares ^ position.marine_squares) | position.blip_squares
        barred = friends | position.melt | (keep_off & ~position.marine_squares)
        if position.flames:
            barred |= position.flames & ~(0 if square == OFF else self.ground.section[square])
        if square == OFF:
            to = self.square_of(piece)
            return OFF if (barred | position.marine_squares) >> to & 1 else to
        to, ways = routes.next[square], self.ground.ways[square]
        if to == OFF:
            return OFF
        filled = friends | position.marine_squares | position.barriers
        corners = ways[to].corners if to in ways else 0
        if not barred >> to & 1 and not (corners and corners & filled == corners):
            return to
        best, least = OFF, routes.cost[square] + STEP
        for other, _, corners in ways.values():
            if (barred | filled) >> other & 1 or (corners and corners & filled == corners):
                continue
            cost = routes.cost[other] + routes.danger.get(other, 0)
            if cost < least and routes.cost[other] < routes.cost[square]:
                best, least = other, cost
        return best

    def _toward(self, piece: Piece, to: int) -> Action | None:
        """The action that takes a piece nearer to a square beside it, if it can pay for one."""
        position, kind = self.position, piece.kind
        is_fight = (position.marine_squares | position.solid) >> to & 1
        if is_fight and (piece.is_blip or piece.square == OFF):
            return None
        way = self.ground.ways[piece.square].get(to) if piece.square != OFF else None
        if piece.square != OFF and way is None:
            return Assault(piece, to) if position.marine_squares >> to & 1 else self._climb(piece)
        if way and not piece.is_blip:
            angle = bearing(way.direction, piece.facing)
            if angle not in FORWARD:
                return self._turn(piece, way.direction)
        if is_fight:
            return Assault(piece, to) if piece.ap >= kind.assault else None
        if position.shut >> to & 1:
            return WorkDoor(piece, to) if piece.ap >= kind.door else None
        cost = kind.forward if way and not piece.is_blip else 1
        return Step(piece, to) if piece.ap >= cost + position.extra_ap(to) else None

    @staticmethod
    def _turn(piece: Piece, direction: int) -> Turn | None:
        angle = bearing(direction, piece.facing)
        quarters = 2 if angle == 4 else 1 if angle < 4 else 3
        is_quarter = quarters != 2 and not piece.turned_free
        cost = piece.kind.turn if is_quarter else piece.kind.about
        return Turn(piece, (piece.facing + quarters) % 4) if piece.ap > cost else None

    def _climb(self, piece: Piece) -> Climb | None:
        hole = self.ground.holes[piece.square]
        if self.position.filled >> hole.to & 1:
            return None
        cost = 1 if hole.leads_down else hole.terrain.climb_ap
        return Climb(piece, piece.facing, jumps=hole.leads_down) if piece.ap >= cost else None

    def _at_the_goal(self, piece: Piece, routes: Routes) -> Iterator[Action]:
        """Wreck what it stands on, or leave by it."""
        position, square = self.position, piece.square
        if square == OFF or piece.is_blip or routes.cost[square]:
            return
        while piece.in_play and piece.ap >= piece.kind.assault and square in position.features:
            if position.features[square] != "controls":
                break
            yield Assault(piece, square)
        for gate in self.setup.exits(self.setup.enemy.id):
            faces_out = gate.outward in (None, piece.facing)
            if piece.in_play and gate.square == square and not faces_out and piece.ap > 1:
                yield Turn(piece, gate.outward or 0)
                faces_out = True
            if piece.in_play and gate.square == square and faces_out and piece.ap:
                yield Leave(piece)

    def stand_brood(self, blip: Piece, free: Sequence[int], count: int) -> list[Stance]:
        """As far forward as they can stand unseen."""
        routes, seen = self.routes(), self.position.seen()
        best = sorted(free, key=lambda square: (seen >> square & 1, routes.cost[square]))
        squares = [blip.square, *best[: count - 1]]
        return [Stance(square, self._onward(square, routes)) for square in squares]

    def _onward(self, square: int, routes: Routes) -> int:
        way = self.ground.ways[square].get(routes.next[square])
        return way.direction // 2 if way else 0

    def entry_cost(self, entry: str, routes: Routes) -> float:
        return routes.cost[self.setup.entries[entry].square]

    def _choose_entries(self, count: int, crowding: float) -> list[str]:
        """The best entries. `crowding` is added to an entry's cost for each blip waiting there."""
        position, routes = self.position, self.routes()
        costs = {entry: self.entry_cost(entry, routes) for entry in position.open_entries()}
        waiting = dict.fromkeys(costs, 0)
        for piece in position.enemies:
            if piece.square == OFF and piece.is_blip:
                waiting[piece.entry] += 1
        chosen = []
        for _ in range(count):
            roomy = [entry for entry in costs if waiting[entry] < MOST_WAITING]
            if roomy:
                chosen.append(
                    min(roomy, key=lambda entry: costs[entry] + crowding * waiting[entry])
                )
                waiting[chosen[-1]] += 1
        return chosen

    def start_blips(self, count: int, apart: bool) -> list[str]:
        return self._choose_entries(count, 4 * FAR if apart else STEP)

    def wanted(self, most: int) -> int:
        """How many of a turn's blips it has left, and is willing to spend."""
        position = self.position
        if position.jettisoned:
            return 0
        if position.blips_left is None:
            return most
        kept = 0
        if self.setup.can_call_off:
            pool = position.blips_left + position.blips_drawn
            kept = max(pool - max(pool // SHARE_OF_A_POOL, LEAST_FOR_AN_ATTACK), 0)
        return max(min(most, position.blips_left - kept), 0)

    def reinforce(self, most: int, may_ambush: bool) -> Reinforcements:
        must_ambush = may_ambush and bool(self.setup.blips.die)
        blips = self.wanted(most - 1 if must_ambush else most)
        return Reinforcements(self._choose_entries(blips, STEP) if blips else [], must_ambush)

    def place_ambush(self, allowed: int) -> int:
        return min(each(allowed), key=self.routes().cost.__getitem__)

    def calls_off(self) -> bool:
        return not self.position.enemies and not self.wanted(1)
