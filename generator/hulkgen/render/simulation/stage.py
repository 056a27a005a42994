"""The map on which a game is shown, and the facts by which a page's script reads its record."""

from collections.abc import Iterator
from typing import Any

from msgspec import structs

from hulkgen.forces.model import Side
from hulkgen.forces.plan import allies_of
from hulkgen.library import Library
from hulkgen.missions.model import Mission
from hulkgen.missions.rules.victory import Carry, first_of
from hulkgen.play.setup import with_ids_in_play
from hulkgen.render.companion.pictures import inline_svg
from hulkgen.render.drawing.maps.board import draw_board
from hulkgen.render.drawing.maps.captions import feature_name
from hulkgen.render.drawing.maps.icons import FIXED, door_icon, feature_icon
from hulkgen.render.drawing.maps.marks import door_ways, off_end
from hulkgen.render.drawing.maps.plan import Plan
from hulkgen.render.drawing.maps.spread import Spread, spread_out
from hulkgen.render.drawing.palette import BONE, Pen
from hulkgen.render.drawing.shapes import Box, Drawing, Shape
from hulkgen.render.labels import labelled
from hulkgen.words import Words

SCRIPTS = ("base", "scene", "commentary", "film", "sprites", "camera", "table", "log", "controls")
STYLES = ("companion/style/base.css", "replay/style.css")
SCREEN_SHAPE = 1.3
OTHER_FIGURES = ("square", "wedge", "hexagon")

Data = dict[str, Any]

_ICON = Box(-1, -1, 1, 1)


class Stage:
    def __init__(self, mission: Mission, library: Library) -> None:
        self.mission, self.words = mission, Words(library, "replay")
        self.played = with_ids_in_play(mission)
        self.spread = _bare_map(mission, self.words)

    @property
    def pictures(self) -> Data:
        """What `replay/stage.html` shows."""
        icons = [
            (name, inline_svg(Drawing.of(shapes, _ICON), f"icon{number}"))
            for number, (name, shapes) in enumerate(_icons(self.mission))
        ]
        picture = inline_svg(self.spread.drawing, "map")
        return {"map": picture, "icons": icons, "sides": self.sides}

    @property
    def sides(self) -> list[Data]:
        """Each has a figure of its own shape, so that no side is known by its colour alone."""
        sides, others = self.mission.sides, iter(OTHER_FIGURES)
        brood = next((side for side in sides[1:] if side.blips), None)
        figures = ["marine", *("stealer" if s is brood else next(others) for s in sides[1:])]
        # The brood is purple, as its entries are on the map, wherever it comes in the order.
        shades = [sides[0], *sorted(sides[1:], key=lambda side: side is not brood)]
        return [
            self._side(side, figure) | {"shade": shades.index(side)}
            for side, figure in zip(sides, figures, strict=True)
        ]

    @property
    def data(self) -> Data:
        """What the scripts in `replay/` read."""
        mission, board, spread = self.mission, self.mission.board, self.spread
        troops, carry = mission.troops.values(), first_of(mission.victory, Carry)
        return {
            "bounds": spread.drawing.box.grown(0.5),
            "shifts": spread.shifts,
            "floor": sorted(board.floor),
            "doors": list(self._doors()),
            "features": board.features,
            "terrain": dict(self._terrain()),
            "prize": carry.prize if carry else None,
            "twists": {twist.id: twist.name for twist in mission.twists},
            "entries": {
                entry.id: {
                    "outside": spread.shifted(off_end(entry, 0.35), entry.square[2]),
                    "square": entry.square,
                    "secured": entry.secured,
                }
                for entry in board.entries
            },
            "sides": self.sides,
            "models": dict(self._models()),
            "titles": {profile.kind: profile.title for t in troops for profile in t.profiles},
            "weapons": {name: weapon.name for t in troops for name, weapon in t.weapons.items()},
            "words": phrases_of(self.words),
        }

    def _side(self, side: Side, figure: str) -> Data:
        troops = self.mission.troops.get(side.id)
        weapons = troops.weapons if troops else {}
        hidden = troops.profiles if troops and side.blips else ()
        guns = {
            profile.kind: [
                weapons[id].name for id in profile.wargear if id in weapons and weapons[id].modes
            ]
            for profile in hidden
        }
        return {
            "id": side.id,
            "name": side.label,
            "figure": figure,
            "allies": [ally.id for ally in allies_of(side, self.mission.sides)],
            "guns": {kind: names for kind, names in guns.items() if names},
            "lord": next((profile.kind for profile in hidden if profile.in_place_of), None),
            "watches_briefly": bool(troops and "brief-overwatch" in troops.rules),
        }

    def _models(self) -> Iterator[tuple[str, Data]]:
        """By their ids in a record. The `badge` is the id on a model's own sheet."""
        for side, played in zip(self.mission.sides, self.played.sides, strict=True):
            for model, known in zip(side.models, played.models, strict=True):
                facts = {"name": model.name, "title": model.title, "gear": model.gear_and_traits}
                yield known.id, facts | {"badge": model.id, "side": side.id}

    def _doors(self) -> Iterator[Data]:
        board = self.mission.board
        for deck in board.decks:
            for kind, (x, y), turns in door_ways(board, deck, Plan.of(board, deck)):
                yield {"square": (int(x - 0.5), int(y - 0.5), deck), "kind": kind, "turns": turns}

    def _terrain(self) -> Iterator[tuple[str, Data]]:
        legend = Words(self.words.library, "legend")
        for kind, terrain in self.mission.terrain.items():
            facts = {"leaves": terrain.leaves, "is_model": terrain.is_model, "fixed": kind in FIXED}
            yield kind, facts | {"name": feature_name(kind, legend).lower()}


def phrases_of(words: Words) -> dict[str, str]:
    return {key: " ".join(phrase.split()) for key, phrase in words.phrases.items()}


def _bare_map(mission: Mission, words: Words) -> Spread:
    """Every deck, without the doors and features that a game can change."""
    board = labelled(mission, words.library)
    fixed = tuple(feature for feature in board.features if feature.kind in FIXED)
    board = structs.replace(board, doors=(), features=fixed)
    decks = {
        deck: draw_board(board, deck=deck, detail="plate", library=words.library)
        for deck in board.decks
    }
    titles = {deck: words("deck", number=n) for n, deck in enumerate(board.decks, 1)}
    return spread_out(decks, titles, SCREEN_SHAPE, BONE)


def _icons(mission: Mission) -> Iterator[tuple[str, list[Shape]]]:
    pen = Pen("colour", night=True)
    for kind in sorted({door.kind for door in mission.board.doors}):
        yield f"door-{kind}", door_icon(kind, 0, 0, pen)
    # A melta-bomb can leave a pitfall on any board.
    for kind in sorted({*mission.terrain, "pitfall"}):
        yield f"feature-{kind}", feature_icon(kind, 0, 0, pen)
