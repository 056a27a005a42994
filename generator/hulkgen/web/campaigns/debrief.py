"""The debrief, as a form made from the mission's own questions."""

from flask.typing import ResponseReturnValue
from msgspec.structs import replace

from hulkgen.app.campaigns.briefing import game_of
from hulkgen.app.campaigns.opening import LONGEST_NOTE
from hulkgen.app.campaigns.questions import Question, answered, questions
from hulkgen.app.campaigns.recording import record
from hulkgen.campaign.definition import DRAW
from hulkgen.campaign.rules.kills import MOST_FIGURE
from hulkgen.campaign.rules.results import Report, entries_to_secure
from hulkgen.campaign.views import summary
from hulkgen.errors import Refusal
from hulkgen.web.campaigns.pages import LedgerForm, area, campaign


@area.route("/debrief", methods=["GET", "POST"])
def debrief() -> ResponseReturnValue:
    opened = campaign()
    form, state = LedgerForm(opened), opened.state
    if not state.in_play:
        return form.too_late("no mission is in play")
    game = game_of(state.in_play)
    if form.sent and form.values.get("game") != game:
        return form.too_late("that debrief was for another mission")
    asked = questions(opened)
    if form.is_answered:
        with form.refusals():
            report = _report(form, asked)
            return form.in_two_steps(
                lambda rehearse: record(opened.path, report, seen=form.seen, rehearse=rehearse),
                "Record this result?",
            )
    sides = state.stage.outcomes
    return form.page(
        "debrief.html",
        game=game,
        heading=summary.heading(state, opened.words),
        winners=[(s, "A draw" if s == DRAW else state.campaign.name_of(s)) for s in sides],
        nearest=entries_to_secure(state.in_play)[0],
        questions={field_of(question): question for question in asked},
    )


def field_of(question: Question) -> str:
    return "-".join(filter(None, (question.topic, question.model, question.wargear)))


def _report(form: LedgerForm, asked: list[Question]) -> Report:
    if not form.text("winner"):
        raise Refusal("say who won", about="winner")
    report = Report("")
    for question in (each for each in asked if each.topic != "kills"):
        if question.applies_to(report):
            report = _with_answer(form, report, question)
    party = next(question.options for question in asked if question.topic == "kills")
    kills_by = {model: form.number(f"kills-{model}", 0, MOST_FIGURE) or 0 for model in party}
    others = form.number("kills", 0, MOST_FIGURE) or 0
    return replace(report, kills=others + sum(kills_by.values()), kills_by=kills_by)


def _with_answer(form: LedgerForm, report: Report, question: Question) -> Report:
    name = field_of(question)
    answer = ",".join(form.many(name)) if question.options else form.text(name, LONGEST_NOTE)
    try:
        return answered(form.opened, report, question, answer)
    except Refusal as refusal:
        refusal.about = name
        raise
