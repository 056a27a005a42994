"""Page one: the story, a small map and the rules of this mission."""

from collections.abc import Iterator

from hulkgen.forces.model import Side
from hulkgen.missions.model import Mission, Topic
from hulkgen.render.drawing.shapes import Drawing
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
    Panel,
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

TOPICS: tuple[Topic, ...] = ("forces", "deployment", "special", "victory")
TYPE_SIZES = ((10.6, 300), (10, 260), (9.4, 220), (8.6, 170))
"""Sizes of type, largest first, each with the least height that it must leave for the map."""
RUN_ON = (9.8, 300)
"""The same for a briefing that needs a second page anyway."""
SMALLEST_MAP, TALLEST_MAP = 100, 380
LARGEST_SQUARE = 20
SHORT_TOPIC = 700
"""A topic of no more letters than this stays in one column."""


def briefing(mission: Mission, maps: list[Drawing], job: Job) -> list[Block]:
    head = settled([_banner(mission, job), Stats(list(_at_a_glance(mission, job)))])
    for size, least in TYPE_SIZES:
        rules = settled([_rules(mission, job, size)])
        room = job.frame.room_after([*head, *rules]) - 16
        if room >= least:
            blocks = [*head, *settled([_scene(mission, maps, job, size, room)]), *rules]
            if job.frame.room_after(blocks) >= 0:
                return blocks
    size, room = RUN_ON
    return [*head, _scene(mission, maps, job, size, room), _rules(mission, job, size)]


def _banner(mission: Mission, job: Job) -> Banner:
    story = mission.story
    campaign = mission.debrief.heading if mission.debrief else ""
    scenario = story.scenario if story.scenario != story.title else ""
    aboard = "aboard-hive" if mission.board.style == "hive" else "aboard"
    return Banner(
        story.title,
        "  ·  ".join(filter(None, (scenario, campaign))) or job.words("briefing"),
        job.words(aboard, hulk=story.hulk) if story.hulk else "",
        large=True,
        bookmark=job.words("briefing"),
        motif=[(x, y) for x, y, deck in mission.board.floor if deck == 0],
    )


def _topic(mission: Mission, topic: Topic, job: Job, size: float) -> list[Block]:
    rules = mission.rules_on(topic)
    blocks = [block for rule in rules for block in rule_blocks(rule, BODY.sized(size))]
    whole = sum(len(rule.text) for rule in rules) <= SHORT_TOPIC
    heading = Heading(job.words(f"topic-{topic}"), gap=size + 1)
    return [Stack([heading, *blocks], together=whole)] if blocks else []


def _rules(mission: Mission, job: Job, size: float) -> Columns:
    return Columns([block for topic in TOPICS for block in _topic(mission, topic, job, size)])


def _scene(mission: Mission, maps: list[Drawing], job: Job, size: float, room: float) -> Block:
    """The story and the objective, beside the small map or above it: whichever map is larger."""
    story = Text(mission.story.text, style=STORY.sized(size + 1))
    objective = Panel(_topic(mission, "objective", job, size), gap=12, padding=9)
    width = job.frame.width
    across, down = sum(m.width for m in maps), max(m.height for m in maps)
    above = Row([story, objective], middle=True)
    below = min(room - job.frame.height_of([above]) - 10, TALLEST_MAP)
    room = min(room, TALLEST_MAP)
    share = min(max(across * room / down / width, 0.45), 0.63)
    aside = Stack([story, objective])
    too_tall = job.frame.height_of([aside], (width - 16) * (1 - share)) > room
    beside = 0 if too_tall else min(width * share / across, room / down)
    if below > SMALLEST_MAP and min(width / across, below / down) > beside:
        return Stack([above, _maps(maps, below, job)], gap=12)
    return Row([aside, _maps(maps, room, job)], [1 - share, share], gap=14, middle=True)


def _maps(maps: list[Drawing], height: float, job: Job) -> Block:
    if len(maps) == 1:
        snug = maps[0].height / maps[0].width * job.frame.width * 0.8
        return Figure(maps[0], height, LARGEST_SQUARE, fixed=height < snug)
    decks = [
        Stack(
            [
                Text(job.words("deck", number=number), style=LABEL, align="centre"),
                Figure(drawing, height - 12, LARGEST_SQUARE, gap=3),
            ]
        )
        for number, drawing in enumerate(maps, 1)
    ]
    return Row(decks, [drawing.width for drawing in maps], gutter=8)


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
        names = " / ".join(side_name(side) for side in timed)
        yield Stat(words("timer"), clocks, words("timer-for", sides=names))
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
