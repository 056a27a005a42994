"""What the enemy could do to each Marine, where he stands or where he will soon."""

from hulkgen.play.pieces import Piece
from hulkgen.play.players.marines.judgement import Judgement
from hulkgen.play.players.marines.threats import (
    Approaches,
    Losses,
    Pack,
    Threat,
    find_packs,
    losses_for,
)
from hulkgen.play.position import Position

NEAR = 10
"""A pack that needs more AP than this to reach a Marine does not sway his move."""


class Lookout:
    def __init__(self, position: Position, judgement: Judgement) -> None:
        self.position, self.setup, self.judgement = position, position.setup, judgement
        self.approaches = self.setup.of_board("approaches", lambda: Approaches(self.setup))
        self.losses: dict[Piece, Losses] = {}
        self.bound_for: dict[Piece, int] = {}
        """The stance in which each Marine who has still to move is likely to end."""
        self._packs: list[Pack] = []
        self._packs_for: object = None
        self._threats_to: dict[tuple[Piece, int, bool], list[Threat]] = {}

    def begin_turn(self, worths: dict[Piece, float]) -> None:
        self._packs_for = None
        self.losses = {marine: self._losses(marine, worth) for marine, worth in worths.items()}

    def _losses(self, marine: Piece, worth: float) -> Losses:
        kind, worth = marine.kind, round(worth, 1)
        return self.setup.of_mission(
            ("losses", kind, worth),
            lambda: losses_for(kind, self.setup.ambusher, worth, self.judgement),
        )

    def packs(self) -> list[Pack]:
        position = self.position
        now = position.kills, position.models_placed, len(position.enemies), position.flames
        if now != self._packs_for:
            self._packs = find_packs(position, self.approaches, self.judgement)
            self._packs_for, self._threats_to = now, {}
        return self._packs

    def threats(self, but: Piece | None = None) -> list[Threat]:
        """Each pack with the worst that it could do. With `but`: those near him, to the others."""
        packs, bound_for = self.packs(), self.bound_for
        if but:
            near = self.approaches[but.square]
            packs = [p for p in packs if p.square in near and near[p.square].steps + p.lag <= NEAR]
        if not packs:
            return []
        worst = {pack: Threat(pack, 0.0, 0, 0) for pack in packs}
        shields, found = 0, []
        for marine in self.position.marines:
            if marine is not but:
                stance = bound_for.get(marine, 4 * marine.square + marine.facing)
                shields |= 1 << stance // 4
                found += self._threats(marine, stance)
        for threat in found:
            rival = worst.get(threat.pack)
            if rival and threat.loss > rival.loss and not threat.narrows & shields:
                worst[threat.pack] = threat
        return list(worst.values())

    def _threats(self, marine: Piece, stance: int) -> list[Threat]:
        """What the packs could do to a Marine in a stance, if nobody stood between."""
        is_bound = marine in self.bound_for
        key = marine, -stance - 1 if is_bound else stance, marine.overwatch
        found = self._threats_to.get(key)
        if found is not None:
            return found
        position, square, facing = self.position, stance // 4, stance % 4
        watches = marine.overwatch and square == marine.square
        arc = position.sight[square].fire_arc[facing] if watches else 0
        losses, table = self.losses[marine], self.approaches[square]
        share = self.judgement.unmoved if is_bound else 1.0
        found = self._threats_to[key] = []
        for pack in self._packs:
            way = table.get(pack.square)
            if way is None or way.path & position.flames:
                continue
            halves = pack.in_time[way.steps + (way.path & position.shut).bit_count()]
            attacks = losses.in_front if way.side == facing else losses.flanked
            if loss := attacks[(way.path & arc).bit_count()][halves].loss:
                found.append(Threat(pack, share * loss, way.narrows, way.path))
        return found

    def danger_to(self, marine: Piece) -> float:
        """What a Marine who has moved stands to lose."""
        self.packs()
        shields = self.position.marine_squares
        found = self._threats(marine, 4 * marine.square + marine.facing)
        return sum(threat.loss for threat in found if not threat.narrows & shields)

    def expects_attack(self) -> bool:
        """Whether anything that is already in play could reach a Marine who moved a little."""
        ap = self.setup.ambusher.ap
        tables = [self.approaches[marine.square] for marine in self.position.marines]
        for pack in self.packs():
            ways = [table[pack.square] for table in tables if pack.square in table]
            if any(way.steps + pack.lag < ap + 2 for way in ways) and pack.lag < ap:
                return True
        return False
