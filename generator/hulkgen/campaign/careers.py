"""What each Marine has done, mission by mission."""

from collections.abc import Collection, Mapping

from msgspec import Struct
from msgspec.structs import replace

LEAST_PARTY = 3
"""Among fewer, to be the best or the last is no distinction."""


class Career(Struct, frozen=True):
    """One model's deeds, each as a count."""

    missions: int = 0
    survived: int = 0
    kills: int = 0
    best_tally: int = 0
    """His most kills in one mission."""
    led_the_tally: int = 0
    """Won missions in which he killed more than any other."""
    sole_survivor: int = 0


def after_a_game(
    careers: Mapping[str, Career], dead: Collection[str], kills: Mapping[str, int], won: bool
) -> dict[str, Career]:
    """The careers of those who were on the board, with this game's deeds added."""
    survivors = [model for model in careers if model not in dead]
    most = max(kills.values(), default=0)
    leaders = [model for model in kills if kills[model] == most]
    is_a_party = len(careers) >= LEAST_PARTY
    later = {}
    for model, career in careers.items():
        own = kills.get(model, 0)
        career = replace(career, kills=career.kills + own, best_tally=max(career.best_tally, own))
        if model in survivors:
            career = replace(career, survived=career.survived + 1)
        if is_a_party and survivors == [model]:
            career = replace(career, sole_survivor=career.sole_survivor + 1)
        if is_a_party and won and leaders == [model]:
            career = replace(career, led_the_tally=career.led_the_tally + 1)
        later[model] = career
    return later
