"""Several missions made with the same choices, side by side."""

from msgspec.structs import replace

from hulkgen.dice import new_seed
from hulkgen.missions.seeds import batch_seed
from hulkgen.web import pictures
from hulkgen.web.forms import Form, Page
from hulkgen.web.missions.making import mission_for
from hulkgen.web.missions.wish import Wish
from hulkgen.web.site import site

LENGTH = 8


def page() -> Page:
    form = Form()
    like, seed, listed = Wish.in_field(form), form.text("seed") or new_seed(), []
    with form.refusals():
        for index in range(LENGTH):
            wish = replace(like.afresh().unsearched(), seed=batch_seed(seed, index))
            mission = mission_for(wish).heeded()
            plate = pictures.plates(mission.board, site().library(), "thumbnail")[0]
            listed.append((wish, mission, plate))
    return form.page("missions/shortlist.html", like=like, listed=listed, next_seed=new_seed())
