"""A side that arrives as blips: how many come, and what the lettered ones turn into."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import Annotated

from msgspec import Meta, Struct

from hulkgen.dice import Dice
from hulkgen.errors import Refusal, quoted, suggest
from hulkgen.forces.armies.army_list import Book
from hulkgen.forces.armies.definition import BlipList, Brood, Group
from hulkgen.forces.armies.figures import Figure, any_unpublished
from hulkgen.forces.armies.squad_options import describe
from hulkgen.forces.build_side import note
from hulkgen.forces.model import Blips, Contents, Side
from hulkgen.forces.plan import BlipPlan, SidePlan
from hulkgen.forces.purchase.offers import Allowed
from hulkgen.library import Library
from hulkgen.values import Table
from hulkgen.words import Words

Groups = tuple[Group, ...]

EXPANDED = "expanded"


class Reveals(Struct, frozen=True):
    """What blips turn into: by their letter, or by a D6 for each kind of blip."""

    letters: dict[str, Groups] = {}
    dice: dict[str, tuple[Groups, ...]] = {}


class Strength(Struct, frozen=True):
    per_turn: Figure
    total: Figure


class StrengthTable(Struct, frozen=True):
    faces: Annotated[tuple[Strength, ...], Meta(min_length=6, max_length=6)]


def numbers(library: Library, plan: BlipPlan, dice: Dice) -> tuple[int, int | None]:
    """Blips a turn, and in all. Roll it first, so that no choice of army changes it."""
    rolled = library.load("tables", "genestealer-forces", StrengthTable).faces[dice.d6() - 1]
    per_turn, total = plan.per_turn, plan.total
    if per_turn is None:
        per_turn = int(rolled.per_turn) if plan.rolled or not plan.die else 0
    if total is None and plan.rolled:
        total = int(rolled.total)
    return per_turn, None if total is None else total + plan.extra


def cup_of(book: Book, army: BlipList, asked: str) -> dict[str, Figure]:
    if (name := army.cup or asked) not in army.cups:
        raise Refusal(f"the {book.army.name} have no {quoted(name)} cup", suggest(name, army.cups))
    return {face: number for face, number in army.cups[name].items() if number}


def _cup_for(book: Book, army: BlipList, plan: BlipPlan, lettered: bool) -> dict[str, Figure]:
    """A scenario's own counters, as far as the army has such. It keeps its letters beside them."""
    if isinstance(plan.cup, str):
        return cup_of(book, army, EXPANDED if lettered else plan.cup)
    usual = cup_of(book, army, EXPANDED if lettered else "standard")
    stated = {face.title(): Figure.of(number, "house") for face, number in plan.cup.items()}
    own = {face: number for face, number in stated.items() if number and face in army.faces}
    if not own:
        return usual
    if letters_in(army, own):
        return own
    return own | {letter: usual[letter] for letter in letters_in(army, usual)}


def letters_in(army: BlipList, cup: Mapping[str, int]) -> list[str]:
    return [face for face in cup if not face.isdigit() and face.lower() not in army.dice]


def roll_reveals(
    book: Book, army: BlipList, plan: BlipPlan, allowed: Allowed, dice: Dice
) -> Reveals:
    if plan.letters in army.letters:
        return Reveals(dict(army.letters[plan.letters]))
    letters = letters_in(army, _cup_for(book, army, plan, lettered=False))
    rolled = _roll_broods(book, army.broods, len(letters), allowed, dice, 0.25)
    return Reveals(
        dict(zip(letters, rolled, strict=True)),
        {kind: _roll_broods(book, each, 6, allowed, dice, 0) for kind, each in army.dice.items()},
    )


