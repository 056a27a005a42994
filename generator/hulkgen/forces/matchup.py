"""A model's chances against the enemy that it will meet."""

from collections import Counter
from collections.abc import Sequence

from msgspec import Struct, structs

from hulkgen.forces.armies.army_list import Book, Kit, load_book
from hulkgen.forces.armies.figures import Blows, any_unpublished
from hulkgen.forces.armies.wargear import GENESTEALER, Armoury
from hulkgen.forces.model import Model, Odds, Side
from hulkgen.forces.odds import GENESTEALER_ROLL, assault_ways, kill_chance
from hulkgen.forces.plan import foes_of
from hulkgen.forces.profiles import Roll
from hulkgen.forces.troops import kits_of
from hulkgen.library import Library


class Foe(Struct, frozen=True):
    """The kind of model that odds are worked out against."""

    title: str
    target: str
    blows: Blows
    armoury: Armoury = Armoury()
    """It defines the target."""


A_GENESTEALER = Foe("", GENESTEALER, Blows(GENESTEALER_ROLL.dice))


def odds(book: Book, kit: Kit, foe: Foe = A_GENESTEALER) -> Odds:
    """A model's chances with its first weapon, and face to face, in their natural denominator."""
    blows = book.blows(kit)[0]
    theirs = Roll(foe.blows.dice, foe.blows.bonus, foe.blows.parries)
    wins, losses, ways = assault_ways(blows.dice, blows.bonus, blows.parries, theirs)
    if (fends := book.army.models[kit.model].fends) is not None:
        wins, losses, ways = 0, max(fends - 1, 0), 6
    elif any(book.armoury.rules[rule].second_chance for rule in book.rules(kit)):
        wins, losses, ways = wins * ways, losses * losses, ways * ways
    chance, house_shot = None, False
    if shot := next((shot for item in book.items(kit) for shot in item.shots.values()), None):
        score = foe.armoury.plus(book.armoury).score(shot, foe.target)
        chance, house_shot = str(kill_chance(shot.dice, score)), any_unpublished(shot.dice, score)
    house_assault = any_unpublished(blows, foe.blows)
    found = Odds(f"{wins}/{ways}", f"{losses}/{ways}", chance, house_shot, house_assault)
    if "guard" not in book.army.actions:
        return found
    wins, losses, ways = assault_ways(blows.dice, blows.bonus, blows.parries, theirs, guard=True)
    return structs.replace(found, guard_win=f"{wins}/{ways}", guard_lose=f"{losses}/{ways}")


def has_guns(library: Library, side: Side) -> bool:
    book = load_book(library, side.army)
    return any(item.shots for kit in kits_of(book, side) for item in book.items(kit))


def matched(library: Library, sides: Sequence[Side]) -> tuple[Side, ...]:
    """The sides with odds against the last one's rank and file, or else their first foe's."""

    def enemy(side: Side) -> Side:
        foes = foes_of(side, sides)
        return foes[-1] if foes[-1] is sides[-1] else foes[0]

    return tuple(_against(library, side, enemy(side)) for side in sides)


def _against(library: Library, side: Side, enemy: Side) -> Side:
    if not side.squads:
        return side
    book, foe = load_book(library, side.army), _rank_and_file(library, enemy)
    if foe.title == side.foe == "":
        return side

    def aimed(model: Model) -> Model:
        kit = Kit(model.profile, model.wargear)
        return structs.replace(model, odds=odds(book, kit, foe) if book.knows(kit) else None)

    squads = [structs.replace(s, models=tuple(map(aimed, s.models))) for s in side.squads]
    return structs.replace(side, squads=tuple(squads), foe=foe.title)


def _rank_and_file(library: Library, side: Side) -> Foe:
    """The commonest kind of model in a side, counted by how it is hit and how it fights."""
    book = load_book(library, side.army)
    kits = [Kit(model.profile, model.wargear) for model in side.models]
    if side.blips:
        for face, broods in side.blips.contents.items():
            for kind, number in (group for brood in broods for group in brood.items()):
                if kind in book.army.models:
                    kits += [book.kit(kind)] * (number * side.blips.cup.get(face, 0))
    known = Counter(kit for kit in kits if book.knows(kit))
    if not known:
        return A_GENESTEALER
    alike: Counter[tuple[str, Blows]] = Counter()
    titles: dict[tuple[str, Blows], str] = {}
    for kit, number in known.most_common():
        key = book.target(kit.model), book.blows(kit)[0]
        alike[key] += number
        titles.setdefault(key, book.army.models[kit.model].title)
    target, blows = commonest = alike.most_common(1)[0][0]
    if (target, blows) == (A_GENESTEALER.target, A_GENESTEALER.blows):
        return A_GENESTEALER
    return Foe(titles[commonest], target, blows, book.armoury)
