"""Changes to the roster between games: regrouping, and correcting an old mistake."""

from collections.abc import Sequence

from msgspec.structs import replace

from hulkgen.advice import advice
from hulkgen.campaign.definition import BLIPS, Regroup
from hulkgen.campaign.events import Changes, Correction, Regrouping
from hulkgen.campaign.rules.sending import broken, find_model, find_squad, named, sendable, tidy_ids
from hulkgen.campaign.state import State, after
from hulkgen.campaign.views.summary import what_follows
from hulkgen.errors import Refusal
from hulkgen.forces.model import Model, Squad
from hulkgen.words import Words, listed


def _squad_of(state: State, model: Model) -> Squad:
    return next(squad for squad in state.squads if model in squad.models)


def regrouping(state: State, asked: Sequence[tuple[str, str]], words: Words) -> Regrouping:
    """The event that disbands a squad, and shares all its members among squads with losses."""
    if not (rule := state.rule(Regroup)):
        raise Refusal(
            "squads cannot be regrouped in this campaign", advice("Go on with {job:campaign next}.")
        )
    moves = _moves(state, asked)
    disbanded = [s for s in state.squads if any(model.id in moves for model in s.models)]
    for squad in disbanded:
        _check_disbanding(state, squad, moves)
    says = [words("disbanded", squads=listed(squad.id for squad in disbanded))]
    for squad in (each for each in state.squads if each.id in moves.values()):
        joining = [model for model in state.models.values() if moves.get(model.id) == squad.id]
        _check_joining(state, squad, disbanded, len(joining), rule)
        says.append(words("joined", squad=squad.id, models=named(joining)))
    event = Regrouping(says=(), changes=Changes(moves=moves))
    then = after(state, event)
    if not sendable(then):
        cause = "this would leave no squad that can be sent, and so lose the campaign"
        raise Refusal(
            cause, "A Marine who has just fought makes his new squad rest. Wait a mission."
        )
    ready = [squad.id for squad in state.squads_that_are("ready")]
    if tired := [squad.id for squad in then.squads_that_are("resting") if squad.id in ready]:
        says.append(words("now-resting", squads=listed(tired)))
    return replace(event, says=tuple(says))


def _moves(state: State, asked: Sequence[tuple[str, str]]) -> dict[str, str]:
    if not asked:
        raise Refusal("nobody is moved", advice("Give each move, as in {move:A1:B}."))
    moves: dict[str, str] = {}
    for model_id, squad_id in asked:
        model = find_model(state, model_id.strip().upper())
        squad = find_squad(state, squad_id.strip().upper())
        if model.id in state.dead:
            raise Refusal(f"{named([model])} is dead", "Move only the living.")
        if moves.setdefault(model.id, squad.id) != squad.id:
            raise Refusal(f"{named([model])} is moved twice", "Give him one new squad.")
    return moves


def _check_disbanding(state: State, squad: Squad, moves: dict[str, str]) -> None:
    if state.state_of(squad) == "garrison":
        raise Refusal(f"squad {squad.id} garrisons the perimeter for good", "Disband another.")
    if left := [model for model in state.survivors(squad) if model.id not in moves]:
        cause = f"squad {squad.id} can only be disbanded whole"
        raise Refusal(cause, f"Move {listed(model.id for model in left)} too.")


def _check_joining(
    state: State, squad: Squad, disbanded: Sequence[Squad], joining: int, rule: Regroup
) -> None:
    alive, standing = len(state.survivors(squad)), state.state_of(squad)
    if squad in disbanded:
        why = "is itself being disbanded"
    elif standing in ("lost", "garrison"):
        why = "is gone" if standing == "lost" else "garrisons the perimeter for good"
    elif alive == len(squad.models):
        why = "has taken no losses"
    elif alive + joining > rule.up_to:
        why = f"would have {alive + joining} members, and the most is {rule.up_to}"
    else:
        return
    raise Refusal(f"squad {squad.id} {why}", "Move them to squads with losses, and with room.")


def correction(
    state: State, kill: Sequence[str], revive: Sequence[str], blips: int, note: str, words: Words
) -> Correction:
    """The event that puts the present right, and leaves every game since as it was played."""
    if (kill or revive) and not state.force:
        cause = "there is no roster to correct: each mission has a fresh force"
        raise Refusal(cause, advice("Use {job:campaign undo}, or give only a {note}."))
    killed = [find_model(state, model) for model in tidy_ids(kill)]
    revived = [find_model(state, model) for model in tidy_ids(revive)]
    for model in killed:
        if model.id in state.dead | state.dropped:
            raise Refusal(f"{named([model])} is already dead", advice("Leave him out of {kill}."))
    for model in revived:
        if model.id not in state.dead:
            raise Refusal(f"{named([model])} is not dead", advice("Leave him out of {revive}."))
    _check_blips(state, blips)
    changes = Changes(
        dead={model.id: "correction" for model in killed}, resources={BLIPS: blips} if blips else {}
    )
    says = [words("corrected")]
    if killed:
        says.append(words("corrected-dead", models=named(killed)))
    for model in revived:
        squad = _with_room(after(state, Correction(says=(), changes=changes, note="")), model)
        moves = {} if squad == _squad_of(state, model).id else {model.id: squad}
        changes = replace(
            changes, revived=(*changes.revived, model.id), moves=changes.moves | moves
        )
        says.append(words("corrected-alive", model=named([model]), squad=squad))
    if blips:
        left = state.resources[BLIPS] + blips
        says.append(words("corrected-blips", change=f"{blips:+}", left=left))
    return _reconsidered(state, Correction(says=tuple(says), changes=changes, note=note), words)


def _check_blips(state: State, change: int) -> None:
    if change and BLIPS not in state.resources:
        raise Refusal("this campaign keeps no pool of blips", advice("Leave out {blips}."))
    left, most = state.resources.get(BLIPS, 0), state.campaign.resources.get(BLIPS, 0)
    if not 0 <= left + change <= most:
        cause = f"that would leave {left + change} blips, of a pool of {most}"
        raise Refusal(cause, f"Give a change from {-left:+} to {most - left:+}.", about="blips")


def _with_room(state: State, model: Model) -> str:
    """The squad that a revived model joins: his own, unless regrouping has filled his place."""
    own, rule = _squad_of(state, model), state.rule(Regroup)
    if not rule or not state.start.force:
        return own.id
    squads = (*state.squads, *state.start.force.squads)  # An expedition's recruits were not bought.
    bought = {squad.id: len(squad.models) for squad in squads}
    others = sorted(state.squads, key=lambda s: state.state_of(s) in ("lost", "garrison"))
    roomy = (s for s in (own, *others) if len(state.survivors(s)) < max(rule.up_to, bought[s.id]))
    return next(roomy, own).id


def _reconsidered(state: State, event: Correction, words: Words) -> Correction:
    """The correction, with the ending that it brings or lifts if it breaks or mends the force."""
    if state.in_play:
        return replace(event, says=(*event.says, words("corrected-in-play")))
    if state.ending and not state.ending.broken:
        return event
    then = after(state, event)
    end = broken(then, words)
    if bool(end) == bool(state.ending):
        return event
    says = [] if end else [words("reopened")]
    says.append(what_follows(replace(then, ending=end), words))
    changes = replace(event.changes, ending=end, reopened=end is None)
    return replace(event, says=(*event.says, *says), changes=changes)
