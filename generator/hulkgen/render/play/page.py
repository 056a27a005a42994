"""The page as one file, made from its templates, a mission and the engine's module."""

import gzip
from base64 import b64encode
from functools import cache

from hulkgen.library import Library
from hulkgen.missions.model import Mission
from hulkgen.play.setup import prepare
from hulkgen.play.wasm import module_path
from hulkgen.render.one_file import built_in, one_file
from hulkgen.render.outlook import outlook_line
from hulkgen.render.play.facts import Links, play_data
from hulkgen.render.simulation import stage as replay
from hulkgen.words import Words, render_template

BORROWED = ("timer", "record")
RULES = ("engine", "saving", "match", "offers", "choosing", "clock")
VIEWS = ("overlay", "status", "panel", "lessons", "dialogs", "ending", "debrief", "keys", "main")
SCRIPTS = (
    *(f"replay/{name}.js" for name in replay.SCRIPTS),
    *(f"companion/script/{name}.js" for name in BORROWED),
    *(f"play/script/{name}.js" for name in (*RULES, *VIEWS)),
)
STYLES = (*replay.STYLES, *(f"play/style/{name}.css" for name in ("layout", "map", "dialogs")))


def play_html(mission: Mission, library: Library, links: Links, saved: str = "") -> str:
    """The page, or a refusal if the engine cannot play. `saved` is a game that the app has kept."""
    setup, stage = prepare(mission), replay.Stage(mission, library)
    words = Words(library, "play")
    data = stage.data | play_data(stage, setup, links, library)
    data["words"] |= replay.phrases_of(words)
    data |= {
        "saved": saved,
        "module": _packed(setup.module),
        "worker": built_in("play/script/worker.js"),
    }
    body = render_template(
        library,
        "play/body.html",
        mission=mission,
        say=stage.words,
        tell=words,
        links=links,
        outlook=outlook_line(mission, library, with_bid=False),
        **stage.pictures,
    )
    return one_file(
        title=mission.story.title,
        language=stage.words("language"),
        body=body,
        style="".join(map(library.template, STYLES)),
        script="\n".join(map(built_in, SCRIPTS)),
        data=data,
        calls_its_server=bool(links.keep),
        runs_the_engine=True,
    )


@cache
def _packed(module: str) -> str:
    return b64encode(gzip.compress(module_path(module).read_bytes(), 6, mtime=0)).decode()
