"""What a veteran Marine player weighs. The unit is the life of one Marine."""

from msgspec import Struct


class Judgement(Struct):
    pace: float = 0.1
    """One AP gained toward the goal."""
    kill: float = 0.15
    """One dead Genestealer."""
    spill: float = 0.3
    """Each that comes on over the body of the Marine in front."""
    jams: float = 0.6
    """The share of jams that command points will not put right."""
    later: float = 0.2
    """What an enemy counts for if it needs a second turn to arrive."""
    entry: float = 1.0
    """The models to expect from an entry at which none waits."""
    shared: float = 0.3
    """How much of his own danger counts when the same pack already has a better prey."""
    unmoved: float = 0.5
    """How much the danger to a Marine who has not yet moved counts."""
    blocking: float = 0.5
    """For each Marine whom he holds up, as a share of `pace`."""
    command: float = 0.06
    """One command point."""
    reserve: float = 2.0
    """The command points kept for the enemy's turn, when an attack is likely."""
    ammunition: float = 0.25
    """One round from a flamer."""
    daring: float = 0.5
    """How much `pace` grows with each turn in which nothing was gained."""


JUDGEMENTS = {
    "race": Judgement(),
    "group": Judgement(),
    "sweep": Judgement(pace=0.06),
    "hold": Judgement(pace=0.03, kill=0.2, reserve=6, ammunition=0.4, daring=0),
}
"""By the kind of plan."""
