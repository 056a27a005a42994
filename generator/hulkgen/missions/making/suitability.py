"""Whether a board suits a scenario, and the warning when it does not."""

from collections.abc import Iterable

from msgspec import structs

from hulkgen.advice import advice
from hulkgen.board.ground import Ground
from hulkgen.board.model import Board
from hulkgen.board.named_measures import Reading, readings
from hulkgen.board.needs import Needs
from hulkgen.errors import warn
from hulkgen.library import Library
from hulkgen.missions.scenario import Scenario, load_needs

LAID = advice("It is legal. More {cards}, sections or {table} may give a better fight.")
MOVED = advice("It is legal. Other ends for {deploy} may give a better fight.")
KEPT = "It is legal, and is used as it is."
SAVED = f"{KEPT} Reroll the board for one that suits."


def readings_for(library: Library, scenario: Scenario, board: Board) -> list[Reading]:
    measures = load_needs(library, scenario).measures
    return readings(measures, Ground.of(board)) if measures else []


def warn_if_unsuited(
    library: Library, scenarios: Iterable[Scenario], board: Board, way_out: str
) -> None:
    """One caution for each scenario whose measures the board misses."""
    for scenario in scenarios:
        missed = [each for each in readings_for(library, scenario, board) if not each.is_met]
        if missed:
            needs = " ".join(f'"{each.measure.text}" ({each.found}).' for each in missed)
            text = "this board falls short of what {name} needs: {needs} {way_out}"
            warn(advice(text, name=scenario.name, needs=needs, way_out=way_out))


def is_marked_alike(one: Needs, other: Needs) -> bool:
    """Whether a board laid for one has the areas, entries and features of the other."""
    return structs.replace(one, measures=()) == structs.replace(other, measures=())
