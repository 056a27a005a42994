"""What the players must settle before a mission starts, and what their choice would risk."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from hulkgen.app.campaigns.opening import Opened
from hulkgen.campaign.definition import ChooseSquads
from hulkgen.campaign.events import Orders
from hulkgen.campaign.rules import next_mission as briefing
from hulkgen.campaign.rules.risks import risks
from hulkgen.campaign.rules.sending import sendable, squads_sent, tidy_ids
from hulkgen.campaign.setup import AREA, AS_REMEMBERED, Setup, chosen, library_for
from hulkgen.campaign.state import State
from hulkgen.campaign.views.steps import is_secret
from hulkgen.errors import concerning
from hulkgen.words import Words

NO_ORDERS = Orders()


class Muster(Struct, frozen=True):
    """The force before the next mission, and the choices that it leaves open."""

    state: State
    """With the mission's fresh force on its roster, where it takes one."""
    words: Words

    @property
    def ready(self) -> list[str]:
        """The squads to choose from. There are none where the whole force goes."""
        if not self.state.rule(ChooseSquads):
            return []
        return [squad.id for squad in sendable(self.state)]

    @property
    def is_secret(self) -> bool:
        return is_secret(self.state)

    @property
    def to_drop(self) -> int:
        return briefing.to_drop(self.state)

    def squads(self, asked: Sequence[str]) -> tuple[str, ...]:
        """These squads in the roster's order, if they can be sent."""
        with concerning("squads"):
            return tuple(squad.id for squad in squads_sent(self.state, tidy_ids(asked), self.words))

    def risks(self, asked: Sequence[str]) -> list[str]:
        """How sending these squads could lose the campaign."""
        return risks(self.state, squads_sent(self.state, tidy_ids(asked), self.words), self.words)

    def dropped(self, asked: Sequence[str]) -> tuple[str, ...]:
        """These models in order, if they are as many as must stay behind."""
        return tuple(sorted(briefing.dropped(self.state, tidy_ids(asked))))


def muster(
    opened: Opened, orders: Orders = NO_ORDERS, setup: Setup = AS_REMEMBERED
) -> Muster | None:
    """None when nothing is left to choose: the squads are committed, or the campaign is over."""
    state, path = opened.state, opened.path
    if state.ending or state.in_play or state.sealed:
        return None
    state = replace(state, choices=chosen(path, state.choices, setup))
    words = Words(library_for(path, state.choices), AREA)
    return Muster(briefing.with_force(state, orders, words), words)
