"""The saved missions, each with a small map."""

from math import ceil
from typing import NamedTuple

from hulkgen.app.home.folder import Entry
from hulkgen.errors import Refusal
from hulkgen.missions.model import Mission
from hulkgen.web import pictures
from hulkgen.web.forms import Form, Page
from hulkgen.web.missions.making import saved_mission
from hulkgen.web.site import site

TO_A_PAGE = 24


class Shelved(NamedTuple):
    entry: Entry
    mission: Mission | None = None
    plate: pictures.Plate | None = None
    refusal: Refusal | None = None


def page() -> Page:
    form, entries = Form(), site().folder.entries("mission")
    last = max(1, ceil(len(entries) / TO_A_PAGE))
    number = min(form.number("page", 1) or 1, last)
    on_page = entries[(number - 1) * TO_A_PAGE : number * TO_A_PAGE]
    shelved = [_shelved(entry) for entry in on_page]
    return form.page("missions/shelf.html", shelved=shelved, number=number, last=last)


def _shelved(entry: Entry) -> Shelved:
    try:
        mission = saved_mission(entry.path)
    except Refusal as refusal:
        return Shelved(entry, refusal=refusal)
    plate = pictures.plates(mission.board, site().library(), "thumbnail")[0]
    return Shelved(entry, mission, plate)
