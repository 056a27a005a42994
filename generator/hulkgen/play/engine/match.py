"""One game in progress: the position, its secrets, its dice and its record."""

from typing import Any

from hulkgen.board.squares import FACINGS
from hulkgen.dice import Dice
from hulkgen.play.actions import IllegalAction
from hulkgen.play.engine.cup import Cup
from hulkgen.play.ground import OFF
from hulkgen.play.outcome import Death, Ending, Event
from hulkgen.play.pieces import AMBUSH, BLIP, Kind, Piece
from hulkgen.play.position import Position
from hulkgen.play.setup import LEADER, Setup
from hulkgen.play.view import MarinePlayer, StealerPlayer, View


class GameOver(Exception):
    """Raised the moment that a game is decided."""

    def __init__(self, winner: str, ending: Ending, condition: int | None = None) -> None:
        super().__init__(winner)
        self.winner, self.ending, self.condition = winner, ending, condition


class Match:
    marine_player: MarinePlayer
    stealer_player: StealerPlayer

    def __init__(self, setup: Setup, seed: str, record: bool = False, solo: bool = False) -> None:
        self.setup, self.ground, self.solo = setup, setup.ground, solo
        self.position = Position(setup)
        self.marine_view, self.stealer_view = View(self.position), View(self.position)
        self.fraction = Dice(seed, "play").fraction
        # The cup has dice of its own, so that what a blip hides changes no other roll.
        self.cup = Cup(setup, Dice(seed, "cup"))
        self.recording = record
        self.events: list[Event] = []
        self.deaths: list[Death] = []
        self.marines_turn = True
        self.acting: Piece | None = None
        self.must_judge = True
        """Whether anything has happened that could decide the game."""
        self.alarm_rolled = False
        self.false_alarms = 0
        """In solo play each costs a command point in the next turn."""
        self.next_ambush = 0
        self.fallen_leader = False
        self._numbered = 0

    def d6(self) -> int:
        return int(self.fraction() * 6) + 1

    def roll(self, dice: int) -> list[int]:
        fraction = self.fraction
        return [int(fraction() * 6) + 1 for _ in range(dice)]

    def roll_for(self, why: str) -> int:
        """One die that the record shows by itself."""
        die = self.d6()
        self.log("roll", why=why, dice=[die])
        return die

    def log(self, do: str, **keys: Any) -> Event:
        """Add an event to the record, with its squares and facings as a mission file has them."""
        if self.recording:
            for key in ("at", "to"):
                if key in keys:
                    keys[key] = None if keys[key] == OFF else list(self.ground.squares[keys[key]])
            if keys.get("facing") is not None:
                keys["facing"] = FACINGS[keys["facing"]]
            keys = {"do": do, **keys}
            self.events.append(keys)
        return keys

    def pay(self, piece: Piece, cost: int) -> None:
        """Begin an action. A Marine's command points make up what his own AP do not."""
        if piece.is_marine:
            own = min(piece.ap, cost)
            if cost - own > self.marine_view.command:
                raise IllegalAction(f"{piece} cannot pay {cost} AP")
            self.marine_view.command -= cost - own
            piece.ap -= own
            piece.overwatch = False
            piece.target = None
            self.position.has_free_shot = None
        elif cost > piece.ap:
            raise IllegalAction(f"{piece} cannot pay {cost} AP")
        else:
            piece.ap -= cost
        piece.has_acted, piece.turned_free = True, False
        if self.acting is not piece and piece.is_marine == self.marines_turn:
            if self.acting:
                self.acting.ap = 0
            self.acting = piece

    def new_enemy(self, kind: Kind, entry: str) -> Piece:
        """A piece that is not yet on the board. Its id is never used again."""
        self._numbered += 1
        letter = "b" if kind.name in (BLIP, AMBUSH) else "g"
        piece = Piece(f"{letter}{self._numbered}", kind)
        piece.entry = entry
        self.position.enemies.append(piece)
        return piece

    def place(self, piece: Piece, square: int, facing: int, **keys: Any) -> None:
        """Bring a piece into the game, on a square or waiting at its entry."""
        piece.facing = facing
        if square == OFF:
            keys["entry"] = piece.entry
        else:
            self.put(piece, square)
        side = self.setup.marines if piece.is_marine else self.setup.enemy
        shown = None if piece.is_blip else facing
        self.log(
            "place",
            who=piece.id,
            side=side.id,
            kind=piece.kind.name,
            at=square,
            facing=shown,
            **keys,
        )

    def put(self, piece: Piece, square: int) -> None:
        """Move a piece to a square, or with `OFF` lift it from the board."""
        position, old, changed = self.position, piece.square, 0
        if old != OFF:
            position.at[old] = None
            changed = 1 << old
        elif square != OFF and not piece.is_blip and not piece.is_marine:
            position.models_placed += 1
        if square != OFF:
            position.at[square] = piece
            changed ^= 1 << square
        piece.square = square
        if piece.is_blip:
            position.blip_squares ^= changed
        else:
            position.model_squares ^= changed
            if piece.is_marine:
                position.marine_squares ^= changed

    def remove(self, piece: Piece, why: str, **keys: Any) -> None:
        self.put(piece, OFF)
        piece.in_play, piece.ap = False, 0
        self.position.changes += 1
        (self.position.marines if piece.is_marine else self.position.enemies).remove(piece)
        self.must_judge = True
        self.log("remove", who=piece.id, why=why, **keys)

    def kill(self, piece: Piece, killer: Piece | None = None) -> None:
        """A blip that is killed counts for the models behind it."""
        position = self.position
        position.last_loss = position.turn
        if piece.is_marine:
            position.marines_dead += 1
            square, entry = self.ground.squares[piece.square], killer.entry if killer else ""
            self.deaths.append(Death(piece.id, square, position.turn, entry))
            self.remove(piece, "killed")
        elif piece.is_blip:
            value = len(self.cup.turn_over(piece))
            position.kills += value
            self.remove(piece, "killed", value=value)
        else:
            position.kills += 1
            self.fallen_leader |= piece.kind.name == LEADER
            self.remove(piece, "killed")

    def destroy(self, square: int) -> None:
        """Break the door or the feature on a square."""
        position, gone = self.position, ~(1 << square)
        if position.shut >> square & 1 or square not in position.features:
            position.doors &= gone
            position.shut &= gone
        else:
            terrain = self.setup.terrain(position.features.pop(square))
            if not terrain.wreck_blocks:
                position.solid &= gone
                position.opaque &= gone
            if terrain.leaves:
                position.features[square] = terrain.leaves
                position.rubble |= 1 << square
            hole = self.ground.holes.get(square)
            if hole and hole.top != square and hole.terrain == terrain:
                position.features.pop(hole.top, None)  # A ladder with no foot cannot be climbed.
        position.refresh()
        self.must_judge = True
        self.log("destroy", at=square)


def require(allowed: object, piece: Piece, otherwise: str) -> None:
    if not allowed:
        raise IllegalAction(f"{piece} {otherwise}")
