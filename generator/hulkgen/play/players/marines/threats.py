"""The enemy as a Marine sees him: packs that can come at a square, and what they would cost."""

from functools import lru_cache
from operator import itemgetter

from msgspec import Struct

from hulkgen.play.ground import OFF, each
from hulkgen.play.pieces import AMBUSH, BLIP, Kind
from hulkgen.play.players.chances import dies_in_front, duel, hit_chance, jam_chance
from hulkgen.play.players.marines.judgement import Judgement
from hulkgen.play.position import Position
from hulkgen.play.setup import Setup

FARTHEST = 12
PACK_SPREAD = 4
MOST_HALVES, MOST_SHOTS = 16, 9
MODELS_BEHIND = {BLIP: 2.0, AMBUSH: 0.35}
FEAR_OF_A_FLANK = 1.4
"""An attack from the side costs more than its dice say, as he is left facing the wrong way."""


class Approach(Struct, frozen=True, gc=False):
    """The shortest way for a Genestealer from one square to a Marine on another."""

    steps: int
    """Until it stands beside him."""
    path: int
    """The squares that it steps on."""
    narrows: int
    """The squares on which another model would bar that way."""
    side: int
    """The facing that meets it."""


class Approaches(dict[int, dict[int, Approach]]):
    """A Marine's square -> each square from which he can be reached soon -> the way."""

    def __init__(self, setup: Setup) -> None:
        super().__init__()
        ground = self.ground = setup.ground
        self._steps: dict[int, bytes] = {}
        self._solid = setup.squares_where(lambda t: t.blocks_step and not t.is_door)
        self._narrow = sum(
            1 << square for square in each(ground.all) if not _is_in_the_open(setup, square)
        )

    def __missing__(self, square: int) -> dict[int, Approach]:
        ground, found = self.ground, {}
        closed = self._solid | 1 << square
        for side, beside in enumerate(ground.beside[square][::2]):
            if beside != OFF and not closed >> beside & 1:
                found[beside] = Approach(0, 0, 0, side)
        if hole := ground.holes.get(square):
            found[hole.to] = Approach(0, 0, 0, OFF)
        edge = list(found)
        for steps in range(1, FARTHEST + 1):
            reached = []
            for near in edge:
                rest = found[near]
                path, narrows = rest.path | 1 << near, rest.narrows | self._narrow & 1 << near
                ways = [(way.to, way.corners) for way in ground.ways[near].values()]
                if hole := ground.holes.get(near):
                    ways.append((hole.to, 0))
                for far, corners in ways:
                    if far in found or closed >> far & 1 or (corners and not corners & ~closed):
                        continue
                    corner = corners if corners.bit_count() == 1 else 0
                    found[far] = Approach(steps, path, narrows | corner, rest.side)
                    reached.append(far)
            edge = reached
        self[square] = found
        return found

    def steps_to(self, square: int) -> bytes:
        """The steps of the way from each square, or more than `FARTHEST` if there is none."""
        if square not in self._steps:
            steps = bytearray([FARTHEST + 1]) * len(self.ground.squares)
            for start, way in self[square].items():
                steps[start] = way.steps
            self._steps[square] = bytes(steps)
        return self._steps[square]


def _is_in_the_open(setup: Setup, square: int) -> bool:
    """Whether a square is part of a block of four, so that one can walk round a model on it."""
    beside = setup.ground.beside[square]
    return any(OFF not in (beside[n - 1], beside[n], beside[(n + 1) % 8]) for n in (1, 3, 5, 7))


class Pack:
    """Enemies who stand close together, counted from the foremost."""

    __slots__ = ("halves", "in_time", "lag", "members", "models", "sections", "size", "square")

    def __init__(self, square: int, lag: int) -> None:
        self.square, self.lag = square, lag
        self.members: list[tuple[int, float]] = []
        """For each, the AP by which it trails the square, and the models that it stands for."""
        self.size = 0.0
        self.models = 0
        """How many are models on the board, which can be shot."""
        self.sections = 0
        self.halves: tuple[int, ...] = ()
        """By the steps to a Marine, the attackers that he should fear now, in halves."""
        self.in_time: tuple[int, ...] = ()
        """The same for a guard, who must also stop those that need longer."""


class Threat(Struct, frozen=True, gc=False):
    """A pack, and what it could do to a Marine."""

    pack: Pack
    loss: float
    narrows: int
    """Where another would stand in its way."""
    path: int


@lru_cache(maxsize=4096)
def _attackers(members: tuple[tuple[int, float], ...], ap: int, later: float) -> tuple[int, ...]:
    """By the steps to a Marine, the attackers to expect, in halves."""
    total, halves = sum([models for _, models in members]), []
    for steps in range(min(ap + 1, 2 * FARTHEST + 1)):
        now = sum([models for lag, models in members if steps + lag < ap])
        halves.append(_halves(now, total, steps, ap, later))
    return (*halves, *_latecomers(total, ap, later))


@lru_cache(maxsize=1024)
def _latecomers(total: float, ap: int, later: float) -> tuple[int, ...]:
    """The same for the steps that none can take in this turn."""
    return tuple(_halves(0, total, steps, ap, later) for steps in range(ap + 1, 2 * FARTHEST + 1))


