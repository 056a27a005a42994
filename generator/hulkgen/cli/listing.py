"""`hulkgen list`."""

from collections.abc import Callable
from pathlib import Path

import click

from hulkgen.app.settings import load_settings
from hulkgen.board.pieces.collection import Supplies
from hulkgen.cli import flags
from hulkgen.cli.terminal import say_wrote, show_json, show_rows
from hulkgen.errors import Refusal
from hulkgen.library import Library

Item = dict[str, object]


def _scenarios(library: Library, supplies: Supplies) -> list[Item]:
    from hulkgen.missions.scenario import load_scenario, rolled_scenarios

    rolled = list(dict.fromkeys(map(str, rolled_scenarios(library))))
    names = rolled + [name for name in library.ids("scenarios") if name not in rolled]
    scenarios = [load_scenario(library, name) for name in names]
    return [{"id": s.id, "name": s.name, "summary": s.summary} for s in scenarios]


def _armies(library: Library, supplies: Supplies) -> list[Item]:
    from hulkgen.forces.armies.definition import load_army

    armies = [load_army(library, name) for name in library.ids("armies")]
    return [
        {
            "id": army.id,
            "name": army.name,
            "plays_as": ["points"] * bool(army.bought) + ["blips"] * bool(army.blips),
            "summary": army.summary,
        }
        for army in armies
    ]


def _campaigns(library: Library, supplies: Supplies) -> list[Item]:
    from hulkgen.campaign.loading import load_campaign

    campaigns = [load_campaign(library, name) for name in library.ids("campaigns")]
    return [{"id": c.id, "name": c.name, "summary": c.summary} for c in campaigns]


def _tiles(library: Library, supplies: Supplies) -> list[Item]:
    from hulkgen.board.loading import load_tile_set

    tile_sets = [load_tile_set(library, name) for name in library.ids("tiles")]
    return [{"id": each.id, "name": each.name, "cards": len(each.tiles)} for each in tile_sets]


def _sections(library: Library, supplies: Supplies) -> list[Item]:
    owned = supplies.collection.sections
    return [
        {"id": s.id, "name": s.name, "squares": len(s.squares), "owned": owned.get(s.id, 0)}
        for s in supplies.shapes.values()
    ]


def _rules(library: Library, supplies: Supplies) -> list[Item]:
    from hulkgen.missions.rules import wordings

    book = wordings(library, "scenarios")
    return [{"id": name, "topic": rule.topic, "with": rule.params} for name, rule in book.items()]


LISTS: dict[str, Callable[[Library, Supplies], list[Item]]] = {
    "scenarios": _scenarios,
    "armies": _armies,
    "campaigns": _campaigns,
    "tiles": _tiles,
    "sections": _sections,
    "rules": _rules,
}


@click.command("list")
@click.argument("what", type=flags.Word(list(LISTS)))
@flags.output("For sections: a PDF of pictures, to count your box against.")
@flags.collection
@flags.pack
@flags.paper
@flags.ink
@flags.as_json
def command(
    what: str,
    output: Path | None,
    collection: str | None,
    packs: tuple[str, ...],
    paper: str | None,
    ink: str | None,
    as_json: bool,
) -> None:
    """Show what there is to choose from.

    \b
    Examples:
      hulkgen list scenarios
      hulkgen list sections -o sections.pdf
    """
    from hulkgen.board.loading import load_supplies

    if output and what != "sections":
        raise click.UsageError("only the sections have a picture sheet, so leave out -o.")
    if output and output.suffix.lower() != ".pdf":
        raise Refusal("the picture sheet is a PDF", "End the name in .pdf.", file=output)
    library, settings = Library(packs), load_settings()
    supplies = load_supplies(library, collection or settings.collection)
    items = LISTS[what](library, supplies)
    if output:
        from hulkgen.files.saving import save_output
        from hulkgen.render.export.sections import sections_pdf

        save_output(output, sections_pdf(library, supplies, settings.printing(paper, ink)))
        say_wrote(output)
    if as_json:
        show_json(items)
    elif not output:
        columns = [key for key in items[0] if key != "name" or "summary" not in items[0]]
        heading = tuple(key.replace("_", " ").upper() for key in columns)
        show_rows([heading, *(tuple(_cell(item[key]) for key in columns) for item in items)])


def _cell(value: object) -> str:
    if isinstance(value, dict):
        return ", ".join(f"{key}: {figure}" for key, figure in value.items())
    return ", ".join(value) if isinstance(value, list) else str(value)
