"""A real browser, for the pages that need one."""

import os
import shutil
from contextlib import contextmanager

import pytest

BROWSERS = ("chromium", "chromium-browser", "google-chrome")
QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--disable-quic",
    "--disable-sync",
    "--no-first-run",
]
SCREENS = {
    "phone": {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True},
    "laptop": {"viewport": {"width": 1366, "height": 768}},
}


def go_without(reason):
    if os.environ.get("HULKGEN_NEEDS_BROWSER"):
        pytest.fail(f"HULKGEN_NEEDS_BROWSER is set, but {reason}")
    pytest.skip(f"this is not tested in a browser: {reason}")


@contextmanager
def chromium():
    named = os.environ.get("HULKGEN_BROWSER")
    path = next(filter(None, map(shutil.which, [named] if named else BROWSERS)), None)
    if path is None:
        go_without("no Chromium was found (install it, or name one in HULKGEN_BROWSER)")
    try:
        from playwright.sync_api import sync_playwright
    except ImportError:
        go_without("playwright is not installed")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=QUIET)
        yield browser
        browser.close()
