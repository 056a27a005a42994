"""The roster, and the changes to it between games: renaming, regrouping and correcting."""

from flask import render_template, request
from flask.typing import ResponseReturnValue

from hulkgen.app.campaigns import roster as jobs
from hulkgen.app.campaigns.opening import LONGEST_NOTE
from hulkgen.campaign.definition import BLIPS
from hulkgen.campaign.rules.sending import regroupings
from hulkgen.campaign.views import honours, summary
from hulkgen.errors import concerning
from hulkgen.web.campaigns import art
from hulkgen.web.campaigns.pages import LedgerForm, area, campaign
from hulkgen.web.forces.lettering import warn_of_unprintable
from hulkgen.words import Words

MOST_BLIPS = 10_000


@area.get("/roster")
def roster() -> ResponseReturnValue:
    opened = campaign()
    state, words = opened.state, opened.words
    return render_template(
        "campaigns/roster.html",
        opened=opened,
        badge=lambda squad: art.badge(state, squad),
        why=lambda squad: summary.why(state, squad, words),
        left_to=lambda model: summary.left_to(state, model, words),
        honours_of=lambda career: honours.honours_of(words.library, career).values(),
        fate=Words(words.library, "campaign-record"),
        can_regroup=bool(regroupings(state)),
    )


@area.route("/rename", methods=["GET", "POST"])
def rename() -> ResponseReturnValue:
    opened, who = campaign(), request.args.get("who", "")
    form, state = LedgerForm(opened), opened.state
    bearers = {squad.id: squad for squad in state.squads} | state.models
    if who not in bearers:
        return form.too_late("there is nobody of that id to rename")
    if form.is_answered:
        with form.refusals():
            name = form.text("name")
            if not form.is_confirmed:
                warn_of_unprintable([name])
            return form.in_two_steps(
                lambda rehearse: jobs.rename(
                    opened.path, who, name, seen=form.seen, rehearse=rehearse
                ),
                "Give this name?",
                then="roster",
            )
    return form.page("rename.html", bearer=bearers[who], is_squad=who not in state.models)


@area.route("/regroup", methods=["GET", "POST"])
def regroup() -> ResponseReturnValue:
    opened = campaign()
    form, state = LedgerForm(opened), opened.state
    if not (possible := regroupings(state)):
        return form.too_late("no squad can be shared among the others now")
    squads = {squad.id: squad for squad in state.squads if squad.id in possible}
    smallest = min(squads.values(), key=lambda squad: len(state.survivors(squad)))
    squad = squads.get(request.args.get("squad", ""), smallest)
    members = state.survivors(squad)
    if form.is_answered:
        with form.refusals(), concerning("move"):
            moves = [(model.id, form.text(f"move-{model.id}")) for model in members]
            return form.in_two_steps(
                lambda rehearse: jobs.regroup(
                    opened.path, moves, seen=form.seen, rehearse=rehearse
                ),
                f"Disband squad {squad.id}?",
                then="roster",
            )
    places = [host for host, free in possible[squad.id].items() for _ in range(free)]
    return form.page(
        "regroup.html",
        squads=squads.values(),
        squad=squad,
        moves=list(zip(members, places, strict=False)),
        hosts=possible[squad.id],
    )


@area.route("/correct", methods=["GET", "POST"])
def correct() -> ResponseReturnValue:
    opened = campaign()
    form = LedgerForm(opened)
    if form.is_answered:
        with form.refusals():
            note, kill, revive = (
                form.text("note", LONGEST_NOTE),
                form.many("kill"),
                form.many("revive"),
            )
            blips = form.number("blips", -MOST_BLIPS, MOST_BLIPS) or 0
            return form.in_two_steps(
                lambda rehearse: jobs.adjust(
                    opened.path, note, kill, revive, blips, seen=form.seen, rehearse=rehearse
                ),
                "Make this correction?",
            )
    return form.page("correct.html", blips_left=opened.state.resources.get(BLIPS))
