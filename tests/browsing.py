"""A real browser, for the pages that need one."""

import os
import shutil
from contextlib import contextmanager
from functools import partial

import pytest

BROWSERS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
"""The first has no toolbars to draw, and so opens a page four times as quickly."""
# A second --disable-features replaces Playwright's, so those of its own that matter come first.
UNUSED_FEATURES = (
    "AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,HttpsUpgrades,"
    "HttpsFirstBalancedModeAutoEnable,LensOverlay,MediaRouter,PaintHolding,OptimizationHints,"
    "NetworkTimeServiceQuerying,AimEnabled,PreconnectToSearch,ThirdPartyStoragePartitioning,"
    "InitialWebUI,PreloadTopChromeWebUI,SpareRendererForSitePerProcess,WebUIOmniboxPopup,"
    "WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,WebUIReloadButton"
)
QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    f"--disable-features={UNUSED_FEATURES}",
    "--disable-gpu",
    "--disable-quic",
    "--disable-sync",
    "--no-first-run",
]
SCREENS = {
    "phone": {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True},
    "laptop": {"viewport": {"width": 1366, "height": 768}},
}
SEEDED_DICE = """{
    let rolled = 0;
    crypto.getRandomValues = (numbers) => numbers.fill(1000 + ++rolled);
}"""
"""A page that rolls a seed of its own gets the same ones in every run."""


def go_without(reason):
    if os.environ.get("HULKGEN_NEEDS_BROWSER"):
        pytest.fail(f"HULKGEN_NEEDS_BROWSER is set, but {reason}")
    pytest.skip(f"this is not tested in a browser: {reason}")


@contextmanager
def at_one_instant(page):
    """Taps in this block carry one time, so they are a double tap however slow the computer is."""
    page.evaluate("""() => {
        window.trueTime = Object.getOwnPropertyDescriptor(Event.prototype, "timeStamp");
        const now = new Event("now").timeStamp;
        Object.defineProperty(Event.prototype, "timeStamp", { get: () => now });
    }""")
    yield
    page.evaluate("() => void Object.defineProperty(Event.prototype, 'timeStamp', trueTime)")


def _seeded(new_context, **settings):
    context = new_context(**settings)
    context.add_init_script(SEEDED_DICE)
    return context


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
        browser.new_context = partial(_seeded, browser.new_context)
        yield browser
        browser.close()
