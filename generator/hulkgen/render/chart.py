"""An expedition's map: a plaque for each sector inside the hulk's hull, and the route taken."""

from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from hulkgen.campaign.views.chart import BREACH_LANE, Stop
from hulkgen.render.drawing.art.charges import claws
from hulkgen.render.drawing.art.grain import Grain
from hulkgen.render.drawing.palette import BLOOD, BONE, BRASS, GOLD, STEEL, VOID, Pen
from hulkgen.render.drawing.shapes import (
    Box,
    Colour,
    Drawing,
    Path,
    Point,
    Shape,
    lettering,
    line,
    oval,
    polygon,
    transformed,
)
from hulkgen.render.options import Ink

LANE, ROW = 5.5, 9.4
WIDE, HIGH, CHAMFER = 10.2, 6.2, 0.7
BREACH_Y = 3.0
HULL, PLAQUE, FADED, ALARM = "#1a212b", "#2b3542", "#5a6675", "#ff8b7e"
PIPS = {"low": 1, "usual": 2, "high": 3}


def plaque_of(stop: Stop) -> Box:
    return Box.about(stop.sector.lane * LANE, stop.sector.depth * ROW, WIDE, HIGH)


def draw_chart(stops: Sequence[Stop], hulk: str, breach: str, ink: Ink = "colour") -> Drawing:
    """The map, drawn for a dark ground or, in low ink, for white paper."""
    pen = Pen(ink)
    bottom = plaque_of(stops[-1]).bottom + 2.6
    shapes = [_hull(stops, hulk, pen), *_ways(stops, pen), *_breach(breach, pen)]
    shapes += [shape for stop in stops for shape in _plaque(stop, pen)]
    return Drawing.of(shapes, Box(-WIDE / 2 - 1.9, 0.6, 4 * LANE + WIDE / 2 + 1.9, bottom))


def _hull(stops: Sequence[Stop], hulk: str, pen: Pen) -> Path:
    """A ragged outline that steps in and out with the rows."""
    grain, left, right = Grain(hulk, "hull"), [], []
    for _, row in groupby(stops, key=lambda stop: stop.sector.depth):
        box = Box.round(map(plaque_of, row))
        for y in (box.top - 0.9, box.centre[1], box.bottom + 0.9):
            left.append((box.left - grain.between(0.7, 1.8), y + grain.about(0.4)))
            right.append((box.right + grain.between(0.7, 1.8), y + grain.about(0.4)))
    middle, stern = BREACH_LANE * LANE, plaque_of(stops[-1]).bottom + 2.3
    prow = [(middle + 5.5, BREACH_Y), (middle - 5.5, BREACH_Y)]
    outline = polygon(*left, (middle + grain.about(2), stern), *reversed(right), *prow)
    return Path(outline, pen.fill(HULL), pen.stroke(FADED), 0.1)


def _ways(stops: Sequence[Stop], pen: Pen) -> Iterator[Path]:
    """Every way, with those that are taken or on offer drawn over the rest."""
    by_id = {stop.sector.id: stop for stop in stops}
    ways: list[tuple[Stop | None, Stop]] = [(None, s) for s in stops if s.sector.depth == 1]
    ways += [(stop, by_id[each]) for stop in stops for each in stop.sector.onward]
    taken = list(pairwise([None, *(stop for stop in stops if stop.is_visited)]))
    here = taken[-1][1] if taken else None
    for start, end in sorted(ways, key=lambda way: way in taken):
        x, y = _foot(start)
        to_x, to_y = plaque_of(end).centre[0], plaque_of(end).top
        # Ways leave and arrive a little apart, so that each can be followed.
        lean = (to_x - x) / LANE * (1.1 if start else 0.8)
        steps = line((x + lean, y), (to_x - lean, to_y))
        if (start, end) in taken:
            yield Path(steps, None, pen.stroke(GOLD), 0.55, soft=True)
        elif start == here and end.standing == "offered":
            yield Path(steps, None, pen.stroke(GOLD), 0.3, (0.45, 0.4))
        else:
            is_open = end.standing == "ahead" and start and start.standing != "passed"
            yield Path(
                steps, None, pen.stroke(STEEL if is_open else FADED), 0.18 if is_open else 0.08
            )


def _foot(stop: Stop | None) -> Point:
    if stop is None:
        return BREACH_LANE * LANE, BREACH_Y + 0.9
    return plaque_of(stop).centre[0], plaque_of(stop).bottom


