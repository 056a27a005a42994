"""A mission as it would be after another bid."""

from hulkgen.app.missions.delivery import library_for
from hulkgen.errors import Refusal, heeding, warn
from hulkgen.forces.armies.definition import load_army
from hulkgen.missions.making.revise import revise
from hulkgen.missions.model import Mission
from hulkgen.play.support import lacking

MOST_ROLLS = 40


class RolledForces:
    def __init__(self, mission: Mission) -> None:
        self.mission, self.library = mission, library_for(mission)

    def legal_bids(self) -> range:
        """The bids that buy a force. If none does, a caution says why."""
        if self.mission.debrief:
            warn("there is no fair bid: the campaign decides this mission's force.")
            return range(0)
        try:
            most = int(load_army(self.library, self.mission.sides[0].army).max_bid)
            self._rolled(most, self.mission.seed)
        except Refusal as refusal:
            warn(f"there is no fair bid: {refusal.cause}.")
            return range(0)
        return range(next(bid for bid in range(1, most + 1) if self._buys_a_force(bid)), most + 1)

    def mission_for(self, points: int, seed: str) -> Mission:
        """The mission with a force rolled for a bid, out of those that can be simulated."""
        for roll in range(MOST_ROLLS):
            mission = self._rolled(points, f"{seed}-{roll}")
            if not lacking(mission):
                break
            warn("the fair bid leaves out rolled forces with wargear that cannot be simulated.")
        return mission

    def _buys_a_force(self, points: int) -> bool:
        try:
            self._rolled(points, self.mission.seed)
        except Refusal:
            return False
        return True

    def _rolled(self, points: int, seed: str) -> Mission:
        # Nobody will field this force, so cautions about it would only be noise.
        with heeding(lambda _: None):
            rerolls = [("marines", seed)]
            return revise(self.library, self.mission, {"points": points}, rerolls=rerolls)
