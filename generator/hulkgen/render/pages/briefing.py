"""Page one: the story, a small map and the rules of this mission."""

from collections.abc import Iterator

from msgspec.structs import replace

from hulkgen.forces.model import Side
from hulkgen.missions.model import Mission, Topic
from hulkgen.render.drawing.shapes import Drawing
from hulkgen.render.heraldry import vista_of
from hulkgen.render.outlook import outlook_words
from hulkgen.render.pages.blips import blips_stat
from hulkgen.render.pages.decks import PlatedDecks
from hulkgen.render.pages.job import Job
from hulkgen.render.pages.kit import (
    BODY,
    GUTTER,
    LABEL,
    Banner,
    Block,
    Columns,
    Flourish,
    Heading,
    Panel,
    Row,
    Spread,
    Stack,
    Stat,
    Stats,
    Tale,
    Text,
    settled,
)
from hulkgen.render.pages.measures import table_space, turn_limit
from hulkgen.render.pages.rules import rule_blocks
from hulkgen.render.pages.side_sheet import timer_of
from hulkgen.values import clock

TOPICS: tuple[Topic, ...] = ("forces", "deployment", "special", "victory")
TYPE_SIZES = ((10.4, 310), (10, 260), (9.4, 215), (8.6, 150), (8, 100))
"""Sizes of type, largest first, each with the least height that it must leave for the map."""
RUN_ON = (9.8, 300)
"""The same for a briefing that needs a second page anyway."""
SMALLEST_MAP, TALLEST_MAP = 100, 380
LARGEST_SQUARE = 20
WORTH_SPLITTING = 45
WORTH_WIDTH = 1.08
"""A map across the whole page is preferred, even if its squares are this much smaller."""


def briefing(mission: Mission, maps: list[Drawing], job: Job) -> list[Block]:
    glance = Stats(list(_at_a_glance(mission, job)))
    head = settled([_banner(mission, job), glance, *_outlook(mission, job)])
    for size, least in TYPE_SIZES:
        rules = [*_twists(mission, job, size), _rules(mission, job, size)]
        room = job.frame.room_after([*head, *rules]) - 16
        if room >= least:
            blocks = [*head, *settled([_scene(mission, maps, job, size, room)]), *rules]
            if job.frame.room_after(blocks) >= 0:
                return blocks
    size, room = RUN_ON
    rules = [*_twists(mission, job, size), _rules(mission, job, size)]
    return [*head, _scene(mission, maps, job, size, room), *rules]


def unopposed_briefing(
    mission: Mission, maps: list[Drawing], job: Job, debrief: list[Block]
) -> list[Block]:
    """One page for a mission that need not be played. Its debrief may ask for the map's letters."""
    size = TYPE_SIZES[1][0]
    kept = [r for r in mission.rules if r.topic == "forces" or r.name == "blip-pool"]
    rules = [block for rule in kept for block in rule_blocks(rule, BODY.sized(size))]
    head = _banner(mission, job)
    foot: list[Block] = [Heading(job.words("unopposed")), Columns(rules), *debrief]
    room = max(job.frame.room_after([head, *foot]) - 16, RUN_ON[1] / 2)
    return [head, _scene(mission, maps, job, size, room), *foot]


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
        vista=vista_of(mission),
    )


def _outlook(mission: Mission, job: Job) -> list[Block]:
    if not (said := outlook_words(mission, job.library)):
        return []
    figures = "  ·  ".join(said.figures)
    return [
        Text((f"{said.heading}   ", LABEL), figures, style=BODY.sized(9), align="centre", gap=4)
    ]


def _topic(mission: Mission, topic: Topic, job: Job, size: float) -> list[Block]:
    style = BODY.sized(size)
    blocks = [block for rule in mission.rules_on(topic) for block in rule_blocks(rule, style)]
    return [Heading(job.words(f"topic-{topic}"), gap=size + 1), *blocks] if blocks else []


