"""One reference for several missions, made from the ones that they hold."""

from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

from msgspec import Struct
from msgspec.structs import replace

from hulkgen.forces.model import Note, Reference
from hulkgen.missions.model import Mission, Rule, Topic
from hulkgen.values import Table

Titled = TypeVar("Titled", Note, Rule)
Label = Callable[[str, Sequence[int]], str]
"""A title, marked with the numbers of the missions that it is for."""
Numbered = tuple[int, Table]
"""A table, with the number of its mission."""

MOST_COLUMNS = 12


class _Row(Struct):
    cells: dict[str, str]
    """By column."""
    missions: list[int]


def shared_reference(missions: Sequence[Mission], label: Label) -> Reference:
    """Every table and note once. A note that is not for all is labelled with those it is for."""
    tables: dict[str, list[Numbered]] = {}
    for number, mission in enumerate(missions, 1):
        for table in mission.reference.tables:
            tables.setdefault(table.title, []).append((number, table))
    notes = _once([mission.reference.notes for mission in missions], label)
    merged = []
    for title, namesakes in tables.items():
        groups = _narrow_groups(namesakes)
        for group in groups:
            table, numbers = _merged(group, label), [number for number, _ in group]
            merged.append(replace(table, title=label(title, numbers)) if len(groups) > 1 else table)
    return Reference(tuple(merged), tuple(notes))


def shared_rules(missions: Sequence[Mission], topic: Topic, label: Label) -> list[Rule]:
    """The rules on one topic that several missions share."""
    return _once([mission.rules_on(topic) for mission in missions], label)


def _once(lists: Sequence[Iterable[Titled]], label: Label) -> list[Titled]:
    found: dict[tuple[object, ...], tuple[Titled, list[int]]] = {}
    for number, own in enumerate(lists, 1):
        for each in own:
            table = each.table if isinstance(each, Rule) else None
            found.setdefault((each.title, each.text, table), (each, []))[1].append(number)
    # Two wordings of one rule stand together, where a reader will see that there are two.
    titles = [each.title for each, _ in found.values()]
    return [
        each if len(set(numbers)) == len(lists) else replace(each, title=label(each.title, numbers))
        for each, numbers in sorted(found.values(), key=lambda pair: titles.index(pair[0].title))
    ]


def _narrow_groups(tables: Sequence[Numbered]) -> list[list[Numbered]]:
    """Tables in as few groups as can each be merged and still fit across a page."""
    groups: list[list[Numbered]] = []
    for number, table in tables:
        for group in groups:
            columns = {column for _, each in group for column in each.columns}
            if len(columns.union(table.columns)) <= max(MOST_COLUMNS, len(columns)):
                group.append((number, table))
                break
        else:
            groups.append([(number, table)])
    return groups


def _merged(tables: Sequence[Numbered], label: Label) -> Table:
    """One table with every column. Rows of one name are joined unless their figures differ."""
    columns: list[str] = []
    rows: dict[str, list[_Row]] = {}
    for number, table in tables:
        _add_columns(columns, table.columns)
        for row in table.rows:
            cells = dict(zip(table.columns, row, strict=True))
            namesakes = rows.setdefault(row[0], [])
            if same := next((each for each in namesakes if _agree(each.cells, cells)), None):
                same.cells |= cells
                same.missions.append(number)
            else:
                namesakes.append(_Row(cells, [number]))
    merged = []
    for name, namesakes in rows.items():
        for each in namesakes:
            first = label(name, each.missions) if len(namesakes) > 1 else name
            merged.append((first, *(each.cells.get(column, "") for column in columns[1:])))
    return Table(tables[0][1].title, tuple(columns), tuple(merged))


def _add_columns(columns: list[str], more: Sequence[str]) -> None:
    """Add each new column after the one that it follows in its own table."""
    place = 0
    for column in more:
        if column not in columns:
            columns.insert(place, column)
        place = columns.index(column) + 1


def _agree(ours: dict[str, str], theirs: dict[str, str]) -> bool:
    return all(ours[column] == theirs[column] for column in ours.keys() & theirs.keys())
