"""The story so far, the ledger's events, and moving back and forth among them."""

from flask import render_template
from flask.typing import ResponseReturnValue

from hulkgen.app.campaigns import history as jobs
from hulkgen.campaign.views.chronicle import chronicle
from hulkgen.errors import Refusal
from hulkgen.web import notices, pictures
from hulkgen.web.campaigns.chart import chart_of
from hulkgen.web.campaigns.pages import LedgerForm, area, back_to, campaign, turned_back


@area.get("/story")
def story() -> ResponseReturnValue:
    opened = campaign()
    told, library = chronicle(opened.ledger, opened.words), opened.words.library
    chapters = [
        (chapter, pictures.plates(chapter.board, library, "thumbnail") if chapter.board else [])
        for chapter in told.chapters
    ]
    return render_template(
        "campaigns/story.html", opened=opened, told=told, chapters=chapters, chart=chart_of(opened)
    )


@area.get("/events")
def events() -> ResponseReturnValue:
    opened = campaign()
    return render_template("campaigns/events.html", opened=opened, events=jobs.log(opened))


@area.post("/<any(undo, redo):way>")
def move(way: str) -> ResponseReturnValue:
    opened = campaign()
    form = LedgerForm(opened)
    then = "events" if form.flag("from_events") else "standing"
    job, verb = (jobs.undo, "Took back") if way == "undo" else (jobs.redo, "Restored")
    try:
        moved = job(opened.path, form.number("steps", 1) or 1, seen=form.seen).heeded()
    except Refusal as refusal:
        return turned_back(opened, refusal, then)
    first, *others = moved.events
    if others:
        notices.tell(f"{verb} {len(moved.events)} events.")
    else:
        notices.tell(f"{verb} event {first.number}. {first.lines[0]}")
    return back_to(moved.campaign, then)
