"""The companion as one file, made from its templates and a mission."""

from hulkgen.library import Library
from hulkgen.missions.model import Mission
from hulkgen.render.companion.game import game_data
from hulkgen.render.companion.pictures import night_svg
from hulkgen.render.drawing.maps.board import draw_board
from hulkgen.render.drawing.maps.legend import legend
from hulkgen.render.labels import labelled
from hulkgen.render.one_file import built_in, one_file
from hulkgen.render.outlook import outlook_line
from hulkgen.words import Words, render_template

STYLES = ("base", "layout", "controls", "panels", "map")
RULES = ("data", "dice", "timer", "points", "blips", "sight", "solo", "game", "history", "result")
PARTS = ("record", "outbox", "dom", "controls", "double-tap", "alarm", "zoom")
VIEWS = ("turn", "play", "points", "kills", "blips", "forces", "debrief", "send", "map", "marking")
SCRIPTS = ("twists", *RULES, *PARTS, *(f"{view}-view" for view in ("twists", *VIEWS)), "main")


def companion_html(mission: Mission, library: Library, post: str = "") -> str:
    """The page. With `post`, it sends its debrief to that address on its own server."""
    words = Words(library, "companion")
    board = labelled(mission, library)
    decks = {deck: draw_board(board, deck=deck, library=library) for deck in board.decks}
    key = legend(board, library, side_names={side.id: side.label for side in mission.sides})
    game = game_data(mission, words, post)
    body = render_template(
        library,
        "companion/body.html",
        mission=mission,
        game=game,
        outlook=outlook_line(mission, library),
        edition=Words(library, "editions")(mission.edition),
        say=words,
        decks=[(deck, art, night_svg(art, f"deck{deck}")) for deck, art in decks.items()],
        legend=[(night_svg(art, f"key{n}"), text) for n, (art, text) in enumerate(key)],
    )
    game["decks"] = [
        {"deck": deck, "left": art.left, "top": art.top, "width": art.width, "height": art.height}
        for deck, art in decks.items()
    ]
    return one_file(
        title=mission.story.title,
        language=words("language"),
        body=body,
        style="".join(library.template(f"companion/style/{name}.css") for name in STYLES),
        script="\n".join(built_in(f"companion/script/{name}.js") for name in SCRIPTS),
        data=game,
        calls_its_server=bool(post),
    )
