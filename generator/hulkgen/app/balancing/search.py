"""`difficulty` and `best_of`: the estimate says where to look, and real games decide."""

from collections import Counter
from math import exp, fsum
from threading import Event

from msgspec import structs

from hulkgen.advice import advice
from hulkgen.app.balancing.candidates import Candidate, Candidates
from hulkgen.app.balancing.games import Games, Handful, Table
from hulkgen.app.balancing.outlook import measured
from hulkgen.app.done import Done
from hulkgen.app.pool import Pool
from hulkgen.app.simulating.series import Progress
from hulkgen.errors import Refusal, warn
from hulkgen.library import Library
from hulkgen.missions.model import Mission
from hulkgen.play.outcome import Outcome
from hulkgen.play.outlook.estimate import log_odds
from hulkgen.play.series import Tally
from hulkgen.play.support import lacking
from hulkgen.values import Square

AIMS = {"easy": 0.75, "even": 0.5, "hard": 0.3}
ROUNDS = ((30, 0.2), (90, 0.11), (200, 0.06))
"""So many games in all, and how far from the aim a candidate may then be and still go on."""
MOST_GAMES = 700
"""No further candidate is tried after these."""
MISSED = 0.1
"""The player is told of a result that is further than this from the aim."""

PROMISING = 0.06
"""Boards are laid until a candidate is expected to be this near."""
MOST_BOARDS_BY_BID, MOST_BOARDS_ALONE = 6, 30
NOT_FULL, ANOTHER_BOARD = 0.03, 0.03
"""What each counts against a candidate, as a chance."""
DOUBT_OF_BOARD, DOUBT_OF_OTHERS = 12, 150
"""The estimate is worth so many games, against those on the same board and on others."""
MOST_GAMES_A_FORCE = 60
"""Beyond these, games tell of the force and no longer of its board."""

FINALISTS = 3
LONG_ENOUGH = 8
ONE_PLACE = 5
"""Deaths within this range of one square belong to one fight."""


