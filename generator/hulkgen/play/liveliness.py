"""Even is not enough: a coin toss on turn one is even, and so is a siege in which nobody moves."""

from hulkgen.play.series import Tally

MOST_EARLY = 0.05
FEWEST_TURNS, MOST_TURNS = 6, 18
MOST_UNFINISHED = 0.01
MOST_IDLE = 0.55


def dullness(tally: Tally) -> float:
    """What counts against some games, in the same measure as a chance that is far from even."""
    turns, unfinished = tally.median_turns, tally.won_by(None) / tally.games
    # A search aims inside each limit, since its own games are luckier than most.
    return (
        2 * max(tally.early - MOST_EARLY / 2, 0)
        + 0.05 * min(max(FEWEST_TURNS - turns, turns + 1 - MOST_TURNS, 0), 4)
        + 4 * max(unfinished - MOST_UNFINISHED / 2, 0)
        + 0.3 * max(tally.idle - MOST_IDLE, 0)
    )
