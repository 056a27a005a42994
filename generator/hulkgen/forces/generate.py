"""Any side of a mission: rolled, typed or published; bought with points or arriving as blips."""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from msgspec import Struct, structs

from hulkgen.advice import Term, advice
from hulkgen.dice import Dice
from hulkgen.errors import Refusal, warn
from hulkgen.forces.armies.army_list import Book, load_book
from hulkgen.forces.armies.definition import load_army
from hulkgen.forces.blips import Reveals, blip_side, numbers, roll_reveals
from hulkgen.forces.build_side import muster, note, timed
from hulkgen.forces.force_file.check import check_file
from hulkgen.forces.force_file.read import open_force
from hulkgen.forces.model import Side
from hulkgen.forces.naming import name_leaders, rename
from hulkgen.forces.plan import BlipPlan, SidePlan, allies_of, foes_of, plan_for
from hulkgen.forces.published import published_force
from hulkgen.forces.purchase.bids import buy_force, check_most
from hulkgen.forces.purchase.limits import (
    check_plan_ids,
    miniature_limits,
    warn_of_missing_miniatures,
)
from hulkgen.forces.purchase.offers import Allowed
from hulkgen.forces.purchase.random_force import Brief
from hulkgen.library import Library
from hulkgen.words import Words

__all__ = ["models_a_turn", "raise_blips", "raise_side", "refitted", "rename", "told_apart"]

MODELS_A_BLIP = 2


class _Asked(Struct, frozen=True):
    points: int | None
    force: Path | None
    miniatures: Mapping[str, int] | None
    allowed: Allowed
    campaign: bool
    solo: bool
    duel: bool
    buys_time: bool


def raise_side(
    library: Library,
    plan: SidePlan,
    dice: Dice,
    names: Dice,
    *,
    taken: Iterable[str] = (),
    army: str | None = None,
    points: int | None = None,
    force: Path | None = None,
    miniatures: Mapping[str, int] | None = None,
    extended: bool = False,
    psykers: bool = False,
    campaign: bool = False,
    foes: Sequence[Side | SidePlan] = (),
    roomy: bool = False,
    solo: bool = False,
    buys_time: bool | None = None,
) -> Side:
    """`taken`: the names that other sides have.

    `roomy`: whether the board has room for models of four squares.
    `buys_time`: whether a rolled force spends points on its timer, if not as the game suggests.
    """
    library.share(("plan", repr(plan)), lambda: check_plan_ids(library, plan))
    book = _army_for(library, plan, army, force)
    duel = _is_duel(library, book, foes)
    if buys_time is None:
        buys_time = not (solo or duel) and plan.timer_seconds is None
    allowed = Allowed(extended, psykers, roomy)
    asked = _Asked(points, force, miniatures, allowed, campaign, solo, duel, buys_time)
    plan = plan_for(plan, book.army.id)
    if plan.blips and _arrives_as_blips(book, asked):
        side, _ = raise_blips(library, plan, dice, allowed, force)
    elif plan.blips:
        side = _in_place_of_blips(library, book, plan, plan.blips, asked, dice)
    elif book.army.bought:
        side = _bought(library, book, plan, asked, dice)
    else:
        cause = f"{book.army.name} arrive as blips, and cannot be bought with points"
        raise Refusal(
            cause,
            advice("Give them with {enemy_force}.")
            if force
            else advice("Use {enemy:{id}}.", id=book.army.id),
        )
    large = [m for m in (*side.profiles, *(m.profile for m in side.models)) if _is_large(book, m)]
    if large and not roomy:
        title = book.army.models[large[0]].title
        warn(f"a {title} covers four squares, and this board may have no room for it to move.")
    if solo:
        side = structs.replace(side, timer=None, timer_seconds=None)
    return rename(library, side, names, taken)


def _is_duel(library: Library, book: Book, foes: Sequence[Side | SidePlan]) -> bool:
    return book.army.marines and any(load_army(library, foe.army).marines for foe in foes)


def told_apart(library: Library, side: Side, earlier: Sequence[Side]) -> Side:
    """The side, under a name that no earlier side has."""
    words, taken = Words(library, "forces"), {each.name: each for each in earlier}
    if side.name not in taken:
        return side
    is_ally = bool(allies_of(side, [taken[side.name]]))
    name = words("allied" if is_ally else "rival", side=side.name)
    if name in taken:
        name = words("numbered-side", side=side.name, number=len(earlier) + 1)
    return structs.replace(side, name=name)


def refitted(library: Library, plans: Sequence[SidePlan], sides: Sequence[Side]) -> list[Side]:
    """The same forces, with the timers and names that they have against each other."""
    words = Words(library, "forces")
    fitted: list[Side] = []
    for plan, side in zip(plans, sides, strict=True):
        book, plan = load_book(library, side.army), plan_for(plan, side.army)
        if side.squads:
            side = timed(book, plan, side, _is_duel(library, book, foes_of(side, sides)))
        usual = plan.name or book.army.side
        if fitted and side.name in (usual, words("rival", side=usual), words("allied", side=usual)):
            side = told_apart(library, structs.replace(side, name=usual), fitted)
        fitted.append(side)
    return fitted


