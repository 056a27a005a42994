from pathlib import Path
from textwrap import dedent

import pytest

from hulkgen.dice import Dice
from hulkgen.forces.generate import raise_side
from hulkgen.forces.plan import SidePlan


@pytest.fixture
def raised(library):
    """A side, from a plan or from just the id of an army."""

    def raise_one(plan="terminators", seed=0, books=library, **asked):
        plan = SidePlan("marines", plan) if isinstance(plan, str) else plan
        return raise_side(books, plan, Dice(str(seed)), Dice(str(seed), "names"), **asked)

    return raise_one


@pytest.fixture
def typed():
    def write(text, name="force.yaml"):
        path = Path(name)
        path.parent.mkdir(exist_ok=True)
        path.write_text(dedent(text).lstrip("\n"), encoding="utf-8")
        return path

    return write
