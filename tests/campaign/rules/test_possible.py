"""A debrief must be for the mission in hand, and agree with that mission's victory list."""

import re
import shlex
import shutil
from pathlib import Path

import pytest

import hulkgen as api
from campaigning import COMPANY, Table, at
from hulkgen.app.campaigns.advance import next_mission
from hulkgen.app.campaigns.recording import record
from hulkgen.campaign.rules.results import Report
from hulkgen.errors import Refusal
from hulkgen.library import data_folder
from reading import pdf_text

FROZEN = Path(__file__).parents[2] / "frozen"


def test_the_command_for_one_mission_cannot_record_the_next():
    table = at("reconnaissance")
    table.run("next", "--squads", "A", "-o", "first.pdf")
    assert "--mission 1" in pdf_text("first.pdf")
    _, _, verb, _, *flags = shlex.split(table.status["next"])
    assert flags == ["--mission", "1"]
    table.run(verb, *flags, "--winner", "marines")
    assert "mission 1 has already been" in table.refused(verb, *flags, "--winner", "marines")
    assert table.send("B")["debrief"]["mission"] == 2
    assert "mission 1 has already been" in table.refused(verb, *flags, "--winner", "marines")
    assert "no mission 3" in table.refused(verb, "--mission", 3, "--winner", "marines")
    with pytest.raises(api.Refusal, match="already been recorded"):
        api.record_result(table.path, "marines", mission=1)
    table.record("marines")


def test_a_declined_attack_names_its_mission_too():
    table = at("defend-perimeter")
    assert "--no-attack --mission 3" in table.run("next", "--json", "--squads", "D").stderr
    assert "already been recorded" in table.refused("record", "--no-attack", "--mission", 2)
    table.run("record", "--no-attack", "--mission", 3)


def refused_by_the_rulings(stage, winner, killed, survivors):
    if stage == "reconnaissance":
        is_lost = killed >= 2 or not survivors
        return is_lost == (winner == "marines")
    if stage == "establish-perimeter":
        return winner == "marines" and not survivors
    return stage == "search-and-destroy" and winner == "stealers" and survivors > 0


@pytest.mark.parametrize(
    ("stage", "flags"),
    [
        ("reconnaissance", []),
        ("establish-perimeter", []),
        ("defend-perimeter", ["--attack"]),
        ("raid", []),
        ("search-and-destroy", []),
    ],
)
def test_the_ledger_and_the_missions_debrief_rule_out_what_the_rulings_do(stage, flags):
    table = at(stage)
    table.send("A", *flags)
    impossible = next_mission(table.path).value.mission.debrief.impossible
    party = table.alive("A")
    for winner in ("marines", "stealers"):
        forfeit = "E" if flags and winner == "stealers" else None
        for killed in (0, 1, 2, 4, 5):
            expected = refused_by_the_rulings(stage, winner, killed, 5 - killed)
            assert any(rule.covers(winner, killed, 5 - killed) for rule in impossible) == expected
            report = Report(winner, party[:killed], blips=5, forfeit=forfeit)
            if expected:
                with pytest.raises(Refusal, match="this cannot be a win"):
                    record(table.path, report, rehearse=True)
            else:
                record(table.path, report, rehearse=True)


def test_a_reconnaissance_won_with_no_blips_is_doubted():
    table = at("reconnaissance")
    table.send("A")
    assert "yet no blips were used" in table.record("marines", "--blips", 0)
    table.send("B")
    assert "blips were used" not in table.record("marines", "--blips", 0)


def test_a_packs_campaign_is_held_to_its_scenarios_victory_and_to_its_own_rules():
    example = (data_folder("templates") / "examples/campaign.yaml").read_text()
    own = "    rules: [{rule: ruled-out, winner: stealers, most_killed: 0, because: we say so}]\n"
    Path("pack").mkdir()
    Path("pack/run.yaml").write_text(
        example.replace("    scenario: escape\n", f"{own}    scenario: escape\n")
    )
    table = Table.start("--rules", "salvage-run", "--pack", "pack", force=COMPANY)
    for squad in "AB":
        table.send(squad)
        table.record("marines")
    table.send("C")
    assert "three Marines must get out" in table.refused(
        "record", "--winner", "marines", "--dead", "C1,C2,C3"
    )
    assert "we say so" in table.refused("record", "--winner", "stealers")


def test_a_released_ledgers_mission_gets_its_number_and_its_limits():
    table = Table(shutil.copy(FROZEN / "ledger-last-stand.yaml", "old.yaml"))
    debrief = table.next()["debrief"]
    assert (debrief["mission"], debrief["no_survivors"]) == (2, ["stealers"])
    assert {(rule["winner"], rule["most_survivors"]) for rule in debrief["impossible"]} == {
        ("marines", 0)
    }


def sent_to(scenario):
    """A table at which ten Marines are in a mission of this scenario."""
    Path("pack").mkdir()
    example = (data_folder("templates") / "examples/campaign.yaml").read_text()
    Path("pack/run.yaml").write_text(re.sub(r"scenario: \S+", f"scenario: {scenario}", example))
    table = Table.start("--rules", "salvage-run", "--pack", "pack", force=COMPANY)
    table.send("A,B")
    return table


@pytest.mark.parametrize(
    ("scenario", "needed", "because"),
    [
        ("two-roads", 4, "four Marines must get out"),
        ("demolition", 2, "two Marines must get out"),
        ("regroup", 5, "five or more must be left alive"),
        ("hold-out", 5, "five or more must be left alive"),
    ],
)
def test_a_win_takes_as_many_survivors_as_its_condition_does(scenario, needed, because):
    table = sent_to(scenario)
    party = table.alive("A", "B")
    one_too_many = ",".join(party[needed - 1 :])
    assert because in table.refused("record", "--winner", "marines", "--dead", one_too_many)
    table.record("marines", dead=",".join(party[needed:]))


def test_those_who_need_only_last_lose_only_by_dying():
    table = sent_to("hold-out")
    five = "A1,A2,A3,A4,A5"
    assert "fewer than five" in table.refused("record", "--winner", "stealers", "--dead", five)
    table.record("stealers", dead=f"{five},B1")


def test_a_result_that_was_recorded_under_looser_checks_still_opens(monkeypatch):
    table = sent_to("two-roads")
    with monkeypatch.context() as patch:
        patch.setattr("hulkgen.campaign.rules.results.impossible_results", lambda *_: ())
        table.record("marines", dead="A1,A2,A3,A4,A5,B1,B2")
    table.run("undo")
    table.run("redo")
    assert table.alive("A", "B") == ["B3", "B4", "B5"]
