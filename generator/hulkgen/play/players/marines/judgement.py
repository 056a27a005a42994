"""What a veteran Marine player weighs. The unit is the life of a Marine whom victory needs."""

from msgspec import Struct


class Judgement(Struct, frozen=True):
    pace: float = 0.3
    """One AP gained toward the goal."""
    spare_pace: float = 0.22
    """The share of that for a Marine whom victory does not need."""
    spare_life: float = 0.4
    """The life of such a Marine."""
    seconds: float = 0.5
    """How much the first of them counts as needed, in case of losses. The next, its square."""
    vanguard: float = 0.0
    """The share of the spare Marines who go in front, to stop and guard each side passage."""
    guarding: float = 1.0
    """How much it is worth to stand between a pack and its prey."""
    onward: float = 0.3
    """What a Genestealer still counts for in the turn in which it has killed."""
    relief: float = 0.7
    """How much of a pack's threat to the others goes with its share of dead."""
    last_chance: float = 0.0
    """Added to the life of one who is needed, and halved for each who could take his place."""
    kill: float = 0.15
    """One dead Genestealer."""
    spill: float = 0.3
    """Each that comes on over the body of the Marine in front."""
    jams: float = 0.6
    """The share of jams that command points will not put right."""
    later: float = 0.2
    """What an enemy counts for if it needs a second turn to arrive."""
    pursuit: float = 0.2
    """The same, for a guard who stands between it and the others."""
    entry: float = 1.0
    """The models to expect from an entry at which none waits."""
    shared: float = 0.3
    """How much of his own danger counts when the same pack already has a better prey."""
    unmoved: float = 0.8
    """How much the danger counts to a Marine who has still to move."""
    blocking: float = 0.95
    """Holding up another, as a share of that Marine's pace."""
    command: float = 0.1
    """One command point."""
    reserve: float = 2.0
    """The command points kept for the enemy's turn, when an attack is likely."""
    ammunition: float = 0.2
    """One round from a flamer."""
    daring: float = 0.6
    """How much `pace` grows with each turn in which nothing was gained."""
    team: float = 2.5
    """The Marines to send to each entry."""


JUDGEMENTS = {
    "race": Judgement(
        pace=0.39,
        spare_pace=0.49,
        guarding=0.61,
        relief=0.96,
        last_chance=0.18,
        kill=0.23,
        later=0.079,
        entry=0.45,
        shared=0.22,
        blocking=0.56,
        reserve=0.71,
        ammunition=0.13,
        daring=0.77,
    ),
    "burn": Judgement(
        guarding=0.71,
        onward=0.22,
        last_chance=0.18,
        kill=0.74,
        spill=0.46,
        later=0.078,
        entry=0.69,
        shared=0.47,
        unmoved=1.8,
        command=0.13,
        reserve=1.1,
        ammunition=0.13,
    ),
    "group": Judgement(
        pace=0.2,
        spare_life=0.77,
        vanguard=0.44,
        onward=0.46,
        last_chance=0.6,
        kill=0.27,
        spill=0.41,
        jams=0.15,
        later=0.036,
        entry=0.57,
        shared=0.18,
        blocking=1.2,
        command=0.31,
        ammunition=0.059,
        daring=0.35,
    ),
    "secure": Judgement(pace=0.1, kill=0.1, spill=0.4, entry=0.74, unmoved=0.46),
    "sweep": Judgement(
        pace=0.034,
        spare_pace=0.8,
        spare_life=0.83,
        kill=0.1,
        spill=0.44,
        later=0.14,
        shared=0.4,
        unmoved=0.5,
        command=0.13,
    ),
    "withdraw": Judgement(pace=0.06, kill=0.1, jams=0.4, command=0.15, reserve=6, ammunition=0.1),
    "hold": Judgement(kill=0.27, reserve=6, ammunition=0.4),
}
"""By the temper of the plan. They come from a random search over games on generated boards."""
