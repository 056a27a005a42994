"""How a veteran weighs each move that one Marine could make, and how he would end it."""

from typing import NamedTuple

from hulkgen.play.pieces import Kind, Piece
from hulkgen.play.players.chances import duel, hit_chance
from hulkgen.play.players.marines.judgement import Judgement
from hulkgen.play.players.marines.moves import Move
from hulkgen.play.players.marines.threats import MOST_SHOTS, Approaches, Losses, Pack
from hulkgen.play.position import Position

MOST_ATTACKS = 12


class Choice(NamedTuple):
    worth: float
    move: Move
    watches: bool
    """Whether he keeps AP back for overwatch."""
    danger: float


class Threat(NamedTuple):
    """A pack, and what it could do to the other Marines."""

    pack: Pack
    loss: float
    narrows: int
    """Where a Marine would stand in its way."""
    path: int


def expected_kills(kind: Kind, enemy: Kind) -> list[float]:
    """By the AP that he spends on his best gun, against a file of enemies."""
    guns = [gun for gun in kind.aimed_guns if not gun.mode.nearest]
    if not guns:
        return [0.0] * (MOST_ATTACKS + 1)
    mode = max(guns, key=lambda gun: hit_chance(gun.mode, enemy.target) / gun.mode.ap).mode
    by_misses, kills = [1.0], [0.0]
    for _ in range(MOST_ATTACKS):
        hits = [p * hit_chance(mode, enemy.target, n) for n, p in enumerate(by_misses)]
        by_misses = [sum(hits), *(p - hit for p, hit in zip(by_misses, hits, strict=True))]
        kills.append(kills[-1] + by_misses[0])
    return [kills[ap // max(mode.ap, 1)] for ap in range(MOST_ATTACKS + 1)]


class Scales:
    """Weighs the moves of one Marine, as the rest of the table stands."""

    def __init__(
        self,
        position: Position,
        marine: Piece,
        judgement: Judgement,
        approaches: Approaches,
        losses: Losses,
        kills: list[float],
        threats: list[Threat],
        supported: int,
    ) -> None:
        self.position, self.marine, self.judgement = position, marine, judgement
        self.approaches, self.losses, self.kills = approaches, losses, kills
        self.threats, self.supported = threats, supported
        self.others = position.marine_squares & ~(1 << marine.square)
        self.blockers = (position.model_squares | position.screens) & ~(1 << marine.square)
        self.fire = position.flames | position.melt
        gun = marine.kind.watch_gun
        self.can_watch = bool(gun and marine.has_rounds(gun) and not marine.jammed)
        self.can_shoot = not marine.jammed and any(map(marine.has_rounds, marine.kind.aimed_guns))
        self.fires_on_the_move = self.can_watch
        wins, losing = duel(marine.kind.rolls[0], position.setup.ambusher.rolls[0])
        self.blow = wins if wins >= losing or marine.psi else 0.0
        self._ways: dict[int, list[tuple[Threat, int, int, int, bool]]] = {}
        self.best_case = sum(threat.loss for threat in threats) + judgement.kill * min(
            sum(threat.pack.models for threat in threats), 2
        )
        """No move can be worth more than its pace and this."""

    def _ways_to(self, square: int) -> list[tuple[Threat, int, int, int, bool]]:
        """Each pack that can get at a square: its number, its path, its side, and if he bars it."""
        ways, table, shut = [], self.approaches[square], self.position.shut
        for threat in self.threats:
            way = table.get(threat.pack.square)
            if way is None or way.narrows & self.others:
                continue
            steps = way.steps + (way.path & shut).bit_count() if way.path & shut else way.steps
            halves = threat.pack.halves[steps]
            if way.path & self.fire:
                halves //= 4
            ways.append((threat, halves, way.path, way.side, bool(threat.narrows >> square & 1)))
        self._ways[square] = ways
        return ways

    def weigh(self, move: Move, ap_left: int, keeps_watch: bool) -> tuple[float, float, float]:
        """What the danger and the kills of a stance are worth: with overwatch, and without.

        The third figure is his own danger. `keeps_watch`: he is on overwatch and does nothing.
        """
        square, facing, judgement = move.square, move.facing, self.judgement
        ways = self._ways.get(square)
        if ways is None:
            ways = self._ways_to(square)
        if not ways:
            return 0.0, 0.0, 0.0
        sight = self.position.sight
        arc = sight[square].fire_arc[facing]
        watch_ap = 0 if keeps_watch else max(ap_left - self.marine.kind.overwatch, 0)
        watching = firing = own = 0.0
        has_target = False
        for threat, halves, path, side, bars in ways:
            pack, killed_watching, killed_firing = threat.pack, 0.0, 0.0
            if pack.models and not has_target and arc >> pack.square & 1:
                has_target = bool(sight.visible(square, self.blockers) >> pack.square & 1)
                if has_target:
                    killed_watching = self._kills(move, watch_ap, pack, not path and side == facing)
                    killed_firing = self._kills(move, ap_left, pack, not path and side == facing)
            table = self.losses[side == facing]
            help_shots = (path & self.supported).bit_count()
            shots = min((path & arc).bit_count() + help_shots, MOST_SHOTS)
            with_watch = table[shots][max(halves - int(2 * killed_watching + 0.5), 0)]
            without = table[min(help_shots, MOST_SHOTS)][
                max(halves - int(2 * killed_firing + 0.5), 0)
            ]
            own += with_watch if self.can_watch else without
            watching += judgement.kill * killed_watching - self._added(with_watch, threat, bars)
            firing += judgement.kill * killed_firing - self._added(without, threat, bars)
        return watching, firing, own

    def _kills(self, move: Move, ap: int, pack: Pack, is_adjacent: bool) -> float:
        kills = 0.0
        if self.can_shoot:
            kills = self.kills[ap] + (
                self.kills[1] * move.last_steps if self.fires_on_the_move else 0
            )
        if is_adjacent and ap:
            kills = max(kills, self.blow)
        return min(kills, pack.models)

    def _added(self, loss: float, threat: Threat, bars: bool) -> float:
        """What his danger adds to the side's, given what the pack could do to the others."""
        if bars:
            return loss - threat.loss
        if loss > threat.loss:
            return loss - (1 - self.judgement.shared) * threat.loss
        return self.judgement.shared * loss
