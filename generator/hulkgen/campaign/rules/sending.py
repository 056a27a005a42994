"""Which squads can be sent, which are, and when nobody can be."""

from collections.abc import Iterable, Sequence
from math import ceil

from hulkgen.advice import advice
from hulkgen.campaign.definition import (
    ChooseSquads,
    Regroup,
    Transport,
)
from hulkgen.campaign.events import Ending, Launch
from hulkgen.campaign.expedition import route
from hulkgen.campaign.expedition.wording import Terms
from hulkgen.campaign.state import State
from hulkgen.errors import Refusal, quoted
from hulkgen.forces.model import Model, Squad
from hulkgen.words import Words, listed

NOBODY = ("none", "nobody", "-")


def ids_in(*typed: str) -> tuple[str, ...]:
    """The squads, models or entries in typed lists, any of which may be `none`."""
    items = " ".join(typed).replace(",", " ").split()
    return tuple(item for item in items if item.lower() not in NOBODY)


def tidy_ids(typed: Iterable[str]) -> tuple[str, ...]:
    """Squads, models or entries as the ledger names them: in capitals, once each."""
    return tuple(dict.fromkeys(each.strip().upper() for each in typed))


def find_squad(state: State, squad_id: str) -> Squad:
    for squad in state.squads:
        if squad.id == squad_id:
            return squad
    known = listed(squad.id for squad in state.squads)
    raise Refusal(f"there is no squad {quoted(squad_id)}", f"The squads are {known}.")


def find_model(state: State, model_id: str) -> Model:
    if model := state.models.get(model_id):
        return model
    way_out = advice("{job:campaign status} lists them.")
    raise Refusal(f"there is no model {quoted(model_id)}", way_out)


def named(models: Iterable[Model]) -> str:
    return listed(f"{model.name} ({model.id})" if model.name else model.id for model in models)


def on_the_board(state: State, launch: Launch, typed: str) -> Model:
    model = find_model(state, typed.strip().upper())
    if model.id not in launch.models:
        raise Refusal(f"{named([model])} was not on this mission", "Leave him out.")
    return model


def craft_needed(state: State, squads: Sequence[Squad], transport: Transport) -> int:
    """The craft used: the Marines sent divided by what one carries, rounded up."""
    return ceil(sum(len(state.survivors(squad)) for squad in squads) / transport.carries)


def can_be_carried(state: State, squads: Sequence[Squad]) -> bool:
    craft = state.rule(Transport)
    return not craft or craft_needed(state, squads, craft) <= state.resources[craft.resource]


def sendable(state: State) -> list[Squad]:
    ready = state.squads_that_are("ready")
    if not state.rule(ChooseSquads):
        return ready if can_be_carried(state, ready) else []
    return [squad for squad in ready if can_be_carried(state, [squad])]


def regroupings(state: State) -> dict[str, dict[str, int]]:
    """Each squad that those with losses have room for -> each of those -> its free places."""
    rule = state.rule(Regroup)
    if not rule or state.in_play or state.sealed or state.ending:
        return {}
    squads = state.squads_that_are("ready", "resting")
    alive = {squad.id: len(state.survivors(squad)) for squad in squads}
    room = {s.id: rule.up_to - alive[s.id] for s in squads if alive[s.id] < len(s.models)}
    hosts = {
        squad: {host: free for host, free in room.items() if host != squad and free > 0}
        for squad in alive
    }
    return {squad: free for squad, free in hosts.items() if alive[squad] <= sum(free.values())}


def squads_sent(state: State, asked: Sequence[str], words: Words) -> list[Squad]:
    """The squads that go, in the roster's order."""
    ready = state.squads_that_are("ready")
    if not state.rule(ChooseSquads):
        if asked and set(asked) != {squad.id for squad in ready}:
            raise Refusal("the whole force goes on this mission", advice("Leave out {squads}."))
        squads = ready
    else:
        ids = ", ".join(squad.id for squad in sendable(state))
        way_out = advice("Choose with {squads} from: {ids}.", ids=ids)
        if not asked and state.start.expedition:
            asked = route.fit_party(state)
        if not asked:
            raise Refusal("at least one squad must be sent", way_out)
        for squad in (find_squad(state, squad_id) for squad_id in asked):
            if squad not in ready:
                why = words(f"why-{state.standing_of(squad)}")
                raise Refusal(f"squad {squad.id} cannot be sent: {why}", way_out)
        squads = [squad for squad in ready if squad.id in asked]
    if state.start.expedition:
        route.check_party(state, squads)
    if (craft := state.rule(Transport)) and not can_be_carried(state, squads):
        raise Refusal(
            f"those squads need {craft_needed(state, squads, craft)} {craft.resource} "
            f"({craft.carries} models each), but {state.resources[craft.resource]} remain",
            "Send fewer.",
            about="squads",
        )
    return squads


def broken(state: State, words: Words) -> Ending | None:
    """The enemy's win if no squad can be sent, which breaks the force. Otherwise None."""
    craft = state.rule(Transport)
    expedition = state.start.expedition
    if expedition and len(route.living(state)) < expedition.least:
        text = Terms(words.library, state)("broken", least=expedition.least)
    elif craft and not state.resources[craft.resource]:
        text = words("broken-no-craft", resource=craft.resource)
    elif state.force is None or sendable(state):
        return None
    elif craft and state.squads_that_are("ready"):
        text = words("broken-no-craft", resource=craft.resource)
    else:
        anyone = state.squads_that_are("resting", "garrison")
        text = words("broken-none-ready" if anyone else "broken-all-dead")
    return ending(state, state.campaign.enemy, text, is_broken=True)


def ending(state: State, winner: str, text: str, is_broken: bool = False) -> Ending:
    """The campaign's end, with the grade that its kills earn if it is lost."""
    earned = [grade for grade in state.campaign.grades if grade.kills <= state.kills]
    if winner == state.campaign.side or not earned:
        return Ending(winner, text, is_broken)
    grade = max(earned, key=lambda each: each.kills)
    return Ending(winner, text, is_broken, grade.name, grade.text)
