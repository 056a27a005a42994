"""The boards and forces among which a search chooses, each with what is expected of it."""

from dataclasses import dataclass, field
from itertools import count
from math import log

from msgspec import structs

from hulkgen.app.balancing.bids import bids_in, is_published, rolled
from hulkgen.app.balancing.defaults import board_pin
from hulkgen.app.done import Done, job
from hulkgen.errors import Refusal, heeding, warn
from hulkgen.forces.model import Side
from hulkgen.library import Library
from hulkgen.missions.making.command import made_by
from hulkgen.missions.making.generate import Given, Purchase, generate
from hulkgen.missions.making.revise import revise
from hulkgen.missions.making.seeds import Reroll, pinned_board
from hulkgen.missions.model import Mission
from hulkgen.missions.scenario import load_scenario
from hulkgen.play.outlook.estimate import Estimate, estimate_for, log_odds
from hulkgen.play.series import Tally
from hulkgen.play.support import lacking

FORCES_A_BID = 3
MOST_FAILURES = 5
"""The boards that may be refused or warned of before no more are laid."""
WORTH_OF_DOUBLING = 1.2
"""The log odds that twice the points are taken to add, where there is no estimate."""


@dataclass(eq=False)
class Candidate:
    board: str
    """Its pinned seed."""
    purchase: Purchase | None
    """None for the force that the player has settled."""
    expected: float
    """The log odds of a win, before any game."""
    is_full: bool
    tally: Tally
    made: Done[Mission] | None = field(default=None, repr=False)


class Candidates:
    """They start from one mission. If that was `saved`, all that is not searched stays as it is."""

    def __init__(
        self, library: Library, start: Done[Mission], *, saved: bool, keeps_bid: bool
    ) -> None:
        self.library, self.saved, self.cautions = library, saved, start.cautions
        mission = start.value
        seeds = mission.seeds | {"board": board_pin(library, mission)}
        self.start = made_by(mission, mission.options, seeds)
        self.bids = bids_in(library, mission)
        self.varies_bid = bool(self.bids.legal) and not (keeps_bid or mission.options.force)
        if self.varies_bid and is_published(load_scenario(library, mission.scenario).sides[0]):
            self.varies_bid = False
        self.boards = [seeds["board"]]
        self.all = self._on(self.start)
        pins = (pinned_board(seeds["board"], number) for number in count())
        self._unlaid, self._failures = (pin for pin in pins if pin != seeds["board"]), 0

    def lay_another(self) -> bool:
        """Whether a further board could be added, with no more to warn of than the first."""
        while self._failures < MOST_FAILURES:
            try:
                with heeding(lambda _: None):
                    made = self._made(next(self._unlaid), None)
            except Refusal:
                made = None
            if made and len(made.cautions) <= len(self.cautions) and not lacking(made.value):
                self.boards.append(made.value.seeds["board"])
                self.all += self._on(made.value)
                return True
            self._failures += 1
        return False

    def mission(self, candidate: Candidate) -> Done[Mission]:
        candidate.made = candidate.made or self._made(candidate.board, candidate.purchase)
        return candidate.made

    def _on(self, mission: Mission) -> list[Candidate]:
        estimate, board, own = estimate_for(mission), mission.seeds["board"], mission.sides[0]
        forces: list[tuple[Purchase | None, Side]] = []
        if self.varies_bid:
            for points in self.bids.legal:
                forces += rolled(self.library, mission, points, FORCES_A_BID)
        return [
            Candidate(
                board, bought, self._expected(estimate, side), self._is_full(side), Tally(own.id)
            )
            for bought, side in forces or [(None, own)]
        ]

    def _expected(self, estimate: Estimate | None, force: Side) -> float:
        if estimate and estimate.knows(force):
            return log_odds(estimate.chance(force))
        if self.varies_bid and force.points:
            return WORTH_OF_DOUBLING * log(force.points / self.bids.full.stop, 2)
        return 0

    def _is_full(self, force: Side) -> bool:
        return force.points in self.bids.full and not self.bids.is_too_large(force)

    @job
    def _made(self, board: str, purchase: Purchase | None) -> Mission:
        start, options = self.start, self.start.options
        seeds = start.seeds | {"board": board}
        if purchase:
            options = structs.replace(options, points=purchase.points)
            seeds["marines"] = purchase.seed
        if not self.saved:
            return generate(self.library, options, start.seed, start.scenario, Given(seeds))
        if board == start.seeds["board"]:
            for caution in self.cautions:
                warn(caution)
        rerolls: list[Reroll] = [(p, seeds[p]) for p in seeds if seeds[p] != start.seeds[p]]
        asked = {"points": purchase.points} if purchase else {}
        return made_by(revise(self.library, start, asked, rerolls=rerolls), options, seeds)
