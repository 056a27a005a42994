"""The replay: one game on its map, in one file that asks for nothing else."""

from collections.abc import Iterator, Mapping
from typing import Any

from msgspec import structs

from hulkgen.library import Library
from hulkgen.missions.model import Mission
from hulkgen.play.games import Players
from hulkgen.render.companion.pictures import night_svg
from hulkgen.render.drawing.maps.board import draw_board
from hulkgen.render.drawing.maps.icons import FIXED, door_icon, feature_icon
from hulkgen.render.drawing.maps.spread import Spread, spread_out
from hulkgen.render.drawing.palette import Pen
from hulkgen.render.drawing.shapes import Box, Drawing, Shape
from hulkgen.render.labels import labelled
from hulkgen.render.one_file import built_in, one_file
from hulkgen.render.simulation.film import Film
from hulkgen.render.simulation.sprites import Stage
from hulkgen.words import Words, render_template

SCRIPTS = ("camera", "table", "log", "controls")
SCREEN_SHAPE = 1.3

_ICON = Box(-1, -1, 1, 1)


def replay_html(
    mission: Mission,
    record: Mapping[str, Any],
    players: Players,
    library: Library,
    ending: str = "",
    back: str = "",
) -> str:
    """The page for one line of a game log. `ending` says why it was won; `back` is a link."""
    words = Words(library, "replay")
    spread = _bare_map(mission, words)
    film = Film(mission, record["events"], Stage(mission.board, spread), words)
    if ending:
        film.lines[-1].text = f"{ending}."
    body = render_template(
        library,
        "replay/body.html",
        mission=mission,
        say=words,
        seed=record["seed"],
        turns=record["turns"],
        players=players,
        back=back,
        map=night_svg(spread.drawing, "map"),
        icons=[
            (name, night_svg(Drawing.of(shapes, _ICON), f"icon{number}"))
            for number, (name, shapes) in enumerate(_icons(mission))
        ],
    )
    return one_file(
        title=words("title", mission=mission.story.title),
        language=words("language"),
        body=body,
        style=library.template("companion/style/base.css") + library.template("replay/style.css"),
        script="\n".join(built_in(f"replay/{name}.js") for name in SCRIPTS),
        data={"bounds": spread.drawing.box.grown(0.5), "frames": film.frames, "lines": film.lines},
    )


def _bare_map(mission: Mission, words: Words) -> Spread:
    """Every deck, without the doors and features that a game can change."""
    board = labelled(mission, words.library)
    fixed = tuple(feature for feature in board.features if feature.kind in FIXED)
    board = structs.replace(board, doors=(), features=fixed)
    decks = {deck: draw_board(board, deck=deck, library=words.library) for deck in board.decks}
    titles = {deck: words("deck", number=n) for n, deck in enumerate(board.decks, 1)}
    return spread_out(decks, titles, SCREEN_SHAPE)


def _icons(mission: Mission) -> Iterator[tuple[str, list[Shape]]]:
    pen = Pen("colour")
    for kind in sorted({door.kind for door in mission.board.doors}):
        yield f"door-{kind}", door_icon(kind, 0, 0, pen)
    # A melta-bomb can leave a pitfall on any board.
    for kind in sorted({*mission.terrain, "pitfall"}):
        yield f"feature-{kind}", feature_icon(kind, 0, 0, pen)
