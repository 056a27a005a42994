"""The figures and rules for exactly the models, weapons and terrain in play."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from functools import reduce
from typing import NamedTuple

from hulkgen.forces.armies.army_list import Book, Kit, load_book
from hulkgen.forces.armies.figures import AUTOMATIC, NO_EFFECT, Blows, Score, marked
from hulkgen.forces.armies.squad_options import in_passing
from hulkgen.forces.armies.wargear import GENESTEALER, Armoury, Item, Shot, SpecialRule
from hulkgen.forces.model import Note, Reference, Side
from hulkgen.forces.troops import kits_of
from hulkgen.library import Library
from hulkgen.values import Table
from hulkgen.words import Words, plural

NOTHING = "–"
DUEL_TIMER = "duel-timer"
DUEL_RULES = (DUEL_TIMER, "duel-interrupts", "duel-sections")
LEADER = "blip-leader"


class Leader(NamedTuple):
    """One of a side's rank and file, with AP and close assault dice of its own."""

    side: str
    ap: int
    dice: int
    name: str = ""


class Present(NamedTuple):
    """One army's share of what is in play."""

    book: Book
    kits: tuple[Kit, ...]
    rules: tuple[str, ...]
    has_reloads: bool = True
    is_timed: bool = False
    leader: tuple[Leader, Kit] | None = None
    """With the kit of the rank and file."""

    @property
    def items(self) -> dict[str, Item]:
        carried = {name for kit in self.kits for name in kit.wargear}
        return {name: item for name, item in self.book.armoury.items.items() if name in carried}

    @property
    def shots(self) -> list[Shot]:
        return [shot for item in self.items.values() for shot in item.shots.values()]

    @property
    def targets(self) -> set[str]:
        return {self.book.target(kit.model) for kit in self.kits}

    @property
    def brings(self) -> set[str]:
        """All that a clause of a rule can need."""
        found = {
            *self.items,
            *self.rules,
            *(rule for kit in self.kits for rule in self.book.rules(kit)),
        }
        found.update(each for shot in self.shots for each in (*shot.traits, *shot.effects))
        found.update(shot.leaves for shot in self.shots if shot.leaves)
        if any(self.book.army.models[kit.model].cards for kit in self.kits):
            found.add("cards")
        return found


def reference_for(
    library: Library,
    sides: Sequence[Side],
    terrain: Collection[str] = (),
    extras: Sequence[str] = (),
    leader: Leader | None = None,
) -> Reference:
    """The tables and notes for what these sides put in play.

    `terrain` holds kinds of feature, and `extras` the ids of wargear that is found in play.
    """
    armies = [_present(library, side, extras, leader) for side in sides]
    return reference_of(library, armies, terrain)


def leader_note(library: Library, side: Side, leader: Leader) -> Note | None:
    """For the sheet of the side that it leads."""
    army, words = _present(library, side, (), leader), Words(library, "forces")
    if not army.leader:
        return None
    title, ap, front, flank, *_ = _model(words, army.book, army.leader[1], leader)
    usual = army.book.army.models[army.leader[1].model].title
    return Note(LEADER, title, words("leader-text", ap=ap, front=front, flank=flank, usual=usual))


def _rank_and_file(side: Side, kits: Sequence[Kit]) -> Kit | None:
    """The commonest model behind the first counter in the cup."""
    if not side.blips:
        return None
    face = next((face for face, count in side.blips.cup.items() if count), "")
    hidden: Counter[str] = Counter()
    for brood in side.blips.contents.get(face, ()):
        hidden.update(brood)
    return max(kits, key=lambda kit: hidden[kit.model], default=None)


def _present(library: Library, side: Side, extras: Sequence[str], leader: Leader | None) -> Present:
    book = load_book(library, side.army).under(side.rules)
    known = kits_of(book, side)
    rules = book.army.rules + side.rules
    found = [book.armoury.items[name] for name in extras if name in book.armoury.items]
    rules += tuple(rule for item in found for rule in item.rules)
    if side.blips and book.army.blips:
        rules += (*book.army.blips.rules, "turning-blips")
    if side.timer and side.timer.rule == "marine-against-marine":
        rules += DUEL_RULES
    order = list(book.army.models)
    kits = tuple(sorted(known, key=lambda kit: order.index(kit.model)))
    # What blips turn into, and what is found in play, comes with its own reloads.
    unlisted = [*found, *(item for kit in kits if side.blips for item in book.items(kit))]
    supplies = [supply for model in side.models for supply in model.supplies]
    has_reloads = any(each.reloads for each in supplies) or any(each.reloads for each in unlisted)
    usual = _rank_and_file(side, known)
    led = (leader, usual) if leader and usual and leader.side == side.id else None
    return Present(book, kits, rules, has_reloads, side.timer is not None, led)


