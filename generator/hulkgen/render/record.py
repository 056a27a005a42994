"""A campaign's record as a PDF: a cover, the story with small maps, the roster and the dead."""

from hulkgen.campaign.expedition.wording import Terms, mid_sentence
from hulkgen.campaign.state import State
from hulkgen.campaign.views.chronicle import Chapter, Chronicle
from hulkgen.campaign.views.summary import resource_name
from hulkgen.library import Library
from hulkgen.missions.scenario import load_scenario
from hulkgen.render.drawing.art.vista import Vista
from hulkgen.render.drawing.maps.board import draw_board
from hulkgen.render.heraldry import Heraldry, vista_of
from hulkgen.render.labels import labelled
from hulkgen.render.options import Printing
from hulkgen.render.pages.decks import PlatedDecks
from hulkgen.render.pages.expedition import map_page
from hulkgen.render.pages.job import Job
from hulkgen.render.pages.kit import (
    BODY,
    CAPTION,
    NAME,
    SMALL,
    STORY,
    Banner,
    Block,
    Cover,
    Flourish,
    Frame,
    Heading,
    Panel,
    Part,
    Row,
    Stack,
    Stat,
    Stats,
    Tale,
    Text,
    document_pdf,
    settled,
)
from hulkgen.render.pages.rolls import roll_of_the_dead, roster, service_record
from hulkgen.values import FIRST_EDITION
from hulkgen.words import Words

MAP_HEIGHT = 140
MAP_SQUARE = 7


def record_pdf(
    chronicle: Chronicle, printing: Printing, library: Library, command: str = ""
) -> bytes:
    words, state = Words(library, "campaign-record"), chronicle.state
    campaign, job = state.campaign, Job(printing, library, "")
    missions = [chapter.mission for chapter in chronicle.chapters if chapter.mission]
    if missions:
        hulk, vista = missions[0].story.hulk, vista_of(missions[0])
    else:
        hulk = state.start.hulk if _begins_aboard(state, library) else ""
        vista = Vista(hulk, "hulk" if hulk else "citadel")
    job.heraldry = Heraldry.of(missions[-1]) if missions else Heraldry(hulk)
    now, *penalties = chronicle.standing
    told: list[Block] = [
        Banner(words("chronicle"), campaign.name, hulk),
        Stats(_figures(state, words)),
        Tale(chronicle.prologue, 13.5, gap=12),
    ]
    standing = Panel([Text(now, style=BODY.bold), *map(Text, penalties)], gap=12)
    chapters = [_chapter(chapter, job, words) for chapter in chronicle.chapters]
    if chronicle.epilogue:  # A story that has an end does not give it away first.
        close: list[Block] = [
            Heading(words("epilogue"), now.rstrip("."), gap=15),
            Tale(chronicle.epilogue, 13.5),
        ]
        told += [*chapters, Stack([*close, Flourish()], together=True)]
    else:
        told += [standing, *chapters]
    told = settled(told)
    rolls = (roster, service_record, roll_of_the_dead)
    layouts = (
        told + settled([block for roll in rolls for block in roll(state, job, close)])
        for close in (False, True)
    )
    frame = Frame(printing, command)
    blocks = min(layouts, key=lambda layout: len(frame.pages(layout)))
    edition = state.choices.edition or FIRST_EDITION
    parts = [
        Part([_cover(state, hulk, vista, job, words)], bare=True),
        Part(blocks, command, edition=edition),
    ]
    if state.start.expedition:
        parts.insert(1, Part(map_page(state, job), command, edition=edition))
    return document_pdf(campaign.name, parts, printing, library)


def _begins_aboard(state: State, library: Library) -> bool:
    """Whether the first mission is on a hulk. Without its pack, the campaign is taken to be."""
    first = state.campaign.stages[0].scenario_id
    return first not in library.ids("scenarios") or load_scenario(library, first).aboard_hulk


def _cover(state: State, hulk: str, vista: Vista, job: Job, words: Words) -> Cover:
    force, aboard = state.start.force, "aboard-hive" if vista.kind == "hive" else "aboard"
    tally = [
        words.counted("missions-played", len(state.played)),
        words.counted("kills-made", state.kills),
        words("fallen", count=len(state.fallen)),
    ]
    foot = [force.chapter] if force and force.chapter else []
    title, strap = state.campaign.name, job.words(aboard, hulk=hulk) if hulk else ""
    if expedition := state.start.expedition:
        leader = mid_sentence(expedition.leader.name)
        title, strap = hulk, Terms(job.library, state)("cover-strap", nemesis=leader)
    return Cover(
        title,
        job.frame.full_height,
        vista,
        kicker=words("kicker"),
        strap=strap,
        foot=" · ".join(foot + tally if state.played else foot),
        badges=job.heraldry.badges(force) if force else (),
    )


def _figures(state: State, words: Words) -> list[Stat]:
    stats = [Stat(words("missions"), str(len(state.played)), words("played"))]
    if state.start.force:
        alive = len(state.models) - len(state.dead)
        stats.append(Stat(words("alive"), str(alive), words("of", total=len(state.models))))
    stats += [Stat(words("dead"), str(len(state.fallen))), Stat(words("kills"), str(state.kills))]
    for name, total in state.campaign.resources.items():
        left = str(state.resources[name])
        stats.append(Stat(resource_name(name), left, words("left-of", total=total)))
    if state.ending and state.ending.grade:
        stats.append(Stat(words("grade"), state.ending.grade))
    return stats


def _chapter(chapter: Chapter, job: Job, words: Words) -> Block:
    note = words("note", note=chapter.note) if chapter.note else ""
    told = Stack(
        [
            Text(chapter.title, style=NAME),
            Text(chapter.story, style=STORY.sized(11.5), gap=3),
            Text(chapter.outcome, style=STORY.sized(11.5).toned("red"), gap=4),
            *([] if chapter.tale else [Text("\n".join(chapter.facts), style=SMALL, gap=6)]),
            *(Text(each, style=STORY.sized(11.5), gap=5) for each in chapter.tale),
            Text(note, style=STORY.sized(10.5), gap=5),
        ]
    )
    body: Block = told
    if chapter.mission:
        board = labelled(chapter.mission, job.library)
        decks = [draw_board(board, deck=n, ink=job.ink, detail="small-plate") for n in board.decks]
        plate = PlatedDecks(decks, MAP_HEIGHT, MAP_SQUARE, job.words, fixed=True)
        # A tale says what matters, so its figures are small print under the map.
        figures = [Text(fact, style=CAPTION, gap=2) for fact in chapter.facts if chapter.tale]
        body = Row([told, Stack([plate, *figures]) if figures else plate], [1.75, 1], gap=6)
    return Stack([Heading(chapter.heading, chapter.verdict, gap=15), body], together=True)
