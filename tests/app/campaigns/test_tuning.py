"""An expedition's missions are tuned by games, and long odds come with a hint."""

import re
from pathlib import Path

import pytest

from hulkgen.app.balancing import outlook
from hulkgen.app.campaigns.advance import next_mission
from hulkgen.app.campaigns.starting import new_campaign
from hulkgen.campaign.events import Orders
from hulkgen.campaign.setup import Setup

LEDGER = Path("ours.yaml")


@pytest.fixture(autouse=True)
def some_games(monkeypatch):
    monkeypatch.setattr(outlook, "USUAL_GAMES", 100)


def test_a_harder_aim_brings_a_stronger_enemy():
    chances = []
    for aim in (85, 15):
        Path(f"{aim}/campaigns").mkdir(parents=True)
        figures = f"{{first: {aim}, danger: 0, lowest: {aim - 5}, highest: {aim + 5}}}"
        Path(f"{aim}/campaigns/expedition.yaml").write_text(f"expedition: {{aim: {figures}}}")
        new_campaign(Path(f"{aim}.yaml"), "expedition", seed="1", setup=Setup(packs=[str(aim)]))
        chances.append(next_mission(Path(f"{aim}.yaml")).value.mission.outlook.chance)
    assert chances[0] > 0.65 and chances[1] < 0.35


def test_long_odds_name_squads_that_do_better():
    new_campaign(LEDGER, seed="7")
    weak = next_mission(LEDGER, Orders(squads=("A", "B")), preview=True)
    [hint] = weak.cautions
    assert f"only {weak.value.mission.outlook.chance:.0%}" in hint and "undo" not in hint
    better = tuple(re.findall(r"\b[A-Z]\b", hint))
    strong = next_mission(LEDGER, Orders(squads=better), preview=True)
    assert strong.value.mission.outlook.chance >= 0.3
    assert f"about {strong.value.mission.outlook.chance:.0%}" in hint
    assert not strong.cautions
    [hint] = next_mission(LEDGER, Orders(squads=("A", "B"))).cautions
    assert "campaign undo" in hint
