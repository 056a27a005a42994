"""A mission made ready to be played many times."""

from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar, cast

from msgspec import structs

from hulkgen.board.model import Zone, ZoneKind
from hulkgen.board.squares import FACINGS
from hulkgen.board.terrain import Terrain
from hulkgen.errors import Refusal
from hulkgen.forces.model import Blips, Model
from hulkgen.forces.profiles import Profile, Roll
from hulkgen.missions.model import Mission
from hulkgen.missions.rules import named as rules
from hulkgen.missions.rules.victory import Gather, Reach, Secure, first_of
from hulkgen.missions.rules.workings import Battle, secure_nearest
from hulkgen.play.ground import Ground, set_of
from hulkgen.play.pieces import AMBUSH, BLIP, Kind
from hulkgen.play.sight import Sight
from hulkgen.play.support import lacking

T = TypeVar("T")

LEADER = "leader"


class Gate(NamedTuple):
    """An entry or an exit."""

    square: int
    outward: int | None
    """The facing that points off the board, if the map gives one."""


class Start(NamedTuple):
    """Models that deploy together, and the squares that they may take."""

    models: tuple[Model, ...]
    squares: tuple[int, ...]


class Nearest(NamedTuple):
    """The entries that a victory needs secured: those that are `sure`, and some that are `tied`."""

    sure: tuple[str, ...]
    tied: tuple[str, ...]
    choose: int


def prepare(mission: Mission) -> "Setup":
    """The set-up of a mission, or a refusal that names what cannot be simulated."""
    _check(mission)
    ground = Ground(mission.board, mission.terrain)
    return Setup(mission, ground, Sight(ground), {})


def _check(mission: Mission) -> None:
    if lack := lacking(mission):
        way_out = "It plays Terminators or power armour against Genestealers."
        raise Refusal(f"the simulator does not have {lack}", way_out)


