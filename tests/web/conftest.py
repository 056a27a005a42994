"""The real server on the test's own folder, a plain client, and a visitor with a browser."""

import html
import re
from http.client import HTTPConnection
from http.cookies import SimpleCookie
from typing import NamedTuple
from urllib.parse import urlencode

import pytest
from flask import Flask
from jinja2 import FileSystemBytecodeCache

from browsing import SCREENS
from hulkgen.web import work
from hulkgen.web.serving import listening
from hulkgen.web.serving.server import serving

HOME_NETWORK = "127.0.0.2"
"""It stands in for the computer's address at home, so that no test opens a port to others."""


@pytest.fixture(scope="session")
def compiled_pages(tmp_path_factory):
    """Each test has a server of its own, which would compile every template again."""
    return FileSystemBytecodeCache(tmp_path_factory.mktemp("pages"))


@pytest.fixture
def site(away_from_home, monkeypatch, compiled_pages):
    monkeypatch.setattr(Flask, "jinja_options", {"bytecode_cache": compiled_pages})
    monkeypatch.setattr(listening, "home_addresses", lambda: [HOME_NETWORK])
    # A job gets its page of progress only where a test asks, and never for a slow computer.
    for patience in ("PATIENCE_SECONDS", "PATIENCE_FOR_A_REDRAW"):
        monkeypatch.setattr(work, patience, 100)
    with serving(0) as running:
        yield running


class Answer(NamedTuple):
    status: int
    headers: object
    content: bytes
    path: str

    @property
    def html(self):
        return self.content.decode()

    @property
    def text(self):
        """What a reader sees, on one line."""
        return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", self.html)).split())

    def value(self, name):
        """What the first input of that name holds."""
        found = re.search(rf'<input[^>]* name="{name}"[^>]* value="([^"]*)"', self.html)
        return html.unescape(found[1])

    def cause(self, name):
        """The refusal that stands beside a field, if any."""
        found = re.search(rf'id="{name}-cause">(.*?)</p>', self.html)
        return found and html.unescape(found[1])


class Client:
    """Keeps cookies and follows redirects, with no browser."""

    def __init__(self, host):
        self.host, self.cookies = host, {}

    def send(self, method, path, body=None, headers=(), follow=True):
        cookies = "; ".join(f"{name}={value}" for name, value in self.cookies.items())
        connection = HTTPConnection(self.host, timeout=120)
        connection.request(method, path, body, {"Cookie": cookies, **dict(headers)})
        response = connection.getresponse()
        answer = Answer(response.status, response.headers, response.read(), path)
        connection.close()
        for cookie in answer.headers.get_all("Set-Cookie", []):
            self.cookies |= {name: each.value for name, each in SimpleCookie(cookie).items()}
        if follow and "Location" in answer.headers:
            return self.send("GET", answer.headers["Location"])
        return answer

    def get(self, path, /, **query):
        return self.send("GET", f"{path}?{urlencode(query, doseq=True)}" if query else path)

    def post(self, path, /, headers=(), **fields):
        kind = {"Content-Type": "application/x-www-form-urlencoded"}
        return self.send("POST", path, urlencode(fields, doseq=True), kind | dict(headers))

    def upload(self, path, field, name, content, others=()):
        head = f'--EDGE\r\nContent-Disposition: form-data; name="{field}"; filename='
        files = {name: content, **dict(others)}
        parts = [f'{head}"{name}"\r\n\r\n'.encode() + data for name, data in files.items()]
        body = b"\r\n".join([*parts, b"--EDGE--\r\n"])
        return self.send("POST", path, body, {"Content-Type": "multipart/form-data; boundary=EDGE"})


@pytest.fixture
def connect(site):
    """A new client, on this computer or at one of the shared addresses."""

    def client_at(host=None, with_key=True):
        client = Client(host or site.listeners.own)
        if with_key:
            client.send("GET", f"/?key={site.key}", follow=False)
        return client

    return client_at


@pytest.fixture
def client(connect):
    return connect()


