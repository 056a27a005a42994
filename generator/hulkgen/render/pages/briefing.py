"""Page one: the story, a small map and the rules of this mission."""

from collections.abc import Iterator

from hulkgen.forces.model import Side
from hulkgen.missions.model import Mission, Topic
from hulkgen.render.drawing.board import draw_board
from hulkgen.render.pages.blips import blips_stat
from hulkgen.render.pages.job import Job
from hulkgen.render.pages.kit import (
    BODY,
    LABEL,
    STORY,
    Banner,
    Block,
    Columns,
    Figure,
    Heading,
    Row,
    Stack,
    Stat,
    Stats,
    Text,
    settled,
)
from hulkgen.render.pages.measures import counted, table_space
from hulkgen.render.pages.rules import rule_blocks
from hulkgen.render.pages.sides import side_name, timer_of
from hulkgen.values import clock

TOPICS: tuple[Topic, ...] = ("objective", "forces", "deployment", "special", "victory")
TYPE_SIZES = ((9.8, 250), (9, 190), (8.3, 130))
"""Sizes of type, largest first, each with the least height that it must leave for the map."""
RUN_ON = (9.3, 250)
"""The same for a briefing that needs a second page anyway."""


def briefing(mission: Mission, job: Job) -> list[Block]:
    story = mission.story
    strap = job.words("aboard", hulk=story.hulk) if story.hulk else ""
    kicker = [story.scenario, mission.debrief.heading if mission.debrief else ""]
    banner = Banner(
        story.title,
        "  ·  ".join(filter(None, kicker)),
        strap,
        large=True,
        bookmark=job.words("briefing"),
    )
    head = settled([banner, Stats(list(_at_a_glance(mission, job)))])
    for size, least in TYPE_SIZES:
        rules = settled([_rules(mission, job, size)])
        room = job.frame.room_after([*head, *rules]) - 14
        if room >= least:
            blocks = [*head, *settled([_scene(mission, job, room)]), *rules]
            if job.frame.room_after(blocks) >= 0:
                return blocks
    size, room = RUN_ON
    return [*head, _scene(mission, job, room), _rules(mission, job, size)]


def _rules(mission: Mission, job: Job, size: float) -> Columns:
    blocks: list[Block] = []
    for topic in TOPICS:
        if rules := mission.rules_on(topic):
            blocks.append(Heading(job.words(f"topic-{topic}"), gap=10))
            blocks += [block for rule in rules for block in rule_blocks(rule, BODY.sized(size))]
    return Columns(blocks)


def _scene(mission: Mission, job: Job, room: float) -> Block:
    """The story and the small map, side by side or one over the other: whichever map is larger."""
    board, width = mission.board, job.frame.width
    story = Text(mission.story.text, style=STORY)
    drawings = [
        draw_board(board, deck=deck, ink=job.ink, library=job.library) for deck in board.decks
    ]
    across = sum(drawing.width for drawing in drawings)
    down = max(drawing.height for drawing in drawings)
    caption = LABEL.leading + 3 if len(drawings) > 1 else 0

    def maps(height: float) -> Block:
        cells = [
            Stack(
                [
                    Text(
                        job.words("deck", number=n) if caption else "", style=LABEL, align="centre"
                    ),
                    Figure(drawing, height - caption, largest_square=16, gap=3),
                ]
            )
            for n, drawing in enumerate(drawings, 1)
        ]
        return Row(cells, [drawing.width for drawing in drawings], gutter=8)

    below = room - job.frame.height_of([story]) - 8
    share = min(max(across * room / down / width, 0.4), 0.68)
    if min(width / across, below / down) > min(width * share / across, room / down):
        return Stack([story, maps(below)], gap=10)
    return Row([story, maps(room)], [1 - share, share], gap=10, middle=True)


def _at_a_glance(mission: Mission, job: Job) -> Iterator[Stat]:
    words = job.words
    timed = [side for side in mission.sides if timer_of(side, job)]
    for side in mission.sides:
        if side.blips:
            yield blips_stat(side_name(side), side.blips, words)
        elif side.squads:
            yield Stat(
                side_name(side), counted(words, "models", len(side.models)), _army(side, job)
            )
    if timed:
        clocks = " / ".join(clock(side.timer_seconds or 0) for side in timed)
        yield Stat(words("timer"), clocks, " / ".join(side_name(side) for side in timed))
    if (limit := mission.rule("turn-limit")) and "turns" in limit.params:
        yield Stat(words("length"), counted(words, "turns", limit.params["turns"]))
    decks = mission.board.decks
    if len(decks) == 1:
        yield Stat(words("table"), *table_space(mission.board, decks[0], words))
    else:
        yield Stat(words("table"), counted(words, "decks", len(decks)), words("see-maps"))


def _army(side: Side, job: Job) -> str:
    army = side.army_name if side.army_name != side.name else ""
    points = counted(job.words, "points", side.points) if side.points else ""
    return ", ".join(filter(None, (army, points)))
