"""Short messages at the top of a page: what was done, and what the player should know."""

from typing import Literal, NamedTuple, cast

from flask import flash, g, get_flashed_messages

from hulkgen.web.wording import in_words

MOST_CARRIED, LONGEST_CARRIED = 6, 400
"""Notices cross a redirect in a cookie, which is small."""


class Notice(NamedTuple):
    tone: Literal["done", "caution"]
    text: str


def tell(text: str) -> None:
    """Say what was done, on this page or on the one that it redirects to."""
    raised().append(Notice("done", text))


def caution(text: str) -> None:
    raised().append(Notice("caution", in_words(text)))


def raised() -> list[Notice]:
    """The notices of this request."""
    return cast(list[Notice], g.setdefault("notices", []))


def carry_over() -> None:
    for notice in list(dict.fromkeys(raised()))[:MOST_CARRIED]:
        flash(notice.text[:LONGEST_CARRIED], notice.tone)


def to_show() -> list[Notice]:
    carried = cast(list[Notice], get_flashed_messages(with_categories=True))
    return list(dict.fromkeys([*(Notice(*pair) for pair in carried), *raised()]))
