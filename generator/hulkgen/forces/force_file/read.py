"""A force as a player types it, and every rule that it breaks."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Annotated

from msgspec import Meta, Struct, structs

from hulkgen.advice import advice
from hulkgen.dice import Dice
from hulkgen.errors import quoted, suggest, warn
from hulkgen.files.loader import Document, open_document
from hulkgen.forces.armies.army_list import Book
from hulkgen.forces.armies.definition import Groups
from hulkgen.forces.armies.squad_options import Outfit, outfit, tally
from hulkgen.forces.build_side import Force, Recruits
from hulkgen.forces.colours import PAINTS, paint_of, paints_of
from hulkgen.forces.force_file.names import carried, gear_named, options_giving, squad_named
from hulkgen.forces.naming import squad_id
from hulkgen.forces.plan import Limit
from hulkgen.forces.purchase.limits import limit_text
from hulkgen.values import Count, Id, Located, Problem, to_id
from hulkgen.words import Words, listed

EXTENDED = "it is in the extended lists. Add `extended: true` to the file."

_AND = re.compile(r" *[,/&] *| +and +")
_TIMES = re.compile(
    r"(?:([1-9])(?: *[x×] *| +))?(.*?)(?:[ (]*[x×*] *([1-9])\)?)?", re.DOTALL | re.I
)


class TypedSquad(Struct, frozen=True):
    type: Located
    name: str = ""
    names: tuple[str, ...] = ()
    options: Annotated[tuple[Located, ...], Meta(max_length=100)] = ()
    chapter: str = ""
    colours: tuple[Located, ...] = ()


class TypedForce(Struct, frozen=True):
    army: Located | None = None
    points: Count | None = None
    time: Count = 0
    extended: bool = False
    chapter: str = ""
    colours: tuple[Located, ...] = ()
    squads: tuple[TypedSquad, ...] = ()
    letters: dict[str, Groups] = {}
    """For an army of blips: what each lettered blip turns into."""
    dice: dict[Id, tuple[Groups, ...]] = {}
    """For Orks as blips: the six faces for each kind of blip."""
    edition: Located | None = None
    """With none, it is read under the edition of whatever it is used for."""


class Terms(Struct, frozen=True):
    """What a force is checked against, beyond its army's list."""

    most: int
    """The highest bid."""
    bid: int | None = None
    """Points that stand in place of the file's own."""
    limits: tuple[Limit, ...] = ()
    extended: bool = False


def open_force(path: Path) -> tuple[TypedForce, Document]:
    document = open_document(path)
    if document.has("sides") or document.has("events"):
        cause = "this is a saved mission or a ledger, not a force"
        raise document.refusal((), cause, advice("{job:init force} writes an example of one."))
    return document.value(TypedForce), document


def typed_army(path: Path) -> str:
    """The id of the army that a force file states, with its line, or else empty."""
    army = open_force(path)[0].army
    return Located.at(to_id(army), army.file, army.line) if army else ""


def typed_edition(path: Path) -> Located | None:
    return open_force(path)[0].edition


def own_dice(army_id: str, force: Force) -> Dice:
    """Dice for names that depend on the squads alone, not on a seed or how they were typed."""
    squads = [(squad.outfit.type, squad.outfit.options) for squad in force.squads]
    return Dice(ascii(squads), "names", army_id)


