"""A real browser, and a player who taps the page in it."""

import os
from functools import cache

import pytest

from browsing import SCREENS, at_one_instant
from hulkgen.missions.making.generate import generate
from hulkgen.missions.model import Options
from hulkgen.render.companion import companion_html

# The page's dice are seeded from here, so every run of a test sees the same rolls.
FIXED_DICE = "crypto.getRandomValues = (numbers) => numbers.fill(7);"


class Player:
    """Finds controls by the names that a screen reader gives them."""

    def __init__(self, page, screen, file):
        self.page, self.screen, self.file = page, screen, file
        self.now = 1_000_000_000
        self.last_tapped = None
        self.wait(0)

    def wait(self, seconds):
        self.now += seconds
        self.page.clock.set_fixed_time(self.now)

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def tap(self, *names):
        for name in names:
            control = name.replace("Pause the timer", "Start the timer")
            if control == self.last_tapped and self._is_a_switch(name):
                self.pause_between_taps()
            self._touch(self.button(name))
            self.last_tapped = control

    def _is_a_switch(self, name):
        return self.button(name).evaluate("button => button.matches('[aria-pressed], .clock')")

    def _touch(self, control):
        # The page has no animations, so there is no need to wait for a control to hold still.
        control.tap(force=True) if self.screen == "phone" else control.click(force=True)

    def go_to(self, panel):
        if panel != "Map" or self.screen == "phone":
            self.tap(panel)

    def end_turns(self, count=1):
        """By the keyboard's kind of click, since quick taps of a finger would count as one."""
        self.page.evaluate("(count) => { while (count--) $('next').click(); }", count)

    def double_tap(self, name, across=0.5):
        box = self.button(name).bounding_box()
        touch = self.page.touchscreen.tap if self.screen == "phone" else self.page.mouse.click
        with at_one_instant(self.page):
            for _ in range(2):
                touch(box["x"] + across * box["width"], box["y"] + box["height"] / 2)

    def pause_between_taps(self):
        self.page.wait_for_timeout(750)

    def undo(self, count=1):
        for _ in range(count):
            self._touch(self.page.locator("#undo"))

    def text(self, selector):
        return " ".join(self.page.locator(selector).inner_text().split())

    def figure(self, caption):
        return self.text(f".figure:visible:has(span:text-is('{caption}')) strong")

    def count(self, name):
        return int(
            self.page.get_by_role("group", name=name, exact=True).locator("output").inner_text()
        )

    def is_pressed(self, name):
        return self.button(name).get_attribute("aria-pressed") == "true"

    def pixel(self, square):
        """Where the middle of a square is, by the board's own drawing."""
        return self.page.locator(f"#sheet-{square[2]} > svg").first.evaluate(
            """(map, [x, y]) => {
                const point = new DOMPoint(x + 0.5, y + 0.5).matrixTransform(map.getScreenCTM());
                return [point.x, point.y];
            }""",
            list(square),
        )

    def tap_square(self, square, off=(0, 0)):
        x, y = self.pixel(square)
        touch = self.page.touchscreen.tap if self.screen == "phone" else self.page.mouse.click
        touch(x + off[0], y + off[1])

    def comes_to_show(self, selector, text):
        from playwright.sync_api import expect

        expect(self.page.locator(selector)).to_contain_text(text, timeout=60_000)


@pytest.fixture
def player_at():
    def open_address(page, screen, address):
        player = Player(page, screen, None)
        page.goto(address)
        return player

    return open_address


@pytest.fixture(scope="session")
def mission_of(library):
    """A mission is made once for the whole run, unless it reads a file of the test's own."""

    def make(scenario, seed="1", **options):
        return generate(library, Options(**options), seed, scenario)

    kept = cache(make)
    return lambda *args, **options: (make if "force" in options else kept)(*args, **options)


@pytest.fixture
def play(browser, library, tmp_path):
    """Open a mission, or a page already made. Any error or request fails the test."""
    contexts, faults = [], []

    def open_page(mission, screen="laptop", first="", **settings):
        path = mission
        if not isinstance(mission, os.PathLike):
            path = tmp_path / f"page-{len(contexts)}.html"
            path.write_text(companion_html(mission, library), encoding="utf-8")
        address = path.resolve().as_uri()
        contexts.append(browser.new_context(offline=True, **SCREENS[screen] | settings))
        contexts[-1].add_init_script(FIXED_DICE + first)
        contexts[-1].on("console", lambda message: faults.append(message.text))
        contexts[-1].on("weberror", lambda error: faults.append(error.error.stack))
        contexts[-1].on("request", lambda asked: asked.url == address or faults.append(asked.url))
        player = Player(contexts[-1].new_page(), screen, path)
        player.page.set_default_timeout(60_000)
        player.page.goto(address)
        return player

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []
