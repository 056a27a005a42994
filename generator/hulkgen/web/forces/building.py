"""Building a force by tapping. The page carries the whole force, so Back takes back any tap."""

from flask import redirect
from flask.typing import ResponseReturnValue

from hulkgen.app.forces.armies import USUAL_ARMY, side_plan, usual_points
from hulkgen.app.forces.rolling import roll_force
from hulkgen.app.forces.sketching import Appraisal, Sketch, appraise
from hulkgen.app.home.folder import stamp_of
from hulkgen.app.missions.changing import Change
from hulkgen.errors import Refusal, concerning
from hulkgen.forces.purchase.offers import Allowed
from hulkgen.values import Located
from hulkgen.web import menus, pictures
from hulkgen.web.forms import LONGEST_TEXT, Form
from hulkgen.web.missions.making import Shown, changed, show, shown_if_any
from hulkgen.web.notices import tell
from hulkgen.web.responses import go_to
from hulkgen.web.site import site

LONGEST_FORCE = 40_000
MOST_POINTS = 1000


def page() -> ResponseReturnValue:
    form, library = Form(), site().library()
    shown = shown_if_any(form)
    mission = shown.mission if shown else None
    scenario = mission.scenario if mission else None
    file = form.file("file", "force")
    if "force" in form.values:
        sketch = Sketch.from_text(form.text("force", LONGEST_FORCE))
    elif file:
        sketch = Sketch.from_file(file)
    else:
        army = form.text("army") or (mission.sides[0].army if mission else USUAL_ARMY)
        sketch = Sketch.empty(army, usual_points(library, side_plan(library, army, scenario)))
    with form.refusals():
        sketch = _with_names(sketch, form)
        sketch = _with_livery(sketch, form)
        sketch = _with_terms(sketch, form, scenario)
        sketch = _after_tap(sketch, form.text("do"), scenario)
        if form.sent:
            return _save(appraise(library, sketch, scenario), form, shown)
    force = appraise(library, sketch, scenario)
    return form.page(
        "forces/build.html",
        force=force,
        badges=pictures.badges(force.side, mission),
        shown=shown,
        mission=mission,
        file=file,
        stamp=form.stamp() if "stamp" in form.values or not file else stamp_of(file),
        menus=menus,
    )


def _with_names(sketch: Sketch, form: Form) -> Sketch:
    for place in range(len(sketch.typed.squads)):
        if names := form.values.getlist(f"names-{place}"):
            tidy = tuple(" ".join(name.split())[:LONGEST_TEXT] for name in names)
            sketch = sketch.with_names(place, tidy)
    return sketch


def _with_livery(sketch: Sketch, form: Form) -> Sketch:
    if "chapter" not in form.values:
        return sketch
    armour, trim = form.text("armour"), form.text("trim")
    colours = tuple(Located(paint) for paint in (armour, trim) if paint and armour)
    return sketch.changed(chapter=form.text("chapter"), colours=colours)


def _with_terms(sketch: Sketch, form: Form, scenario: str | None) -> Sketch:
    """With the army, points and time that the form has. Another army starts again."""
    library = site().library()
    plan = side_plan(library, form.text("army") or sketch.typed.army, scenario)
    if plan.army != side_plan(library, sketch.typed.army, scenario).army:
        return Sketch.empty(plan.army, usual_points(library, plan), form.flag("extended"))
    if "points" in form.values:
        sketch = sketch.changed(points=form.number("points", 1, MOST_POINTS))
        sketch = sketch.changed(extended=form.flag("extended"))
    if "time" in form.values:
        sketch = sketch.changed(time=form.number("time") or 0)
    return sketch


def _after_tap(sketch: Sketch, tap: str, scenario: str | None) -> Sketch:
    match tap.split(" "):
        case ["add", kind]:
            return sketch.with_squad(kind)
        case ["dismiss", place] if place.isdecimal():
            return sketch.without_squad(int(place))
        case ["take", place, option] if place.isdecimal():
            return sketch.with_option(int(place), option)
        case ["drop", place, number] if place.isdecimal() and number.isdecimal():
            return sketch.without_option(int(place), int(number))
        case ["roll", seed]:
            return _rolled(sketch, seed, scenario)
    return sketch


def _rolled(sketch: Sketch, seed: str, scenario: str | None) -> Sketch:
    typed = sketch.typed
    with concerning("points"):
        rolled = roll_force(
            site().library(),
            seed,
            army=typed.army,
            points=typed.points,
            scenario=scenario,
            allowed=Allowed(typed.extended),
            collection=site().folder.settings().collection,
        ).heeded()
    force = Sketch.from_text(rolled.file_text).typed
    return sketch.changed(squads=force.squads, time=force.time, points=force.points)


def _save(force: Appraisal, form: Form, shown: Shown | None) -> ResponseReturnValue:
    folder, text = site().folder, force.file_text()
    if (path := form.file("file", "force")) and not form.text("title"):
        try:
            folder.rewrite(path, text, form.stamp())
        except Refusal as refusal:
            way_out = "Give your version a name, to save it as another force."
            raise Refusal(refusal.cause, way_out, file=path, about="title") from None
    else:
        title = form.text("title") or f"{force.army.name} {force.side.points}"
        path = folder.add_once(title, "force", text)
    tell(f"The force is saved as {path.name}.")
    if shown:
        return redirect(show(changed(shown, Change({"force": path.as_posix()}))).address, 303)
    return go_to("forces.home")
