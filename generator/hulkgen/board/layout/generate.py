"""Laying a board: deal cards, join them, mark what the scenario needs, hang doors, and verify."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress

from msgspec import structs

from hulkgen.advice import advice
from hulkgen.board.check.checker import check_board
from hulkgen.board.layout.assembly import Deck, Laid, lay_by_arrows, lay_freely, lay_through_gate
from hulkgen.board.layout.cards import OPPOSITE, Card
from hulkgen.board.layout.dealing import PRINT_MORE, Dealer
from hulkgen.board.layout.decks import stack
from hulkgen.board.layout.doors import hang_doors
from hulkgen.board.layout.terrain import add_terrain
from hulkgen.board.letters.legend import DOORS, FEATURES
from hulkgen.board.model import Board, Door, Feature, LaidTile
from hulkgen.board.named_measures import Measure
from hulkgen.board.needs import Needs, adjusted
from hulkgen.board.pieces.collection import Supplies
from hulkgen.board.pieces.geotiles import TileSet
from hulkgen.board.placement.candidates import spots_for, wants_of
from hulkgen.board.placement.search import Placed, place
from hulkgen.board.placement.site import OpenEnd, Site
from hulkgen.board.placement.suiting import Suiting, gateway_of
from hulkgen.board.placement.zones import added_sections, mark
from hulkgen.board.quality import QUIET_START, Unmet, in_words, refusal
from hulkgen.board.sections.cutting import cut_sections
from hulkgen.board.sections.spare_straights import BETWEEN_DECKS, fits_table, table_squares
from hulkgen.board.squares import Cell, ahead, bounds, neighbours
from hulkgen.dice import Dice
from hulkgen.errors import Refusal
from hulkgen.values import Square

CARDS_LAID = 6_000
"""The search gives up once its tries have laid this many cards."""
MOST_TRIES = 1_500
PLACINGS_TRIED = 100
PLACINGS_MEASURED = 6
"""After so many have missed a measure, a new floor is the better hope."""
FLOORS_MEASURED = 60
"""The measures give way once they have turned down this many floors."""
MOST_ADVISED, EASY_TRIES = 10, 25
MORE_MISSING = (2, 5, 10, 15, 20, 30, 45, 70, 120)

_OTHER_CARDS = advice("Give more {cards}, or another {tile_set}.")
_LARGER_TABLE = advice("Give a larger {table}, or ask for a smaller board.")


def lay_board(needs: Needs, tile_set: TileSet, supplies: Supplies, dice: Dice) -> Board:
    """A legal and good board with suggested corridors, or a refusal that says what to relax.

    Named measures never cause a refusal: the one most in the way is dropped, and the search begins
    again with the same dice.
    """
    tries = min(MOST_TRIES, CARDS_LAID // max(needs.cards, needs.cards**2 // 12))
    builder = _Builder(needs, tile_set, supplies, dice)
    try:
        return builder.search(tries)
    except Refusal as refused:
        if hardest := builder.hardest_measure():
            kept = tuple(measure for measure in needs.measures if measure != hardest)
            return lay_board(structs.replace(needs, measures=kept), tile_set, supplies, dice)
        if "allow_missing" in refused.choices and (
            missing := _enough_missing(needs, tile_set, supplies, dice)
        ):
            enough = advice("For that, {allow_missing:{n}} is enough.", n=missing)
            refused.way_out = advice("{usual} {enough}", usual=refused.way_out, enough=enough)
        if cards := _fewer_cards(structs.replace(needs, measures=()), tile_set, supplies, dice):
            smaller = advice("A smaller board can be laid with {cards:{n}}.", n=cards)
            refused.way_out = advice("{usual} {smaller}", usual=refused.way_out, smaller=smaller)
        raise


def _enough_missing(needs: Needs, tile_set: TileSet, supplies: Supplies, dice: Dice) -> int | None:
    """A small allowance of missing sections with which these dice are known to lay the board."""
    for more in MORE_MISSING:
        allowed = structs.replace(supplies, allow_missing=supplies.allow_missing + more)
        with suppress(Refusal):
            _Builder(needs, tile_set, allowed, dice).search(4 * EASY_TRIES)
            return allowed.allow_missing
    return None


def _fewer_cards(needs: Needs, tile_set: TileSet, supplies: Supplies, dice: Dice) -> int | None:
    """The most cards with which a board comes easily, so that the advice is known to work."""
    for cards in range(min(needs.cards - 1, MOST_ADVISED), 1, -1):
        with suppress(Refusal):
            _Builder(adjusted(needs, cards=cards), tile_set, supplies, dice).search(EASY_TRIES)
            return cards
    return None


class _Builder:
    """One try after another. Each step raises `Unmet` as soon as it finds the try hopeless."""

    def __init__(self, needs: Needs, tile_set: TileSet, supplies: Supplies, dice: Dice) -> None:
        self.needs, self.style, self.supplies = needs, tile_set.style, supplies
        self.dice = dice.branch("cards")
        self.dealer = Dealer(needs, tile_set, supplies)
        own = [card.tile for card in self.dealer.own]
        self.cards = structs.replace(tile_set, tiles=(*own, *tile_set.tiles))
        self.good = self.dealer.good
        width, height = self.good.extent
        long, short = table_squares(supplies) or (width * needs.decks * 2, height)
        self.box = (
            min(width, (long + BETWEEN_DECKS) // needs.decks - BETWEEN_DECKS),
            min(height, short),
        )
        self.is_cramped = self.box != self.good.extent
        self.missed: Counter[Measure] = Counter()
        """On how many floors each measure stood in the way."""
        self.gateway = gateway_of(needs)

    def search(self, tries: int) -> Board:
        failures: list[Unmet] = []
        while tries > 0 and self.missed.total() < FLOORS_MEASURED:
            try:
                return self._verified(self.build())
            except Unmet as unmet:
                failures.append(unmet.with_traceback(None))
                tries -= unmet.effort
        raise self.dealer.refusal("straights") if self.dealer.lacks_straights else refusal(failures)

    def hardest_measure(self) -> Measure | None:
        """The measure most to blame for a failed search, or None if none changed its course."""
        if self.missed:
            return self.missed.most_common(1)[0][0]
        return self.gateway.measure if self.gateway else None

    def _verified(self, board: Board) -> Board:
        needs, shapes = self.needs, self.supplies.shapes
        if needs.terrain:
            board = add_terrain(board, shapes, self.dice.branch("terrain"))
        is_rough = needs.terrain or needs.decks > 1
        if problems := check_board(board, shapes, self.cards, open_routes=is_rough):
            fault = problems[0].code.replace("-", " ")
            raise Unmet(f"a legal layout ({fault})", "Check the tile set.", effort=4)
        return board

    def build(self) -> Board:
        decks = self._decks(self.dealer.deal(self.dice))
        laid, shafts = self._stacked(decks)
        site = _site(laid, decks, shafts)
        marked = [
            (kind, (card.x + x, card.y + y, deck))
            for deck, card in laid
            for kind, cells in card.face.tile.marks.items()
            for x, y in cells
        ]
        placed = self._placed(site, shafts)
        drawn = (*shafts, *(Feature(kind, square) for kind, square in marked if kind in FEATURES))
        entries, zones, features = mark(self.needs, placed, site, drawn)

        added = [square for _, spot in placed for square in spot.added]
        taken = {square for zone in zones if zone.kind == "deployment" for square in zone.squares}
        taken.update(s for f in features for s in (f.square, f.to) if s)
        doors = self._doors(site, added, taken, {s: DOORS[k] for k, s in marked if k in DOORS})

        fixed = added_sections(placed, (), self.supplies, self.style)
        ends = [end.square for end in site.ends]
        sections, missing = cut_sections(
            [*site.floor, *added], ends, self.supplies, fixed, self.style
        )
        if sum(missing.values()) > self.dealer.stock.allowance:
            raise Unmet("enough straight sections in the collection", PRINT_MORE, effort=3)
        return Board(
            tuple(site.tiles),
            sections,
            doors,
            entries,
            zones,
            features,
            style=self.style,
            square_mm=self.supplies.collection.square,
            missing=missing,
        )

    def _no_room(self) -> Unmet:
        if self.is_cramped:
            return Unmet("room on the table", _LARGER_TABLE)
        width, height = self.good.extent
        demand = f"a way to join every card within {width} by {height} squares"
        return Unmet(demand, advice("Give fewer {cards}, or a {tile_set} with more open ends."))

    def _decks(self, hand: list[Card]) -> list[Deck]:
        needs, dealer = self.needs, self.dealer
        decks = [Deck(self.box) for _ in range(needs.decks)]
        for number, deck in enumerate(decks):
            share = hand[number :: len(decks)]
            if dealer.by_arrows:
                is_laid = lay_by_arrows(share, deck, needs.key_card == "last", self.dice)
            elif self.gateway:
                own = {card.tile.id: card for card in dealer.own}
                gate, goal = own[self.gateway.gate], own[self.gateway.goal]
                is_laid = lay_through_gate(share, deck, gate, goal, dealer.ends_wanted, self.dice)
            else:
                is_laid = lay_freely(share, deck, dealer.ends_wanted // len(decks), self.dice)
            if not is_laid:
                raise self._no_room()
        loops = sum(deck.loops for deck in decks) + len(decks) - 1
        if not self.good.loops[0] <= loops <= self.good.loops[1]:
            raise self._blamed(Unmet(f"enough loops ({in_words(self.good.loops)})", _OTHER_CARDS))
        if sum(len(deck.open) for deck in decks) < dealer.ends_wanted:
            raise self._blamed(Unmet(f"{dealer.ends_wanted} open ends", _OTHER_CARDS))
        return decks

    def _blamed(self, unmet: Unmet) -> Unmet:
        """The failure, put down to the table if that is so small that cards crowd each other."""
        demand, way_out = unmet.args
        if self.is_cramped and way_out != _LARGER_TABLE:
            return Unmet(f"{demand}, on a table of this size", _LARGER_TABLE)
        return unmet

    def _stacked(self, decks: Sequence[Deck]) -> tuple[list[tuple[int, Laid]], list[Feature]]:
        """Each card with its deck, where it finally lies; and the ladders and pitfalls."""
        shafts: list[Feature] = []
        for deck in decks:
            deck.move(-deck.bounds[0], -deck.bounds[1])
        if len(decks) > 1:
            floors = [{(c.x + x, c.y + y) for c in d.laid for x, y in c.face.floor} for d in decks]
            shifts, shafts = stack(floors, [_plain(deck) for deck in decks], self.dice)
            for deck, shift in zip(decks, shifts, strict=True):
                deck.move(*shift)
        return [(number, laid) for number, deck in enumerate(decks) for laid in deck.laid], shafts

    def _placed(self, site: Site, shafts: Sequence[Feature]) -> Placed:
        wants = wants_of(self.needs, self.good.entries, site)
        for want in wants:
            want.spots = self.dice.shuffled(spots_for(want, site))
            if want.is_start and self.needs.decks > 1 and self.needs.uses("key-room"):
                # The way to the key room should lead from one deck to another.
                goals = [room.centre[2] for room in site.rooms if room.is_key]
                want.spots = [spot for spot in want.spots if spot.at[2] not in goals]
        suiting = Suiting(self.needs, site, shafts, PLACINGS_MEASURED)
        if self.gateway:
            suiting.narrow(wants, self.gateway)

        def fault(placed: Placed) -> Unmet | None:
            starts = [spot for want, spot in placed if want.is_start]
            entries = [
                spot for want, spot in placed if want.takes_all and want.steps[0] < QUIET_START
            ]
            if min((s.steps_to(e, site) for s in starts for e in entries), default=0) > QUIET_START:
                return Unmet(f"an entry within {QUIET_START} steps of the start", _OTHER_CARDS)
            floor = [*site.floor, *(square for _, spot in placed for square in spot.added)]
            _, _, width, height = bounds(floor)
            is_small = width <= self.good.extent[0] and height <= self.good.extent[1]
            if not (is_small and fits_table(floor, self.supplies)):
                return self._no_room()
            return suiting.fault(placed)

        try:
            return place(wants, site, fault, PLACINGS_TRIED)
        except Unmet as unmet:
            raise self._blamed(unmet) from None
        finally:
            self.missed.update(measure for measure, _ in suiting.missed.most_common(1))

    def _doors(
        self, site: Site, added: list[Square], taken: set[Square], drawn: dict[Square, str]
    ) -> tuple[Door, ...]:
        is_hive = self.style == "hive"
        owned = len(site.floor) if is_hive else self.supplies.collection.doors
        squares = hang_doors(site, added, sorted(drawn), taken, self.good, owned, self.dice)
        usual = "sphincter" if is_hive else self.needs.doors
        return tuple(
            Door(usual if drawn.get(s, "door") == "door" else drawn[s], s) for s in squares
        )


def _site(laid: Sequence[tuple[int, Laid]], decks: Sequence[Deck], shafts: list[Feature]) -> Site:
    tiles, floor, rooms = [], [], []
    for deck, (card, face, left, top) in laid:
        tile = card.tile
        tiles.append(
            LaidTile(tile.id, left, top, deck, face.width, face.height, face.turns, tile.name)
        )
        floor += [(left + x, top + y, deck) for x, y in face.floor]
        rooms += [room.moved(left, top, deck) for room in face.rooms]
    ends = [
        OpenEnd(ahead((x, y, number), OPPOSITE[facing]), facing, arrow)
        for number, deck in enumerate(decks)
        for (x, y, facing), arrow in deck.open.items()
    ]
    return Site(floor, ends, rooms, tiles, shafts)


def _plain(deck: Deck) -> list[Cell]:
    """The floor of a deck where a ladder or pitfall is in nothing's way."""
    plain = []
    for _, face, left, top in deck.laid:
        busy = {cell for cells in face.tile.marks.values() for cell in cells}
        busy.update(end[:2] for end in face.ends)
        for room in face.rooms:
            busy.update(s[:2] for way in room.doorways for s in (way, *neighbours(way)))
            busy.update(square[:2] for square in room.inside if room.is_key)
        plain += [(left + x, top + y) for x, y in face.floor if (x, y) not in busy]
    return plain
