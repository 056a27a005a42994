"""The roster: a table for each squad, with a row of odds and tick boxes for each model."""

from fractions import Fraction

from hulkgen.forces.model import Model, Side, Squad, Supply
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
from hulkgen.render.pages.measures import counted, in_words
from hulkgen.words import Words

KILL_BOXES = 10
BOX = 7.6

_SHARES = {
    "id": 25,
    "name": 98,
    "wargear": 200,
    "shot": 40,
    "win": 44,
    "lose": 44,
    "kills": 52,
    "dead": 29,
}
_ODDS = ("shot", "win", "lose")


def squad_blocks(side: Side, words: Words, tone: Tone) -> list[Block]:
    has_odds = any(model.odds for model in side.models)
    keys = [key for key in _SHARES if has_odds or key not in _ODDS]
    blocks: list[Block] = []
    for squad in side.squads:
        rows = [_cells(model, words, tone) for model in squad.models]
        grid = Grid(
            [words(f"column-{key}") for key in keys],
            [[row[key] for key in keys] for row in rows],
            [_SHARES[key] for key in keys],
            aligns=["left" if key in ("id", "name", "wargear") else "centre" for key in keys],
            padding=2,
            gap=2,
        )
        blocks.append(Stack([_heading(squad, words, tone), grid], together=len(rows) <= 5))
    if has_odds:
        blocks.append(Text(words("odds-note"), style=CAPTION))
    return blocks


def _heading(squad: Squad, words: Words, tone: Tone) -> Heading:
    title = words("named-squad" if squad.name else "squad", id=squad.id, name=squad.name)
    cost = counted(words, "points", squad.cost) if squad.cost else ""
    return Heading(title, ", ".join(filter(None, (squad.title, cost))), tone, gap=9)


def _cells(model: Model, words: Words, tone: Tone) -> dict[str, Cell]:
    title = model.title or in_words(model.rank)
    name = [
        Text(model.name or title, style=SMALL.bold.sized(8.6), gap=0),
        Text(title if model.name else "", style=CAPTION, gap=0),
    ]
    wargear: list[Block] = [Text(gear_of(model), style=SMALL, gap=0)]
    wargear += [_ammunition(supply) for supply in model.supplies]
    if model.psi:
        wargear.append(_labelled(words("psi"), Ticks(model.psi, BOX)))
    return {
        "id": Text(model.id, style=Style(8.6, "Black", tone)),
        "name": Stack(name),
        "wargear": Stack(wargear),
        **{key: _chance(getattr(model.odds, key, None)) for key in _ODDS},
        "kills": Ticks(KILL_BOXES, BOX),
        "dead": Ticks(1, 12, centred=True),
    }


def gear_of(model: Model) -> str:
    return model.gear or in_words(", ".join(model.wargear))


def _ammunition(supply: Supply) -> Block:
    shots = supply.load * (1 + supply.reloads)
    return _labelled(supply.label, Ticks(shots, BOX, group=supply.load, struck=supply.spent))


def _labelled(label: str, ticks: Ticks) -> Block:
    return Row([Text(label, style=CAPTION), ticks], [56, 130], gap=2, gutter=3)


def _chance(fraction: str | None) -> Block:
    if fraction is None:
        return Text("–", style=CAPTION, align="centre")
    return Stack(
        [
            Text(per_cent(fraction), style=SMALL.bold.sized(8.6), align="centre", gap=0),
            Fitted(fraction, CAPTION, "centre"),
        ]
    )


def per_cent(fraction: str) -> str:
    """`11/36` is `31%`. A chance that is not nil or certain never rounds to either."""
    figure = fraction.rstrip("† ")
    try:
        chance = Fraction(figure) * 100
    except (ValueError, ZeroDivisionError):
        return ""
    if 0 < chance < 1 or 99 < chance < 100:
        return "<1%" if chance < 1 else ">99%"
    return f"{int(chance + Fraction(1, 2))}%"
