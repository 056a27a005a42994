"""Measures of the board and the blips, which are the same whatever force is sent."""

from functools import lru_cache
from math import log1p

from hulkgen.board.ground import FAR, nearest
from hulkgen.forces.model import Blips
from hulkgen.missions.model import Mission
from hulkgen.missions.rules.named import CallOff, TeleportOut
from hulkgen.play.outlook.corridors import corridor_measures
from hulkgen.play.outlook.march import MARINE_PACE, march_measures
from hulkgen.play.outlook.walks import Measures, Walks, mean

ENDLESS_BLIPS = 80
HELD_WITHIN = 18
"""The steps from their corridors within which Marines would hold a lane."""


def field_measures(mission: Mission) -> Measures | None:
    """None if the board is in pieces, or lacks a start, an open entry or a goal."""
    walks, blips = Walks(mission), mission.sides[1].blips
    if not (walks.entries and walks.homes and walks.goals and blips):
        return None
    if FAR in walks.ground.steps([0]):
        return None
    return (_of_board(walks) | _blips(blips)) | {
        "can-teleport": float(mission.named(TeleportOut) is not None),
        "can-call-off": float(mission.named(CallOff) is not None),
        "blips-met": log1p(blips.per_turn * walks.walk / MARINE_PACE),
    }


@lru_cache(maxsize=16)
def _of_board(walks: Walks) -> Measures:
    """A default mission's board is asked about several times."""
    return _floor(walks) | _approaches(walks) | corridor_measures(walks) | march_measures(walks)


def _blips(blips: Blips) -> Measures:
    total = ENDLESS_BLIPS if blips.total is None else min(blips.total, ENDLESS_BLIPS)
    return {
        "blips-at-start": blips.start,
        "blips-a-turn": blips.per_turn,
        "blips": log1p(total),
        "few-blips": max(15 - total, 0) / 15,
        "blips-end": float(blips.total is not None),
        "ambushes": float(blips.ambush != 0),
    }


def _floor(walks: Walks) -> Measures:
    ways, board = walks.ground.ways, walks.mission.board
    return {
        "squares": log1p(len(ways)),
        "doors": log1p(len(walks.doors)),
        "junctions": log1p(len(walks.junctions)),
        "dead-ends": log1p(sum(len(near) == 1 for near in ways)),
        "features": log1p(len(board.features)),
        "decks": len(board.decks),
    }


def _approaches(walks: Walks) -> Measures:
    """How soon the enemy reaches the corridors, on how many fronts, and down what lanes."""
    from_home = walks.from_home
    steps = [from_home[entry] for entry in walks.entries]
    paths = [walks.path(entry, from_home) for entry in walks.entries]
    lanes = [max(walks.lanes(path)) for path in paths]
    held_lanes = [
        max(
            walks.lanes([square for square in walks.path(entry, far) if far[square] <= HELD_WITHIN])
        )
        for far in walks.from_each_home
        for entry in walks.entries
    ]
    fronts = [walks.front(from_home, away) for away in range(1, 11)]
    return {
        "entries": log1p(len(steps)),
        "nearest-entry": log1p(steps[0]),
        "second-entry": log1p(max(steps[:2])),
        "fourth-entry": log1p(max(steps[:4])),
        "furthest-entry": log1p(steps[-1]),
        "mean-entry": log1p(mean(steps)),
        "shortest-lane": log1p(min(lanes)),
        "mean-lane": log1p(mean(lanes)),
        "shortest-held-lane": log1p(min(held_lanes)),
        "mean-held-lane": log1p(mean(held_lanes)),
        "nearest-entry-lane": log1p(lanes[0]),
        "nearest-entry-doors": len(walks.doors.intersection(paths[0])),
        "trodden": log1p(len({square for path in paths for square in path})),
        "near-fronts": log1p(mean(fronts[:4])),
        "far-fronts": log1p(mean(fronts[4:])),
        "narrowest-front": log1p(min(fronts[2:])),
        "corridors-apart": log1p(max(nearest(walks.from_each_home[0], h) for h in walks.homes)),
    }
