"""Laying cards edge to edge on one deck, with an eye to loops and a tidy table."""

from collections.abc import Collection, Sequence
from operator import itemgetter
from typing import NamedTuple

from hulkgen.board.layout.cards import OPPOSITE, Card, Face
from hulkgen.board.model import STEP, Facing
from hulkgen.board.squares import Cell
from hulkgen.dice import Dice

# What a join is worth beside the dice, which add up to 1.
CLOSES_A_LOOP = 2.0
BLOCKS_AN_END = -0.7
SPREADS_BY_A_SQUARE = -0.002
CARDS_IN_VIEW = 4
BEHIND_THE_GATE = (0, 1, 1, 2)
"""How many cards lie with the goal behind its gate. One figure is rolled."""

Opening = tuple[int, int, Facing]
"""The square in front of an open end, and the way that the end faces."""


class Laid(NamedTuple):
    card: Card
    face: Face
    x: int
    y: int

    def openings(self) -> dict[Opening, str]:
        """Each end's opening, with its arrow."""
        return {
            (self.x + x + STEP[facing][0], self.y + y + STEP[facing][1], facing): arrow
            for (x, y, facing), arrow in self.face.ends.items()
        }


class Deck:
    """The cards laid so far. All its ends are joined, open, or blocked by a blank edge."""

    def __init__(self, box: tuple[int, int]) -> None:
        self.box = box
        self.laid: list[Laid] = []
        self.open: dict[Opening, str] = {}
        self._floor: set[Cell] = set()
        self.joins = 0
        self._cards: list[tuple[int, int, int, int]] = []
        self.bounds = (0, 0, 0, 0)
        """Left, top, right and bottom; the last two are just outside."""

    def start(self, card: Card, dice: Dice) -> bool:
        faces = [f for f in card.faces if f.width <= self.box[0] and f.height <= self.box[1]]
        if faces:
            self._lay(Laid(card, dice.pick(faces), 0, 0))
        return bool(faces)

    def add(
        self,
        cards: Sequence[Card],
        dice: Dice,
        *,
        spare_ends: int = 0,
        keep: Collection[Opening] = (),
        keep_arrow: str | None = None,
    ) -> Card | None:
        """Lay whichever card joins best, and return it.

        No join is made at an opening in `keep`, or at the new card's `keep_arrow`. Loops use up
        ends, so they are sought only while there are `spare_ends`.
        """
        loop = CLOSES_A_LOOP if spare_ends >= 2 else 2 * BLOCKS_AN_END
        hopes = [
            ((joins - 1) * loop + growth * SPREADS_BY_A_SQUARE + dice.fraction(), joins, card, at)
            for card in cards[:CARDS_IN_VIEW]
            for at, (joins, growth) in self._fits(card, keep, keep_arrow).items()
        ]
        hopes.sort(key=itemgetter(0), reverse=True)
        best: tuple[float, Laid, int] | None = None
        # Blocked ends are slow to count and only lower a score, so most hopes need no counting.
        for hope, joins, card, at in hopes:
            if best and hope <= best[0]:
                break
            laid = Laid(card, *at)
            used = self._ends_used(laid)
            score = hope + (used - 2 * joins) * BLOCKS_AN_END
            goes_on = len(self.open) + card.ends > used or len(cards) == 1
            if goes_on and not (best and score <= best[0]) and not self._touches(laid):
                best = score, laid, joins
        if best is None:
            return None
        self._lay(best[1])
        self.joins += best[2]
        return best[1].card

    def _fits(
        self, card: Card, keep: Collection[Opening], keep_arrow: str | None
    ) -> dict[tuple[Face, int, int], tuple[int, int]]:
        """Each place in the box that overlaps no card: its joins, and the area that it adds."""
        left, top, right, bottom = self.bounds
        area = (right - left) * (bottom - top)
        found: dict[tuple[Face, int, int], tuple[int, int]] = {}
        for opening in self.open:
            if opening in keep:
                continue
            for face, end_x, end_y, arrow in card.joining[opening[2]]:
                x, y = opening[0] - end_x, opening[1] - end_y
                x2, y2 = x + face.width, y + face.height
                for a, b, c, d in self._cards:
                    if x < c and a < x2 and y < d and b < y2:
                        break
                else:
                    width = (x2 if x2 > right else right) - (x if x < left else left)
                    height = (y2 if y2 > bottom else bottom) - (y if y < top else top)
                    if width <= self.box[0] and height <= self.box[1] and arrow != keep_arrow:
                        at = face, x, y
                        found[at] = found[at][0] + 1 if at in found else 1, width * height - area
        return found

    def _ends_used(self, laid: Laid) -> int:
        """The ends, on this card or the others, that would be joined or face a blank edge."""
        _, face, left, top = laid
        right, bottom = left + face.width, top + face.height
        theirs = [x for x, y, _ in self.open if left <= x < right and top <= y < bottom]
        return len(theirs) + sum(self._is_covered(left + x, top + y) for x, y in face.fronts)

    def _is_covered(self, x: int, y: int) -> bool:
        for left, top, right, bottom in self._cards:
            if left <= x < right and top <= y < bottom:
                return True
        return False

    def _touches(self, laid: Laid) -> bool:
        """Whether its floor would lie against other floor, anywhere but end to end."""
        _, face, left, top = laid
        if any((left + x, top + y) in self._floor for x, y in face.rim):
            return True
        return any(
            (left + x + STEP[facing][0], top + y + STEP[facing][1]) in self._floor
            and (left + x, top + y, OPPOSITE[facing]) not in self.open
            for x, y, facing in face.ends
        )

    def _lay(self, laid: Laid) -> None:
        _, face, left, top = laid
        right, bottom = left + face.width, top + face.height
        self.open = {
            (x, y, facing): arrow
            for (x, y, facing), arrow in self.open.items()
            if not (left <= x < right and top <= y < bottom)
        } | {o: arrow for o, arrow in laid.openings().items() if not self._is_covered(*o[:2])}
        self.laid.append(laid)
        self._cards.append((left, top, right, bottom))
        self._floor.update([(left + x, top + y) for x, y in face.floor])
        a, b, c, d = self.bounds
        self.bounds = (min(a, left), min(b, top), max(c, right), max(d, bottom))

    def move(self, across: int, down: int) -> None:
        """Slide a finished deck."""
        self.laid = [Laid(card, face, x + across, y + down) for card, face, x, y in self.laid]
        self.open = {(x + across, y + down, way): mark for (x, y, way), mark in self.open.items()}

    @property
    def loops(self) -> int:
        return sum(laid.card.loops for laid in self.laid) + self.joins - len(self.laid) + 1


