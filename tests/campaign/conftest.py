"""A campaign takes many commands. Here they share what each would otherwise read again."""

from functools import lru_cache

import pytest

from hulkgen.campaign.ledger.codec import parse_ledger
from hulkgen.library import Library

parse_once = lru_cache(maxsize=64)(parse_ledger)


@pytest.fixture(autouse=True)
def read_once(library, monkeypatch):
    def shared(packs=()):
        return Library(packs) if packs else library

    monkeypatch.setattr("hulkgen.campaign.setup.Library", shared)
    for module in ("read", "storage"):
        monkeypatch.setattr(f"hulkgen.campaign.ledger.{module}.parse_ledger", parse_once)
