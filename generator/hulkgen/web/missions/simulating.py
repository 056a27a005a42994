"""Letting the computer play a mission: the games, what they came to, and a replay."""

from collections.abc import Hashable
from typing import cast

from flask import url_for
from flask.typing import ResponseReturnValue

from hulkgen.app.simulating import files
from hulkgen.app.simulating.series import USUAL_GAMES, Series, players_for, simulate
from hulkgen.dice import new_seed
from hulkgen.errors import Refusal
from hulkgen.files.dumping import to_json
from hulkgen.forces.plan import even_chance
from hulkgen.missions.model import Mission
from hulkgen.play.findings import Findings
from hulkgen.render.drawing.palette import Pen
from hulkgen.render.labels import labelled
from hulkgen.render.simulation.charts import bid_chart
from hulkgen.render.simulation.death_map import death_map
from hulkgen.render.simulation.summary import Summary
from hulkgen.web import menus
from hulkgen.web.forms import Form
from hulkgen.web.missions.making import Shown, shown_in
from hulkgen.web.pictures import picture, vista
from hulkgen.web.progress import wait_for
from hulkgen.web.responses import download, go_to, whole_page
from hulkgen.web.site import site
from hulkgen.web.work import Work

MOST_GAMES = 2000
MAP_SHAPE = 1.4
CHART_SIZE = (190, 110)


def page() -> ResponseReturnValue:
    form = Form()
    shown = shown_in(form)
    mission = shown.mission
    series, findings = Series(""), None
    with form.refusals():
        series = _series(form)
        if form.sent:
            return wait_for(_start(shown, series))
        findings = _findings(mission, series)
    return form.page(
        "missions/simulation.html",
        shown=shown,
        mission=mission,
        vista=vista(mission),
        series=series,
        asked=_query(shown, series),
        players=players_for(mission, Series("") if form.refusal else series),
        most=MOST_GAMES,
        menus=menus,
        next_seed=new_seed(),
        found=_pictured(findings) if findings else None,
    )


def report() -> ResponseReturnValue:
    form = Form()
    mission = shown_in(form).mission
    if not (findings := _findings(mission, _series(form))):
        raise Refusal("these games are no longer remembered", "Play them again.")
    printing = site().folder.settings().printing(mission.options.paper, mission.options.ink)
    pdf = files.report(findings, printing, site().library()).heeded()
    return download(pdf, f"{mission.story.title} report", ".pdf")


def replay() -> ResponseReturnValue:
    form = Form()
    shown = shown_in(form)
    if not (game := form.text("game")):
        # The address names the game, so that a reload shows the same one.
        return go_to("missions.replay", **form.values.to_dict() | {"game": new_seed()})
    players = players_for(shown.mission, _series(form))
    again = url_for("missions.replay", **form.values.to_dict() | {"game": None})  # type: ignore[arg-type]
    page = files.replay(shown.mission, game, players, site().library(), shown.address, again)
    return whole_page(page.heeded())


def _series(form: Form) -> Series:
    return Series(
        form.text("seed"),
        form.number("games", 1, MOST_GAMES) or USUAL_GAMES,
        form.text("marines") or None,
        form.text("stealers") or None,
        form.flag("fair_bid"),
    )


def _query(shown: Shown, series: Series) -> dict[str, str]:
    return {
        "mission": shown.id,
        "seed": series.seed,
        "games": str(series.games),
        "marines": series.marines or "",
        "stealers": series.stealers or "",
        "fair_bid": "1" if series.fair_bid else "",
    }


def _key(mission: Mission, series: Series) -> Hashable:
    return to_json(mission), series


def _start(shown: Shown, series: Series) -> Work:
    mission = shown.mission
    players_for(mission, series)  # What cannot be played is refused now, beside the form.

    def play(work: Work) -> Findings:
        return simulate(mission, series, progress=work.report_games).heeded()

    then = url_for("missions.simulate", **_query(shown, series))  # type: ignore[arg-type]
    title = f"Simulating {mission.story.title}"
    return site().works.start(_key(mission, series), title, play, then=then, back=shown.address)


def _findings(mission: Mission, series: Series) -> Findings | None:
    work = site().works.with_key(_key(mission, series))
    return cast(Findings, work.result) if work and work.succeeded else None


def _pictured(findings: Findings) -> dict[str, object]:
    summary, bidding = Summary(findings, site().library()), findings.bidding
    board = labelled(findings.mission, site().library())
    deaths = death_map(board, findings.tally, MAP_SHAPE, "colour", summary.words)
    chart = None
    if bidding and bidding.bids:
        own = (summary.us.points, findings.tally.chance) if summary.us.points else None
        even = even_chance(findings.mission.sides)
        chart = picture(bid_chart(bidding, own, even, CHART_SIZE, Pen("low")))
    return {
        "summary": summary,
        "deaths": picture(deaths.drawing),
        "key": [(picture(swatch), text) for swatch, text in deaths.key],
        "chart": chart,
        "fair_bid": bidding.fair if bidding else None,
        "typical": findings.tally.typical_seed,
    }
