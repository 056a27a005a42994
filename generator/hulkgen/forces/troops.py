"""A side and its army list -> the figures of what it can put in play."""

from collections.abc import Collection, Sequence

from msgspec.structs import replace

from hulkgen.forces.armies.army_list import Book, Kit, load_book
from hulkgen.forces.armies.figures import NO_EFFECT, Blows, Figure
from hulkgen.forces.armies.wargear import Armoury, Item, Shot
from hulkgen.forces.model import Model, Side
from hulkgen.forces.profiles import FireMode, Profile, Roll, Troops, Weapon
from hulkgen.library import Library


def kits_of(book: Book, side: Side) -> list[Kit]:
    """Each kind of model in a side, less those from a pack that is not given now."""
    kits = [Kit(*each) for each in dict.fromkeys((m.profile, m.wargear) for m in side.models)]
    kits += [book.kit(model) for model in side.profiles if model in book.army.models]
    return [kit for kit in dict.fromkeys(kits) if book.knows(kit)]


def second_drawers(side: Side, troops: Troops) -> list[Model]:
    """The models for whose sake a side may draw its command points a second time."""
    kinds = {profile.kind for profile in troops.profiles if "second-draw" in profile.rules}
    return [model for model in side.models if model.profile in kinds]


def troops_of(
    library: Library,
    sides: Sequence[Side],
    terrain_targets: Collection[str],
    finds: Sequence[str] = (),
) -> dict[str, Troops]:
    """Each side's figures, with scores against everything that is in this mission.

    `finds` are wargear that anybody may pick up in it.
    """
    books = [load_book(library, side.army).under(side.rules) for side in sides]
    armoury, targets, in_play = Armoury(), {"door", *terrain_targets}, set[str]()
    for book, side in zip(books, sides, strict=True):
        armoury = armoury.plus(book.armoury)
        kits = kits_of(book, side)
        carried = _carried(book, kits, finds).values()
        targets.update(book.target(kit.model) for kit in kits)
        targets.update(item.hit_as for item in carried)
        in_play.update(book.army.rules, side.rules, *(item.rules for item in carried))
        in_play.update(*map(book.rules, kits))
    rules = {name: rule for name, rule in armoury.rules.items() if name in in_play}
    armoury = replace(armoury, rules=rules)
    present = [target for target in armoury.targets if target in targets]
    return {
        side.id: _troops(book, side, armoury, present, finds)
        for book, side in zip(books, sides, strict=True)
    }


def _carried(book: Book, kits: Sequence[Kit], finds: Sequence[str]) -> dict[str, Item]:
    items = book.armoury.items
    names = [name for kit in kits for name in kit.wargear]
    names += [stowed for name in names for stowed in items[name].stows]
    return {name: items[name] for name in (*names, *finds) if name in items}


def _named_by(armoury: Armoury, *names: str) -> tuple[str, ...]:
    return tuple(id for id, rule in armoury.rules.items() if not set(names).isdisjoint(rule.names))


def _troops(
    book: Book, side: Side, armoury: Armoury, targets: Sequence[str], finds: Sequence[str]
) -> Troops:
    """`armoury` has the targets of every side, and the rules that are in play."""
    kits = kits_of(book, side)
    carried = _carried(book, kits, finds)
    names = book.army.rules + side.rules
    if side.blips and book.army.blips:
        names += book.army.blips.rules
    known = book.armoury.rules
    rules = {
        name: known[name]
        for name in names
        if name in known and (not known[name].needs or known[name].needs in carried)
    }
    priced = rules | {name: known[name] for item in carried.values() for name in item.rules}
    actions = {name: int(cost) for name, cost in book.army.actions.items()}
    actions |= {name: int(rule.ap) for name, rule in priced.items() if rule.ap is not None}
    # A rule that replaces another comes after it, so the last grenade is the one.
    primed = [rule.primes for rule in rules.values() if rule.primes in carried]
    return Troops(
        actions=actions,
        profiles=tuple(_profile(book, kit, armoury) for kit in kits),
        weapons={name: _weapon(name, item, armoury, targets) for name, item in carried.items()},
        # What a rule drops is already gone from these figures.
        rules=tuple(name for name, rule in rules.items() if not rule.drops),
        primes=primed[-1] if primed else "",
        phase_out=_phase_out(book, side),
        miniatures=_plain(book.army.blips.miniatures) if side.blips and book.army.blips else None,
    )


def _phase_out(book: Book, side: Side) -> int | None:
    if book.army.phase_out is None:
        return None
    kinds = [book.army.models.get(model.profile) for model in side.models]
    return sum(bool(kind and kind.repair) for kind in kinds) * book.army.phase_out // 100


def _profile(book: Book, kit: Kit, armoury: Armoury) -> Profile:
    defined, items = book.army.models[kit.model], book.items(kit)
    front, side, rear = book.blows(kit)
    names = (kit.model, book.rank(kit.model), book.miniature(kit.model), book.target(kit.model))
    left = side
    for item in items:
        left = left.plus(item.left)

    def roll(blows: Blows) -> Roll:
        return Roll(blows.dice, blows.bonus, blows.parries, defined.adds_lowest)

    return Profile(
        kind=kit.model,
        title=defined.title,
        ap=int(book.ap(kit.model)),
        target=book.target(kit.model),
        front=roll(front),
        side=roll(side),
        rear=roll(rear),
        left=None if left == side else roll(left),
        wargear=kit.wargear,
        actions={name: int(cost) for item in items for name, cost in item.actions.items()},
        rules=defined.rules,
        named_by=_named_by(armoury, *names, *kit.wargear),
        repair=_plain(defined.repair),
        repairs_alone=defined.repairs_alone,
        fends=_plain(defined.fends),
        large=defined.large,
        side_command=_plain(defined.side_command),
        in_place_of=_plain(defined.in_place_of),
    )


def _plain(figure: Figure | None) -> int | None:
    return None if figure is None else int(figure)


def _weapon(name: str, item: Item, armoury: Armoury, targets: Sequence[str]) -> Weapon:
    has_own_rule = bool(item.text) and not item.text_is_data
    return Weapon(
        name=item.name,
        modes={mode: _mode(shot, armoury, targets) for mode, shot in item.shots.items()},
        cuts={target: int(cost) for target, cost in item.cuts.items()},
        channels_psi=item.channels_psi,
        overload=_mode(item.overload, armoury, targets) if item.overload else None,
        overheats=_plain(item.overheats),
        explosion=_mode(item.explosion, armoury, targets) if item.explosion else None,
        rules=(name, *item.rules) if has_own_rule else item.rules,
        named_by=_named_by(armoury, name),
        load=_plain(item.load),
        hit_as=item.hit_as,
        stows=item.stows,
    )


def _mode(shot: Shot, armoury: Armoury, targets: Sequence[str]) -> FireMode:
    scores = {target: int(armoury.score(shot, target)) for target in targets}
    hits = {target: int(armoury.targets[target].hits) for target in targets}
    return FireMode(
        ap=int(shot.ap),
        dice=int(shot.dice),
        scores={target: score for target, score in scores.items() if score != NO_EFFECT},
        range=_plain(shot.range),
        nearest=int(shot.nearest or 0),
        sustained=int(shot.sustained or 0),
        rounds=int(shot.rounds),
        traits=shot.traits,
        effects=shot.effects,
        leaves=shot.leaves,
        bullets=shot.bullets,
        hits={target: count for target, count in hits.items() if count > 1},
    )
