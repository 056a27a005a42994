"""A mission's title, its hulk, and a few lines of why it is fought."""

from collections.abc import Sequence
from typing import Annotated

from msgspec import Meta, Struct

from hulkgen.dice import Dice
from hulkgen.forces.model import Squad
from hulkgen.forces.naming import leaders_of, with_new_names
from hulkgen.forces.plan import SidePlan
from hulkgen.library import Library
from hulkgen.missions.model import Story
from hulkgen.missions.rules.wording import facts_of
from hulkgen.missions.rules.workings import Battle
from hulkgen.missions.scenario import Scenario
from hulkgen.missions.stories.narrator import Narrator
from hulkgen.missions.stories.told import Told
from hulkgen.missions.twists.choosing import load_twist
from hulkgen.values import Located, to_id
from hulkgen.words import fill

Choices = Annotated[tuple[Located, ...], Meta(min_length=1)]

FOR_NAMES = ("adjective", "noun", "vessel", "woe")
"""The words that each mission draws afresh. All others belong to its hulk."""


class StoryWords(Struct, frozen=True):
    words: dict[str, Choices]
    """One of each list is drawn, and the phrases can use it by the list's name."""
    hulks: Choices
    titles: Choices
    openings: Choices
    closings: Choices


def story_words(library: Library) -> StoryWords:
    return library.load("names", "story", StoryWords)


def _drawn(library: Library, dice: Dice) -> dict[str, object]:
    return {name: str(dice.pick(each)) for name, each in story_words(library).words.items()}


def hulk_name(library: Library, dice: Dice) -> str:
    words = _drawn(library, dice)
    return fill(library, dice.pick(story_words(library).hulks), words)


def narrator_for(library: Library, battle: Battle, dice: Dice, hulk: str, told: Told) -> Narrator:
    """A narrator who knows these sides and this hulk, whose name alone decides its history."""
    history = Dice(hulk, "history")
    fresh = {name: word for name, word in _drawn(library, dice).items() if name in FOR_NAMES}
    values = _drawn(library, history) | fresh | facts_of(battle) | {"hulk": hulk}
    us, them = battle.sides[0], battle.enemy
    tags = {battle.board.style, f"us-{us.army}", f"them-{them.army}"}
    tags |= {f"us-{to_id(us.name)}", f"them-{to_id(them.name)}"}
    historian = Narrator(library, history, values, tags, Told())
    tags |= {historian.phrase("pasts", "kind"), historian.phrase("hulk", "worth")}
    # A pack's own word of the same name comes first.
    values.setdefault("landing", historian.phrase("hulk", "district"))
    if us.models:
        values.setdefault("leader", us.models[0].name)
    return Narrator(library, dice, values, tags, told)


def title_of(narrator: Narrator, scenario: Scenario) -> str:
    titles: Sequence[Located] = scenario.titles
    if not scenario.named:
        titles = scenario.titles * 2 + story_words(narrator.library).titles
    return narrator.title(titles) or scenario.name


def stand_ins(plan: SidePlan, squads: Sequence[Squad]) -> dict[str, str]:
    """Each leader whom the scenario's story names, and the name of the one who leads instead."""
    return dict(zip(plan.leaders, (model.name for model in leaders_of(squads)), strict=False))


def tell_story(
    library: Library,
    scenario: Scenario,
    battle: Battle,
    dice: Dice,
    hulk: str = "",
    told: Told | None = None,
) -> Story:
    """The story of a mission that stands alone, with no sentence that has been `told`."""
    hulk = hulk or hulk_name(library, dice.branch("hulk"))
    narrator = narrator_for(library, battle, dice, hulk, told or Told())
    stock = story_words(library)
    title = title_of(narrator, scenario)
    passages = [] if scenario.named else [narrator.tell(stock.openings)]
    # Another enemy makes it another story, about the same hulk.
    of_foe = narrator.branch(battle.enemy.army)
    foe = "" if scenario.named else of_foe.tell_from("foes", "aboard")
    passages += [foe, (of_foe if foe else narrator).tell(scenario.story)]
    known = [twist.id for twist in battle.twists if twist.id in library.ids("twists")]
    twists = [narrator.tell_one_of(load_twist(library, name).story, "scene") for name in known]
    # The twists or the foe take the place of a closing line, which would only be scenery.
    passages += twists if any(twists) or foe or scenario.named else [narrator.tell(stock.closings)]
    text = " ".join(filter(None, passages))
    return Story(
        title=title,
        hulk=hulk if scenario.aboard_hulk else "",
        scenario=scenario.name,
        text=with_new_names(text, stand_ins(scenario.sides[0], battle.sides[0].squads)),
    )
