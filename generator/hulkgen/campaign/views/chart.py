"""An expedition's map for a reader: where the company has been, and what lies ahead."""

from collections.abc import Iterator, Sequence
from typing import Literal

from msgspec import Struct

from hulkgen.campaign.events import Result
from hulkgen.campaign.expedition import route
from hulkgen.campaign.expedition.parts import Progress, Sector
from hulkgen.campaign.expedition.wording import Terms, place_name
from hulkgen.campaign.state import State
from hulkgen.library import Library
from hulkgen.words import listed

Standing = Literal["won", "lost", "in-play", "offered", "ahead", "passed"]

VISITED = ("won", "lost", "in-play")
BREACH_LANE = 2
_SIGNS: dict[Standing, str] = {
    "won": "#",
    "lost": "x",
    "in-play": "@",
    "offered": "?",
    "ahead": "o",
    "passed": ".",
}
_WIDTH = 9


class Stop(Struct, frozen=True):
    """One sector, as the campaign stands."""

    sector: Sector
    standing: Standing
    prize: str
    """Its name alone. The last sector has the enemy's leader for a prize."""
    danger: str
    facts: tuple[tuple[str, str], ...]
    """What it offers and risks, each with its label."""
    as_choice: str

    @property
    def is_visited(self) -> bool:
        return self.standing in VISITED


def stops(state: State, library: Library) -> list[Stop]:
    """Every sector by depth and lane. Any other campaign has none."""
    if not (expedition := state.start.expedition):
        return []
    terms, standings = Terms(library, state), _standings(state)
    offered, found = route.choices(state), []
    for sector in expedition.sectors:
        prize, danger = expedition.prize_of(sector), terms(f"danger-{sector.danger}")
        standing = standings.get(sector.id, "passed")
        has_price = standing not in VISITED and offered != [sector]
        facts = _facts(sector, terms, has_price)
        found.append(
            Stop(
                sector,
                standing,
                prize.name if prize else expedition.leader.name,
                danger,
                tuple((terms(f"label-{key}"), text) for key, text in facts),
                terms("choice", name=sector.name, id=sector.id, danger=danger),
            )
        )
    return found


def blips_meant(state: State, library: Library) -> str:
    """What a blip comes to in play, if a prize or a price on offer is counted in them."""
    if not (expedition := state.start.expedition) or expedition.enemy_is_bought:
        return ""
    prizes = filter(None, map(expedition.prize_of, route.choices(state)))
    has_blips = any(each and each.blips for prize in prizes for each in (prize.gives, prize.price))
    return Terms(library, state)("blips-meant") if has_blips else ""


def _standings(state: State) -> dict[str, Standing]:
    standings: dict[str, Standing] = dict.fromkeys(route.within_reach(state), "ahead")
    standings |= dict.fromkeys((sector.id for sector in route.choices(state)), "offered")
    for game in state.games:
        is_won = getattr(game.end, "winner", None) == state.campaign.side
        standings[game.stage.id] = "won" if is_won else "lost"
    if state.in_play:
        standings[state.stage.id] = "in-play"
    return standings


def _facts(sector: Sector, terms: Terms, has_price: bool) -> Iterator[tuple[str, str]]:
    yield "objective", terms("objective", name=sector.objective, task=sector.task)
    if sector.twist:
        yield "twist", terms("objective", name=sector.twist_name, task=sector.twist_text)
    if sector.leader:
        yield "leader", terms("leader-here")
    yield "prize", terms("sentence", text=terms.prize(sector))
    if has_price and (prize := terms.expedition.prize_of(sector)):
        price = terms("prize", name=prize.price.name, gain=terms.effect(prize.price))
        yield "price", terms("sentence", text=price)


def meetings_in_words(state: State, terms: Terms) -> list[tuple[str, str]]:
    """Each sector in which the enemy's leader was met, with what became of it."""
    said = []
    for sector, end in route.meetings(state):
        key, what = "meeting-changed" if end.scar else "meeting", terms(f"meeting-{end.meeting}")
        said.append((sector.name, terms(key, end=what, change=end.scar.lower())))
    return said


def commanders(state: State, terms: Terms) -> list[tuple[str, str]]:
    """Each who has led the company, with how that ended."""
    said: list[tuple[str, str]] = []
    graves = {each.model.id: each.mission for each in state.fallen}
    since = 0
    for model in route.by_seniority(state.squads):
        if model.id not in graves:
            squad = next(squad.id for squad in state.squads if model in squad.models)
            return [*said, (model.name, terms("commander-lives", title=model.title, squad=squad))]
        if since < graves[model.id] <= len(state.played):
            since = graves[model.id]
            grave = place_name(terms.expedition.sector(state.played[since - 1]))
            said.append((model.name, terms("commander-fell", sector=grave)))
    return said


def in_brief(before: State, after: State, event: Result, terms: Terms) -> tuple[str, ...]:
    """A result's consequences for the record, in names alone."""
    progress, models = event.changes.progress or Progress(), after.models
    gained = {
        models[key].name: after.marks_of(key).advances[len(before.marks_of(key).advances) :]
        for key in progress.marks
    }
    lists = {
        "dead": [models[key].name for key in event.changes.dead],
        "wounded": [models[key].name for key in progress.fates if key not in event.changes.dead],
        "advances": [
            terms("summary-advance", name=name, advances=", ".join(each.name for each in new))
            for name, new in gained.items()
            if new
        ],
        "fortunes": [fortune.name for fortune in progress.fortunes],
    }
    kills = [terms("summary-kills", kills=event.changes.kills)] if event.changes.kills else []
    return (*kills, *(terms(f"summary-{key}", names=listed(n)) for key, n in lists.items() if n))


def text_map(state: State, library: Library) -> list[str]:
    """The map in letters: a graph at the left, and each row's sectors named in the same order."""
    terms, every = Terms(library, state), stops(state, library)
    lanes = {stop.sector.id: stop.sector.lane for stop in every}
    ways = [(BREACH_LANE, sector.lane) for sector in terms.expedition.at_depth(1)]
    lines = [f"   {_row({2 * BREACH_LANE: '*'})}   {terms('breach')}"]
    for depth in range(1, terms.expedition.length + 1):
        row = [stop for stop in every if stop.sector.depth == depth]
        signs = {2 * stop.sector.lane: _SIGNS[stop.standing] for stop in row}
        lines.append(f"   {_between(ways)}".rstrip())
        lines.append(f"{depth}  {_row(signs)}   {' | '.join(map(_label, row))}")
        ways = [(stop.sector.lane, lanes[each]) for stop in row for each in stop.sector.onward]
    return [*lines, "", terms("map-key")]


def _label(stop: Stop) -> str:
    name = stop.sector.name + ("!" if stop.sector.leader else "")
    has_prize = stop.sector.onward and stop.standing != "passed"
    return f"{name} ({stop.prize.lower()})" if has_prize else name


def _between(ways: Sequence[tuple[int, int]]) -> str:
    strokes: dict[int, str] = {}
    for start, end in ways:
        stroke = "|" if start == end else "\\" if start < end else "/"
        strokes[start + end] = "X" if start + end in strokes else stroke
    return _row(strokes)


def _row(signs: dict[int, str]) -> str:
    return "".join(signs.get(column, " ") for column in range(_WIDTH))
