"""`hulkgen board check`."""

from pathlib import Path

import click
from msgspec import structs

from hulkgen.app.settings import load_settings
from hulkgen.board.check.checker import check_board
from hulkgen.board.drawn.joins import letter_sections
from hulkgen.board.loading import drawn_board, load_supplies
from hulkgen.board.measures import Measures, measure
from hulkgen.board.model import UNKNOWN_SECTION, Board
from hulkgen.board.pieces.collection import Supplies
from hulkgen.board.sections.spare_straights import fits_table
from hulkgen.cli import flags
from hulkgen.cli.terminal import show, show_json, show_rows
from hulkgen.errors import Refusal, place
from hulkgen.files.loader import Document, open_document
from hulkgen.library import Library
from hulkgen.missions.command import shell_word
from hulkgen.values import Problem

WIDEST_PICTURE = 96


@click.command("check")
@click.argument("file", type=flags.FILE)
@flags.collection
@flags.table
@flags.pack
@flags.as_json
def command(
    file: Path, collection: str | None, table: str | None, packs: tuple[str, ...], as_json: bool
) -> None:
    """Find the sections, measures and faults of a board that you drew, or of a saved mission.

    It exits with 1 if the board is illegal. A board that is too big for your collection or your
    table is still legal.

    \b
    Examples:
      hulkgen init board mine.yaml
      hulkgen board check mine.yaml
      hulkgen board check mine.yaml --collection box.yaml --table 120x90cm
      hulkgen board check output/raid-42.mission.yaml --json
    """
    document, settings = open_document(file), load_settings()
    library = Library([*_packs_at_hand(document), *packs])
    supplies = load_supplies(library, collection or settings.collection, table or settings.table)
    board, problems = _judged(document, supplies)
    measures = measure(board)
    fits = fits_table(board.floor, supplies) if supplies.table and board.floor else None
    if as_json:
        verdict = {"legal": not problems, "problems": problems}
        show_json(
            verdict | structs.asdict(measures) | {"missing": board.missing, "fits_table": fits}
        )
    else:
        _show_joins(board, measures)
        _show_parts(board, measures, supplies, file)
        _show_measures(measures, supplies, fits)
        for problem in problems:
            show(f"{place(str(file), problem.line)}{problem.message}")
        faults = f"{len(problems)} fault{'s' * (len(problems) > 1)}"
        show(f"The board is not legal: {faults}." if problems else "The board is legal.")
    if problems:
        click.get_current_context().exit(1)


def _packs_at_hand(document: Document) -> list[str]:
    """A mission's own packs may define its sections."""
    listed = document.node("options", "packs").bare() if document.has("options") else None
    return (
        [p for p in listed if isinstance(p, str) and Path(p).is_dir()]
        if isinstance(listed, list)
        else []
    )


def _judged(document: Document, supplies: Supplies) -> tuple[Board, list[Problem]]:
    if document.has("events"):
        way_out = "Name the .mission.yaml that `hulkgen campaign next` saved beside its PDF."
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


def _show_joins(board: Board, measures: Measures) -> None:
    if board.name:
        show(f"{board.name}\n")
    if measures.squares and max(measures.width, measures.height) <= WIDEST_PICTURE:
        decks = letter_sections(board.sections)
        for deck, rows in decks.items():
            show(f"Sections{f' of deck {deck + 1}' * (len(decks) > 1)}, a letter for each:")
            show("".join(f"  {row}\n" for row in rows))


def _show_parts(board: Board, measures: Measures, supplies: Supplies, file: Path) -> None:
    if board.style == "hive":
        show(
            f"A hive ship is printed: hulkgen board export {shell_word(str(file))} -o poster.pdf\n"
        )
        return
    owned = supplies.collection.sections | {"door": supplies.collection.doors}
    rows = [
        (kind, str(count), str(owned.get(kind, 0)), str(board.missing.get(kind, "")))
        for kind, count in (measures.sections | {"door": measures.doors}).items()
        if count
    ]
    show_rows([("Part", "Needed", "Owned", "Lacking"), *rows])
    export = f"hulkgen board export {shell_word(str(file))}"
    if UNKNOWN_SECTION in board.missing:
        show(f"No sections can build all of it. For a poster: {export} -o poster.pdf")
    elif board.missing:
        show(f"To print what is lacking: {export} --missing -o pieces.pdf")
    show()


def _show_measures(measures: Measures, supplies: Supplies, fits: bool | None) -> None:
    width, height, square = measures.width, measures.height, supplies.collection.square
    extent = f"{width} x {height} ({width * square / 10:g} x {height * square / 10:g} cm)"
    rows = [
        ("Squares", measures.squares, ""),
        ("Loops", measures.loops, "2-6"),
        ("Rooms", measures.rooms, "3-6"),
        ("Entries", measures.entries, "6-13"),
        ("Steps to the nearest entry", measures.steps_to_entry, "10-17"),
        ("Steps to the objective", measures.steps_to_objective, "24-29"),
        ("Longest line, doors shut", measures.longest_line, "12-19"),
        ("Extent", extent, "up to 41 x 31"),
    ]
    figures = [
        (name, "-" if figure is None else str(figure), usual) for name, figure, usual in rows
    ]
    show_rows([("Measure", "This board", "Published missions"), *figures])
    if fits is not None:
        show("It fits your table." if fits else "It does not fit your table, either way round.")
    show()
