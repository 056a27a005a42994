"""Whether a collection could build a hand of cards, judged before any is laid."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache

from hulkgen.board.layout.cards import Card
from hulkgen.board.needs import Needs
from hulkgen.board.pieces.collection import Supplies
from hulkgen.board.sections.spare_straights import ALCOVE, LONGEST_STRAIGHT, straights_in
from hulkgen.board.sections.straights import cut_runs


class SectionBudget:
    """What is left of the collection once a scenario has its corridors and alcoves."""

    def __init__(
        self, needs: Needs, supplies: Supplies, style: str, own: Sequence[Card], rooms_wanted: int
    ) -> None:
        is_built = style != "hive"
        self.owned = Counter(supplies.collection.sections)
        alcoves = sum(fixture.count for fixture in needs.features if fixture.place == "alcove")
        self.alcoves = Counter({ALCOVE: alcoves if is_built else 0})
        corridors = [area for area in needs.areas if area.is_corridor and is_built]
        self.corridors = [area.length for area in corridors for _ in range(area.count)]
        straights = straights_in(self.owned, supplies.shapes)
        self.straights = tuple((length, len(kinds)) for length, kinds in straights.items())
        self.squares = sum(length * count for length, count in self.straights) - sum(self.corridors)

        needed = sum((card.sections for card in own), self.alcoves)
        spare = self.owned - needed
        rooms = sum(card.rooms for card in own)
        rooms += sum(spare[kind] for kind, shape in supplies.shapes.items() if shape.is_room)
        # One key room is asked of every collection; a mission's own pieces are not.
        more_rooms = max(0, rooms_wanted - rooms) if is_built and rooms_wanted > 1 else 0
        self.allowance = supplies.allow_missing + (needed - self.owned).total() + more_rooms
        """How many sections a board may lack: the player's figure, and those it cannot avoid."""

    def filled(self, hand: Sequence[Card], cards: Iterable[Card], size: int) -> list[Card]:
        """The hand, made up to `size` with each card in turn that can be built with it.

        It is empty if the hand itself cannot be built.
        """
        hand, left = list(hand), dict(self.owned)
        lacking = sum(
            _take(left, sections) for sections in (self.alcoves, *(c.sections for c in hand))
        )
        squares = self.squares - sum(sum(card.runs) for card in hand)
        if lacking + _straights_short(squares) > self.allowance:
            return []
        for card in cards:
            if len(hand) >= size:
                break
            after = left.copy()
            short = lacking + _take(after, card.sections)
            if short + _straights_short(squares - sum(card.runs)) <= self.allowance:
                hand.append(card)
                left, lacking, squares = after, short, squares - sum(card.runs)
        return hand

    def has_straights_for(self, hand: Sequence[Card]) -> bool:
        """Whether the straights can make a hand's corridors, within the allowance.

        Each run is counted alone. A run of one square is left out, as it must join another.
        """
        left = dict(self.owned)
        lacking = sum(
            _take(left, sections) for sections in (self.alcoves, *(c.sections for c in hand))
        )
        runs = sorted(self.corridors + [run for card in hand for run in card.runs if run > 1])
        spare = self.allowance - lacking
        return spare >= sum(runs) or _lacking(tuple(runs), self.straights) <= spare

    def scarcest(self, must: Sequence[Card], pack: Sequence[Card], size: int) -> list[str]:
        """The kinds of section that the cards in `must`, or else an average hand, run out of."""
        if short := sum((card.sections for card in must), Counter[str]()) - self.owned:
            return list(short)
        share = size / max(1, len(pack))
        used = sum((card.sections for card in pack), Counter[str]())
        over = {kind: count * share - self.owned[kind] for kind, count in used.items()}
        squares = sum(sum(card.runs) for card in pack) * share - self.squares
        over["straight"] = squares / LONGEST_STRAIGHT
        kinds = sorted(over, key=lambda kind: -over[kind])[:3]
        return [kind for kind in kinds if over[kind] > 0] or kinds[:1]


def _take(stock: dict[str, int], sections: Mapping[str, int]) -> int:
    """Take sections from a stock, and say how many it lacked."""
    lacking = 0
    for kind, count in sections.items():
        left = stock.get(kind, 0) - count
        stock[kind] = max(0, left)
        lacking += stock[kind] - left
    return lacking


def _straights_short(spare_squares: int) -> int:
    """The fewest straights that make up for a negative number of spare squares."""
    return max(0, -(spare_squares // LONGEST_STRAIGHT))


@lru_cache(maxsize=512)
def _lacking(runs: tuple[int, ...], straights: tuple[tuple[int, int], ...]) -> int:
    """How many straights these runs need beyond those owned, given as (length, count)."""
    cuts = cut_runs(runs, dict(straights), LONGEST_STRAIGHT)
    return (Counter(length for cut in cuts for length in cut) - Counter(dict(straights))).total()
