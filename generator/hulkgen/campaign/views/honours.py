"""The honours that a career earns. They change no rule, but an expedition rewards them."""

from collections.abc import Iterator
from typing import Annotated, Literal

from msgspec import Meta, Struct

from hulkgen.campaign.careers import Career
from hulkgen.campaign.state import State
from hulkgen.library import Library
from hulkgen.values import Id
from hulkgen.words import Words, listed, load_template_data

Deed = Literal["missions", "survived", "kills", "best-tally", "led-the-tally", "sole-survivor"]


class Honour(Struct, frozen=True):
    name: str
    deed: Deed
    at_least: Annotated[int, Meta(ge=1)]
    text: str
    """What it is given for."""


def honours_of(library: Library, career: Career) -> dict[str, Honour]:
    """The highest honour that he has earned for each deed, by id."""
    known: dict[str, Honour] = load_template_data(library, "honours.yaml", dict[Id, Honour])
    earned = {
        key: honour
        for key, honour in known.items()
        if getattr(career, honour.deed.replace("-", "_")) >= honour.at_least
    }
    return {
        key: honour
        for key, honour in earned.items()
        if not any(h.deed == honour.deed and h.at_least > honour.at_least for h in earned.values())
    }


def honour_names(library: Library, career: Career) -> str:
    return ", ".join(honour.name for honour in honours_of(library, career).values())


def new_honours(before: State, after: State, words: Words) -> Iterator[str]:
    """A line for each honour won between two states, with who won it."""
    winners: dict[Honour, list[str]] = {}
    for model in before.models.values():
        held = honours_of(words.library, before.career(model.id))
        for key, honour in honours_of(words.library, after.career(model.id, before.number)).items():
            if key not in held:
                winners.setdefault(honour, []).append(f"{model.name} ({model.id})")
    for honour, models in winners.items():
        yield words("honoured", honour=honour.name, text=honour.text, models=listed(models))
