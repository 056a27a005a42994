"""What a victory list asks of the Marines: where each should go, and what he should do there."""

from collections.abc import Callable, Mapping

from hulkgen.missions import victory
from hulkgen.play.actions import Action, Assault, Cut, Jettison, Leave, Shoot, Teleport
from hulkgen.play.ground import OFF, each, set_of
from hulkgen.play.pieces import Gun, Piece
from hulkgen.play.players.chances import hit_chance
from hulkgen.play.players.marines.bearings import Bearings, any_facing, gait, stance
from hulkgen.play.players.marines.judgement import JUDGEMENTS
from hulkgen.play.position import Position

QUIET_BEFORE_A_HUNT = 6
FLAMER_RANGE = 12
DEPTH_AP, CROWDING_AP = 0.8, 3


def stance_of(marine: Piece) -> int:
    return 4 * marine.square + marine.facing


def _after_the_first(in_order: list[Piece], needed: int) -> dict[Piece, int]:
    return {marine: max(place + 1 - needed, 0) for place, marine in enumerate(in_order)}


class Plan:
    """With nothing else to do, the Marines hunt."""

    temper = "sweep"
    """Which judgement suits it."""
    stays_put = waits = False
    """Whether they stay where they land, and whether standing still is part of the plan."""

    def __init__(self, position: Position) -> None:
        self.position, self.setup, self.ground = position, position.setup, position.ground

    def bearings(self, marine: Piece) -> Bearings:
        """The way to where this Marine is wanted."""
        return self._hunt(marine)

    def begin_turn(self) -> None:
        """Share out the work anew."""

    def duty(self, marine: Piece, ap: int) -> Action | None:
        """What he can do for victory from where he stands, with at most `ap`."""
        return None

    def runners(self, in_order: list[Piece]) -> list[Piece]:
        """Those who should have any spare command points."""
        return in_order[:1]

    def understudies(self, in_order: list[Piece]) -> dict[Piece, int]:
        """For each Marine, how many must fall before victory needs him. 0: it does now."""
        return dict.fromkeys(in_order, 0)

    def doors_to_break(self) -> int:
        """Doors off their route that are in the way all the same."""
        return 0

    def rounds_to_keep(self) -> int:
        """The flames that victory still needs."""
        return 0

    def toward_the_enemy(self, marine: Piece) -> Bearings:
        squares = [gate.square for gate in self.setup.entries.values()]
        return self._bearings(marine, "entries", lambda: any_facing(squares))

    def _bearings(
        self, marine: Piece, key: object, goals: Callable[[], Mapping[int, float]]
    ) -> Bearings:
        kind = marine.kind
        return self.setup.of_mission((key, gait(kind)), lambda: Bearings(self.setup, kind, goals()))

    def _hunt(self, marine: Piece) -> Bearings:
        """Toward the section of the nearest enemy, or else the nearest open entry."""
        position, ground, entries = self.position, self.ground, self.setup.entries
        squares = [
            p.square if p.square != OFF else entries[p.entry].square for p in position.enemies
        ]
        squares = squares or [entries[entry].square for entry in position.open_entries()]
        prey = min(squares, key=lambda s: ground.range(s, marine.square), default=marine.square)
        section = ground.section[prey]
        middle = min(each(section & ~position.solid), default=prey)
        near = (
            prey
            if section >> marine.square & 1 or ground.range(prey, marine.square) < 5
            else middle
        )
        return self._bearings(marine, ("hunt", near), lambda: any_facing([near]))

    def _deep_into(self, marine: Piece, zone: int) -> Bearings:
        """Into a zone, the first comers going furthest so as to leave room."""

        def goals() -> dict[int, float]:
            ground, depths, done = self.ground, {}, self.ground.all & ~zone
            solid = self.setup.squares_where(lambda terrain: terrain.blocks_step)
            for depth in range(zone.bit_count()):
                edge = set_of(s for s in each(zone & ~done) if ground.around[s] & done & ~solid)
                depths.update(dict.fromkeys(each(edge), depth))
                done |= edge
            deepest = max(depths.values(), default=0)
            return {
                stance(square, facing): DEPTH_AP * (deepest - depths.get(square, 0))
                for square in each(zone & ~solid)
                for facing in range(4)
            }

        return self._bearings(marine, ("into", zone), goals)

    def _with_a_shot_at(self, targets: int, reach: int, doors: int) -> dict[int, float]:
        """The stances from which one of some squares is in the fire arc, with no door between."""
        ground, sight, goals = self.ground, self.setup.sight, {}
        screens = doors | self.setup.squares_where(lambda terrain: terrain.blocks_sight)
        for target in each(targets):
            for square in each(ground.within(target, reach) & ~targets):
                for facing in range(4):
                    if (
                        sight.visible(square, screens)
                        & sight[square].fire_arc[facing]
                        & 1 << target
                    ):
                        goals[stance(square, facing)] = 0.0
        return goals


