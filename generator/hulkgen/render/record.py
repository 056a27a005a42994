"""A campaign's record as a PDF: the story so far, small maps, the roster and the dead."""

from hulkgen.campaign.state import State
from hulkgen.campaign.views.chronicle import Chapter, Chronicle
from hulkgen.campaign.views.honours import honour_names
from hulkgen.campaign.views.summary import left_to, resource_name, service
from hulkgen.forces.model import Model, Squad
from hulkgen.library import Library
from hulkgen.render.drawing.board import draw_board
from hulkgen.render.options import Printing
from hulkgen.render.pages.kit import (
    BODY,
    CAPTION,
    SMALL,
    STORY,
    Banner,
    Block,
    Columns,
    Grid,
    Heading,
    Illustration,
    Panel,
    Part,
    Row,
    Stack,
    Stat,
    Stats,
    Text,
    document_pdf,
)
from hulkgen.words import Words

MAP_HEIGHT = 118
MAP_SQUARE = 7
ROLL_ON_ONE_PAGE = 36


def record_pdf(
    chronicle: Chronicle, printing: Printing, library: Library, command: str = ""
) -> bytes:
    words, state = Words(library, "campaign-record"), chronicle.state
    campaign = state.campaign
    now, *penalties = chronicle.standing
    blocks: list[Block] = [
        Banner(campaign.name, words("kicker"), words("strap", hulk=state.start.hulk), large=True),
        Stats(_figures(state, words)),
        Text(campaign.story or campaign.summary, style=STORY, gap=10),
        Panel([Text(now, style=BODY.bold), *map(Text, penalties)]),
        *(_chapter(chapter, printing, words) for chapter in chronicle.chapters),
        *_roster(state, words, Words(library, "campaign")),
        *_roll_of_the_dead(state, words),
    ]
    return document_pdf(campaign.name, [Part(blocks, command)], printing, library)


def _figures(state: State, words: Words) -> list[Stat]:
    stats = [Stat(words("missions"), str(len(state.played)), words("played"))]
    if force := state.start.force:
        alive = len(force.models) - len(state.dead)
        stats.append(Stat(words("alive"), str(alive), words("of", total=len(force.models))))
    stats += [Stat(words("dead"), str(len(state.fallen))), Stat(words("kills"), str(state.kills))]
    for name, total in state.campaign.resources.items():
        left = str(state.resources[name])
        stats.append(Stat(resource_name(name), left, words("left-of", total=total)))
    if state.ending and state.ending.grade:
        stats.append(Stat(words("grade"), state.ending.grade))
    return stats


def _chapter(chapter: Chapter, printing: Printing, words: Words) -> Block:
    lead = [(f"{chapter.title}. ", BODY.bold)] if chapter.title else []
    note = words("note", note=chapter.note) if chapter.note else ""
    told = Stack(
        [
            Text(*lead, chapter.story),
            Text(chapter.outcome, style=STORY.sized(10), gap=5),
            Text("\n".join(chapter.facts), style=SMALL.toned("soft"), gap=6),
            Text(note, style=STORY.sized(9), gap=5),
        ]
    )
    body: Block = told
    if board := chapter.board:
        decks = [
            draw_board(board, deck=n, ink=printing.ink, detail="thumbnail") for n in board.decks
        ]
        maps = Stack([Illustration(deck, MAP_HEIGHT, MAP_SQUARE) for deck in decks])
        body = Row([told, maps], [1.9, 1], gap=5)
    return Stack([Heading(chapter.heading, chapter.verdict), body], together=True)


def _roster(state: State, words: Words, terms: Words) -> list[Block]:
    squads = [_squad(state, squad, terms) for squad in state.squads if state.survivors(squad)]
    if not squads:
        return []
    banner = Banner(words("roster"), strap=words("roster-strap"))
    return [banner, Columns(squads)] if len(squads) > 1 else [banner, *squads]


def _squad(state: State, squad: Squad, terms: Words) -> Block:
    rows = [
        (
            model.id,
            Text(model.name, ("\n" + model.title, CAPTION), style=SMALL, gap=0),
            Text(model.gear, ("\n" + _deeds(state, model, terms), SMALL.bold), style=SMALL, gap=0),
        )
        for model in state.survivors(squad)
    ]
    standing = "" if state.ending else terms(f"state-{state.state_of(squad)}")
    heading = Heading(terms("squad", id=squad.id), standing, "blue", name=squad.name)
    grid = Grid(["", "", ""], rows, [1, 3.2, 6], aligns=["left"] * 3, padding=1.8)
    return Stack([heading, grid], together=True)


def _deeds(state: State, model: Model, terms: Words) -> str:
    lines = service(state.career(model.id), terms), left_to(state, model, terms)
    return "\n".join(filter(None, lines))


def _roll_of_the_dead(state: State, words: Words) -> list[Block]:
    banner = Banner(words("roll"), strap=words("roll-strap"))
    if not state.fallen:
        return [Stack([banner, Text(words("nobody"), style=STORY, gap=8)], together=True)]
    rows = [
        (
            each.model.name,
            each.model.id,
            each.model.title,
            str(each.mission or "–"),
            words(each.how),
            str(career.missions),
            str(career.kills),
            honour_names(words.library, career),
        )
        for each in state.fallen
        for career in [state.career(each.model.id, each.mission)]
    ]
    columns = [
        words(key)
        for key in ("name", "id", "rank", "mission", "fate", "fought", "kills", "honours")
    ]
    grid = Grid(columns, rows, [3.4, 1, 3, 1.4, 4.2, 1.6, 1.2, 4.4], gap=8, aligns=["left"] * 8)
    return [Stack([banner, grid], together=len(rows) <= ROLL_ON_ONE_PAGE)]
