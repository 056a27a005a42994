"""Random choices, results, corrections and undos never leave an expedition with no way on."""

from pathlib import Path

import pytest

from hulkgen.app.campaigns.advance import next_mission
from hulkgen.app.campaigns.history import redo, undo
from hulkgen.app.campaigns.opening import open_campaign
from hulkgen.app.campaigns.recording import record
from hulkgen.app.campaigns.roster import adjust, regroup
from hulkgen.app.campaigns.starting import new_campaign
from hulkgen.campaign.events import Orders
from hulkgen.campaign.expedition import route
from hulkgen.campaign.expedition.founding import Wishes
from hulkgen.campaign.rules.results import Report
from hulkgen.dice import Dice
from hulkgen.errors import Refusal

LEDGER = Path("ours.yaml")


def attempt(act, *args, **kwargs):
    """Whether it was done. If it was not, the ledger is as it was."""
    before = LEDGER.read_bytes()
    try:
        act(LEDGER, *args, **kwargs)
    except Refusal:
        assert LEDGER.read_bytes() == before
        return False
    return True


def send(state, dice):
    offered = [sector.id for sector in route.choices(state)]
    anywhere = dice.pick(state.start.expedition.sectors).id
    if anywhere not in offered:
        assert not attempt(next_mission, Orders(choose=anywhere))
    sector, squads = dice.pick(offered), tuple(s.id for s in state.squads if dice.chance(0.5))
    if not attempt(next_mission, Orders(choose=sector, squads=squads)):
        assert attempt(next_mission, Orders(choose=sector))
    return lambda: (
        attempt(next_mission, Orders(choose=sector, squads=squads))
        or attempt(next_mission, Orders(choose=sector))
    )


def debrief(state, dice):
    party = [model for model in state.in_play.models if model not in state.dead]
    report = Report(
        dice.pick(("marines", "stealers")),
        dead=[model for model in party if dice.chance(0.5)],
        kills_by={model: dice.below(5) for model in party},
        leader=dice.pick(("", "hurt", "unhurt")),
    )
    if not attempt(record, report):
        report = Report("stealers", dead=party)
        assert attempt(record, report)
    return lambda: attempt(record, report)


def check(state):
    expedition, names = state.start.expedition, [m.name for m in state.models.values()]
    assert len(set(names)) == len(names)
    for before, sector in zip(state.played, state.played[1:], strict=False):
        assert sector in expedition.sector(before).onward
    relics = [r.name for m in route.living(state) for r in state.marks_of(m.id).relics]
    assert len(relics) <= sum(bool(expedition.sector(each).relic) for each in state.played)
    if state.in_play:
        assert expedition.least <= len(state.in_play.models) <= expedition.party
    if state.ending:
        assert len(state.played) == expedition.length or len(route.living(state)) < expedition.least


@pytest.mark.parametrize(
    ("seed", "asked"),
    [
        ("1", {}),
        ("2", {"wishes": Wishes("harlequins", "necrons", 5), "solo": True}),
        ("3", {"edition": "2009"}),
    ],
)
def test_there_is_always_a_way_on_and_undo_rolls_nothing_again(seed, asked):
    dice = Dice(seed, "test")
    state = new_campaign(LEDGER, "expedition", seed=seed, **asked).value.state
    while not state.ending:
        again = debrief(state, dice) if state.in_play else send(state, dice)
        if dice.chance(0.3):
            done = LEDGER.read_bytes()
            assert undo(LEDGER).value.campaign.state == state
            assert again() if dice.chance(0.5) else redo(LEDGER)
            assert LEDGER.read_bytes() == done
        if dice.chance(0.15):
            attempt(adjust, "A slip", kill=[dice.pick(list(state.models))])
        if dice.chance(0.3):
            squad, host = (dice.pick(state.squads) for _ in range(2))
            attempt(regroup, [(model.id, host.id) for model in state.survivors(squad)])
        check(state := open_campaign(LEDGER).state)
