"""Several missions made with the same choices, side by side. The address names each of them."""

from flask import request
from flask.typing import ResponseReturnValue
from msgspec.structs import replace

from hulkgen.app.done import Done
from hulkgen.app.missions.recent import Kept, recall
from hulkgen.app.missions.shortlist import shortlist_pdf
from hulkgen.dice import new_seed
from hulkgen.errors import Refusal
from hulkgen.missions.making.seeds import batch_seed
from hulkgen.web import pictures
from hulkgen.web.forms import Form, Page
from hulkgen.web.missions import making, screen
from hulkgen.web.missions.making import Shown, shown_in
from hulkgen.web.responses import download, go_to
from hulkgen.web.site import site
from hulkgen.web.work import Work

LENGTH = 8


def make() -> ResponseReturnValue:
    form = Form()
    like, seed = shown_in(form), form.text("seed")
    choices, maker = like.kept.choices, making.maker()

    def make_all(work: Work) -> list[Done[Kept]]:
        """Choices that suit one scenario may not suit another, which is then left out."""
        made, refusals = [], []
        for index in range(LENGTH):

            def report(*games: int, index: int = index) -> None:
                work.report(index, LENGTH, f"Mission {index + 1} of {LENGTH}")

            report()
            try:
                made.append(replace(maker, progress=report).new(choices, batch_seed(seed, index)))
            except Refusal as refusal:
                refusals.append(refusal)
        if not made:
            raise refusals[0]
        return made

    with form.refusals():
        key, title = making.key_of(choices, "shortlist", seed), "Making a shortlist"
        work = site().works.start(key, title, make_all, then=request.full_path, back=like.address)
        ids = [making.show(making.with_cautions(done)).id for done in work.awaited()]
        return go_to("missions.shortlist", mission=like.id, of="-".join(ids))
    return screen.page(form, like)


def page() -> Page:
    form, library = Form(), site().library()
    listed = [
        (shown, pictures.plates(shown.mission.board, library, "thumbnail")[0])
        for shown in _listed(form)
    ]
    like = shown_in(form)
    return form.page("missions/shortlist.html", like=like, listed=listed, next_seed=new_seed())


def pdf() -> ResponseReturnValue:
    missions = [shown.mission for shown in _listed(Form())]
    printing = site().folder.settings().printing(missions[0].options.paper, missions[0].options.ink)
    content = shortlist_pdf(missions, printing, site().library(), command="").heeded()
    return download(content, "shortlist", ".pdf")


def _listed(form: Form) -> list[Shown]:
    return [Shown(id, recall(id)) for id in form.text("of").split("-")]
