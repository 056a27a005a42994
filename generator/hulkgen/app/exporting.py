"""From a file that holds a board to the file that a player asked for."""

from collections.abc import Sequence
from pathlib import Path
from typing import Literal, cast

from msgspec import Struct, structs

from hulkgen.board.loading import drawn_board, load_shapes, load_supplies
from hulkgen.board.pieces.collection import parse_length
from hulkgen.errors import Refusal, quoted
from hulkgen.files.loader import Document, open_document
from hulkgen.files.saving import save_output
from hulkgen.library import Library
from hulkgen.missions.model import Mission, Options
from hulkgen.missions.saved import check_mission, packs_at_hand
from hulkgen.render.export.subject import Printout, Subject
from hulkgen.render.options import Ink, Paper, Printing

Layout = Literal["poster", "pieces"]

ENDINGS = (".pdf", ".svg", ".png", ".dd2vtt")
_LARGEST_SQUARE = 10_000
"""Millimetres. Well before this, a PDF is refused for the size of its paper."""


class Usual(Struct, frozen=True):
    """What holds when neither the caller nor the mission says otherwise."""

    paper: Paper = "a4"
    ink: Ink = "colour"
    collection: str | None = None


class Exported(Struct, frozen=True):
    """What was written. `printout` is None for a picture."""

    square: float
    paper: Paper
    printout: Printout | None = None
    missing: dict[str, int] = {}


def export_board(
    file: Path,
    output: Path,
    *,
    layout: Layout = "poster",
    square: str | None = None,
    missing: bool = False,
    paper: Paper | None = None,
    ink: Ink | None = None,
    collection: str | None = None,
    packs: Sequence[str | Path] = (),
    usual: Usual = Usual(),  # noqa: B008
) -> Exported | None:
    """Write the board of a mission file, a typed board or a ledger, in the format of `output`.

    `missing` implies pieces. If nothing is missing, nothing is written and the result is None.
    """
    ending = _ending(file, output, missing or layout == "pieces")
    subject, library = _open(file, packs, collection, usual.collection)
    board, saved = subject.board, subject.mission.options if subject.mission else Options()
    printing = Printing(
        cast(Paper, paper or saved.paper or usual.paper), cast(Ink, ink or saved.ink or usual.ink)
    )
    size = board.square_mm if square is None else parse_length(square, _LARGEST_SQUARE)
    # Each format is imported only when asked for, since start-up is most of the work.
    if ending != ".pdf":
        from hulkgen.render.export.pictures import board_png, board_svg, board_vtt

        make = {".svg": board_svg, ".png": board_png, ".dd2vtt": board_vtt}[ending]
        save_output(output, make(board, size, printing.ink, library))
        return Exported(size, printing.paper)
    only = None
    if layout == "poster" and not missing:
        from hulkgen.render.export.poster import poster_pdf

        printout = poster_pdf(subject, size, printing, library)
    else:
        from hulkgen.render.export.pieces import lacking, pieces_pdf

        if missing and not (only := lacking(board)):
            return None
        printout = pieces_pdf(subject, load_shapes(library), size, printing, library, only)
    save_output(output, printout.content)
    return Exported(size, printing.paper, printout, only or {})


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
        raise Refusal(
            cause, "End the name in .pdf, or leave out --layout and --missing.", file=output
        )
    if output.resolve() == file.resolve():
        raise Refusal("this is the file to be exported", "Choose another name.", file=output)
    return ending


def _open(
    file: Path, packs: Sequence[str | Path], collection: str | None, usual_collection: str | None
) -> tuple[Subject, Library]:
    document = open_document(file)
    if document.has("map") or document.has("decks"):
        library = Library(packs)
        drawn = drawn_board(document, load_supplies(library, collection or usual_collection))
        drawn.require_legal(allow=["unknown-floor"])
        return Subject(drawn.board.name or file.stem, drawn.board), library
    mission = _mission(file, document)
    library, board = Library(packs or packs_at_hand(mission)), mission.board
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