class Search:
    def __init__(
        self,
        library: Library,
        start: Done[Mission],
        *,
        saved: bool,
        keeps_bid: bool,
        keeps_board: bool,
    ) -> None:
        mission = start.value
        options = self.options = mission.options
        if lack := lacking(mission):
            cause = f"no games can be played to choose by: the simulator does not have {lack}"
            asked = "{difficulty}" if options.difficulty else "{best_of}"
            raise Refusal(cause, advice("Leave out {asked}.", asked=advice(asked)))
        self.library, self.aim = library, AIMS[options.difficulty or "even"]
        self.candidates = Candidates(library, start, saved=saved, keeps_bid=keeps_bid)
        varies_bid = self.candidates.varies_bid
        self.most_boards = MOST_BOARDS_BY_BID if varies_bid else MOST_BOARDS_ALONE
        if keeps_board or options.board or options.deploy:
            self.most_boards = 1
        elif options.best_of:
            self.most_boards = options.best_of
        elif saved and varies_bid:
            self.most_boards = 1

    def run(self, progress: Progress | None, stop: Event | None) -> Mission:
        """The mission found, with a command that goes straight to it."""
        pool: Pool[Handful, list[Outcome]] = Pool(Table)
        with pool:
            games = Games(pool, self._most_games(), progress, stop)
            if self.options.best_of:
                self._keep_best_board(games)
            found = self._nearest(games)
            games.finish()
        mission = self.candidates.mission(found).heeded()
        if self.options.difficulty and self._miss(found) > MISSED:
            self._warn_of_miss(mission, found.tally)
        return structs.replace(mission, outlook=measured(self.library, mission, found.tally))

    def _most_games(self) -> int:
        (few, _), (more, _), (full, _) = ROUNDS
        most = full
        if self.candidates.varies_bid or (self.most_boards > 1 and not self.options.best_of):
            most += MOST_GAMES
        if self.options.best_of and self.most_boards > 1:
            most += few * self.most_boards + (more - few) * min(FINALISTS, self.most_boards)
        return most

    def _keep_best_board(self, games: Games) -> None:
        candidates = self.candidates
        while len(candidates.boards) < self.most_boards and candidates.lay_another():
            pass
        if len(candidates.boards) < self.most_boards:
            warn(f"only {len(candidates.boards)} of the {self.most_boards} boards could be laid.")
        field = [
            min((each for each in candidates.all if each.board == board), key=self._promise)
            for board in candidates.boards
        ]
        for (until, _), kept in zip(ROUNDS, (FINALISTS, 1), strict=False):
            if len(field) > 1:
                for candidate in field:
                    self._play(games, candidate, until)
                field = sorted(field, key=self._merit, reverse=True)[:kept]
        candidates.all = [each for each in candidates.all if each.board == field[0].board]
        self.most_boards = 0

    def _merit(self, candidate: Candidate) -> float:
        merit = merit_of(candidate.tally, self.aim)
        return merit if candidate.is_full or not candidate.purchase else merit - 0.3

    def _nearest(self, games: Games) -> Candidate:
        """The first candidate to pass every round, or else the nearest of those tried."""
        tried: list[Candidate] = []
        last = games.played + MOST_GAMES
        while games.played < last and (candidate := self._next(tried)):
            tried.append(candidate)
            if self._passes(games, candidate):
                return candidate
        # A few games may have come near by luck.
        nearest = min(tried, key=lambda each: self._miss(each) + 0.5 / each.tally.games**0.5)
        self._play(games, nearest, ROUNDS[-1][0])
        return nearest

    def _next(self, tried: list[Candidate]) -> Candidate | None:
        candidates = self.candidates
        while True:
            untried = [each for each in candidates.all if each not in tried]
            shifts = {board: self._shift(board) for board in candidates.boards}
            promise = {each: self._promise(each, shifts[each.board]) for each in untried}
            best = min(promise, key=promise.__getitem__, default=None)
            if best and promise[best] <= PROMISING + NOT_FULL:
                return best
            if len(candidates.boards) >= self.most_boards or not candidates.lay_another():
                return best

    def _promise(self, candidate: Candidate, shift: float = 0) -> float:
        """How far from the aim a candidate is expected to be, with what counts against it."""
        miss = abs(1 / (1 + exp(-candidate.expected - shift)) - self.aim)
        if not candidate.is_full or not candidate.purchase:
            miss += NOT_FULL
        if candidate.board != self.candidates.boards[0]:
            miss += ANOTHER_BOARD
        return round(miss, 4)

    def _shift(self, board: str) -> float:
        """What the games so far add to the log odds that are expected on a board."""
        played = [each for each in self.candidates.all if each.tally.games]
        others = _error([each for each in played if each.board != board], 0, DOUBT_OF_OTHERS)
        return _error([each for each in played if each.board == board], others, DOUBT_OF_BOARD)

    def _passes(self, games: Games, candidate: Candidate) -> bool:
        for until, allowed in ROUNDS:
            self._play(games, candidate, until)
            if self._miss(candidate) > allowed:
                return False
        return True

    def _play(self, games: Games, candidate: Candidate, until: int) -> None:
        games.play(self.candidates.mission(candidate).value, candidate.tally, until)

    def _miss(self, candidate: Candidate) -> float:
        return round(abs(candidate.tally.chance - self.aim), 4)

    def _warn_of_miss(self, mission: Mission, tally: Tally) -> None:
        way_out = advice("Try another {seed} or scenario.")
        if not self.candidates.varies_bid and self.candidates.bids.legal:
            way_out = advice("Try other {points}.")
        text = (
            "the search could not make this mission {level}: the {side} won {won:.0%} of {games} "
            "games, and the aim was {aim:.0%}. {way_out}"
        )
        side, level = mission.sides[0].label, self.options.difficulty
        figures = {"won": tally.chance, "games": tally.games, "aim": self.aim}
        warn(advice(text, level=level, side=side, way_out=way_out, **figures))


def _error(played: list[Candidate], expected: float, doubt: float) -> float:
    """The mean error of the estimates, drawn toward `expected` as if that had `doubt` games."""
    errors, games = [expected * doubt], doubt
    for each in played:
        tally, weight = each.tally, min(each.tally.games, MOST_GAMES_A_FORCE)
        seen = log_odds((tally.won_by(tally.side) + 1) / (tally.games + 2))
        errors.append(weight * (seen - each.expected))
        games += weight
    return fsum(errors) / games


def merit_of(tally: Tally, aim: float) -> float:
    """Up to 2 for a close game, 1 for one that lasts, and 1 for fighting in more than one place."""
    close = 2 - 4 * abs(tally.chance - aim)
    lasts = min(tally.median_turns / LONG_ENOUGH, 1)
    return close + lasts + min(2 * _share_elsewhere(tally.deaths_by_square), 1)


def _share_elsewhere(deaths: Counter[Square]) -> float:
    """The share of the deaths that are away from the place with most."""

    def around(centre: Square) -> int:
        x, y, deck = centre
        near = (
            s for s in deaths if s[2] == deck and max(abs(s[0] - x), abs(s[1] - y)) <= ONE_PLACE
        )
        return sum(deaths[square] for square in near)

    return 1 - max(map(around, deaths)) / deaths.total() if deaths else 0
