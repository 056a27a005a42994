"""The replay: one game on its map, in one file that asks for nothing else."""

from collections.abc import Mapping
from typing import Any

from hulkgen.library import Library
from hulkgen.missions.model import Mission
from hulkgen.play.games import Players
from hulkgen.render.one_file import built_in, one_file
from hulkgen.render.simulation.stage import SCRIPTS, STYLES, Stage
from hulkgen.words import render_template


def replay_html(
    mission: Mission,
    record: Mapping[str, Any],
    players: Players,
    library: Library,
    ending: str = "",
    back: str = "",
) -> str:
    """The page for one line of a game log. `ending` says why it was won; `back` is a link."""
    stage = Stage(mission, library)
    body = render_template(
        library,
        "replay/body.html",
        mission=mission,
        say=stage.words,
        seed=record["seed"],
        players=players,
        back=back,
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
