"""A file -> a drawn board."""

from pathlib import Path

from hulkgen.advice import advice
from hulkgen.board.drawn.reader import DrawnBoard, TypedBoard, read_board
from hulkgen.board.pieces.collection import Supplies
from hulkgen.files.loader import Document, open_document, without


def load_drawn_board(path: Path, supplies: Supplies) -> DrawnBoard:
    return drawn_board(open_document(path), supplies)


def drawn_board(document: Document, supplies: Supplies) -> DrawnBoard:
    if document.has("tiles"):
        way_out = advice("Put it in a pack, and check it with {job:list tiles} and {pack}.")
        raise document.refusal(("tiles",), "this is a set of geotiles, not a board", way_out)
    if document.has("doors") and not (document.has("map") or document.has("decks")):
        way_out = advice("Give it to {collection}, and name a file with a `map` as the board.")
        raise document.refusal(("doors",), "this is a collection, not a board", way_out)
    return read_board(Document(without(document.root, "kind", "id")).value(TypedBoard), supplies)
