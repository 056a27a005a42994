"""What the players must settle before a mission starts, and what their choice would risk."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from hulkgen.app.campaigns.opening import Opened
from hulkgen.campaign.definition import Alarm, ChooseSquads, Rest, TeleportIn, Transport
from hulkgen.campaign.events import Orders
from hulkgen.campaign.expedition.route import fit_party, sector_meant
from hulkgen.campaign.rules import next_mission as briefing
from hulkgen.campaign.rules.risks import risks
from hulkgen.campaign.rules.sending import craft_needed, sendable, squads_sent, tidy_ids
from hulkgen.campaign.setup import AREA, AS_REMEMBERED, Setup, chosen, library_for
from hulkgen.campaign.state import State
from hulkgen.campaign.views.steps import is_secret
from hulkgen.errors import concerning
from hulkgen.forces.model import Squad
from hulkgen.words import Words

NO_ORDERS = Orders()


class Sending(Struct, frozen=True):
    """What will certainly follow from sending some squads. It shows no dice."""

    squads: tuple[Squad, ...]
    models: int
    craft: tuple[str, int, int] | None
    """The resource that carries them, how many are used, and how many are then left."""
    dies_on: int
    """The roll of 2D6 on which each dies teleporting in, or 0."""
    will_rest: bool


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
    def usual(self) -> tuple[str, ...]:
        """The squads that go if none are named. Only an expedition has any."""
        return fit_party(self.state) if self.state.start.expedition else ()

    @property
    def prices(self) -> list[str]:
        """What an expedition pays for the sectors that it passes by."""
        return briefing.prices(self.state, self.words)

    @property
    def is_secret(self) -> bool:
        return is_secret(self.state)

    @property
    def to_drop(self) -> int:
        return briefing.to_drop(self.state)

    def wounded(self, squad: Squad) -> int:
        return sum(bool(self.state.marks_of(m.id).wound) for m in self.state.survivors(squad))

    def squads(self, asked: Sequence[str]) -> tuple[str, ...]:
        """These squads in the roster's order, if they can be sent."""
        with concerning("squads"):
            return tuple(squad.id for squad in squads_sent(self.state, tidy_ids(asked), self.words))

    def risks(self, asked: Sequence[str]) -> list[str]:
        """How sending these squads could lose the campaign."""
        return risks(self.state, squads_sent(self.state, tidy_ids(asked), self.words), self.words)

    def alarm(self, squads: int) -> str:
        """What sending this many squads risks, if the mission has an alarm."""
        rule = self.state.rule(Alarm)
        return briefing.alarm_text(rule, squads, self.words) if rule else ""

    def sending(self, orders: Orders) -> Sending:
        """What these orders would bring about, if they can be given."""
        with concerning("drop"):
            state = replace(self.state, dropped=frozenset(self.dropped(orders.drop)))
        with concerning("squads"):
            squads = squads_sent(state, tidy_ids(orders.squads), self.words)
        craft = None
        if transport := state.rule(Transport):
            used = craft_needed(state, squads, transport)
            craft = transport.resource, used, state.resources[transport.resource] - used
        teleport = state.rule(TeleportIn)
        return Sending(
            squads=tuple(squads),
            models=sum(len(state.survivors(squad)) for squad in squads),
            craft=craft,
            dies_on=teleport.dies_on if teleport else 0,
            will_rest=bool(state.rule(Rest)),
        )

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
    return Muster(
        briefing.in_hand(state, replace(orders, choose=sector_meant(state, orders.choose)), words),
        words,
    )
