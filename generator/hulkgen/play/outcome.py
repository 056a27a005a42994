"""What one simulated game comes to."""

from typing import Any, Literal

from msgspec import Struct

from hulkgen.values import Square

DRAW = "draw"
MOST_TURNS = 60

Event = dict[str, Any]
"""One line of a game record. Its `do` says what happened."""

Ending = Literal["goal", "wiped-out", "hopeless", "alarm", "clock", "called-off", "unfinished"]
"""A victory condition came true; or the loser had nothing left, could no longer win, was too
late, ran out of time, or gave up."""


class Death(Struct, frozen=True):
    """A Marine who was killed."""

    model: str
    square: Square
    turn: int
    entry: str
    """The entry by which his killer came. Empty for an ambush or an accident."""


class Outcome(Struct, frozen=True):
    seed: str
    winner: str | None
    """A side's id, or `draw`. None: it was still going after `MOST_TURNS`."""
    ending: Ending
    condition: int | None
    """For a `goal`, its place in the mission's victory list."""
    turns: int
    deaths: tuple[Death, ...]
    kills: int
    """The enemy models that the Marines killed."""
    model_turns: int
    idle_turns: int
    """The turns that the Marines spent on the board, and those in which one did not change square,
    shoot or fight."""
    used: float
    """The share of the floor on which some model or blip stood."""
    events: list[Event]
    """Empty unless a record was asked for."""
    effort: int
    """About what it cost to play, the same on any computer: a million is two CPU seconds."""
    picked: tuple[str, ...] = ()
    """The entries that the first side picked to begin secured."""
    shut_out: bool = False
    """Whether it had secured every entry of its foes by the end."""
