"""Random campaigns, with mistakes and undo, never break the campaign's invariants."""

import tempfile
import warnings
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from campaigning import at
from hulkgen.app.campaigns import history, recording, roster
from hulkgen.app.campaigns.advance import next_mission
from hulkgen.campaign.events import Launch, Orders, Result
from hulkgen.campaign.ledger.read import read_ledger
from hulkgen.campaign.rules.results import Report
from hulkgen.errors import Refusal

MODELS = [f"{squad}{n}" for squad in "ABCD" for n in range(1, 6)] + ["E1", "E2"]
STAGES = ["reconnaissance", "establish-perimeter", "defend-perimeter", "raid", "search-and-destroy"]


class Campaign(RuleBasedStateMachine):
    def __init__(self, first):
        super().__init__()
        self.path = Path(tempfile.mkdtemp(dir=".")) / "ours.yaml"
        self.path.write_bytes(first)
        self.ledger = read_ledger(self.path)
        self.history, self.future = [self.ledger.state], []

    @property
    def state(self):
        return self.history[-1]

    def attempt(self, command):
        before = self.path.read_bytes()
        try:
            command()
        except Refusal:
            assert self.path.read_bytes() == before
        if self.path.read_bytes() != before:
            earlier, self.ledger = self.ledger, read_ledger(self.path)
            assert self.ledger.events[:-1] == earlier.events
            self.history.append(self.ledger.state)
            self.future = []

    @precondition(lambda self: not (self.state.in_play or self.state.ending))
    @rule(data=st.data(), attack=st.booleans())
    def play_a_mission(self, data, attack):
        before, ready = self.state, [squad.id for squad in self.state.squads_that_are("ready")]
        squads = data.draw(st.lists(st.sampled_from(ready), min_size=1, max_size=2, unique=True))
        self.attempt(lambda: next_mission(self.path, Orders(squads=tuple(squads))))
        if self.state.sealed and attack:
            self.attempt(lambda: next_mission(self.path, Orders(attack=True)))
        elif self.state.sealed:
            self.attempt(lambda: recording.record_no_attack(self.path))
        if launch := self.state.in_play:
            assert (before.fought | before.dead).isdisjoint(launch.models)
            assert before.garrison.isdisjoint(launch.squads)
            self.record(data)

    @precondition(lambda self: self.state.in_play)
    @rule(data=st.data())
    def record(self, data):
        winner = data.draw(st.sampled_from(["marines", "stealers"]))
        models = self.state.in_play.models
        dead = models[: data.draw(st.sampled_from([0, 1, 3, len(models)]))]
        spare = [squad.id for squad in self.state.squads_that_are("ready", "resting")]
        forfeit = spare[0] if spare and self.state.stage.outcomes[winner].forfeit else None
        report = Report(winner, dead, data.draw(st.integers(0, 45)), 1, list("ABCD"), forfeit)
        self.attempt(lambda: recording.record(self.path, report))

    @rule(
        source=st.sampled_from("ABCDE"),
        hosts=st.lists(st.sampled_from("ABCDE"), min_size=5, max_size=5),
    )
    def regroup(self, source, hosts):
        squad = next(squad for squad in self.state.squads if squad.id == source)
        moves = zip((model.id for model in self.state.survivors(squad)), hosts, strict=False)
        self.attempt(lambda: roster.regroup(self.path, list(moves)))

    @rule(model=st.sampled_from(MODELS), blips=st.integers(-9, 3))
    def adjust(self, model, blips):
        kill, revive = ([], [model]) if model in self.state.dead else ([model], [])
        self.attempt(lambda: roster.adjust(self.path, "A slip", kill, revive, blips))

    @precondition(lambda self: len(self.history) > 1)
    @rule(data=st.data())
    def undo(self, data):
        steps = data.draw(st.integers(1, min(2, len(self.history) - 1)))
        self.ledger = history.undo(self.path, steps).value.campaign.ledger
        self.future, self.history = self.history[-steps:] + self.future, self.history[:-steps]
        assert self.ledger.state == self.state

    @precondition(lambda self: self.future)
    @rule()
    def redo(self):
        self.ledger = history.redo(self.path).value.campaign.ledger
        self.history.append(self.future.pop(0))
        assert self.ledger.state == self.state

    @invariant()
    def every_marine_is_in_one_squad_of_at_most_five(self):
        assert sorted(model.id for model in self.state.force.models) == MODELS
        assert all(len(self.state.survivors(squad)) <= 5 for squad in self.state.squads)
        assert sorted(each.model.id for each in self.state.fallen) == sorted(self.state.dead)

    @invariant()
    def the_pools_add_up(self):
        events = self.ledger.events
        used = sum(event.blips for event in events if isinstance(event, Result))
        corrected = sum(
            e.changes.resources.get("blips", 0) for e in events if not isinstance(e, Result)
        )
        assert 0 <= self.state.resources["blips"] == 125 - used + corrected <= 125
        boarded = [
            e for e in events if isinstance(e, Launch) and "scenario: establish" in e.mission
        ]
        assert (
            0
            <= self.state.resources["torpedoes"]
            == 4 - sum(-(-len(e.models) // 5) for e in boarded)
        )

    @invariant()
    def the_stages_come_in_order_and_a_live_campaign_can_always_go_on(self):
        state = self.state
        order = [STAGES.index(stage) for stage in state.played]
        assert order == sorted(order)
        assert set(order) == set(range(len(set(order))))
        assert state.ending or state.in_play or state.squads_that_are("ready")


@pytest.mark.parametrize("stage", STAGES[:4])
def test_random_campaigns_with_undo_keep_their_invariants(stage):
    first = at(stage).path.read_bytes()
    quick = settings(
        max_examples=3, stateful_step_count=12, suppress_health_check=list(HealthCheck)
    )
    with warnings.catch_warnings(action="ignore"):
        run_state_machine_as_test(lambda: Campaign(first), settings=quick)
