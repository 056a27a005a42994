"""A collection as a player types it, and the box that supplies what he leaves out."""

from collections.abc import Callable
from typing import Annotated

from msgspec import Meta, Struct, structs

from hulkgen.board.pieces.collection import Collection, added_up, parse_length
from hulkgen.board.pieces.names import section_named, sections_like
from hulkgen.board.pieces.shapes import Shape
from hulkgen.errors import place, quoted, suggest, warn
from hulkgen.files.loader import Document
from hulkgen.values import Count, Id, Located, id_meant
from hulkgen.words import listed

CORE_BOX = "core-box"
BOXES = ("box-2009", "box-1996", CORE_BOX)
NO_BOX = "none"
MOST_BOXES = 10


class TypedCollection(Struct, frozen=True):
    """A collection as a player types it."""

    name: str = ""
    guessed: str = ""
    """What is not known for sure, to be said where a player chooses this collection."""
    boxes: Annotated[int, Meta(ge=1, le=MOST_BOXES)] | None = None
    sections: dict[Id, Count] = {}
    unlisted: Id | None = None
    """The built-in box that supplies what he leaves out, or `none`."""
    doors: Count | None = None
    square: Located | None = None
    miniatures: dict[Id, Count] | None = None


def read_collection(
    document: Document,
    shapes: dict[str, Shape],
    load_box: Callable[[str], Collection],
    usual_box: str,
    first: Collection | None = None,
) -> Collection:
    """One collection. After a `first`, it holds just what it lists, unless it names a box.

    One that only says how many boxes means the `usual_box`.
    """
    typed, core = typed_collection(document, shapes), load_box(CORE_BOX)
    unlisted = typed.unlisted and id_meant(typed.unlisted, [NO_BOX, *BOXES])
    if typed == TypedCollection():
        result = "it adds nothing" if first else "the core box is used"
        warn(f"{place(document.file, None)}it lists nothing, so {result}.")
    lists_nothing = not (typed.sections or typed.miniatures) and typed.doors is None
    is_only_boxes = typed.boxes and lists_nothing and not unlisted

    if unlisted in BOXES:
        box = load_box(unlisted)
    elif unlisted and unlisted != NO_BOX:
        way_out = suggest(unlisted, [NO_BOX, *BOXES])
        raise document.refusal(("unlisted",), f"there is no box {quoted(unlisted)}", way_out)
    elif is_only_boxes:
        box = load_box(usual_box)
    elif first:
        box = Collection({}, 0)
    elif unlisted:
        box = structs.replace(core, sections=dict.fromkeys(core.sections, 0))
    else:
        box = core
        _warn_of_what_is_left_out(typed, document, core)

    own = resting_on(box, typed)
    if first and typed.square and own.square != first.square:
        warn(
            f"{place(document.file, document.line('square'))}all sections must have squares of "
            f"one size, so the first collection's {first.square:g} mm is used."
        )
    return own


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


def typed_collection(document: Document, shapes: dict[str, Shape]) -> TypedCollection:
    for key in document.root.value if isinstance(document.root.value, dict) else ():
        _refuse_a_family((key,), document, shapes)
        if section_named(key, shapes):
            cause = f"{quoted(key)} is a kind of section"
            raise document.refusal((key,), cause, "Indent it under `sections:`.")
    typed = document.value(TypedCollection)
    # The miniatures are checked where the armies are known, so each id keeps its line.
    miniatures: dict[str, int] = {
        Located.at(kind, document.file, document.line("miniatures", kind)): count
        for kind, count in (typed.miniatures or {}).items()
    }
    sections = _by_id(typed.sections, document, shapes)
    return structs.replace(typed, sections=sections, miniatures=miniatures or None)


def resting_on(box: Collection, typed: TypedCollection) -> Collection:
    own = Collection(
        box.sections | typed.sections,
        box.doors if typed.doors is None else typed.doors,
        box.square if typed.square is None else parse_length(typed.square),
        (box.miniatures or {}) | (typed.miniatures or {}) or None,
    )
    return added_up([own] * (typed.boxes or 1))


def _warn_of_what_is_left_out(typed: TypedCollection, document: Document, core: Collection) -> None:
    left_out = [kind for kind in core.sections if kind not in typed.sections]
    if 0 < len(left_out) < len(core.sections) / 2:
        warn(
            f"{place(document.file, document.line('sections'))}not listed, so counted as in the "
            f"core box: {', '.join(left_out)}. If you have none, add `unlisted: none`."
        )
