"""The fields that say how a campaign's boards are laid."""

from hulkgen.app.home.settings import Settings
from hulkgen.app.listing import list_of
from hulkgen.campaign.setup import Setup
from hulkgen.web.forms import Form
from hulkgen.web.site import site

MOST_CARDS = 100
MOST_MISSING = 1000


def tile_sets() -> list[tuple[object, object]]:
    return [(each["id"], each["name"]) for each in list_of(site().library(), "tiles").heeded()]


def setup_of(form: Form, from_your_table: bool) -> Setup:
    """What the form asks for, perhaps with the folder's collection, table and packs."""
    folder = site().folder
    settings = folder.settings() if from_your_table else Settings()
    return Setup(
        collection=settings.collection,
        table=settings.table,
        allow_missing=form.number("allow_missing", 0, MOST_MISSING),
        tile_set=form.one_of("tile_set", site().library().ids("tiles")),
        cards=form.number("cards", 1, MOST_CARDS),
        packs=folder.packs() if from_your_table else (),
    )
