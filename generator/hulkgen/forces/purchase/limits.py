"""Limits on a force: a mission's, in words, and those that a player's miniatures set."""

from collections import Counter
from collections.abc import Iterator, Mapping

from hulkgen.advice import Term, advice, joined
from hulkgen.errors import Refusal, place, quoted, suggest, warn
from hulkgen.files.editions import editions
from hulkgen.files.loader import Document
from hulkgen.forces.armies.army_list import (
    Book,
    Mention,
    Path,
    check_mentions,
    countable,
    load_book,
    stated,
)
from hulkgen.forces.armies.definition import Army, load_army
from hulkgen.forces.model import Side
from hulkgen.forces.plan import Limit, SidePlan
from hulkgen.library import Library
from hulkgen.values import id_meant
from hulkgen.words import Words, listed, plural


def limit_text(book: Book, words: Words, limit: Limit) -> str:
    """`at least 1 Sergeant or Captain`."""
    if limit.most is None:
        key = "at-least"
    elif limit.most == limit.least:
        key = "exactly" if limit.most else "none"
    else:
        key = "between" if limit.least else "at-most"
    text = f"{words(key, least=limit.least, most=limit.most)} {counted(book, words, limit)}"
    lifters = listed((book.army.models[model].title for model in limit.unless), "or")
    return words("unless", limit=text, models=lifters) if lifters else text


def counted(book: Book, words: Words, limit: Limit) -> str:
    def title(name: str) -> str:
        match limit.count:
            case "squad":
                return book.army.squads[name].title
            case "model":
                return book.army.models[name].title
            case "wargear":
                return book.armoury.items[name].name.lower()
        return name.replace("-", " ").title()

    number = max(limit.least, limit.most or 0)
    if not limit.of:
        return words(plural(number, f"limit-{limit.count}", f"limit-{limit.count}-many"))
    return listed((plural(number, title(name)) for name in limit.of), "or")


def check_plan(library: Library, plan: SidePlan, document: Document, at: Path) -> None:
    """Refuse, at its line in a scenario, any id in a plan that its army does not have."""
    check_mentions(document, _in_plan(library, plan, at))


def check_plan_ids(library: Library, plan: SidePlan) -> None:
    for _, ids, known, noun in _in_plan(library, plan, ()):
        for name in ids:
            if name not in known:
                cause = f"side {quoted(plan.id)} of the scenario names no {noun}: {quoted(name)}"
                raise Refusal(cause, suggest(name, known))


def _in_plan(library: Library, plan: SidePlan, at: Path) -> Iterator[Mention]:
    yield (*at, "army"), [plan.army], library.ids("armies"), "army"
    yield (*at, "force"), stated(plan.force), library.ids("forces"), "published force"
    book = load_book(library, plan.army)
    yield (*at, "wargear"), plan.wargear, book.armoury.items, "wargear"
    yield (*at, "rules"), plan.rules, book.armoury.rules, "rule"
    for key, limits in (("limits", plan.limits), ("rolled_limits", plan.rolled_limits)):
        for number, limit in enumerate(limits):
            yield (*at, key, number), limit.of, countable(book, limit.count), limit.count
            yield (*at, key, number), limit.unless, book.army.models, "model"
    if plan.blips and book.army.blips:
        yield (
            (*at, "blips"),
            stated(plan.blips.letters),
            book.army.blips.letters,
            "table of letters",
        )
        if isinstance(plan.blips.cup, dict):
            faces = [face.title() for face in plan.blips.cup]
            yield (*at, "blips", "cup"), faces, book.army.blips.faces, "blip"


def miniature_limits(
    library: Library, book: Book, owned: Mapping[str, int] | None
) -> tuple[Limit, ...]:
    """A limit for each kind of miniature that an army uses.

    `power-armour-sergeant` counts one army's apart. An id that is left out is not owned.
    """
    counts = counted_miniatures(library, book, owned)
    if counts is None:
        return ()
    for name, used_as in book.army.stand_ins.items():
        counts[used_as] += counts.pop(name)
    return tuple(Limit("miniature", (name,), most=count) for name, count in counts.items())


def counted_miniatures(
    library: Library, book: Book, owned: Mapping[str, int] | None
) -> dict[str, int] | None:
    """How many a player has of each kind that an army can use, or None if he has not said."""
    if not owned:
        return None
    kinds = [*countable(book, "miniature"), *book.army.stand_ins]
    keys = {name: (f"{book.army.id}-{name}", name) for name in kinds}
    ours = {key for pair in keys.values() for key in pair}
    spellings = {key + ending: key for ending in ("s", "") for key in sorted(ours)}
    meant = {name: id_meant(name, spellings) for name in owned}
    _warn_of_strangers(library, [name for name in owned if meant[name] not in ours])
    owned = {meant[name]: count for name, count in owned.items()}
    if not ours & set(owned) or _are_of_another_army(library, book, set(owned), ours):
        warn(f"the collection lists no miniatures of {book.army.name}, so any may be used.")
        return None
    return {name: owned.get(apart, owned.get(shared, 0)) for name, (apart, shared) in keys.items()}


def _are_of_another_army(library: Library, book: Book, owned: set[str], ours: set[str]) -> bool:
    """Whether the ids that this army shares, such as `sergeant`, were plainly meant for another.

    They were if its rank and file are not listed, and another army has those ids and more besides.
    """
    groups = [group for squad in book.army.squads.values() for group in squad.models]
    commonest = book.miniature(max(groups, key=lambda group: group.number).model)
    if owned & {commonest, f"{book.army.id}-{commonest}"}:
        return False
    armies = (load_army(library, name) for name in library.ids("armies"))
    return any(owned & ours < owned & set(_miniatures(army)) for army in armies)


def _miniatures(army: Army) -> list[str]:
    return [profile.miniature or model for model, profile in army.models.items()]


def _has_miniature(army: Army, name: str) -> bool:
    known = _miniatures(army)
    return id_meant(name.removeprefix(f"{army.id}-"), known) in known


def _warn_of_strangers(library: Library, strangers: list[str]) -> None:
    """Warn of each id that can never limit a force: it is misspelt, or only comes from blips."""
    if not strangers:
        return
    libraries = map(library.under, editions())
    armies = [load_army(each, name) for each in libraries for name in each.ids("armies")]
    for name in strangers:
        where = place(getattr(name, "file", None), getattr(name, "line", None))
        users = [a for a in armies if _has_miniature(a, name)]
        if not users:
            known = dict.fromkeys(each for army in armies for each in _miniatures(army))
            warn(f"{where}no army has a miniature {quoted(name)}. {suggest(name, known)}")
        elif any(army.blips and not army.bought for army in users):
            warn(
                f"{where}{quoted(name)} sets no limit on blips, which may turn into more models "
                "than you own."
            )


def missing_miniatures(book: Book, side: Side, limits: tuple[Limit, ...]) -> list[str]:
    """Each kind of which a side needs more than the player has, in words."""
    needed = Counter(book.miniature(model.profile) for model in side.models)
    return [
        advice("{n} {kind} (you have {most})", n=needed[name], kind=Term.of(name), most=limit.most)
        for limit in limits
        for name in limit.of
        if needed[name] > (limit.most or 0)
    ]


def warn_of_missing_miniatures(book: Book, side: Side, limits: tuple[Limit, ...]) -> None:
    if short := missing_miniatures(book, side, limits):
        text = "the force needs more miniatures than the collection has: {short}."
        warn(advice(text, short=joined(short)))