def reference_of(
    library: Library, armies: Sequence[Present], terrain: Collection[str] = ()
) -> Reference:
    if not armies:
        return Reference()
    words = Words(library, "forces")
    armoury = reduce(Armoury.plus, [army.book.armoury for army in armies])
    targets = _targets(armoury, armies, terrain)
    tables = (
        _models(words, armies),
        _actions(words, armies),
        _weapons(words, armoury, armies, targets),
    )
    notes = _notes(words, armoury, armies, targets)
    return Reference(tuple(table for table in tables if table.rows), notes)


def _targets(armoury: Armoury, armies: Sequence[Present], terrain: Collection[str]) -> list[str]:
    """The kinds of target that get a column.

    An army on its own is shown against Genestealers and Terminators. There are always doors.
    """
    present = {"door", *(target for army in armies for target in army.targets)}
    if len(armies) == 1:
        present |= {GENESTEALER, "terminator"}
    return [
        name
        for name, target in armoury.targets.items()
        if name in present or any(feature in terrain for feature in target.terrain)
    ]


def _models(words: Words, armies: Sequence[Present]) -> Table:
    rows: dict[tuple[str, ...], None] = {}
    for army in armies:
        rows |= dict.fromkeys(_model(words, army.book, kit) for kit in army.kits)
        if army.leader:
            leader, usual = army.leader
            rows[_model(words, army.book, usual, leader)] = None
    keys = ("model", "ap", "front", "flank", "hit-as", "special")
    return trimmed(Table(words("models"), tuple(map(words, keys)), tuple(rows)))


def _model(words: Words, book: Book, kit: Kit, leader: Leader | None = None) -> tuple[str, ...]:
    profile, rolls = book.army.models[kit.model], list(book.blows(kit))
    ap = book.ap(kit.model).shown
    arms = [in_passing(i.name) for i in book.items(kit) if i.front != Blows()]
    title = f"{profile.title}, {', '.join(arms)}" if arms else profile.title
    if leader:
        title = words("leader-named" if leader.name else "leader-title", name=leader.name)
        # It loses as many dice to a flank attack as the others do.
        ap, more = str(leader.ap), leader.dice - rolls[0].dice
        rolls = [roll._replace(dice=max(roll.dice + more, 1)) for roll in rolls]
    front, side, rear = (_blows(words, blows) for blows in rolls)
    if profile.fends is not None:
        front = side = rear = words("fends", score=_score(words, profile.fends))
    flank = side if side == rear else f"{side} / {rear}"
    special = [book.armoury.rules[rule].title for rule in profile.rules]
    if profile.repair is not None:
        special.insert(0, words("repairs", score=_score(words, profile.repair)))
    if profile.command:
        special.insert(0, words("commands", points=profile.command.shown))
    hit_as = book.armoury.targets[book.target(kit.model)].name
    return title, ap, front, flank, hit_as, ", ".join(special)


def _blows(words: Words, blows: Blows) -> str:
    roll = f"{blows.dice}D6" + (f"{blows.bonus:+d}".replace("-", "−") if blows.bonus else "")
    parries = words(plural(blows.parries, "parry", "parries"), number=blows.parries)
    return marked(f"{roll}, {parries}" if blows.parries else roll, blows)


def _actions(words: Words, armies: Sequence[Present]) -> Table:
    costs = {army.book.army.name: army.book.army.actions for army in armies}
    actions = list(dict.fromkeys(action for own in costs.values() for action in own))
    titles = [words(f"action-{name}") if f"action-{name}" in words else name for name in actions]
    rows = tuple(
        (name, *(own[action].shown if action in own else NOTHING for action in actions))
        for name, own in costs.items()
    )
    return Table(words("actions"), (words("army"), *titles), rows)


def _weapons(
    words: Words, armoury: Armoury, armies: Sequence[Present], targets: Sequence[str]
) -> Table:
    rows: dict[tuple[str, ...], None] = {}
    for army in armies:
        friends = _friends(army, armies)
        for item in army.items.values():
            for shot in item.shots.values():
                spared = friends if "bio" in shot.traits else set()
                scores = [
                    NOTHING if target in spared else _to_kill(words, armoury, shot, target)
                    for target in targets
                ]
                name = f"{item.name}: {shot.name}" if shot.name else item.name
                figures = shot.ap.shown, _range(words, shot), shot.dice.shown
                rows[name, *figures, *scores, _ammo(item), _use(words, shot)] = None
    columns = (
        *map(words, ("weapon", "ap", "range", "dice")),
        *(armoury.targets[target].name for target in targets),
        *map(words, ("ammo", "use")),
    )
    return trimmed(Table(words("weapons"), columns, tuple(rows)))