def _twists(mission: Mission, job: Job, size: float) -> list[Block]:
    """Side by side across the page, since they are what a player has not seen before."""
    twists = [
        Stack(
            [
                Heading(job.words("twist", name=rule.title), gap=0),
                *rule_blocks(replace(rule, title=""), BODY.sized(size)),
            ]
        )
        for rule in mission.rules_on("twist")
    ]
    return settled([Panel([Row(twists, [1] * len(twists))], gap=10, padding=9)]) if twists else []


def _rules(mission: Mission, job: Job, size: float) -> Columns:
    """The rules in columns. A topic is split only if the columns would be very uneven."""
    topics = [settled(_topic(mission, topic, job, size)) for topic in TOPICS]
    whole = Columns([Stack(topic, together=True) for topic in topics])
    flowing = Columns([Stack(topic) for topic in topics])
    saved = job.frame.height_of([whole]) - job.frame.height_of([flowing])
    is_last_resort = size == TYPE_SIZES[-1][0]
    return flowing if saved > (0 if is_last_resort else WORTH_SPLITTING) else whole


def _scene(mission: Mission, maps: list[Drawing], job: Job, size: float, room: float) -> Block:
    """The story and the objective, beside the small map or above it: whichever map is larger."""
    story = Tale(mission.story.text, size + 2)
    objective = settled([Panel(_topic(mission, "objective", job, size), gap=10, padding=9)])[0]
    width = job.frame.width - GUTTER

    def plate(height: float) -> PlatedDecks:
        return PlatedDecks(maps, min(height, TALLEST_MAP), LARGEST_SQUARE, job.words, fixed=True)

    beside = plate(room)
    wanted = (sum(drawing.width for drawing in maps) * beside.square(width) + GUTTER) / width
    share = min(max(wanted, 0.45), 0.63)

    def fits(tale: Tale) -> bool:
        return job.frame.height_of([tale, objective], width * (1 - share)) <= beside.height

    above = Row([story, objective], [1.45, 1], middle=True)
    below = plate(room - job.frame.height_of([above]) - 10)
    is_larger = below.square(job.frame.width) * WORTH_WIDTH > beside.square(width * share)
    if below.height > SMALLEST_MAP and (is_larger or not fits(story)):
        return Stack([above, below], gap=12)
    if not fits(story):
        return Row([Stack([story, objective]), beside], [1 - share, share], gap=12)
    story = next(filter(fits, (Tale(story.text, story.size + more) for more in (3, 2, 1, 0))))
    spare = beside.height - job.frame.height_of([story, objective], width * (1 - share))
    aside: list[Block] = [story, Flourish(), objective] if spare > 30 else [story, objective]
    return Row([Spread(aside, beside.height), beside], [1 - share, share], gap=12)


def _at_a_glance(mission: Mission, job: Job) -> Iterator[Stat]:
    words = job.words
    timed = [side for side in mission.sides if timer_of(side, job)]
    for side in mission.sides:
        if side.blips:
            yield blips_stat(side.label, side.blips, words, job.solo, bool(job.flow_twists))
        elif side.squads:
            yield Stat(side.label, words.counted("models", len(side.models)), _army(side, job))
    if timed:
        clocks = " / ".join(clock(side.timer_seconds or 0) for side in timed)
        names = " / ".join(side.label for side in timed)
        yield Stat(words("timer"), clocks, words("timer-for", sides=names))
    if turns := turn_limit(mission):
        yield Stat(words("length"), words.counted("turns", turns))
    decks = mission.board.decks
    if len(decks) == 1:
        yield Stat(words("table"), *table_space(mission.board, decks[0], words))
    else:
        yield Stat(words("table"), words.counted("decks", len(decks)), words("see-maps"))


def _army(side: Side, job: Job) -> str:
    army = side.chapter or (side.army_name if side.army_name != side.name else "")
    points = job.words.counted("points", side.points) if side.points else ""
    return ", ".join(filter(None, (army, points)))