OVERFLOWING = """() => {
    const texts = document.createTreeWalker(document.querySelector("main"), NodeFilter.SHOW_TEXT);
    const found = [], range = new Range();
    while (texts.nextNode()) {
        const text = texts.currentNode, holder = text.parentElement;
        if (holder.closest(".unseen, .scrolls, svg")) continue;
        range.selectNode(text);
        const edge = holder.closest(".panel, main").getBoundingClientRect().right;
        if (range.getBoundingClientRect().right > edge) found.push(text.data.slice(0, 20));
    }
    return found;
}"""


class Visitor:
    """Finds controls by the names that a screen reader gives them."""

    def __init__(self, page, screen):
        self.page, self.screen = page, screen

    def control(self, name):
        roles = [self.page.get_by_role(role, name=name, exact=True) for role in ("button", "link")]
        return roles[0].or_(roles[1]).first

    def settle(self):
        self.page.wait_for_load_state()
        self.page.locator("main:not([aria-busy])").wait_for()

    def let_go(self, held):
        """Send on a request that a route has held, once the browser has told of it."""
        for _ in range(600):
            if held:
                break
            self.page.wait_for_timeout(50)
        held[0].continue_()

    def tap(self, *names):
        for name in names:
            self.control(name).tap() if self.screen == "phone" else self.control(name).click()
            self.settle()

    def field(self, label):
        return self.page.get_by_label(label, exact=True)

    def fill(self, label, text):
        self.field(label).fill(str(text))
        self.field(label).blur()
        self.settle()

    def choose(self, label, option):
        self.field(label).select_option(label=option)
        self.settle()

    def press(self, name, key="Enter"):
        """Reach a control with Tab alone, and press a key on it."""
        wanted = self.control(name).or_(self.field(name)).first.element_handle()
        for _ in range(150):
            if wanted.evaluate("control => control === document.activeElement"):
                self.page.keyboard.press(key)
                return self.settle()
            self.page.keyboard.press("Tab")
        pytest.fail(f"Tab never reaches {name}")

    def download(self, name):
        with self.page.expect_download() as started:
            self.control(name).click()
        return started.value.suggested_filename, started.value.path().read_bytes()

    def text(self, selector="main"):
        return " ".join(self.page.locator(selector).first.text_content().split())

    def sees(self, text, selector="main", seconds=60):
        from playwright.sync_api import expect

        expect(self.page.locator(selector).first).to_contain_text(text, timeout=seconds * 1000)

    def overflowing(self):
        """The start of each text that runs out of its panel, or off the screen."""
        return self.page.evaluate(OVERFLOWING)

    def check_page(self):
        """Nothing is wider than the screen, and axe finds nothing serious."""
        from axe_playwright_python.sync_playwright import Axe

        width = self.page.evaluate("document.documentElement.scrollWidth")
        assert width <= self.page.viewport_size["width"]
        # A map is one labelled picture, and its thousand shapes would take axe most of its time.
        found = Axe().run(self.page, {"exclude": [["svg[aria-hidden]"]]}).response["violations"]
        serious = [fault for fault in found if fault["impact"] in ("serious", "critical")]
        assert [(fault["id"], fault["nodes"][0]["html"]) for fault in serious] == []


@pytest.fixture
def visit(browser, site):
    """Open a page with the key. A script's error, a fault or a request elsewhere fails the test."""
    contexts, faults = [], []

    def open_page(path="/", screen="laptop", host=None, **settings):
        own = (f"http://{host or site.listeners.own}/", "data:", "blob:")
        context = browser.new_context(**SCREENS[screen], **settings)
        contexts.append(context)
        context.on("weberror", lambda error: faults.append(error.error.stack))
        context.on("console", lambda line: "Policy" in line.text and faults.append(line.text))
        context.on("request", lambda asked: asked.url.startswith(own) or faults.append(asked.url))
        context.on("response", lambda answer: answer.status >= 500 and faults.append(answer.url))
        context.set_default_timeout(60_000)
        page = context.new_page()
        page.goto(site.address(host, path))
        return Visitor(page, screen)

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []
