"""How a side's models move, shoot and fight, as a mission file holds it."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from hulkgen.values import Count

Trait = Literal["move", "overwatch", "jams", "section", "thrown", "arc", "bio"]
Effect = Literal[
    "bursts",  # The weapon's mode that `follows` strikes each model next to the victim.
    "follows",  # It is not fired by itself.
    "once",  # A turn.
    "paired",  # Each pair of its dice is a gun that can jam.
    "recharges",  # The weapon cannot fire in its next turn.
    "salvo",  # More can follow for nothing, at the risk of a fall.
    "shatters",  # The mode that `follows` strikes the section.
    "shokk",  # It fires a Gretchin.
    "spends",  # The firer misses his next turn.
    "trips",  # A hit knocks prone, and does not kill.
    "vortex",
    "watch-only",
    "webs",  # The same as `trips`, and the victim is helpless.
    "wrecks",  # It allows no Self Repair.
]
"""What a shot does that the table of weapons has no column for. Its weapon's text says so."""
Aftermath = Literal["flames", "smoke", "melt"]
"""What a shot leaves behind until the end of the enemy's turn."""

Dice = Annotated[int, Meta(ge=0, le=20)]


class Roll(Struct, frozen=True, omit_defaults=True):
    """A close assault roll."""

    dice: Dice
    bonus: int = 0
    parries: Dice = 0
    adds_lowest: bool = False
    """Whether its lowest die is added to its highest."""


class FireMode(Struct, frozen=True, omit_defaults=True):
    """One way to fire a weapon."""

    ap: Count
    dice: Dice
    scores: dict[str, Annotated[int, Meta(ge=0, le=6)]]
    """Target -> what a die needs. 0 kills with no roll, and a target left out is not harmed."""
    range: Count | None = None
    """None for no limit."""
    nearest: Count = 0
    sustained: Count = 0
    rounds: Count = 1
    """How much of a counted load it spends."""
    traits: tuple[Trait, ...] = ()
    effects: tuple[Effect, ...] = ()
    leaves: Aftermath | None = None
    bullets: bool = False
    """Whether rubble can stop it."""
    hits: dict[str, Dice] = {}
    """Target -> the dice of one roll that must reach the score, where one is not enough."""

    @property
    def fills_section(self) -> bool:
        return "section" in self.traits or "thrown" in self.traits


class Weapon(Struct, frozen=True, omit_defaults=True):
    """A piece of wargear. What it adds to a close assault is in its bearer's profile."""

    name: str
    modes: dict[str, FireMode] = {}
    cuts: dict[str, Count] = {}
    """Target -> the AP for which it is cut away with no roll."""
    channels_psi: bool = False
    overload: FireMode | None = None
    """What it does to its bearer's section if he sets it off."""
    overheats: Count | None = None
    """The rounds after which a triple blows it up."""
    explosion: FireMode | None = None
    """What that does to the squares around its bearer."""
    rules: tuple[str, ...] = ()
    """Its special rules. Its own id is among them if its text holds more than these figures."""
    named_by: tuple[str, ...] = ()
    """The rules in play whose text lists it."""
    load: Count | None = None
    """For a bearer who has no line on a force sheet."""
    hit_as: str = ""
    """The target that it is, if it stands on squares of its own."""
    stows: tuple[str, ...] = ()
    """What its gunner has if he leaves it."""


class Profile(Struct, frozen=True, omit_defaults=True):
    """A kind of model with one set of wargear."""

    kind: str
    title: str
    ap: Count
    target: str
    """The score that a weapon needs against it is filed under this."""
    front: Roll
    side: Roll
    rear: Roll
    left: Roll | None = None
    """In place of `side`, for an attack from its left."""
    wargear: tuple[str, ...] = ()
    actions: dict[str, Count] = {}
    """The costs that differ from its army's."""
    rules: tuple[str, ...] = ()
    named_by: tuple[str, ...] = ()
    """The rules in play whose text lists it or its wargear, as Terror does those who are immune."""
    repair: Dice | None = None
    repairs_alone: bool = False
    fends: Dice | None = None
    """It cannot fight, and lives through an assault only on this score."""
    large: bool = False
    side_command: Count | None = None
    """While one is on the board, a side with no command points has a D6 and this many more."""
    in_place_of: Dice | None = None
    """Once a mission, one can take the place of a blip that hides this many."""


class Troops(Struct, frozen=True, omit_defaults=True):
    """The figures of every model and weapon that one side can put in play."""

    actions: dict[str, Count]
    """Action -> AP. A special rule that has a figure in AP is filed under its id."""
    profiles: tuple[Profile, ...]
    weapons: dict[str, Weapon] = {}
    rules: tuple[str, ...] = ()
    """The special rules of the whole side."""
    primes: str = ""
    """The grenade that a Marine primes for Terminus."""
    phase_out: Count | None = None
    """It vanishes once no more than this many are left of those who can repair themselves."""
    miniatures: Count | None = None
    """The most models from blips that are in play at once, if that is not the usual 20."""

    def profile(self, kind: str, wargear: tuple[str, ...] | None = None) -> Profile | None:
        """The profile of a model, or None if the pack that defined it was not at hand."""
        for profile in self.profiles:
            if profile.kind == kind and wargear in (None, profile.wargear):
                return profile
        return None
