"""`hulkgen init`."""

import os
import re
from pathlib import Path

import click

from hulkgen.app.settings import settings_path
from hulkgen.cli import flags
from hulkgen.cli.terminal import say, say_wrote
from hulkgen.errors import Refusal
from hulkgen.files.packs import KINDS, TEMPLATES
from hulkgen.files.saving import save_new
from hulkgen.library import Library
from hulkgen.missions.command import shell_word

NEXT_COMMAND = {
    "collection": "hulkgen mission --collection {file}",
    "board": "hulkgen board check {file}",
    "force": "hulkgen force check {file}",
    "tiles": "hulkgen mission --pack {pack} --tile-set {id}",
    "scenario": "hulkgen mission {id} --pack {pack}",
    "campaign": "hulkgen campaign new ledger.yaml --rules {id} --pack {pack}",
    "army": "hulkgen force print --army {id} --pack {pack}",
    "names": "hulkgen mission --pack {pack}",
    "templates": "hulkgen mission --pack {pack}",
    "settings": "hulkgen mission",
}

_ID = re.compile(r"^id: *([\w-]+)", re.MULTILINE)


@click.command("init")
@click.argument("kind", type=flags.Word(list(NEXT_COMMAND)), metavar="KIND")
@click.argument("path", type=click.Path(readable=False), required=False)
def command(kind: str, path: str | None) -> None:
    """Write a working, commented example to edit. It never replaces a file.

    \b
    KIND is one of:
      collection, board, force    a file that you name in a command
      tiles, scenario, campaign,  part of a pack; PATH is the pack's folder,
      army, names, templates        or a .yaml file inside it
      settings                    paper, ink, collection and table, set once

    \b
    Examples:
      hulkgen init collection mine.yaml
      hulkgen init scenario my-pack
      hulkgen init settings
    """
    text = Library().template(f"examples/{kind}.yaml")
    name = found[1] if (found := _ID.search(text)) else kind
    target, pack = _destination(kind, name, path)
    save_new(target, text)
    say_wrote(target)
    words = {"file": shell_word(str(target)), "pack": shell_word(str(pack)), "id": name}
    say(f"Edit it, then try: {NEXT_COMMAND[kind].format(**words)}")


def _destination(kind: str, name: str, typed: str | None) -> tuple[Path, Path]:
    """The file to write, and the pack that it belongs to."""
    in_pack = "{pack}" in NEXT_COMMAND[kind]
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
