"""Changing what blips turn into. The address holds the whole table, so Back takes back a change."""

from itertools import count, takewhile
from typing import Any

from flask import url_for
from flask.typing import ResponseReturnValue

from hulkgen.app.forces.blip_tables import MOST_OF_A_KIND, BlipTable, Row
from hulkgen.app.home.names import title_of
from hulkgen.dice import new_seed
from hulkgen.forces.armies.definition import Group
from hulkgen.forces.blips import Groups
from hulkgen.forces.purchase.offers import Allowed
from hulkgen.web import menus
from hulkgen.web.forces import keeping
from hulkgen.web.forms import Form
from hulkgen.web.missions.making import Shown, shown_if_any
from hulkgen.web.responses import go_to
from hulkgen.web.site import site

USUAL_ARMY = "genestealers"


def page() -> ResponseReturnValue:
    form, library = Form(), site().library()
    shown, file = shown_if_any(form), form.file("file", "force")
    carried = keeping.carried(form)
    allowed = Allowed(psykers=bool(shown and shown.mission.options.psykers))
    draft = form.text("draft")
    if not draft:
        table = _opening(form, shown, allowed)
        return go_to("forces.blips", draft=new_seed(), **_fields(table), **carried)

    table = BlipTable.empty(library, form.text("of"))
    usual_title = f"{table.book.army.name} blips"
    with form.refusals():
        table = table.with_rows({row: _typed(form, table, row) for row in table.rows})
        army = form.text("army") or table.book.army.id
        if form.text("roll") or army != table.book.army.id:
            table = BlipTable.empty(library, army).rolled(form.text("roll") or draft, allowed)
            return go_to("forces.blips", draft=draft, **_fields(table), **carried)
        if form.sent:
            return keeping.save(form, table.file_text(library), usual_title, shown, "enemy_force")
    return form.page(
        "forces/blips.html",
        table=table,
        carried=carried | {"draft": draft, "of": table.book.army.id},
        address=url_for("forces.blips", draft=draft, **_fields(table), **carried),
        shown=shown,
        title=title_of(file, "force") if file else "",
        usual_title=usual_title,
        numbers=menus.up_to(MOST_OF_A_KIND)[1:],
        next_seed=new_seed(),
        menus=menus,
    )


def _opening(form: Form, shown: Shown | None, allowed: Allowed) -> BlipTable:
    library = site().library()
    if file := form.file("file", "force"):
        return BlipTable.from_file(library, file)
    if shown:
        return BlipTable.from_side(library, shown.mission.sides[1])
    return BlipTable.empty(library, USUAL_ARMY).rolled(new_seed(), allowed)


def _typed(form: Form, table: BlipTable, row: Row) -> Groups:
    places = takewhile(lambda n: f"model-{row.id}-{n}" in form.values, count())
    return tuple(
        Group(form.number(f"number-{row.id}-{place}", 1, MOST_OF_A_KIND) or 1, model)
        for place in places
        if (model := form.one_of(f"model-{row.id}-{place}", table.book.army.models))
    )


def _fields(table: BlipTable) -> dict[str, Any]:
    fields = {"of": table.book.army.id}
    for row, groups in table.rows.items():
        for place, group in enumerate(groups):
            fields[f"number-{row.id}-{place}"] = str(group.number)
            fields[f"model-{row.id}-{place}"] = group.model
    return fields
