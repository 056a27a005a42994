"""Working, commented examples of each kind of file that a player can type."""

import os
import re
from pathlib import Path

from msgspec import Struct

from hulkgen.app.home.settings import settings_path
from hulkgen.errors import Refusal
from hulkgen.files.editions import edition_named
from hulkgen.files.packs import KINDS, TEMPLATES
from hulkgen.files.saving import save_new
from hulkgen.library import Library

IN_A_PACK = ("tiles", "scenario", "twist", "campaign", "army", "names", "templates")

_ID = re.compile(r"^id: *([\w-]+)", re.MULTILINE)


class Example(Struct, frozen=True):
    file: Path
    pack: Path
    id: str


def write_example(kind: str, where: str | None = None, edition: str | None = None) -> Example:
    """Write one, never over a file. `where` is a file or, for part of a pack, the pack's folder."""
    own = edition_named(edition).layer("examples", kind)
    text = own.read_text("utf-8") if own else Library().template(f"examples/{kind}.yaml")
    name = found[1] if (found := _ID.search(text)) else kind
    target, pack = _destination(kind, name, where)
    save_new(target, text)
    return Example(target, pack, name)


def _destination(kind: str, name: str, typed: str | None) -> tuple[Path, Path]:
    """The file to write, and the pack that it belongs to."""
    in_pack = kind in IN_A_PACK
    if typed is None and kind == "settings":
        return settings_path(), Path()
    path = Path(typed or ("my-pack" if in_pack else f"{kind}.yaml"))
    if not in_pack:
        is_folder = path.is_dir() or (typed or "").endswith(("/", os.sep))
        return (path / f"{kind}.yaml" if is_folder else path), Path()
    is_file = path.suffix.lower() in (".yaml", ".yml")
    if kind == TEMPLATES:
        if is_file:
            cause = "a template is found by its name, so it cannot be given another"
            raise Refusal(cause, "Name the pack's folder instead.", file=path)
        return path / TEMPLATES / "rules" / "scenarios.yaml", path
    if not is_file:
        return path / KINDS[kind] / f"{name}.yaml", path
    return path, path.parent.parent if path.parent.name == KINDS[kind] else path.parent
