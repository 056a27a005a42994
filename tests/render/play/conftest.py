"""The page in a file, opened in a real browser. Any error or request fails the test."""

import pytest

from browsing import SCREENS
from hulkgen.missions.making.generate import generate
from hulkgen.missions.model import Options
from hulkgen.render.play.facts import Links
from hulkgen.render.play.page import play_html
from tapping import Player


@pytest.fixture(scope="session")
def raid(library):
    return generate(library, Options(points=10), "3", "raid")


@pytest.fixture
def sit(browser, library, tmp_path):
    contexts, faults = [], []

    def at_the_page(mission, screen="laptop", pace="0", tips=False):
        path = tmp_path / "game.html"
        path.write_text(play_html(mission, library, Links()), encoding="utf-8")
        context = browser.new_context(offline=True, reduced_motion="reduce", **SCREENS[screen])
        contexts.append(context)
        context.set_default_timeout(60_000)
        own = (path.as_uri(), "blob:", "data:")
        context.on("console", lambda message: faults.append(message.text))
        context.on("weberror", lambda error: faults.append(error.error.stack))
        context.on("request", lambda asked: asked.url.startswith(own) or faults.append(asked.url))
        page = context.new_page()
        page.goto(path.as_uri())
        return Player(page, screen).prefer(pace, tips)

    yield at_the_page
    for context in contexts:
        context.close()
    assert faults == []
