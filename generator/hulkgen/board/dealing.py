"""Drawing a hand of cards that the collection can build and that has what the scenario needs."""

from collections import Counter
from collections.abc import Iterable, Sequence

from hulkgen.board.cards import Card, cards_of
from hulkgen.board.demands import Unmet, counted, good_board, in_words
from hulkgen.board.geotiles import TileSet, read_tile
from hulkgen.board.needs import Needs, least_and_most
from hulkgen.board.spares import ALCOVE, LONGEST_STRAIGHT, straights_in
from hulkgen.board.supplies import Supplies
from hulkgen.board.wants import Span, entries_wanted
from hulkgen.dice import Dice
from hulkgen.errors import Refusal, quoted

MOST_HANDS = 1_500
CARDS_LOOKED_AT = 60


class Dealer:
    def __init__(self, needs: Needs, tile_set: TileSet, supplies: Supplies) -> None:
        self.needs, self.name = needs, quoted(tile_set.id)
        style = tile_set.style
        self.own = cards_of([read_tile(own) for own in needs.own_cards], style, supplies)
        taken = {card.tile.id for card in self.own}
        pack = [c for c in cards_of(tile_set.tiles, style, supplies) if c.tile.id not in taken]
        has_own_key = any(card.has_key for card in self.own)
        self.keys = [] if has_own_key else [card for card in pack if card.has_key]
        self.by_arrows = needs.uses("in-arrow") or needs.uses("out-arrow")
        self.pack = [
            card
            for card in pack
            if (card.has_arrows or not self.by_arrows)
            and not (card.has_key and (needs.uses("key-room") or needs.key_card != "shuffled"))
        ]

        alcoves = sum(fixture.count for fixture in needs.features if fixture.place == "alcove")
        corridors = sum(area.count * area.length for area in needs.areas if area.is_corridor)
        self.stock = Counter(supplies.collection.sections)
        self.added = Counter({ALCOVE: 0 if style == "hive" else alcoves})
        straights = straights_in(self.stock, supplies.shapes)
        self.straight_squares = sum(n * len(kinds) for n, kinds in straights.items())
        self.straight_squares -= 0 if style == "hive" else corridors

        self.rooms_wanted = _rooms_wanted(needs)
        self.allowance = supplies.allow_missing
        """How many sections the board may lack: the player's figure, and those it cannot avoid."""
        if style != "hive":
            self.allowance += self._unavoidable(supplies)
        self.good = good_board(
            needs,
            sum(card.rooms for card in self._fitting([], sorted(pack, key=lambda c: -c.rooms))),
            sum(card.loops for card in self._fitting([], sorted(pack, key=lambda c: -c.loops)))
            + needs.cards // 6,
        )
        self.ends_wanted = _ends_wanted(needs, self.good.entries)
        self._check_enough_cards()

    def _unavoidable(self, supplies: Supplies) -> int:
        own = sum((card.sections for card in self.own), self.added)
        spare = self.stock - own
        rooms = sum(card.rooms for card in self.own)
        rooms += sum(n for kind, n in spare.items() if supplies.shapes[kind].is_room)
        return (own - self.stock).total() + max(0, self.rooms_wanted - rooms)

    def _check_enough_cards(self) -> None:
        needs = self.needs
        key_counts = needs.uses("key-room") and needs.key_card == "shuffled" and bool(self.keys)
        most = len(self.pack) + len(self.own) + key_counts
        if needs.key_card == "last" and not self.keys:
            way_out = "Mark the centre of a room with k on one card, or use another tile set."
            raise Refusal(f"the tile set {self.name} has no key room", way_out)
        if self.by_arrows and len(self.pack) < max(1, needs.cards - len(self.own)):
            cause = f"the tile set {self.name} has only {len(self.pack)} cards with both arrows"
            raise Refusal(cause, "Mark one end of each card a and another z, or use another set.")
        if needs.cards > most:
            cause = f"the tile set {self.name} has only {most} cards to lay, not {needs.cards}"
            raise Refusal(cause, f"Give --cards {most} or fewer, or add geotiles.")
        if needs.decks > needs.cards:
            cause = f"{needs.decks} decks need at least {needs.decks} cards"
            raise Refusal(cause, "Give more --cards or fewer --decks.")

    def deal(self, dice: Dice) -> list[Card]:
        """Draw again until the hand could make a board."""
        faults: Counter[str] = Counter()
        hands = []
        for _ in range(MOST_HANDS):
            hand, size = self._draw(dice)
            if not (fault := self._fault(hand, size)):
                return dice.shuffled(hand)
            faults[fault] += 1
            hands.append(hand)
        raise self._refusal(faults.most_common(1)[0][0], max(hands, key=len))

    def _draw(self, dice: Dice) -> tuple[list[Card], int]:
        """The cards drawn, and how many there should be."""
        needs, hand, size = self.needs, list(self.own), self.needs.cards
        if needs.key_card == "extra":
            is_drawn = dice.below(len(self.pack) + 1) < needs.cards
        else:
            is_drawn = needs.key_card == "last" or needs.uses("key-room")
        if is_drawn and self.keys:
            hand.append(dice.pick(self.keys))
            size += needs.key_card != "shuffled"
        return self._fitting(hand, dice.shuffled(self.pack)[:CARDS_LOOKED_AT], size), size

    def _fitting(self, hand: list[Card], cards: Iterable[Card], size: int = 0) -> list[Card]:
        """Add cards to a hand in turn, passing over each that the collection could not build."""
        hand, size = list(hand), size or self.needs.cards
        left = dict(self.stock)
        squares, lacking = self.straight_squares, _take(left, self.added)
        for card in hand:
            squares -= card.straight_squares
            lacking += _take(left, card.sections)
        if lacking + _straights_short(squares) > self.allowance:
            return []
        for card in cards:
            if len(hand) >= size:
                break
            after = left.copy()
            short = lacking + _take(after, card.sections)
            if short + _straights_short(squares - card.straight_squares) <= self.allowance:
                hand.append(card)
                left, lacking, squares = after, short, squares - card.straight_squares
        return hand

    def _fault(self, hand: Sequence[Card], size: int) -> str | None:
        if len(hand) < size:
            return "sections"
        rooms = sum(card.rooms for card in hand)
        if not max(self.good.rooms[0], self.rooms_wanted) <= rooms <= self.good.rooms[1]:
            return "rooms"
        # Each join takes two ends, and so does each loop that no card has drawn on it.
        loops = self.good.loops[0] - sum(card.loops for card in hand) - (self.needs.decks - 1)
        joins = len(hand) - self.needs.decks + max(0, loops)
        if sum(card.ends for card in hand) - 2 * joins < self.ends_wanted:
            return "ends"
        return None

    def _refusal(self, fault: str, fullest: list[Card]) -> Refusal:
        cards = f"{counted(self.needs.cards, 'card')} of {self.name}"
        if fault == "sections":
            short = self._usually_short()
            cause = f"the collection cannot build {cards}: it has too few {short}"
            fewer = f"--cards {len(fullest)} for a smaller board, or " if fullest else ""
            return Refusal(cause, f"Give {fewer}--allow-missing N to print N more sections.")
        if fault == "rooms":
            rooms = in_words((max(self.good.rooms[0], self.rooms_wanted), self.good.rooms[1]))
            cause = f"no hand of {cards} that the collection can build has {rooms} rooms"
            return Refusal(cause, "Change --cards or --tile-set, or give --allow-missing N.")
        cause = (
            f"no hand of {cards} leaves the {self.ends_wanted} open ends that the scenario needs"
        )
        return Refusal(cause, "Give more --cards, or another --tile-set.")

    def _usually_short(self) -> str:
        """The kinds of section that an average hand runs out of, the scarcest first."""
        pack = self.pack or self.keys or self.own
        share = self.needs.cards / len(pack)
        used = sum((card.sections for card in pack), Counter[str]())
        short = {kind: count * share - self.stock[kind] for kind, count in used.items()}
        if self.needs.uses("key-room") and self.keys:
            short |= self.keys[0].sections - self.stock
        squares = sum(card.straight_squares for card in pack) * share - self.straight_squares
        short["straight"] = squares / LONGEST_STRAIGHT
        kinds = sorted(short, key=lambda kind: -short[kind])[:3]
        return ", ".join([kind for kind in kinds if short[kind] > 0] or kinds[:1]) + " sections"


