"""Ammunition and psi points that carry from one board to the next."""

from collections.abc import Mapping

from hulkgen.advice import Advice, Choice, advice
from hulkgen.campaign.definition import CarrySupplies
from hulkgen.campaign.events import Launch
from hulkgen.campaign.ledger.read import mission_of
from hulkgen.campaign.rules.sending import named, on_the_board
from hulkgen.campaign.state import State
from hulkgen.errors import Refusal, quoted, suggest
from hulkgen.forces.model import Model, Supply
from hulkgen.values import to_id

CACHE = "cache"


def _carried(state: State, choice: str) -> CarrySupplies:
    if rule := state.rule(CarrySupplies):
        return rule
    way_out = advice("Leave out {choice}.", choice=Advice.of(Choice(choice)))
    raise Refusal("ammunition and psi points refill after this mission", way_out)


def _supply(model: Model, wargear: str) -> Supply:
    supplies = {supply.wargear: supply for supply in model.supplies}
    if not supplies:
        raise Refusal(
            f"{named([model])} has no counted ammunition", advice("Leave him out of {ammo}.")
        )
    if wargear and to_id(wargear) not in supplies:
        raise Refusal(f"{named([model])} has no {quoted(wargear)}", suggest(wargear, supplies))
    return supplies[to_id(wargear)] if wargear else model.supplies[0]


def most_shots(state: State, launch: Launch, model: Model, supply: Supply) -> int:
    """The most that a model can leave with: what he had or, from a cache, what he can carry."""
    had, spare = state.shots(model, supply), _carried(state, "ammo").spare_loads
    has_cache = any(feature.kind == CACHE for feature in mission_of(launch).board.features)
    if has_cache and supply.wargear in spare:
        return max(had, supply.load * (1 + spare[supply.wargear]))
    return had


def ammo_left(state: State, launch: Launch, typed: Mapping[str, int]) -> dict[str, dict[str, int]]:
    left: dict[str, dict[str, int]] = {}
    for key, shots in typed.items():
        _carried(state, "ammo")
        model_id, _, wargear = key.partition(":")
        model = on_the_board(state, launch, model_id)
        supply = _supply(model, wargear)
        if not 0 <= shots <= (most := most_shots(state, launch, model, supply)):
            cause = f"{named([model])} cannot have come away from this board with {shots} shots"
            raise Refusal(cause, f"Give what is in the weapon and its reloads, from 0 to {most}.")
        left.setdefault(model.id, dict(state.ammo.get(model.id, {})))[supply.wargear] = shots
    return left


def psi_left(state: State, launch: Launch, typed: Mapping[str, int]) -> dict[str, int]:
    left = {}
    for model_id, points in typed.items():
        _carried(state, "psi")
        model = on_the_board(state, launch, model_id)
        if not model.psi:
            raise Refusal(f"{named([model])} has no psi points", advice("Leave him out of {psi}."))
        if not 0 <= points <= (most := state.psi.get(model.id, model.psi)):
            cause = f"{named([model])} cannot have {points} psi points left"
            raise Refusal(cause, f"Give what he has not spent, from 0 to {most}.")
        left[model.id] = points
    return left
