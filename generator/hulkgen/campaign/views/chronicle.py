"""The campaign's story so far, gathered for printing. Sealed orders are no part of it."""

from msgspec import Struct
from msgspec.structs import replace

from hulkgen.board.model import Board
from hulkgen.campaign.events import Correction, Launch, NoAttack, Regrouping, Renaming, Result
from hulkgen.campaign.ledger.codec import Ledger
from hulkgen.campaign.ledger.read import mission_of
from hulkgen.campaign.state import State, after, fold
from hulkgen.campaign.views import summary
from hulkgen.words import Words, listed


class Chapter(Struct, frozen=True):
    """One mission, with whatever was done between it and the next."""

    heading: str
    verdict: str
    title: str = ""
    story: str = ""
    board: Board | None = None
    outcome: str = ""
    facts: tuple[str, ...] = ()
    note: str = ""


class Chronicle(Struct, frozen=True):
    state: State
    chapters: tuple[Chapter, ...]
    standing: tuple[str, ...]
    """Where the campaign is now."""


def chronicle(ledger: Ledger, words: Words) -> Chronicle:
    chapters: list[Chapter] = []
    state = fold(ledger.start)
    for event in ledger.events[1:]:
        if isinstance(event, Launch):
            chapters.append(_opened(state, event, words))
        elif isinstance(event, Result):
            chapters.append(_closed(chapters.pop(), state, event, words))
        elif isinstance(event, NoAttack):
            chapters.append(_quiet(state, event, words))
        elif isinstance(event, Regrouping | Correction | Renaming):
            latest = chapters.pop() if chapters else Chapter(words("before-the-first"), "")
            fact = " ".join(summary.lines_of(event, words))
            chapters.append(replace(latest, facts=(*latest.facts, fact)))
        state = after(state, event)
    penalties = [] if state.ending else summary.penalties(state, words)
    return Chronicle(state, tuple(chapters), (summary.standing(state, words), *penalties))


def _opened(state: State, event: Launch, words: Words) -> Chapter:
    mission = mission_of(event)
    return Chapter(
        heading=summary.heading(state, words),
        verdict=words("verdict-in-play"),
        title="" if mission.story.title == state.stage.name else mission.story.title,
        story=state.stage.story or mission.story.text,
        board=mission.board,
        facts=(words("sent", squads=listed(event.squads)), *event.says[1:]),
    )


def _closed(chapter: Chapter, state: State, event: Result, words: Words) -> Chapter:
    return replace(
        chapter,
        verdict=summary.verdict(state, event.winner, words).rstrip("."),
        outcome=state.stage.outcomes[event.winner].text,
        facts=chapter.facts + _consequences(event),
        note=event.note,
    )


def _quiet(state: State, event: NoAttack, words: Words) -> Chapter:
    return Chapter(
        heading=summary.heading(state, words),
        verdict=words("verdict-no-attack"),
        story=state.stage.story,
        outcome=words("quiet-watch"),
        facts=_consequences(event),
        note=event.note,
    )


def _consequences(event: Result | NoAttack) -> tuple[str, ...]:
    """An event's lines but the verdict and what follows, which are told elsewhere."""
    return event.says[1:-1]
