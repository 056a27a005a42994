"""The thin layer between files and the rest of `board`."""

import os
from pathlib import Path
from typing import Literal

from msgspec import Struct, structs

from hulkgen.advice import advice
from hulkgen.board.drawn.reader import DrawnBoard, TypedBoard, read_board
from hulkgen.board.model import UNKNOWN_SECTION
from hulkgen.board.pieces.collection import Collection, Supplies, parse_length, parse_table
from hulkgen.board.pieces.geotiles import TileSet, TypedTileSet, read_tile_set
from hulkgen.board.pieces.names import section_named, sections_like
from hulkgen.board.pieces.shapes import HIVE, Shape, ShapeFile, read_shape
from hulkgen.board.sections.of_cards import check_sections
from hulkgen.errors import place, quoted, suggest, warn
from hulkgen.files.loader import Document, open_document, without
from hulkgen.library import Library
from hulkgen.values import Count, Id, Located, to_id
from hulkgen.words import listed

CORE_BOX = "core-box"
STANDARD_SHAPES = "standard"
WIDE_DECK = "wide"


class TypedCollection(Struct, frozen=True):
    """A collection as a player types it. What he leaves out is as in the core box."""

    name: str = ""
    sections: dict[Id, Count] = {}
    unlisted: Literal["core-box", "none"] | None = None
    doors: Count | None = None
    square: Located | None = None
    miniatures: dict[Id, Count] | None = None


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

    return library.keep("shapes", read)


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

    return library.keep(("tile set", to_id(id)), read)


def tile_set_for(library: Library, chosen: str | None, usual: str, supplies: Supplies) -> TileSet:
    """The cards that the player has chosen, or else the scenario's usual ones.

    No hand of the Deathwing cards can do without crossroads, so a box with none gets the wide deck.
    """
    has_crossroads = supplies.collection.sections.get("cross") or supplies.allow_missing
    if usual == "deathwing" and not has_crossroads:
        usual = WIDE_DECK
    return load_tile_set(library, chosen or usual)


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


def load_supplies(
    library: Library,
    collection: str | Collection | None = None,
    table: str | None = None,
    allow_missing: int = 0,
) -> Supplies:
    """The sections, doors and table that a player has.

    `collection` is a file, or the id of a collection in a pack. With none it is the core box.
    """
    if not isinstance(collection, Collection):
        collection = load_collection(library, collection)
    size = None if table is None else parse_table(table)
    return Supplies(load_shapes(library), collection, size, allow_missing)


def load_collection(library: Library, name: str | None = None) -> Collection:
    shapes = load_shapes(library)
    nothing = Collection({}, 0)
    core = library.keep(
        CORE_BOX, lambda: _collection(library.document("collections", CORE_BOX), nothing, shapes)
    )
    if name is None:
        return core

    def read() -> Collection:
        if not os.path.lexists(name) and to_id(name) in library.ids("collections"):
            return _collection(library.document("collections", name), core, shapes)
        return collection_in(open_document(Path(name)), library)

    return library.keep(("collection", name), read)


def collection_in(document: Document, library: Library) -> Collection:
    typed = Document(without(document.root, "kind", "id"))
    return _collection(typed, load_collection(library), load_shapes(library))


def _by_id(typed: dict[str, int], document: Document, shapes: dict[str, Shape]) -> dict[str, int]:
    """A collection's counts under the sections' ids, whatever it calls them."""
    counts: dict[str, int] = {}
    for name, count in typed.items():
        kind = section_named(name, shapes)
        if kind is None:
            _refuse_a_family(("sections", name), document, shapes)
            is_door = name in ("door", "doors")
            way_out = "Give `doors:` a line of its own." if is_door else suggest(name, shapes)
            cause = f"there is no section {quoted(name)}"
            raise document.refusal(("sections", name), cause, way_out)
        if kind in counts:
            cause = f"{quoted(name)} is the section {quoted(kind)}, which is listed already"
            raise document.refusal(("sections", name), cause, "Count them all on one line.")
        counts[kind] = count
    return counts


def _refuse_a_family(path: tuple[str, ...], document: Document, shapes: dict[str, Shape]) -> None:
    if kinds := sections_like(path[-1], shapes):
        cause = f"{quoted(path[-1])} can be several kinds of section"
        way_out = f"Count each kind on its own line under `sections:`. They are {listed(kinds)}."
        raise document.refusal(path, cause, way_out)


def _collection(document: Document, core: Collection, shapes: dict[str, Shape]) -> Collection:
    for key in document.root.value if isinstance(document.root.value, dict) else ():
        _refuse_a_family((key,), document, shapes)
        if section_named(key, shapes):
            cause = f"{quoted(key)} is a kind of section"
            raise document.refusal((key,), cause, "Indent it under `sections:`.")
    typed = document.value(TypedCollection)
    typed = structs.replace(typed, sections=_by_id(typed.sections, document, shapes))
    if typed == TypedCollection():
        warn(f"{place(document.file, None)}it lists nothing, so the core box is used.")
    left_out = [kind for kind in core.sections if kind not in typed.sections]
    if typed.unlisted is None and 0 < len(left_out) < len(core.sections) / 2:
        warn(
            f"{place(document.file, document.line('sections'))}not listed, so counted as in the "
            f"core box: {', '.join(left_out)}. If you have none, add `unlisted: none`."
        )
    under = dict.fromkeys(core.sections, 0) if typed.unlisted == "none" else core.sections
    # The miniatures are checked where the armies are known, so each id keeps its line.
    miniatures: dict[str, int] = {
        Located.at(kind, document.file, document.line("miniatures", kind)): count
        for kind, count in (typed.miniatures or {}).items()
    }
    return Collection(
        under | typed.sections,
        core.doors if typed.doors is None else typed.doors,
        core.square if typed.square is None else parse_length(typed.square),
        miniatures or None,
    )
