"""The parts of the app. Each is a module whose `area` is a Flask blueprint."""

from typing import NamedTuple


class Area(NamedTuple):
    module: str
    """Under `hulkgen.web`. The blueprint has the same name, and its first page is `home`."""
    label: str = ""
    """With none, it is not in the bar at the top."""
    icon: str = ""


AREAS = (
    Area("missions", "Missions", "map"),
    Area("forces", "Forces", "helmet"),
    Area("campaigns", "Campaigns", "banner"),
    Area("table", "Your table", "tiles"),
    Area("printing", "Printing", "printer"),
    Area("sharing", "At the table", "phone"),
    Area("playing"),
    Area("files"),
    Area("progress"),
)
