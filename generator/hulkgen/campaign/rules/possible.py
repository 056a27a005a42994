"""The results that the casualties rule out, by the mission's victory list and the stage's rules."""

from collections.abc import Iterator, Sequence

from hulkgen.campaign.definition import DRAW, Alarm, RuledOut, Withdrawal
from hulkgen.campaign.state import State
from hulkgen.missions.model import Impossible, Mission
from hulkgen.missions.rules.victory import (
    Burn,
    Carry,
    Condition,
    Destroy,
    Kill,
    Leave,
    Slay,
    WipeOut,
    Withdraw,
)
from hulkgen.words import Words

CAN_BE_LOST_ALIVE = (Destroy, Burn, Leave, Carry)
"""Goals that can pass out of a living side's reach, as when its last flamer is empty."""


def impossible_results(state: State, mission: Mission, words: Words) -> tuple[Impossible, ...]:
    """Each way in which a debrief can contradict its own list of the dead."""
    stated = [
        Impossible(
            rule.winner,
            rule.because,
            rule.least_killed,
            rule.most_killed,
            rule.least_survivors,
            rule.most_survivors,
        )
        for rule in state.campaign.rules_of(state.stage, RuledOut)
    ]
    # Where play goes on after the game is decided, the dead say nothing of who won.
    if state.rule(Withdrawal):
        return tuple(stated)
    return (
        *stated,
        *_our_wins(state, mission.victory, words),
        *_draws(state, mission.victory, words),
        *_their_wins(state, mission.victory, words),
    )


def _conditions(victory: Sequence[Condition], side: str, draw: bool = False) -> list[Condition]:
    return [each for each in victory if each.side == side and each.draw == draw]


def _our_wins(state: State, victory: Sequence[Condition], words: Words) -> Iterator[Impossible]:
    side = state.campaign.side
    for theirs in _conditions(victory, state.campaign.enemy):
        if isinstance(theirs, Kill):
            because = _because(words, "too-many-killed", theirs.count)
            yield Impossible(side, because, least_killed=theirs.count)
    if not (ours := _conditions(victory, side)):
        return
    easiest = min(ours, key=lambda each: _survivors_needed(each, victory))
    if needed := _survivors_needed(easiest, victory):
        keys = {Leave: "too-few-out", Withdraw: "nobody-back"}
        because = _because(words, keys.get(type(easiest), "nobody-left"), needed)
        yield Impossible(side, because, most_survivors=needed - 1)


def _survivors_needed(condition: Condition, victory: Sequence[Condition]) -> int:
    """The fewest with which a side can meet this condition."""
    if isinstance(condition, Leave):
        return int(condition.count)
    if isinstance(condition, WipeOut):
        # If the last of both sides die together, the side that is listed first wins.
        first = next(each for each in victory if isinstance(each, WipeOut))
        return 0 if first == condition else 1
    # A model can die of the very blow that does it.
    return 0 if isinstance(condition, Destroy | Burn | Kill | Slay) else 1


def _draws(state: State, victory: Sequence[Condition], words: Words) -> Iterator[Impossible]:
    """A draw softens a defeat, so it needs survivors only if they must have left the board."""
    draws = _conditions(victory, state.campaign.side, draw=True)
    counts = [int(each.count) if isinstance(each, Leave) else 0 for each in draws]
    if counts and (needed := min(counts)):
        yield Impossible(DRAW, _because(words, "too-few-out", needed), most_survivors=needed - 1)


def _their_wins(state: State, victory: Sequence[Condition], words: Words) -> Iterator[Impossible]:
    """An enemy that can win only by killing must have killed enough."""
    enemy = state.campaign.enemy
    theirs, ours = _conditions(victory, enemy), _conditions(victory, state.campaign.side)
    by_killing = theirs and all(isinstance(each, Kill | WipeOut) for each in theirs)
    by_default = state.rule(Alarm) or any(isinstance(each, CAN_BE_LOST_ALIVE) for each in ours)
    if not by_killing or by_default:
        return
    if counts := [each.count for each in theirs if isinstance(each, Kill)]:
        because = _because(words, "too-few-killed", min(counts))
        yield Impossible(enemy, because, most_killed=min(counts) - 1, least_survivors=1)
    else:
        yield Impossible(enemy, words("because-some-live"), least_survivors=1)


def _because(words: Words, key: str, count: int) -> str:
    number = words(f"number-{count}") if f"number-{count}" in words else count
    return words.counted(f"because-{key}", count, number=number)