def _roll_broods(
    book: Book, broods: Sequence[Brood], wanted: int, allowed: Allowed, dice: Dice, again: float
) -> tuple[Groups, ...]:
    """In the order of the list, which keeps the greatest for the last letter.

    `again` is the share of its weight that a brood keeps once it is rolled.
    """

    def is_allowed(brood: Brood) -> bool:
        profiles = [book.army.models[group.model] for group in brood.models]
        return all(
            (allowed.psykers or not p.cards) and (allowed.roomy or not p.large) for p in profiles
        )

    offered = [brood for brood in broods if brood.weight and is_allowed(brood)]
    if wanted and all(brood.once for brood in offered):
        cause = f"the {book.army.name} have too few broods to fill their blip table"
        raise Refusal(cause, "Add one that is neither `once`, a psyker nor large.")
    weights = [float(brood.weight) for brood in offered]
    places = []
    for _ in range(wanted):
        if not any(weights):
            weights = [0.0 if brood.once else float(brood.weight) for brood in offered]
        place = dice.weighted(range(len(offered)), weights)
        places.append(place)
        weights[place] *= 0 if offered[place].once else again
    return tuple(offered[place].models for place in sorted(places))


def blip_side(
    book: Book,
    army: BlipList,
    words: Words,
    plan: SidePlan,
    strength: tuple[int, int | None],
    reveals: Reveals,
) -> Side:
    asked = plan.blips or BlipPlan()
    cup = _cup_for(book, army, asked, lettered=bool(reveals.letters))
    unused = set(letters_in(army, cup)) - set(reveals.letters)
    faces = [*reveals.letters.values(), *(face for die in reveals.dice.values() for face in die)]
    present = {army.numbered, *(group.model for groups in faces for group in groups)}
    models = book.under(plan.rules).army.models
    lords = {name: each for name, each in models.items() if each.in_place_of}
    profiles = tuple(model for model in book.army.models if model in present or model in lords)
    tables = tuple(
        Table(
            words("blip-die", kind=kind.title()),
            (words("die"), words("models")),
            tuple((str(face), brood_text(book, groups)) for face, groups in enumerate(die, 1)),
        )
        for kind, die in reveals.dice.items()
    )
    blips = Blips(
        start=asked.start,
        per_turn=strength[0],
        total=strength[1],
        ambush=asked.ambush,
        schedule=asked.schedule,
        die=asked.die,
        cup={face: int(number) for face, number in cup.items() if face not in unused},
        letters={letter: brood_text(book, groups) for letter, groups in reveals.letters.items()},
        tables=tables,
        house_cup=any_unpublished(*cup.values()),
        contents=_contents(book, cup, reveals),
    )
    notes = [note(words, "lord", name=it.title, size=it.in_place_of) for it in lords.values()]
    if any(book.army.models[model].cards for model in profiles):
        notes.append(note(words, "cards"))
    return Side(
        id=plan.id,
        army=book.army.id,
        name=plan.name or book.army.side,
        army_name=book.army.name,
        team=plan.team,
        points=None,
        spent=None,
        timer_seconds=None,
        command=0 if book.army.command else None,
        blips=blips,
        notes=tuple(notes),
        rules=plan.rules,
        profiles=profiles,
    )


def numbered_contents(book: Book, faces: Iterable[str]) -> dict[str, tuple[Contents, ...]]:
    """What the numbered counters among some faces turn into."""
    kind = book.army.blips.numbered if book.army.blips else ""
    return {face: ({kind: int(face)},) for face in faces if kind and face.isdecimal()}


def _contents(book: Book, cup: Iterable[str], reveals: Reveals) -> dict[str, tuple[Contents, ...]]:
    contents = numbered_contents(book, cup)
    contents |= {letter: (_counted(groups),) for letter, groups in reveals.letters.items()}
    for face in cup:
        if die := reveals.dice.get(face.lower()):
            contents[face] = tuple(map(_counted, die))
    return contents


def _counted(groups: Groups) -> Contents:
    return dict(Counter(group.model for group in groups for _ in range(group.number)))


def brood_text(book: Book, groups: Sequence[Group]) -> str:
    """`2 × Hormagaunt (small scything talons)`."""
    named = [(group.number, describe(book, book.kit(group.model))) for group in groups]
    return ", ".join(f"{number} × {name}" if number > 1 else name for number, name in named)
