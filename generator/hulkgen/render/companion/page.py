"""The page: its body, data, styles and script, joined into one file that asks for nothing else."""

from base64 import b64encode
from hashlib import sha256
from html import escape
from string import Template

from msgspec import json

from hulkgen.library import Library, data_folder
from hulkgen.missions.model import Mission
from hulkgen.missions.solo import SoloTables
from hulkgen.render.companion.game import game_data
from hulkgen.render.companion.pictures import night_svg
from hulkgen.render.drawing.board import draw_board
from hulkgen.render.drawing.legend import legend
from hulkgen.words import Words, render_template

STYLES = ("base", "layout", "controls", "panels", "map")
RULES = ("data", "dice", "timer", "blips", "solo", "game", "history", "record")
PARTS = ("dom", "controls", "alarm", "zoom")
VIEWS = ("turn", "play", "blips", "forces", "debrief", "map", "marking")
SCRIPTS = (*RULES, *PARTS, *(f"{view}-view" for view in VIEWS), "main")


def companion_html(mission: Mission, solo: SoloTables | None, library: Library) -> str:
    words = Words(library, "companion")
    board = mission.board
    decks = {deck: draw_board(board, deck=deck, library=library) for deck in board.decks}
    key = legend(board, library, side_names={side.id: side.label for side in mission.sides})
    body = render_template(
        library,
        "companion/body.html",
        mission=mission,
        say=words,
        decks=[(deck, art, night_svg(art, f"deck{deck}")) for deck, art in decks.items()],
        legend=[(night_svg(art, f"key{n}"), text) for n, (art, text) in enumerate(key)],
    )
    game = game_data(mission, solo, words)
    game["decks"] = [
        {"deck": deck, "left": art.left, "top": art.top, "width": art.width, "height": art.height}
        for deck, art in decks.items()
    ]
    style = "".join(library.template(f"companion/style/{name}.css") for name in STYLES)
    script = '"use strict";\n' + "\n".join(_built_in(f"script/{name}.js") for name in SCRIPTS)
    return Template(_built_in("shell.html")).substitute(
        language=escape(words("language")),
        title=escape(mission.story.title),
        style=style,
        style_hash=_hash(style),
        body=body,
        # With no `<` in it, no text can end the element that holds the data.
        game=json.encode(game).decode().replace("<", "\\u003c"),
        script=script,
        script_hash=_hash(script),
    )


def _built_in(name: str) -> str:
    """One of the companion's own files, never a pack's.

    A pack cannot run code, so it has no say in the script or in the policy that admits it.
    """
    return (data_folder("templates") / "companion" / name).read_text(encoding="utf-8")


def _hash(source: str) -> str:
    return "sha256-" + b64encode(sha256(source.encode()).digest()).decode()