@lru_cache(maxsize=4096)
def _halves(now: float, total: float, steps: int, ap: int, later: float) -> int:
    fading = later * min(max(3 * ap - steps, 0) / (2 * ap), 1)
    return min(int(2 * (now + fading * (total - now)) + 0.7), MOST_HALVES)


def find_packs(position: Position, approaches: Approaches, judgement: Judgement) -> list[Pack]:
    """The packs within two turns of any Marine, with the blips that the entries may bring."""
    steps_to = [approaches.steps_to(marine.square) for marine in position.marines]
    near = []
    for square, lag, models, is_model in _enemies(position, judgement):
        steps = min(map(itemgetter(square), steps_to))
        if steps <= FARTHEST:
            near.append((steps + lag, square, lag, models, is_model))
    packs: list[Pack] = []
    for _, square, lag, models, is_model in sorted(near):
        for pack in packs:
            if square == pack.square:
                break
            way = approaches[pack.square].get(square)
            if way and way.steps < PACK_SPREAD and not way.narrows & position.marine_squares:
                lag += way.steps + 1
                break
        else:
            packs.append(pack := Pack(square, lag))
        pack.members.append((lag, models))
        pack.size += models
        pack.models += is_model
        pack.sections |= position.ground.section[square]
    for pack in packs:
        members, ap = tuple(pack.members), position.setup.ambusher.ap
        pack.halves = _attackers(members, ap, judgement.later)
        pack.in_time = _attackers(members, ap, judgement.pursuit)
    return [pack for pack in packs if pack.models or pack.halves[0] or pack.in_time[0]]


def _enemies(position: Position, judgement: Judgement) -> list[tuple[int, int, float, bool]]:
    """For each: its square, the AP that it is behind that, its models, and if it can be shot."""
    setup, found = position.setup, []
    for piece in position.enemies:
        name = piece.kind.name
        models = MODELS_BEHIND.get(name, 1.0)
        if piece.square == OFF:
            found.append((setup.entries[piece.entry].square, 1, models, False))
        elif name == BLIP:
            found.append((piece.square, -1, judgement.blip, False))
        else:
            found.append((piece.square, 0, models, not piece.is_blip))
    if position.more_to_come():
        lag = 1 if setup.solo else setup.ambusher.ap
        for entry in position.open_entries():
            found.append((setup.entries[entry].square, lag, judgement.entry, False))
    return found


class Attack(Struct, frozen=True, gc=False):
    """What some attackers cost the side, less what the enemy loses by it."""

    loss: float
    own_loss: float
    """Without what they go on to do once he is dead."""
    share_past: float
    """Of the attackers, those who get past him."""


class Losses(Struct, frozen=True):
    """Attacks on one Marine, by the shots that each attacker draws and their number in halves."""

    flanked: list[list[Attack]]
    in_front: list[list[Attack]]


def losses_for(kind: Kind, enemy: Kind, worth: float, judgement: Judgement) -> Losses:
    """What an attack on one Marine costs his side, less what it costs the enemy."""
    in_front = dies_in_front(kind.rolls[0], enemy.rolls[0])
    if kind.channels_psi:
        in_front /= 2
    surprised = duel(kind.rolls[1], enemy.rolls[0])[1]
    gun = kind.watch_gun
    hit = hit_chance(gun.mode, enemy.target) if gun else 0.0
    jam = jam_chance(gun.mode) * judgement.jams if gun else 0.0

    def waves(dies: float) -> list[list[Attack]]:
        rows = [_wave(dies, hit, jam, shots, worth, judgement) for shots in range(MOST_SHOTS + 1)]
        return rows + rows[-1:] * (2 * FARTHEST - MOST_SHOTS)  # Further shots count for nothing.

    flanked = FEAR_OF_A_FLANK * (surprised + (1 - surprised) * in_front)
    return Losses(waves(min(flanked, 1)), waves(in_front))


def _wave(
    dies: float, hit: float, jam: float, shots: int, worth: float, judgement: Judgement
) -> list[Attack]:
    """The cost of each number of attackers, who come one after another."""
    firing, stopped = 1.0, 0.0
    for _ in range(shots):
        stopped += firing * hit
        firing *= (1 - hit) * (1 - jam)
    watching, silent, own, spilt, past = 1.0, 0.0, 0.0, 0.0, 0.0
    attacks = [Attack(0.0, 0.0, 0.0)]
    for number in range(1, MOST_HALVES // 2 + 1):
        fights, dead = silent + watching * (1 - stopped), 1 - watching - silent
        kills = watching * stopped + fights * (1 - dies)
        added, spills = worth * fights * dies - judgement.kill * kills, judgement.spill * dead
        # One that has killed him goes on with the AP that it has left.
        past += dead + fights * dies * judgement.onward
        for part in (0.5, 1.0):
            to_him = own + part * added
            in_all = to_him + spilt + part * spills
            attacks.append(Attack(max(in_all, 0), max(to_him, 0), past / number))
        own, spilt = own + added, spilt + spills
        silent = watching * stopped * jam + fights * (1 - dies)
        watching *= stopped * (1 - jam)
    return attacks
