"""The one search, by games, for the board, the force and the enemy points that are left open.

The board is chosen for the usual mission of its own seed, so no bid or army changes it. The force
is chosen for the mission as it was before its board, blips or twists were rolled again.
"""

from collections.abc import Callable, Iterator
from itertools import chain, islice
from typing import TypeVar

from msgspec import structs

from hulkgen.advice import advice
from hulkgen.app.balancing.aims import aim_of
from hulkgen.app.balancing.boards import Laid, OneAhead, further_boards, suits
from hulkgen.app.balancing.curve import FULL_HANDFULS, NEAR_ENOUGH, Curve
from hulkgen.app.balancing.enemy import enemy_points
from hulkgen.app.balancing.games import Games
from hulkgen.app.balancing.gentler import ever_gentler
from hulkgen.app.balancing.hunches import likeliest_first
from hulkgen.app.balancing.race import (
    USUAL_EFFORT,
    Candidate,
    Dullness,
    Round,
    Trials,
    best_of,
    first_good,
)
from hulkgen.app.balancing.rolls import Rolled, Rolls, legal_bids
from hulkgen.errors import Refusal, heeding, warn
from hulkgen.forces.armies.definition import load_army
from hulkgen.forces.plan import even_chance
from hulkgen.library import Library
from hulkgen.missions.making.generate import Given, Purchase, board_for, generate
from hulkgen.missions.making.remaking import MOST_FORCES
from hulkgen.missions.making.seeds import force_seed, is_pinned
from hulkgen.missions.model import Mission, Options, Story
from hulkgen.missions.rules.named import Learner
from hulkgen.missions.scenario import Scenario
from hulkgen.play.liveliness import (
    abruptness,
    dullness,
    endlessness,
    hopelessness,
    idleness,
    slowness,
)
from hulkgen.play.series import Tally
from hulkgen.play.setup import Setup, prepare
from hulkgen.play.support import lacking
from hulkgen.play.wasm import load_ahead
from hulkgen.values import to_id

T = TypeVar("T")

BOARD_ROUNDS = (Round(4, 0.26), Round(10, 0.19), Round(FULL_HANDFULS, 0.13))
"""For a board that is tried with many forces, of which the most even will be taken."""
ROUNDS = (Round(4, 0.19), Round(10, 0.13), Round(18, 0.09), Round(38, 0.055))
FORCE_ROUNDS = (
    *ROUNDS[:2],
    Round(16, 0.1, enough=0.025),
    Round(22, 0.08, enough=0.04),
    Round(30, 0.07, enough=0.05),
    ROUNDS[-1],
)
"""For the force of a mission with no twists, which is taken as soon as it is plainly even."""
LESSON_ROUNDS = (*ROUNDS, Round(100, 0.045))
"""A lesson's games are so short that more can be played."""
TWISTED_ROUNDS = (*ROUNDS, Round(52, 0.045))
"""A mission with twists is allowed more time, in which to be surer of its force."""
USUAL_BOARDS, BOARDS_BY_BID, BOARDS_FOR_A_FORCE = 10, 6, 30
MOST_CANDIDATES, FORCES_AT_OTHER_BIDS = 24, 4
PUBLISHED_BOARDS = 100
"""Where the forces are published, only the board can make the game even."""
A_LITTLE_DULL = 0.02
"""The most that counts where every candidate may be dull, since the game can still be even."""
BIDS_TRIED, ROLLS_AT_A_HIGH_BID = 12, 40

NO_STORY = Story("", "", "", "")
"""A draft is only played, and never read."""


def _hardly_counts(tally: Tally) -> float:
    """For a lesson, which is meant to be short, and for armies that may always meet at once."""
    faults = abruptness(tally) + slowness(tally) + idleness(tally)
    return min(faults, A_LITTLE_DULL) + endlessness(tally)


def _of_a_force(tally: Tally) -> float:
    """Another force may live through the first turns, but will hardly shorten or stir a siege."""
    abrupt = min(abruptness(tally), 4 * A_LITTLE_DULL)
    return abrupt + min(slowness(tally), A_LITTLE_DULL) + endlessness(tally)


