"""Many games of one mission, on every core."""

from collections.abc import Callable, Iterator, Sequence
from threading import Event

from msgspec import Struct, json

from hulkgen.advice import advice
from hulkgen.app.balancing.games import Games, Progress
from hulkgen.app.balancing.rolls import Rolls
from hulkgen.app.done import job
from hulkgen.app.missions.delivery import library_for
from hulkgen.app.missions.orders import MOST_GAMES, one_of
from hulkgen.errors import Misuse, warn
from hulkgen.forces.plan import even_chance
from hulkgen.missions.model import Mission
from hulkgen.play.bidding import GAMES_A_FORCE, Bidding, Trial, find_fair_bid, most_games
from hulkgen.play.findings import Findings
from hulkgen.play.games import (
    Handful,
    MarinePlayer,
    Players,
    StealerPlayer,
    in_handfuls,
    usual_players,
)
from hulkgen.play.series import Tally, game_seed, record_of
from hulkgen.play.setup import prepare

USUAL_GAMES = 400


class Series(Struct, frozen=True):
    """The games that a player asks for."""

    seed: str
    games: int = USUAL_GAMES
    marines: str | None = None
    stealers: str | None = None
    """None: `solo` in a solo mission, and otherwise `veteran`."""
    fair_bid: bool = False


@job
def simulate(
    mission: Mission,
    series: Series,
    *,
    log: Callable[[bytes], object] | None = None,
    progress: Progress | None = None,
    stop: Event | None = None,
) -> Findings:
    """What the games come to. `log` is given their records in order, a few lines at a time."""
    if type(series.games) is not int or not 1 <= series.games <= MOST_GAMES:
        raise Misuse(advice("{games} must be 1 to {most}", most=MOST_GAMES))
    setup, players = prepare(mission), players_for(mission, series)
    if mission.needs_psychic_cards:
        warn("Psychic Attack Cards are not played, so a psyker who uses them is weaker here.")
    rolls = Rolls(library_for(mission), mission) if series.fair_bid else None
    legal = _legal_bids(rolls) if rolls else []
    games = Games(series.games + most_games(legal, series.games), progress, stop)
    tally, bidding = Tally(mission.sides[0].id), None
    for outcomes in games.play(in_handfuls(setup, series.seed, series.games, players, bool(log))):
        tally.add_all(outcomes)
        if log:
            log(b"".join(json.encode(record_of(outcome)) + b"\n" for outcome in outcomes))

    def handful(trial: Trial) -> Handful:
        seed = f"{series.seed}-bid-{trial.points}-{trial.force}"
        rolled = rolls and rolls.sample(trial.points, seed)
        seeds = [game_seed(seed, number) for number in range(GAMES_A_FORCE)]
        return Handful(rolled.setup if rolled else setup, seeds, players)

    def wins_in(trials: Sequence[Trial]) -> Iterator[int]:
        for outcomes in games.play(map(handful, trials)):
            yield sum(outcome.winner == tally.side for outcome in outcomes)

    if series.fair_bid:
        even = even_chance(mission.sides)
        bidding = find_fair_bid(legal, series.games, wins_in, even) if legal else Bidding()
    games.finish()
    return Findings(mission, series.seed, players, tally, bidding)


def players_for(mission: Mission, series: Series) -> Players:
    """Who plays each side, or a refusal that names what cannot be simulated."""
    marines = one_of(series.marines, MarinePlayer, "marines")
    stealers = one_of(series.stealers, StealerPlayer, "stealers")
    usual = usual_players(prepare(mission))
    return Players(marines or usual.marines, stealers or usual.stealers)


def _legal_bids(rolls: Rolls) -> list[int]:
    """Those that buy a force that can be played. If none does, a caution says why."""
    if rolls.mission.debrief:
        warn("there is no fair bid: the campaign decides this mission's force.")
        return []
    legal = [points for points in rolls.bids.legal if rolls.sample(points, rolls.mission.seed)]
    if not legal:
        warn("there is no fair bid: this mission's force is not bought with points.")
    return legal