class Destroy(Plan):
    temper = "race"

    def __init__(self, position: Position, kind: str) -> None:
        super().__init__(position)
        self.kind, self.target = kind, position.setup.terrain(kind).attacked_as
        self.squares = position.setup.squares_of(kind)

    def understudies(self, in_order: list[Piece]) -> dict[Piece, int]:
        return _after_the_first(in_order, 1)

    def _whole(self) -> int:
        return set_of(s for s in each(self.squares) if self.position.features.get(s) == self.kind)

    def bearings(self, marine: Piece) -> Bearings:
        whole = self._whole()
        if any(self._can_shoot(marine, gun) for gun in marine.kind.guns):
            return self._bearings(
                marine, ("shot", whole), lambda: self._with_a_shot_at(whole, 3, self.ground.doors)
            )
        return self._bearings(marine, ("blow", whole), lambda: self._facing(whole))

    def _can_shoot(self, marine: Piece, gun: Gun) -> bool:
        return self.target in gun.mode.scores and marine.has_rounds(gun)

    def _facing(self, targets: int) -> dict[int, float]:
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


def breaking(position: Position, marine: Piece, targets: int, ap: int) -> Action | None:
    """The best way that he has, from where he stands, to break one of some doors or features."""
    best: tuple[float, Action | None] = (0.0, None)
    for square in each(targets & position.covers(marine)):
        target, feature = position.target_at(square), position.features.get(square)
        is_proof = feature is not None and position.setup.terrain(feature).bulletproof
        for gun in marine.kind.guns:
            mode = gun.mode
            is_free = position.has_free_shot is marine and "move" in mode.traits
            cost = 0 if is_free else mode.ap
            if (
                cost > ap
                or not marine.has_rounds(gun)
                or marine.jammed
                or (is_proof and mode.bullets)
            ):
                continue
            if mode.leaves or not position.in_reach(marine.square, gun) >> square & 1:
                continue
            misses = marine.misses if marine.target == square else 0
            chance = hit_chance(mode, target, misses) / (cost + 0.1)
            if chance > best[0]:
                best = chance, Shoot(marine, gun, square)
        if position.ground.beside[marine.square][2 * marine.facing] == square:
            roll = marine.kind.rolls[0]
            psi = marine.psi if marine.kind.channels_psi else 0
            chance = 1 - (min(max(5 - roll.bonus - psi, 0), 6) / 6) ** roll.dice
            if marine.kind.cuts.get(target, ap + 1) <= ap and position.barriers >> square & 1:
                return Cut(marine)
            if ap >= marine.kind.assault and chance / (marine.kind.assault + 0.1) > best[0]:
                best = chance / (marine.kind.assault + 0.1), Assault(marine, square)
    return best[1]


class Burn(Plan):
    """The flamers go to the zone, and the rest guard them."""

    temper = "burn"

    def __init__(self, position: Position, zones: str) -> None:
        super().__init__(position)
        board = position.setup.mission.board
        self.zones = [self.ground.set_of(z.squares) for z in board.zones if z.kind == zones]
        self._zone_doors = self._doors_of(sum(self.zones))

    def _unburned(self) -> int:
        return sum(zone for zone in self.zones if not zone & self.position.burned)

    def bearings(self, marine: Piece) -> Bearings:
        zone = self._unburned()
        if marine.can_burn():
            shut = self.doors_to_break()
            doors = self.ground.doors & ~self._doors_of(zone) | shut
            return self._bearings(
                marine,
                ("shot", zone, shut),
                lambda: self._with_a_shot_at(zone, FLAMER_RANGE, doors),
            )
        return self._deep_into(marine, zone)

    def duty(self, marine: Piece, ap: int) -> Action | None:
        position, zone = self.position, self._unburned()
        for gun in marine.kind.guns:
            if gun.mode.leaves == "flames" and gun.mode.ap <= ap and marine.has_rounds(gun):
                aimed = position.covers(marine) & position.in_reach(marine.square, gun)
                for square in each(aimed & ~position.shut):
                    if self.ground.section[square] & zone:
                        return Shoot(marine, gun, square)
        doors = (
            position.sight[marine.square].fire_arc[marine.facing] & self._zone_doors & position.shut
        )
        return (
            breaking(position, marine, doors, min(ap, marine.ap))
            if doors and not marine.can_burn()
            else None
        )

    def runners(self, in_order: list[Piece]) -> list[Piece]:
        """The first flamer, and those who are in his way."""
        first = next((n for n, marine in enumerate(in_order) if marine.can_burn()), 0)
        return in_order[: first + 1]

    def understudies(self, in_order: list[Piece]) -> dict[Piece, int]:
        """A Marine with no flamer can never take a flamer's place."""
        flamers = _after_the_first([marine for marine in in_order if marine.can_burn()], 1)
        return {marine: flamers.get(marine, len(in_order) + 3) for marine in in_order}

    def doors_to_break(self) -> int:
        return self.position.shut & self._doors_of(self._unburned())

    def _doors_of(self, zone: int) -> int:
        return set_of(door for door in each(self.ground.doors) if self.ground.around[door] & zone)

    def rounds_to_keep(self) -> int:
        return sum(not zone & self.position.burned for zone in self.zones)


