"""What a player owns and prints on, kept in his folder as a collection and `settings.yaml`."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

from msgspec.structs import replace

from hulkgen.app.home.folder import SETTINGS, Folder, stamp_of
from hulkgen.app.home.settings import Settings
from hulkgen.board.loading import load_collection, load_shapes
from hulkgen.board.pieces.collection import Collection, Supplies, parse_table
from hulkgen.board.pieces.collection_file import CORE_BOX
from hulkgen.errors import Refusal, concerning, heeding
from hulkgen.files.dumping import to_plain, to_yaml
from hulkgen.files.editions import editions
from hulkgen.files.loader import open_document
from hulkgen.forces.armies.army_list import Book, countable, load_book
from hulkgen.forces.purchase.limits import counted_miniatures
from hulkgen.library import Library
from hulkgen.render.drawing.palette import Pen
from hulkgen.render.drawing.shapes import Drawing
from hulkgen.version import FORMAT

FIRST_COLLECTION = "My collection"
BOXED_ARMY = "terminators"


class Counted(NamedTuple):
    """A kind of section or miniature."""

    id: str
    name: str
    owned: int


def owned_collection(folder: Folder, library: Library) -> Collection:
    return load_collection(library, folder.settings().collection)


def collection_in_use(folder: Folder) -> Path | None:
    """None stands for the core box, or for several collections that add up."""
    name = settings_or_fault(folder)[0].collection
    return Path(name) if isinstance(name, str) else None


def is_first_run() -> bool:
    """Whether the player has yet to say anything of what he owns."""
    return not SETTINGS.exists()


def choose_box(folder: Folder, id: str) -> None:
    """Choose a box, and with it the box's edition of the rules, if hulkgen has that."""
    own = (each.id for each in editions().values() if each.collection == id != CORE_BOX)
    change_settings(folder, collection=None if id == CORE_BOX else id, edition=next(own, None))


def sections_owned(library: Library, collection: Collection) -> list[tuple[Counted, Drawing]]:
    """Every kind of section and then the doors, each with its picture."""
    from hulkgen.render.export.sections import pictured

    items = pictured(Supplies(load_shapes(library), collection), Pen("colour"), "Doors")
    return [(Counted(key, name, count), picture) for picture, name, key, count in items]


def miniatures_owned(library: Library, collection: Collection) -> dict[str, list[Counted]]:
    """The miniatures of each army that is bought, by its name. An army with no limit has zeros."""
    armies = {}
    for book in _books(library):
        with heeding(lambda caution: None):
            owned = counted_miniatures(library, book, collection.miniatures) or {}
        armies[book.army.name] = [
            Counted(
                f"{book.army.id}-{kind}", kind.replace("-", " ").capitalize(), owned.get(kind, 0)
            )
            for kind in _kinds(book)
        ]
    return armies


def count_sections(
    folder: Folder, library: Library, counts: Mapping[str, int], square: float | None = None
) -> Path:
    """Change some counts, among which may be `doors`, and give the collection's file."""
    owned = owned_collection(folder, library)
    sections = owned.sections | {kind: n for kind, n in counts.items() if kind != "doors"}
    doors = counts.get("doors", owned.doors)
    return _keep(folder, Collection(sections, doors, square or owned.square, owned.miniatures))


def count_miniatures(folder: Folder, library: Library, counts: Mapping[str, int]) -> Path:
    """Change some counts, and give the collection's file. Each army's are then listed apart."""
    owned = owned_collection(folder, library)
    armies = miniatures_owned(library, owned).values()
    listed = {each.id: each.owned for army in armies for each in army} | dict(counts)
    shared = {kind for book in _books(library) for kind in _kinds(book)}
    # These may belong to a pack that is not in the folder just now.
    others = {kind: n for kind, n in (owned.miniatures or {}).items() if kind not in shared}
    miniatures = {kind: n for kind, n in (others | listed).items() if n or kind not in listed}
    return _keep(folder, replace(owned, miniatures=miniatures or None))


def settings_or_fault(folder: Folder) -> tuple[Settings, Refusal | None]:
    """The folder's settings or, if they cannot be read, the defaults and the reason."""
    try:
        return folder.settings(), None
    except Refusal as refusal:
        return Settings(), refusal


def change_settings(folder: Folder, **changes: Any) -> None:
    seen = stamp_of(SETTINGS)
    settings = replace(settings_or_fault(folder)[0], **changes)
    if settings.edition and changes.get("collection", True) is None:
        settings = replace(settings, collection=CORE_BOX)  # No name would mean the edition's box.
    if settings.table:
        with concerning("table"):
            parse_table(settings.table)
    keys = {key: value for key, value in to_plain(settings).items() if value}
    folder.rewrite(SETTINGS, to_yaml({"format": FORMAT, **keys}), seen)


def _kinds(book: Book) -> list[str]:
    return [*countable(book, "miniature"), *book.army.stand_ins]


def _books(library: Library) -> list[Book]:
    """The armies that are bought, beginning with the one in the box."""
    names = sorted(library.ids("armies"), key=lambda name: name != BOXED_ARMY)
    books = (load_book(library, name) for name in names)
    return [book for book in books if book.army.bought]


def _keep(folder: Folder, collection: Collection) -> Path:
    keys = {
        "unlisted": "none",
        "sections": {kind: count for kind, count in collection.sections.items() if count},
        "doors": collection.doors,
        "square": f"{collection.square:g}mm",
        "miniatures": collection.miniatures,
    }
    stated = {key: value for key, value in keys.items() if value is not None}
    in_use = collection_in_use(folder)
    for entry in folder.entries("collection"):
        if in_use and entry.path == in_use:
            name = open_document(in_use).root.text("name") or entry.title
            folder.rewrite(in_use, to_yaml({"format": FORMAT, "name": name, **stated}), entry.stamp)
            return in_use
    text = to_yaml({"format": FORMAT, "name": FIRST_COLLECTION, **stated})
    path = folder.add(FIRST_COLLECTION, "collection", text)
    change_settings(folder, collection=path.as_posix())
    return path
