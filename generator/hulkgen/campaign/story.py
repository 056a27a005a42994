"""A briefing that picks up from the mission before, and repeats nothing from any earlier one."""

import re
from collections.abc import Sequence

from msgspec.structs import replace

from hulkgen.campaign.definition import DRAW
from hulkgen.campaign.events import Launch, NoAttack, Result
from hulkgen.campaign.names import retold
from hulkgen.campaign.state import Game, State
from hulkgen.files.loader import parse_document
from hulkgen.forces.model import Model
from hulkgen.library import Library
from hulkgen.missions.model import Mission, Story
from hulkgen.missions.rules.workings import Battle
from hulkgen.missions.scenario import load_scenario
from hulkgen.missions.stories.narrator import Narrator, capital
from hulkgen.missions.stories.story import narrator_for, story_words, title_of
from hulkgen.missions.stories.told import Told
from hulkgen.words import listed, spelled

SEQUEL = "sequel"
"""The file of lists, and the tag of every mission but the first."""
MOST_NAMED = 3
NOTABLE_KILLS = 2
ROOM_FOR_A_CLOSE = 80
"""In words. A longer briefing would crowd the map on its page."""

_STORY = re.compile(r"^story:.*?(?=^\S)", re.MULTILINE | re.DOTALL)


def story_of(launch: Launch) -> Story:
    """A launched mission's story, read without the rest of its file."""
    (block,) = _STORY.findall(launch.mission)
    return parse_document(block, "the ledger's mission").value(dict[str, Story])["story"]


def campaign_story(
    library: Library, state: State, mission: Mission, earlier: Sequence[Story] | None = None
) -> Story:
    """The story of the mission in hand. Which squads are sent makes no difference to it.

    `earlier` stands in for the ledger's own stories, for boards that are printed ahead.
    """
    if earlier is None:
        earlier = [story_of(game.launch) for game in state.games if game.launch]
    told = Told(text for story in earlier for text in (story.title, story.text))
    scenario, stock = load_scenario(library, state.stage.scenario_id), story_words(library)
    battle = Battle(mission.board, mission.sides, mission.victory)
    narrator = narrator_for(library, battle, state.dice("story"), state.start.hulk, told)
    narrator.tags |= {"campaign", SEQUEL} if state.played else {"campaign"}

    title = title_of(narrator, scenario)
    own = told.news(state.stage.briefing)
    orders = retold(library, state, own or narrator.tell(scenario.story))
    is_framed = not (own or scenario.named)
    if state.games:
        parts = [*_since(narrator.branch("since"), state, state.games[-1]), orders]
    else:
        parts = [narrator.tell(stock.openings) if is_framed and not state.played else "", orders]
    if not orders or (is_framed and len(" ".join(parts).split()) <= ROOM_FOR_A_CLOSE):
        parts.append(narrator.tell(stock.closings))
    # A stage with a briefing of its own is fought where the last one was, which may be no hulk.
    is_ashore = bool(state.stage.briefing and earlier and not earlier[-1].hulk)
    hulk = "" if is_ashore else mission.story.hulk
    return replace(mission.story, title=title, hulk=hulk, text=" ".join(filter(None, parts)))


def outcome_line(library: Library, state: State, event: Result | NoAttack, told: Told) -> str:
    """Words for a result that have not been `told`, for the record of a stage played again."""
    campaign = state.campaign
    values = {"us": campaign.name_of(campaign.side), "them": campaign.name_of(campaign.enemy)}
    narrator = Narrator(library, state.dice("outcome"), values, {_verdict(state, event)}, told)
    return narrator.tell_from(SEQUEL, "outcome")


def _verdict(state: State, event: Result | NoAttack) -> str:
    if isinstance(event, NoAttack):
        return "quiet"
    return {state.campaign.side: "won", DRAW: "drawn"}.get(event.winner, "lost")