class Setup:
    """All that is the same in every game of a mission. Nothing here is secret."""

    def __init__(
        self, mission: Mission, ground: Ground, sight: Sight, of_board: dict[object, Any]
    ) -> None:
        self.mission, self.ground, self.sight = mission, ground, sight
        self._of_board, self._of_mission = of_board, dict[object, Any]()
        self.marines, self.enemy = mission.sides
        self.blips = cast(Blips, self.enemy.blips)
        self.marines_goals = [goal for goal in mission.victory if goal.side == self.marines.id]
        self.solo = mission.named(rules.Solo) is not None
        self.entries = {
            entry.id: Gate(ground.number[entry.square], FACINGS.index(entry.facing))
            for entry in mission.board.entries
            if entry.side == self.enemy.id
        }
        self.entry_squares = set_of(gate.square for gate in self.entries.values())
        self.features = {ground.number[f.square]: f.kind for f in mission.board.features}
        self.marine_kinds, self.enemy_kinds = self._marine_kinds(), self._enemy_kinds()
        self.ambusher = self._ambusher()
        securing = (rules.SecureEntries, rules.SecureNearest, rules.SecureAll)
        self.can_secure = any(mission.named(rule) for rule in securing)
        self.teleport = mission.named(rules.TeleportOut)
        self.jettison = mission.named(rules.Jettison)
        self.alarm = mission.named(rules.Alarm)
        self.can_call_off = mission.named(rules.CallOff) is not None
        self.nearest = self._nearest()
        self.starts = self._starts()
        self.goal_zones = 0
        """The squares on which a step alone can decide the game."""
        for goal in mission.victory:
            if isinstance(goal, Reach | Gather):
                self.goal_zones |= self.zones(goal.zones)

    def with_force(self, mission: Mission) -> "Setup":
        """The set-up of the same mission with another force, sharing what tables it can."""
        old, new = self.mission.board, mission.board
        if (old.sections, old.doors, old.features) != (new.sections, new.doors, new.features):
            return prepare(mission)
        _check(mission)
        return Setup(mission, self.ground, self.sight, self._of_board)

    def of_board(self, key: object, make: Callable[[], T]) -> T:
        """Something that follows from the floor, the doors and the features, worked out once."""
        return _remembered(self._of_board, key, make)

    def of_mission(self, key: object, make: Callable[[], T]) -> T:
        """Something that follows from the whole mission, worked out once."""
        return _remembered(self._of_mission, key, make)

    def terrain(self, kind: str) -> Terrain:
        return self.mission.terrain[kind]

    def squares_of(self, kind: str) -> int:
        """Where the features of a kind start."""
        return set_of(square for square in self.features if self.features[square] == kind)

    def squares_where(self, holds: Callable[[Terrain], object]) -> int:
        """Where the features start whose terrain passes a test."""
        return set_of(s for s, kind in self.features.items() if holds(self.terrain(kind)))

    def zones(self, kind: ZoneKind) -> int:
        """The squares of every zone of a kind."""
        zones = self.mission.board.zones
        return self.of_mission(
            kind, lambda: self.ground.set_of(s for z in zones if z.kind == kind for s in z.squares)
        )

    def teleport_squares(self) -> int:
        if not self.teleport:
            return 0
        where = self.teleport.where
        return self.ground.all if where == "anywhere" else self.zones(where)

    def exits(self, side: str) -> list[Gate]:
        """Where a side's models can step off the board. A corridor is left by its far end."""
        gates = []
        for zone in self.mission.board.zones:
            if zone.kind == "exit" and zone.side in (side, None):
                squares = [self.ground.number[square] for square in zone.squares]
                if zone.facing:
                    gates.append(Gate(squares[0], FACINGS.index(zone.facing)))
                else:
                    gates += [Gate(square, None) for square in squares]
        return gates

    def _marine_kinds(self) -> dict[str, Kind]:
        """By model. Models that are equipped alike share one."""
        troops = self.mission.troops[self.marines.id]
        kinds = {(p.kind, p.wargear): Kind(p.kind, p, troops) for p in troops.profiles}
        return {model.id: kinds[model.profile, model.wargear] for model in self.marines.models}

    def _enemy_kinds(self) -> dict[str, Kind]:
        troops = self.mission.troops[self.enemy.id]
        kinds = {profile.kind: Kind(profile.kind, profile, troops) for profile in troops.profiles}
        usual = troops.profiles[0]
        blip = structs.replace(usual, ap=troops.actions.get("blips", usual.ap))
        kinds |= {name: Kind(name, blip, troops) for name in (BLIP, AMBUSH)}
        if leader := self.mission.named(rules.Leader):
            kinds[LEADER] = Kind(LEADER, _strengthened(usual, leader), troops)
        return kinds

    def _ambusher(self) -> Kind:
        """What a real ambush blip turns into: the army's rank and file."""
        return self.enemy_kinds[self.mission.troops[self.enemy.id].profiles[0].kind]

    def _nearest(self) -> Nearest | None:
        goal = first_of(self.mission.victory, Secure)
        if not (goal and goal.count and goal.nearest):
            return None
        battle = Battle(self.mission.board, self.mission.sides, self.mission.victory)
        found = secure_nearest(battle, {"count": goal.count})
        return Nearest(tuple(found["entries"]), tuple(found["tied"]), found["choose"])

    def _starts(self) -> list[Start]:
        """Each squad in the zone that the map suggests. A corridor fills from its far end."""
        marines, ground = self.marines, self.ground
        barred = self.squares_where(lambda terrain: terrain.blocks_step) | ground.doors
        if self.mission.named(rules.DeployAnywhere):
            free = (square for square in ground.number.values() if not barred >> square & 1)
            return [Start(tuple(marines.models), tuple(free))]
        zones = [z for z in self.mission.board.zones if z.kind == "deployment"]
        zones = [zone for zone in zones if zone.side == marines.id]
        if not any(zone.squads for zone in zones):
            squares = [square for zone in zones for square in self._room_in(zone)]
            return [self._start(marines.models, squares)]
        starts = []
        for zone in zones:
            models = [
                m for squad in marines.squads if squad.id in zone.squads for m in squad.models
            ]
            squares = self._room_in(zone)
            if models:
                starts.append(
                    self._start(models, squares[: len(models)] if zone.facing else squares)
                )
        if sum(len(start.models) for start in starts) != len(marines.models):
            raise Refusal("the map does not give every squad one place to deploy", _REDEPLOY)
        return starts

    def _room_in(self, zone: Zone) -> list[int]:
        return [self.ground.number[square] for square in (*zone.squares, *zone.overflow)]

    @staticmethod
    def _start(models: list[Model], squares: list[int]) -> Start:
        if len(squares) < len(models):
            raise Refusal("the Marines do not fit in their deployment area", _REDEPLOY)
        return Start(tuple(models), tuple(squares))


_REDEPLOY = "Make the mission again, with a smaller force or a larger area."


def _remembered(known: dict[object, Any], key: object, make: Callable[[], T]) -> T:
    try:
        found: T = known[key]
    except KeyError:
        found = known[key] = make()
    return found


def _strengthened(usual: Profile, leader: rules.Leader) -> Profile:
    """The leader loses as many dice to a flank attack as the others do."""

    def stronger(roll: Roll) -> Roll:
        return structs.replace(roll, dice=max(roll.dice + leader.dice - usual.front.dice, 1))

    front, side, rear = map(stronger, (usual.front, usual.side, usual.rear))
    return structs.replace(usual, ap=leader.ap, front=front, side=side, rear=rear)
