"""A force file -> its side and every rule that it breaks."""

from pathlib import Path

from msgspec import Struct

from hulkgen.advice import advice
from hulkgen.errors import Refusal
from hulkgen.files.editions import edition_named
from hulkgen.files.loader import Document
from hulkgen.forces.armies.army_list import load_book
from hulkgen.forces.blips import Reveals, blip_side
from hulkgen.forces.build_side import muster
from hulkgen.forces.force_file.read import Terms, TypedForce, check_force, open_force, own_dice
from hulkgen.forces.force_file.read_blips import check_reveals
from hulkgen.forces.model import Side
from hulkgen.forces.naming import fix_names, rename
from hulkgen.forces.plan import SidePlan, plan_for
from hulkgen.library import Library
from hulkgen.values import Problem
from hulkgen.words import Words, plural


class Checked(Struct, frozen=True):
    path: Path
    side: Side
    problems: tuple[Problem, ...]
    reveals: Reveals = Reveals()

    def legal_side(self) -> Side:
        """The side, or a refusal for the first of its problems."""
        if not self.problems:
            return self.side
        # A misspelt name is often the cause of the other problems.
        first = min(self.problems, key=lambda problem: not problem.code.startswith("unknown"))
        more = len(self.problems) - 1
        way_out, verb = "", plural(more, "is", "are")
        if more:
            way_out = advice("There {verb} {n} more: see {job:force check}.", verb=verb, n=more)
        raise Refusal(first.message, way_out, file=self.path, line=first.line)


def check_file(
    library: Library,
    source: Path | Document,
    plan: SidePlan,
    *,
    bid: int | None = None,
    campaign: bool = False,
    extended: bool = False,
    duel: bool = False,
) -> Checked:
    """A force file's side, and the rules that it breaks.

    The file's own army stands in place of the plan's. So do its points, up to the plan's.
    """
    if isinstance(source, Path):
        typed, document = open_force(source)
    else:
        typed, document = source.value(TypedForce), source
    path = Path(document.file or "")
    if typed.edition and (own := edition_named(typed.edition)) != library.edition:
        cause = f"this force is for the {own.name}, not the {library.edition.name}"
        way_out = advice("Use {edition:{id}}, or another force.", id=own.id)
        raise document.refusal(("edition",), cause, way_out)
    library.check_options(extended=extended or typed.extended)
    book, words = load_book(library, typed.army or plan.army), Words(library, "forces")
    army = book.army
    plan = plan_for(plan, army.id)
    if army.blips and (not army.bought or (typed.dice and not typed.squads)):
        reveals, problems = check_reveals(book, army.blips, typed, document)
        side = blip_side(book, army.blips, words, plan, (0, None), reveals)
        return Checked(path, side, tuple(problems), reveals)
    if bid is None and plan.points is not None:
        bid = plan.points if typed.points is None else min(plan.points, typed.points)
    most = max(int(army.campaign_bid if campaign else army.max_bid), plan.points or 0)
    terms = Terms(most, bid, plan.limits, extended)
    force, problems = check_force(book, words, typed, document, terms)
    problems += [
        Problem("not-blips", f"this force has no blips. Remove `{key}`.", document.line(key))
        for key in ("letters", "dice")
        if getattr(typed, key)
    ]
    side = rename(library, muster(book, words, plan, force, duel), own_dice(army.id, force))
    return Checked(path, fix_names(side), tuple(problems))
