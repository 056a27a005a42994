"""Sending squads, openly or in secret, and the enemy's answer to secret orders."""

from contextlib import suppress
from typing import Literal

from flask import request
from flask.typing import ResponseReturnValue

from hulkgen.app.campaigns.advance import next_mission
from hulkgen.app.campaigns.mustering import Muster, muster
from hulkgen.app.campaigns.opening import LONGEST_NOTE, Opened
from hulkgen.app.campaigns.recording import record_no_attack
from hulkgen.campaign.definition import SameBoard, SecretOrders
from hulkgen.campaign.events import Orders
from hulkgen.campaign.expedition import route
from hulkgen.campaign.rules.results import Report
from hulkgen.campaign.rules.sending import ids_in
from hulkgen.campaign.views import summary
from hulkgen.campaign.views.chart import stops
from hulkgen.campaign.views.steps import can_keep_board, is_house_to_keep_board, is_secret
from hulkgen.errors import Refusal, heeding
from hulkgen.render.outlook import outlook_line
from hulkgen.web import notices, pictures
from hulkgen.web.campaigns.pages import (
    LedgerForm,
    area,
    back_to,
    campaign,
    files_to_choose,
)
from hulkgen.web.campaigns.table_fields import setup_of, tile_sets
from hulkgen.web.forms import Page
from hulkgen.web.site import site

NOT_FILES: dict[str, Literal["new", "same"]] = {"new": "new", "same": "same"}
"""The choices of board that are not drawn ones, whose names end in .yaml."""


@area.route("/send", methods=["GET", "POST"])
def send() -> ResponseReturnValue:
    opened = campaign()
    form, state = LedgerForm(opened, is_secret(opened.state)), opened.state
    if state.ending or state.in_play or state.sealed:
        return form.too_late("no squads can be sent now")
    offered = [sector.id for sector in route.choices(state)]
    if request.args.get("choose") not in (None, *offered):
        return form.too_late("that sector is not on offer now")
    if form.is_answered:
        with form.refusals():
            return _sent(form) if form.is_confirmed else _review(form)
    # Whoever sends an old tab's form again must not see its secret squads.
    if is_secret(state) and form.sent and form.seen != opened.revision:
        return form.too_late("the orders must be given again")
    return _orders_page(form)


def _orders(form: LedgerForm) -> Orders:
    which = NOT_FILES.get(form.text("board"))
    drawn = None if which else form.file("board", "board")
    force = form.file("force", "force")
    return Orders(
        squads=form.many("squads"),
        board=which,
        board_file=drawn.as_posix() if drawn else None,
        deploy=ids_in(form.text("deploy")),
        force=force.as_posix() if force else None,
        drop=form.many("drop"),
        choose=request.args.get("choose"),
    )


def _muster(form: LedgerForm) -> Muster:
    mustered = muster(form.opened, _orders(form), setup_of(form, form.flag("your_table")))
    assert mustered
    return mustered


def _review(form: LedgerForm) -> Page:
    opened, orders, mustered = form.opened, _orders(form), _muster(form)
    if mustered.usual and not orders.squads:
        raise Refusal("at least one squad must be sent", about="squads")
    sending, setup = mustered.sending(orders), setup_of(form, form.flag("your_table"))
    briefed = next_mission(opened.path, orders, preview=True, setup=setup, seen=form.seen).heeded()
    assert briefed.mission
    return form.confirmation(
        "confirm-sending.html",
        heading=summary.heading(mustered.state, opened.words),
        sending=sending,
        prices=mustered.prices,
        outlook=outlook_line(briefed.mission, mustered.words.library),
        alarm=mustered.alarm(len(sending.squads)),
        dropped=[mustered.state.models[model] for model in mustered.dropped(orders.drop)],
        is_secret=mustered.is_secret,
        secret_rule=opened.state.rule(SecretOrders),
        plates=pictures.plates_of(briefed.mission, mustered.words.library),
    )


def _sent(form: LedgerForm) -> ResponseReturnValue:
    setup = setup_of(form, form.flag("your_table"))
    # Its cautions were shown before. Now they could tell the other player of a secret choice.
    briefed = next_mission(form.opened.path, _orders(form), setup=setup, seen=form.seen).value
    notices.tell(briefed.says[0])
    return back_to(briefed.campaign)


def _orders_page(form: LedgerForm) -> Page:
    opened, folder = form.opened, site().folder
    boards = files_to_choose("A new board", folder.entries("board"))
    if opened.state.start.boards:
        boards[:1] = [("", "The board laid at the start"), ("new", "A new board")]
    if can_keep_board(opened.state):
        house = " (a house rule)" if is_house_to_keep_board(opened.state) else ""
        boards.insert(1, ("same", f"The last board, left standing{house}"))
    mustered = _muster_to_show(form)
    state, words = mustered.state, mustered.words
    return form.page(
        "send.html",
        heading=summary.heading(state, words),
        muster=mustered,
        stop=next(
            (s for s in stops(opened.state, words.library) if s.sector.id == state.stage.id), None
        ),
        unready=[
            (squad, summary.why(state, squad, words))
            for squad in state.squads
            if mustered.ready and squad.id not in mustered.ready
        ],
        boards=[] if state.rule(SameBoard) else boards,
        forces=files_to_choose("The rolled force", folder.entries("force")),
        tile_sets=tile_sets(),
    )


def _muster_to_show(form: LedgerForm) -> Muster:
    """The force that the form chose or, if that cannot be had, the one that it started from."""
    opened = form.opened
    with heeding(lambda caution: None):
        with suppress(Refusal):
            return _muster(form)
        with suppress(Refusal):
            if mustered := muster(opened, Orders(choose=request.args.get("choose"))):
                return mustered
    return Muster(opened.state, opened.words)


@area.route("/attack", methods=["GET", "POST"])
def attack() -> ResponseReturnValue:
    opened = campaign()
    form = LedgerForm(opened)
    if not opened.state.sealed:
        return form.too_late("no secret orders are waiting for an answer")
    if form.is_answered:
        with form.refusals():
            after = _answered(opened, form)
            notices.tell(after.latest[0])
            return back_to(after)
    return form.page("attack.html", attacks=form.flag("attacks"))


def _answered(opened: Opened, form: LedgerForm) -> Opened:
    if form.flag("attacks"):
        return next_mission(opened.path, Orders(attack=True), seen=form.seen).heeded().campaign
    report = Report("", note=form.text("note", LONGEST_NOTE))
    return record_no_attack(opened.path, report, seen=form.seen).heeded()