def _since(narrator: Narrator, state: State, game: Game) -> list[str]:
    """What was won or lost in the last game, who fell, and who held."""
    narrator.tags |= {_verdict(state, game.end), f"after-{game.stage.scenario_id}"}
    result = narrator.tell_from(SEQUEL, "result", "any-result")
    return [result, *_who_fell(narrator, state, game), _who_held(narrator, state, game)]


def _fallen(state: State, *ways: str) -> list[Model]:
    """Those who died in these ways in the last game or since, leaders first."""
    dead = [f.model for f in state.fallen if f.mission == len(state.played) and f.how in ways]
    return sorted(dead, key=lambda model: (model.rank != "captain", not model.leader))


def _number(narrator: Narrator, name: str, count: int) -> None:
    narrator.values |= {name: spelled(count), capital(name): capital(spelled(count))}


def _who_fell(narrator: Narrator, state: State, game: Game) -> list[str]:
    dead, teleported = _fallen(state, "battle", "correction"), _fallen(state, "teleport")
    overrun = _fallen(state, "forfeit")
    names = [model.name for model in dead]
    if len(dead) > MOST_NAMED:
        narrator.tags.add("many-dead")
        narrator.values |= {"first_dead": names[0], "last_dead": names[-1]}
        _number(narrator, "others", len(dead) - 1)
        _number(narrator, "rest", len(dead) - 2)
        if squad := _squad_lost(state, dead[0]):
            narrator.values["lost_squad"] = squad
    elif dead:
        narrator.tags.add("one-dead" if len(dead) == 1 else "few-dead")
        narrator.values["dead"] = listed(names)
    elif game.launch and len(game.launch.models) > 1 and not (teleported or overrun):
        narrator.tags.add("none-dead")
    _number(narrator, "toll", len(dead))
    lines = [narrator.tell_from(SEQUEL, "fallen")]
    if teleported:
        narrator.values["teleported"] = listed(model.name for model in teleported)
        lines.insert(0, narrator.tell_from(SEQUEL, "teleport"))
    if overrun and (squad := _squad_lost(state, overrun[0])):
        narrator.values["forfeited"] = squad
        lines.append(narrator.tell_from(SEQUEL, "forfeit"))
    return lines


def _squad_lost(state: State, model: Model) -> str:
    """The name of his squad, if none of it is left on a roster that lasts."""
    gone = state.squads_that_are("lost") if state.start.force else []
    lost = [squad for squad in gone if squad.id not in state.disbanded]
    own = (squad for squad in lost if any(each.id == model.id for each in squad.models))
    return next((squad.name or squad.id for squad in own), "")


def _party(state: State, game: Game) -> list[Model]:
    """Those who were on the board, or on watch, under the names that they have now."""
    if isinstance(game.end, NoAttack):
        squads = [squad for squad in game.squads if squad.id in game.end.squads]
        ids = {model.id for squad in squads for model in squad.models}
    else:
        ids = set(game.launch.models if game.launch else ())
    roster = state.squads if state.start.force else game.squads
    return [model for squad in roster for model in squad.models if model.id in ids]


def _who_held(narrator: Narrator, state: State, game: Game) -> str:
    party, kills = _party(state, game), game.end.changes.kills_by
    fallen = {each.model.id for each in state.fallen if each.mission == len(state.played)}
    dead = state.dead if state.start.force else fallen
    alive = [model for model in party if model.id not in dead]
    if len(alive) == 1 and len(party) > 1:
        narrator.values["survivor"] = alive[0].name
    most = max(kills.values(), default=0)
    best = [model for model in party if kills.get(model.id) == most]
    if most >= NOTABLE_KILLS and best:
        narrator.values["dead_slayer" if best[0].id in dead else "slayer"] = best[0].name
        _number(narrator, "tally", most)
    if alive:
        narrator.values["holder"] = narrator.dice.pick(alive).name
    return narrator.tell_from(SEQUEL, "survivor", "slayer", "dead-slayer", "holder")
