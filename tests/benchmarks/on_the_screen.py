"""How soon the page of `hulkgen play` is ready, and how soon it answers a tap, in Chromium.

Run it as `python tests/benchmarks/on_the_screen.py`, with nothing else running.
"""

import sys
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

sys.path.insert(0, str(Path(__file__).parents[1]))

from browsing import SCREENS, chromium
from hulkgen.library import Library
from hulkgen.missions.making.generate import generate
from hulkgen.missions.model import Options
from hulkgen.render.play.facts import Links
from hulkgen.render.play.page import play_html
from tapping import Player

MOVES = 30
CHOOSE_A_MODEL = """async () => {
    const start = performance.now();
    await select(nextReady()?.id);
    await new Promise(requestAnimationFrame);
    return performance.now() - start;
}"""
READY = """() => document.body.ariaBusy === "false" && performance.now()"""


def main():
    library = Library()
    html = play_html(generate(library, Options(), "1", "raid"), library, Links())
    with TemporaryDirectory() as folder, chromium() as browser:
        path = Path(folder, "game.html")
        path.write_text(html, encoding="utf-8")
        page = browser.new_context(**SCREENS["phone"]).new_page()
        page.goto(path.as_uri())
        player, taps = Player(page, "phone").prefer().start(), []
        while len(taps) < MOVES and player.make_a_move():
            if player.read("isActing()"):
                taps.append(page.evaluate(CHOOSE_A_MODEL))
        page.reload(wait_until="commit")
        ready = page.wait_for_function(READY, polling=10).json_value()
    print(f"The page: {len(html.encode()) / 1e6:.2f} MB")
    print(f"Ready, with a saved game: {ready:.0f} ms")
    print(f"A model's choices: median {median(taps):.0f} ms, longest {max(taps):.0f} ms")


if __name__ == "__main__":
    main()
