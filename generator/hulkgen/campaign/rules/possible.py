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
    Last,
    Leave,
    Slay,
    WipeOut,
    Withdraw,
    Work,
    models_needed,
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
        *_our_wins(state, mission, words),
        *_draws(state, mission, words),
        *_their_wins(state, mission, words),
    )


def _conditions(victory: Sequence[Condition], side: str, draw: bool = False) -> list[Condition]:
    return [each for each in victory if each.side == side and each.draw == draw]


def _our_wins(state: State, mission: Mission, words: Words) -> Iterator[Impossible]:
    side = state.campaign.side
    for theirs in _conditions(mission.victory, state.campaign.enemy):
        if isinstance(theirs, Kill):
            because = _because(words, "too-many-killed", theirs.count)
            yield Impossible(side, because, least_killed=theirs.count)
    if not (ours := _conditions(mission.victory, side)):
        return
    easiest = min(ours, key=lambda each: _survivors_needed(each, mission))
    if needed := _survivors_needed(easiest, mission):
        yield _too_few(side, easiest, needed, words)


def _survivors_needed(condition: Condition, mission: Mission) -> int:
    """The fewest with which a side can meet this condition."""
    if isinstance(condition, WipeOut):
        # If the last of both sides die together, the side that is listed first wins.
        first = next(each for each in mission.victory if isinstance(each, WipeOut))
        return 0 if first == condition else 1
    # A model can die of the very blow that does it.
    least = 0 if isinstance(condition, Destroy | Burn | Kill | Slay) else 1
    return max(models_needed(condition, mission.board), least)


def _too_few(winner: str, condition: Condition, needed: int, words: Words) -> Impossible:
    if isinstance(condition, Leave) or (isinstance(condition, Work) and condition.leave):
        key = "too-few-out"
    elif isinstance(condition, Withdraw):
        key = "nobody-back"
    else:
        key = "too-few-alive" if needed > 1 else "nobody-left"
    return Impossible(winner, _because(words, key, needed), most_survivors=needed - 1)


def _draws(state: State, mission: Mission, words: Words) -> Iterator[Impossible]:
    """A draw softens a defeat, so it needs survivors only if it gives their number."""
    draws = _conditions(mission.victory, state.campaign.side, draw=True)
    easiest = min(draws, key=lambda each: models_needed(each, mission.board), default=None)
    if easiest and (needed := models_needed(easiest, mission.board)):
        yield _too_few(DRAW, easiest, needed, words)


def _their_wins(state: State, mission: Mission, words: Words) -> Iterator[Impossible]:
    """An enemy that can win only by killing must have killed enough."""
    enemy, victory = state.campaign.enemy, mission.victory
    theirs, ours = _conditions(victory, enemy), _conditions(victory, state.campaign.side)
    if ours and not (theirs or state.rule(Alarm)) and all(isinstance(each, Last) for each in ours):
        # The clock wins for all who last, so only their deaths can stop it.
        needed = min(_survivors_needed(each, mission) for each in ours)
        yield Impossible(enemy, _because(words, "enough-live", needed), least_survivors=needed)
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
