"""How long a side's turn lasts."""

from collections.abc import Collection

from hulkgen.forces.model import Side, Timer

SECONDS_A_POINT = 30
MARINE_AGAINST_MARINE = Timer("marine-against-marine", minimum=90)
TURNS_BY_NUMBERS = ((5, 120), (10, 180), (15, 240))
LONGEST_TURN = 300


def turn_seconds(side: Side, lost: Collection[str] = ()) -> int | None:
    """The length of a turn without the `lost` models, or None if it is not timed."""
    if (timer := side.timer) is None:
        return None
    in_play = [model for model in side.models if model.id not in lost]
    if timer.rule == "leaders":
        seconds = timer.per_leader * sum(model.leader for model in in_play)
    else:
        by_numbers = (turn for most, turn in TURNS_BY_NUMBERS if len(in_play) <= most)
        captains = sum(model.rank == "captain" for model in in_play)
        seconds = next(by_numbers, LONGEST_TURN)
        seconds += timer.per_leader * (captains - _leaderless_squads(side, lost))
    return max(timer.base + seconds, timer.minimum)


def _leaderless_squads(side: Side, lost: Collection[str]) -> int:
    """How many squads have no leader.

    A lone character is no squad, and nor is one with nobody on the board.
    """
    squads = [squad.models for squad in side.squads if len(squad.models) > 1]
    survivors = [[model for model in models if model.id not in lost] for models in squads]
    return sum(not any(model.leader for model in models) for models in survivors if models)
