"""Playing a campaign through the real commands."""

import json
from functools import lru_cache
from pathlib import Path

import pytest
from click.testing import CliRunner

from hulkgen.campaign.ledger.codec import parse_ledger
from hulkgen.cli.main import main
from hulkgen.library import Library

# A has a Captain and a Librarian; B, C and D are standard; E is two Marines with no leader.
COMPANY = """
army: terminators
points: 60
time: 2
squads:
  - {type: command}
  - {type: standard}
  - {type: standard}
  - {type: standard}
  - {type: heavy-weapon}
"""
SAFE_SEED = "4"
"""With this seed, nobody in squads A to E dies teleporting in."""


parse_once = lru_cache(maxsize=64)(parse_ledger)


@pytest.fixture(autouse=True)
def read_once(library, monkeypatch):
    """A campaign takes many commands. With this they share what each would read again."""

    def shared(packs=(), edition=None):
        return Library(packs, edition) if packs else library.under(edition)

    monkeypatch.setattr("hulkgen.campaign.setup.Library", shared)
    for module in ("read", "storage"):
        monkeypatch.setattr(f"hulkgen.campaign.ledger.{module}.parse_ledger", parse_once)


def standard_squads(count):
    return f"army: terminators\npoints: {10 * count}\nsquads:\n" + "  - {type: standard}\n" * count


class Table:
    """Two players and their ledger."""

    def __init__(self, path="ours.yaml"):
        self.path = Path(path)

    @classmethod
    def start(cls, *flags, force=None, seed=SAFE_SEED, path="ours.yaml"):
        table = cls(path)
        if force:
            typed = table.path.with_name("force.yaml")
            typed.write_text(force)
            flags = (*flags, "--force", typed)
        table.run("new", "--seed", seed, *flags)
        return table

    def run(self, verb, *flags, code=0, input=None):
        args = ["campaign", verb, *map(str, (self.path, *flags))]
        result = CliRunner().invoke(main, args, input=input, catch_exceptions=False)
        assert result.exit_code == code, result.output
        return result

    def refused(self, verb, *flags, code=1):
        """The message of a command that must be refused, and must change nothing."""
        before = self.path.read_bytes()
        result = self.run(verb, *flags, code=code)
        assert self.path.read_bytes() == before
        return result.stderr

    def next(self, *flags):
        return json.loads(self.run("next", "--json", *flags).stdout)

    def send(self, squads, *flags):
        return self.next("--squads", squads, *flags)

    def record(self, winner, *flags, dead=""):
        return self.run("record", "--winner", winner, "--dead", dead, *flags).output

    @property
    def status(self):
        return json.loads(self.run("status", "--json").stdout)

    @property
    def states(self):
        return {squad["id"]: squad["state"] for squad in self.status["squads"]}

    def alive(self, *squads):
        chosen = [s for s in self.status["squads"] if not squads or s["id"] in squads]
        return [model["id"] for squad in chosen for model in squad["models"] if model["alive"]]


ROUTE = {
    "reconnaissance": (["--squads", "B"], []),
    "establish-perimeter": (["--squads", "C"], ["--secured", "A,B,C,D"]),
    "defend-perimeter": (["--squads", "D", "--attack"], []),
    "raid": (["--squads", "B"], []),
    "search-and-destroy": (["--squads", "A"], []),
}
"""A Deathwing campaign that the company wins with no losses, and no blips spent."""
_reached = {}


def at(stage):
    """The company about to play a stage of `ROUTE`. Each stage is reached only once a test run."""
    stages = list(ROUTE)
    if stage in _reached:
        Table().path.write_bytes(_reached[stage])
    elif stage == stages[0]:
        Table.start(force=COMPANY)
    else:
        table = at(before := stages[stages.index(stage) - 1])
        table.next(*ROUTE[before][0])
        table.record("marines", *ROUTE[before][1])
    _reached[stage] = Table().path.read_bytes()
    return Table()


def models_of(side):
    return {model["id"]: model for squad in side.get("squads", ()) for model in squad["models"]}


def rule_of(mission, name):
    return next((rule for rule in mission["rules"] if rule["name"] == name), None)


def layout_of(mission):
    """What stays when corridors are lengthened for another force."""
    board = mission["board"]
    return board["tiles"], board["doors"], [(e["id"], e["square"]) for e in board["entries"]]
