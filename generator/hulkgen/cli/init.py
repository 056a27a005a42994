"""`hulkgen init`."""

import click

from hulkgen.app.home.examples import write_example
from hulkgen.cli import flags
from hulkgen.cli.standing import standing_settings
from hulkgen.cli.terminal import say, say_wrote
from hulkgen.missions.making.command import shell_word

NEXT_COMMAND = {
    "collection": "hulkgen mission --collection {file}",
    "board": "hulkgen board check {file}",
    "force": "hulkgen force check {file}",
    "tiles": "hulkgen mission --pack {pack} --tile-set {id}",
    "scenario": "hulkgen mission {id} --pack {pack}",
    "twist": "hulkgen mission raid --twist {id} --pack {pack}",
    "campaign": "hulkgen campaign new ledger.yaml --rules {id} --pack {pack}",
    "army": "hulkgen force print --army {id} --pack {pack}",
    "names": "hulkgen mission --pack {pack}",
    "templates": "hulkgen mission --pack {pack}",
    "settings": "hulkgen mission",
}


@click.command("init")
@click.argument("kind", type=flags.Word(list(NEXT_COMMAND)), metavar="KIND")
@click.argument("path", type=click.Path(readable=False), required=False)
@flags.edition
def command(kind: str, path: str | None, edition: str | None) -> None:
    """Write a working, commented example to edit. It never replaces a file.

    \b
    KIND is one of:
      collection, board, force    a file that you name in a command
      tiles, scenario, twist,     part of a pack; PATH is the pack's folder,
      campaign, army, names,        or a .yaml file inside it
      templates
      settings                    edition, paper, ink, collection and table

    \b
    Examples:
      hulkgen init collection mine.yaml
      hulkgen init scenario my-pack
      hulkgen init settings
    """
    if kind in ("collection", "force"):
        edition = edition or standing_settings().edition
    elif edition:
        raise click.UsageError("--edition is only for a collection or a force.")
    example = write_example(kind, path, edition)
    say_wrote(example.file)
    file, pack = shell_word(str(example.file)), shell_word(str(example.pack))
    say(f"Edit it, then try: {NEXT_COMMAND[kind].format(file=file, pack=pack, id=example.id)}")
