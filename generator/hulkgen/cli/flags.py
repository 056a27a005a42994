"""Flags that mean the same in every command."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, get_args

import click
from click.shell_completion import CompletionItem

from hulkgen.errors import quoted, suggest
from hulkgen.render.options import PAGES, Ink, Page, Paper
from hulkgen.values import to_id

FILE = click.Path(path_type=Path, readable=False)

SHORTLIST = "shortlist"


class Word(click.Choice[str]):
    """One of a few words, however it is capitalised or spelt across the Atlantic."""

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> str:
        if (word := to_id(value)) not in self.choices:
            self.fail(f"{quoted(value)} is unknown. {suggest(word, self.choices)}", param, ctx)
        return word


def ids_in(folder: str) -> Callable[[click.Context, click.Parameter, str], list[CompletionItem]]:
    """Tab completion for the ids of one folder of definitions."""

    def complete(ctx: click.Context, _: click.Parameter, typed: str) -> list[CompletionItem]:
        from hulkgen.library import Library

        return [CompletionItem(name) for name in Library().ids(folder) if name.startswith(typed)]

    return complete


def commas(values: str | Sequence[str] | None) -> tuple[str, ...]:
    """`A,B`, `A, B` and a repeated flag all give the same items."""
    joined = values if isinstance(values, str) else ",".join(values or ())
    return tuple(joined.replace(",", " ").split())


def _pages_or_shortlist(
    ctx: click.Context, param: click.Parameter, value: str | None
) -> tuple[Page, ...]:
    """A shortlist has none of a mission's own pages."""
    names = commas(value.lower().replace("set-up", "setup")) if value else ()
    asked = {Word((*PAGES, SHORTLIST)).convert(name, param, ctx) for name in names}
    if SHORTLIST not in asked:
        return _pages(ctx, param, value)
    if len(asked) > 1:
        raise click.BadParameter(f"{SHORTLIST} is a sheet of its own. Leave out the other pages.")
    return ()


def _pages(ctx: click.Context, param: click.Parameter, value: str | None) -> tuple[Page, ...]:
    if value is None:
        return PAGES
    names = commas(value.lower().replace("set-up", "setup")) or ("",)
    asked = {Word(PAGES).convert(name, param, ctx) for name in names}
    return tuple(page for page in PAGES if page in asked)


def check_pages(pages: tuple[Page, ...], output: str | Path | None) -> None:
    """Refuse `--pages` unless the output is a PDF, since nothing else has pages."""
    if pages and pages != PAGES and output and Path(output).suffix.lower() == ".html":
        raise click.UsageError("an .html page is always whole. Leave out --pages, or write a .pdf.")


def as_text(typed: str) -> str:
    """Bytes that are not text in this terminal's encoding could not be saved."""
    return typed.encode("utf-8", "replace").decode()


def _text(ctx: click.Context, param: click.Parameter, value: str | None) -> str | None:
    return None if value is None else as_text(value)


def output(text: str, required: bool = False) -> Callable[[Any], Any]:
    return click.option("-o", "--output", type=FILE, required=required, help=text)


seed = click.option(
    "--seed", metavar="TEXT", callback=_text, help="Any text. The same seed gives the same result."
)
as_json = click.option("--json", "as_json", is_flag=True, help="Print the result as JSON.")
paper = click.option("--paper", type=Word(get_args(Paper)), help="Paper size.  [default: a4]")
ink = click.option("--ink", type=Word(get_args(Ink)), help="`low` is line art.  [default: colour]")
pages = click.option(
    "--pages", metavar="LIST", callback=_pages, help=f"Only some of: {','.join(PAGES)}."
)
pages_or_shortlist = click.option(
    "--pages",
    metavar="LIST",
    callback=_pages_or_shortlist,
    help=f"Only some of: {','.join(PAGES)}. Or {SHORTLIST}: a sheet of small maps.",
)
pack = click.option(
    "--pack",
    "packs",
    metavar="DIR",
    type=click.Path(readable=False),
    multiple=True,
    help="A folder of your own definitions. Can be repeated.",
)


def _edition(_: click.Context, __: click.Parameter, name: str | None) -> str | None:
    if name is None:
        return None
    from hulkgen.files.editions import edition_named

    return edition_named(name).id


edition = click.option(
    "--edition",
    metavar="NAME",
    callback=_edition,
    shell_complete=lambda _, __, typed: [id for id in ("first", "2009") if id.startswith(typed)],
    help="The rules: first, or 2009 for the 2009 and 2014 boxes.  [default: first]",
)


def _collections(_: click.Context, __: click.Parameter, names: tuple[str, ...]) -> Any:
    if not names:
        return None
    from hulkgen.app.home.boxes import warn_of_guesses
    from hulkgen.board.pieces.collection import as_collections

    warn_of_guesses(names)
    return as_collections(names)


collection = click.option(
    "--collection",
    metavar="FILE",
    type=click.Path(readable=False),
    multiple=True,
    callback=_collections,
    help="What you own: a file, box-2009 or box-1996. Repeat it, and they add up.",
)
table = click.option("--table", metavar="SIZE", help="Your table: 120x90cm, 4x3ft or 48x36in.")
allow_missing = click.option(
    "--allow-missing",
    metavar="N",
    type=click.IntRange(0, 1000),
    help="Go past your collection by up to N sections, to be printed.",
)
tile_set = click.option(
    "--tile-set", metavar="ID", shell_complete=ids_in("tiles"), help="The geotiles to draw from."
)
army = click.option(
    "--army", metavar="ID", shell_complete=ids_in("armies"), help="The army bought with points."
)
extended = click.option(
    "--extended",
    is_flag=True,
    help="Offer Grey Knights, the Cyclone, the Tarantula and Rapid Fire.",
)
psykers = click.option(
    "--psykers", is_flag=True, help="Let rolled forces take psykers who need Psychic Attack Cards."
)
