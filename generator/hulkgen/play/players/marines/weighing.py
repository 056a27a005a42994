"""How a veteran weighs each move that one Marine could make, and how he would end it."""

from msgspec import Struct

from hulkgen.play.pieces import Kind, Piece
from hulkgen.play.players.chances import duel, hit_chance
from hulkgen.play.players.marines.judgement import Judgement
from hulkgen.play.players.marines.moves import LONGEST, Move
from hulkgen.play.players.marines.threats import Approaches, Attack, Losses, Threat
from hulkgen.play.position import Position

MOST_ATTACKS = 16
LIKELY_RELIEF = 0.5
"""The most of the danger to the others that one Marine can hope to take away."""


def expected_kills(kind: Kind, enemy: Kind) -> list[float]:
    """By the AP that he spends on his best gun, against a file of enemies."""
    guns = [gun for gun in kind.aimed_guns if not gun.mode.nearest]
    if not guns:
        return [0.0] * (MOST_ATTACKS + 1)
    mode = max(guns, key=lambda gun: hit_chance(gun.mode, enemy.target) / max(gun.mode.ap, 1)).mode
    by_misses, kills = [1.0], [0.0]
    for _ in range(MOST_ATTACKS):
        hits = [p * hit_chance(mode, enemy.target, n) for n, p in enumerate(by_misses)]
        by_misses = [sum(hits), *(p - hit for p, hit in zip(by_misses, hits, strict=True))]
        kills.append(kills[-1] + by_misses[0])
    return [kills[ap // max(mode.ap, 1)] for ap in range(MOST_ATTACKS + 1)]


class Means(Struct, frozen=True, gc=False):
    """What one Marine has to spend, and what things are worth to him."""

    ap: int
    """His own, and the command points that he has been given."""
    price: float
    """Of each of those command points."""
    borrowable: int
    """The further command points that he could have, for overwatch alone."""
    pace: float
    barred: int
    delays: dict[int, float]
    """Square -> what it costs the side if he stops there, in the way of those behind."""


class Exposure(Struct, frozen=True, gc=False):
    """How one pack can get at one square."""

    threat: Threat
    halves: int
    path: int
    side: int
    helping_shots: int
    bars: bool
    """Whether a Marine there stands between it and the others."""
    target: int
    """Its foremost model's square, if that can be seen from there. Otherwise no square."""


class Scales:
    """Weighs the moves of one Marine, as the rest of the table stands."""

    def __init__(
        self,
        position: Position,
        marine: Piece,
        judgement: Judgement,
        approaches: Approaches,
        losses: Losses,
        threats: list[Threat],
        supported: int,
    ) -> None:
        """`supported`: the squares that others already watch."""
        self.position, self.marine, self.judgement = position, marine, judgement
        self.approaches, self.losses = approaches, losses
        self.threats, self.supported = threats, supported
        kind, enemy = marine.kind, position.setup.ambusher
        self.kills = position.setup.of_mission(("kills", kind), lambda: expected_kills(kind, enemy))
        self.others = position.marine_squares & ~(1 << marine.square)
        self.blockers = (position.model_squares | position.screens) & ~(1 << marine.square)
        gun = kind.watch_gun
        self.can_watch = bool(gun and marine.has_rounds(gun) and not marine.jammed)
        self.can_shoot = self.can_watch or any(map(marine.has_rounds, kind.aimed_guns))
        wins, losing = duel(kind.rolls[0], enemy.rolls[0])
        self.blow = wins if wins >= losing or marine.psi else 0.0
        self._exposures: dict[int, list[Exposure]] = {}
        near = position.ground.within(marine.square, LONGEST)
        barrable = sum(
            threat.loss for threat in threats if threat.narrows & near or threat.pack.models
        )
        targets = sum(threat.pack.models for threat in threats)
        self.best_case = LIKELY_RELIEF * barrable + judgement.kill * min(targets, 2)
        """Hardly a move is worth more than its pace and this."""

    def _exposures_of(self, square: int) -> list[Exposure]:
        position, found, table = self.position, [], self.approaches[square]
        shut, fire = position.shut, position.flames | position.melt
        for threat in self.threats:
            pack = threat.pack
            way = table.get(pack.square)
            if way is None or way.narrows & self.others:
                continue
            path, bars = way.path, threat.narrows >> square & 1 == 1
            halves = (pack.in_time if bars else pack.halves)[way.steps + (path & shut).bit_count()]
            if path & fire:
                halves //= 4
            target = 0
            if pack.models and pack.square in position.sight[square].lines:
                target = position.sight.visible(square, self.blockers) & 1 << pack.square
            if halves or target or bars:
                helping = (path & self.supported).bit_count()
                found.append(Exposure(threat, halves, path, way.side, helping, bars, target))
        self._exposures[square] = found
        return found

    def best_ending(self, move: Move, ap_left: int, means: Means) -> tuple[float, bool]:
        """What the better way to end a move is worth, and whether that is overwatch."""
        watching, firing = self._weigh(move, ap_left)
        if not self.can_watch:
            return firing, False
        if self.marine.overwatch and not move.stances:
            return max(watching, firing), watching >= firing
        cost = self.marine.kind.overwatch
        short = cost - ap_left if cost > ap_left else 0
        watching -= self.judgement.command * short + 2 * means.price
        if short <= means.borrowable and watching > firing:
            return watching, True
        return firing, False

    def _weigh(self, move: Move, ap_left: int) -> tuple[float, float]:
        """What the danger and the kills of a stance are worth: with overwatch, and without."""
        square, facing = move.square, move.facing
        exposures = self._exposures.get(square)
        if exposures is None:
            exposures = self._exposures_of(square)
        if not exposures:
            return 0.0, 0.0
        arc = self.position.sight[square].fire_arc[facing]
        watching = firing = 0.0
        has_target = False
        for exposure in exposures:
            helping = exposure.helping_shots
            left_watching = left_firing = halves = exposure.halves
            if exposure.target & arc and not has_target:
                has_target = True
                spare = max(ap_left - self.marine.kind.overwatch, 0)
                by_watching = self._kills(move, spare, exposure)
                by_firing = self._kills(move, ap_left, exposure)
                a_kill = self.judgement.kill
                if not exposure.bars:
                    threat = exposure.threat
                    a_kill += self.judgement.relief * threat.loss / max(threat.pack.size, 1)
                watching += a_kill * by_watching
                firing += a_kill * by_firing
                left_watching = max(halves - int(2 * by_watching + 0.5), 0)
                left_firing = max(halves - int(2 * by_firing + 0.5), 0)
            table = self.losses.in_front if exposure.side == facing else self.losses.flanked
            unwatched = self._added(table[helping][left_firing], exposure)
            firing -= unwatched
            shots = helping + (exposure.path & arc).bit_count()
            if shots == helping and left_watching == left_firing:
                watching -= unwatched
            else:
                watching -= self._added(table[shots][left_watching], exposure)
        return watching, firing

    def _kills(self, move: Move, ap: int, exposure: Exposure) -> float:
        kills = self.kills[min(ap, MOST_ATTACKS)] if self.can_shoot else 0.0
        if self.can_watch:
            kills += self.kills[1] * move.last_steps
        if ap and not exposure.path and exposure.side == move.facing:
            kills = max(kills, self.blow)
        return min(kills, exposure.threat.pack.models)

    def _added(self, attack: Attack, exposure: Exposure) -> float:
        """What his danger adds to the side's, given what the pack could do to the others."""
        loss, elsewhere = attack.loss, exposure.threat.loss
        if exposure.bars and elsewhere:
            return attack.own_loss - elsewhere * (1 - attack.share_past) * self.judgement.guarding
        if loss > elsewhere:
            return loss - (1 - self.judgement.shared) * elsewhere
        return self.judgement.shared * loss
