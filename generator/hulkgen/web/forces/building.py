"""Building a force by tapping. The address holds the whole force, so Back takes back any tap."""

from contextlib import suppress
from pathlib import Path

from flask import url_for
from flask.typing import ResponseReturnValue

from hulkgen.app.forces.appraising import appraise
from hulkgen.app.forces.armies import USUAL_ARMY, edition_of, side_plan, usual_points
from hulkgen.app.forces.rolling import roll_force
from hulkgen.app.forces.sketching import Builder, Sketch, squads_of
from hulkgen.app.home.names import title_of
from hulkgen.dice import new_seed
from hulkgen.errors import Refusal, concerning
from hulkgen.files.editions import edition_named
from hulkgen.forces.plan import SidePlan
from hulkgen.forces.purchase.offers import Allowed
from hulkgen.missions.model import Mission
from hulkgen.values import FIRST_EDITION, Located, Problem
from hulkgen.web import menus, pictures
from hulkgen.web.forces import keeping
from hulkgen.web.forces.lettering import unprintable, warn_of_unprintable
from hulkgen.web.forms import Form
from hulkgen.web.missions.making import shown_if_any
from hulkgen.web.responses import go_to
from hulkgen.web.site import site
from hulkgen.web.wording import in_words

LONGEST_FORCE = 60_000
MOST_POINTS = 1000


def page() -> ResponseReturnValue:
    form = Form()
    shown = shown_if_any(form)
    mission = shown.mission if shown else None
    file, carried = form.file("file", "force"), keeping.carried(form)
    if "force" not in form.values:
        edition = edition_named(_edition_to_open(file, mission)).id
        sketch = _opening(form, _builder(edition, mission), mission)
        sketch = sketch.changed(edition=None if edition == FIRST_EDITION else Located(edition))
        return go_to("forces.build", force=sketch.packed, **carried)

    sketch = Sketch.unpacked(form.text("force", LONGEST_FORCE))
    builder = _builder(sketch.typed.edition, mission)
    with form.refusals():
        sketch = _with_livery(_with_names(sketch, form), form)
        sketch = _with_terms(sketch, form, builder)
        sketch = _with_army(sketch, form, builder)
        sketch = _after_tap(sketch, form.text("do"), builder)
    force = appraise(builder, sketch)
    problems = [_in_words(problem) for problem in force.problems]
    usual_title = f"{force.army.name} {force.side.points}"
    if form.sent and not form.refusal:
        with form.refusals():
            if problems:
                raise Refusal(
                    "the force breaks a rule, so it is not saved", problems[0], about="save"
                )
            warn_of_unprintable([sketch.typed.chapter, *(each.name for each in sketch.marines)])
            return keeping.save(form, sketch.file_text, usual_title, shown, "force")
    return form.page(
        "forces/build.html",
        force=force,
        problems=problems,
        edition=builder.library.edition,
        armies=_armies(builder),
        badges=pictures.badges(force.side, mission),
        carried=carried,
        address=url_for("forces.build", force=sketch.packed, **carried),
        shown=shown,
        title=title_of(file, "force") if file else "",
        usual_title=usual_title,
        unprintable=unprintable,
        next_seed=new_seed(),
        menus=menus,
    )


def _edition_to_open(file: Path | None, mission: Mission | None) -> str | None:
    if mission:
        return mission.edition
    return edition_of(file) if file else site().folder.settings().edition


def _builder(edition: str | None, mission: Mission | None) -> Builder:
    return Builder(site().library().under(edition), mission.scenario if mission else None)


def _opening(form: Form, builder: Builder, mission: Mission | None) -> Sketch:
    """The file, or the mission's own force if it suits the bid, or else a rolled one."""
    seed, points = new_seed(), form.number("points", 1, MOST_POINTS)
    if file := form.file("file", "force"):
        return builder.from_file(file, seed)
    ours = mission.sides[0] if mission else None
    extended = bool(mission and mission.options.extended)
    if ours and points in (None, ours.points):
        sketch = builder.from_side(ours, extended, seed)
        # A published force need not keep to the army's list.
        if not builder.checked(sketch.typed).problems:
            return sketch
    plan = _plan(builder, form.text("army") or (ours.army if ours else USUAL_ARMY))
    points = points or usual_points(builder.library, plan)
    empty = Sketch.empty(plan.army, points, extended, seed)
    return _rolled_if_possible(empty, plan.army, builder)


