"""Where a campaign stands, in words. They keep every secret."""

from hulkgen.campaign.careers import Career
from hulkgen.campaign.definition import (
    DRAW,
    CarrySupplies,
    SameBoard,
)
from hulkgen.campaign.events import Correction, Event, NoAttack, Result
from hulkgen.campaign.expedition.route import on_offer
from hulkgen.campaign.expedition.wording import Terms, place_name
from hulkgen.campaign.rules.sending import can_be_carried
from hulkgen.campaign.state import State
from hulkgen.campaign.views.honours import honour_names
from hulkgen.forces.model import Model, Squad
from hulkgen.words import Words, listed


def lines_of(event: Event, words: Words) -> list[str]:
    note = event.note if isinstance(event, Result | NoAttack | Correction) else ""
    return [*event.says, *([words("note", note=note)] if note else [])]


def heading(state: State, words: Words) -> str:
    stage = state.stage
    key = "heading-of" if stage.repeat > 1 else "heading-again" if state.attempt > 1 else "heading"
    figures = {"number": state.number, "attempt": state.attempt, "repeat": stage.repeat}
    return words(key, stage=stage.name, **figures)


def verdict(state: State, winner: str, words: Words) -> str:
    return words("drawn") if winner == DRAW else words("won", side=state.campaign.name_of(winner))


def what_follows(state: State, words: Words) -> str:
    if state.start.expedition and not state.ending:
        return _sectors_to_come(state, words)
    if not (end := state.ending):
        key = "next-stage-fresh" if state.stage.muster else "next-stage"
        return words(key, heading=heading(state, words), muster=state.stage.muster)
    name = state.campaign.name_of(end.winner)
    parts = [
        words("campaign-drawn") if end.winner == DRAW else words("campaign-won", side=name),
        end.text,
        words("grade", grade=end.grade, kills=state.kills) if end.grade else "",
        end.epitaph,
    ]
    return " ".join(filter(None, parts))


def _sectors_to_come(state: State, words: Words) -> str:
    terms, sectors = Terms(words.library, state), on_offer(state)
    key = "to-come" if sectors[0].onward else "to-come-last"
    names = listed(map(place_name, sectors), "or")
    return terms(key, number=state.number, length=terms.expedition.length, sectors=names)


def standing(state: State, words: Words) -> str:
    if state.in_play or state.sealed:
        key = "in-play" if state.in_play else "awaiting-attack"
        return words(key, heading=heading(state, words))
    return what_follows(state, words)


def why(state: State, squad: Squad, words: Words) -> str:
    """Why a squad can or cannot be sent."""
    standing = state.standing_of(squad)
    is_stranded = standing == "ready" and not state.in_play and not can_be_carried(state, [squad])
    return words("why-stranded" if is_stranded else f"why-{standing}")


def squad_line(state: State, squad: Squad, words: Words) -> str:
    name = words("squad-named" if squad.name else "squad", id=squad.id, name=squad.name)
    standing = state.standing_of(squad)
    if state.ending and state.survivors(squad):
        return words("squad-at-end", squad=name, type=squad.title or squad.type)
    values = {"state": words(f"state-{standing}"), "why": why(state, squad, words)}
    return words("squad-line", squad=name, type=squad.title or squad.type, **values)


def resource_name(name: str) -> str:
    return name.replace("-", " ").capitalize()


def resource_left(words: Words, name: str, used: int, left: int) -> str:
    return words("resource-used", resource=resource_name(name), used=used, left=left)


def standing_lines(state: State, words: Words) -> list[str]:
    """The pools, penalties and secured entries."""
    lines = [
        words("resource", resource=resource_name(name), left=left, total=total)
        for (name, left), total in zip(
            state.resources.items(), state.campaign.resources.values(), strict=True
        )
    ]
    if state.kills or state.campaign.grades:
        lines.append(words("kills-so-far", kills=state.kills))
    if state.ending:
        return lines
    if state.rule(SameBoard) and state.secured:
        lines.append(words("secured", entries=listed(state.secured)))
    return lines + penalties(state, words)


def penalties(state: State, words: Words) -> list[str]:
    lines = [f"{flag.name}. {flag.text}" for flag in state.raised_flags]
    if state.letters:
        lines.append(words("letters-lost", letters=listed(state.letters)))
    if state.start.expedition:
        lines += [f"{each}." for each in Terms(words.library, state).fortunes(state.fortunes)]
    return lines


def service(career: Career, words: Words) -> str:
    """A model's missions, kills and honours, or nothing if he has not yet been sent."""
    if not career.missions:
        return ""
    parts = [words.counted("missions-fought", career.missions)]
    if career.kills:
        parts.append(words.counted("kills-made", career.kills))
    counts, honours = ", ".join(parts), honour_names(words.library, career)
    return f"{counts}; {honours}" if honours else counts


def left_to(state: State, model: Model, words: Words) -> str:
    """A model's ammunition and psi points, where those do not refill, or an expedition's marks."""
    if state.start.expedition:
        return Terms(words.library, state).marks(state.marks_of(model.id))
    if not state.rule(CarrySupplies):
        return ""
    parts = [f"{supply.label}: {state.shots(model, supply)}" for supply in model.supplies]
    if model.psi:
        parts.append(words("psi", left=state.psi.get(model.id, model.psi)))
    return ", ".join(parts)
