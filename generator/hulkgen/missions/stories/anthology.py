"""Missions that are to be read one after another, with no sentence told twice."""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from hulkgen.dice import Dice
from hulkgen.library import Library
from hulkgen.missions.model import Mission
from hulkgen.missions.rules.workings import Battle
from hulkgen.missions.scenario import load_scenario
from hulkgen.missions.stories.narrator import Narrator
from hulkgen.missions.stories.story import tell_story
from hulkgen.missions.stories.told import Told

FAMILIAR = 0.45
"""The echo at which a sentence reads as an earlier one with a word or two changed."""


def without_repeats(missions: Iterable[tuple[Mission, Library]]) -> Iterator[Mission]:
    """Each mission, with its story as it is unless an earlier one has told part of it."""
    told = Told()
    for mission, library in missions:
        text = mission.story.text
        if told.echo(text) > FAMILIAR and _as_rolled(library, mission, Told()) == text:
            fresh = _as_rolled(library, mission, told)
        else:
            # A player's own words, or a campaign's, cannot be rolled again. They are only cut.
            fresh = told.news(text)
        if text and not fresh:
            narrator = Narrator(library, Dice(mission.seed, "retold"), {}, set(), told)
            fresh = narrator.tell_from("scene", "retold")
        yield replace(mission, story=replace(mission.story, text=fresh))


def _as_rolled(library: Library, mission: Mission, told: Told) -> str:
    """The text that its seed gives today, or nothing if its scenario's pack has gone."""
    if mission.scenario not in library.ids("scenarios"):
        return ""
    scenario = load_scenario(library, mission.scenario)
    battle = Battle(mission.board, mission.sides, mission.victory, mission.twists)
    dice = Dice(mission.seeds.get("names", mission.seed), "names")
    return tell_story(library, scenario, battle, dice, mission.story.hulk, told).text
