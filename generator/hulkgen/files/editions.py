"""An edition of the game: a folder of files that lie over the definitions, and what it lacks."""

from functools import cache
from pathlib import Path

from msgspec import Struct, structs

from hulkgen.errors import Misuse, Refusal, quoted, suggest
from hulkgen.files.loader import load
from hulkgen.values import FIRST_EDITION, Id, Located, to_id

FOLDER = Path(__file__).parent.parent / "definitions" / "editions"


class Edition(Struct, frozen=True):
    name: str
    collection: Id
    """The box that a player is taken to own."""
    also: tuple[Id, ...] = ()
    """Other names for it."""
    lacks: dict[Id, tuple[Id, ...]] = {}
    """What cannot be played under it: definitions by their folder, and `options`."""
    id: str = ""

    def has(self, option: str) -> bool:
        return option not in self.lacks.get("options", ())

    def layer(self, folder: str, name: str) -> Path | None:
        """The file with which this edition changes a built-in definition, if it has one."""
        path = FOLDER / self.id / folder / f"{name}.yaml"
        return path if path.is_file() else None


@cache
def editions() -> dict[str, Edition]:
    """Every edition by its id, with the first edition first."""
    paths = sorted(FOLDER.glob("*.yaml"), key=lambda path: (path.stem != FIRST_EDITION, path.stem))
    return {path.stem: structs.replace(load(path, Edition), id=path.stem) for path in paths}


def edition_named(name: str | int | None) -> Edition:
    """The edition of this name. With no name, it is the first edition."""
    word = to_id(str(name or FIRST_EDITION)).removesuffix("-edition")
    for edition in editions().values():
        if word in (edition.id, *edition.also):
            return edition
    cause, way_out = f"there is no edition {quoted(str(name))}", suggest(word, editions())
    if isinstance(name, Located):
        raise Refusal(cause, way_out, file=name.file, line=name.line)
    raise Misuse(cause, way_out, about="edition")
