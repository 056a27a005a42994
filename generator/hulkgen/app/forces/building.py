"""Buying a force step by step. Each step gives a new value, so any step can be taken back."""

from typing import Self

from msgspec import Struct, structs

from hulkgen.advice import advice
from hulkgen.app.forces.armies import side_plan, usual_points
from hulkgen.errors import Refusal, concerning
from hulkgen.forces.armies.army_list import load_book
from hulkgen.forces.armies.definition import Army
from hulkgen.forces.build_side import muster
from hulkgen.forces.force_file.read import own_dice
from hulkgen.forces.force_file.write import force_file
from hulkgen.forces.model import Side
from hulkgen.forces.naming import rename
from hulkgen.forces.plan import SidePlan
from hulkgen.forces.purchase.bids import check_least, check_most, market_for
from hulkgen.forces.purchase.draft import Draft
from hulkgen.forces.purchase.offers import Allowed, Purchase
from hulkgen.library import Library
from hulkgen.words import Words, listed


class Build(Struct, frozen=True):
    draft: Draft
    plan: SidePlan
    words: Words

    @property
    def army(self) -> Army:
        return self.draft.market.book.army

    @property
    def side(self) -> Side:
        """The force so far, with its timer and a name for each model."""
        force = self.draft.force
        side = muster(self.draft.market.book, self.words, self.plan, force)
        return rename(self.words.library, side, own_dice(self.plan.army, force))

    @property
    def lacking(self) -> list[str]:
        """What the force still needs before it is legal."""
        return self.draft.lacking(self.words)

    def after(self, purchase: Purchase) -> Self:
        return structs.replace(self, draft=self.draft.after(purchase))

    def with_time(self, time: int | None) -> Self:
        if time is None or not 0 <= time <= self.draft.most_time:
            raise Refusal(f"Time can take 0 to {self.draft.most_time} points.", about="time")
        return structs.replace(self, draft=self.draft.with_time(time))

    def file_text(self) -> str:
        """The force file, once the force is legal."""
        if self.lacking:
            raise Refusal(f"The force still needs {listed(self.lacking)}.")
        return force_file(
            self.side, self.draft.market.allowed.extended, self.words.library.edition.id
        )


def start_build(
    library: Library,
    *,
    army: str | None = None,
    points: int | None = None,
    scenario: str | None = None,
    extended: bool = False,
) -> Build:
    """An empty force. With no scenario, it may be as large as a campaign allows."""
    library.check_options(extended=extended)
    plan = side_plan(library, army, scenario)
    book = load_book(library, plan.army)
    if not book.army.bought:
        cause = f"{book.army.name} arrive as blips, and are not bought"
        way_out = advice("For a table of them to edit, use {job:force roll}.")
        raise Refusal(cause, way_out, about="army")
    bid = usual_points(library, plan) if points is None else points
    allowed = Allowed(extended, psykers=True, roomy=True)
    with concerning("points"):
        check_most(book, bid, campaign=scenario is None)
        check_least(library, book, bid, plan.limits, allowed)
    market = market_for(library, book, plan.limits, allowed)
    return Build(Draft(market, bid, market.empty), plan, Words(library, "forces"))