class Secure(Plan):
    """The force splits into teams, and each makes for one entry."""

    def __init__(self, position: Position, goal: victory.Secure) -> None:
        super().__init__(position)
        self.goal = goal
        self.temper = "secure" if goal.count else "sweep"
        self.sent_to: dict[Piece, str] = {}

    def _wanted(self) -> list[str]:
        position, nearest = self.position, self.setup.nearest
        among = position.declared or (nearest and (*nearest.sure, *self.tied()))
        return [entry for entry in position.open_entries() if not among or entry in among]

    def tied(self) -> tuple[str, ...]:
        """Of the entries that tie for nearest, those closest to the ones that are sure."""
        nearest, entries = self.setup.nearest, self.setup.entries
        if not nearest:
            return ()

        def apart(entry: str) -> int:
            ranges = [
                self.ground.range(entries[entry].square, entries[e].square) for e in nearest.sure
            ]
            return min(ranges, default=0)

        return tuple(sorted(nearest.tied, key=apart)[: nearest.choose])

    def _to(self, marine: Piece, entry: str) -> Bearings:
        def goals() -> dict[int, float]:
            square, sight = self.setup.entries[entry].square, self.setup.sight
            return any_facing([square]) | {
                stance(beside, facing): 0.0
                for beside in each(self.ground.around[square])
                for facing in range(4)
                if sight[beside].view[facing] >> square & 1
            }

        return self._bearings(marine, ("entry", entry), goals)

    def begin_turn(self) -> None:
        """The nearest Marine to each entry leads a team, for as many teams as the force can man."""
        marines, wanted = list(self.position.marines), self._wanted()
        self.sent_to = {}
        if not wanted:
            return
        ap = {(m, e): self._to(m, e).ap[stance_of(m)] for m in marines for e in wanted}
        teams = min(len(wanted), max(round(len(marines) / JUDGEMENTS[self.temper].team), 1))
        sizes: dict[str, int] = {}
        while len(sizes) < teams:
            pairs = [(m, e) for m in marines for e in wanted if e not in sizes]
            leader, entry = min(pairs, key=ap.__getitem__)
            marines.remove(leader)
            self.sent_to[leader], sizes[entry] = entry, 1
        for marine in sorted(marines, key=lambda m: min(ap[m, entry] for entry in sizes)):
            entry = min(sizes, key=lambda entry: ap[marine, entry] + CROWDING_AP * sizes[entry])
            self.sent_to[marine] = entry
            sizes[entry] += 1

    def bearings(self, marine: Piece) -> Bearings:
        entry = self.sent_to.get(marine)
        if entry is None or entry in self.position.secured:
            wanted = self._wanted()
            if not wanted:
                return self._hunt(marine)
            here = 0 if marine.square == OFF else stance_of(marine)
            entry = self.sent_to[marine] = min(wanted, key=lambda e: self._to(marine, e).ap[here])
        return self._to(marine, entry)

    def runners(self, in_order: list[Piece]) -> list[Piece]:
        return [marine for marine, place in self.understudies(in_order).items() if not place]

    def understudies(self, in_order: list[Piece]) -> dict[Piece, int]:
        teams = [self.sent_to.get(marine) for marine in in_order]
        return {marine: teams[:n].count(teams[n]) for n, marine in enumerate(in_order)}


