"""A squad type and its chosen options -> the squad's models, its cost and what is wrong with it."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from msgspec import Struct, structs

from hulkgen.errors import quoted
from hulkgen.forces.armies.army_list import Book, Kit
from hulkgen.forces.armies.definition import Option
from hulkgen.forces.armies.figures import any_unpublished
from hulkgen.forces.plan import Limit
from hulkgen.words import listed


class Fault(NamedTuple):
    """An option that the squad cannot take. `turn` is 0 for its first taking."""

    option: str
    turn: int
    code: str
    reason: str


class Outfit(Struct, frozen=True):
    type: str
    options: tuple[str, ...]
    kits: tuple[Kit, ...]
    cost: int
    house: bool
    """Whether any part of the cost is unpublished."""
    faults: tuple[Fault, ...] = ()


def outfit(book: Book, squad_type: str, options: Iterable[str]) -> Outfit:
    """A squad's models, its cost and its faults, with these options.

    All of `options` are the squad type's own. One that has a fault is still paid for.
    """
    kind, times = book.army.squads[squad_type], Counter(options)
    taken = [name for name in dict.fromkeys(kind.options) for _ in range(times[name])]
    kits = book.kits(kind.models)
    chosen: dict[str, str] = {}
    faults = []
    for name in dict.fromkeys(taken):
        option = book.army.options[name]
        other = chosen.setdefault(option.choice, name) if option.choice else name
        for turn in range(times[name]):
            if other != name:
                fault = "exclusive-options", f"it has {quoted(other)}, and must choose one of them"
                faults.append(Fault(name, turn, *fault))
            elif problem := _take(book, kits, option, turn):
                faults.append(Fault(name, turn, *problem))
    prices = [kind.cost, *(book.army.options[name].cost for name in taken)]
    kits.sort(key=lambda kit: not book.army.models[kit.model].leader)
    house = any_unpublished(*prices)
    return Outfit(squad_type, tuple(taken), tuple(kits), sum(prices), house, tuple(faults))


def _take(book: Book, kits: list[Kit], option: Option, turn: int) -> tuple[str, str] | None:
    """Change `kits` by one taking of the option, or give the code and reason why not."""
    if option.reloads:
        return _reload(book, kits, option)
    if turn >= option.most:
        return "option-repeated", f"a squad takes it at most {times_text(option.most)}"
    if option.adds:
        kits.extend(book.kits(option.adds))
        return None
    able = [
        place
        for place, kit in enumerate(kits)
        if (not option.model or kit.model in option.model)
        and not (option.gives and set(option.gives) <= set(kit.wargear))
    ]
    if not able:
        wanted = listed(dict.fromkeys(describe(book, book.kit(m)) for m in option.model), "or")
        return "no-model-for-option", f"it has no {wanted or 'model'} left to take it"
    for place in able if option.everyone else able[:1]:
        kit = kits[place]
        if option.becomes:
            kits[place] = book.kit(option.becomes)
        else:
            wargear = tuple(dict.fromkeys(kit.wargear + option.gives))
            level = kit.level + 1 if option.level else kit.level
            kits[place] = structs.replace(kit, wargear=wargear, level=level)
    return None


def _reload(book: Book, kits: list[Kit], option: Option) -> tuple[str, str] | None:
    weapon = book.armoury.items[option.reloads].name.lower()
    carriers = [place for place, kit in enumerate(kits) if option.reloads in kit.wargear]
    if not carriers:
        return "no-weapon-for-reload", f"it has no {weapon}"
    place = min(carriers, key=lambda place: kits[place].reloads.count(option.reloads))
    if kits[place].reloads.count(option.reloads) >= option.most:
        return "too-many-reloads", f"the most is {option.most} for each {weapon}"
    kits[place] = structs.replace(kits[place], reloads=(*kits[place].reloads, option.reloads))
    return None


def times_text(number: int) -> str:
    return {1: "once", 2: "twice"}.get(number, f"{number} times")


def gear(book: Book, kit: Kit) -> str:
    """`Storm bolter, power glove`."""
    return gear_text([item.name for item in book.items(kit)])


def gear_text(names: list[str]) -> str:
    """The names of some wargear, as one phrase."""
    first, *rest = names or [""]
    return ", ".join([first, *map(in_passing, rest)])


def in_passing(name: str) -> str:
    """A name inside a sentence. One with a second capital is a proper name."""
    return name if name[1:] != name[1:].lower() else name.lower()


def describe(book: Book, kit: Kit) -> str:
    """`Terminator (storm bolter, power glove)`."""
    title = book.army.models[kit.model].title
    carried = ", ".join(in_passing(item.name) for item in book.items(kit))
    return f"{title} ({carried})" if carried else title


def tally(book: Book, squad: Outfit, limit: Limit) -> int:
    """How much of what a limit counts is in one squad."""
    models = [kit.model for kit in squad.kits]
    found: Iterable[str]
    match limit.count:
        case "squad":
            found = [squad.type]
        case "rank":
            found = map(book.rank, models)
        case "miniature":
            found = map(book.miniature, models)
        case "model":
            found = models
        case "wargear":
            found = [item for kit in squad.kits for item in kit.wargear]
    return sum(not limit.of or name in limit.of for name in found)
