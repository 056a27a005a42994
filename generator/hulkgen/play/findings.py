"""All that one run of the simulator found, and the same as plain data."""

from dataclasses import dataclass
from typing import Any

from hulkgen.board.squares import reading_order
from hulkgen.missions.model import Mission
from hulkgen.missions.rules.victory import when
from hulkgen.play.bidding import Bidding
from hulkgen.play.games import Players
from hulkgen.play.outcome import DRAW
from hulkgen.play.series import Result, Tally, quantile

DIGITS = 3


@dataclass(frozen=True)
class Findings:
    mission: Mission
    seed: str
    players: Players
    tally: Tally
    bidding: Bidding | None = None
    """None unless the fair bid was asked for."""

    @property
    def fair_bid(self) -> int | None:
        """As this run found it, or else as the mission's outlook has it."""
        if self.bidding is not None:
            return self.bidding.fair
        return self.mission.outlook.fair_bid if self.mission.outlook else None

    def as_data(self) -> dict[str, Any]:
        """What `simulate --json` prints."""
        tally = self.tally
        squares = sorted(tally.deaths_by_square, key=reading_order)
        data = {
            "games": tally.games,
            "wins": tally.wins(self.mission.sides),
            "draws": tally.won_by(DRAW),
            "unfinished": tally.won_by(None),
            "chance": round(tally.chance, DIGITS),
            "interval": [round(end, DIGITS) for end in tally.interval],
            "turns": tally.median_turns,
            "losses": quantile(tally.losses, 0.5),
            "kills": quantile(tally.kills, 0.5),
            "early": round(tally.early, DIGITS),
            "idle": round(tally.idle, DIGITS),
            "used": round(tally.used, DIGITS),
            "endings": [self._ending(*counted) for counted in tally.results.most_common()],
            "deaths": [{"square": list(s), "count": tally.deaths_by_square[s]} for s in squares],
            "killers": {entry: n for entry, n in sorted(tally.deaths_by_entry.items()) if entry},
            "unplayed": ["psychic-cards"] if self.mission.needs_psychic_cards else [],
            "seed": self.seed,
            "players": {"marines": self.players.marines, "stealers": self.players.stealers},
        }
        if self.bidding is not None:
            data["fair_bid"] = self.bidding.fair
            data["bids"] = [
                {"points": bid.points, "games": bid.games, "chance": round(bid.chance, DIGITS)}
                for bid in self.bidding.bids
            ]
        return data

    def _ending(self, result: Result, games: int) -> dict[str, Any]:
        why: str = result.ending
        if result.condition is not None:
            why = when(self.mission.victory[result.condition])
        return {"winner": result.winner, "why": why, "games": games}
