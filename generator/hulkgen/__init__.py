"""Missions, campaigns and printable boards for Space Hulk.

The names in `__all__` are the Python API. Every other module and name is private.
"""

from typing import TYPE_CHECKING

from hulkgen.errors import Caution, Refusal
from hulkgen.version import VERSION

if TYPE_CHECKING:
    from hulkgen.api import (
        Game,
        campaign_status,
        export_board,
        make_mission,
        make_shortlist,
        new_campaign,
        next_mission,
        record_result,
        simulate,
    )

__version__ = VERSION
__all__ = [
    "Caution",
    "Game",
    "Refusal",
    "campaign_status",
    "export_board",
    "make_mission",
    "make_shortlist",
    "new_campaign",
    "next_mission",
    "record_result",
    "simulate",
]


def __getattr__(name: str) -> object:
    # Loaded on first use, so that `hulkgen --help` does not pay for the whole product.
    if name not in __all__:
        raise AttributeError(f"module 'hulkgen' has no attribute {name!r}")
    from hulkgen import api

    return getattr(api, name)
