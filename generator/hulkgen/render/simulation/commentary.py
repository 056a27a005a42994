"""Each event of a game record, as a sentence."""

from hulkgen.missions.model import Mission
from hulkgen.play.outcome import DRAW, Event
from hulkgen.render.drawing.maps.captions import feature_name
from hulkgen.render.simulation.scene import HIDDEN, Piece, Scene, square_of
from hulkgen.values import Square
from hulkgen.words import Words, listed


class Commentary:
    def __init__(self, mission: Mission, scene: Scene, words: Words) -> None:
        self.mission, self.scene, self.words = mission, scene, words
        self._legend = Words(words.library, "legend")
        self._sides = {side.id: side.label for side in mission.sides}
        self._marines = {model.id: model for model in mission.sides[0].models}
        troops = mission.troops.values()
        self._titles = {profile.kind: profile.title for t in troops for profile in t.profiles}
        self._weapons = {name: w.name for t in troops for name, w in t.weapons.items()}

    def name(self, piece: Piece) -> str:
        if piece.is_marine:
            return f"{piece.id} {self._marines[piece.id].name}".strip()
        if f"name-{piece.kind}" in self.words:
            return self.words(f"name-{piece.kind}", number=piece.number)
        return f"{self._titles.get(piece.kind, piece.kind)} {piece.number}"

    def walk(self, piece: Piece, steps: int) -> str:
        """Several steps and turns by one piece, once it has made them."""
        who = self.name(piece)
        if not steps:
            return self.words("turn", who=who, facing=self.words(piece.facing or "north"))
        return self.words.counted("walk", steps, who=who)

    def arrival(self, piece: Piece) -> str:
        """A piece that has just been placed."""
        if piece.is_marine:
            return self.words("deploy", side=self.mission.sides[0].label)
        key = "place" if piece.square else "wait"
        return self.words(key, who=self.name(piece), entry=piece.entry)

    def sentence(self, event: Event) -> str:
        """What an event does to the scene as it stands. Some events need no words."""
        key, values = event["do"], self._values(event)
        match key:
            case "phase":
                return self.words.counted(
                    "phase-command" if event["command"] else "phase", event["command"], **values
                )
            case "move":
                key = f"move-{event.get('how', 'on')}"
            case "door":
                key = "open" if event["open"] else "shut"
            case "shoot" if event.get("overwatch"):
                key = "shoot-overwatch"
            case "remove":
                return self._removal(event, values)
            case "roll":
                key = f"roll-{event['why']}" if f"roll-{event['why']}" in self.words else "roll"
            case "ambush":
                key = "ambush-real" if event["real"] else "ambush-false"
            case "end":
                key = {None: "end-unfinished", DRAW: "end-draw"}.get(event["winner"], "end")
        return self.words(key, **values) if key in self.words else ""

    def _removal(self, event: Event, values: dict[str, object]) -> str:
        piece, why = self.scene.piece(event["who"]), event["why"]
        if piece.kind in HIDDEN and why in ("revealed", "killed"):
            if not event.get("value"):
                return self.words("false-alarm", **values)
            return self.words.counted(f"blip-{why}", event["value"], **values)
        return self.words(f"remove-{why}", **values)

    def _values(self, event: Event) -> dict[str, object]:
        values: dict[str, object] = dict(event)
        if "who" in event:
            piece = self.scene.piece(event["who"])
            values |= {"who": self.name(piece), "entry": piece.entry}
        if event.get("at"):
            values["target"] = self._target(square_of(event["at"]), event["do"] == "destroy")
        if "weapon" in event:
            weapon = self._weapons[event["weapon"]].lower()
            mode = event.get("mode", "").replace("-", " ")
            values["weapon"] = f"{weapon}, {mode}" if mode else weapon
        if event.get("facing"):
            values["facing"] = self.words(event["facing"])
        if "entries" in event:
            values["entries"] = listed(event["entries"])
        side = event.get("side") or event.get("winner")
        return values | {"side": self._sides.get(side or "", "")}

    def _target(self, square: Square, is_thing: bool) -> str:
        if not is_thing and (piece := self.scene.piece_at(square)):
            return self.name(piece)
        door = self.scene.doors.get(square, "wrecked")
        if door == "shut" or (is_thing and door == "open"):
            return self.words("a-door")
        if kind := self.scene.features.get(square):
            return self.words("a-feature", feature=feature_name(kind, self._legend).lower())
        return self.words("a-square")