def trimmed(table: Table) -> Table:
    """The table without its empty columns."""
    kept = [n for n in range(len(table.columns)) if not n or any(row[n] for row in table.rows)]
    rows = tuple(tuple(row[n] for n in kept) for row in table.rows)
    return Table(table.title, tuple(table.columns[n] for n in kept), rows)


def _score(words: Words, score: Score) -> str:
    named = {AUTOMATIC: words("automatic"), NO_EFFECT: words("no-effect"), 6: "6"}
    return marked(named.get(score, f"{score}+"), score)


def _to_kill(words: Words, armoury: Armoury, shot: Shot, target: str) -> str:
    score, hits = armoury.score(shot, target), armoury.targets[target].hits
    if hits == 1 or score in (AUTOMATIC, NO_EFFECT):
        return _score(words, score)
    return words("several-hits", score=_score(words, score), hits=hits.shown)


def _range(words: Words, shot: Shot) -> str:
    if shot.range is None:
        return marked(words("next-section" if "thrown" in shot.traits else "any-range"), shot.dice)
    if shot.range == 0:
        return marked(words("own-section"), shot.range)
    if shot.nearest is None:
        return shot.range.shown
    return marked(f"{shot.nearest}–{shot.range}", shot.nearest, shot.range)


def _ammo(item: Item) -> str:
    return item.load.shown if item.load else " + ".join(n.shown for n in item.loads.values())


def _use(words: Words, shot: Shot) -> str:
    traits = [words(f"trait-{trait}") for trait in shot.traits]
    if shot.sustained:
        traits.append(words("trait-sustained", most=shot.sustained.shown))
    return ", ".join(filter(None, traits))


def _notes(
    words: Words, armoury: Armoury, armies: Sequence[Present], targets: Sequence[str]
) -> tuple[Note, ...]:
    wanted = dict.fromkeys(_rules_in_play(armoury, armies, targets))
    rules = {name: armoury.rules[name] for name in wanted if name in armoury.rules}
    if not any(army.has_reloads for army in armies):
        rules = {name: rule for name, rule in rules.items() if not rule.needs_reloads}
    instead = {rule.replaces: rule for rule in rules.values() if rule.replaces}
    notes = [
        Note(name, rule.title, _text(armoury, instead.get(name, rule), name, armies))
        for name, rule in rules.items()
        if not rule.replaces
    ]
    for army in armies:
        notes += [
            Note(name, item.name, item.text) for name, item in army.items.items() if item.text
        ]
    return tuple({(note.title, note.text): note for note in notes}.values())


def _text(armoury: Armoury, rule: SpecialRule, name: str, armies: Sequence[Present]) -> str:
    texts = [rule.text]
    for clause in (armoury.clauses[each] for each in rule.clauses):
        sides = (army for army in armies if name in army.rules or not clause.is_own)
        # An army on its own may meet any other.
        is_sure = not clause.needs or (len(armies) == 1 and not clause.is_own)
        if is_sure or any(army.brings.intersection(clause.needs) for army in sides):
            texts.append(clause.text)
    return " ".join(texts)


def _friends(army: Present, armies: Sequence[Present]) -> set[str]:
    """The kinds of target that only this army has."""
    return army.targets.difference(*(other.targets for other in armies if other is not army))


def _can_need_one(
    armoury: Armoury, army: Present, armies: Sequence[Present], targets: Sequence[str]
) -> bool:
    """Whether any shot kills on a 1.

    Nobody aims at a friend, but a shot that covers an area can hit one.
    """
    friends = _friends(army, armies) if len(armies) > 1 else set()
    return any(
        AUTOMATIC < armoury.score(shot, target) <= min(1 + (shot.sustained or 0), 6)
        for shot in army.shots
        for target in targets
        if target not in friends or shot.fills_section or "arc" in shot.traits
    )


def _rules_in_play(
    armoury: Armoury, armies: Sequence[Present], targets: Sequence[str]
) -> Iterator[str]:
    if len(armies) > 1:
        yield from ["turn", "timer"] if any(army.is_timed for army in armies) else ["turn"]
    shots = [shot for army in armies for shot in army.shots]
    if shots:
        yield "shooting"
    if any(shot.fills_section for shot in shots):
        yield "section"
    if any("overwatch" in shot.traits for shot in shots):
        yield "overwatch"
    if any(_can_need_one(armoury, army, armies, targets) for army in armies):
        yield "hits-on-one"
    yield "close-assault"
    if any(army.book.blows(kit)[0].parries for army in armies for kit in army.kits):
        yield "parry"
    for army in armies:
        for name in army.rules:
            rule = armoury.rules.get(name)
            if rule and (not rule.needs or rule.needs in army.items):
                yield name
    for army in armies:
        for kit in army.kits:
            yield from army.book.rules(kit)
    brought = {each for army in armies for each in army.brings}
    yield from (name for name, rule in armoury.rules.items() if brought & set(rule.brought_by))
