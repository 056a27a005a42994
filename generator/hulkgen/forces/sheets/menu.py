"""An army's whole list, as tables and notes to choose from."""

from collections.abc import Iterator

from hulkgen.forces.armies.army_list import Book, Kit, load_book
from hulkgen.forces.armies.definition import Army, Option, SquadType
from hulkgen.forces.armies.figures import marked
from hulkgen.forces.armies.squad_options import gear, outfit
from hulkgen.forces.blips import brood_text
from hulkgen.forces.build_side import note
from hulkgen.forces.model import Note, Reference, Side
from hulkgen.forces.purchase.limits import limit_text
from hulkgen.forces.sheets.reference import (
    DUEL_TIMER,
    Present,
    reference_for,
    reference_of,
    trimmed,
)
from hulkgen.forces.timers import SECONDS_A_POINT
from hulkgen.library import Library
from hulkgen.values import Table, clock
from hulkgen.words import Words, listed

LEADERS_SHOWN = 4


def army_menu(library: Library, army_id: str, extended: bool = False) -> Reference:
    book, words = load_book(library, army_id), Words(library, "forces")
    army = book.army
    squads = {name: kind for name, kind in army.squads.items() if extended or not kind.extended}
    options = {
        name: option
        for name, option in army.options.items()
        if (extended or not option.extended) and any(name in k.options for k in squads.values())
    }
    kits = list(dict.fromkeys(_kits(book, squads, options)))
    models = [model for model in army.models if any(kit.model == model for kit in kits)]
    kits.sort(key=lambda kit: models.index(kit.model))
    rules = army.rules + (army.extended_rules if extended else ())
    rules += army.blips.rules if army.blips else ()
    rules += (DUEL_TIMER,) if army.marines else ()
    reference = reference_of(library, [Present(book, tuple(kits), rules)])
    tables = (
        _squads(book, words, squads),
        _options(words, squads, options),
        _turns(words, army),
        *reference.tables,
        _kinds(book, words, models),
    )
    notes = [_buying(book, words, models)] if army.bought else []
    if army.phase_out is not None:
        notes.append(
            note(words, "menu-phase-out", percent=marked(f"{army.phase_out}%", army.phase_out))
        )
    if psykers := [army.models[model].title for model in models if army.models[model].cards]:
        notes.append(note(words, "menu-cards", models=listed(dict.fromkeys(psykers), "or")))
    return Reference(tuple(table for table in tables if table.rows), (*notes, *reference.notes))


def blip_sheet(library: Library, side: Side) -> Reference:
    """What a side's blips turn into, and the reference for those models."""
    words, reference = Words(library, "forces"), reference_for(library, [side])
    letters, dice = (side.blips.letters, side.blips.tables) if side.blips else ({}, ())
    lettered = Table(words("lettered"), (words("blip"), words("models")), tuple(letters.items()))
    tables = dice + reference.tables
    if letters:
        tables = (lettered, *tables)
    return Reference(tables, side.notes + reference.notes)


def _kits(book: Book, squads: dict[str, SquadType], options: dict[str, Option]) -> Iterator[Kit]:
    """Every kind of model that can be had, and every item that one can be given."""
    army = book.army
    for name, kind in squads.items():
        yield from book.kits(kind.models)
        for option in (options[o] for o in kind.options if o in options):
            yield from book.kits(option.adds)
            if option.becomes:
                yield book.kit(option.becomes)
            if option.gives:
                bearer = option.model[0] if option.model else outfit(book, name, ()).kits[-1].model
                yield Kit(bearer, army.models[bearer].wargear + option.gives)
    if blips := army.blips:
        broods = [*blips.broods, *(brood for die in blips.dice.values() for brood in die)]
        yield from (kit for brood in broods for kit in book.kits(brood.models))
        yield from [book.kit(blips.numbered)] if blips.numbered else []


def _squads(book: Book, words: Words, squads: dict[str, SquadType]) -> Table:
    rows = tuple(
        (kind.title, name, kind.cost.shown, brood_text(book, kind.models))
        for name, kind in squads.items()
    )
    return Table(words("squads"), tuple(map(words, ("squad", "id", "points", "models"))), rows)


def _options(words: Words, squads: dict[str, SquadType], options: dict[str, Option]) -> Table:
    def how_often(name: str, option: Option) -> str:
        key = "for-each" if option.reloads else "times" if option.most > 1 else "once"
        rivals = [o for o in options if o != name and options[o].choice == option.choice]
        parts = [words(key, most=option.most.shown)]
        parts += [words("instead-of", others=listed(rivals, "or"))] if option.choice else []
        return ", ".join(parts)

    rows = tuple(
        (
            option.title,
            name,
            option.cost.shown,
            ", ".join(squad for squad, kind in squads.items() if name in kind.options),
            how_often(name, option),
        )
        for name, option in options.items()
    )
    columns = tuple(map(words, ("option", "id", "points", "taken-by", "how-often")))
    return Table(words("options"), columns, rows)


def _turns(words: Words, army: Army) -> Table:
    bought = range(min(army.most_time, 10) + 1)
    titles = [words.counted("time-points", points) for points in bought]
    rows = []
    if (timer := army.timer) and (timer.per_leader or army.most_time):
        needs_leader = any(limit.count == "rank" and limit.least for limit in army.limits)
        for leaders in range(int(needs_leader), LEADERS_SHOWN + 1):
            seconds = timer.base + timer.per_leader * leaders
            turns = [max(seconds + SECONDS_A_POINT * points, timer.minimum) for points in bought]
            rows.append((str(leaders), *map(clock, turns)))
    columns = (words("leaders"), *(titles if army.most_time else [words("turn")]))
    return Table(words("time"), columns, tuple(rows))


def _kinds(book: Book, words: Words, models: list[str]) -> Table:
    """A table of ids: of models, for a typed table of blips, and of miniatures."""
    rows: dict[str, tuple[str, ...]] = {}
    for model in models:
        name = model if book.army.blips else book.miniature(model)
        rows.setdefault(name, (book.army.models[model].title, gear(book, book.kit(model)), name))
    columns = ("model", "wargear", "id" if book.army.blips else "miniature")
    return trimmed(Table(words("kinds"), tuple(map(words, columns)), tuple(rows.values())))


def _buying(book: Book, words: Words, models: list[str]) -> Note:
    army = book.army
    parts = [words("buying-text", most=army.max_bid.shown, points=army.points.shown)]
    if army.campaign_bid > army.max_bid:
        parts.append(words("campaign-bid", most=army.campaign_bid.shown))
    limits = [lim for lim in army.limits if lim.count != "model" or set(lim.of) & set(models)]
    if limits:
        parts.append(words("must-have", limits=listed(limit_text(book, words, n) for n in limits)))
    if army.most_time:
        parts.append(words("buying-time", most=army.most_time.shown))
    return Note("buying", words("buying-title"), " ".join(parts))
