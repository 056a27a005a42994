"""Decks: sliding each one under the deck above, so that ladders and pitfalls line up."""

from collections import Counter
from collections.abc import Sequence
from string import ascii_lowercase

from hulkgen.advice import advice
from hulkgen.board.model import Feature
from hulkgen.board.placement.site import gap
from hulkgen.board.quality import Unmet
from hulkgen.board.squares import Cell, bounds, neighbours, steps_from
from hulkgen.dice import Dice
from hulkgen.values import Square

LADDERS, PITFALLS = 2, 2
"""Between each deck and the next. There may be fewer pitfalls, but there is always one."""
SPACING = 5
SLIDE = 5
"""How far a deck may lie off the middle of the one above."""
SLIDES_TRIED = 12


def stack(
    floors: Sequence[set[Cell]], plain: Sequence[list[Cell]], dice: Dice
) -> tuple[list[Cell], list[Feature]]:
    """How far to move each deck, and the ladders and pitfalls, which stand on `plain` floor."""
    shifts: list[Cell] = [(0, 0)]
    features: list[Feature] = []
    for deck in range(len(floors) - 1):
        dx, dy = shifts[deck]
        floor = {(x + dx, y + dy, deck) for x, y in floors[deck]}
        used = [feature.square for feature in features if feature.square[2] == deck]
        above = [(x + dx, y + dy, deck) for x, y in plain[deck]]
        above = [square for square in above if all(gap(square, u) >= SPACING for u in used)]
        for shift in _slides(floor, floors[deck + 1], above, plain[deck + 1], dice):
            below = {(x + shift[0], y + shift[1]) for x, y in plain[deck + 1]}
            ladders, pitfalls = _shafts([s for s in above if s[:2] in below], floor, dice)
            if len(ladders) == LADDERS and pitfalls:
                break
        else:
            way_out = advice("Give more {cards} or fewer {decks}.")
            raise Unmet("floor that lines up for the ladders and pitfalls", way_out)
        shifts.append(shift)
        for number, (x, y, _) in enumerate(sorted(ladders) + sorted(pitfalls)):
            top, foot = (x, y, deck), (x, y, deck + 1)
            label = ascii_lowercase[deck * (LADDERS + PITFALLS) + number]
            if top in ladders:
                features += [
                    Feature("ladder", top, label, foot),
                    Feature("ladder", foot, label, top),
                ]
            else:
                features.append(Feature("pitfall", top, label, foot))
    return shifts, features


def _slides(
    floor: set[Square], lower: set[Cell], above: list[Square], below: list[Cell], dice: Dice
) -> list[Cell]:
    """The ways to move the lower deck that put most plain floor under plain floor."""
    top, under = bounds(floor), bounds(lower)
    middle_x = top.left - under.left + (top.width - under.width) // 2
    middle_y = top.top - under.top + (top.height - under.height) // 2
    moves = Counter(
        (x - a, y - b)
        for x, y, _ in above
        for a, b in below
        if abs(x - a - middle_x) <= SLIDE and abs(y - b - middle_y) <= SLIDE
    )
    return dice.shuffled([move for move, _ in moves.most_common(SLIDES_TRIED)])


def _shafts(
    lined_up: list[Square], floor: set[Square], dice: Dice
) -> tuple[list[Square], list[Square]]:
    """Ladders well apart, and pitfalls that a Marine can always walk round."""
    ladders: list[Square] = []
    pitfalls: list[Square] = []
    for square in dice.shuffled(lined_up):
        if len(pitfalls) < PITFALLS and all(gap(square, other) >= SPACING for other in pitfalls):
            rest = floor.difference(pitfalls, [square])
            start = next(near for near in neighbours(square) if near in rest)
            if len(steps_from(rest, [start])) == len(rest):
                pitfalls.append(square)
    for square in dice.shuffled(lined_up):
        is_apart = all(gap(square, other) >= SPACING for other in ladders)
        if len(ladders) < LADDERS and is_apart and all(gap(square, p) > 1 for p in pitfalls):
            ladders.append(square)
    return ladders, pitfalls
