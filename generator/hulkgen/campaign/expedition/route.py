"""Where the company can go next, and who can go there."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import combinations

from msgspec.structs import replace

from hulkgen.advice import advice
from hulkgen.campaign.expedition.parts import Expedition, Fortune, Progress, Sector
from hulkgen.campaign.state import State
from hulkgen.errors import Refusal, quoted
from hulkgen.forces.model import Model, Squad
from hulkgen.values import to_id
from hulkgen.words import listed

MOST_WEIGHED = 8
"""The squads among which a party is looked for."""
WOUNDED, A_TRAIT = 0.6, 0.15
"""What a wound leaves of a model's worth, and what an advance or a relic adds to it."""
NO_MINIATURE = 3
"""What a party loses in worth for each model who would need a stand-in."""


def expedition_of(state: State) -> Expedition:
    assert state.start.expedition
    return state.start.expedition


def sector_of(state: State) -> Sector:
    """That of the mission in hand. Between missions, it is the first choice."""
    return expedition_of(state).sector(state.stage.id)


def on_offer(state: State) -> list[Sector]:
    """The sectors in which the mission in hand could be fought."""
    expedition = expedition_of(state)
    if not state.played:
        return expedition.at_depth(1)
    return [expedition.sector(each) for each in expedition.sector(state.played[-1]).onward]


def choices(state: State) -> list[Sector]:
    """The sectors to choose from now."""
    is_open = state.start.expedition and not (state.in_play or state.ending)
    return on_offer(state) if is_open else []


def within_reach(state: State) -> set[str]:
    """The sectors that the company has yet to pass."""
    if state.ending:
        return set()
    reached = {state.stage.id} if state.in_play else {sector.id for sector in on_offer(state)}
    for sector in expedition_of(state).sectors:
        if sector.id in reached:
            reached.update(sector.onward)
    return reached


def sector_meant(state: State, typed: str | None) -> str | None:
    """The id of a sector that was typed by its id or by its name."""
    if typed is None:
        return None
    if not state.start.expedition:
        raise Refusal("this campaign has no map to choose on", advice("Leave out {choose}."))
    named = (s.id for s in state.start.expedition.sectors if to_id(s.name) == to_id(typed))
    return next(named, to_id(typed))


def entered(state: State, sector_id: str | None) -> State:
    """The state with this sector in hand, or else the first, and the others' prices paid."""
    offered = [sector.id for sector in on_offer(state)]
    if sector_id is not None and sector_id not in offered:
        is_known = any(sector.id == sector_id for sector in expedition_of(state).sectors)
        cause = "no way leads from here to" if is_known else "there is no sector"
        way_out = advice("Give {choose} {ids}.", ids=listed(offered, "or"))
        raise Refusal(f"{cause} {quoted(sector_id)}", way_out, about="choose")
    stage = state.campaign.stage(sector_id or offered[0])
    prices = (price for _, price in passed_by(state, stage.id))
    return replace(state, stage=stage, fortunes=(*state.fortunes, *prices))


def passed_by(state: State, sector_id: str) -> list[tuple[Sector, Fortune]]:
    """The other sectors on offer, each with its price."""
    others = ((s, expedition_of(state).prize_of(s)) for s in on_offer(state) if s.id != sector_id)
    return [(sector, prize.price) for sector, prize in others if prize]


def in_force(state: State) -> list[Fortune]:
    """The fortunes that bear on the mission in hand."""
    return [each for each in state.fortunes if each.lasts != "leader" or sector_of(state).leader]


def asks_of_leader(state: State) -> bool:
    """Whether the leader is in this mission, and can fall in it without ending the campaign."""
    return bool(state.start.expedition and sector_of(state).leader and sector_of(state).onward)


def meetings(state: State) -> list[tuple[Sector, Progress]]:
    """Where the enemy's leader has been met, and how each meeting ended."""
    ends = ((game.stage.id, game.end.changes.progress) for game in state.games)
    sector = expedition_of(state).sector
    return [(sector(key), end) for key, end in ends if end and end.meeting]


def living(state: State, squads: Iterable[Squad] | None = None) -> list[Model]:
    return [
        m for squad in (state.squads if squads is None else squads) for m in state.survivors(squad)
    ]


def by_seniority(squads: Sequence[Squad]) -> list[Model]:
    """A Captain, the other leaders, and then the rest. Regrouping does not change the order."""
    models = [model for squad in squads for model in squad.models]
    return sorted(models, key=lambda m: (m.rank != "captain", not m.leader, len(m.id), m.id))


def commander(state: State) -> Model | None:
    """The most senior of the living."""
    return next((m for m in by_seniority(state.squads) if m.id not in state.dead), None)


def worth(models: Iterable[Model]) -> float:
    """A rough weight for some models, in plain ones."""
    return sum(
        1 + (model.leader + bool(model.supplies) + model.command / 2) / 2 for model in models
    )


def _fitness(state: State, squads: Sequence[Squad]) -> float:
    total = 0.0
    for model in living(state, squads):
        marks = state.marks_of(model.id)
        own = worth([model]) + A_TRAIT * len(marks.advances + marks.relics)
        total += own * WOUNDED if marks.wound else own
    owned = expedition_of(state).miniatures
    needed = Counter(model.miniature for model in living(state, squads))
    lacking = sum(max(needed[kind] - count, 0) for kind, count in owned.items())
    return round(total - NO_MINIATURE * lacking, 6)


def fit_party(state: State) -> tuple[str, ...]:
    """The strongest squads that make a party."""
    expedition, ready = expedition_of(state), state.squads_that_are("ready")
    best = sorted(ready, key=lambda squad: -_fitness(state, [squad]))[:MOST_WEIGHED]
    weighed = [squad for squad in ready if squad in best]
    parties = [
        party
        for size in range(1, len(weighed) + 1)
        for party in combinations(weighed, size)
        if expedition.least <= len(living(state, party)) <= expedition.party
    ]
    party = max(parties, key=lambda each: _fitness(state, each), default=tuple(best[:1]))
    return tuple(squad.id for squad in party)


def check_party(state: State, squads: Sequence[Squad]) -> None:
    expedition, count = expedition_of(state), len(living(state, squads))
    if not expedition.least <= count <= expedition.party:
        raise Refusal(
            f"those squads are {count} strong, and a party is {expedition.least} to "
            f"{expedition.party}",
            advice("Send others, such as {squads:{ids}}.", ids=",".join(fit_party(state))),
            about="squads",
        )
