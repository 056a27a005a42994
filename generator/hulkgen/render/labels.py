"""A mission's board as its maps show it, so that each kind of label means one thing.

A letter is an open end, a number is an area, and a squad goes by its name. No stored id changes.
"""

from msgspec.structs import replace

from hulkgen.board.model import Board, Feature, Zone
from hulkgen.library import Library
from hulkgen.missions.model import Mission
from hulkgen.missions.rules.named import DeployAnywhere
from hulkgen.missions.rules.victory import Reach
from hulkgen.render.drawing.maps.captions import zone_number
from hulkgen.render.drawing.maps.plan import cell_box, on_deck
from hulkgen.render.heraldry import painted_board
from hulkgen.words import Words

MOST_NAMES = 3
"""With more squads than this in one area, its label gives their side instead."""


def labelled(mission: Mission, library: Library) -> Board:
    """The board to draw, and only to draw: its zones are no longer those of the rules."""
    board, words = mission.board, Words(library, "legend")
    return replace(
        painted_board(mission),
        zones=tuple(_zone(zone, mission, words) for zone in board.zones),
        features=tuple(_feature(feature, board) for feature in board.features),
    )


def _zone(zone: Zone, mission: Mission, words: Words) -> Zone:
    if not _corridors_can_move(mission):
        zone = replace(zone, end="")
    sides = {side.id: side for side in mission.sides}
    if zone.kind != "deployment" or zone.side not in sides:
        return zone
    side = sides[zone.side]
    if (anywhere := mission.named(DeployAnywhere)) and anywhere.side == side.id:
        zone = replace(zone, squads=(), overflow=())
        for goal in mission.victory:
            if isinstance(goal, Reach) and goal.zones == zone.kind and goal.side in sides:
                label = words("caption-goal", side=sides[goal.side].label)
                return replace(zone, kind="objective", side=goal.side, label=label)
    names = tuple(squad.name for squad in side.squads if squad.id in zone.squads)
    if names and all(names) and len(names) <= MOST_NAMES:
        return replace(zone, squads=names)
    # After the area's number, a side's bare name would read as a count of its models.
    return replace(zone, squads=(), label=zone.label or words("caption-for", side=side.label))


def _corridors_can_move(mission: Mission) -> bool:
    """Only then does anyone need the letter of the end that a corridor holds."""
    if mission.named(DeployAnywhere):
        return not any(entry.secured for entry in mission.board.entries)
    return mission.rule("deploy-corridors") is not None


def _feature(feature: Feature, board: Board) -> Feature:
    """The only one of its kind in a numbered area goes by that area's number."""
    if not feature.label.isdecimal() or feature.to:
        return feature
    for zone in board.zones:
        alike = [f for f in board.features if f.kind == feature.kind and _stands_in(f, zone)]
        if alike == [feature] and zone_number(zone, board):
            return replace(feature, label="")
    return feature


def _stands_in(feature: Feature, zone: Zone) -> bool:
    """A zone leaves out the squares that features block, so this goes by its bounds."""
    cells = on_deck(zone.squares, feature.square[2])
    return bool(cells) and cell_box(cells).meets(cell_box([feature.square[:2]]))