def too_few(missing: dict[str, int]) -> Unmet:
    way_out = "Give fewer --cards, or --allow-missing N to print N more sections."
    kinds = sorted({"straight" if kind.startswith("straight") else kind for kind in missing})
    return Unmet(f"enough {' and '.join(kinds)} sections in the collection", way_out)


def _take(stock: dict[str, int], sections: Counter[str]) -> int:
    """Take sections from a stock, and say how many it lacked."""
    lacking = 0
    for kind, count in sections.items():
        owned = stock.get(kind, 0)
        lacking += max(0, count - owned)
        stock[kind] = max(0, owned - count)
    return lacking


def _straights_short(spare_squares: int) -> int:
    return max(0, -(spare_squares // LONGEST_STRAIGHT))


def _rooms_wanted(needs: Needs) -> int:
    optional = "key-room" if needs.key_card == "extra" else None
    marked = sum(area.count for area in needs.areas if area.is_room and area.place != optional)
    return max(marked, least_and_most(needs.limits.rooms or 0)[0])


def _ends_wanted(needs: Needs, entries: Span) -> int:
    ends = sum(area.count for area in needs.areas if not area.is_room)
    ends += sum(fixture.count for fixture in needs.features if fixture.place == "alcove")
    # Entries that must lie on set sides of the map need some ends to choose from.
    return ends + sum(
        entries_wanted(e, needs, entries)[0] + (e.map_sides or 0) // 2 for e in needs.entries
    )
