"""The leader that a rule or a twist brings, for the sheets to show."""

from collections.abc import Sequence

from msgspec.structs import replace

from hulkgen.forces.model import Side
from hulkgen.forces.sheets.reference import LEADER, Leader, leader_note
from hulkgen.library import Library
from hulkgen.missions.model import Rule
from hulkgen.missions.rules import named
from hulkgen.missions.twists.parts import Twist


def leader_of(side: str, rules: Sequence[Rule], twists: Sequence[Twist]) -> Leader | None:
    for rule in rules:
        if rule.name == named.Leader.name() and (figures := rule.typed(named.Leader)):
            return Leader(side, figures.ap, figures.dice)
    for twist in twists:
        for step in twist.do:
            if step.leader:
                return Leader(side, step.leader.ap, step.leader.dice, twist.name)
    return None


def with_leader_note(library: Library, side: Side, leader: Leader | None) -> Side:
    """A saved side may have the note of a leader that has since changed or gone."""
    notes = tuple(note for note in side.notes if note.id != LEADER)
    note = leader_note(library, side, leader) if leader else None
    return replace(side, notes=(*notes, note) if note else notes)
