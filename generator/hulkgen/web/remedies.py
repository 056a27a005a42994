"""The buttons beside a refusal: a way out that the app can take, or the page that has it."""

from collections.abc import Collection
from typing import NamedTuple

from flask import request, url_for

from hulkgen.advice import Choice, Job, parts_of
from hulkgen.errors import Refusal

SETTINGS = {
    "allow_missing": "Allow {} to print",
    "cards": "Use {} geotiles",
    "edition": "Use the {} edition",
    "enemy": "Change the enemy",
    "paper": "Change the paper",
    "square": "Use squares of {}",
}
"""The choices whose advised value can be put straight into their field."""

PAGES = {
    "collection": ("Count your sections", "table.home"),
    "list sections": ("See your sections", "table.home"),
    "table": ("Change your table", "table.settings"),
    "campaign new": ("Start a campaign", "campaigns.home"),
    "force check": ("Open Forces", "forces.home"),
    "init force": ("Build a force", "forces.build"),
    "board check": ("Open your boards", "table.boards"),
}
CAMPAIGN_PAGES = {
    "campaign rescue": ("Get it back", "campaigns.damaged"),
    "campaign undo": ("Open the ledger", "campaigns.events"),
    "campaign redo": ("Open the ledger", "campaigns.events"),
    "campaign next": ("Open the campaign", "campaigns.standing"),
    "campaign record": ("Open the campaign", "campaigns.standing"),
    "campaign status": ("Open the campaign", "campaigns.standing"),
}
"""These are for the ledger that the address names."""


class Remedy(NamedTuple):
    """It either sets a field of the form and sends that again, or leads to an address."""

    label: str
    field: str = ""
    value: str = ""
    address: str = ""


def remedies(refusal: Refusal, fields: Collection[str] = ()) -> list[Remedy]:
    """One for each part of the way out that has one. `fields` are those on the page."""
    parts = [part for part in parts_of(refusal.way_out) if isinstance(part, Choice | Job)]
    return list(dict.fromkeys(filter(None, (_remedy(part, fields) for part in parts))))


def _remedy(part: Choice | Job, fields: Collection[str]) -> Remedy | None:
    if isinstance(part, Choice) and part.name in fields:
        is_one_value = len(part.value.split()) == 1  # It may be a range, such as `1 to 3`.
        if is_one_value and part.name in SETTINGS:
            return Remedy(SETTINGS[part.name].format(part.value), part.name, part.value)
    elif part.name in PAGES:
        label, endpoint = PAGES[part.name]
        return Remedy(label, address=url_for(endpoint))
    elif part.name in CAMPAIGN_PAGES and (ledger := request.args.get("file")):
        label, endpoint = CAMPAIGN_PAGES[part.name]
        return Remedy(label, address=url_for(endpoint, file=ledger))
    return None
