"""Carrying a player's edits of a mission file over to the changed mission.

Three missions are compared: the `saved` one, the same one `unedited`, and the `changed` one. What
the change leaves alone stays as it was saved. An edit that the change outdates is warned of.
"""

from collections import Counter
from collections.abc import Callable, Iterable
from typing import TypeVar

from msgspec import convert, structs, to_builtins

from hulkgen.errors import quoted, warn
from hulkgen.forces.model import Reference
from hulkgen.forces.profiles import Troops
from hulkgen.missions.model import Mission, Story

T = TypeVar("T")


def with_edits(changed: Mission, saved: Mission, unedited: Mission) -> Mission:
    """The changed mission, with the saved rules, reference and figures wherever they still hold."""
    three = (changed, saved, unedited)
    tables = _merged("table", lambda table: table.title, *(m.reference.tables for m in three))
    notes = _merged("note", lambda note: note.id, *(m.reference.notes for m in three))
    return structs.replace(
        changed,
        rules=_merged("rule", lambda rule: rule.name, *(m.rules for m in three)),
        reference=Reference(tables, notes),
        **{
            key: _chosen(f"'{key}'", *(getattr(m, key) for m in three))
            for key in ("victory", "arrivals", "terrain", "troops")
        },
    )


def story_after(changed: Mission, saved: Mission, unedited: Mission) -> Story:
    """The saved story, unless it tells of another army, kind of ship or twist."""
    now, before = (
        ([side.army for side in m.sides], m.board.style, [twist.id for twist in m.twists])
        for m in (changed, saved)
    )
    if now == before:
        return saved.story
    three = (changed.story, saved.story, unedited.story)
    # A leader's name can differ in a story that nobody edited, so the warning claims no edit.
    return structs.replace(
        saved.story,
        title=_chosen("the title", *(story.title for story in three)),
        text=_chosen("the story", *(story.text for story in three)),
    )


def troops_after(changed: Troops, saved: Troops, unedited: Troops) -> Troops:
    """Figure by figure, since edited guns too need a score against each new model."""
    return convert(_figures(*map(to_builtins, (changed, saved, unedited))), Troops)


def _figures(changed: object, saved: object, unedited: object) -> object:
    if isinstance(changed, dict) and isinstance(saved, dict) and isinstance(unedited, dict):
        three = (changed, saved, unedited)
        merged = {key: _figures(*(each.get(key) for each in three)) for key in changed | saved}
        return {key: value for key, value in merged.items() if value is not None}
    return changed if saved == unedited else saved


def _chosen(what: str, changed: T, saved: T, unedited: T) -> T:
    if changed == unedited:
        return saved
    if saved not in (unedited, changed):
        warn(f"{what} had to be written anew, so any edit of it is not in the changed mission.")
    return changed


def _merged(
    noun: str,
    name_of: Callable[[T], str],
    changed: Iterable[T],
    saved: Iterable[T],
    unedited: Iterable[T],
) -> tuple[T, ...]:
    """Lists are merged item by item, so an item that a player added or removed stays so."""
    new, own, old = (_by_name(name_of, items) for items in (changed, saved, unedited))
    # A player's own order stands while the change adds no item and removes none.
    order = own | new if new.keys() == old.keys() else new | own
    merged = (
        _chosen(f"the {noun} {quoted(key[0])}", new.get(key), own.get(key), old.get(key))
        for key in order
    )
    return tuple(item for item in merged if item is not None)


def _by_name(name_of: Callable[[T], str], items: Iterable[T]) -> dict[tuple[str, int], T]:
    """Namesakes, such as each side's `force` rule, are told apart by their order."""
    seen: Counter[str] = Counter()
    named = {}
    for item in items:
        seen[name_of(item)] += 1
        named[name_of(item), seen[name_of(item)]] = item
    return named