def _chamfered(box: Box) -> list[Point]:
    left, top, right, bottom = box
    return [
        *((left + CHAMFER, top), (right - CHAMFER, top), (right, top + CHAMFER)),
        *((right, bottom - CHAMFER), (right - CHAMFER, bottom), (left + CHAMFER, bottom)),
        *((left, bottom - CHAMFER), (left, top + CHAMFER)),
    ]


def _breach(name: str, pen: Pen) -> list[Shape]:
    x = BREACH_LANE * LANE
    outline = polygon(*_chamfered(Box.about(x, BREACH_Y - 0.2, 9, 2.2)))
    return [
        Path(outline, pen.fill(GOLD), pen.stroke(GOLD), 0.1),
        lettering(x, BREACH_Y - 0.2, name.upper(), 1.05, pen.on(VOID), 8),
    ]


def _plaque(stop: Stop, pen: Pen) -> Iterator[Shape]:
    box, sector, is_passed = plaque_of(stop), stop.sector, stop.standing == "passed"
    x, room = box.centre[0], WIDE - 1
    is_lit = stop.is_visited or stop.standing == "offered"
    ground = BONE if stop.is_visited else HULL if is_passed else PLAQUE
    edge = GOLD if is_lit else FADED if is_passed else STEEL
    dash = (0.3, 0.3) if is_passed else ()
    outline = polygon(*_chamfered(box))
    yield Path(outline, pen.fill(ground), pen.stroke(edge), 0.3 if is_lit else 0.09, dash)
    name, plain, prize = BONE, "#c5ccd4", GOLD
    if stop.is_visited:
        name, plain, prize = VOID, PLAQUE, BLOOD
    elif is_passed:
        name = plain = prize = STEEL
    yield lettering(x, box.top + 1.3, sector.name, 1.25, pen.on(name), room - 0.6)
    yield lettering(x, box.top + 2.7, sector.objective, 0.95, pen.on(plain), room)
    yield lettering(x, box.top + 3.8, sector.twist_name, 0.85, pen.on(plain), room)
    yield lettering(x, box.top + 5.05, stop.prize, 1, pen.on(prize), room)
    yield from danger_pips(x, box.bottom, PIPS[sector.danger], pen, edge)
    if sector.leader:
        yield from leader_mark(box.left + 0.5, box.top - 0.15, pen, is_passed)
    if stop.standing in ("won", "lost"):
        yield from result_mark(box.right - 0.5, box.bottom - 0.1, stop.standing == "won", pen)


def danger_pips(x: float, y: float, count: int, pen: Pen, edge: Colour = STEEL) -> Iterator[Path]:
    for place in range(count):
        at = x + 0.95 * (place - (count - 1) / 2)
        pip = polygon((at, y - 0.42), (at + 0.42, y), (at, y + 0.42), (at - 0.42, y))
        yield Path(pip, pen.stroke(edge), pen.fill(HULL), 0.08)


def leader_mark(x: float, y: float, pen: Pen, is_faded: bool = False) -> list[Path]:
    return [
        Path(
            oval(x, y, 1),
            pen.fill(HULL if is_faded else BLOOD),
            pen.stroke(FADED if is_faded else ALARM),
            0.1,
        ),
        Path(transformed(claws(), 0.68, x, y), pen.on(STEEL if is_faded else BONE)),
    ]


def result_mark(x: float, y: float, is_won: bool, pen: Pen) -> list[Path]:
    tick = line((x - 0.5, y), (x - 0.13, y + 0.42), (x + 0.5, y - 0.42))
    cross = line((x - 0.4, y - 0.4), (x + 0.4, y + 0.4)) + line(
        (x - 0.4, y + 0.4), (x + 0.4, y - 0.4)
    )
    return [
        Path(oval(x, y, 1), pen.fill(GOLD if is_won else VOID), pen.stroke(BRASS), 0.12),
        Path(tick if is_won else cross, None, pen.on(VOID if is_won else ALARM), 0.26, soft=True),
    ]


def chart_key(ink: Ink = "colour") -> dict[str, Drawing]:
    """Each mark by itself, under the name of its phrase."""
    pen = Pen(ink)
    marks = {
        "won": result_mark(0, 0, True, pen),
        "lost": result_mark(0, 0, False, pen),
        "leader": leader_mark(0, 0, pen),
        "danger": list(danger_pips(0, 0, 2, pen)),
    }
    return {name: Drawing.of(shapes, Box.about(0, 0, 2.4, 2.4)) for name, shapes in marks.items()}
