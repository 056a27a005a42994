"""Drawing a mission's page, or the page that stands in when there is no mission."""

from contextlib import suppress
from pathlib import Path

from msgspec.structs import replace

from hulkgen.app.forces.armies import can_be_built, is_bid_for, may_take_place
from hulkgen.app.home.names import title_of
from hulkgen.app.home.owning import is_first_run
from hulkgen.app.missions import corridors
from hulkgen.app.missions.choices import Choices
from hulkgen.app.missions.recent import Kept
from hulkgen.app.missions.shortfall import check_table_and_miniatures
from hulkgen.app.playing import unfinished_games
from hulkgen.board.loading import load_shapes
from hulkgen.dice import new_seed
from hulkgen.errors import Refusal, heeding, warn
from hulkgen.forces.plan import SidePlan
from hulkgen.library import Library
from hulkgen.missions.model import Mission
from hulkgen.missions.scenario import load_scenario
from hulkgen.play.support import lacking
from hulkgen.render.outlook import outlook_words
from hulkgen.web import menus, pictures
from hulkgen.web.forms import Form, Page
from hulkgen.web.missions import fields, making
from hulkgen.web.missions.glance import at_a_glance
from hulkgen.web.remedies import remedies
from hulkgen.web.site import site
from hulkgen.web.wording import refusal_in_words

MOST_UNFINISHED = 3


def page(form: Form, shown: making.Shown) -> Page:
    kept, library = shown.kept, site().library().under(shown.mission.edition)
    for caution in kept.cautions:
        warn(caution)
    mission = _against_what_is_owned(kept)
    plans: tuple[SidePlan, ...] = ()
    if mission.scenario in library.ids("scenarios"):
        plans = load_scenario(library, mission.scenario).sides
    plan = plans[0] if plans and not mission.debrief else None
    lifted = form.values.get("lift", "")
    return form.page(
        "missions/mission.html",
        shown=shown,
        mission=mission,
        typed=fields.shown_for(kept),
        plan=plan,
        can_bid=plan and is_bid_for(plan) and not mission.options.solo,
        can_build=plan and can_be_built(plan),
        fixed={
            "army": plan and plan.only,
            "force": plan and not can_be_built(plan),
            "enemy": plans and plans[1].only,
        },
        forces=_forces_for(library, plans[0] if plans else None),
        enemy_forces=_forces_for(library, plans[1] if plans else None),
        shelved_as=_shelved_as(kept),
        missing=_missing(mission),
        vista=pictures.vista(mission),
        badges={side.id: pictures.badges(side, mission) for side in mission.sides},
        thumbnail=pictures.plates(mission.board, library, "thumbnail")[0],
        next_seed=new_seed(),
        unplayable=lacking(mission),
        outlook=outlook_words(mission, library),
        glance=at_a_glance(mission),
        plates=pictures.plates_of(mission, library),
        key=pictures.key_to(mission, library),
        movable=[] if mission.debrief else corridors.movable(mission.board),
        lifted=lifted,
        moves=corridors.moves_of(library, mission, lifted),
        menus=menus,
        unfinished=unfinished_games(MOST_UNFINISHED),
        edition=library.edition,
        is_first_run=is_first_run(),
    )


def without_mission(form: Form, choices: Choices | None) -> Page:
    """`choices` are those that could not be met, if they could be read."""
    typed = {k: v for k, v in fields.typed_choices(choices or Choices()).items() if v}
    again = typed | {"seed": form.values.get("seed", "")}
    offered = remedies(form.refusal, fields.OPTIONS) if form.refusal else []
    tries = [(each.label, again | {each.field: each.value}) for each in offered if each.field]
    return form.page("missions/none.html", tries=tries, has_choices=bool(typed))


def _forces_for(library: Library, plan: SidePlan | None) -> menus.Menu:
    forces = menus.files("force")
    with heeding(lambda _: None):  # A doubt about a file is raised when it is chosen.
        return [each for each in forces if not plan or may_take_place(library, Path(each[0]), plan)]


def _against_what_is_owned(kept: Kept) -> Mission:
    """The mission as it would print today. It is still shown if the collection is damaged."""
    try:
        settings = site().folder.settings()
        settings = replace(settings, table=kept.choices.options.table or settings.table)
        check_table_and_miniatures(kept.mission, site().library(), settings).heeded()
        return making.to_print(kept.mission)
    except Refusal as refusal:
        warn(refusal_in_words(refusal))
        return kept.mission


def _missing(mission: Mission) -> list[str]:
    shapes = load_shapes(site().library())
    return [
        f"{shapes[kind].name if kind in shapes else kind.capitalize()}\u00a0×\u00a0{count}"
        for kind, count in mission.board.missing.items()
    ]


def _shelved_as(kept: Kept) -> str:
    """The name of its file, while that still holds this mission."""
    with suppress(Refusal):
        if kept.file and making.from_the_shelf(Path(kept.file)).mission == kept.mission:
            return title_of(Path(kept.file), "mission")
    return ""
