"""A debrief's kills: the total, and who made them."""

import re
from collections.abc import Mapping

from hulkgen.campaign.events import Launch
from hulkgen.campaign.rules.sending import ids_in, on_the_board
from hulkgen.campaign.state import State
from hulkgen.errors import Refusal, quoted
from hulkgen.words import Words, listed

MOST_FIGURE = 10_000

_ITEM = re.compile(r"(?:([^=]+)=)?\+?([0-9]{1,18})")


def kills_in(*typed: str) -> tuple[int, dict[str, int]]:
    """The total, or 0, and the kills by model in lists such as `9`, `A1=3,B2=1` or `9,A1=3`."""
    total = 0
    by_model: dict[str, int] = {}
    for text in typed:
        matches = [_item(item) for item in ids_in(re.sub(r"\s*=\s*", "=", text))]
        totals = [number for model, number in matches if not model]
        if len(totals) > 1:
            raise Refusal(f"{quoted(text)} has two totals", "Name each Marine, as in A1=3,B2=1.")
        total = totals[0] if totals else total
        for model, number in matches:
            if model and by_model.setdefault(model, number) != number:
                raise Refusal(f"{quoted(model)} is given two different numbers", "Keep one.")
    return total, by_model


def _item(item: str) -> tuple[str, int]:
    if not (match := _ITEM.fullmatch(item)):
        raise Refusal(f"{quoted(item)} should be a total, or a model and a number as in A1=3")
    return (match[1] or "").upper(), int(match[2])


def tally(
    state: State, launch: Launch, total: int, by_model: Mapping[str, int]
) -> tuple[int, dict[str, int]]:
    """The total, and the kills of each model who made any. Some may be nobody's."""
    credited: dict[str, int] = {}
    for typed, kills in by_model.items():
        model = on_the_board(state, launch, typed)
        if credited.setdefault(model.id, kills) != kills:
            raise Refusal(f"{model.id} is given two different numbers", "Keep one.")
    named = sum(credited.values())
    for kills in (total, named, *credited.values()):
        if not 0 <= kills <= MOST_FIGURE:
            raise Refusal(f"{kills} kills is not possible", f"Give 0 to {MOST_FIGURE}.")
    if 0 < total < named:
        cause = f"the kills by Marine come to {named}, which is more than the total of {total}"
        raise Refusal(cause, "Correct one of them, or leave out the total.")
    return max(total, named), {each: credited[each] for each in launch.models if credited.get(each)}


def tally_in_words(state: State, kills_by: Mapping[str, int], words: Words) -> str:
    """Who killed how many, the most first."""
    best_first = sorted(kills_by, key=lambda model: -kills_by[model])
    return listed(
        words("kills-of", name=state.models[model].name, id=model, kills=kills_by[model])
        for model in best_first
    )
