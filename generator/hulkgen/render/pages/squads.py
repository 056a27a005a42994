"""The roster: a table for each squad, with a row of odds and tick boxes for each model."""

import re
from fractions import Fraction
from typing import Literal, get_args

from hulkgen.forces.model import Model, Odds, Side, Squad, Supply
from hulkgen.render.pages.job import Job
from hulkgen.render.pages.kit import (
    CAPTION,
    SMALL,
    Block,
    Cell,
    Fitted,
    Grid,
    Heading,
    Row,
    Stack,
    Style,
    Text,
    Ticks,
    Tone,
)
from hulkgen.render.pages.measures import daggered, in_words
from hulkgen.words import Words

Fit = Literal["roomy", "close", "one-line", "tight", "bare"]
FITS: tuple[Fit, ...] = get_args(Fit)
"""How much room each model gets. All have the same type, and the same number of boxes."""
TIGHT: tuple[Fit, ...] = ("tight", "bare")
"""The second goes without a turn track, unless a rule may count the turns."""

KILL_BOXES = 10
MOST_BOXES = 200
MOST_LOAD_ROWS = 5
BOX = 8.2

_SHARES = {
    "id": 27,
    "name": 96,
    "wargear": 196,
    "shot": 40,
    "win": 40,
    "lose": 40,
    "kills": 58,
    "dead": 31,
}
_ONE_LINE_SHARES = dict(zip(_SHARES, (25, 106, 171, 34, 34, 34, 103, 29), strict=True))
_PADDING = dict(zip(FITS, (3.4, 1.6, 1.8, 1.5, 1.5), strict=True))
_ON_ONE_LINE: tuple[Fit, ...] = ("one-line", *TIGHT)
_FRACTION = re.compile(r"[0-9]{1,30}(/[1-9][0-9]{0,29})?")
_ODDS = ("shot", "win", "lose")


def squad_blocks(side: Side, job: Job, fit: Fit) -> list[Block]:
    words = job.words
    shares = _ONE_LINE_SHARES if fit in _ON_ONE_LINE else _SHARES
    has_odds = any(model.odds for model in side.models)
    keys = [key for key in _SHARES if has_odds or key not in _ODDS]
    blocks: list[Block] = []
    for squad in side.squads:
        rows = [_cells(model, words, job.tone(side, squad), fit) for model in squad.models]
        grid = Grid(
            [words(f"column-{key}") for key in keys],
            [[row[key] for key in keys] for row in rows],
            [shares[key] for key in keys],
            aligns=["left" if key in ("id", "name", "wargear") else "centre" for key in keys],
            padding=_PADDING[fit],
            gap=2,
        )
        heading = _heading(side, squad, job)
        blocks.append(Stack([heading, grid], together=len(rows) <= 5))
    if has_odds:
        note = words("odds-note", foe=side.foe or words("usual-foe"))
        if any(model.odds and model.odds.guard_win for model in side.models):
            note += " " + words("odds-on-guard")
        blocks.append(Text(note, style=CAPTION))
    return blocks


def _heading(side: Side, squad: Squad, job: Job) -> Heading:
    words = job.words
    cost = daggered(words.counted("points", squad.cost), squad.house)
    facts = [squad.chapter, squad.title, "" if side.spent is None else cost]
    if squad.reserve:
        facts.append(words("reserve"))
    return Heading(
        words("squad", id=squad.id),
        ", ".join(filter(None, facts)),
        job.tone(side, squad),
        gap=9,
        name=squad.name,
        badge=job.heraldry.badge(side, squad),
    )


def _cells(model: Model, words: Words, tone: Tone, fit: Fit) -> dict[str, Cell]:
    title = model.title or in_words(model.rank)
    one_line, rank = fit in _ON_ONE_LINE, title if model.name else ""
    bold = SMALL.bold.sized(8.6)
    name = [Text(model.name or title, style=bold, gap=0), Text(rank, style=CAPTION, gap=0)]
    if one_line:
        name = [Text(f"{model.name or title} ", (rank, CAPTION), style=bold, gap=0)]
    wargear: list[Block] = [Text(gear_of(model), style=SMALL, gap=0)]
    if model.traits:
        wargear.append(Text("; ".join(model.traits), style=CAPTION.bold.toned("red"), gap=1))
    for supply in model.supplies:
        wargear += _loads(supply, words)
    if model.psi:
        wargear.append(_supply(words("psi"), model.psi, 5, 0, words))
    odds = model.odds or Odds("", "")
    return {
        "id": Text(model.id, style=Style(8.6, "Bold", tone)),
        "name": Stack(name),
        "wargear": Stack(wargear),
        "shot": _chance(odds.shot, odds.house_shot),
        "win": _with_guard(_chance(odds.win, odds.house_assault), odds.guard_win),
        "lose": _with_guard(_chance(odds.lose, odds.house_assault), odds.guard_lose),
        "kills": Ticks(KILL_BOXES, 7.6 if one_line else BOX),
        "dead": Ticks(1, 10.5 if one_line else 13, centred=True),
    }


def gear_of(model: Model) -> str:
    return model.gear or in_words(", ".join(model.wargear))


def _loads(supply: Supply, words: Words) -> list[Block]:
    """The weapon's own load, then a row for each reload."""
    loads, size = 1 + supply.reloads, supply.load
    if loads > MOST_LOAD_ROWS or size > MOST_BOXES:
        return [_supply(supply.label, size * loads, size, supply.spent, words)]
    labels = [supply.label, *[words("reload")] * supply.reloads]
    return [
        _supply(label, size, size, max(supply.spent - size * place, 0), words)
        for place, label in enumerate(labels)
    ]


def _supply(label: str, count: int, group: int, spent: int, words: Words) -> Block:
    boxes: Block = Ticks(count, BOX, group, struck=spent)
    if count > MOST_BOXES:
        boxes = Text(words("too-many", count=count - spent), style=CAPTION)
    return Row([Fitted(label, CAPTION, smallest=6), boxes], [58, 115], gap=2, gutter=3)


def _chance(fraction: str | None, house: bool) -> Block:
    if not fraction:
        return Text("–", style=CAPTION, align="centre")
    return Fitted(daggered(per_cent(fraction), house), SMALL.bold.sized(9.5), "centre")


def _with_guard(chance: Block, on_guard: str | None) -> Block:
    if not on_guard:
        return chance
    return Stack([chance, Text(per_cent(on_guard), style=CAPTION, align="centre", gap=0)])


def per_cent(fraction: str) -> str:
    """`11/36` is `31%`. A chance that is not nil or certain never rounds to either."""
    if not _FRACTION.fullmatch(fraction):
        return ""
    chance = Fraction(fraction) * 100
    if 0 < chance < 1 or 99 < chance < 100:
        return "<1%" if chance < 1 else ">99%"
    return f"{int(chance + Fraction(1, 2))}%"