def _candidate_of(
    draft: Mission, value: T, setup_for: Callable[[int], Setup], dull: Dullness
) -> Candidate[T]:
    def faults(tally: Tally) -> float:
        return dull(tally) + hopelessness(tally, draft.sides)

    return Candidate(value, draft.sides[0].id, setup_for, faults)


def likely_games(options: Options) -> int:
    """About the most that a search plays, for a progress bar."""
    return 1500 + 100 * (options.best_of or 0) + (1000 if options.difficulty else 0)


def settle(
    games: Games, library: Library, scenario: Scenario, options: Options, seed: str, given: Given
) -> Given:
    """What is given, with the board and the force that make the best game where those are open."""
    load_ahead()
    trials = Trials(games, seed, _effort_for(scenario, options))
    return _Search(trials, library, scenario, options, seed, given).run()


def _effort_for(scenario: Scenario, options: Options) -> int:
    """A player who asks for a named mission or a difficulty will wait longer for it."""
    if scenario.sides[0].is_published or options.difficulty or options.best_of:
        return 8 * USUAL_EFFORT
    # Other armies would spend all that they were given. A default mission seldom needs to.
    return USUAL_EFFORT if options.army or options.enemy else USUAL_EFFORT * 5 // 3


class _Search:
    def __init__(
        self,
        trials: Trials,
        library: Library,
        scenario: Scenario,
        options: Options,
        seed: str,
        given: Given,
    ) -> None:
        assert given.seeds
        assert given.supplies
        self.trials, self.library, self.scenario = trials, library, scenario
        self.options, self.seed, self.given = options, seed, given
        self.seeds, self.supplies = given.seeds, given.supplies
        self.is_a_lesson = any(to_id(use.name) == Learner.name() for use in scenario.rules)
        self.aim = aim_of(options, even_chance(scenario.sides), self.is_a_lesson)
        self.is_easy = options.difficulty == "easy"
        self.is_asked_for = bool(options.difficulty or options.best_of)
        plan = scenario.sides[0]
        is_kept = any(side.id == plan.id for side in given.sides) and not self.is_asked_for
        self.roll_is_open = not (
            plan.force or options.force or options.points is not None or is_kept
        )
        self.force_is_open = self.roll_is_open and not plan.is_published
        if self.force_is_open:
            others = tuple(side for side in given.sides if side.id != plan.id)
            self.given = structs.replace(given, sides=others)

    def run(self) -> Given:
        given, options = self.given, self.options
        is_new = not given.board and not options.board
        if is_new:
            looks_further = not (options.best_of or self.is_a_lesson)
            given = self._usual_board(self.seeds["board"], looks_further).added_to(given)
        if self.force_is_open and self._enemy_is_open():
            given = self._with_enemy_points(given)
        if self.is_asked_for or (self.is_a_lesson and is_new):
            return self._as_asked(given)
        if self.roll_is_open and (draft := self._draft(self._before_rerolls(given))):
            found = self._best_force(draft)
            given = structs.replace(given, purchase=found.value if found else None)
        return given

    def _enemy_is_open(self) -> bool:
        """Whether it is bought with points, and nobody has said how many."""
        plan, options = self.scenario.enemy, self.options
        if plan.is_published or options.enemy_force or options.enemy_points is not None:
            return False
        army = load_army(self.library, options.enemy or plan.army)
        is_bought = army.bought and not (army.blips and plan.blips)
        return is_bought and all(side.id != plan.id for side in self.given.sides)

    def _with_enemy_points(self, given: Given) -> Given:
        before, place = self._before_rerolls(given), self.scenario.sides.index(self.scenario.enemy)
        if not (usual := self._draft(before)) or not (points := usual.sides[place].points):
            return given

        def at_points(others: int) -> Candidate[int] | None:
            bought = structs.replace(before, enemy_points=others)
            draft = usual if others == points else self._draft(bought)
            return self._candidate(others, draft, True, _hardly_counts) if draft else None

        legal = legal_bids(self.library, self.scenario.enemy, usual.sides[place].army, self.options)
        found = enemy_points(self.trials, at_points, points, legal, self.aim)
        return structs.replace(given, enemy_points=found)

    def _usual_board(self, seed: str, looks_further: bool) -> Laid:
        library, scenario, supplies = self.library, self.scenario, self.supplies
        cautions: list[str] = []
        try:
            with heeding(cautions.append):
                first = Laid("", board_for(library, [scenario], self.options, supplies, seed))
        finally:
            for caution in cautions:
                warn(caution)
        # Where the table or the collection is cramped, others would be no better and slow to lay.
        is_cramped = cautions or not suits(library, scenario, first.board)
        if is_cramped or is_pinned(seed) or not looks_further:
            return first
        # It is judged for a player who has every miniature.
        collection = structs.replace(supplies.collection, miniatures=None)
        usual = Given(supplies=structs.replace(supplies, collection=collection))
        is_rolled = not scenario.sides[0].is_published
        twisted = Options(twists=self.options.twists, twist=self.options.twist)

        most = USUAL_BOARDS if is_rolled else PUBLISHED_BOARDS
        others = OneAhead(self._further(seed, most - 1))

        def candidates() -> Iterator[Candidate[Laid]]:
            for laid in chain([first], others):
                draft = self._draft(structs.replace(usual, board=laid.board), twisted, seed)
                if draft:
                    yield self._candidate(laid, draft, is_rolled)
                elif not twisted.twist:  # Another board may have a place for a chosen twist.
                    return

        trials = Trials(self.trials.games, seed, _effort_for(scenario, twisted))
        trials.meanwhile = others.lay
        rounds = BOARD_ROUNDS if is_rolled else ROUNDS
        found = first_good(trials, candidates(), even_chance(scenario.sides), rounds)
        return found.value if found else first

    def _further(self, seed: str, most: int) -> Iterator[Laid]:
        return further_boards(self.library, self.scenario, self.options, self.supplies, seed, most)

    def _draft(
        self, given: Given, options: Options | None = None, seed: str | None = None
    ) -> Mission | None:
        """None if it cannot be made or played. The mission itself will say what is wrong."""
        given = structs.replace(given, story=NO_STORY)
        options, seed = options or self.options, self.seed if seed is None else seed
        try:
            with heeding(lambda _: None):
                draft = generate(self.library, options, seed, self.scenario, given)
            prepare(draft)
        except Refusal:
            return None
        return draft

    def _before_rerolls(self, given: Given) -> Given:
        """The mission's parts as they were before any reroll, except those that are given."""
        if given.laid and self.seeds["board"] != self.seed and not self.options.deploy:
            with heeding(lambda _: None):
                given = self._usual_board(self.seed, True).added_to(given)
        return structs.replace(
            given, seeds=self.seeds | {"stealers": self.seed, "twists": self.seed}
        )

    def _candidate(
        self, board: T, draft: Mission, is_rolled: bool, dull: Dullness = dullness
    ) -> Candidate[T]:
        """A board, to be played with its draft's force or with many that are rolled."""
        own, curve = prepare(draft), Curve(Rolls(self.library, draft), self.trials)
        if not (is_rolled and curve.rolls.bids.full):
            dull = _hardly_counts if self.is_a_lesson else dull
            return _candidate_of(draft, board, lambda _: own, dull)
        return _candidate_of(
            draft, board, lambda n: curve.setup_for(curve.full_bid(n), n) or own, dull
        )

    def _best_force(self, draft: Mission) -> Candidate[Purchase] | None:
        """The force nearest the aim. Forces for the likeliest bid are tried first."""
        rolls, stated = Rolls(self.library, draft), self.scenario.sides[0].points
        any_size = stated or (self.options.difficulty and not self.is_easy)
        curve = Curve(rolls, self.trials)
        bids = [stated] if stated else curve.nearest_first(self.aim)
        if self.is_easy:
            bids = [points for points in bids if points <= max(rolls.bids.full, default=0)]
        if not any_size:  # A usual force cannot be had for a very high bid.
            bids = [*bids[:BIDS_TRIED], *reversed(rolls.bids.full)]

        is_a_pairing = bool(self.options.army or self.options.enemy)
        # An army that is outmatched may need more models than its corridors were made for.
        may_be_large = draft.sides[0].army != self.scenario.sides[0].army and not self.is_easy

        def forces() -> Iterator[Rolled]:
            seen = set()
            for points in dict.fromkeys(bids):
                large, found = [], 0
                # At a high bid most rolls are too large, so it takes more to find a few.
                is_high = points > max(rolls.bids.full, default=points)
                for number in range(ROLLS_AT_A_HIGH_BID if is_high else MOST_FORCES):
                    if found == (MOST_FORCES if points == bids[0] else FORCES_AT_OTHER_BIDS):
                        break
                    rolled = rolls.roll(Purchase(points, force_seed(self.seeds["marines"], number)))
                    if rolled and (sent := bytes(rolled.setup.sent)) not in seen:
                        seen.add(sent)
                        if any_size or rolls.is_usual(rolled):
                            found += 1
                            yield rolled
                        elif may_be_large:
                            found += 1
                            large.append(rolled)
                yield from large

        def candidate(rolled: Rolled) -> Candidate[Purchase]:
            dull = _hardly_counts if is_a_pairing or self.is_a_lesson else _of_a_force
            return _candidate_of(draft, rolled.purchase, lambda _: rolled.setup, dull)

        candidates = likeliest_first(forces(), curve.played, self.aim, candidate)
        rounds = TWISTED_ROUNDS if draft.twists else FORCE_ROUNDS
        return first_good(self.trials, islice(candidates, MOST_CANDIDATES), self.aim, rounds)

    def _as_asked(self, given: Given) -> Given:
        """For `difficulty` and `best_of`, which may also choose another board."""
        options = self.options
        with heeding(lambda _: None):
            draft = generate(self.library, options, self.seed, self.scenario, given)
        if lack := lacking(draft):
            if not self.is_asked_for:
                return given
            cause = f"no games can be played to choose by: the simulator does not have {lack}"
            asked = "{difficulty}" if options.difficulty else "{best_of}"
            raise Refusal(cause, advice("Leave out {asked}.", asked=advice(asked)))
        boards = self._boards_as_asked(given, draft)
        if options.best_of or not self.force_is_open:
            field = (self._candidate(each, each[1], self.force_is_open) for each in boards)
            choose = best_of if options.best_of else first_good
            rounds = LESSON_ROUNDS if self.is_a_lesson else ROUNDS
            found = choose(
                self.trials, field, self.aim, BOARD_ROUNDS if self.force_is_open else rounds
            )
            given, draft = found.value if found else (given, draft)
            boards = iter([(given, draft)])
        return (self._by_bid(boards) if self.force_is_open else None) or given

    def _boards_as_asked(self, given: Given, draft: Mission) -> Iterator[tuple[Given, Mission]]:
        options, seed = self.options, self.seeds["board"]
        yield given, draft
        most = options.best_of or (BOARDS_BY_BID if self.force_is_open else BOARDS_FOR_A_FORCE)
        is_saved_and_bid_for = given.board and self.force_is_open and not options.best_of
        if options.board or options.deploy or is_saved_and_bid_for:
            return
        if is_pinned(seed) and not given.board:
            return
        laid = 1
        for board in self._further(seed, most):
            other = board.added_to(given)
            if laid == most:
                break
            if board.pin != given.chosen.get("board") and (found := self._draft(other)):
                laid += 1
                yield other, found
        if laid < (options.best_of or 0):
            warn(f"only {laid} of the {options.best_of} boards could be laid.")

    def _made_gentler(self, given: Given, draft: Mission) -> tuple[Given, Mission]:
        """With just so few blips that a force of the usual size comes near the aim."""
        if self.options.enemy_force:
            return given, draft
        for enemy in ever_gentler(draft.sides[1]):
            curve = Curve(Rolls(self.library, draft), self.trials)
            if curve.best_full_chance() >= self.aim - NEAR_ENOUGH:
                break
            others = (side for side in given.sides if side.id != enemy.id)
            gentler = structs.replace(given, sides=(*others, enemy))
            if not (found := self._draft(gentler)):
                break
            given, draft = gentler, found
        return given, draft

    def _by_bid(self, boards: Iterator[tuple[Given, Mission]]) -> Given | None:
        """The first board on which some force comes near the aim, with that force."""
        best, least = None, 1.0
        for board in boards:
            given, draft = self._made_gentler(*board) if self.is_easy else board
            found = self._best_force(draft)
            if found and found.miss(self.aim) < least:
                best, least = structs.replace(given, purchase=found.value), found.miss(self.aim)
            if least <= ROUNDS[-1].allowed:
                break
        return best
