"""The thin layer between files and the rest of `board`."""

import os
from functools import partial
from pathlib import Path

from msgspec import structs

from hulkgen.board.model import UNKNOWN_SECTION
from hulkgen.board.pieces.collection import (
    Collection,
    Collections,
    Supplies,
    added_up,
    names_in,
    parse_table,
)
from hulkgen.board.pieces.collection_file import (
    BOXES,
    TypedCollection,
    read_collection,
    resting_on,
    typed_collection,
)
from hulkgen.board.pieces.geotiles import TileSet, TypedTileSet, read_tile_set
from hulkgen.board.pieces.shapes import HIVE, Shape, ShapeFile, read_shape
from hulkgen.board.sections.of_cards import check_sections
from hulkgen.errors import Refusal, quoted
from hulkgen.files.loader import Document, open_document, without
from hulkgen.library import Library
from hulkgen.values import MOST_COUNTED, id_meant, to_id
from hulkgen.words import listed

STANDARD_SHAPES = "standard"
WIDE_DECK = "wide"


def load_shapes(library: Library) -> dict[str, Shape]:
    def read() -> dict[str, Shape]:
        shapes = {}
        for name in sorted(library.ids("sections"), key=lambda name: name != STANDARD_SHAPES):
            seen = set()
            for at, typed in enumerate(library.load("sections", name, ShapeFile).sections):
                shapes[typed.id] = shape = read_shape(typed)
                if fault := _naming_fault(shape, typed.id in seen):
                    document = library.document("sections", name)
                    raise document.refusal(("sections", at, "id"), fault, "Give it another id.")
                seen.add(typed.id)
        if not any(shape.is_straight and len(shape.squares) == 1 for shape in shapes.values()):
            cause, way_out = "there is no straight of one square", "Keep `straight-1`."
            raise library.document("sections", STANDARD_SHAPES).refusal((), cause, way_out)
        return shapes

    return library.share("shapes", read)


def _naming_fault(shape: Shape, is_repeated: bool) -> str | None:
    if is_repeated:
        return f"two sections have the id {quoted(shape.id)}"
    if shape.id in ("", "door", UNKNOWN_SECTION) or shape.id.startswith(HIVE):
        return f"a section cannot have the id {quoted(shape.id)}"
    if shape.id.startswith("straight-") and shape.id[9:].isdecimal():
        is_true = shape.is_straight and str(len(shape.squares)) == shape.id[9:]
        return None if is_true else f"this is not the shape of a {quoted(shape.id)}"
    return None


def load_tile_set(library: Library, id: str) -> TileSet:
    def own_cards(name: str) -> TileSet:
        typed = library.load("tiles", name, TypedTileSet)
        tile_set = read_tile_set(typed)
        # Our own cards are known to be sound, so only a pack costs the time to cut each one.
        if library.packs and tile_set.style == "hulk":
            for card, tile in zip(typed.tiles, tile_set.tiles, strict=True):
                check_sections(card, tile, load_supplies(library))
        return tile_set

    def read() -> TileSet:
        own, others = own_cards(id), library.load("tiles", id, TypedTileSet).also
        cards = {tile.id: tile for each in (*map(own_cards, others), own) for tile in each.tiles}
        return structs.replace(own, tiles=tuple(cards.values()))

    return library.share(("tile set", to_id(id)), read)


def tile_set_for(library: Library, chosen: str | None, usual: str, supplies: Supplies) -> TileSet:
    """The cards that the player has chosen, or else the scenario's usual ones.

    No hand of the Deathwing cards can do without crossroads, so a box with none gets the wide deck.
    """
    has_crossroads = supplies.collection.sections.get("cross") or supplies.allow_missing
    if usual == "deathwing" and not has_crossroads:
        usual = WIDE_DECK
    return load_tile_set(library, chosen or usual)


def load_supplies(
    library: Library,
    collection: Collections | Collection | None = None,
    table: str | None = None,
    allow_missing: int = 0,
) -> Supplies:
    """The sections, doors and table that a player has."""
    if not isinstance(collection, Collection):
        collection = load_collection(library, collection)
    if collection.miniatures is None:
        # He who has counted only his sections still has just the miniatures of his edition's box.
        boxed = _box(library, library.edition.collection).miniatures
        collection = structs.replace(collection, miniatures=boxed) if boxed else collection
    size = None if table is None else parse_table(table)
    return Supplies(load_shapes(library), collection, size, allow_missing)


def load_collection(library: Library, collections: Collections | None = None) -> Collection:
    """The first of some files or ids, and what each further one adds. None: the edition's box."""
    if not (names := names_in(collections)):
        return _box(library, library.edition.collection)

    def read() -> Collection:
        parts: list[Collection] = []
        for name in names:
            is_ours = is_an_id(library, name)
            if not (is_ours or os.path.lexists(name)) and name.lower().startswith("box-"):
                way_out = f"The boxes are {listed(BOXES)}."
                raise Refusal(f"there is no box or file {quoted(name)}", way_out)
            document = (
                library.document("collections", name) if is_ours else open_document(Path(name))
            )
            parts.append(collection_in(document, library, parts[0] if parts else None))
        return _within_bounds(added_up(parts))

    return library.keep(("collection", names), read)


def is_an_id(library: Library, name: str) -> bool:
    """Whether a name means a collection of ours or of a pack. A file of that name comes first."""
    ids = library.ids("collections")
    return not os.path.lexists(name) and id_meant(name, ids) in ids


def described(library: Library, id: str) -> TypedCollection:
    return library.load("collections", id, TypedCollection)


def collection_in(
    document: Document, library: Library, first: Collection | None = None
) -> Collection:
    typed = Document(without(document.root, "kind", "id"))
    usual = library.edition.collection
    return read_collection(typed, load_shapes(library), partial(_box, library), usual, first)


def _box(library: Library, id: str) -> Collection:
    """A built-in collection. It lists all that it has, and so rests on no other."""

    def read() -> Collection:
        document = library.document("collections", id)
        typed = typed_collection(document, load_shapes(library))
        return resting_on(Collection({}, 0), typed)

    return library.share(("box", id), read)


def _within_bounds(total: Collection) -> Collection:
    """A mission stores its collection, and would not open again with a count over the limit."""
    counts = [total.doors, *total.sections.values(), *(total.miniatures or {}).values()]
    if max(counts) > MOST_COUNTED:
        raise Refusal(
            f"the collection adds up to {max(counts)} of one thing", f"The limit is {MOST_COUNTED}."
        )
    return total
