"""`hulkgen board`."""

import click

from hulkgen.cli.lazy import LazyGroup

COMMANDS = {
    "export": ("board.export", "A poster, cut-out pieces, a picture or a virtual-tabletop file."),
    "check": ("board.check", "Find the sections and faults of a board that you drew."),
    "cards": ("board.cards", "Geotile cards, to deal a board by hand."),
}


@click.group("board", cls=LazyGroup, modules=COMMANDS)
def command() -> None:
    """Print a board at true scale, or check one that you drew."""
