"""`hulkgen board check`."""

from collections.abc import Sequence
from itertools import groupby
from pathlib import Path

import click
from msgspec import structs

from hulkgen.app.boards.checking import Need, Verdict, judge_board
from hulkgen.board.drawn.joins import letter_sections
from hulkgen.board.measures import Measures
from hulkgen.board.model import UNKNOWN_SECTION, Board
from hulkgen.board.pieces.collection import Collections
from hulkgen.cli import flags
from hulkgen.cli.standing import standing_settings
from hulkgen.cli.terminal import show, show_json, show_rows
from hulkgen.errors import place
from hulkgen.missions.making.command import shell_word
from hulkgen.words import counted, listed

WIDEST_PICTURE = 96


@click.command("check")
@click.argument("file", type=flags.FILE)
@flags.collection
@flags.table
@flags.pack
@flags.as_json
def command(
    file: Path,
    collection: Collections | None,
    table: str | None,
    packs: tuple[str, ...],
    as_json: bool,
) -> None:
    """Find the sections, measures and faults of a board that you drew, or of a saved mission.

    It exits with 1 if the board is illegal. A board that is too big for your collection or your
    table, or that does not suit its scenario, is still legal.

    \b
    Examples:
      hulkgen init board mine.yaml
      hulkgen board check mine.yaml
      hulkgen board check mine.yaml --collection box.yaml --table 120x90cm
      hulkgen board check output/raid-42.mission.yaml --json
    """
    settings = standing_settings()
    collection, table = collection or settings.collection, table or settings.table
    verdict = judge_board(file, collection=collection, table=table, packs=packs).heeded()
    problems = verdict.problems
    if as_json:
        show_json(
            {"legal": not problems, "problems": problems}
            | structs.asdict(verdict.measures)
            | {"missing": verdict.board.missing, "fits_table": verdict.fits_table}
            | {"needs": [_as_json(need) for need in verdict.needs]}
        )
    else:
        _show_joins(verdict.board, verdict.measures)
        _show_parts(verdict, file)
        _show_measures(verdict)
        _show_needs(verdict.needs)
        for problem in problems:
            show(f"{place(str(file), problem.line)}{problem.message}")
        faults = counted(len(problems), "fault")
        show(f"The board is not legal: {faults}." if problems else "The board is legal.")
    if problems:
        click.get_current_context().exit(1)


def _as_json(need: Need) -> dict[str, object]:
    measure = need.reading.measure
    return {
        "measure": measure.name,
        "text": str(measure.text),
        "scenarios": [scenario.id for scenario in need.scenarios],
        "figure": need.reading.figure,
        "least": measure.least,
        "most": measure.most,
        "met": need.reading.is_met,
    }


def _show_needs(needs: Sequence[Need]) -> None:
    for scenarios, group in groupby(needs, key=lambda need: need.scenarios):
        show(f"For {listed(scenario.name for scenario in scenarios)}:")
        for reading in (need.reading for need in group):
            show(f"  {'yes' if reading.is_met else 'NO':3}  {reading.measure.text}")
            show(f"       ({reading.found}; wanted: {reading.measure.wanted})")
        show()


def _show_joins(board: Board, measures: Measures) -> None:
    if board.name:
        show(f"{board.name}\n")
    if measures.squares and max(measures.width, measures.height) <= WIDEST_PICTURE:
        decks = letter_sections(board.sections)
        for deck, rows in decks.items():
            of_deck = f" of deck {deck + 1}" if len(decks) > 1 else ""
            show(f"Sections{of_deck}, a letter for each:")
            show("".join(f"  {row}\n" for row in rows))


def _show_parts(verdict: Verdict, file: Path) -> None:
    board, export = verdict.board, f"hulkgen board export {shell_word(str(file))}"
    if board.style == "hive":
        show(f"A hive ship is printed: {export} -o poster.pdf\n")
        return
    rows = [(p.kind, str(p.needed), str(p.owned), str(p.lacking or "")) for p in verdict.parts]
    show_rows([("Part", "Needed", "Owned", "Lacking"), *rows])
    if UNKNOWN_SECTION in board.missing:
        show(f"No sections can build all of it. For a poster: {export} -o poster.pdf")
    elif board.missing:
        show(f"To print what is lacking: {export} --missing -o pieces.pdf")
    show()


def _show_measures(verdict: Verdict) -> None:
    rows = [
        (each.name, "-" if each.figure is None else str(each.figure), each.published)
        for each in verdict.comparisons
    ]
    show_rows([("Measure", "This board", "Published missions"), *rows])
    if (fits := verdict.fits_table) is not None:
        show("It fits your table." if fits else "It does not fit your table, either way round.")
    show()
