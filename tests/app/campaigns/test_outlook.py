"""A preview gives the chance of a choice of squads, and gives nothing else away."""

from pathlib import Path

import pytest

from campaigning import COMPANY, SAFE_SEED
from hulkgen.app.campaigns.advance import next_mission
from hulkgen.app.campaigns.printing import Output
from hulkgen.app.campaigns.starting import new_campaign
from hulkgen.campaign.events import Orders
from reading import pdf_text

LEDGER = Path("ours.yaml")


@pytest.fixture(autouse=True)
def campaign(real_games):
    Path("force.yaml").write_text(COMPANY)
    new_campaign(LEDGER, force=Path("force.yaml"), seed=SAFE_SEED)


def preview(*squads, output=None):
    return next_mission(LEDGER, Orders(squads=squads), preview=True, output=output).value


def test_the_chance_is_that_of_the_mission_if_all_arrive():
    before = LEDGER.read_bytes()
    shown = preview("A", "B")
    assert f"Marines win {shown.mission.outlook.chance:.0%}" in shown.says[-1]
    assert shown.mission.outlook != preview("E").mission.outlook
    assert LEDGER.read_bytes() == before
    sent = next_mission(LEDGER, Orders(squads=("A", "B"))).value.mission
    assert sent.outlook == shown.mission.outlook
    assert sent.outlook.fair_bid is None


def test_no_teleport_die_is_rolled(monkeypatch):
    monkeypatch.delattr("hulkgen.campaign.rules.next_mission.teleport_rolls")
    assert preview("B", "C").mission.outlook


def test_with_no_squads_there_is_no_chance():
    assert preview().mission.outlook is None


def test_the_pages_are_the_same_whichever_squads_are_weighed():
    preview("A", "B", output=Output(Path("a.pdf"), pages=("briefing",)))
    preview("E", output=Output(Path("e.pdf"), pages=("briefing",)))
    assert Path("a.pdf").read_bytes() == Path("e.pdf").read_bytes()
    assert "Marines win " not in pdf_text("a.pdf").replace("The Marines win", "")