class GetOut(Plan):
    """To the exit or to where they can teleport, for as many as victory needs."""

    temper = "group"

    def __init__(self, position: Position, needed: int) -> None:
        super().__init__(position)
        self.needed = needed
        self.exits = position.setup.exits(position.setup.marines.id)

    def bearings(self, marine: Piece) -> Bearings:
        if not self.exits:
            return self._deep_into(marine, self.setup.teleport_squares())
        goals = {
            stance(square, facing): 0.0
            for square, outward in self.exits
            for facing in range(4)
            if outward in (None, facing)
        }
        return self._bearings(marine, "exits", lambda: goals)

    def duty(self, marine: Piece, ap: int) -> Action | None:
        for square, outward in self.exits:
            if marine.square == square and outward in (None, marine.facing):
                return Leave(marine) if ap >= marine.kind.forward else None
        return Teleport(marine) if can_teleport(self.position, marine, ap) else None

    def runners(self, in_order: list[Piece]) -> list[Piece]:
        return in_order[: max(self.needed - self.position.marines_out, 1)]

    def understudies(self, in_order: list[Piece]) -> dict[Piece, int]:
        return _after_the_first(in_order, self.needed - self.position.marines_out)


def can_teleport(position: Position, marine: Piece, ap: int) -> bool:
    rule = position.setup.teleport
    return bool(
        rule
        and ap >= rule.ap
        and position.teleported_this_turn < rule.a_turn
        and position.models_placed >= rule.after_models
        and position.setup.teleport_squares() >> marine.square & 1
    )


class Withdraw(GetOut):
    """They stand fast where they landed, and leave once the enemy has shown itself."""

    temper = "withdraw"
    stays_put = waits = True

    def __init__(self, position: Position) -> None:
        super().__init__(position, len(position.setup.marines.models))
        self.next_out: Piece | None = None

    def _is_waiting(self) -> bool:
        return not self.position.has_sighted or self.setup.teleport_squares() == self.ground.all

    def bearings(self, marine: Piece) -> Bearings:
        position = self.position
        if not self._is_waiting():
            return super().bearings(marine)
        if not position.has_sighted and position.turn > 3 * QUIET_BEFORE_A_HUNT:
            return self._hunt(marine)
        return self._bearings(marine, "backs to the wall", lambda: self._backed_in(marine))

    def _backed_in(self, marine: Piece) -> dict[int, float]:
        """Deep in the deployment areas, facing out."""
        zone, outward = self.setup.zones("deployment"), self.toward_the_enemy(marine).ap
        deep = self._deep_into(marine, zone).ap
        goals = {}
        for square in each(zone):
            facing = min(range(4), key=lambda facing: outward[stance(square, facing)])
            goals[stance(square, facing)] = deep[stance(square, facing)]
        return goals

    def duty(self, marine: Piece, ap: int) -> Action | None:
        if not self.position.has_sighted and len(self.position.marines) == 1:
            return None
        return (
            super().duty(marine, ap) if marine is self.next_out or not self._is_waiting() else None
        )

    def begin_turn(self) -> None:
        """The weakest corridor is emptied first, from the back, so that there is one front less."""
        position, enemy = self.position, self.setup.ambusher.target
        groups = [
            [marine for marine in position.marines if marine.model in start.models]
            for start in self.setup.starts
        ]

        def strength(group: list[Piece]) -> float:
            guns = [marine.kind.watch_gun for marine in group]
            return len(group) + max(hit_chance(gun.mode, enemy) if gun else 0 for gun in guns)

        weakest = min(filter(None, groups), key=strength)
        self.next_out = max(weakest, key=lambda m: self.toward_the_enemy(m).ap[stance_of(m)])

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

    def bearings(self, marine: Piece) -> Bearings:
        return self._deep_into(marine, self.zone)

    def runners(self, in_order: list[Piece]) -> list[Piece]:
        return in_order if self.everyone else in_order[:1]

    def understudies(self, in_order: list[Piece]) -> dict[Piece, int]:
        return _after_the_first(in_order, len(self.runners(in_order)))


class TakeTheBridge(Enter):
    """They jettison, hold the bridge, and then hunt down what is left."""

    def __init__(self, position: Position) -> None:
        super().__init__(position, position.setup.zones("objective"), everyone=False)

    def bearings(self, marine: Piece) -> Bearings:
        position = self.position
        is_quiet = position.turn - position.last_loss > QUIET_BEFORE_A_HUNT
        if position.jettisoned and is_quiet and not self.zone >> marine.square & 1:
            return self._hunt(marine)
        return super().bearings(marine)

    def duty(self, marine: Piece, ap: int) -> Action | None:
        rule = self.setup.jettison
        can = rule and ap >= rule.ap and self.zone >> marine.square & 1
        return Jettison(marine) if can and not self.position.jettisoned else None
