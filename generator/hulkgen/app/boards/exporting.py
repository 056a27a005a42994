"""From a file that holds a board to the file that a player asked for."""

from collections.abc import Sequence
from pathlib import Path
from typing import Literal

from msgspec import Struct, structs

from hulkgen.advice import advice
from hulkgen.app.done import job
from hulkgen.app.home.settings import Settings
from hulkgen.board.drawn.opening import drawn_board
from hulkgen.board.loading import load_shapes, load_supplies
from hulkgen.board.pieces.collection import Collections, parse_length
from hulkgen.errors import Refusal, concerning, quoted
from hulkgen.files.loader import Document, open_document
from hulkgen.files.saving import real_path, save_output
from hulkgen.library import Library
from hulkgen.missions.model import Mission, Options
from hulkgen.missions.saved.opening import check_mission, packs_at_hand
from hulkgen.render.export.subject import Printout, Subject
from hulkgen.render.labels import labelled
from hulkgen.render.options import Ink, Paper

Layout = Literal["poster", "pieces", "counters"]

ENDINGS = (".pdf", ".svg", ".png", ".dd2vtt")
_LARGEST_SQUARE = 10_000
"""Millimetres. Well before this, a PDF is refused for the size of its paper."""


class Exporting(Struct, frozen=True):
    """How a board is to be exported. `missing` implies pieces."""

    layout: Layout = "poster"
    square: str | None = None
    missing: bool = False
    paper: Paper | None = None
    ink: Ink | None = None


class Exported(Struct, frozen=True):
    """A board as a file. `printout` is None for a picture."""

    content: bytes
    square: float
    paper: Paper
    printout: Printout | None = None
    missing: dict[str, int] = {}


@job
def export_board(
    file: Path,
    output: Path,
    how: Exporting,
    *,
    collection: Collections | None = None,
    packs: Sequence[str | Path] = (),
    usual: Settings = Settings(),  # noqa: B008
) -> Exported | None:
    """Write the board of a mission file, a typed board or a ledger, in the format of `output`.

    If only what is missing is asked for and nothing is, the result is None.
    """
    ending = _ending(file, output, how.missing or how.layout != "poster")
    subject, library = open_board(file, packs, collection, usual.collection)
    if exported := exported_as(subject, ending, how, library, usual).heeded():
        save_output(output, exported.content)
    return exported


@job
def exported_as(
    subject: Subject, ending: str, how: Exporting, library: Library, usual: Settings
) -> Exported | None:
    """The board in the format of one of `ENDINGS`. Nothing is written."""
    board, saved = subject.board, subject.mission.options if subject.mission else Options()
    printing = usual.printing(how.paper or saved.paper, how.ink or saved.ink)
    with concerning("square"):
        size = board.square_mm if how.square is None else parse_length(how.square, _LARGEST_SQUARE)
    # Each format is imported only when asked for, since start-up is most of the work.
    if ending != ".pdf":
        from hulkgen.render.export.pictures import board_png, board_svg, board_vtt

        make = {".svg": board_svg, ".png": board_png, ".dd2vtt": board_vtt}[ending]
        return Exported(make(board, size, printing.ink, library), size, printing.paper)
    only = None
    if how.layout == "poster" and not how.missing:
        from hulkgen.render.export.poster import poster_pdf

        printout = poster_pdf(subject, size, printing, library)
    elif how.layout == "counters" and not how.missing:
        from hulkgen.render.export.counter_sheet import counters_pdf

        printout = counters_pdf(subject, size, printing, library)
    else:
        from hulkgen.render.export.pieces import lacking, pieces_pdf

        if how.missing and not (only := lacking(board)):
            return None
        printout = pieces_pdf(subject, load_shapes(library), size, printing, library, only)
    return Exported(printout.content, size, printing.paper, printout, only or {})


def _ending(file: Path, output: Path, in_pieces: bool) -> str:
    ending = output.suffix.lower()
    if ending not in ENDINGS:
        cause = (
            f"a board cannot be written with the ending {quoted(ending)}"
            if ending
            else "this name has no ending"
        )
        raise Refusal(cause, "End the name in .pdf, .svg, .png or .dd2vtt.", file=output)
    if in_pieces and ending != ".pdf":
        cause = f"a {ending} file holds the whole board, not pieces"
        way_out = advice("End the name in .pdf, or leave out {layout} and {missing}.")
        raise Refusal(cause, way_out, file=output)
    if real_path(output) == real_path(file):
        raise Refusal("this is the file to be exported", "Choose another name.", file=output)
    return ending


def board_of(mission: Mission) -> Subject:
    """The board of a mission that is in no file."""
    return Subject(mission.story.title, mission.board, mission)


def open_board(
    file: Path,
    packs: Sequence[str | Path],
    collection: Collections | None,
    usual_collection: Collections | None,
) -> tuple[Subject, Library]:
    """The board in a file, measured against a collection, and the definitions to draw it with."""
    document = open_document(file)
    if document.has("map") or document.has("decks"):
        library = Library(packs)
        drawn = drawn_board(document, load_supplies(library, collection or usual_collection))
        drawn.require_usable()
        return Subject(drawn.board.name or file.stem, drawn.board), library
    mission = _mission(file, document)
    library = Library(packs or packs_at_hand(mission))
    board = labelled(mission, library)
    # A mission knows what its own collection lacks, even when that file has gone.
    if owned := collection or (None if mission.options.collection else usual_collection):
        supplies = load_supplies(library, owned)
        doors = sum(door.kind != "sphincter" for door in board.doors)
        short = supplies.lacking(board.sections, doors)
        board = structs.replace(board, missing=short, square_mm=supplies.collection.square)
    return Subject(mission.story.title, board, mission), library


def _mission(file: Path, document: Document) -> Mission:
    if document.has("events"):
        from hulkgen.campaign.ledger.read import current_mission

        return current_mission(file)
    if document.has("seeds") or (document.has("seed") and document.has("board")):
        return check_mission(document.root)
    way_out = "Name a .mission.yaml, a campaign's ledger, or a typed board with a `map`."
    raise Refusal("there is no board in this file", way_out, file=file)
