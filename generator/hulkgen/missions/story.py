"""A mission's title, its hulk, and a few lines of why it is fought."""

from collections.abc import Mapping
from typing import Annotated

from msgspec import Meta, Struct

from hulkgen.dice import Dice
from hulkgen.library import Library
from hulkgen.missions.model import Story
from hulkgen.missions.scenario import Scenario
from hulkgen.values import Located
from hulkgen.words import fill

Choices = Annotated[tuple[Located, ...], Meta(min_length=1)]


class StoryWords(Struct, frozen=True):
    words: dict[str, Choices]
    """One of each list is drawn, and the phrases can use it by the list's name."""
    hulks: Choices
    titles: Choices
    openings: Choices
    closings: Choices


def _drawn(library: Library, dice: Dice) -> tuple[StoryWords, dict[str, object]]:
    stock = library.load("names", "story", StoryWords)
    return stock, {name: str(dice.pick(choices)) for name, choices in stock.words.items()}


def hulk_name(library: Library, dice: Dice) -> str:
    stock, words = _drawn(library, dice)
    return fill(library, dice.pick(stock.hulks), words)


def tell_story(
    library: Library, scenario: Scenario, facts: Mapping[str, object], dice: Dice, hulk: str = ""
) -> Story:
    hulk = hulk or hulk_name(library, dice.branch("hulk"))
    stock, words = _drawn(library, dice)
    values = {**words, **facts, "hulk": hulk}
    if scenario.named:
        titles, parts = scenario.titles, [scenario.story]
    else:
        titles = scenario.titles * 2 + stock.titles
        parts = [stock.openings, scenario.story, stock.closings]
    return Story(
        title=fill(library, dice.pick(titles), values) if titles else scenario.name,
        hulk=hulk if scenario.aboard_hulk else "",
        scenario=scenario.name,
        text=" ".join(fill(library, dice.pick(lines), values) for lines in parts if lines),
    )
