"""The verdict on a board: its faults, its measures, and the parts that it takes."""

from collections.abc import Sequence
from pathlib import Path

from msgspec import Struct, structs

from hulkgen.advice import advice
from hulkgen.app.done import job
from hulkgen.board.check.checker import check_board
from hulkgen.board.drawn.opening import drawn_board
from hulkgen.board.loading import load_supplies
from hulkgen.board.measures import Measures, measure
from hulkgen.board.model import Board
from hulkgen.board.named_measures import Reading
from hulkgen.board.pieces.collection import Collections, Supplies
from hulkgen.board.sections.spare_straights import fits_table
from hulkgen.errors import Refusal
from hulkgen.files.loader import Document, open_document
from hulkgen.library import Library
from hulkgen.missions.making.suitability import readings_for
from hulkgen.missions.scenario import Scenario, load_needs, load_scenario, rolled_scenarios
from hulkgen.values import Problem


class Part(Struct, frozen=True):
    kind: str
    """A section's id, or `door`."""
    needed: int
    owned: int
    lacking: int


class Comparison(Struct, frozen=True):
    """One measure of a board, beside the range of the published missions."""

    name: str
    figure: int | str | None
    published: str


class Need(Struct, frozen=True):
    """One of the scenarios' named measures, as this board reads."""

    reading: Reading
    scenarios: tuple[Scenario, ...]


class Verdict(Struct, frozen=True):
    board: Board
    problems: tuple[Problem, ...]
    measures: Measures
    supplies: Supplies
    fits_table: bool | None
    """None when no table was given."""
    needs: tuple[Need, ...] = ()

    @property
    def parts(self) -> list[Part]:
        collection, lacking = self.supplies.collection, self.board.missing
        owned = collection.sections | {"door": collection.doors}
        needed = self.measures.sections | {"door": self.measures.doors}
        return [
            Part(kind, count, owned.get(kind, 0), lacking.get(kind, 0))
            for kind, count in needed.items()
            if count
        ]

    @property
    def comparisons(self) -> list[Comparison]:
        measures, square = self.measures, self.supplies.collection.square
        width, height = measures.width, measures.height
        extent = f"{width} x {height} ({width * square / 10:g} x {height * square / 10:g} cm)"
        return [
            Comparison("Squares", measures.squares, ""),
            Comparison("Loops", measures.loops, "2-6"),
            Comparison("Rooms", measures.rooms, "3-6"),
            Comparison("Entries", measures.entries, "6-13"),
            Comparison("Steps to the nearest entry", measures.steps_to_entry, "10-17"),
            Comparison("Steps to the objective", measures.steps_to_objective, "24-29"),
            Comparison("Longest line, doors shut", measures.longest_line, "12-19"),
            Comparison("Extent", extent, "up to 41 x 31"),
        ]


@job
def judge_board(
    file: Path,
    *,
    collection: Collections | None = None,
    table: str | None = None,
    packs: Sequence[str] = (),
) -> Verdict:
    """The verdict on a typed board, or on the board of a mission file."""
    document = open_document(file)
    library = Library([*_packs_at_hand(document), *packs], document.root.text("edition"))
    return judge_document(document, library, collection, table)


def judge_document(
    document: Document, library: Library, collection: Collections | None, table: str | None
) -> Verdict:
    """The verdict, with what the scenarios need of the board."""
    verdict = verdict_on(document, load_supplies(library, collection, table))
    scenarios = _scenarios_for(document, library)
    return structs.replace(verdict, needs=_needs(library, scenarios, verdict.board))


def verdict_on(document: Document, supplies: Supplies) -> Verdict:
    board, problems = _judged(document, supplies)
    fits = fits_table(board.floor, supplies) if supplies.table and board.floor else None
    return Verdict(board, tuple(problems), measure(board), supplies, fits)


def _scenarios_for(document: Document, library: Library) -> list[Scenario]:
    """A mission's own scenario or, for a drawn board, those that are rolled."""
    try:
        if document.has("board"):
            names = [document.root.text("scenario") or ""]
        else:
            names = list(dict.fromkeys(rolled_scenarios(library)))
        scenarios = [load_scenario(library, name) for name in names]
        return [scenario for scenario in scenarios if load_needs(library, scenario).measures]
    except Refusal:
        # The board can be judged without the pack that defined its scenario.
        return []


def _needs(library: Library, scenarios: Sequence[Scenario], board: Board) -> tuple[Need, ...]:
    asking: dict[Reading, list[Scenario]] = {}
    for scenario in scenarios:
        for reading in readings_for(library, scenario, board):
            asking.setdefault(reading, []).append(scenario)
    return tuple(Need(reading, tuple(each)) for reading, each in asking.items())


def _packs_at_hand(document: Document) -> list[str]:
    """The packs that a mission file names and that exist. They may define its sections."""
    listed = document.node("options", "packs").bare() if document.has("options") else None
    return (
        [p for p in listed if isinstance(p, str) and Path(p).is_dir()]
        if isinstance(listed, list)
        else []
    )


def _judged(document: Document, supplies: Supplies) -> tuple[Board, list[Problem]]:
    if document.has("events"):
        way_out = advice("Name the .mission.yaml that {job:campaign next} saved beside its PDF.")
        raise Refusal("this is a campaign ledger, not a board", way_out, file=document.file)
    if not document.has("board"):
        drawn = drawn_board(document, supplies)
        return drawn.board, list(drawn.problems)
    # Only the board is read, so that a damaged one gets every fault and not just the first.
    board = Document(document.node("board")).value(Board)
    doors = len(board.doors) if board.style == "hulk" else 0
    problems = [
        structs.replace(p, message=f"square {list(p.square)}: {p.message}") if p.square else p
        for p in check_board(board, supplies.shapes)
    ]
    return structs.replace(board, missing=supplies.lacking(board.sections, doors)), problems
