"""The limits that make a board good, and what to tell a player when they cannot be met."""

from collections import Counter
from typing import NamedTuple

from msgspec import Struct

from hulkgen.board.measures import longest_line
from hulkgen.board.model import Board
from hulkgen.board.needs import FAR, LONGEST_LINE, USUAL_CARDS, Needs, least_and_most, reach
from hulkgen.board.squares import bounds
from hulkgen.errors import Refusal

# The range of the six first-edition missions, for eight cards.
ROOMS, LOOPS, DOORS, STEPS_TO_ENTRY = 3, 2, 7, 10
LEAST_ENTRIES, MOST_ENTRIES = 6, 13
EXTENT = (41, 33)

QUIET_START = 24
"""With no entry within so many steps, the first turns are only a walk."""

FEWEST_ENTRIES = {1: 1, 2: 2, 3: 4}
"""By cards. Any larger board has five, which leaves one open when four begin secured."""


class Unmet(Exception):
    """One try at a board failed. The arguments are the demand, and how to relax it."""

    def __init__(self, demand: str, way_out: str, effort: int = 1) -> None:
        super().__init__(demand, way_out)
        self.effort = effort
        """How many tries this one counts as. One that fails late has done more work."""


def refusal(failures: list[Unmet]) -> Refusal:
    (demand, way_out), times = Counter(f.args for f in failures).most_common(1)[0]
    return Refusal(f"no board was found: {times} of {len(failures)} tries lacked {demand}", way_out)


class Good(Struct, frozen=True):
    rooms: tuple[int, int]
    loops: tuple[int, int]
    entries: tuple[int, int]
    doors: int
    line: int
    extent: tuple[int, int]


def is_of_usual_size(board: Board) -> bool:
    """Whether its extent and its longest straight line are those of a good board."""
    _, _, width, height = bounds(board.floor)
    line = longest_line(board.floor - {door.square for door in board.doors})
    return width <= EXTENT[0] and height <= EXTENT[1] and line <= LONGEST_LINE


def steps_to_entry(cards: int) -> int:
    return int(STEPS_TO_ENTRY * min(1, reach(cards)))


class AtHand(NamedTuple):
    """About the most that the cards and the collection could give."""

    rooms: int
    loops: int
    entries: int


def good_board(needs: Needs, at_hand: AtHand) -> Good:
    """The scenario's own limits; for the rest, the usual ones scaled to the cards at hand."""
    limits, cards = needs.limits, needs.cards

    def share(figure: int) -> int:
        return figure * cards // USUAL_CARDS

    usual_entries = max(share(LEAST_ENTRIES), FEWEST_ENTRIES.get(cards, 5))
    entries = (
        min(usual_entries, max(at_hand.entries, min(cards, 4))),
        max(MOST_ENTRIES, share(MOST_ENTRIES)) + 2 * (needs.decks - 1),
    )
    rooms = (min(share(ROOMS), at_hand.rooms), FAR)
    loops = (min(share(LOOPS), at_hand.loops), FAR)
    growth = max(1, reach(cards))
    return Good(
        rooms=rooms if limits.rooms is None else least_and_most(limits.rooms),
        loops=loops if limits.loops is None else least_and_most(limits.loops),
        entries=entries if limits.entries is None else least_and_most(limits.entries),
        doors=share(DOORS) if limits.doors is None else limits.doors,
        line=limits.line,
        extent=limits.extent or (int(EXTENT[0] * growth), int(EXTENT[1] * growth)),
    )


def in_words(span: tuple[int, int]) -> str:
    least, most = span
    if least == most:
        return str(least)
    if most >= FAR:
        return f"at least {least}"
    return f"{least} to {most}" if least else f"at most {most}"
