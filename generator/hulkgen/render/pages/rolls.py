"""A campaign's roster of the living, and its roll of the dead."""

from itertools import groupby

from hulkgen.campaign.state import Fallen, State
from hulkgen.campaign.views.honours import honour_names
from hulkgen.campaign.views.summary import left_to, service
from hulkgen.forces.model import Model, Side, Squad
from hulkgen.render.drawing.art.badges import draw_badge
from hulkgen.render.pages.job import Job
from hulkgen.render.pages.kit import (
    CAPTION,
    NAME,
    SMALL,
    STORY,
    Banner,
    Block,
    Cell,
    Columns,
    Flourish,
    Grid,
    Heading,
    Illustration,
    Stack,
    Text,
)
from hulkgen.words import Words

ROLL_ON_ONE_PAGE = 16
_HONOURS = SMALL.bold.toned("red")
_ROLL = {
    "badge": 22,
    "name": 112,
    "rank": 78,
    "fate": 122,
    "fought": 44,
    "kills": 32,
    "honours": 112,
}
"""The share of the width that each column has."""


def roster(state: State, job: Job, close: bool) -> list[Block]:
    """If `close`, each rank follows its name on one line."""
    words, force = Words(job.library, "campaign-record"), state.force
    squads = [squad for squad in state.squads if state.survivors(squad)]
    if not (force and squads):
        return []
    livery = job.heraldry.livery(force)
    banner = Banner(words("roster"), force.chapter, words("roster-strap"), livery=livery)
    tables = [_squad(state, force, squad, job, close) for squad in squads]
    return [banner, Columns(tables)] if len(tables) > 1 else [banner, *tables]


def service_record(state: State, job: Job, close: bool) -> list[Block]:
    """Where each mission has a fresh force: the survivors of each, with what they did."""
    words, terms = Words(job.library, "campaign-record"), Words(job.library, "campaign")
    tables: list[Block] = []
    for number, group in groupby(state.veterans(), key=lambda veteran: veteran[0]):
        rows = []
        for _, model in group:
            career = state.career(model.id, number)
            style = _HONOURS if honour_names(job.library, career) else SMALL
            name = Text(model.name, (" " + model.title, CAPTION), style=SMALL.bold, gap=0)
            rows.append((name, Text(service(career, terms), style=style, gap=0)))
        padding = 1.2 if close else 2.4
        grid = Grid(["", ""], rows, [1, 1.3], aligns=["left"] * 2, padding=padding, gap=7)
        heading = Heading(words("veterans-of", number=number), state.games[number - 1].stage.name)
        tables.append(Stack([heading, grid], together=True))
    if not tables:
        return []
    banner = Banner(words("veterans"), state.campaign.name, words("veterans-strap"))
    return [banner, Columns(tables)] if len(tables) > 1 else [banner, *tables]


def _squad(state: State, force: Side, squad: Squad, job: Job, close: bool) -> Block:
    terms, tone = Words(job.library, "campaign"), job.tone(force, squad)
    between, shares = (" ", [1, 4.2, 5.4]) if close else ("\n", [1, 3.2, 6])
    rows = [
        (
            Text(model.id, style=SMALL.bold.toned(tone)),
            Text(model.name, (between + model.title, CAPTION), style=SMALL.bold, gap=0),
            _deeds(state, model, terms),
        )
        for model in state.survivors(squad)
    ]
    standing = "" if state.ending else terms(f"state-{state.state_of(squad)}")
    badge = job.heraldry.badge(force, squad)
    heading = Heading(terms("squad", id=squad.id), standing, tone, name=squad.name, badge=badge)
    grid = Grid(["", "", ""], rows, shares, aligns=["left"] * 3, padding=1.8, gap=7)
    return Stack([heading, grid], together=True)


def _deeds(state: State, model: Model, terms: Words) -> Block:
    career = state.career(model.id)
    style = _HONOURS if honour_names(terms.library, career) else SMALL.bold
    return Stack(
        [
            Text(model.gear, style=SMALL),
            Text(service(career, terms), style=style, gap=0),
            Text(left_to(state, model, terms), style=CAPTION if state.marks else SMALL.bold, gap=0),
        ]
    )


def roll_of_the_dead(state: State, job: Job, close: bool) -> list[Block]:
    """If `close`, its rows are closer and it has no ornament."""
    words = Words(job.library, "campaign-record")
    banner = Banner(words("roll"), state.campaign.name, words("roll-strap"))
    if not state.fallen:
        nobody = Text(words("nobody"), style=STORY, align="centre", gap=10)
        return [Stack([banner, nobody], together=True)]
    rows = [_remembered(each, state, job, words) for each in state.fallen]
    keys = [key for key in _ROLL if key != "badge" or any(row[key] for row in rows)]
    grid = Grid(
        [words(key) for key in keys],
        [[row[key] for key in keys] for row in rows],
        [_ROLL[key] for key in keys],
        gap=8,
        padding=1.2 if close else 2.4,
        aligns=["centre" if key in ("fought", "kills") else "left" for key in keys],
    )
    if len(rows) > ROLL_ON_ONE_PAGE:
        return [banner, grid]
    return [Stack([banner, grid] if close else [banner, grid, Flourish()], together=True)]


def _remembered(fallen: Fallen, state: State, job: Job, words: Words) -> dict[str, Cell]:
    model, force = fallen.model, state.start.force
    career = state.career(model.id, fallen.mission)
    badge: Cell = ""
    squads = (*force.squads, *state.squads) if force else ()  # Recruits come later.
    if force and (squad := next((s for s in squads if _holds(s, model)), None)):
        badge = Illustration(draw_badge(job.heraldry.badge(force, squad), job.ink), 15)
    fate = words(fallen.how)
    if state.start.expedition and 0 < fallen.mission <= len(state.games):
        fate = words("fate-at", fate=fate, sector=state.games[fallen.mission - 1].stage.name)
    elif fallen.mission:
        fate = words("fate-in", fate=fate, mission=fallen.mission)
    return {
        "badge": badge,
        "name": Text(model.name, (f"   {model.id}", CAPTION), style=NAME.sized(10.5)),
        "rank": model.title,
        "fate": fate,
        "fought": str(career.missions),
        "kills": str(career.kills),
        "honours": Text(honour_names(job.library, career), style=_HONOURS),
    }


def _holds(squad: Squad, model: Model) -> bool:
    return any(member.id == model.id for member in squad.models)
