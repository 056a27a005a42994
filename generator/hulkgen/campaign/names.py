"""Keeping a campaign's words in step with its names.

A rulebook's story names its own Marines. A player can bring others, or rename them.
"""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from hulkgen.campaign.definition import Stage
from hulkgen.campaign.state import State
from hulkgen.forces.model import Squad
from hulkgen.forces.naming import with_new_names
from hulkgen.library import Library
from hulkgen.missions.model import Mission
from hulkgen.missions.scenario import load_scenario
from hulkgen.missions.stories.story import stand_ins


def retold(library: Library, state: State, text: str) -> str:
    """A scenario's or a campaign's own words, with the names that its Marines have now."""
    names = _changes(state.start.force.squads, state.squads) if state.start.force else {}
    for stage, squads in _forces(state):
        if stage.scenario_id in library.ids("scenarios"):
            plans = (*stage.sides, *load_scenario(library, stage.scenario_id).sides)
            ours = [plan for plan in plans if plan.id == state.campaign.side]
            names |= stand_ins(ours[0], squads) if ours else {}
    return with_new_names(text, names)


def with_names_of(state: State, then: Sequence[Squad], text: str) -> str:
    """A text that was written of an earlier roster, with the names that it has now."""
    return with_new_names(text, _changes(then, state.squads))


def used_names(state: State) -> set[str]:
    """The names of all who have fought in earlier missions."""
    return {name for game in state.games for name in _by_id(game.squads).values()}


def renamed(mission: Mission, squads: Sequence[Squad]) -> Mission:
    """A mission that was launched earlier, with the names that these squads have now."""
    ours, *others = mission.sides
    now = _by_id(squads)
    names = _changes(ours.squads, squads)
    if not names:
        return mission
    fielded = tuple(
        replace(
            squad,
            name=now.get(squad.id, squad.name),
            models=tuple(replace(m, name=now.get(m.id, m.name)) for m in squad.models),
        )
        for squad in ours.squads
    )
    return replace(
        mission,
        sides=(replace(ours, squads=fielded), *others),
        story=replace(mission.story, text=with_new_names(mission.story.text, names)),
        rules=tuple(replace(rule, text=with_new_names(rule.text, names)) for rule in mission.rules),
    )


def _forces(state: State) -> Iterator[tuple[Stage, Sequence[Squad]]]:
    yield from ((game.stage, game.squads) for game in state.games)
    yield state.stage, state.squads


def _by_id(squads: Sequence[Squad]) -> dict[str, str]:
    return {s.id: s.name for s in squads} | {m.id: m.name for s in squads for m in s.models}


def _changes(before: Sequence[Squad], after: Sequence[Squad]) -> dict[str, str]:
    """Old name -> new name. A squad that bears its leader's name follows him."""
    old, new = _by_id(before), _by_id(after)
    return {old[key]: new[key] for key in old if key in new and old[key] != new[key]}
