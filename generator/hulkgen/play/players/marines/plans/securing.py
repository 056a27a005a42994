"""The plan for securing entries."""

from hulkgen.missions.rules import victory
from hulkgen.play.ground import each
from hulkgen.play.pieces import Piece
from hulkgen.play.players.marines.bearings import Bearings, any_facing, stance, stance_of
from hulkgen.play.players.marines.judgement import JUDGEMENTS
from hulkgen.play.players.marines.plans.plan import Goals, Plan
from hulkgen.play.position import Position

CROWDING_AP = 3.5
"""How much further he will walk to join a team that has one man less."""


class Secure(Plan):
    """The force splits into teams, and each makes for one entry."""

    def __init__(self, position: Position, goal: victory.Secure) -> None:
        super().__init__(position)
        self.temper = "secure" if goal.count else "sweep"
        nearest = self.setup.nearest
        self.among = (*nearest.sure, *self.tied_entries()) if nearest else self.setup.entries
        self.sent_to: dict[Piece, str] = {}

    def _wanted(self) -> list[str]:
        return [entry for entry in self.position.open_entries() if entry in self.among]

    def _to(self, marine: Piece, entry: str) -> Bearings:
        return self.toward(marine, ("entry", entry), lambda: self._securing(entry))

    def _securing(self, entry: str) -> Goals:
        square, sight = self.setup.entries[entry].square, self.setup.sight
        return any_facing([square]) | {
            stance(beside, facing): 0.0
            for beside in each(self.ground.around[square])
            for facing in range(4)
            if sight[beside].view[facing] >> square & 1
        }

    def begin_turn(self) -> None:
        """The nearest Marine to each entry leads a team, for as many teams as the force can man."""
        super().begin_turn()
        marines, wanted = list(self.position.marines), self._wanted()
        self.sent_to = {}
        if not wanted:
            return
        one_of_each = {marine.kind.gait: marine for marine in marines}
        ways = {gait: [self._to(m, e).ap for e in wanted] for gait, m in one_of_each.items()}
        ap = {
            (marine, entry): way[4 * marine.square + marine.facing]
            for marine in marines
            for entry, way in zip(wanted, ways[marine.kind.gait], strict=True)
        }
        teams = max(round(len(marines) / JUDGEMENTS[self.temper].team), 1)
        sizes: dict[str, int] = {}
        while len(sizes) < min(teams, len(wanted)) and marines:
            pairs = [(m, e) for m in marines for e in wanted if e not in sizes]
            leader, entry = min(pairs, key=ap.__getitem__)
            marines.remove(leader)
            self.sent_to[leader], sizes[entry] = entry, 1
        for marine in sorted(marines, key=lambda m: min(ap[m, entry] for entry in sizes)):
            entry = min(sizes, key=lambda entry: ap[marine, entry] + CROWDING_AP * sizes[entry])
            self.sent_to[marine] = entry
            sizes[entry] += 1

    def way_for(self, marine: Piece) -> Bearings:
        entry = self.sent_to.get(marine)
        if entry is None or entry in self.position.secured:
            if not (wanted := self._wanted()):
                return self.hunt(marine)
            entry = min(wanted, key=lambda e: self._to(marine, e).ap[stance_of(marine)])
            self.sent_to[marine] = entry
        return self._to(marine, entry)

    def understudies(self, in_order: list[Piece]) -> dict[Piece, int]:
        teams = [self.sent_to.get(marine) for marine in in_order]
        return {marine: teams[:n].count(teams[n]) for n, marine in enumerate(in_order)}
