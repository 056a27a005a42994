"""Everything that lies open on the table. Players read it, and only the engine changes it."""

from hulkgen.play.ground import OFF, each
from hulkgen.play.pieces import AMBUSH, Gun, Piece
from hulkgen.play.setup import Setup

OVERWATCH_RANGE = 12
MINIATURES = 20
"""The Genestealers in the box. No more can be in play at once."""


class Position:
    def __init__(self, setup: Setup) -> None:
        self.setup, self.ground, self.sight = setup, setup.ground, setup.sight
        self.turn = 0
        self.changes = 0
        """Goes up whenever a piece goes, or a door, feature, marker or entry changes."""
        self.marines: list[Piece] = []
        self.enemies: list[Piece] = []
        """Models and blips, with those that wait at an entry."""
        self.at: list[Piece | None] = [None] * len(setup.ground.squares)
        self.marine_squares = self.model_squares = self.blip_squares = 0
        """`model_squares` holds the Marines and the enemy's models."""

        self.doors = self.shut = setup.ground.doors
        self.features = dict(setup.features)
        """Those that are still whole."""
        self.solid = setup.squares_where(lambda terrain: terrain.blocks_step)
        self.opaque = setup.squares_where(lambda terrain: terrain.blocks_sight)
        self.rubble = setup.squares_where(lambda terrain: terrain.extra_ap or terrain.cover)
        self.pitfalls = setup.squares_where(lambda terrain: terrain.marines_fall)
        self.flames = self.smoke = self.melt = 0
        self.screens = self.barriers = 0
        """What blocks sight, and what blocks a step, besides pieces and flames."""
        self.refresh()

        self.secured = {entry.id for entry in setup.mission.board.entries if entry.secured}
        self.declared: tuple[str, ...] = ()
        """The nearest entries, once the Marines have settled any tie."""
        self.burned = 0
        self.blips_left = setup.blips.total
        self.blips_drawn = self.ambushes_drawn = self.models_placed = 0
        self.kills = self.marines_dead = self.marines_out = self.enemies_out = 0
        self.teleported_this_turn = 0
        self.has_sighted = self.jettisoned = False
        self.last_loss = 0
        """The last turn in which anybody died."""
        self._beside = 0, 0
        self.in_view = setup.ground.all
        """No Marine can see any other square, whatever is moved or opened."""
        self.has_free_shot: Piece | None = None
        """The Marine who has just stepped."""

    def refresh(self) -> None:
        """To be called when a door, a feature or a marker has changed."""
        self.screens = self.shut | self.opaque | self.flames | self.smoke | self.melt
        self.barriers = self.shut | self.solid | self.melt
        self.changes += 1

    @property
    def filled(self) -> int:
        """The squares that hold a piece, a shut door or a solid feature."""
        return self.model_squares | self.blip_squares | self.barriers

    @property
    def enemy_models(self) -> int:
        """The squares of the enemy's models."""
        return self.model_squares ^ self.marine_squares

    def sees(self, marine: Piece) -> int:
        """The squares in a Marine's sight."""
        if marine.prone:
            return 0
        visible = self.sight.visible(marine.square, self.model_squares | self.screens)
        return visible & self.sight[marine.square].view[marine.facing]

    def watchers_of(self, square: int) -> list[Piece]:
        """The Marines who see a square."""
        sight, bit = self.sight, 1 << square
        facing_it = [m for m in self.marines if sight[m.square].view[m.facing] & bit]
        return [marine for marine in facing_it if self.sees(marine) & bit]

    def covers(self, marine: Piece) -> int:
        """The squares in a Marine's sight and in his fire arc."""
        if marine.prone:
            return 0
        visible = self.sight.visible(marine.square, self.model_squares | self.screens)
        return visible & self.sight[marine.square].fire_arc[marine.facing]

    def watches(self, marine: Piece) -> int:
        """The squares into which a Marine would fire on overwatch."""
        return self.covers(marine) & self.ground.within(marine.square, OVERWATCH_RANGE)

    def seen(self) -> int:
        """The squares that any Marine sees."""
        return self.seen_past(self.model_squares | self.screens)

    def seen_past(self, blockers: int) -> int:
        """The squares that any Marine would see if only some squares blocked sight."""
        seen, sight = 0, self.sight
        for marine in self.marines:
            if not marine.prone:
                square = marine.square
                seen |= sight.visible(square, blockers) & sight[square].view[marine.facing]
        return seen

    def beside_marines(self) -> int:
        if self._beside[0] != self.marine_squares:
            around, found = self.ground.around, 0
            for marine in self.marines:
                found |= around[marine.square]
            self._beside = self.marine_squares, found
        return self._beside[1]

    def in_reach(self, square: int, gun: Gun) -> int:
        """The squares that a gun's range allows from a square."""
        ground, mode = self.ground, gun.mode
        if "thrown" in mode.traits:
            return self.setup.of_board(("adjoining", square), lambda: ground.adjoining(square))
        reach = ground.all if mode.range is None else ground.within(square, mode.range)
        return reach & ~ground.within(square, mode.nearest - 1) if mode.nearest else reach

    def cost_of_a_shot(self, marine: Piece, gun: Gun) -> int:
        """Some guns fire for nothing, straight after a step."""
        return 0 if self.has_free_shot is marine and "move" in gun.mode.traits else gun.mode.ap

    def target_at(self, square: int) -> str:
        """What a weapon would strike on a square, by the name that its scores use, or ''."""
        if piece := self.at[square]:
            return piece.kind.target
        if self.shut >> square & 1:
            return "door"
        kind = self.features.get(square)
        return self.setup.terrain(kind).attacked_as if kind else ""

    def extra_ap(self, square: int) -> int:
        """What rubble adds to the cost of a step onto a square."""
        if not self.rubble >> square & 1:
            return 0
        return self.setup.terrain(self.features[square]).extra_ap

    def pieces_in(self, squares: int) -> list[Piece]:
        held = squares & (self.model_squares | self.blip_squares)
        return [piece for square in each(held) if (piece := self.at[square])]

    def open_entries(self) -> list[str]:
        return [entry for entry in self.setup.entries if entry not in self.secured]

    def waiting_at(self, entry: str) -> list[Piece]:
        return [piece for piece in self.enemies if piece.square == OFF and piece.entry == entry]

    def spare_miniatures(self) -> int:
        return MINIATURES - len([piece for piece in self.enemies if not piece.is_blip])

    def ambushes_in_play(self) -> int:
        return sum(piece.kind.name == AMBUSH for piece in self.enemies)

    def blips_a_turn(self, turn: int) -> int:
        """The most blips that the schedule gives in a turn."""
        blips = self.setup.blips
        most = blips.per_turn
        for change in blips.schedule:
            if turn >= change.from_turn:
                most = change.per_turn
        return most

    def more_to_come(self) -> bool:
        """Whether any blip can still arrive. Ambushes alone keep no side in the game."""
        blips = self.setup.blips
        if self.jettisoned or self.blips_left == 0 or self.secured.issuperset(self.setup.entries):
            return False
        if not blips.schedule:
            return bool(blips.die or blips.per_turn)
        later = [change.per_turn for change in blips.schedule if change.from_turn > self.turn]
        return bool(blips.die or self.blips_a_turn(self.turn) or any(later))
