"""Holding a placing to the scenario's named measures."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from hulkgen.board.ground import FAR, Ground, Where
from hulkgen.board.model import Feature
from hulkgen.board.named_measures import Measure, WaysRound, first_missed
from hulkgen.board.needs import Needs
from hulkgen.board.placement.candidates import Want
from hulkgen.board.placement.search import Placed
from hulkgen.board.placement.site import Site
from hulkgen.board.placement.zones import mark
from hulkgen.board.quality import Unmet


class Gateway(NamedTuple):
    """A measure by which the only way to one of the scenario's own cards leads through another."""

    measure: WaysRound
    gate: str
    goal: str


def gateway_of(needs: Needs) -> Gateway | None:
    for measure in needs.measures:
        if isinstance(measure, WaysRound) and measure.most == 0 and needs.decks == 1:
            gates, goals = needs.areas_at(measure.gate), needs.areas_at(measure.goal)
            if len(gates) == len(goals) == 1:
                gate, goal = gates[0].card, goals[0].card
                if gate and goal and gate != goal:
                    return Gateway(measure, gate, goal)
    return None


class Suiting:
    """Judges the placings on one floor by the scenario's measures."""

    def __init__(
        self, needs: Needs, site: Site, drawn: Sequence[Feature], most_misses: int
    ) -> None:
        """`drawn` features, such as ladders, are on the floor already."""
        self.needs, self.site, self.drawn = needs, site, tuple(drawn)
        self.most_misses = most_misses
        self.missed: Counter[Measure] = Counter()

    def narrow(self, wants: Sequence[Want], gateway: Gateway) -> None:
        """Strike out the starts from which the goal can be reached without passing the gate."""

        def wants_at(where: Where) -> list[Want]:
            return [want for want in wants if want.need in self.needs.areas_at(where)]

        measure, ground = gateway.measure, Ground(self.site.floor, (), (), self.drawn)
        gates, goals = (
            [spot for want in wants_at(where) for spot in want.spots]
            for where in (measure.gate, measure.goal)
        )
        shut = set(ground.place(square for spot in gates for square in spot.squares))
        steps = ground.steps(ground.place(spot.at for spot in goals), shut)
        for want in wants_at(measure.start):
            want.spots = [spot for spot in want.spots if steps[ground.numbers[spot.at]] == FAR]

    def fault(self, placed: Placed) -> Unmet | None:
        """The measure that a placing misses. Raises it once the floor has missed too often."""
        if not self.needs.measures:
            return None
        site = self.site
        floor = [*site.floor, *(square for _, spot in placed for square in spot.added)]
        ground = Ground(floor, *mark(self.needs, placed, site, self.drawn))
        measure = first_missed(self.needs.measures, ground)
        if measure is None:
            return None
        self.missed[measure] += 1
        unmet = Unmet(measure.text, "")
        if self.missed.total() >= self.most_misses:
            raise unmet
        return unmet
