"""A Deathwing campaign that goes as badly as it can for as long as it can."""

from pathlib import Path

from hulkgen.app.campaigns.advance import next_mission
from hulkgen.app.campaigns.opening import open_campaign
from hulkgen.app.campaigns.recording import record
from hulkgen.app.campaigns.starting import new_campaign
from hulkgen.campaign.events import Orders
from hulkgen.campaign.rules.results import Report

MISSIONS = 25
SCOUTS = "army: terminators\npoints: 125\nsquads:\n" + "  - {type: scout}\n" * 31


def write_long_campaign(path):
    """Four missions won, and then one squad after another lost in the last stage."""
    path = Path(path)
    force = path.with_name(f"{path.stem}-force.yaml")
    force.write_text(SCOUTS)
    new_campaign(path, force=force, seed="long")
    for number in range(MISSIONS):
        status = open_campaign(path).status
        squad = next(squad.id for squad in status.squads if squad.state == "ready")
        orders = Orders(squads=(squad,), attack=status.stage == "defend-perimeter")
        models = [model.id for model in next_mission(path, orders).value.mission.sides[0].models]
        if number < 4:
            secured = "ABCD" if status.stage == "establish-perimeter" else ""
            record(path, Report("marines", blips=4, kills=8, secured=list(secured)))
        else:
            record(path, Report("stealers", dead=models, blips=4, kills=5))
    return path
