"""A game record, cut into the frames that a replay shows and the lines of its log."""

from collections.abc import Iterator, Sequence

from msgspec import Struct

from hulkgen.missions.model import Mission
from hulkgen.play.outcome import Event
from hulkgen.render.drawing.shapes import Point
from hulkgen.render.simulation.commentary import Commentary
from hulkgen.render.simulation.scene import Scene, square_of
from hulkgen.render.simulation.sprites import Sprite, Sprites, Stage
from hulkgen.words import Words

RESULTS = ("destroy", "jam", "mark", "secure", "prone", "explode", "declare")
ATTACKS = ("shoot", "assault", "cut")


class Line(Struct, omit_defaults=True):
    """One entry of the log. A walk of several frames has one line."""

    text: str
    kind: str
    """`phase`, `marines`, `stealers`, `loss` or `end`."""
    dice: list[int] = []
    against: list[int] = []
    result: str = ""


class Frame(Struct, omit_defaults=True):
    """An action with its results."""

    event: int
    """The place in the record of its first event."""
    turn: int
    line: int
    changes: dict[str, Sprite | None]
    actor: Point | None = None
    target: Point | None = None
    attack: str = ""


class Film:
    def __init__(self, mission: Mission, events: Sequence[Event], stage: Stage, words: Words):
        self.frames: list[Frame] = []
        self.lines: list[Line] = []
        self._scene, self._stage = Scene(mission), stage
        self._say = Commentary(mission, self._scene, words)
        self._shown: Sprites = {}
        self._turn = 0
        self._walker, self._steps = "", 0
        number = 0
        for action in _actions(events):
            self._add(number, action)
            number += len(action)

    def _add(self, number: int, action: list[Event]) -> None:
        first, scene = action[0], self._scene
        if first["do"] == "lift" and not scene.marks and len(action) == 1:
            return
        if first["do"] == "phase":
            self._turn = first["turn"]
        if self._is_walk(first):
            self._walk(first)
        else:
            self._walker = ""
            self._tell(first)
        for result in action[1:]:
            self._tell_result(result)
        frame = Frame(number, self._turn, len(self.lines) - 1, self._changes())
        if "who" in first and self._turn:
            frame.actor = self._stage.point_of(scene.piece(first["who"]))
        if first["do"] in ATTACKS and first.get("at"):
            frame.target = self._stage.spread.middle(square_of(first["at"]))
            frame.attack = first["do"]
        self.frames.append(frame)

    def _is_walk(self, event: Event) -> bool:
        is_move = event["do"] == "move" and "how" not in event
        return is_move and self._scene.piece(event["who"]).square is not None

    def _walk(self, move: Event) -> None:
        piece = self._scene.piece(move["who"])
        if self._walker != piece.id:
            self._walker, self._steps = piece.id, 0
            self.lines.append(Line("", "marines" if piece.is_marine else "stealers"))
        if square_of(move["to"]) != piece.square:
            self._steps += 1
        self._scene.apply(move)
        self.lines[-1].text = self._say.walk(piece, self._steps)

    def _tell(self, event: Event) -> None:
        text = "" if event["do"] == "place" else self._say.sentence(event)
        self._scene.apply(event)
        kind = event["do"] if event["do"] in ("phase", "end") else "stealers"
        if "who" in event and self._scene.piece(event["who"]).is_marine:
            kind = "marines"
        if event["do"] == "place":
            text = self._say.arrival(self._scene.piece(event["who"]))
        self.lines.append(Line(text, kind, event.get("dice", []), event.get("against", [])))

    def _tell_result(self, event: Event) -> None:
        line = self.lines[-1]
        text = "" if event["do"] == "place" else self._say.sentence(event)
        self._scene.apply(event)
        piece = self._scene.piece(event["who"]) if "who" in event else None
        if piece and event["do"] == "place" and not piece.is_marine and "from" not in event:
            line.text = f"{line.text} {self._say.arrival(piece)}"
        if piece and piece.is_marine and event.get("why") == "killed":
            line.kind = "loss"
        if text:
            self._walker = ""
            line.result = f"{line.result} {text}".strip()

    def _changes(self) -> dict[str, Sprite | None]:
        before, now = self._shown, self._stage.sprites(self._scene)
        self._shown = now
        changed = {key: sprite for key, sprite in now.items() if before.get(key) != sprite}
        return {**dict.fromkeys(key for key in before if key not in now), **changed}


def _actions(events: Sequence[Event]) -> Iterator[list[Event]]:
    """The events in runs: something that is done, and then what comes of it."""
    action: list[Event] = []
    for event in events:
        if action and not _follows(event, action[0]):
            yield action
            action = []
        action.append(event)
    if action:
        yield action


def _follows(event: Event, first: Event) -> bool:
    match event["do"]:
        case "place":
            return "from" in event or first["do"] in ("place", *RESULTS)
        case "remove":
            return event["why"] not in ("revealed", "left")
    return event["do"] in RESULTS
