"""What every plan can be asked, and the plan of hunting the enemy down."""

from collections.abc import Callable, Mapping

from hulkgen.play.actions import Action
from hulkgen.play.ground import OFF, each, set_of
from hulkgen.play.pieces import Piece
from hulkgen.play.players.marines.bearings import Bearings, any_facing, stance
from hulkgen.play.players.marines.judgement import JUDGEMENTS
from hulkgen.play.position import Position

QUIET_BEFORE_A_HUNT = 6
NEVER_NEEDED = 100
CLOSE_PREY = 5
DEPTH_AP = 0.8

Goals = Mapping[int, float]


def after_the_first(in_order: list[Piece], needed: int, vanguard: float = 0) -> dict[Piece, int]:
    """Each Marine's place in the queue for a place among those who are needed, whose own is 0.

    A share of the spare ones, the `vanguard`, is ahead of those. They come last in the queue.
    """
    ahead = round(vanguard * max(len(in_order) - needed, 0))
    queue = in_order[ahead:] + in_order[:ahead]
    return {marine: max(queue.index(marine) + 1 - needed, 0) for marine in in_order}


class Plan:
    """With nothing else to do, the Marines hunt."""

    temper = "sweep"
    """Which judgement suits it."""
    waits = False
    """Whether standing still is part of it."""

    def __init__(self, position: Position) -> None:
        self.position, self.setup, self.ground = position, position.setup, position.ground
        self._known: dict[Piece, Bearings] = {}
        self._known_at = -1

    def bearings(self, marine: Piece) -> Bearings:
        """The way to where a Marine is wanted."""
        if self._known_at != self.position.changes:
            self._known, self._known_at = {}, self.position.changes
        if marine not in self._known:
            self._known[marine] = self.way_for(marine)
        return self._known[marine]

    def way_for(self, marine: Piece) -> Bearings:
        return self.hunt(marine)

    def way_at_the_start(self, marine: Piece) -> Bearings:
        """The way by which he chooses where to deploy."""
        return self.way_for(marine)

    def begin_turn(self) -> None:
        """Share out the work anew."""
        self._known = {}

    def duty(self, marine: Piece, ap: int) -> Action | None:
        """What he can do for victory from where he stands, with at most `ap`."""
        return None

    def understudies(self, in_order: list[Piece]) -> dict[Piece, int]:
        """For each Marine, how many must fall before victory needs him. 0: it does now."""
        return dict.fromkeys(in_order, 0)

    def runners(self, in_order: list[Piece]) -> list[Piece]:
        """Those who should have any spare command points."""
        return [marine for marine, place in self.understudies(in_order).items() if not place]

    @property
    def vanguard(self) -> float:
        return JUDGEMENTS[self.temper].vanguard

    def doors_to_break(self) -> int:
        """Doors off their route that are in the way all the same."""
        return 0

    def rounds_to_keep(self) -> int:
        """The flames that victory still needs."""
        return 0

    def entries_to_secure(self) -> tuple[str, ...]:
        """Where the Marines pick some that begin secured."""
        return ()

    def tied_entries(self) -> tuple[str, ...]:
        """Of the entries that tie for nearest, those closest to the ones that are sure."""
        nearest, entries = self.setup.nearest, self.setup.entries
        if not nearest:
            return ()

        def apart(entry: str) -> int:
            square = entries[entry].square
            ranges = [self.ground.range(square, entries[sure].square) for sure in nearest.sure]
            return min(ranges, default=0)

        return tuple(sorted(nearest.tied, key=apart)[: nearest.choose])

    def quiet_turns(self) -> int:
        return self.position.turn - self.position.last_loss

    def toward(self, marine: Piece, key: object, goals: Callable[[], Goals]) -> Bearings:
        """The bearings on some goals, which are worked out once for each `key`."""
        setup, kind = self.setup, marine.kind
        return setup.of_mission((key, kind.gait), lambda: Bearings(setup, kind, goals()))

    def toward_the_enemy(self, marine: Piece) -> Bearings:
        return self.toward(marine, "entries", lambda: any_facing(each(self.setup.entry_squares)))

    def hunt(self, marine: Piece) -> Bearings:
        """Toward the nearest enemy, or else the nearest open entry."""
        position, ground, entries = self.position, self.ground, self.setup.entries
        squares = [
            entries[piece.entry].square if piece.square == OFF else piece.square
            for piece in position.enemies
        ]
        squares = squares or [entries[entry].square for entry in position.open_entries()]
        prey = min(squares, key=lambda s: ground.range(s, marine.square), default=marine.square)
        if ground.range(prey, marine.square) >= CLOSE_PREY:
            # Any square of its section will do from afar, and saves working out another way.
            prey = min(each(ground.section[prey] & ~position.solid), default=prey)
        return self.toward(marine, ("hunt", prey), lambda: any_facing([prey]))

    def deep_into(self, marine: Piece, zone: int) -> Bearings:
        """Into a zone, the first comers going furthest so as to leave room."""
        return self.toward(marine, ("into", zone), lambda: self._by_depth(zone))

    def _by_depth(self, zone: int) -> Goals:
        ground, depths, done = self.ground, {}, self.ground.all & ~zone
        solid = self.setup.squares_where(lambda terrain: terrain.blocks_step)
        for depth in range(zone.bit_count()):
            edge = set_of(s for s in each(zone & ~done) if ground.around[s] & done & ~solid)
            depths.update(dict.fromkeys(each(edge), depth))
            done |= edge
        deepest = max(depths.values(), default=0)
        return {
            stance(square, facing): DEPTH_AP * (deepest - depths.get(square, 0))
            for square in each(zone & ~solid)
            for facing in range(4)
        }
