"""The forces in the folder."""

from typing import NamedTuple

from hulkgen.app.forces.rolling import Judged, judge_force
from hulkgen.app.home.folder import Entry
from hulkgen.errors import Refusal
from hulkgen.web.forms import Form, Page
from hulkgen.web.site import site


class Saved(NamedTuple):
    entry: Entry
    judged: Judged | None
    refusal: Refusal | None = None


def page() -> Page:
    forces = [_saved(entry) for entry in site().folder.entries("force")]
    return Form().page("forces/saved.html", forces=forces)


def _saved(entry: Entry) -> Saved:
    try:
        return Saved(entry, judge_force(site().library(), entry.path).value)
    except Refusal as refusal:
        return Saved(entry, None, refusal)