def _is_large(book: Book, model: str) -> bool:
    return model in book.army.models and book.army.models[model].large


def _army_for(library: Library, plan: SidePlan, army: str | None, force: Path | None) -> Book:
    """A typed force's own army, or the one asked for, or the scenario's."""
    stated = open_force(force)[0].army if force else None
    book = load_book(library, stated or army or plan.army)
    if stated and army and load_army(library, army).id != book.army.id:
        cause = f"this is a force of {book.army.name}, not of {load_army(library, army).name}"
        raise Refusal(cause, advice("Leave out {army}."), file=force, line=stated.line)
    if plan.only and book.army.id != plan.army:
        wanted = load_army(library, plan.army)
        term = Term(wanted.name, f"'{wanted.id}'")
        raise Refusal(
            f"this mission's rules are written for {wanted.name}, not {book.army.name}",
            advice("Use the army {it}, or choose another scenario.", it=term),
            file=force if stated else None,
            line=stated.line if stated else None,
        )
    return book


def _bought(library: Library, book: Book, plan: SidePlan, asked: _Asked, dice: Dice) -> Side:
    words = Words(library, "forces")
    if plan.force and plan.points is None and (asked.force or asked.points is not None):
        cause = "this mission is played with its published force"
        raise Refusal(cause, advice("Leave out {points} and {force}, or choose another scenario."))
    if asked.points is not None:
        check_most(book, asked.points, asked.campaign)
    owned = miniature_limits(library, book, asked.miniatures)
    if asked.force:
        side = _typed(library, asked.force, plan, asked)
    elif plan.force and asked.points is None:
        book, force = published_force(library, plan.force)
        force = structs.replace(force, extended=asked.allowed.extended)
        side = muster(book, words, plan, force, asked.duel)
    else:
        bid = next(n for n in (asked.points, plan.points, book.army.points) if n is not None)
        brief = Brief(int(bid), plan.favours, asked.buys_time, asked.campaign)
        limits = plan.limits + (plan.rolled_limits if bid == plan.points else ())
        force = buy_force(library, book, brief, limits, owned, asked.allowed, dice)
        side = name_leaders(muster(book, words, plan, force, asked.duel), plan.leaders)
    warn_of_missing_miniatures(book, side, owned)
    return side


def _typed(library: Library, path: Path, plan: SidePlan, asked: _Asked) -> Side:
    checked = check_file(
        library,
        path,
        plan,
        bid=asked.points,
        campaign=asked.campaign,
        extended=asked.allowed.extended,
        duel=asked.duel,
    )
    side = checked.legal_side()
    if side.time and plan.timer_seconds is not None:
        warn("this scenario sets the length of a turn, so the points spent on time buy nothing.")
    return side


def raise_blips(
    library: Library, plan: SidePlan, dice: Dice, allowed: Allowed, force: Path | None = None
) -> tuple[Side, Reveals]:
    """The plan's army as blips, with a rolled table or the one in a force file."""
    book, wanted = load_book(library, plan.army), plan.blips or BlipPlan()
    if not (blips := book.army.blips):
        raise Refusal(f"{book.army.name} never arrive as blips", "Buy them with points.")
    strength = numbers(library, wanted, dice)
    if force:
        checked = check_file(library, force, plan)
        checked.legal_side()
        reveals = checked.reveals
    else:
        reveals = roll_reveals(book, blips, wanted, allowed, dice)
    return blip_side(book, blips, Words(library, "forces"), plan, strength, reveals), reveals


def _arrives_as_blips(book: Book, asked: _Asked) -> bool:
    """An army that can do either is bought only if it is given points or squads."""
    if not (book.army.blips and book.army.bought):
        return not book.army.bought
    return asked.points is None and not (asked.force and open_force(asked.force)[0].squads)


def _in_place_of_blips(
    library: Library, book: Book, plan: SidePlan, blips: BlipPlan, asked: _Asked, dice: Dice
) -> Side:
    """A bought force, worth a point for each blip that it replaces."""
    if blips.die:
        cause = (
            f"this mission rolls for each turn's blips, and {book.army.name} are bought with points"
        )
        raise Refusal(cause, "Choose an enemy that arrives as blips.")
    words, (per_turn, total) = Words(library, "forces"), numbers(library, blips, dice)
    worth = int(book.army.points) if total is None else min(total, int(book.army.max_bid))
    # Entries are one square wide.
    narrow = structs.replace(asked, allowed=asked.allowed._replace(roomy=False))
    bought = structs.replace(plan, points=None if asked.force else worth, blips=None)
    side = _bought(library, book, bought, narrow, dice)
    replaced = words("endless-blips") if total is None else words("some-blips", total=total)
    models = models_a_turn(per_turn)
    points = worth if side.points == worth else None
    stated = note(words, "equivalent", points=points, blips=replaced, models=models)
    return structs.replace(side, notes=(stated, *side.notes), models_a_turn=models)


def models_a_turn(blips_a_turn: int) -> int:
    """How many models of a bought force come on in place of a turn's blips."""
    return MODELS_A_BLIP * max(blips_a_turn, 1)
