"""An expedition's own pages in its record: the map with the route taken, and the enemy."""

from collections import Counter

from hulkgen.campaign.expedition.route import expedition_of
from hulkgen.campaign.expedition.wording import Terms
from hulkgen.campaign.state import State
from hulkgen.campaign.views.chart import commanders, meetings_in_words, stops
from hulkgen.render.chart import chart_key, draw_chart
from hulkgen.render.pages.job import Job
from hulkgen.render.pages.kit import (
    CAPTION,
    NAME,
    PLATE_PADDING,
    SMALL,
    STORY,
    Banner,
    Block,
    Heading,
    Illustration,
    Plate,
    Row,
    Stack,
    Text,
)

ABOVE_THE_MAP = 54
"""What the banner takes of a page's height."""


def map_page(state: State, job: Job) -> list[Block]:
    terms, hulk = Terms(job.library, state), state.start.hulk
    drawing = draw_chart(stops(state, job.library), hulk, terms("breach"), job.ink)
    height = job.frame.height - ABOVE_THE_MAP
    plate = Plate(Illustration(drawing, height - 2 * PLATE_PADDING), height)
    aside = Stack([*_enemy(state, terms), *_prizes(state, terms), *_key(terms, job)], whole=True)
    return [Banner(terms("map-title"), state.campaign.name, hulk), Row([plate, aside], [2.5, 1])]


def _enemy(state: State, terms: Terms) -> list[Block]:
    leader = expedition_of(state).leader
    blocks: list[Block] = [
        Heading(terms("enemy-title")),
        Text(leader.name, style=NAME),
        Text(leader.story, style=STORY.sized(10.5), gap=2),
    ]
    for place, end in meetings_in_words(state, terms):
        blocks.append(Text((f"{place}. ", SMALL.bold), end, style=SMALL, gap=3))
    blocks.append(Heading(terms("commanders-title")))
    for name, end in commanders(state, terms):
        blocks.append(Text((f"{name}. ", SMALL.bold), end, style=SMALL, gap=3))
    return blocks


def _prizes(state: State, terms: Terms) -> list[Block]:
    """While there is a choice to make, what each prize is worth. Then, what came of them."""
    if state.ending:
        return _won_and_lost(state, terms)
    expedition = expedition_of(state)
    blocks: list[Block] = [Heading(terms("prizes-title"))]
    for key, prize in expedition.tables.prizes.items():
        if any(sector.prize == key for sector in expedition.sectors):
            gain = terms("sentence", text=terms.gain(prize))
            blocks.append(Text((f"{prize.name}: ", SMALL.bold), gain, style=SMALL, gap=4))
            price = terms("price", effect=terms.effect(prize.price))
            blocks.append(Text(price, style=CAPTION, gap=0))
    return blocks


def _won_and_lost(state: State, terms: Terms) -> list[Block]:
    expedition = expedition_of(state)
    won: Counter[str] = Counter()
    lost: Counter[str] = Counter()
    for stop in stops(state, terms.library):
        if stop.is_visited and (prize := expedition.prize_of(stop.sector)):
            name = stop.sector.relic.name if stop.sector.relic else prize.name
            (won if stop.standing == "won" else lost)[name] += 1
    blocks: list[Block] = []
    for key, prizes in (("won-title", won), ("lost-title", lost)):
        blocks += [Heading(terms(key))] if prizes else []
        blocks += [Text(terms.so_many(*each), style=SMALL, gap=3) for each in prizes.items()]
    return blocks


def _key(terms: Terms, job: Job) -> list[Block]:
    rows = [
        Row([Illustration(mark, 13), Text(terms(f"key-{name}"), style=SMALL)], [1, 6], 3, 4, True)
        for name, mark in chart_key(job.ink).items()
    ]
    return [Heading(terms("key-title")), *rows]