def _in_words(problem: Problem) -> str:
    if problem.code == "extended-only":  # Its own words tell how to mend a file.
        return "Something here is from the extended lists. Tick “Extended lists”, or give it up."
    return in_words(problem.message)


def _armies(builder: Builder) -> menus.Menu:
    """The armies that may take the first side of the mission."""
    armies = menus.armies("points", builder.library.edition.id)
    if builder.scenario and (plan := side_plan(builder.library, None, builder.scenario)).only:
        return [each for each in armies if each[0] == plan.army]
    return armies


def _plan(builder: Builder, army: str) -> SidePlan:
    armies = dict(_armies(builder))
    if army not in armies:
        way_out = f"Choose {', or '.join(armies.values())}."
        raise Refusal("that army cannot be built here", way_out, about="army")
    return side_plan(builder.library, army, builder.scenario)


def _with_names(sketch: Sketch, form: Form) -> Sketch:
    fields = {marine.number: f"name-{marine.number}" for marine in sketch.marines}
    sent = {number: name for number, name in fields.items() if name in form.values}
    return sketch.with_names({n: " ".join(form.text(name).split()) for n, name in sent.items()})


def _with_livery(sketch: Sketch, form: Form) -> Sketch:
    if "chapter" not in form.values:
        return sketch
    armour, trim = form.text("armour"), form.text("trim")
    colours = tuple(Located(paint) for paint in (armour, trim) if paint and armour)
    return sketch.changed(chapter=form.text("chapter"), colours=colours)


def _with_terms(sketch: Sketch, form: Form, builder: Builder) -> Sketch:
    if "time" in form.values:
        sketch = sketch.changed(time=form.number("time") or 0)
    if "points" in form.values:
        most = side_plan(builder.library, sketch.typed.army, builder.scenario).points
        points = form.number("points", 1, most or MOST_POINTS)
        sketch = sketch.changed(points=points, extended=form.flag("extended"))
    return sketch


def _with_army(sketch: Sketch, form: Form, builder: Builder) -> Sketch:
    """Another army has other squads, which are rolled for the same bid."""
    if form.text("army") in ("", sketch.typed.army):
        return sketch
    return _rolled_if_possible(sketch, _plan(builder, form.text("army")).army, builder)


def _after_tap(sketch: Sketch, tap: str, builder: Builder) -> Sketch:
    places = {str(place): squad for place, squad in enumerate(sketch.typed.squads)}
    army = sketch.typed.army or ""
    match tap.split(" ", 2):
        case ["add", kind]:
            return builder.with_squad(sketch, kind)
        case ["dismiss", place] if place in places:
            return builder.without_squad(sketch, int(place))
        case ["take", place, option] if place in places:
            return builder.with_options(sketch, int(place), (*places[place].options, option))
        case ["drop", place, option] if place in places and option in places[place].options:
            return builder.without_option(sketch, int(place), option)
        case ["clear"]:
            return builder.with_squads(sketch, army, ()).changed(time=0)
        case ["roll", seed]:
            return _rolled(sketch, army, seed, builder)
    return sketch


def _rolled_if_possible(sketch: Sketch, army: str, builder: Builder) -> Sketch:
    """If the bid can buy no force of this army, the builder is empty and the bid stays."""
    with suppress(Refusal):
        return _rolled(sketch, army, sketch.seed, builder)
    return builder.with_squads(sketch, army, ()).changed(time=0)


def _rolled(sketch: Sketch, army: str, seed: str, builder: Builder) -> Sketch:
    with concerning("points"):
        side = (
            roll_force(
                builder.library,
                seed,
                army=army,
                points=sketch.typed.points,
                scenario=builder.scenario,
                allowed=Allowed(sketch.typed.extended),
                collection=site().folder.settings().collection,
            )
            .heeded()
            .side
        )
    sketch = builder.with_squads(sketch, army, squads_of(side))
    return sketch.changed(time=side.time, points=side.points)
