"""An army together with its wargear, checked so that every name in it leads somewhere."""

from collections.abc import Collection, Iterable, Iterator
from functools import reduce

from msgspec import Struct
from msgspec.structs import replace

from hulkgen.errors import quoted, suggest
from hulkgen.files.loader import Document
from hulkgen.forces.armies.definition import Army, Group, load_army
from hulkgen.forces.armies.figures import Blows, Figure
from hulkgen.forces.armies.wargear import Armoury, Item
from hulkgen.library import Library

MOST_DICE, MOST_PARRIES = 8, 4

Path = tuple[str | int, ...]
Mention = tuple[Path, Iterable[str], Collection[str], str]
"""Where some ids stand, the ids, those that exist, and what they are ids of."""


class Kit(Struct, frozen=True):
    """One model as it is equipped, before it has a name."""

    model: str
    wargear: tuple[str, ...]
    reloads: tuple[str, ...] = ()
    """The weapon that each bought reload is for."""
    level: int = 1


class Book(Struct, frozen=True):
    army: Army
    armoury: Armoury

    def under(self, rules: Iterable[str]) -> "Book":
        """The book for a side with these further rules, less whatever they drop."""
        known = self.armoury.rules
        dropped = {each for name in rules if name in known for each in known[name].drops}
        if not dropped:
            return self
        army = replace(
            self.army,
            rules=tuple(name for name in self.army.rules if name not in dropped),
            actions={name: ap for name, ap in self.army.actions.items() if name not in dropped},
            models={name: each for name, each in self.army.models.items() if name not in dropped},
            command=self.army.command and "command-points" not in dropped,
            timer=None if "timer" in dropped else self.army.timer,
        )
        items = self.armoury.items
        if "overwatch" in dropped:
            items = {name: item.without_overwatch() for name, item in items.items()}
        return Book(army, replace(self.armoury, items=items))

    def kit(self, model: str) -> Kit:
        return Kit(model, self.army.models[model].wargear)

    def kits(self, groups: Iterable[Group]) -> list[Kit]:
        return [self.kit(group.model) for group in groups for _ in range(group.number)]

    def knows(self, kit: Kit) -> bool:
        """Whether all of a kit is defined. A saved one may come from a pack that is not given."""
        return kit.model in self.army.models and set(kit.wargear) <= set(self.armoury.items)

    def items(self, kit: Kit) -> list[Item]:
        return [self.armoury.items[item] for item in kit.wargear]

    def rules(self, kit: Kit) -> list[str]:
        """The special rules of the model and of its wargear."""
        carried = [rule for item in self.items(kit) for rule in item.rules]
        return [*self.army.models[kit.model].rules, *carried]

    def rank(self, model: str) -> str:
        return self.army.models[model].rank or self.army.usual.rank

    def target(self, model: str) -> str:
        return self.army.models[model].target or self.army.usual.target

    def miniature(self, model: str) -> str:
        return self.army.models[model].miniature or model

    def ap(self, model: str) -> Figure:
        own = self.army.models[model].ap
        return self.army.usual.ap if own is None else own

    def blows(self, kit: Kit) -> tuple[Blows, Blows, Blows]:
        """Its close assault roll to the front, the side and the rear."""
        profile, items = self.army.models[kit.model], self.items(kit)
        front = profile.front or self.army.usual.front
        side = profile.side or front
        flank = reduce(Blows.plus, [item.flank for item in items], Blows())
        front = reduce(Blows.plus, [item.front for item in items], front)
        front = front._replace(
            dice=min(max(front.dice, 1), MOST_DICE), parries=min(front.parries, MOST_PARRIES)
        )
        return front, side.plus(flank), (profile.rear or side).plus(flank)


def load_book(library: Library, army_id: str) -> Book:
    army = load_army(library, army_id)
    return library.share(("book", army.id), lambda: _checked(library, army))


def _checked(library: Library, army: Army) -> Book:
    files = ("core", *army.wargear)
    shared = [library.load("wargear", name, Armoury) for name in files]
    book = Book(army, reduce(Armoury.plus, [*shared, army.armoury]))
    for name, armoury in zip(files, shared, strict=True):
        check_mentions(library.document("wargear", name), _in_armoury((), armoury, book))
    document = library.document("armies", army.id)
    check_mentions(document, _in_armoury(("armoury",), army.armoury, book))
    check_mentions(document, _in_models(book))
    check_mentions(document, _in_list(book))
    check_mentions(document, _in_blips(book))
    if army.bought and not 0 < army.points <= army.max_bid:
        cause = f"'points' cannot be {army.points}"
        raise document.refusal(("points",), cause, f"Use 1 to `max_bid`, now {army.max_bid}.")
    if not army.bought and not army.blips:
        raise document.refusal((), "the army has nothing to field", "Add `squads` or `blips`.")
    return book


