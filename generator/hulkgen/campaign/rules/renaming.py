"""Giving a Marine or a squad a new name."""

import unicodedata

from hulkgen.advice import advice
from hulkgen.campaign.events import Changes, Renaming
from hulkgen.campaign.state import State
from hulkgen.errors import Refusal, concerning, quoted
from hulkgen.words import Words

LONGEST_NAME = 40


def renaming(state: State, who: str, name: str, words: Words) -> Renaming:
    """The event that renames a model, living or dead, or a squad."""
    if not state.force:
        cause = "there is nobody to rename: each mission has a fresh force"
        raise Refusal(cause, advice("Start the mission first, with {job:campaign next}."))
    who, squads = who.strip().upper(), {squad.id: squad for squad in state.squads}
    if not (bearer := state.models.get(who) or squads.get(who)):
        way_out = advice("{job:campaign status} lists them.")
        raise Refusal(f"there is no model or squad {quoted(who)}", way_out, about="who")
    with concerning("name"):
        name = _tidy(name)
        if name == bearer.name:
            raise Refusal(f"{who} is already called {quoted(name)}", "Give another name.")
    key = "renamed-squad" if who in squads else "renamed"
    names, says = {who: name}, [words(key, id=who, old=bearer.name, name=name)]
    for squad in state.squads:
        bears_his_name = squad.name == bearer.name and bearer in squad.models
        if bears_his_name:
            names[squad.id] = name
            says.append(words("renamed-squad", id=squad.id, name=name))
    if state.in_play:
        says.append(words("renamed-in-play"))
    return Renaming(says=tuple(says), changes=Changes(names=names))


def _tidy(typed: str) -> str:
    name = " ".join(unicodedata.normalize("NFC", typed).split())
    if any(unicodedata.category(letter) in ("Cc", "Cs") for letter in name):
        raise Refusal("the name has something in it that cannot be printed", "Type it again.")
    if not any(letter.isprintable() for letter in name.replace(" ", "")):
        raise Refusal("the name is empty", "Give a name.")
    if len(name) > LONGEST_NAME:
        raise Refusal(f"the name is over the limit of {LONGEST_NAME} letters", "Shorten it.")
    return name
