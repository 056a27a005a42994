"""An expedition's story: its prologue, each briefing, and the tale of each result."""

from collections.abc import Sequence
from typing import cast

from msgspec.structs import replace

from hulkgen.campaign.events import Launch, Result
from hulkgen.campaign.expedition.parts import Progress
from hulkgen.campaign.expedition.route import (
    by_seniority,
    commander,
    expedition_of,
    living,
    meetings,
    passed_by,
    sector_of,
)
from hulkgen.campaign.expedition.wording import mid_sentence, place_name
from hulkgen.campaign.ledger.read import mission_of
from hulkgen.campaign.state import State, after, fold
from hulkgen.campaign.story import MOST_NAMED, story_of
from hulkgen.forces.model import Model
from hulkgen.library import Library
from hulkgen.missions.model import Mission, Story
from hulkgen.missions.rules.workings import Battle
from hulkgen.missions.scenario import load_scenario
from hulkgen.missions.stories.narrator import Narrator, capital
from hulkgen.missions.stories.story import narrator_for, title_of
from hulkgen.missions.stories.told import Told
from hulkgen.missions.twists.choosing import load_twist
from hulkgen.words import listed, spelled

LISTS = "expedition"
NOTABLE_KILLS = 3


def _told(state: State) -> Told:
    texts = [expedition_of(state).prologue]
    for game in state.games:
        story = story_of(cast(Launch, game.launch))
        texts += [story.title, story.text, *(game.end.changes.progress or Progress()).tale]
    return Told(texts)


def _narrator(library: Library, state: State, mission: Mission, stream: str) -> Narrator:
    battle, sector = Battle(mission.board, mission.sides, mission.victory), sector_of(state)
    narrator = narrator_for(library, battle, state.dice(stream), state.start.hulk, _told(state))
    narrator.tags |= {"campaign", f"to-{sector.scenario}"}
    if not state.played:
        narrator.tags.add("first")
    if not sector.onward:
        narrator.tags.add("last")
    narrator.values["nemesis"] = mid_sentence(expedition_of(state).leader.name)
    narrator.values["sector"] = place_name(sector)
    _in_command(narrator, state)
    return narrator


def _in_command(narrator: Narrator, state: State) -> None:
    narrator.values.pop("commander", None)
    if senior := commander(state):
        narrator.values["commander"] = senior.name


def _number(narrator: Narrator, name: str, count: int) -> None:
    narrator.values |= {name: spelled(count), capital(name): capital(spelled(count))}


def _tell(narrator: Narrator, name: str) -> str:
    return capital(narrator.tell_from(LISTS, name))


def _joined(sentences: Sequence[str]) -> str:
    return " ".join(filter(None, sentences))


def prologue(library: Library, state: State, mission: Mission) -> str:
    """Of the hulk, the company and its enemy. `mission` is any of this expedition's."""
    narrator = _narrator(library, state, mission, "prologue")
    _number(narrator, "company", len(state.models))
    senior = cast(Model, commander(state))
    has_rank = senior.rank in ("captain", "sergeant")
    narrator.values["titled"] = f"{senior.title} {senior.name}" if has_rank else senior.name
    said = [_tell(narrator, "arrival"), _tell(narrator, "prologue")]
    return _joined([*said, expedition_of(state).leader.story])


def briefing(library: Library, state: State, mission: Mission) -> Story:
    """The story of the mission in hand. Which squads are sent makes no difference to it."""
    narrator, sector = _narrator(library, state, mission, "story"), sector_of(state)
    narrator.values["leader"] = narrator.values.get("commander", "")
    scenario = load_scenario(library, sector.scenario)
    title = title_of(narrator, scenario)
    if passed := [each for each, _ in passed_by(state, sector.id)]:
        narrator.tags.add(f"passed-{passed[0].prize}")
        narrator.values["passed"] = place_name(passed[0])
    lure = _tell(narrator, "left-behind") or _tell(narrator, "fork")
    if lure:
        narrator.tags.add("forked")
    said = [lure, _tell(narrator, "approach"), sector.story]
    said.append(_tell(narrator, "task") or narrator.tell(scenario.story))
    if any(twist.id == sector.twist for twist in mission.twists):
        narrator.tags.add(f"with-{sector.twist}")
        own = load_twist(library, sector.twist).story
        said.append(_tell(narrator, "twist") or narrator.tell_one_of(own, "scene"))
    if sector.leader:
        for place, end in meetings(state)[-1:]:
            narrator.tags |= {"again", f"was-{end.meeting}"}
            narrator.values["met"] = place_name(place)
        said.append(_tell(narrator, "omen"))
    return replace(mission.story, title=title, text=_joined(said))