def check_force(
    book: Book, words: Words, typed: TypedForce, document: Document, terms: Terms
) -> tuple[Force, list[Problem]]:
    """As much of the force as can be made, and its problems in the order of their lines."""
    extended = typed.extended or terms.extended
    problems: list[Problem] = []
    squads = []
    for place, squad in enumerate(typed.squads):
        equipped = _check_squad(book, squad_id(place), squad, extended, problems)
        if equipped.kits and len(squad.names) > len(equipped.kits):
            message = (
                f"squad {squad_id(place)} has {len(equipped.kits)} models but "
                f"{len(squad.names)} names. Remove the names that are over."
            )
            line = document.line("squads", place, "names")
            problems.append(Problem("too-many-names", message, line))
        names = tuple(name.strip() for name in squad.names)
        chapter, colours = squad.chapter.strip(), _check_colours(squad.colours, problems)
        squads.append(
            Recruits(equipped, squad.name.strip(), names, chapter=chapter, colours=colours)
        )
    chapter, colours = typed.chapter.strip(), _check_colours(typed.colours, problems)
    force = Force(tuple(squads), typed.time, extended=extended, chapter=chapter, colours=colours)
    stated = typed.points if terms.bid is None else terms.bid
    force = structs.replace(
        force, points=min(force.spent, terms.most) if stated is None else stated
    )
    problems += _check_points(book, force, document, terms)
    problems += _check_limits(book, words, force, typed, document, terms.limits)
    return force, sorted(problems, key=lambda problem: problem.line or 0)


def _check_colours(typed: tuple[Located, ...], problems: list[Problem]) -> tuple[str, ...]:
    """`red and gold` is read as two colours."""
    names = [(name, text.line) for text in typed for name in _AND.split(text[:200]) if name]
    for name, line in names:
        if not paint_of(name):
            message = f"there is no colour {quoted(name)}. {suggest(to_id(name), PAINTS)}"
            problems.append(Problem("unknown-colour", message, line))
    if len(names) > 2:
        message = "there are only two colours, the armour's and its trim's. Remove the others."
        problems.append(Problem("too-many-colours", message, names[2][1]))
    return paints_of(tuple(name for name, _ in names))


def _check_squad(
    book: Book, letter: str, squad: TypedSquad, extended: bool, problems: list[Problem]
) -> Outfit:
    army, kind = book.army, squad_named(book, squad.type)
    if kind not in army.squads:
        offered = [name for name, other in army.squads.items() if extended or not other.extended]
        message = f"{army.name} have no squad {quoted(squad.type)}. {suggest(kind, offered)}"
        problems.append(Problem("unknown-squad", message, squad.type.line))
        return Outfit(kind, (), (), 0, house=False)
    if army.squads[kind].extended and not extended:
        message = f"squad {letter} cannot be {quoted(kind)}: {EXTENDED}"
        problems.append(Problem("extended-only", message, squad.type.line))
    lines: dict[str, list[int | None]] = {}
    as_standard: list[tuple[str, int | None]] = []
    standard = outfit(book, kind, []).kits
    for name, line in _options(book, squad.options):
        if name not in army.squads[kind].options:
            if carried(book, standard, name):
                as_standard.append((name, line))
                continue
            if len(meant := options_giving(book, kind, name)) == 1:
                [name] = meant
        if fault := _not_on_offer(book, kind, name, extended):
            message = f"squad {letter} cannot take {quoted(name)}: {fault[1]}"
            problems.append(Problem(fault[0], message, line))
        else:
            lines.setdefault(name, []).append(line)
    equipped = outfit(book, kind, [name for name in lines for _ in lines[name]])
    for option, turn, code, reason in equipped.faults:
        again = " again" if turn else ""
        message = f"squad {letter} cannot take {quoted(option)}{again}: {reason}."
        problems.append(Problem(code, message, lines[option][turn]))
    problems += _check_standard(book, letter, equipped, as_standard)
    return equipped


def _check_standard(
    book: Book, letter: str, squad: Outfit, listed_too: Sequence[tuple[str, int | None]]
) -> Iterator[Problem]:
    """Wargear that a squad comes with may be listed as an option, but no more than it has."""
    times = Counter(name for name, _ in listed_too)
    for name, line in dict(listed_too).items():
        has = carried(book, squad.kits, name)
        options = options_giving(book, squad.type, name)
        another = f" For another, take {listed(map(quoted, options), 'or')}." if options else ""
        if times[name] <= has:
            warn(f"squad {letter} already has {quoted(name)}, so listing it adds nothing.{another}")
        else:
            count = f"{has} of {quoted(name)}, not {times[name]}"
            message = f"with its other options, squad {letter} has {count}."
            yield Problem("option-not-offered", message + another, line)


