"""What a veteran Marine player weighs. The unit is the life of a Marine whom victory needs."""

from msgspec import Struct


class Judgement(Struct, frozen=True):
    pace: float = 0.3
    """One AP gained toward the goal."""
    spare_pace: float = 0.22
    """The share of that for a Marine whom victory does not need."""
    spare_life: float = 0.4
    """The life of such a Marine. It can be over 1, where every gun counts."""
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
    reserve: int = 2
    """The command points kept for the enemy's turn, when an attack is likely."""
    ammunition: float = 0.2
    """One round from a flamer."""
    daring: float = 0.6
    """How much `pace` grows with each turn in which nothing was gained."""
    closing_up: float = 1.0
    """How much `pace` grows for one who trails the rest, and shrinks for one who leads them."""
    team: float = 2.5
    """The Marines to send to each entry."""
    blip: float = 1.5
    """The models to fear from a blip on the board."""
    in_danger: float = 0.25
    """What a Marine must stand to lose before he is given a second thought."""
    worth_a_blast: float = 0.3
    """The least that must be at stake before a blast is thought of."""
    shots_for_overwatch: int = 4
    """The shots that overwatch must promise before it is bought in the enemy's turn."""
    early_fire: int = 0
    """The steps sooner than its last chance at which a command point is spent on a shot."""


JUDGEMENTS = {
    "race": Judgement(
        pace=0.33,
        spare_pace=0.53,
        spare_life=0.32,
        seconds=0.58,
        guarding=0.52,
        onward=0.19,
        relief=0.81,
        last_chance=0.11,
        kill=0.31,
        spill=0.47,
        jams=0.7,
        later=0.043,
        pursuit=0.26,
        entry=0.44,
        shared=0.26,
        unmoved=0.92,
        blocking=0.5,
        command=0.14,
        reserve=0,
        ammunition=0.14,
        daring=1.6,
    ),
    "burn": Judgement(
        pace=0.28,
        spare_life=0.63,
        seconds=0.37,
        guarding=0.5,
        onward=0.14,
        relief=0.62,
        last_chance=0.087,
        kill=1.1,
        spill=0.4,
        jams=0.93,
        later=0.088,
        pursuit=0.29,
        unmoved=1.4,
        blocking=1.2,
        command=0.19,
        reserve=0,
        ammunition=0.15,
        daring=1.8,
        closing_up=0.69,
        blip=1.1,
        in_danger=0.1,
        worth_a_blast=0.22,
        shots_for_overwatch=6,
        early_fire=-1,
    ),
    "group": Judgement(
        pace=0.19,
        spare_pace=0.4,
        spare_life=1.4,
        seconds=0.37,
        vanguard=0.22,
        guarding=0.57,
        onward=0.83,
        relief=1.4,
        last_chance=0.26,
        kill=0.46,
        spill=0.27,
        jams=0.23,
        later=0.023,
        pursuit=0.15,
        entry=0.33,
        shared=0.076,
        unmoved=0.7,
        blocking=1.1,
        command=0.24,
        reserve=3,
        ammunition=0.077,
        daring=1.1,
        closing_up=2.0,
        blip=1.1,
        in_danger=0.096,
        shots_for_overwatch=8,
        early_fire=1,
    ),
    "secure": Judgement(
        pace=0.12,
        spare_pace=0.12,
        seconds=0.38,
        guarding=0.28,
        relief=1.5,
        kill=0.14,
        spill=0.14,
        jams=0.44,
        later=0.052,
        pursuit=0.14,
        entry=0.28,
        shared=0.36,
        blocking=0.58,
        command=0.13,
        reserve=1,
        ammunition=0.081,
        daring=0.49,
        closing_up=0.75,
        team=1.5,
        blip=0.81,
        in_danger=0.21,
        early_fire=-1,
    ),
    "sweep": Judgement(
        pace=0.011,
        spare_pace=0.52,
        spare_life=0.53,
        seconds=0.61,
        guarding=0.17,
        onward=0.41,
        relief=0.81,
        kill=0.12,
        spill=0.22,
        jams=1.0,
        later=0.025,
        entry=0.45,
        shared=0.39,
        unmoved=0.43,
        blocking=1.3,
        command=0.34,
        reserve=3,
        ammunition=0.26,
        blip=1.0,
        in_danger=0.5,
        shots_for_overwatch=10,
    ),
    "withdraw": Judgement(pace=0.06, kill=0.1, jams=0.4, command=0.15, reserve=6, ammunition=0.1),
    "hold": Judgement(pace=0.1, kill=0.27, reserve=6, ammunition=0.4),
    "defend": Judgement(
        pace=0.2,
        guarding=0.11,
        kill=0.73,
        spill=0.15,
        jams=0.89,
        later=0.096,
        entry=1.4,
        command=0.32,
        reserve=6,
        ammunition=0.84,
        in_danger=0.2,
        shots_for_overwatch=5,
        early_fire=4,
    ),
}
"""By the temper of the plan. Most come from a random search over games on generated boards."""
