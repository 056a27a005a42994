"""The campaign's story so far, gathered for printing. Sealed orders are no part of it."""

from collections.abc import Callable
from functools import partial

from msgspec import Struct
from msgspec.structs import replace

from hulkgen.board.model import Board
from hulkgen.campaign.events import Correction, Launch, NoAttack, Regrouping, Renaming, Result
from hulkgen.campaign.expedition.wording import Terms
from hulkgen.campaign.ledger.codec import Ledger
from hulkgen.campaign.ledger.read import mission_of
from hulkgen.campaign.names import renamed, retold, with_names_of
from hulkgen.campaign.state import State, after, fold
from hulkgen.campaign.story import outcome_line
from hulkgen.campaign.views import summary
from hulkgen.campaign.views.chart import in_brief
from hulkgen.forces.model import Squad
from hulkgen.missions.model import Mission
from hulkgen.missions.stories.told import Told
from hulkgen.words import Words, listed


class Chapter(Struct, frozen=True):
    """One mission, with whatever was done between it and the next."""

    heading: str
    verdict: str
    title: str = ""
    story: str = ""
    mission: Mission | None = None
    outcome: str = ""
    facts: tuple[str, ...] = ()
    note: str = ""
    tale: tuple[str, ...] = ()
    """An expedition's account of the game and of what followed it."""

    @property
    def board(self) -> Board | None:
        return self.mission.board if self.mission else None


class Chronicle(Struct, frozen=True):
    state: State
    chapters: tuple[Chapter, ...]
    standing: tuple[str, ...]
    """Where the campaign is now."""
    prologue: str
    epilogue: str


def chronicle(ledger: Ledger, words: Words) -> Chronicle:
    chapters: list[Chapter] = []
    state = fold(ledger.start)
    told = Told([state.campaign.story or state.campaign.summary])
    now = ledger.state
    for event in ledger.events[1:]:
        if isinstance(event, Launch):
            is_over = not now.start.force and state.number <= len(now.games)
            squads = now.games[state.number - 1].squads if is_over else now.squads
            mission = renamed(mission_of(event), squads)
            sector = state.campaign.stage(event.changes.stage or state.stage.id)
            chapters.append(_opened(replace(state, stage=sector), event, mission, words, told))
        elif isinstance(event, Result):
            chapters.append(_closed(chapters.pop(), state, event, words, told))
        elif isinstance(event, NoAttack):
            chapters.append(_quiet(state, event, words, told))
        elif isinstance(event, Regrouping | Correction | Renaming):
            latest = chapters.pop() if chapters else Chapter(words("before-the-first"), "")
            fact = " ".join(summary.lines_of(event, words))
            chapters.append(replace(latest, facts=(*latest.facts, fact)))
        state = after(state, event)
        if now.start.expedition and isinstance(event, Launch | Result):
            chapters.append(_renamed(chapters.pop(), partial(with_names_of, now, state.squads)))
    penalties = [] if state.ending else summary.penalties(state, words)
    # What is said of the present is not said again of the mission that brought it about.
    chapters = [replace(c, facts=tuple(f for f in c.facts if f not in penalties)) for c in chapters]
    ending = state.ending and replace(state.ending, text=told.news(state.ending.text))
    prologue, epilogue = state.campaign.story or state.campaign.summary, ""
    if expedition := state.start.expedition:
        prologue = with_names_of(now, fold(state.start).squads, expedition.prologue)
    if expedition and ending and state.games:
        epilogue = with_names_of(now, state.games[-1].squads, ending.epitaph)
        ending = replace(ending, epitaph="")
    standing = summary.standing(replace(state, ending=ending), words)
    return Chronicle(state, tuple(chapters), (standing, *penalties), prologue, epilogue)


def _renamed(chapter: Chapter, renamed: Callable[[str], str]) -> Chapter:
    """An expedition's chapter under today's names. It tells of those who stayed behind too."""
    facts, tale = (tuple(map(renamed, texts)) for texts in (chapter.facts, chapter.tale))
    return replace(chapter, story=renamed(chapter.story), facts=facts, tale=tale)


def _called(squad: Squad, words: Words) -> str:
    """Never a bare letter, which on the map beside it is an entry."""
    return words("squad-sent" if squad.name else "squad", id=squad.id, name=squad.name)


def _opened(state: State, event: Launch, mission: Mission, words: Words, told: Told) -> Chapter:
    """A mission is told as its briefing told it, which picks up from the mission before."""
    squads = [_called(squad, words) for squad in state.squads if squad.id in event.squads]
    sent = [words("sent", squads=listed(squads))] if len(state.squads) > 1 else []
    return Chapter(
        heading=summary.heading(state, words),
        verdict=words("verdict-in-play"),
        title="" if mission.story.title == state.stage.name else mission.story.title,
        story=told.news(mission.story.text) or told.news(state.stage.story),
        mission=mission,
        facts=(*sent, *(() if state.start.expedition else event.says[1:])),
    )


def _closed(chapter: Chapter, state: State, event: Result, words: Words, told: Told) -> Chapter:
    facts = _consequences(event)
    if state.start.expedition:
        facts = in_brief(state, after(state, event), event, Terms(words.library, state))
    elif "battle" not in event.changes.dead.values():
        facts = facts[1:]  # The first only says that there are no dead to list.
    return replace(
        chapter,
        verdict=summary.verdict(state, event.winner, words).rstrip("."),
        outcome=_outcome(state.stage.outcomes[event.winner].text, state, event, words, told),
        facts=chapter.facts + facts,
        note=event.note,
        tale=event.changes.progress.tale if event.changes.progress else (),
    )


def _quiet(state: State, event: NoAttack, words: Words, told: Told) -> Chapter:
    return Chapter(
        heading=summary.heading(state, words),
        verdict=words("verdict-no-attack"),
        story=told.news(state.stage.story),
        outcome=_outcome(words("quiet-watch"), state, event, words, told),
        facts=_consequences(event),
        note=event.note,
    )


def _outcome(usual: str, state: State, event: Result | NoAttack, words: Words, told: Told) -> str:
    """The usual words for a result the first time, and others after that."""
    if not usual:
        return ""
    return told.news(retold(words.library, state, usual)) or outcome_line(
        words.library, state, event, told
    )


def _consequences(event: Result | NoAttack) -> tuple[str, ...]:
    """An event's lines but the verdict and what follows, which are told elsewhere."""
    return event.says[1:-1]
