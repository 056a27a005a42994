"""Names for squads and models."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import count, islice
from string import ascii_uppercase
from typing import Annotated

from msgspec import Meta, Struct, structs

from hulkgen.dice import Dice
from hulkgen.forces.armies.definition import load_army
from hulkgen.forces.model import Model, Side, Squad
from hulkgen.library import Library

A_FORCE = 20


class Names(Struct, frozen=True):
    models: Annotated[tuple[str, ...], Meta(min_length=1)]


def squad_id(place: int) -> str:
    """A to Z, then AA, AB and so on."""
    rounds, letter = divmod(place, len(ascii_uppercase))
    return (squad_id(rounds - 1) if rounds else "") + ascii_uppercase[letter]


def rename(library: Library, side: Side, names: Dice, used: Iterable[str] = ()) -> Side:
    """Fresh names, not yet `used`, for all that nobody named. A squad takes its leader's."""
    if not side.squads:
        return side
    taken = {*used, *(model.name for model in side.models if model.named)}
    taken.update(squad.name for squad in side.squads if squad.named)
    fresh = (name for name in endless_names(library, side.army, names) if name not in taken)
    squads = []
    for squad in side.squads:
        models = tuple(
            model if model.named else structs.replace(model, name=next(fresh))
            for model in squad.models
        )
        name = squad.name if squad.named or not models else models[0].name
        squads.append(structs.replace(squad, name=name, models=models))
    return structs.replace(side, squads=tuple(squads))


def name_leaders(side: Side, leaders: Sequence[str]) -> Side:
    """Give the rulebook's names to the leaders, a Captain first."""
    ids = [model.id for model in leaders_of(side.squads)]
    return _with_names(side, dict(zip(ids, leaders, strict=False)))


def leaders_of(squads: Sequence[Squad]) -> list[Model]:
    leaders = [model for squad in squads for model in squad.models if model.leader]
    return sorted(leaders, key=lambda model: model.rank != "captain")


def with_new_names(text: str, names: Mapping[str, str]) -> str:
    """A text with each old name in it replaced by the new one."""
    changed = sorted((old for old in names if old and old != names[old]), key=len, reverse=True)
    if not changed:
        return text
    whole_name = rf"(?<!\w)(?:{'|'.join(map(re.escape, changed))})(?!\w)"
    return re.sub(whole_name, lambda found: names[found[0]], text)


def fix_names(side: Side) -> Side:
    """Keep every name as it is now, whatever is rolled later."""
    return _with_names(side, {model.id: model.name for model in side.models})


def _with_names(side: Side, names: Mapping[str, str]) -> Side:
    def named(model: Model) -> Model:
        if model.id not in names:
            return model
        return structs.replace(model, name=names[model.id], named=True)

    squads = [structs.replace(s, models=tuple(map(named, s.models))) for s in side.squads]
    return structs.replace(side, squads=tuple(squads))


def side_dice(names: Dice, side: str) -> Dice:
    return names.branch("side", side)


def taken_by(library: Library, earlier: Sequence[Side], names: Dice) -> Iterator[str]:
    """Their names, and those that another roll of the first one's force would likely have."""
    for first in earlier[:1]:
        yield from islice(endless_names(library, first.army, side_dice(names, first.id)), A_FORCE)
    yield from (model.name for side in earlier for model in side.models)


def renamed_apart(library: Library, sides: Iterable[Side], names: Dice) -> tuple[Side, ...]:
    done: list[Side] = []
    for side in sides:
        done.append(
            rename(library, side, side_dice(names, side.id), taken_by(library, done, names))
        )
    return tuple(done)


def endless_names(library: Library, army: str, dice: Dice) -> Iterator[str]:
    """Names without end, and none twice: once the list runs out, they are numbered."""
    known = library.load("names", load_army(library, army).names, Names)
    for lap in count(1):
        left = list(dict.fromkeys(known.models))
        while left:
            name = left.pop(dice.below(len(left)))
            yield name if lap == 1 else f"{name} {lap}"