def with_tale(library: Library, state: State, launch: Launch, event: Result) -> Result:
    """The result with its tale, and with the campaign's epilogue if it ends there."""
    then, changes = after(state, event), event.changes
    progress = changes.progress or Progress()
    narrator = _narrator(library, state, mission_of(launch), "tale")
    narrator.tags.add("won" if event.winner == state.campaign.side else "lost")
    _in_command(narrator, then)
    fight = [_tell(narrator, "deed"), _tell(narrator, "result")]
    fight.append(_slayer(narrator, state, changes.kills_by, progress))
    fight += _toll(narrator, state, event, progress)
    sequel = [] if then.ending else _spoils(narrator, state, then, progress)
    if progress.meeting:
        narrator.tags.add(progress.meeting)
        sequel.append(_tell(narrator, "meeting"))
    for answer in (fortune.blunts for fortune in progress.fortunes if fortune.blunts):
        narrator.tags.add(f"against-{answer.role}")
        sequel.append(_tell(narrator, "answer"))
    succession = _succession(narrator, state, then)
    tale = tuple(filter(None, (_joined(fight), succession, _joined(sequel))))
    ending = changes.ending and replace(changes.ending, epitaph=_epilogue(narrator, then))
    changes = replace(changes, progress=replace(progress, tale=tale), ending=ending)
    return replace(event, changes=changes)


def _by_rank(models: Sequence[Model]) -> list[str]:
    return [m.name for m in sorted(models, key=lambda m: (m.rank != "captain", not m.leader))]


def _slayer(narrator: Narrator, state: State, kills: dict[str, int], progress: Progress) -> str:
    best = max(kills, key=kills.__getitem__, default=None)
    if best is None or kills[best] < NOTABLE_KILLS:
        return ""
    if best in progress.fates:
        narrator.tags.add("slayer-fell")
    narrator.values["slayer"] = state.models[best].name
    _number(narrator, "tally", kills[best])
    return _tell(narrator, "slayer")


def _toll(narrator: Narrator, state: State, event: Result, progress: Progress) -> list[str]:
    fallen = [state.models[each] for each in progress.fates]
    dead = _by_rank([model for model in fallen if model.id in event.changes.dead])
    wounded = _by_rank([model for model in fallen if model.id not in event.changes.dead])
    if not fallen:
        narrator.tags.add("unscathed")
    if dead:
        size = "one" if len(dead) == 1 else "few" if len(dead) <= MOST_NAMED else "many"
        narrator.tags.add(f"{size}-dead")
        narrator.values |= {"dead": listed(dead), "first_dead": dead[0], "last_dead": dead[-1]}
        _number(narrator, "toll", len(dead))
    if wounded:
        narrator.tags.add("few-wounded" if len(wounded) < MOST_NAMED else "many-wounded")
        narrator.values |= {"wounded": listed(wounded), "first_wounded": wounded[0]}
        _number(narrator, "hurt", len(wounded))
    return [_tell(narrator, "dead"), _tell(narrator, "wounded")]


def _succession(narrator: Narrator, state: State, then: State) -> str:
    old = commander(state)
    if not old or old.id not in then.dead or then.ending:
        return ""
    narrator.values["old_commander"] = old.name
    first = commander(fold(state.start))
    return _tell(narrator, "succession" if first and first.id == old.id else "succession-again")


def _spoils(narrator: Narrator, state: State, then: State, progress: Progress) -> list[str]:
    """The prize that was won or forgone, and any relic that was lost."""
    sector = sector_of(state)
    borne = {
        relic.name: model for model in living(then) for relic in then.marks_of(model.id).relics
    }
    narrator.tags.add(f"{'prize' if 'won' in narrator.tags else 'forgone'}-{sector.prize}")
    if relic := sector.relic:
        narrator.values["relic"] = mid_sentence(relic.name)
        if relic.name in borne:
            narrator.values["bearer"] = borne[relic.name].name
    if progress.recruits:
        narrator.values["recruit"] = progress.recruits.models[0].name
    had = (relic.name for model in living(state) for relic in state.marks_of(model.id).relics)
    if lost := next((name for name in had if name not in borne), ""):
        narrator.values["lost_relic"] = mid_sentence(lost)
    return [_tell(narrator, name) for name in ("prize", "forgone", "relic-lost")]


def _epilogue(narrator: Narrator, state: State) -> str:
    alive, models = living(state), state.models
    if state.ending and state.ending.broken:
        narrator.tags = narrator.tags - {"won"} | {"broken", "lost"}
    if len(alive) < 2:
        narrator.tags.add("one-left" if alive else "nobody-left")
    _number(narrator, "living", len(alive))
    _number(narrator, "company", len(models))
    hero = max(models.values(), key=lambda model: state.career(model.id).kills)
    if (kills := state.career(hero.id).kills) >= NOTABLE_KILLS:
        narrator.values["hero"] = hero.name
        _number(narrator, "hero_kills", kills)
    sector, captain = expedition_of(state).sector, by_seniority(state.squads)[0]
    graves = {
        each.model.id: place_name(sector(state.played[each.mission - 1]))
        for each in state.fallen
        if each.mission
    }
    if hero.id in state.dead:
        narrator.tags.add("hero-died")
    if hero.id in graves:
        narrator.values["grave"] = graves[hero.id]
    if captain.id in graves and captain is not hero and alive:
        narrator.values |= {"captain": captain.name, "captains_grave": graves[captain.id]}
    names = ("ending", "reckoning", "captain", "hero", "legacy")
    return _joined([_tell(narrator, name) for name in names])