def lay_freely(hand: Sequence[Card], deck: Deck, ends_wanted: int, dice: Dice) -> bool:
    """Lay a hand, each card joining a corridor to one already down. False if one will not fit."""
    first, *waiting = hand
    return deck.start(first, dice) and _lay_rest(waiting, deck, ends_wanted, dice)


def _lay_rest(
    waiting: list[Card], deck: Deck, ends_wanted: int, dice: Dice, keep: Collection[Opening] = ()
) -> bool:
    while waiting:
        ends = len(deck.open) + sum(card.ends - 2 for card in waiting)
        card = deck.add(waiting, dice, spare_ends=ends - ends_wanted, keep=keep)
        if card is None:
            return False
        waiting.remove(card)
    return True


def lay_through_gate(
    hand: Sequence[Card], deck: Deck, gate: Card, goal: Card, ends_wanted: int, dice: Dice
) -> bool:
    """Lay the goal and a card or two at one end of the gate, and the rest at its other ends.

    False if a card will not fit.
    """
    others = [card for card in hand if card is not gate and card is not goal]
    if not deck.start(gate, dice):
        return False
    front = dice.shuffled(list(deck.open))[1:]
    behind = dice.pick(BEHIND_THE_GATE)
    for card in [*others[:behind], goal]:
        if not deck.add([card], dice, keep=front):
            return False
    back = [opening for opening in deck.open if opening not in front]
    return _lay_rest(others[behind:], deck, ends_wanted, dice, keep=back)


def lay_by_arrows(hand: Sequence[Card], deck: Deck, key_last: bool, dice: Dice) -> bool:
    """Lay a way from the first card's in-arrow to the last one's out-arrow, then the others.

    False if a card will not fit.
    """
    route = [card for card in hand if card.has_arrows]
    if not deck.start(route[0], dice):
        return False

    def arrow(laid: Laid, name: str) -> list[Opening]:
        return [opening for opening, mark in laid.openings().items() if mark == name][:1]

    way_in = arrow(deck.laid[0], "in-arrow")
    for card in route[1:]:
        if not deck.add([card], dice, keep=way_in, keep_arrow="out-arrow"):
            return False
    way_out = arrow(deck.laid[-1], "out-arrow")
    for card in [card for card in hand if not card.has_arrows]:
        on_arrow = key_last and card.has_key
        keep = [o for o in deck.open if o not in way_out] if on_arrow else way_in + way_out
        if not deck.add([card], dice, keep=keep):
            return False
    deck.open = {o: mark if o in way_in + way_out else "" for o, mark in deck.open.items()}
    return True
