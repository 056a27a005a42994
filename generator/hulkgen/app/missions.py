"""What a player orders, from the command line or from Python: a new mission, or a changed one."""

from pathlib import Path
from typing import Any

from msgspec import Struct, structs

from hulkgen.errors import warn
from hulkgen.library import Library
from hulkgen.missions.generate import Given, generate
from hulkgen.missions.model import Mission, Options
from hulkgen.missions.revise import revise
from hulkgen.missions.saved import load_mission, packs_at_hand
from hulkgen.missions.seeds import Reroll, batch_seed, rerolled, seeds_from
from hulkgen.values import to_id

IDS = ("army", "enemy", "tile_set", "paper", "ink")
MOST_REROLLS = 12


class Order(Struct, frozen=True):
    scenario: str | None
    seed: str | None
    saved: Path | None
    rerolls: tuple[Reroll, ...]
    asked: dict[str, Any]
    """The fields of `Options` that the player set."""


class Workshop:
    """Fills one order, as many times as a batch needs, from definitions loaded once."""

    def __init__(self, order: Order) -> None:
        self.order = order
        self.asked: dict[str, Any] = {
            k: to_id(v) if k in IDS and v else v for k, v in order.asked.items()
        }
        self.saved: Mission | None = None
        if order.saved:
            self.saved = load_mission(order.saved)
        packs = self.asked.get("packs") or (packs_at_hand(self.saved) if self.saved else ())
        self.library = Library(packs)

    def mission(self, index: int = 0) -> Mission:
        order = self.order
        if self.saved:
            mission = self._revised(self.saved, order.seed, order.rerolls)
            self._warn_of_lost_packs(self.saved, mission)
            return mission
        seed = batch_seed(order.seed or "", index)
        chosen = [(part, own) for part, own in order.rerolls if own is not None]
        given = Given(seeds=rerolled(seeds_from(seed), chosen))
        mission = generate(self.library, Options(**self.asked), seed, order.scenario, given)
        again = tuple(reroll for reroll in order.rerolls if reroll not in chosen)
        return self._revised(mission, None, again) if again else mission

    def _revised(self, before: Mission, seed: str | None, rerolls: tuple[Reroll, ...]) -> Mission:
        """Dice can repeat a force, so a reroll goes on until it gives another, if there is one."""
        for _ in range(MOST_REROLLS):
            after = revise(self.library, before, self.asked, self.order.scenario, seed, rerolls)
            again = [(part, None) for part in _repeated(before, after) if (part, None) in rerolls]
            if seed is not None or not again:
                break
            rerolls += tuple(again)
        return after

    def _warn_of_lost_packs(self, saved: Mission, mission: Mission) -> None:
        lost = [pack for pack in mission.options.packs if pack not in packs_at_hand(mission)]
        if lost and structs.replace(mission, options=saved.options) != saved:
            warn(f"the pack {lost[0]} is not here, so its limits and figures were not applied.")


def _repeated(before: Mission, after: Mission) -> list[str]:
    same = {
        "marines": after.sides[0] == before.sides[0],
        "stealers": after.sides[1:] == before.sides[1:],
    }
    return [part for part, is_same in same.items() if is_same]
