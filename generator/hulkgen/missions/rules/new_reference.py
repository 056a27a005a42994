"""What one mission's reference adds to those of the missions before it."""

from collections.abc import Sequence

from msgspec.structs import replace

from hulkgen.forces.model import Reference
from hulkgen.forces.sheets.reference import NOTHING
from hulkgen.missions.model import Mission, Rule
from hulkgen.values import Table


def new_reference(mission: Mission, earlier: Sequence[Mission]) -> Reference:
    """Its notes, and the rows of its tables, that no earlier mission has."""
    known_notes = {note for each in earlier for note in each.reference.notes}
    known_cells = {
        cell
        for each in earlier
        for table in each.reference.tables
        for row in table.rows
        for cell in _cells(table, row)
    }
    tables = (
        replace(table, rows=tuple(r for r in table.rows if not _cells(table, r) <= known_cells))
        for table in mission.reference.tables
    )
    notes = tuple(note for note in mission.reference.notes if note not in known_notes)
    return Reference(tuple(table for table in tables if table.rows), notes)


def new_rules(mission: Mission, earlier: Sequence[Mission]) -> list[Rule]:
    known = {rule.name for each in earlier for rule in each.rules}
    return [rule for rule in mission.rules_on("reference") if rule.name not in known]


def _cells(table: Table, row: Sequence[str]) -> set[tuple[str, ...]]:
    """The cells that are not empty, each with what it is about."""
    cells = zip(table.columns, row, strict=True)
    return {(table.title, row[0], *cell) for cell in cells if cell[1] not in ("", NOTHING)}
