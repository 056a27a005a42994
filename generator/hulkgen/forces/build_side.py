"""Equipped squads -> a `Side` that stands without its army list."""

from collections.abc import Sequence
from functools import partial

from msgspec import Struct, structs

from hulkgen.forces.armies.army_list import Book, Kit
from hulkgen.forces.armies.figures import marked
from hulkgen.forces.armies.squad_options import Outfit, gear
from hulkgen.forces.matchup import odds
from hulkgen.forces.model import Model, Note, Side, Squad, Supply, Timer
from hulkgen.forces.naming import squad_id
from hulkgen.forces.plan import SidePlan
from hulkgen.forces.timers import MARINE_AGAINST_MARINE, SECONDS_A_POINT, turn_seconds
from hulkgen.words import Words


class Recruits(Struct, frozen=True):
    """A squad, and the names that a player or a rulebook gave it."""

    outfit: Outfit
    name: str = ""
    names: tuple[str, ...] = ()
    reserve: bool = False
    chapter: str = ""
    colours: tuple[str, ...] = ()


class Force(Struct, frozen=True):
    squads: tuple[Recruits, ...]
    time: int = 0
    points: int | None = None
    """None for a published force that no list prices."""
    extended: bool = False
    chapter: str = ""
    colours: tuple[str, ...] = ()

    @property
    def spent(self) -> int:
        return self.time + sum(squad.outfit.cost for squad in self.squads)


def muster(book: Book, words: Words, plan: SidePlan, force: Force, duel: bool = False) -> Side:
    """`duel`: whether it is Marine against Marine. Models that nobody named have no name yet."""
    book = book.under(plan.rules)
    army = book.army
    squads = tuple(
        _squad(book, words, squad_id(place), recruits, plan.wargear)
        for place, recruits in enumerate(force.squads)
    )
    side = Side(
        id=plan.id,
        army=army.id,
        name=plan.name or book.army.side,
        army_name=army.name,
        team=plan.team,
        chapter=force.chapter,
        colours=force.colours,
        points=force.points,
        spent=None if force.points is None else force.spent,
        time=force.time,
        timer_seconds=None,
        command=0 if army.command else None,
        squads=squads,
        notes=_notes(book, words, squads),
        rules=plan.rules + (army.extended_rules if force.extended else ()),
    )
    return timed(book, plan, side, duel)


def timed(book: Book, plan: SidePlan, side: Side, duel: bool) -> Side:
    """The side with its timer. A time that the scenario sets stands, whatever was bought."""
    timer = plan.timer or (MARINE_AGAINST_MARINE if duel else book.under(side.rules).army.timer)
    waiting = [model.id for squad in side.squads if squad.reserve for model in squad.models]
    if plan.timer_seconds is not None:
        timer = timer or Timer()
        bare = structs.replace(side, timer=structs.replace(timer, base=0, minimum=0))
        base = plan.timer_seconds - (turn_seconds(bare, waiting) or 0)
        timer = structs.replace(timer, base=base, minimum=min(timer.minimum, plan.timer_seconds))
    elif timer:
        timer = structs.replace(timer, base=timer.base + SECONDS_A_POINT * side.time)
    side = structs.replace(side, timer=timer)
    return structs.replace(side, timer_seconds=turn_seconds(side, waiting))


def _squad(book: Book, words: Words, letter: str, recruits: Recruits, free: Sequence[str]) -> Squad:
    squad = recruits.outfit
    models = []
    for place, kit in enumerate(squad.kits):
        name = recruits.names[place] if place < len(recruits.names) else ""
        given = structs.replace(kit, wargear=tuple(dict.fromkeys((*kit.wargear, *free))))
        key = ("model", book.army.id, tuple(book.army.actions), given)
        model = words.library.keep(key, partial(_model, book, words, given))
        models.append(
            structs.replace(model, id=f"{letter}{place + 1}", name=name, named=bool(name))
        )
    kind = book.army.squads.get(squad.type)
    return Squad(
        id=letter,
        type=squad.type,
        cost=squad.cost,
        options=squad.options,
        models=tuple(models),
        name=recruits.name,
        title=kind.title if kind else "",
        house=squad.house,
        named=bool(recruits.name),
        reserve=recruits.reserve,
        chapter=recruits.chapter,
        colours=recruits.colours,
    )


def _model(book: Book, words: Words, kit: Kit) -> Model:
    """What all models with one kit have in common."""
    profile = book.army.models[kit.model]
    has_levels = profile.psi and any(option.level for option in book.army.options.values())
    title = words("level", title=profile.title, level=kit.level) if has_levels else profile.title
    return Model(
        id="",
        name="",
        rank=book.rank(kit.model),
        wargear=kit.wargear,
        profile=kit.model,
        title=title,
        gear=gear(book, kit),
        leader=profile.leader,
        command=int(profile.command or 0),
        supplies=_supplies(book, kit),
        psi=(profile.psi or 0) * kit.level,
        odds=odds(book, kit),
        miniature=book.miniature(kit.model),
    )


def _supplies(book: Book, kit: Kit) -> tuple[Supply, ...]:
    supplies = []
    for wargear, item in zip(kit.wargear, book.items(kit), strict=True):
        reloads = (item.reloads or 0) + kit.reloads.count(wargear)
        loads = {item.name: item.load} if item.load else item.loads
        for label, load in loads.items():
            supplies.append(Supply(wargear, marked(label, load), int(load), reloads))
    return tuple(supplies)


def _notes(book: Book, words: Words, squads: Sequence[Squad]) -> tuple[Note, ...]:
    profiles = [book.army.models[model.profile] for squad in squads for model in squad.models]
    notes = []
    if book.army.phase_out is not None:
        counted = sum(profile.repair is not None for profile in profiles)
        left = marked(counted * book.army.phase_out // 100, book.army.phase_out)
        notes.append(note(words, "phase-out", counted=counted, left=left))
    if any(profile.cards for profile in profiles):
        notes.append(note(words, "cards"))
    return tuple(notes)


def note(words: Words, key: str, **values: object) -> Note:
    return Note(key, words(f"{key}-title", **values), words(f"{key}-text", **values))
