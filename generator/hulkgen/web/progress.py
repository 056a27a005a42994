"""The page that waits for a long job."""

from flask import Blueprint, redirect, render_template
from flask.typing import ResponseReturnValue

from hulkgen.errors import Refusal
from hulkgen.web import notices
from hulkgen.web.responses import go_to
from hulkgen.web.site import site
from hulkgen.web.work import Work

area = Blueprint("progress", __name__, url_prefix="/work")


def wait_for(work: Work) -> ResponseReturnValue:
    """Send the player to watch a job, and on to its result when it ends."""
    return go_to("progress.home", id=work.id)


@area.get("/<id>")
def home(id: str) -> ResponseReturnValue:
    work = _work(id)
    if work.succeeded:
        for caution in work.cautions:
            notices.caution(caution)
        return redirect(work.then, 303)
    return render_template("progress.html", work=work)


@area.get("/<id>/state")
def state(id: str) -> ResponseReturnValue:
    work = _work(id)
    ended = work.ended.is_set()
    return {"done": work.done, "total": work.total, "doing": work.doing, "ended": ended}


@area.post("/<id>/stop")
def stop(id: str) -> ResponseReturnValue:
    work = _work(id)
    work.stopping.set()
    notices.tell(f"Stopped: {work.title}.")
    return redirect(work.back, 303)


def _work(id: str) -> Work:
    if work := site().works.with_id(id):
        return work
    raise Refusal("that job is no longer remembered", "Start it again.")
