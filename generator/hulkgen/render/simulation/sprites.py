"""A scene as the pictures that the replay lays over the map."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from hulkgen.board.model import Board
from hulkgen.board.squares import FACINGS
from hulkgen.render.drawing.maps.icons import FIXED
from hulkgen.render.drawing.maps.marks import door_ways, off_end
from hulkgen.render.drawing.maps.plan import Plan
from hulkgen.render.drawing.maps.spread import Spread
from hulkgen.render.drawing.shapes import Point
from hulkgen.render.simulation.scene import HIDDEN, Piece, Scene
from hulkgen.values import Square


class Sprite(NamedTuple):
    layer: str
    art: tuple[str, ...]
    """Symbols of the page, from the bottom up. They turn with the sprite; its label does not."""
    at: Point
    turns: int = 0
    label: str = ""


Sprites = dict[str, Sprite]


class Stage:
    """Where on the drawing each thing in a scene is shown."""

    def __init__(self, board: Board, spread: Spread) -> None:
        self.board, self.spread = board, spread
        self._on_map = {f.square: f.kind for f in board.features if f.kind in FIXED}
        self._door_turns = {
            (int(x - 0.5), int(y - 0.5), deck): turns
            for deck in board.decks
            for _, (x, y), turns in door_ways(board, deck, Plan.of(board, deck))
        }
        self._outside = {
            entry.id: spread.shifted(off_end(entry, 0.35), entry.square[2])
            for entry in board.entries
        }

    def point_of(self, piece: Piece) -> Point | None:
        return self.spread.middle(piece.square) if piece.square else self._outside.get(piece.entry)

    def sprites(self, scene: Scene) -> Sprites:
        return dict([*self._fittings(scene), *self._pieces(scene)])

    def _on(self, square: Square, name: str, layer: str, art: str) -> tuple[str, Sprite]:
        key = "-".join(map(str, (name, *square)))
        turns = self._door_turns[square] if name == "door" else 0
        return key, Sprite(layer, (art,), self.spread.middle(square), turns)

    def _fittings(self, scene: Scene) -> Iterator[tuple[str, Sprite]]:
        for door in self.board.doors:
            state = scene.doors[door.square]
            art = f"door-{door.kind}" if state == "shut" else f"{state}-door"
            yield self._on(door.square, "door", "floor", art)
        for square, kind in scene.features.items():
            terrain = scene.mission.terrain.get(kind)
            if self._on_map.get(square) != kind and not (terrain and terrain.is_model):
                yield self._on(square, "feature", "floor", f"feature-{kind}")
        for square in sorted(scene.wrecked):
            yield self._on(square, "wreck", "stains", "wreck")
        for square, kind in scene.marks.items():
            yield self._on(square, "mark", "marks", kind)
        for entry in sorted(scene.secured):
            yield f"secured-{entry}", Sprite("floor", ("secured",), self._outside[entry])

    def _pieces(self, scene: Scene) -> Iterator[tuple[str, Sprite]]:
        for piece, why in scene.gone.values():
            if piece.is_marine and piece.square and why == "killed":
                yield self._on(piece.square, "fallen", "stains", "fallen")
        waiting = defaultdict(list)
        for piece in scene.pieces.values():
            if piece.square is None:
                waiting[piece.entry].append(piece)
                continue
            art = (*sorted(piece.states), _art(piece))
            turns = FACINGS.index(piece.facing) if piece.facing else 0
            label = piece.id if piece.is_marine else str(piece.number)
            at = self.spread.middle(piece.square)
            yield f"piece-{piece.id}", Sprite("pieces", art, at, turns, label)
        for entry, queue in waiting.items():
            if outside := self._outside.get(entry):
                yield f"queue-{entry}", Sprite("pieces", ("queue",), outside, 0, f"×{len(queue)}")


def _art(piece: Piece) -> str:
    if piece.is_marine:
        return "marine"
    return piece.kind if piece.kind in (*HIDDEN, "leader") else "stealer"
