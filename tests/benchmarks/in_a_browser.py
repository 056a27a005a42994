"""What the app costs, as its own process with Chromium looking at it."""

import re
import shutil
import subprocess
import time
from html import unescape
from statistics import median
from urllib.parse import urljoin
from urllib.request import HTTPCookieProcessor, ProxyHandler, build_opener

from playwright.sync_api import sync_playwright

WARM_UP, REQUESTS = 300, 1000

# From the tap until the frame after the one that has the new map in it.
NEW_MISSION = """() => new Promise((resolve) => {
    const start = performance.now();
    const painted = () => setTimeout(() => resolve(performance.now() - start));
    document.addEventListener("redrawn", () => requestAnimationFrame(painted), { once: true });
    document.querySelector("#roll-all").click();
})"""


def seconds_to_screen(address, rounds):
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page()
        page.goto(address)
        times = []
        for _ in range(rounds):
            time.sleep(0.3)
            times.append(page.evaluate(NEW_MISSION) / 1000)
        browser.close()
    return median(times)


def megabytes(process):
    return int(subprocess.check_output(["ps", "-o", "rss=", "-p", str(process.pid)])) / 1000


def memory_growth(app, address):
    """Memory after many requests against before, once every bounded cache has had time to fill."""
    opener = build_opener(ProxyHandler({}), HTTPCookieProcessor())
    opener.open(address)

    def fetch(path):
        return opener.open(urljoin(address, unescape(path))).read()

    def browse(requests):
        for _ in range(requests // 5):
            page = fetch("/missions/new").decode()
            fetch(re.search(r'/missions/roll\?part=board[^"]+', page)[0])
            fetch(re.search(r'/missions/pdf[^"]+', page)[0])
            fetch("/forces/build")
            fetch("/missions/shelf")

    browse(WARM_UP)
    before = megabytes(app)
    browse(REQUESTS)
    return megabytes(app) / before


def app_costs(hulkgen, rounds):
    command = [hulkgen, "app", "--folder", "app", "--port", "0", "--no-browser"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(command, text=True, **pipes) as app:
        try:
            address = app.stdout.readline().strip()
            return seconds_to_screen(address, rounds), memory_growth(app, address)
        finally:
            app.kill()
