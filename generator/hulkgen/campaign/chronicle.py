"""The campaign's story so far, gathered for printing. Sealed orders are no part of it."""

from msgspec import Struct
from msgspec.structs import replace

from hulkgen.board.model import Board
from hulkgen.campaign import report
from hulkgen.campaign.events import Correction, Event, Launch, NoAttack, Regrouping, Result
from hulkgen.campaign.ledger import Ledger, mission_of
from hulkgen.campaign.state import State, after, fold
from hulkgen.words import Words, listed


class Chapter(Struct, frozen=True):
    """One mission, with whatever was done between it and the next."""

    heading: str
    verdict: str
    title: str = ""
    story: str = ""
    board: Board | None = None
    facts: tuple[str, ...] = ()
    notes: tuple[str, ...] = ()


class Chronicle(Struct, frozen=True):
    state: State
    chapters: tuple[Chapter, ...]
    standing: tuple[str, ...]
    """Where the campaign is now."""


def chronicle(ledger: Ledger, words: Words) -> Chronicle:
    chapters: list[Chapter] = []
    state = fold(ledger.start)
    for event in ledger.events[1:]:
        if isinstance(event, Launch | NoAttack):
            chapters.append(_opened(state, event, words))
        elif isinstance(event, Result):
            chapters.append(_closed(chapters.pop(), state, event, words))
        elif isinstance(event, Regrouping | Correction):
            latest = chapters.pop() if chapters else Chapter(words("before-the-first"), "")
            facts = (*latest.facts, " ".join(event.says))
            chapters.append(replace(latest, facts=facts, notes=latest.notes + _note(event)))
        state = after(state, event)
    penalties = [] if state.ending else [f"{flag.name}. {flag.text}" for flag in state.raised_flags]
    return Chronicle(state, tuple(chapters), (report.standing(state, words), *penalties))


def _note(event: Event) -> tuple[str, ...]:
    note = event.note if isinstance(event, Result | NoAttack | Correction) else ""
    return (note,) if note else ()


def _opened(state: State, event: Launch | NoAttack, words: Words) -> Chapter:
    heading = report.heading(state, words)
    if isinstance(event, NoAttack):
        quiet, notes = words("quiet-watch"), _note(event)
        return Chapter(
            heading, words("verdict-no-attack"), "", quiet, None, event.says[1:-1], notes
        )
    mission = mission_of(event)
    sent = words("sent", squads=listed(event.squads))
    story = mission.story
    return Chapter(
        heading,
        words("verdict-in-play"),
        story.title,
        story.text,
        mission.board,
        (sent, *event.says[1:]),
    )


def _closed(chapter: Chapter, state: State, event: Result, words: Words) -> Chapter:
    """A result's first line is its verdict and its last is what follows, told elsewhere."""
    return replace(
        chapter,
        verdict=report.verdict(state, event.winner, words).rstrip("."),
        story=f"{chapter.story} {state.stage.outcomes[event.winner].text}".strip(),
        facts=chapter.facts + event.says[1:-1],
        notes=chapter.notes + _note(event),
    )
