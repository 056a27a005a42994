"""What the simulator found, in words."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from hulkgen.forces.model import Side
from hulkgen.forces.plan import allies_of, even_chance, foes_of, rivals_of
from hulkgen.library import Library
from hulkgen.missions.model import Mission
from hulkgen.missions.rules.named import TeleportOut
from hulkgen.missions.rules.victory_words import clause, too_many_dead
from hulkgen.missions.rules.workings import Battle
from hulkgen.play.bidding import FAIR, Bidding
from hulkgen.play.findings import Findings
from hulkgen.play.liveliness import why_dull
from hulkgen.play.outcome import DRAW, MOST_TURNS
from hulkgen.play.series import Result, quantile
from hulkgen.words import Words, listed

MOST_GAMES_LIE = (0.1, 0.9)


class Finding(NamedTuple):
    label: str
    value: str
    note: str


def percent(share: float) -> str:
    """A whole percentage. What is rare never reads as impossible, nor what is likely as sure."""
    if 0 < share <= 0.005:
        return "<1%"
    return ">99%" if 0.995 <= share < 1 else f"{share:.0%}"


def both_camps(mission: Mission, side: Side | None = None) -> tuple[str, str]:
    """The names of a side with its allies, and of all their foes. By default it is the first."""
    foes = foes_of(side or mission.sides[0], mission.sides)
    return _names(each for each in mission.sides if each not in foes), _names(foes)


def _names(sides: Iterable[Side]) -> str:
    return listed(side.label for side in sides)


class Summary:
    def __init__(self, findings: Findings, library: Library) -> None:
        self.findings, self.mission, self.tally = findings, findings.mission, findings.tally
        self.words = Words(library, "simulation")
        self.us = self.mission.sides[0]
        self.team, self.them = both_camps(self.mission)
        self.even = even_chance(self.mission.sides)

    @property
    def headline(self) -> str:
        story = self.mission.story
        return story.title if story.title == story.scenario else f"{story.title} ({story.scenario})"

    @property
    def method(self) -> str:
        players = self.findings.players
        return self.words.counted(
            "method",
            self.tally.games,
            marines=players.marines,
            stealers=players.stealers,
            us=self.team,
            them=self.them,
            seed=self.findings.seed,
        )

    @property
    def figures(self) -> list[Finding]:
        words, tally = self.words, self.tally
        low, high = tally.interval
        dead = words("of", some=quantile(tally.losses, 0.5), all=len(self.us.models))
        # With more than two teams the foes also kill each other, which is not counted.
        kills = (
            words("killed", side=self.them) if self.even == 0.5 else words("kills", side=self.team)
        )
        figures = [
            Finding(
                words("chance", side=self.team),
                percent(tally.chance),
                words("interval", low=percent(low), high=percent(high)),
            ),
            Finding(
                words("length"),
                words.counted("turns", tally.median_turns),
                self._usual(tally.turns),
            ),
            Finding(words("killed", side=self.us.label), dead, self._usual(tally.losses)),
            Finding(kills, str(quantile(tally.kills, 0.5)), self._usual(tally.kills)),
        ]
        if self.findings.bidding is not None:
            figures.append(self._fair_bid(self.findings.bidding))
        return figures

    @property
    def liveliness(self) -> str:
        own = self.words("liveliness", side=self.us.label, **self._shares)
        return " ".join([*self._other_chances, own])

    @property
    def _other_chances(self) -> list[str]:
        sides, games = self.mission.sides, self.tally.games
        wins = self.tally.wins(sides)
        return [
            self.words("others-win", side=side.label, chance=percent(wins[side.id] / games))
            for side in rivals_of(sides)
        ]

    @property
    def dull(self) -> str:
        """Why the mission is dull and what would mend it, or nothing if it is lively."""
        tally, found = self.tally, self.findings
        if not (dull := why_dull(self.mission, tally, found.fair_bid, found.players.are_equals)):
            return ""
        text = self.words(
            f"dull-{dull.why}",
            side=self.us.label,
            enemy=self.them,
            blips=any(side.blips for side in self.mission.sides),
            entry=dull.entry,
            steps=dull.steps,
            points=self.us.points,
            fair_bid=self.findings.fair_bid,
            as_near=dull.as_near,
            has_twists=bool(self.mission.twists),
            turns=tally.median_turns,
            chance=percent(tally.chance),
            **self._shares,
        )
        return " ".join(text.split())

    @property
    def bids_note(self) -> str:
        low, high = percent(self.even - FAIR), percent(self.even + FAIR)
        return self.words("bids-note", low=low, high=high)

    @property
    def endings(self) -> list[tuple[str, str]]:
        """Each way that a game ended, with its share of the games, from the commonest."""
        ways: Counter[str] = Counter()
        for result, games in self.tally.results.items():
            ways[ending_in_words(self.mission, result, self.words.library)] += games
        return [(percent(games / self.tally.games), text) for text, games in ways.most_common()]

    @property
    def _shares(self) -> dict[str, str]:
        tally = self.tally
        shares = {"early": tally.early, "idle": tally.idle, "used": tally.used}
        shares["unfinished"] = tally.won_by(None) / tally.games
        return {name: percent(share) for name, share in shares.items()}

    def _usual(self, counts: Counter[int]) -> str:
        if self.tally.games == 1:
            return ""
        low, high = (quantile(counts, share) for share in MOST_GAMES_LIE)
        return self.words("usually" if low < high else "steady", low=low, high=high)

    def _fair_bid(self, bidding: Bidding) -> Finding:
        words, label = self.words, self.words("fair-bid")
        if not bidding.bids:
            return Finding(label, words("none"), words("no-bid"))
        if not any(bid.chance for bid in bidding.bids):
            most = max(bid.points for bid in bidding.bids)
            return Finding(label, words("none"), words("no-hope", points=most))
        if bidding.fair is None:
            nearest = min(bidding.bids, key=lambda bid: abs(bid.chance - self.even))
            note = words("nearest-bid", points=nearest.points, chance=percent(nearest.chance))
            return Finding(label, words("none"), note)
        fair = next(bid for bid in bidding.bids if bid.points == bidding.fair)
        note = words("rolled-forces-win", chance=percent(fair.chance))
        return Finding(label, words("points", count=fair.points), note)


def ending_in_words(mission: Mission, result: Result, library: Library) -> str:
    """Who won a game, and why."""
    words = Words(library, "simulation")
    if result.winner is None:
        return words("ending-unfinished", turns=MOST_TURNS)
    if result.winner == DRAW:
        return words("ending-draw")
    side = next(side for side in mission.sides if side.id == result.winner)
    winner, loser = both_camps(mission, side)
    goals, battle = Words(library, "victory"), Battle(mission.board, mission.sides, mission.victory)
    if result.ending == "hopeless" and (dead := too_many_dead(goals, battle)):
        return words("ending-goal", winner=winner, goal=dead)
    if result.condition is None:
        return words(f"ending-{result.ending}", winner=winner, loser=loser)
    condition = mission.victory[result.condition]
    goal = clause(goals, battle, condition, teleports=mission.named(TeleportOut) is not None)
    side = battle.side_named(condition.side)
    allies = _names(allies_of(side, mission.sides))
    key = "ending-goal-with" if allies else "ending-goal"
    return words(key, winner=side.label, allies=allies, goal=" ".join(goal.split()))
