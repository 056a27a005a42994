"""Campaigns from packs, and a history that no pack can rewrite."""

import re
import shutil
from pathlib import Path

import pytest

import hulkgen.campaign
from campaigning import COMPANY, Table
from hulkgen.campaign.loading import load_campaign
from hulkgen.errors import Refusal
from hulkgen.library import Library, data_folder

EXAMPLE = (data_folder("templates") / "examples/campaign.yaml").read_text()


def pack(text=EXAMPLE):
    Path("pack").mkdir(exist_ok=True)
    Path("pack/campaign.yaml").write_text(text)
    return "pack"


@pytest.fixture
def salvage():
    return Table.start("--rules", "salvage-run", "--pack", pack(), force=COMPANY)


def test_the_example_campaign_can_be_played_to_its_end(salvage):
    for squad, scenario in zip("ABC", ("establish-perimeter", "raid", "escape"), strict=True):
        mission = salvage.send(squad)
        assert mission["scenario"] == scenario
        salvage.record("stealers" if scenario == "raid" else "marines", "--blips", 10)
    assert mission["sides"][0]["command"] == -1
    status = salvage.status
    assert (status["winner"], status["resources"]) == ("marines", {"blips": 30, "torpedoes": 2})


def test_a_changed_pack_cannot_rewrite_a_campaign_that_has_begun(salvage):
    pack(EXAMPLE.replace("blips: 60", "blips: 5").replace("scenario: raid", "scenario: escape"))
    assert salvage.send("A")["sides"][1]["blips"]["total"] == 60
    salvage.record("marines")
    assert salvage.status["stage"] == "raid"


def test_only_a_new_mission_needs_the_pack(salvage):
    mission = salvage.send("A")
    shutil.move("pack", "elsewhere")
    assert salvage.next() == mission
    salvage.record("marines")
    for verb in ("status", "log", "undo", "redo", "print"):
        salvage.run(verb)
    assert "--pack" in salvage.refused("next", "--squads", "B")
    salvage.send("B", "--pack", "elsewhere")
    salvage.record("marines")
    assert salvage.send("A")["scenario"] == "escape"


def test_a_ledger_and_its_pack_can_be_moved_together(salvage):
    Path("new").mkdir()
    for name in ("pack", "ours.yaml"):
        shutil.move(name, "new")
    assert Table("new/ours.yaml").send("A")["scenario"] == "establish-perimeter"


def test_a_pack_can_change_one_figure_of_a_built_in_campaign():
    folder = pack("kind: campaign\nid: deathwing\nresources: {blips: 80}\n")
    assert Table.start("--pack", folder).status["resources"] == {"blips": 80, "torpedoes": 4}


@pytest.mark.parametrize(
    ("right", "wrong", "message"),
    [
        ("scenario: raid", "scenario: rade", "Did you mean 'raid'"),
        ("then: landing", "then: landfall", "no stage 'landfall'"),
        ("flags: [hunted]", "flags: [haunted]", "no flag 'haunted'"),
        ("resource: torpedoes", "resource: boats", "no resource 'boats'"),
        ("{rule: rest}", "{rule: rests}", "Did you mean 'rest'"),
        ("{rule: rest}", "{rule: same-board}", "no board before it"),
        ("carries: 5", "carries: 0", "cannot be 0"),
        ("army: terminators", "army: termites", "no army 'termites'"),
        ("them., ends: stealers", "them.", "no stage follows"),
        ("home., ends: marines", "home., ends: orks", "no side 'orks'"),
    ],
)
def test_a_wrong_reference_is_refused_at_its_line(right, wrong, message):
    library = Library([pack(EXAMPLE.replace(right, wrong))])
    with pytest.raises(Refusal, match=message) as refused:
        load_campaign(library, "salvage-run")
    assert refused.value.line == EXAMPLE[: EXAMPLE.index(right)].count("\n") + 1


def test_a_stage_whose_scenario_has_other_sides_is_refused_when_the_campaign_starts():
    folder = pack(EXAMPLE.replace("scenario: escape", "scenario: contract-revoked"))
    message = Table().run("new", "--rules", "salvage-run", "--pack", folder, code=1).stderr
    assert "campaign.yaml, line" in message
    assert "no side 'stealers'" in message


def test_no_python_of_the_engine_names_a_campaign_or_a_stage(library):
    campaigns = [load_campaign(library, name) for name in library.ids("campaigns")]
    names = {each.id for each in campaigns} - {"expedition"}  # That is also a key of a definition.
    names |= {name for each in campaigns for s in each.stages for name in (s.id, s.scenario_id)}
    for path in Path(hulkgen.campaign.__file__).parent.rglob("*.py"):
        code = path.read_text().replace('rules: str = "deathwing"', "")
        assert not names & set(re.findall(r'"([a-z-]+)"', code)), path
