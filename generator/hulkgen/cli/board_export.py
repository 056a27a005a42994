"""`hulkgen board export`."""

from pathlib import Path

import click
from msgspec import structs

from hulkgen.board.loading import drawn_board, load_shapes, load_supplies
from hulkgen.board.supplies import parse_length
from hulkgen.cli import flags
from hulkgen.cli.settings import Settings, load_settings
from hulkgen.cli.terminal import say, say_wrote
from hulkgen.errors import Refusal, quoted
from hulkgen.files.loader import open_document
from hulkgen.files.saving import file_name_part, save_output
from hulkgen.library import Library
from hulkgen.missions.model import Options
from hulkgen.missions.saved import check_mission, packs_at_hand
from hulkgen.render.export.subject import Printout, Subject
from hulkgen.render.options import Printing
from hulkgen.words import listed

ENDINGS = (".pdf", ".svg", ".png", ".dd2vtt")


@click.command("export")
@click.argument("file", type=flags.FILE)
@flags.output("A .pdf, .svg, .png or .dd2vtt file.  [default: a PDF in output/]")
@click.option(
    "--layout",
    type=flags.Word(("poster", "pieces")),
    help="For a PDF: the whole board on sheets to glue, or sections to cut out.  [default: poster]",
)
@click.option("--square", metavar="SIZE", help="Such as 30mm or 1.25in.  [default: the board's]")
@click.option("--missing", is_flag=True, help="Only the pieces that your collection lacks.")
@flags.paper
@flags.ink
@flags.collection
@flags.pack
def command(
    file: Path,
    output: Path | None,
    layout: str | None,
    square: str | None,
    missing: bool,
    paper: str | None,
    ink: str | None,
    collection: str | None,
    packs: tuple[str, ...],
) -> None:
    """Print a board at true scale, or save it for a virtual tabletop.

    FILE is a mission file, a board that you typed, or a campaign's ledger.

    \b
    Examples:
      hulkgen board export output/raid-42.mission.yaml -o poster.pdf
      hulkgen board export output/raid-42.mission.yaml -o pieces.pdf --layout pieces --ink low
      hulkgen board export my-board.yaml -o extra.pdf --missing --collection mine.yaml
      hulkgen board export ours.yaml -o tonight.dd2vtt
    """
    ending = output.suffix.lower() if output else ".pdf"
    _check_choices(output, ending, layout, missing)
    layout = "pieces" if missing else layout or "poster"
    settings = load_settings()
    subject, library = _open(file, packs, collection, settings)
    saved = subject.mission.options if subject.mission else Options()
    printing = settings.printing(paper or saved.paper, ink or saved.ink)
    size = subject.board.square_mm if square is None else parse_length(square, largest=10_000)
    name = file_name_part(file.name.split(".")[0])
    path = output or Path("output", f"{name}-{'missing' if missing else layout}.pdf")
    if path.resolve() == file.resolve():
        raise Refusal("this is the file to be exported", "Choose another name with -o.", file=path)
    if ending != ".pdf":
        from hulkgen.render.export import pictures

        make = {
            ".svg": pictures.board_svg,
            ".png": pictures.board_png,
            ".dd2vtt": pictures.board_vtt,
        }
        save_output(path, make[ending](subject.board, size, printing.ink, library))
        say_wrote(path)
    elif printout := _print(subject, layout, missing, size, printing, library):
        save_output(path, printout.content)
        say_wrote(path)
        say(_summary(printout, len(subject.board.decks) * (layout == "poster"), size, printing))
    else:
        say("Nothing is missing: your collection has every section and door. No file was written.")


def _check_choices(output: Path | None, ending: str, layout: str | None, missing: bool) -> None:
    if ending not in ENDINGS:
        cause = f"a board cannot be written with the ending {quoted(ending)}"
        raise Refusal(cause, "End the name in .pdf, .svg, .png or .dd2vtt.", file=output)
    if missing and layout == "poster":
        raise click.UsageError("--missing prints pieces, so it cannot go with --layout poster.")
    if ending != ".pdf" and (missing or layout == "pieces"):
        raise click.UsageError(f"Pieces are printed as a PDF; a {ending} file is the whole board.")


def _open(
    file: Path, packs: tuple[str, ...], collection: str | None, settings: Settings
) -> tuple[Subject, Library]:
    document = open_document(file)
    if document.has("map") or document.has("decks"):
        library = Library(packs)
        drawn = drawn_board(document, load_supplies(library, collection or settings.collection))
        drawn.require_legal(allow=["unknown-floor"])
        return Subject(drawn.board.name or file.stem, drawn.board), library
    if document.has("events"):
        from hulkgen.campaign.ledger import current_mission

        mission = current_mission(file)
    elif document.has("board") and document.has("seed"):
        mission = check_mission(document.root)
    else:
        way_out = "Name a .mission.yaml, a campaign's ledger, or a typed board with a `map`."
        raise Refusal("there is no board in this file", way_out, file=file)
    library, board = Library(packs or packs_at_hand(mission)), mission.board
    # A mission knows what its own collection lacks, even when that file has gone.
    if owned := collection or (None if mission.options.collection else settings.collection):
        supplies = load_supplies(library, owned)
        doors = sum(door.kind != "sphincter" for door in board.doors)
        lacking = supplies.lacking(board.sections, doors)
        board = structs.replace(board, missing=lacking, square_mm=supplies.collection.square)
    return Subject(mission.story.title, board, mission), library


def _print(
    subject: Subject,
    layout: str,
    missing: bool,
    square: float,
    printing: Printing,
    library: Library,
) -> Printout | None:
    if layout == "poster":
        from hulkgen.render.export.poster import poster_pdf

        return poster_pdf(subject, square, printing, library)
    from hulkgen.render.export.pieces import lacking, pieces_pdf

    only = lacking(subject.board) if missing else None
    if only == {}:
        return None
    if only:
        say(f"Missing: {', '.join(f'{count} × {kind}' for kind, count in only.items())}.")
    return pieces_pdf(subject, load_shapes(library), square, printing, library, only)


def _summary(printout: Printout, covers: int, square: float, printing: Printing) -> str:
    def counted(count: int, noun: str) -> str:
        return f"{count} {noun}{'s' * (count != 1)}"

    parts = [
        f"{counted(printout.floor_sheets, 'sheet')} of floor" * bool(printout.floor_sheets),
        counted(covers, "cover") * bool(covers),
        f"{counted(printout.counter_sheets, 'sheet')} of counters" * bool(printout.counter_sheets),
    ]
    sheets = f"{listed(filter(None, parts))}, on {printing.paper.title()}"
    return f"{sheets}. Print at actual size for {square:g} mm squares."
