"""Rolling a force, and judging one that a player typed."""

from pathlib import Path

from msgspec import Struct, structs

from hulkgen.advice import advice
from hulkgen.app.done import job
from hulkgen.app.forces.armies import owned_miniatures, side_plan
from hulkgen.board.pieces.collection import Collections
from hulkgen.dice import Dice
from hulkgen.errors import warn
from hulkgen.files.editions import Edition
from hulkgen.forces.armies.army_list import load_book
from hulkgen.forces.armies.definition import load_army
from hulkgen.forces.force_file.check import check_file
from hulkgen.forces.force_file.read import typed_army, typed_edition
from hulkgen.forces.force_file.write import blips_file, force_file
from hulkgen.forces.generate import raise_blips, raise_side
from hulkgen.forces.model import Side
from hulkgen.forces.plan import BlipPlan
from hulkgen.forces.purchase.limits import miniature_limits, warn_of_missing_miniatures
from hulkgen.forces.purchase.offers import Allowed
from hulkgen.library import Library
from hulkgen.values import Problem


class Rolled(Struct, frozen=True):
    side: Side
    file_text: str
    for_campaign: bool
    """Whether it has more points than one mission allows."""
    most: int
    """The most points that one mission allows."""


class Judged(Struct, frozen=True):
    side: Side
    problems: tuple[Problem, ...]
    most: int
    edition: Edition

    @property
    def for_campaign(self) -> bool:
        return (self.side.points or 0) > self.most


@job
def roll_force(
    library: Library,
    seed: str,
    *,
    army: str | None = None,
    points: int | None = None,
    scenario: str | None = None,
    allowed: Allowed = Allowed(),  # noqa: B008
    blips: bool = False,
    collection: Collections | None = None,
) -> Rolled:
    """A legal force for a bid or, for an army of blips, what they turn into."""
    library.check_options(extended=allowed.extended, psykers=allowed.psykers)
    plan = side_plan(library, army, scenario)
    chosen, dice = load_army(library, plan.army), Dice(seed, "force")
    if blips or not chosen.bought:
        library.refuse_if_lacking("options", "lettered-blips", "lettered blips to roll")
        plan = structs.replace(plan, blips=plan.blips or BlipPlan(rolled=True, cup="expanded"))
        side, reveals = raise_blips(library, plan, dice, allowed)
        if points is not None:
            warn(advice("{name} arrive as blips, so {points} changes nothing.", name=chosen.name))
        return Rolled(side, blips_file(side.army, reveals), False, chosen.max_bid)
    for_campaign = scenario is None and (points or 0) > chosen.max_bid
    side = raise_side(
        library,
        plan,
        dice,
        Dice(seed, "names"),
        points=plan.points if points is None else points,
        miniatures=None
        if for_campaign and not collection
        else owned_miniatures(library, collection),
        extended=allowed.extended,
        psykers=allowed.psykers,
        campaign=for_campaign,
        roomy=allowed.roomy,
    )
    text = force_file(side, allowed.extended, library.edition.id)
    return Rolled(side, text, for_campaign, chosen.max_bid)


@job
def judge_force(
    library: Library,
    file: Path,
    *,
    scenario: str | None = None,
    extended: bool = False,
    collection: Collections | None = None,
    edition: str | None = None,
) -> Judged:
    """A typed force, with every rule that it breaks in its own edition, or in `edition`."""
    library = library.under(edition or typed_edition(file))
    plan = side_plan(library, typed_army(file) or None, scenario)
    checked = check_file(library, file, plan, campaign=scenario is None, extended=extended)
    book = load_book(library, plan.army)
    owned = miniature_limits(library, book, owned_miniatures(library, collection))
    warn_of_missing_miniatures(book, checked.side, owned)
    return Judged(checked.side, checked.problems, book.army.max_bid, library.edition)
