"""A scenario's rules, put in words for one board and its forces."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from msgspec import Struct, field

from hulkgen.errors import Refusal, quoted, suggest
from hulkgen.forces.matchup import has_guns
from hulkgen.library import Library, is_built_in
from hulkgen.missions.model import Rule, Topic, Track
from hulkgen.missions.rules.named import SecureEntries, StartSecured, TeleportOut
from hulkgen.missions.rules.victory_words import errand_rules, victory_text
from hulkgen.missions.rules.workings import WORKINGS, Battle, Params
from hulkgen.missions.scenario import RuleUse, Scenario, TrackPlan
from hulkgen.missions.twists.parts import changing_the_flow
from hulkgen.missions.twists.wording import twist_rules
from hulkgen.values import Id, Located, Table, to_id
from hulkgen.words import fill, load_template_data

STATED_FOR_EACH_SIDE = ("force", "reinforcements")

SECURING = (SecureEntries.name(), StartSecured.name())

_FIGURE = re.compile(r"[0-9]{1,3}")


class Wording(Struct, frozen=True):
    """One entry of a file in `templates/rules/`."""

    topic: Topic
    text: Located
    title: Located | None = None
    params: dict[str, Any] = field(default={}, name="with")
    """The figures that a scenario may give, with their usual values."""
    table: Table | None = None
    also: tuple[Id, ...] = ()
    """Longer notes that go with this rule on the reference sheet."""


def wordings(library: Library, book: str) -> dict[str, Wording]:
    found: dict[str, Wording] = load_template_data(library, f"rules/{book}.yaml", dict[Id, Wording])
    return found


def facts_of(battle: Battle) -> dict[str, object]:
    """What any rule or story can mention."""
    zones = battle.board.zones
    features: dict[str, list[str]] = {}
    for feature in battle.board.features:
        features.setdefault(feature.kind, []).append(feature.label)
    sides = {
        side.id: {
            "name": side.name,
            "army": side.army_name,
            "models": len(side.models),
            "per_turn": side.blips.per_turn if side.blips else 0,
            "has_total": bool(side.blips and side.blips.total is not None),
            "ambushes": bool(side.blips and side.blips.ambush != 0),
            "rolls_blips": bool(side.blips and side.blips.tables),
            "models_a_turn": side.models_a_turn,
            "entries": [entry.id for entry in battle.entries(side)],
            "groups": _groups(battle, side.id),
            "zones": [zone.id for zone in battle.deployment(side)],
        }
        for side in battle.sides
    }
    objectives = [zone for zone in zones if zone.kind == "objective"]
    return {
        "us": battle.sides[0].name,
        "them": battle.enemy.name,
        "timed": battle.sides[0].timer_seconds is not None,
        "commanded": battle.sides[0].command is not None,
        "flow_twists": changing_the_flow(battle.twists),
        "ambusher": _ambusher(battle),
        "sides": sides,
        "enemy": sides[battle.enemy.id],
        "objective": (objectives[0].label or "objective").lower() if objectives else "objective",
        "objectives": [zone.id for zone in objectives],
        "exits": [zone.id for zone in zones if zone.kind == "exit"],
        "features": features,
        "decks": len(battle.board.decks),
    }


def _ambusher(battle: Battle) -> str:
    """The kind of model behind a blip of one, which a real ambush blip is too, if there is one."""
    blips = battle.enemy.blips
    broods = blips.contents.get("1", ()) if blips else ()
    return next((kind for brood in broods for kind in brood), "")


def _groups(battle: Battle, side: str) -> list[list[str]]:
    groups: dict[str, list[str]] = {}
    for entry in battle.board.entries:
        if entry.side == side and entry.group:
            groups.setdefault(entry.group, []).append(entry.id)
    return list(groups.values())


def word_rules(
    library: Library,
    scenario: Scenario,
    battle: Battle,
    solo: bool,
    added: Sequence[Rule] = (),
    without: Sequence[str] = (),
) -> tuple[Rule, ...]:
    """Every rule of a mission. One that is `added` takes the place of its namesake."""
    book = wordings(library, "scenarios")
    uses = [use for use in _uses(scenario, battle, book) if to_id(use.name) not in without]
    teleports = any(to_id(use.name) == TeleportOut.name() for use in uses)
    victory = victory_text(library, battle, teleports) if battle.victory else ""
    secures = any(to_id(use.name) in SECURING for use in uses)
    facts = facts_of(battle) | {"solo": solo, "victory": victory, "secures": secures}
    waiting = list(added)
    rules: list[Rule] = []
    for use in uses:
        if any(rule.name == to_id(use.name) for rule in added):
            rules += [rule for rule in waiting if rule.name == to_id(use.name)]
            waiting = [rule for rule in waiting if rule.name != to_id(use.name)]
        elif worded := _word(library, use, book, battle, facts):
            rules.append(worded)
    rules += [*waiting, *twist_rules(library, battle)]
    if len(battle.sides) == 2:  # The missions for three sides word their own.
        errands = errand_rules(library, battle, teleports)
        rules = [*(rule for rule in errands if all(rule.name != r.name for r in rules)), *rules]
    notes = [(book, note) for rule in rules if rule.name in book for note in book[rule.name].also]
    notes += _board_notes(library, battle)
    if solo:
        steps = _solo_steps(library, battle)
        notes += [(steps, name) for name in steps]
    for source, name in notes:
        is_new = name not in without and all(rule.name != name for rule in rules)
        if is_new and (worded := _word(library, RuleUse(Located(name)), source, battle, facts)):
            rules.append(worded)
    return tuple(rules)


def _uses(scenario: Scenario, battle: Battle, book: Mapping[str, Wording]) -> Iterator[RuleUse]:
    for side in battle.sides:
        for name in STATED_FOR_EACH_SIDE:
            yield RuleUse(Located(name), {"side": side.id})
    yield from scenario.rules
    named = [book[name].topic for use in scenario.rules if (name := to_id(use.name)) in book]
    if battle.victory and "victory" not in [*named, *(use.topic for use in scenario.rules)]:
        yield RuleUse(Located("victory"))


def _solo_steps(library: Library, battle: Battle) -> dict[str, Wording]:
    """Deathwing's procedure, with house rules in its place for an enemy that it cannot run."""
    enemy, steps = battle.enemy, wordings(library, "solo")
    if not enemy.blips or has_guns(library, enemy):
        steps = steps | wordings(library, "solo-armed")
    return steps if enemy.blips else steps | wordings(library, "solo-bought")


