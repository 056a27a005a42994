"""The replay: one game on its map, in one file that asks for nothing else."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from hulkgen.library import Library
from hulkgen.missions.model import Mission
from hulkgen.play.games import Players
from hulkgen.render.one_file import built_in, one_file
from hulkgen.render.simulation.stage import SCRIPTS, STYLES, Stage
from hulkgen.render.simulation.summary import both_camps
from hulkgen.words import render_template


class Ways(NamedTuple):
    """Addresses in the app that serves the page: its mission, and another game of it."""

    back: str = ""
    another: str = ""


def replay_html(
    mission: Mission,
    record: Mapping[str, Any],
    players: Players,
    library: Library,
    ending: str = "",
    links: Ways | None = None,
) -> str:
    """The page for one line of a game log. `ending` says why it was won."""
    stage, (us, them) = Stage(mission, library), both_camps(mission)
    body = render_template(
        library,
        "replay/body.html",
        mission=mission,
        say=stage.words,
        seed=record["seed"],
        players=players,
        links=links or Ways(),
        us=us,
        them=them,
        **stage.pictures,
    )
    return one_file(
        title=stage.words("title", mission=mission.story.title),
        language=stage.words("language"),
        body=body,
        style="".join(map(library.template, STYLES)),
        script="\n".join(built_in(f"replay/{name}.js") for name in (*SCRIPTS, "main")),
        data=stage.data | {"events": record["events"], "ending": ending},
    )
