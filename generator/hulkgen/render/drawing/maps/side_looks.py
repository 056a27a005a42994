"""The look of each side's entries and of each kind of zone."""

from functools import cache
from itertools import cycle

from msgspec import Struct, field

from hulkgen.board.model import Board, Zone
from hulkgen.render.drawing.palette import BLUE, GREEN, PURPLE, RED, RUST, TEAL, Pen, same_hue
from hulkgen.render.drawing.shapes import (
    Colour,
    Path,
    Steps,
    Symbol,
    block,
    joined,
    line,
    oval,
    polygon,
    ring,
)

_USUAL = {"marines": BLUE, "stealers": PURPLE}
_OTHERS = (RUST, TEAL, "#8a1f5c")
_STAND_INS = (BLUE, TEAL, RUST, PURPLE, "#8a1f5c", "#6b6410")
_FRAMES = 4
_TOKENS = ("disc", "triangle", "cross", "diamond")


class Look(Struct, frozen=True):
    colour: Colour
    pattern: str


class PaintedBoard(Board, frozen=True):
    """A board to draw, on which some sides have colours of their own."""

    colours: dict[str | None, Colour] = field(default_factory=dict)


class Looks:
    """Marines are blue, and blips enter at purple circles. Other looks go in the board's order.

    A side's own colour comes before any of these, and whatever else had that hue takes another.
    """

    def __init__(self, board: Board) -> None:
        zones = [zone for zone in board.zones if zone.kind == "deployment"]
        self.deploying = list(dict.fromkeys(zone.side for zone in zones))
        entering = dict.fromkeys(entry.side for entry in board.entries)
        self.entering = sorted(entering, key=lambda side: side != "stealers")
        sides = dict.fromkeys([*self.deploying, *self.entering])
        spare = cycle(_OTHERS)
        usual = {side: _USUAL.get(side or "") or next(spare) for side in sides}
        self._own = board.colours if isinstance(board, PaintedBoard) else {}
        self._in_use = [*(usual | self._own).values(), RED, GREEN]
        self.colours = {
            side: self._giving_way(colour)
            for side, colour in usual.items()
            if side not in self._own
        } | self._own
        self._objective, self._exit = self._giving_way(RED), self._giving_way(GREEN)

    def _giving_way(self, colour: Colour) -> Colour:
        """The colour, or one that is not yet in use if a side wears the like."""
        if not any(same_hue(colour, own) for own in self._own.values()):
            return colour
        free = (c for c in _STAND_INS if not any(same_hue(c, used) for used in self._in_use))
        self._in_use.append(next(free, colour))
        return self._in_use[-1]

    def frame(self, side: str) -> int:
        return self.entering.index(side) % _FRAMES

    def zone(self, zone: Zone) -> Look:
        if zone.kind == "deployment":
            token = _TOKENS[self.deploying.index(zone.side) % len(_TOKENS)]
            return Look(self.colours[zone.side], token)
        if zone.kind == "objective":
            return Look(self._objective, "hatch")
        return Look(self._exit, "chequer")


def frame(index: int, x: float, y: float, radius: float) -> Steps:
    """What an entry's letter stands in: a circle, a diamond, a square or a pentagon."""
    if index == 0:
        return oval(x, y, radius)
    corners, reach, start = ((4, 1.14, 0), (4, 1.24, 45), (5, 1.08, 0))[index - 1]
    return polygon(*ring(corners, radius * reach, start=start, x=x, y=y))


def _token(pattern: str) -> Steps:
    if pattern == "triangle":
        return polygon(*ring(3, 0.3, y=0.06))
    if pattern == "cross":
        return block(0, 0, 0.56, 0.16) + block(0, 0, 0.16, 0.56)
    return polygon(*ring(4, 0.29)) if pattern == "diamond" else oval(0, 0, 0.22)


@cache
def zone_symbol(look: Look, pen: Pen, hollow: bool = False) -> Symbol:
    """The mark on each square of a zone. A hollow one is for models that overflow it."""
    name = f"zone-{look.pattern}-{look.colour[1:]}-{pen.name}"
    if hollow:
        name += "-hollow"
    colour = pen.stroke(look.colour)
    if pen.fine:
        return Symbol(name, _painted(look, pen, hollow))
    if look.pattern == "hatch":
        cuts = (-0.75, -0.25, 0.25, 0.75)
        bars = (
            line((max(-0.5, c - 0.5), min(0.5, c + 0.5)), (min(0.5, c + 0.5), max(-0.5, c - 0.5)))
            for c in cuts
        )
        return Symbol(name, [Path(joined(bars), None, colour, 0.025 if pen.low else 0.04)])
    if look.pattern == "chequer":
        return Symbol(name, [Path(_chequer(0.2), colour)])
    if hollow:
        return Symbol(name, [Path(_token(look.pattern), None, colour, 0.06)])
    return Symbol(name, [Path(_token(look.pattern), colour)])


def _chequer(size: float) -> Steps:
    places = ((0, 0), (-1, -1), (1, -1), (-1, 1), (1, 1))
    return joined(block(x * size, y * size, size) for x, y in places)


def _painted(look: Look, pen: Pen, hollow: bool) -> list[Path]:
    """A zone's mark at true scale: paint on the deck, which leaves the plates to be seen."""
    colour = pen.stroke(look.colour)
    if look.pattern == "hatch":
        corners = [(x, y) for x in (-1, 1) for y in (-1, 1)]
        brackets = joined(
            line((x * 0.36, y * 0.18), (x * 0.36, y * 0.36), (x * 0.18, y * 0.36))
            for x, y in corners
        )
        edging = (
            [] if pen.low else [Path(brackets, None, pen.tint(look.colour, 0.9), 0.085, soft=True)]
        )
        return [*edging, Path(brackets, None, colour, pen.line * 2.2, soft=True)]
    dash = (0.08, 0.05) if hollow else ()
    plate = Path(oval(0, 0, 0.33), pen.tint(look.colour, 0.85), colour, pen.line * 1.5, dash)
    if look.pattern == "chequer":
        return [plate, Path(_chequer(0.13), pen.fill(colour), colour, pen.line / 2)]
    return [
        plate,
        Path(_token(look.pattern), None if hollow else pen.fill(colour), colour, pen.line),
    ]
