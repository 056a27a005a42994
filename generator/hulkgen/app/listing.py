"""What there is to choose from, as plain rows."""

from collections.abc import Callable

from hulkgen.app.done import job
from hulkgen.board.pieces.collection import Collections, Supplies
from hulkgen.library import Library

Item = dict[str, object]


def _scenarios(library: Library, supplies: Supplies) -> list[Item]:
    from hulkgen.missions.scenario import load_scenario, rolled_scenarios

    rolled = list(
        dict.fromkeys(map(str, rolled_scenarios(library) + rolled_scenarios(library, "any")))
    )
    names = rolled + [name for name in library.ids("scenarios") if name not in rolled]
    scenarios = [load_scenario(library, name) for name in names]
    return [{"id": s.id, "name": s.name, "summary": s.summary} for s in scenarios]


def _twists(library: Library, supplies: Supplies) -> list[Item]:
    from hulkgen.missions.twists.choosing import load_twist

    twists = [load_twist(library, name) for name in library.ids("twists")]
    return [{"id": twist.id, "name": twist.name, "summary": twist.summary} for twist in twists]


def _armies(library: Library, supplies: Supplies) -> list[Item]:
    from hulkgen.forces.armies.definition import load_army

    armies = [load_army(library, name) for name in library.ids("armies")]
    return [
        {
            "id": army.id,
            "name": army.name,
            "plays_as": [
                way for way, can in (("points", army.bought), ("blips", army.blips)) if can
            ],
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


def _collections(library: Library, supplies: Supplies) -> list[Item]:
    from hulkgen.board.loading import described, load_collection

    rows: list[Item] = []
    for id in library.ids("collections"):
        typed, owned = described(library, id), load_collection(library, id)
        counts = {"sections": sum(owned.sections.values()), "doors": owned.doors}
        rows.append({"id": id, "name": typed.name, **counts, "guessed": typed.guessed})
    return rows


def _rules(library: Library, supplies: Supplies) -> list[Item]:
    from hulkgen.missions.rules.wording import wordings

    book = wordings(library, "scenarios")
    return [{"id": name, "topic": rule.topic, "with": rule.params} for name, rule in book.items()]


LISTS: dict[str, Callable[[Library, Supplies], list[Item]]] = {
    "scenarios": _scenarios,
    "twists": _twists,
    "armies": _armies,
    "campaigns": _campaigns,
    "tiles": _tiles,
    "sections": _sections,
    "collections": _collections,
    "rules": _rules,
}


@job
def list_of(library: Library, what: str, collection: Collections | None = None) -> list[Item]:
    """The rows of one of `LISTS`."""
    from hulkgen.board.loading import load_supplies

    return LISTS[what](library, load_supplies(library, collection))
