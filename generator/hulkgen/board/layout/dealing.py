"""Drawing a hand of cards that the collection can build and that has what the scenario needs."""

from collections import Counter
from collections.abc import Callable, Sequence

from hulkgen.advice import advice
from hulkgen.board.layout.cards import Card, cards_of
from hulkgen.board.layout.section_budget import SectionBudget
from hulkgen.board.model import UNKNOWN_SECTION
from hulkgen.board.needs import Needs, least_and_most
from hulkgen.board.pieces.collection import Supplies
from hulkgen.board.pieces.geotiles import TileSet, read_tile
from hulkgen.board.placement.candidates import entries_wanted
from hulkgen.board.quality import AtHand, good_board, in_words
from hulkgen.dice import Dice
from hulkgen.errors import Refusal, quoted
from hulkgen.words import counted

MOST_HANDS = 2_000
MOST_CUTTINGS = 150
CARDS_LOOKED_AT = 60
PRINT_MORE = advice("Set or raise {allow_missing}, to print sections that you lack.")


class Dealer:
    def __init__(self, needs: Needs, tile_set: TileSet, supplies: Supplies) -> None:
        self.needs, self.name = needs, quoted(tile_set.name or tile_set.id)
        self.shapes = supplies.shapes
        style = tile_set.style
        self.is_hive = style == "hive"
        self.own = _own_cards(needs, style, supplies)
        taken = {card.tile.id for card in self.own}
        cards = [c for c in cards_of(tile_set.tiles, style, supplies) if c.tile.id not in taken]
        self.by_arrows = needs.uses("in-arrow") or needs.uses("out-arrow")
        sets_key_aside = needs.uses("key-room") or needs.key_card != "shuffled"
        self.pack = [
            card
            for card in cards
            if (card.has_arrows or not self.by_arrows) and not (card.has_key and sets_key_aside)
        ]
        # A key card has one end, so it cannot be a whole board. Then any room will do.
        is_alone = needs.cards == 1 and needs.key_card == "shuffled"
        has_own = any(card.has_key for card in self.own)
        self.keys = [c for c in cards if c.has_key and sets_key_aside and not (is_alone or has_own)]
        self._check_enough_cards()

        self.rooms_wanted = _rooms_wanted(needs)
        self.stock = SectionBudget(needs, supplies, style, self.own, self.rooms_wanted)
        self.good = good_board(needs, self._at_hand())
        self.ends_wanted = _ends_marked(needs) + sum(
            # Entries that must lie on set sides of the map need some ends to choose from.
            entries_wanted(entries, needs, self.good.entries)[0] + 3 * (entries.map_sides or 0) // 2
            for entries in needs.entries
        )
        self._sure: list[list[Card]] = []
        self._unsure: list[list[Card]] = []
        self._faults: Counter[str] = Counter()

    def _check_enough_cards(self) -> None:
        needs = self.needs
        most = len(self.pack) + len(self.own)
        if needs.key_card == "shuffled" and self.keys:
            most += 1
        if needs.key_card == "last" and not self.keys:
            way_out = "Mark the centre of a room with k on one card, or use another tile set."
            raise Refusal(f"the tile set {self.name} has no key room", way_out)
        if self.by_arrows and len(self.pack) < max(1, needs.cards - len(self.own)):
            cause = f"the tile set {self.name} has {counted(len(self.pack), 'card')} with arrows"
            raise Refusal(cause, "Mark one end of each card a and another z, or use another set.")
        if self.by_arrows and needs.decks > 1:
            raise Refusal("a board laid by the arrows has one deck", advice("Leave out {decks}."))
        if needs.cards > most:
            cause = (
                f"the tile set {self.name} can lay {counted(most, 'geotile')}, not {needs.cards}"
            )
            raise Refusal(cause, advice("Give {cards:{n}} or fewer, or add geotiles.", n=most))
        if needs.decks > needs.cards:
            cause = f"{needs.decks} decks need at least {needs.decks} geotiles"
            raise Refusal(cause, advice("Give more {cards} or fewer {decks}."))

    def _at_hand(self) -> AtHand:
        cards = self.needs.cards
        must = self.own + (self.keys[:1] if self.needs.key_card == "shuffled" else [])

        def most(figure: Callable[[Card], int]) -> int:
            best_first = sorted(self.pack, key=figure, reverse=True)
            return sum(map(figure, self.stock.filled(must, best_first, cards)))

        # Six cards or more can nearly always be joined in a ring.
        loops = most(lambda card: card.loops) + cards // 6
        entries = most(lambda card: card.ends) - 2 * cards - _ends_marked(self.needs)
        return AtHand(most(lambda card: card.rooms), loops, entries)

    def deal(self, dice: Dice) -> list[Card]:
        """A hand that could make a board. Once the draws run out, an earlier one is used again."""
        while self._faults.total() < MOST_HANDS and self._faults["straights"] < MOST_CUTTINGS:
            hand, size = self._draw(dice)
            fault = self._fault(hand, size)
            if fault is None:
                self._sure.append(hand)
                return dice.shuffled(hand)
            if fault == "straights":
                self._unsure.append(hand)
            self._faults[fault] += 1
        # Where no hand is sure of its straights, runs that meet across cards may still mend that.
        if hands := self._sure or self._unsure:
            return dice.shuffled(dice.pick(hands))
        raise self.refusal(self._faults.most_common(1)[0][0])

    @property
    def lacks_straights(self) -> bool:
        return not self._sure

    def _draw(self, dice: Dice) -> tuple[list[Card], int]:
        """The cards drawn, and how many there should be."""
        needs, hand, size = self.needs, list(self.own), self.needs.cards
        is_drawn = needs.key_card != "extra" or dice.below(len(self.pack) + 1) < needs.cards
        if self.keys and is_drawn:
            hand.append(dice.pick(self.keys))
            size += needs.key_card != "shuffled"
        return self.stock.filled(hand, dice.shuffled(self.pack)[:CARDS_LOOKED_AT], size), size

    def _fault(self, hand: Sequence[Card], size: int) -> str | None:
        if len(hand) != size:
            return "sections"
        rooms = sum(card.rooms for card in hand)
        if not max(self.good.rooms[0], self.rooms_wanted) <= rooms <= self.good.rooms[1]:
            return "rooms"
        # Each join takes two ends, and so does each loop that no card has drawn on it.
        loops = self.good.loops[0] - sum(card.loops for card in hand) - (self.needs.decks - 1)
        joins = len(hand) - self.needs.decks + max(0, loops)
        if sum(card.ends for card in hand) - 2 * joins < self.ends_wanted:
            return "ends"
        return None if self.stock.has_straights_for(hand) else "straights"

    @property
    def _or_print_more(self) -> str:
        """The advice to print more sections, or nothing for a hive ship, which uses none."""
        return "" if self.is_hive else advice(", or raise {allow_missing}")

    def refusal(self, fault: str) -> Refusal:
        cards = f"{counted(self.needs.cards, 'geotile')} of {self.name}"
        hand = f"no hand of {cards} that the collection can build"
        if fault == "rooms":
            rooms = in_words((max(self.good.rooms[0], self.rooms_wanted), self.good.rooms[1]))
            way_out = advice("Change {cards} or {tile_set}{more}.", more=self._or_print_more)
            return Refusal(f"{hand} has the rooms that are needed ({rooms})", way_out)
        if fault == "ends":
            way_out = advice(
                "Give more {cards} or another {tile_set}{more}.", more=self._or_print_more
            )
            return Refusal(f"{hand} leaves {counted(self.ends_wanted, 'open end')}", way_out)
        must = self.keys[:1] if self.needs.key_card != "extra" else []
        short = self.stock.scarcest(must, self.pack, self.needs.cards - len(self.own))
        # Straights of every length are counted together, as `straight`.
        names = (quoted(self.shapes[k].name) if k in self.shapes else k for k in short)
        kinds = "straight" if fault == "straights" else ", ".join(names)
        cause = f"the collection cannot build {cards}: it has too few {kinds} sections"
        return Refusal(cause, PRINT_MORE)


def _own_cards(needs: Needs, style: str, supplies: Supplies) -> list[Card]:
    cards = cards_of([read_tile(typed) for typed in needs.own_cards], style, supplies)
    for card, typed in zip(cards, needs.own_cards, strict=True):
        if UNKNOWN_SECTION in card.sections:
            cause = f"no known section covers part of the card {quoted(typed.id)}"
            way_out = advice("Redraw it; {job:list sections} shows the shapes.")
            raise Refusal(cause, way_out, file=typed.map.file, line=typed.map.line)
    return cards


def _rooms_wanted(needs: Needs) -> int:
    optional = "key-room" if needs.key_card == "extra" else None
    marked = sum(area.count for area in needs.areas if area.is_room and area.place != optional)
    return max(marked, least_and_most(needs.limits.rooms or 0)[0])


def _ends_marked(needs: Needs) -> int:
    """The open ends that corridors, exits and alcoves take."""
    alcoves = sum(fixture.count for fixture in needs.features if fixture.place == "alcove")
    return alcoves + sum(area.count for area in needs.areas if not area.is_room)
