"""Secret orders: the squads are chosen first, and then the enemy decides whether to attack."""

from collections.abc import Sequence

from hulkgen.campaign.definition import SecretOrders
from hulkgen.campaign.events import Changes, NoAttack, Sealed
from hulkgen.campaign.rules.results import concluded, next_stage
from hulkgen.campaign.rules.sending import squads_sent
from hulkgen.campaign.seal import sealed
from hulkgen.campaign.state import State
from hulkgen.campaign.views.summary import heading
from hulkgen.words import Words, listed


def seal(state: State, asked: Sequence[str], words: Words) -> Sealed:
    chosen = [squad.id for squad in squads_sent(state, asked, words)]
    hidden = sealed(chosen, [squad.id for squad in state.squads], state.seal_key)
    return Sealed(says=(words("sealed", heading=heading(state, words)),), seal=hidden)


def solo_attack(state: State, rule: SecretOrders, words: Words) -> tuple[int, bool, str]:
    """The solo die, whether it attacks, and that in words. No choice of squads changes it."""
    roll = state.dice("attack").d6()
    attacks = roll >= rule.solo_attack_on
    key = "solo-attack" if attacks else "solo-no-attack"
    return roll, attacks, words(key, roll=roll, needed=rule.solo_attack_on)


def no_attack(state: State, squads: Sequence[str], words: Words, note: str = "") -> NoAttack:
    """The event that leaves these squads in garrison. As a scenario, it rests the others."""
    unopposed = state.stage.outcomes[state.campaign.side]
    changes = Changes(garrison=tuple(squads), fought=(), stage=next_stage(state, unopposed))
    says = [
        words("no-attack", heading=heading(state, words)),
        words("garrisoned", squads=listed(squads)),
    ]
    event = NoAttack(says=tuple(says), changes=changes, squads=tuple(squads), note=note)
    return concluded(state, event, unopposed.ends, "", words)
