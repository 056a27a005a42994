"""What a veteran Genestealer player weighs."""

from math import inf

from msgspec import Struct


class Cunning(Struct, frozen=True):
    """The figures are in steps, unless they say otherwise."""

    fire: float = 6.0
    """A detour worth taking to avoid fire that would kill about two in three."""
    hard_fight: float = 6.0
    """Added for a Marine who would surely win a close assault."""
    prize: float = 5.0
    """Added for a Marine whose death does not stop his side from winning."""
    straggler: float = 0.8
    """Added for each step by which a Marine trails the foremost in a race."""
    long_lane: float = 1.0
    """How much dearer a square is if it is too far from the gun to strike in the same turn."""
    pack: float = 2.0
    """The further models to gather for each such measure of fire."""
    racing_pack: float = 1.2
    """The same, when the Marines win by getting somewhere."""
    open_ground: float = 2.5
    """The further models to gather if the first cannot arrive this turn."""
    first_strike: float = 3.0
    """The further models to gather if their coming lets the Marines leave."""
    heavy_fire: float = inf
    """The measures of fire against which blips are turned over before they gather."""
    run_up: float = 3.0
    """The farthest from the end of cover that one joins a charge which it cannot finish."""
    largest_pack: float = 7.0
    patience: float = 10.0
    """The turns without a death after which it attacks with what it has."""
    held_back: float = 6.0
    """Added for an entry at which a new blip must wait."""
    may_be_secured: float = 14.0
    ahead: float = 0.7
    """Added for each step between an entry and the place that the Marines must reach."""
    detour: int | None = None
    """How much dearer than a Marine its goal must be, for it to turn on him. None: never."""


CUNNING = Cunning()
SIEGE = Cunning(
    fire=7.2,
    long_lane=4.6,
    hard_fight=2.2,
    pack=1.7,
    open_ground=2.0,
    heavy_fire=0.64,
    run_up=13.0,
    largest_pack=8.0,
    patience=5.5,
    held_back=4.0,
    detour=4,
)
"""For breaking through to a zone."""
