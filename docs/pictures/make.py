"""Makes the README's pictures and the sample mission: `python docs/pictures/make.py`.

It needs hulkgen with its `test` extra, and Chromium.
"""

import os
import shutil
import subprocess
import sys
from contextlib import chdir
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import urljoin

import pypdfium2
from PIL import Image
from playwright.sync_api import Browser, Page, sync_playwright

sys.path.insert(0, str(Path(__file__).parents[2] / "tests"))

from browsing import BROWSERS
from tapping import Player

HERE = Path(__file__).resolve().parent
SAMPLE = HERE.parent.parent / "output" / "sample.pdf"
MISSION = SAMPLE.with_suffix(".mission.yaml")
HULKGEN = (sys.executable, "-m", "hulkgen")
SCENARIO, SEED = "any", "1"
MOVES = 24

HEIGHT, GAP, BACKGROUND = 780, 10, "#dcdad2"
PHONE = {"viewport": {"width": 390, "height": 750}, "is_mobile": True, "has_touch": True}
LAPTOP = {"viewport": {"width": 1366, "height": 768}}


def hulkgen(*args: str | Path) -> None:
    subprocess.run([*HULKGEN, *args], check=True)


def save_row(name: str, pictures: list[Image.Image]) -> None:
    """Save pictures side by side, at one height."""
    scaled = [
        each.resize((round(each.width * HEIGHT / each.height), HEIGHT), Image.Resampling.LANCZOS)
        for each in pictures
    ]
    width = sum(each.width + GAP for each in scaled) + GAP
    row, left = Image.new("RGB", (width, HEIGHT + 2 * GAP), BACKGROUND), GAP
    for each in scaled:
        row.paste(each, (left, GAP))
        left += each.width + GAP
    row.save(HERE / name, optimize=True)


def pdf_page(pdf: str | Path, index: int = 0) -> Image.Image:
    return pypdfium2.PdfDocument(pdf)[index].render(scale=2).to_pil()


def opened(browser: Browser, address: str, screen: dict) -> Page:
    page = browser.new_page(device_scale_factor=2, **screen)
    page.goto(address)
    return page


def screenshot(page: Page) -> Image.Image:
    page.wait_for_load_state("networkidle")
    return Image.open(BytesIO(page.screenshot(animations="disabled")))


def pages() -> None:
    MISSION.unlink(missing_ok=True)  # Or it would be kept as an older mission.
    hulkgen("mission", SCENARIO, "--seed", SEED, "-o", SAMPLE)
    hulkgen("mission", "--count", "2", "--seed", "book", "-o", "more")
    others = sorted(Path("more").glob("*.yaml"))
    hulkgen("book", MISSION, *others, "--title", "Dead Ships", "-o", "book.pdf")
    hulkgen("render", MISSION, "--pages", "forces", "-o", "forces.pdf")
    sheets = [pdf_page("book.pdf"), pdf_page(SAMPLE), pdf_page(SAMPLE, 1), pdf_page("forces.pdf")]
    save_row("mission.png", sheets)


def table(browser: Browser) -> None:
    hulkgen("board", "export", MISSION, "-o", "board.png")
    hulkgen("render", MISSION, "-o", "phone.html")
    phone = opened(browser, Path("phone.html").resolve().as_uri(), PHONE)
    phone.get_by_role("button", name="Start the game").click()
    playing = screenshot(phone)
    phone.get_by_text("Map", exact=True).last.click()
    save_row("table.png", [Image.open("board.png"), playing, screenshot(phone)])


def game(browser: Browser) -> None:
    hulkgen("play", MISSION, "-o", "game.html")
    screens = []
    for name, screen in (("laptop", LAPTOP), ("phone", PHONE)):
        page = opened(browser, Path("game.html").resolve().as_uri(), screen)
        player = Player(page, name).prefer().start()
        for _ in range(MOVES):
            player.make_a_move()
        page.keyboard.press("n")
        screens.append(screenshot(page))
    save_row("play.png", screens)


def app(browser: Browser) -> None:
    command = [*HULKGEN, "app", "--folder", "app", "--port", "0", "--no-browser"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            address, screens = server.stdout.readline().strip(), []
            for screen in (LAPTOP, PHONE):
                page = opened(browser, address, screen)
                page.goto(urljoin(address, f"/missions/?scenario={SCENARIO}&seed={SEED}"))
                screens.append(screenshot(page))
        finally:
            server.terminate()
    save_row("app.png", screens)


def main() -> None:
    with TemporaryDirectory() as folder, chdir(folder), sync_playwright() as playwright:
        Path("settings.yaml").touch()  # The pictures show the defaults, whoever makes them.
        os.environ["HULKGEN_SETTINGS"] = str(Path("settings.yaml").resolve())
        found = next(filter(None, map(shutil.which, BROWSERS)), None)
        browser = playwright.chromium.launch(executable_path=found)
        pages()
        table(browser)
        game(browser)
        app(browser)


if __name__ == "__main__":
    main()
