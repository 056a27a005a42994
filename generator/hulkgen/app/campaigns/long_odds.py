"""The hint that other squads would stand a better chance."""

from collections.abc import Iterator
from contextlib import suppress

from msgspec.structs import replace

from hulkgen.advice import advice
from hulkgen.app.balancing.outlook import with_outlook
from hulkgen.app.campaigns.tuning import tune
from hulkgen.campaign.definition import ChooseSquads
from hulkgen.campaign.events import Orders
from hulkgen.campaign.expedition.route import fit_party
from hulkgen.campaign.rules.next_mission import as_sent
from hulkgen.campaign.rules.risks import risks
from hulkgen.campaign.rules.sending import sendable, squads_sent
from hulkgen.campaign.state import State
from hulkgen.errors import Refusal, heeding, warn
from hulkgen.missions.model import Mission
from hulkgen.words import Words, listed

LONG_ODDS, GOOD_ENOUGH, WORTH_SAYING = 0.3, 0.45, 0.1
GAMES = 100
MOST_TRIED = 6


def warn_of_long_odds(
    state: State, asked: Orders, mission: Mission, words: Words, is_sent: bool
) -> None:
    """If the squads of this mission seldom win it, name others that win more often."""
    if not (mission.outlook and mission.outlook.chance < LONG_ODDS and state.rule(ChooseSquads)):
        return
    chance, sent = mission.outlook.chance, tuple(squad.id for squad in mission.sides[0].squads)
    tried: dict[tuple[str, ...], float] = {}
    for party in [each for each in dict.fromkeys(_parties(state, sent)) if each != sent]:
        with suppress(Refusal), heeding(lambda _: None):
            if not risks(state, squads_sent(state, party, words), words):
                tried[party] = _chance(state, replace(asked, squads=party), words, GAMES)
        if tried.get(party, 0) >= GOOD_ENOUGH or len(tried) == MOST_TRIED:
            break
    best = max(tried, key=tried.__getitem__, default=None)
    said = words("long-odds", percent=round(100 * chance))
    if best and tried[best] >= chance + WORTH_SAYING:
        # The best of a few short trials was partly lucky, so it is played as its preview would be.
        with heeding(lambda _: None):
            tried[best] = _chance(state, replace(asked, squads=best), words)
    if not best or tried[best] < chance + WORTH_SAYING:
        warn(f"{said} {words('long-odds-anyway')}")
        return
    better = words("long-odds-better", squads=listed(best), percent=round(100 * tried[best]))
    way_out = (
        advice(" To send them, {job:campaign undo} takes this mission back.") if is_sent else ""
    )
    warn(advice("{said} {better}{way_out}", said=said, better=better, way_out=way_out))


def _parties(state: State, sent: tuple[str, ...]) -> Iterator[tuple[str, ...]]:
    """Those worth trying: one more squad, the dearest few, and the dearest alone."""
    if state.start.expedition:
        yield fit_party(state)
    ready = sendable(state)
    dearest = [squad.id for squad in sorted(ready, key=lambda squad: -squad.cost)]
    others = [squad for squad in dearest if squad not in sent]
    wanted = (dearest[: len(sent)], [*sent, *others[:1]], dearest[:2], dearest[:3], dearest[:1])
    for party in (*wanted, others[:1], others[:2]):
        if party:
            yield tuple(squad.id for squad in ready if squad.id in party)


def _chance(state: State, orders: Orders, words: Words, games: int | None = None) -> float:
    mission = as_sent(state, orders, words, tune)
    if games:
        mission = replace(mission, options=replace(mission.options, games=games))
    outlook = with_outlook(mission).outlook
    return outlook.chance if outlook else 0
