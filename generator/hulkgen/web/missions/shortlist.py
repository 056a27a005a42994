"""Several missions made with the same choices, side by side."""

from flask.typing import ResponseReturnValue
from msgspec.structs import replace

from hulkgen.app.missions.shortlist import shortlist_pdf
from hulkgen.dice import new_seed
from hulkgen.missions.making.seeds import batch_seed
from hulkgen.web import pictures
from hulkgen.web.forms import Form, Page
from hulkgen.web.missions.making import mission_for
from hulkgen.web.missions.wish import Wish
from hulkgen.web.responses import download
from hulkgen.web.site import site

LENGTH = 8


def page() -> Page:
    form = Form()
    like, seed, listed = Wish.in_field(form), form.text("seed") or new_seed(), []
    with form.refusals():
        for wish in _wishes(like, seed):
            mission = mission_for(wish).heeded()
            plate = pictures.plates(mission.board, site().library(), "thumbnail")[0]
            listed.append((wish, mission, plate))
    return form.page(
        "missions/shortlist.html", like=like, listed=listed, seed=seed, next_seed=new_seed()
    )


def pdf() -> ResponseReturnValue:
    form = Form()
    wishes = _wishes(Wish.in_field(form), form.text("seed") or new_seed())
    missions = [mission_for(wish).value for wish in wishes]
    printing = site().folder.settings().printing(missions[0].options.paper, missions[0].options.ink)
    content = shortlist_pdf(missions, printing, site().library(), command="").heeded()
    return download(content, "shortlist", ".pdf")


def _wishes(like: Wish, seed: str) -> list[Wish]:
    plain = like.afresh().unsearched()
    return [replace(plain, seed=batch_seed(seed, index)) for index in range(LENGTH)]
