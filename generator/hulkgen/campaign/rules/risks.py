"""How a choice of squads could lose the campaign."""

from collections.abc import Iterator, Sequence

from hulkgen.campaign.definition import Alarm, Outcome, Rest, SecretOrders, Transport
from hulkgen.campaign.rules.results import next_stage
from hulkgen.campaign.rules.sending import craft_needed
from hulkgen.campaign.state import State
from hulkgen.forces.model import Squad
from hulkgen.words import Words

DIE_FACES = 6


def risks(state: State, squads: Sequence[Squad], words: Words) -> list[str]:
    """A warning for each way. None names a squad, since the choice may be secret."""
    found = [words(key) for key in _shortages(state, squads)]
    if state.rule(Alarm) and len(squads) > DIE_FACES:
        found.append(words("risk-alarm"))
    craft = state.rule(Transport)
    may_replay = any(each.then == state.stage.id for each in state.stage.outcomes.values())
    if (
        craft
        and may_replay
        and craft_needed(state, squads, craft) == state.resources[craft.resource]
    ):
        found.append(words("risk-no-craft", resource=craft.resource))
    return found


def _shortages(state: State, squads: Sequence[Squad]) -> Iterator[str]:
    """The key of a phrase for each result that would leave too few squads to go on."""
    if not state.rule(Rest):
        return
    spare = len([s for s in state.squads_that_are("ready", "resting") if s not in squads])
    going_on = {side: each for side, each in state.stage.outcomes.items() if not each.ends}
    fatal = [
        side
        for side, each in going_on.items()
        if _too_few(state, each, spare - 1 if each.forfeit else spare, len(squads))
    ]
    if state.campaign.side in fatal:
        yield "risk-no-squad"
        return
    if fatal:
        yield "risk-no-squad-if-lost"
    unopposed = going_on.get(state.campaign.side)
    if unopposed and state.rule(SecretOrders) and _too_few(state, unopposed, spare, 0):
        yield "risk-no-squad-if-quiet"


def _too_few(state: State, outcome: Outcome, fresh: int, tired: int) -> bool:
    """Whether no squad could play the next mission, or one would have to play two in a row."""
    if fresh < 1:
        return True
    following = state.campaign.stage(next_stage(state, outcome) or state.stage.id)
    could_end_there = any(each.ends == state.campaign.side for each in following.outcomes.values())
    return fresh + tired == 1 and not could_end_there