def _board_notes(library: Library, battle: Battle) -> list[tuple[dict[str, Wording], str]]:
    """Terrain brings its own rules: each is filed under the kind of its feature or door."""
    board = battle.board
    kinds = {feature.kind for feature in board.features} | {door.kind for door in board.doors}
    kinds |= {board.style, "decks" if len(board.decks) > 1 else "door"}
    kinds |= {"rubble" for twist in battle.twists if "rubble" in twist.effects}
    if kinds <= {"door", "hulk"}:
        return []
    book = wordings(library, "terrain")
    return [(book, name) for name in book if name in kinds]


def _word(
    library: Library,
    use: RuleUse,
    book: Mapping[str, Wording],
    battle: Battle,
    facts: Mapping[str, object],
) -> Rule | None:
    name = to_id(use.name)
    wording = book.get(name) or _own_wording(use, book)
    params = _figures(use, wording, battle)
    if working := WORKINGS.get(name):
        if (worked := working(battle, params)) is None:
            return None
        params |= worked
    values = {**facts, **params}
    if "side" in params:
        side = battle.side(params)
        values |= {"they": side.name, "goes_first": side is battle.sides[0]}
        values["squad_names"] = {squad.id: squad.name or squad.id for squad in side.squads}
    text = " ".join(fill(library, _source(use, wording, battle), values).split())
    if not text:
        return None
    title = use.title or wording.title
    return Rule(
        name=name,
        params=params,
        topic=use.topic or wording.topic,
        text=text,
        title=fill(library, title, values) if title else "",
        table=use.table or wording.table,
        track=_track(use.track) if use.track else None,
    )


def _source(use: RuleUse, wording: Wording, battle: Battle) -> str:
    """A rule's template. A victory list words the victory, unless a player has done so himself."""
    is_ours = is_built_in(wording.text.file or "")
    if battle.victory and wording.topic == "victory" and is_ours and not use.text:
        return "{{ victory }}"
    return use.text or wording.text


def _refusal(use: RuleUse, cause: str, way_out: str) -> Refusal:
    return Refusal(cause, way_out, file=use.name.file, line=use.name.line)


def _own_wording(use: RuleUse, book: Mapping[str, Wording]) -> Wording:
    if use.text is None:
        way_out = f"{suggest(to_id(use.name), book)} A rule of your own needs a `text`."
        raise _refusal(use, f"there is no rule {quoted(use.name)}", way_out)
    return Wording("special", use.text, params=use.params)


def _figures(use: RuleUse, wording: Wording, battle: Battle) -> Params:
    """The rule's usual figures with the scenario's over them, each of the type it should be."""
    params = dict(wording.params)
    sides = [side.id for side in battle.sides]
    for typed, value in use.params.items():
        key = typed if typed in params else to_id(typed).replace("-", "_")
        if key == "side":
            if (value := to_id(str(value))) not in sides:
                raise _refusal(use, f"there is no side {quoted(value)}", suggest(value, sides))
        elif key not in params:
            cause = f"the rule {quoted(use.name)} has no figure {quoted(typed)}"
            raise _refusal(use, cause, suggest(key, params))
        elif type(params[key]) is int and value != params[key]:
            if not _FIGURE.fullmatch(str(value)):
                cause = f"{quoted(typed)} should be a whole number from 0 to 999"
                raise _refusal(use, cause, "Correct it.")
            value = int(value)
        params[key] = value
    return params


def _track(plan: TrackPlan) -> Track:
    if isinstance(plan.boxes, int):
        return Track(plan.label, tuple(str(number + 1) for number in range(plan.boxes)))
    return Track(plan.label, plan.boxes)
