"""What the app costs, as its own process with Chromium looking at it.

`run.py` uses it. Alone, it is `python tests/benchmarks/in_a_browser.py ROUNDS REQUESTS`.
"""

import re
import shutil
import subprocess
import sys
import time
from html import unescape
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from urllib.parse import urljoin
from urllib.request import HTTPCookieProcessor, ProxyHandler, build_opener

from playwright.sync_api import sync_playwright

REQUESTS = 1000
WARM_UP = 0.3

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
        page.goto(address, timeout=0)
        page.locator("#roll-all").wait_for(timeout=0)
        times = []
        for _ in range(rounds):
            time.sleep(0.3)
            start = time.perf_counter()
            seconds = page.evaluate(NEW_MISSION) / 1000
            if page.locator("progress").count():
                page.locator("#roll-all").wait_for(timeout=0)
                seconds = time.perf_counter() - start
            times.append(seconds)
        browser.close()
    return median(times)


def megabytes(process):
    return int(subprocess.check_output(["ps", "-o", "rss=", "-p", str(process.pid)])) / 1000


def memory_growth(app, address, requests):
    """Memory after many requests against before, once every bounded cache has had time to fill."""
    opener = build_opener(ProxyHandler({}), HTTPCookieProcessor())
    opener.open(address)

    def fetch(path):
        """A mission that is slow to make has a page of progress first."""
        answer = opener.open(urljoin(address, unescape(path)))
        if b"<progress" not in (content := answer.read()):
            return content
        time.sleep(0.4)
        return fetch(answer.url)

    def browse(requests):
        for _ in range(requests // 5):
            page = fetch("/missions/new").decode()
            fetch(re.search(r'/missions/roll\?part=board[^"]+', page)[0])
            fetch(re.search(r'/missions/pdf[^"]+', page)[0])
            fetch("/forces/build")
            fetch("/missions/shelf")

    browse(int(WARM_UP * requests))
    before = megabytes(app)
    browse(requests)
    return megabytes(app) / before


def app_costs(hulkgen, rounds, requests=REQUESTS, folder="app"):
    command = [hulkgen, "app", "--folder", folder, "--port", "0", "--no-browser"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(command, text=True, **pipes) as app:
        try:
            address = app.stdout.readline().strip()
            return seconds_to_screen(address, rounds), memory_growth(app, address, requests)
        finally:
            app.kill()


if __name__ == "__main__":
    with TemporaryDirectory() as home:
        hulkgen = Path(sys.executable).with_name("hulkgen")
        seconds, growth = app_costs(hulkgen, *map(int, sys.argv[1:]), folder=home)
    print(f"A new mission on the screen: {seconds:.2f} s")
    print(f"Memory, after against before: {growth:.2f}")
