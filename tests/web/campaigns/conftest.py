"""A ledger in the app's folder, and its forms filled in as a browser would send them."""

import html
import re

import pytest

from campaigning import read_once

__all__ = ["read_once"]

_HIDDEN = re.compile(r'<input type="hidden" name="([^"]*)" value="([^"]*)">')


class Tab:
    """One tab of a browser, which keeps the page that it last loaded."""

    def __init__(self, client, page, **query):
        self.client = client
        self.answer = client.get(f"/campaigns/{page}", **{"file": "ours.yaml", **query})

    def form(self, button):
        """The address and hidden fields of the form that has this button."""
        for opening, body in re.findall(
            r'<form method="post"([^>]*)>(.*?)</form>', self.answer.html, re.S
        ):
            if re.search(rf"<button[^>]*>(<svg.*?</svg>)?{button}<", body):
                fields = {}
                for name, value in _HIDDEN.findall(body):
                    fields.setdefault(name, []).append(html.unescape(value))
                action = re.search(r'action="([^"]*)"', opening)
                named = re.search(
                    rf'name="step" value="(\w+)">(<svg[^>]*><use[^>]*></svg>)?{button}<', body
                )
                fields |= {"step": named[1]} if named else {}
                return html.unescape(action[1]) if action else self.answer.path, fields
        pytest.fail(f"there is no button {button} in: {self.answer.text}")

    def press(self, button, **typed):
        action, fields = self.form(button)
        self.answer = self.client.post(action, **fields | typed)
        return self.answer


@pytest.fixture
def tab(connect):
    return lambda page, host=None, **query: Tab(connect(host), page, **query)