def _options(book: Book, typed: Sequence[Located]) -> Iterator[tuple[str, int | None]]:
    """Each option taken, with its line. `cannon-reload x2` and `2 cannon-reload` come twice."""
    for text in typed:
        match = _TIMES.fullmatch(" ".join(text.split())[:200])
        before, name, after = match.groups() if match else (None, text, None)
        yield from [(gear_named(book, name), text.line)] * int(before or after or 1)


def _not_on_offer(book: Book, kind: str, name: str, extended: bool) -> tuple[str, str] | None:
    army = book.army
    if name in army.squads[kind].options:
        return None if extended or not army.options[name].extended else ("extended-only", EXTENDED)
    offered = [o for o in army.squads[kind].options if extended or not army.options[o].extended]
    if len(meant := options_giving(book, kind, name)) > 1 and name not in army.options:
        return "unknown-option", f"it could be {listed(map(quoted, meant), 'or')}. Name one."
    if name not in army.options:
        return "unknown-option", f"there is no such option. {suggest(name, offered)}"
    takers = listed((other for other, squad in army.squads.items() if name in squad.options), "or")
    own = f"Its options are: {', '.join(offered)}." if offered else "It has no options."
    return "option-not-offered", f"only a {takers} squad can. {own}"


def _check_points(book: Book, force: Force, document: Document, terms: Terms) -> Iterator[Problem]:
    army, points = book.army, force.points or 0
    line = document.line("points" if document.has("points") else "squads")
    if points > terms.most:
        message = f"the bid is {points} points, but the most is {terms.most}. Lower it."
        yield Problem("bid-too-high", message, line)
    if force.spent > points:
        message = (
            f"the force costs {force.spent} points, but has only {points} to spend. "
            f"Save {force.spent - points}."
        )
        yield Problem("over-budget", message, line)
    if force.time > army.most_time:
        message = (
            f"{force.time} points are spent on time, but the most is {army.most_time}. Lower it."
            if army.most_time
            else f"a force of {army.name} cannot buy time. Remove `time`."
        )
        yield Problem("too-much-time", message, document.line("time"))


def _check_limits(
    book: Book,
    words: Words,
    force: Force,
    typed: TypedForce,
    document: Document,
    mission_limits: Sequence[Limit],
) -> Iterator[Problem]:
    squads = [squad.outfit for squad in force.squads]
    if not squads:
        yield Problem("no-squads", "the force has no squads. Add one.", document.line("squads"))
        return
    models = {kit.model for squad in squads for kit in squad.kits}
    for limit in dict.fromkeys((*book.army.limits, *mission_limits)):
        counts = [tally(book, squad, limit) for squad in squads]
        who = "a force" if limit in book.army.limits else "in this mission a force"
        rule = f"{who} must have {limit_text(book, words, limit)}; this one has {sum(counts)}."
        if models.intersection(limit.unless):
            continue
        if sum(counts) < limit.least:
            more = f"Add {limit.least - sum(counts)} more."
            yield Problem("too-few", f"{rule} {more}", document.line("squads"))
        elif limit.most is not None and sum(counts) > limit.most:
            place = next(n for n in range(len(counts)) if sum(counts[: n + 1]) > limit.most)
            line = _culprit(book, squads[place], typed.squads[place], limit)
            yield Problem("too-many", f"{rule} Change squad {squad_id(place)}.", line)


def _culprit(book: Book, squad: Outfit, typed: TypedSquad, limit: Limit) -> int | None:
    """The line of the option that a limit counts, or else of its squad."""
    for name, line in _options(book, typed.options):
        if name in squad.options:
            without = outfit(book, squad.type, [other for other in squad.options if other != name])
            if tally(book, without, limit) < tally(book, squad, limit):
                return line
    return typed.type.line
