"""The campaign jobs as any front end meets them: values in, and values out."""

from concurrent.futures import ThreadPoolExecutor

import pytest

import hulkgen as api
from campaigning import Table, at
from hulkgen.advice import worded
from hulkgen.app.campaigns.advance import next_mission
from hulkgen.app.campaigns.history import undo
from hulkgen.app.campaigns.mustering import muster
from hulkgen.app.campaigns.opening import Overtaken, open_campaign
from hulkgen.app.campaigns.questions import answered, questions
from hulkgen.app.campaigns.recording import record
from hulkgen.app.campaigns.roster import adjust
from hulkgen.campaign.events import Orders
from hulkgen.campaign.rules.results import Report
from hulkgen.errors import Refusal


def in_play(stage, squads, *flags):
    table = at(stage)
    table.send(squads, *flags)
    return table.path


def test_a_job_gives_its_cautions_and_the_next_step_as_data_and_prints_nothing(capsys, recwarn):
    done = record(in_play("reconnaissance", "A"), Report("marines"))
    assert [worded(caution, lambda part: part.name)[:18] for caution in done.cautions] == [
        "no blips was given"
    ]
    assert [(step.name, step.verb) for step in done.value.steps] == [("send-or-stay", "next")]
    assert (capsys.readouterr(), list(recwarn)) == (("", ""), [])


@pytest.mark.parametrize(
    ("report", "choice"),
    [
        (Report("orks"), "winner"),
        (Report("marines", dead=["A1"]), "dead"),
        (Report("marines", blips=126), "blips"),
        (Report("marines", kills=-1), "kills"),
        (Report("stealers"), "forfeit"),
        (Report("marines", ammo={"D2": 1}), "ammo"),
        (Report("marines", note="x" * 2001), "note"),
    ],
)
def test_a_refusal_says_which_answer_is_at_fault_and_needs_no_flag(report, choice):
    with pytest.raises(Refusal) as caught:
        record(in_play("defend-perimeter", "D", "--attack"), report)
    assert caught.value.choices[0] == choice
    assert "--" not in worded(caught.value.way_out, lambda part: part.name)


def test_the_debrief_asks_for_a_forfeit_only_after_a_lost_defence():
    opened = open_campaign(in_play("defend-perimeter", "D", "--attack"))
    who_won, *_ = asked = questions(opened)

    def topics(winner):
        report = answered(opened, Report(""), who_won, winner)
        return [question.topic for question in asked if question.applies_to(report)]

    assert topics("Marines") == ["winner", "dead", "blips", "kills", "note"]
    assert topics("Genestealers") == ["winner", "dead", "blips", "kills", "forfeit", "note"]


def test_a_rehearsal_shows_the_consequences_and_saves_nothing():
    path, report = in_play("reconnaissance", "B"), Report("marines", ["B2"], 9)
    before = path.read_bytes()
    foreseen = record(path, report, rehearse=True).value.latest
    assert path.read_bytes() == before
    assert record(path, report).value.latest == foreseen


def test_of_many_threads_that_saw_one_ledger_only_one_changes_it():
    path = at("reconnaissance").path
    seen = open_campaign(path).revision

    def recount(_):
        try:
            return adjust(path, "Recount", blips=-1, seen=seen)
        except Overtaken:
            return None

    with ThreadPoolExecutor(4) as pool:
        assert len(list(filter(None, pool.map(recount, range(4))))) == 1
    assert open_campaign(path).state.resources["blips"] == 124


def test_a_revision_tells_nothing_of_the_secret_squads():
    path, revisions = at("defend-perimeter").path, set()
    for squads in (("A",), ("B", "D")):
        revisions.add(next_mission(path, Orders(squads)).value.campaign.revision)
        undo(path)
    assert len(revisions) == 1


def test_a_muster_offers_the_squads_that_can_be_sent_until_they_are():
    path = at("establish-perimeter").path
    assert muster(open_campaign(path)).ready == ["A", "C", "D", "E"]
    assert muster(next_mission(path, Orders(("A",))).value.campaign) is None


@pytest.mark.parametrize(
    ("flags", "call", "code"),
    [
        (
            ["record", "--no-attack", "--dead", "B1"],
            lambda p: api.record_result(p, None, dead=["B1"]),
            2,
        ),
        (["record", "--winner", "draw"], lambda p: api.record_result(p, "draw"), 1),
        (["next", "--squads", "C"], lambda p: api.next_mission(p, squads=["C"]), 1),
        (["next", "-o", "game.doc"], lambda p: api.next_mission(p, output="game.doc"), 1),
        (["next", "-o", "ours.yaml"], lambda p: api.next_mission(p, output="ours.yaml"), 1),
        (["new"], api.new_campaign, 1),
    ],
)
def test_the_command_line_and_the_api_refuse_the_same_things(flags, call, code):
    path = in_play("reconnaissance", "B")
    with pytest.raises(api.Refusal) as caught:
        call(path)
    assert str(caught.value) in Table(path).refused(*flags, code=code)