def stated(*ids: str) -> list[str]:
    """The optional ids that are filled in."""
    return [name for name in ids if name]


def check_mentions(document: Document, mentions: Iterable[Mention]) -> None:
    for path, ids, known, noun in mentions:
        for name in ids:
            if name not in known:
                cause = f"there is no {noun} {quoted(name)}"
                raise document.refusal(path, cause, suggest(name, known))


def _in_armoury(at: Path, armoury: Armoury, book: Book) -> Iterator[Mention]:
    targets = list(book.armoury.targets)
    for name, rule in armoury.rules.items():
        yield (*at, "rules", name, "clauses"), rule.clauses, book.armoury.clauses, "clause"
    for name, item in armoury.items.items():
        yield (*at, "items", name, "rules"), item.rules, book.armoury.rules, "rule"
        for mode, shot in item.shots.items():
            yield (*at, "items", name, "shots", mode), shot.against, targets, "target"
    for name, target in armoury.targets.items():
        # Only an earlier one, so that no chain of `like` runs in a circle.
        earlier = targets[: targets.index(name)]
        yield (
            (*at, "targets", name),
            stated(target.like, target.section_like),
            earlier,
            "earlier target",
        )


def _in_models(book: Book) -> Iterator[Mention]:
    army, armoury = book.army, book.armoury
    yield ("usual", "target"), [army.usual.target], armoury.targets, "target"
    yield ("rules",), army.rules, armoury.rules, "rule"
    yield ("extended_rules",), army.extended_rules, armoury.rules, "rule"
    for name, profile in army.models.items():
        yield ("models", name, "wargear"), profile.wargear, armoury.items, "wargear"
        yield ("models", name, "rules"), profile.rules, armoury.rules, "rule"
        yield ("models", name, "target"), stated(profile.target), armoury.targets, "target"


def _in_list(book: Book) -> Iterator[Mention]:
    army, items = book.army, book.armoury.items
    loaded = [name for name, item in items.items() if item.load]
    for name, squad in army.squads.items():
        yield ("squads", name, "models"), _models(squad.models), army.models, "model"
        yield ("squads", name, "options"), squad.options, army.options, "option"
    for name, option in army.options.items():
        yield ("options", name), [*option.model, *stated(option.becomes)], army.models, "model"
        yield ("options", name, "adds"), _models(option.adds), army.models, "model"
        yield ("options", name, "gives"), option.gives, items, "wargear"
        yield ("options", name, "reloads"), stated(option.reloads), loaded, "weapon with a load"
    yield ("stand_ins",), army.stand_ins.values(), countable(book, "miniature"), "miniature"
    for number, limit in enumerate(army.limits):
        yield ("limits", number), limit.of, countable(book, limit.count), limit.count
        yield ("limits", number), limit.unless, army.models, "model"


def _in_blips(book: Book) -> Iterator[Mention]:
    if not (blips := book.army.blips):
        return
    models = book.army.models
    yield ("blips", "numbered"), stated(blips.numbered), models, "model"
    yield ("blips", "cup"), stated(blips.cup), blips.cups, "cup"
    yield ("blips", "rules"), blips.rules, book.armoury.rules, "rule"
    for place, brood in enumerate(blips.broods):
        yield ("blips", "broods", place), _models(brood.models), models, "model"
    for name, table in blips.letters.items():
        for letter, groups in table.items():
            yield ("blips", "letters", name, letter), _models(groups), models, "model"
    for kind, broods in blips.dice.items():
        for place, brood in enumerate(broods):
            yield ("blips", "dice", kind, place), _models(brood.models), models, "model"


def _models(groups: Iterable[Group]) -> list[str]:
    return [group.model for group in groups]


def countable(book: Book, count: str) -> list[str]:
    """The ids that a limit on squads, ranks, models, wargear or miniatures can name."""
    models = book.army.models
    ids: dict[str, Iterable[str]] = {
        "squad": book.army.squads,
        "rank": map(book.rank, models),
        "model": models,
        "wargear": book.armoury.items,
        "miniature": map(book.miniature, models),
    }
    return list(dict.fromkeys(ids[count]))
