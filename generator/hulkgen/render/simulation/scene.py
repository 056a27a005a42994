"""How the table looks as a game record is read. It knows no rules: it believes the record."""

from collections import Counter
from dataclasses import dataclass, field

from hulkgen.board.model import Facing
from hulkgen.missions.model import Mission
from hulkgen.play.outcome import Event
from hulkgen.values import Square

HIDDEN = ("blip", "ambush")


@dataclass
class Piece:
    """A model or a blip."""

    id: str
    kind: str
    is_marine: bool
    number: int
    """Its place among the blips, or among the models, that its side has put in play."""
    square: Square | None
    facing: Facing | None
    entry: str = ""
    states: set[str] = field(default_factory=set)
    """Any of `overwatch`, `jammed`, `prone` and `primed`."""


def square_of(at: list[int]) -> Square:
    return at[0], at[1], at[2]


class Scene:
    def __init__(self, mission: Mission) -> None:
        self.mission = mission
        board = mission.board
        self.pieces: dict[str, Piece] = {}
        self.gone: dict[str, tuple[Piece, str]] = {}
        """Those that have left play, and why."""
        self.doors: dict[Square, str] = {door.square: "shut" for door in board.doors}
        self.features = {feature.square: feature.kind for feature in board.features}
        self.wrecked: set[Square] = set()
        self.marks: dict[Square, str] = {}
        self.secured = {entry.id for entry in board.entries if entry.secured}
        self._placed: Counter[tuple[str, bool]] = Counter()

    def piece_at(self, square: Square) -> Piece | None:
        return next((piece for piece in self.pieces.values() if piece.square == square), None)

    def piece(self, who: str) -> Piece:
        return self.pieces.get(who) or self.gone[who][0]

    def apply(self, event: Event) -> None:
        actor = self.pieces.get(event.get("who", ""))
        if actor and "ap" in event and event.get("overwatch") is not True:
            actor.states.discard("overwatch")
        if actor:
            self._change_piece(actor, event)
        self._change_table(event)

    def _change_piece(self, piece: Piece, event: Event) -> None:
        match event["do"]:
            case "move":
                piece.square, piece.facing = square_of(event["to"]), event["facing"]
            case "overwatch":
                piece.states.add("overwatch")
            case "jam":
                piece.states = piece.states - {"overwatch"} | {"jammed"}
            case "clear":
                piece.states.discard("jammed")
            case "prone":
                piece.states = piece.states - {"overwatch"} | {"prone"}
            case "stand":
                piece.states.discard("prone")
                piece.facing = event["facing"]
            case "prime":
                piece.states.add("primed")
            case "assault" if defender := self.piece_at(square_of(event["at"])):
                defender.states.discard("overwatch")
            case "remove":
                self.gone[piece.id] = self.pieces.pop(piece.id), event["why"]

    def _change_table(self, event: Event) -> None:
        match event["do"]:
            case "place":
                self._place(event)
            case "door":
                self.doors[square_of(event["at"])] = "open" if event["open"] else "shut"
            case "destroy":
                self._destroy(square_of(event["at"]))
            case "secure":
                self.secured.add(event["entry"])
            case "mark":
                self.marks |= {square_of(at): event["kind"] for at in event["squares"]}
            case "lift":
                self.features |= {s: "pitfall" for s, kind in self.marks.items() if kind == "melt"}
                self.marks = {}

    def _place(self, event: Event) -> None:
        group = event["side"], event["kind"] in HIDDEN
        self._placed[group] += 1
        self.pieces[event["who"]] = Piece(
            id=event["who"],
            kind=event["kind"],
            is_marine=event["side"] == self.mission.sides[0].id,
            number=self._placed[group],
            square=square_of(event["at"]) if event.get("at") else None,
            facing=event.get("facing"),
            entry=event.get("entry") or "",
        )

    def _destroy(self, square: Square) -> None:
        terrain = self.mission.terrain.get(self.features.get(square, ""))
        if self.doors.get(square, "wrecked") != "wrecked":
            self.doors[square] = "wrecked"
        elif terrain and terrain.leaves:
            self.features[square] = terrain.leaves
        else:
            self.wrecked.add(square)
