"""The models and blips of a game, and the figures that each plays by."""

from msgspec import Struct

from hulkgen.forces.model import Model
from hulkgen.forces.profiles import FireMode, Profile, Roll, Troops, Weapon
from hulkgen.play.ground import OFF

BLIP, AMBUSH = "blip", "ambush"
NEVER = 1000
"""The AP of an action that an army does not have."""


class Gun(Struct, frozen=True, eq=False):
    """One way in which a model can shoot."""

    weapon_id: str
    weapon: Weapon
    mode_id: str
    mode: FireMode


class Kind:
    """What all models of one profile share."""

    def __init__(self, name: str, profile: Profile, troops: Troops) -> None:
        costs = troops.actions | profile.actions
        self.name, self.ap, self.target = name, profile.ap, profile.target
        self.forward, self.back = costs.get("forward", NEVER), costs.get("back", NEVER)
        self.turn, self.about = costs.get("turn", NEVER), costs.get("about", NEVER)
        self.gait = self.forward, self.back, self.turn, self.about
        """All that tells how one kind gets about from another."""
        self.door, self.assault = costs.get("door", NEVER), costs.get("assault", NEVER)
        self.overwatch = costs.get("overwatch", NEVER)
        self.reload = costs.get("reloading", NEVER)
        self.rolls: tuple[Roll, ...] = (
            profile.front,
            profile.side,
            profile.rear,
            profile.left or profile.side,
        )
        """Against a foe ahead, to the right, behind and to the left."""
        self.weapons = {name: troops.weapons[name] for name in profile.wargear}
        self.guns = [
            Gun(weapon_id, weapon, mode_id, mode)
            for weapon_id, weapon in self.weapons.items()
            for mode_id, mode in weapon.modes.items()
        ]
        self.area_guns = [g for g in self.guns if g.mode.fills_section or "arc" in g.mode.traits]
        self.aimed_guns = [gun for gun in self.guns if gun not in self.area_guns]
        self.watch_gun = next((gun for gun in self.guns if "overwatch" in gun.mode.traits), None)
        self.channels_psi = any(weapon.channels_psi for weapon in self.weapons.values())
        self.overload = next((w.overload for w in self.weapons.values() if w.overload), None)
        self.cuts = {target: ap for w in self.weapons.values() for target, ap in w.cuts.items()}
        self.grenade = next((gun for gun in self.guns if gun.weapon_id == troops.primes), None)
        """The one that he primes for Terminus."""
        self.prime = costs.get("terminus", NEVER) if self.grenade else NEVER


class Piece:
    """A model or a blip. All of this can be seen across the table."""

    __slots__ = (
        "ap",
        "can_enter_on",
        "entry",
        "facing",
        "fired",
        "has_acted",
        "id",
        "in_play",
        "is_blip",
        "is_marine",
        "jammed",
        "kind",
        "loaded",
        "misses",
        "model",
        "overwatch",
        "primed",
        "prone",
        "psi",
        "reloads",
        "square",
        "target",
        "turned_free",
    )

    def __init__(self, piece_id: str, kind: Kind, model: Model | None = None) -> None:
        self.id, self.kind, self.model = piece_id, kind, model
        self.is_marine = model is not None
        self.is_blip = kind.name in (BLIP, AMBUSH)
        self.in_play = True
        self.square, self.facing = OFF, 0
        self.entry = ""
        """The entry at which it waits, or by which it came."""
        self.can_enter_on = 0
        """The first turn in which it can step onto the board."""
        self.ap = 0
        self.has_acted = self.turned_free = False
        self.overwatch = self.jammed = self.prone = self.primed = False
        self.target: Piece | int | None = None
        self.misses = 0
        """The shots in a row that have missed `target`, which is a model or a square."""
        self.psi = model.psi if model else 0
        self.loaded: dict[str, int] = {}
        """Weapon -> the rounds in it, for those that are counted."""
        self.reloads: dict[str, int] = {}
        self.fired = 0
        """Rounds from a weapon that overheats."""
        for supply in model.supplies if model else ():
            left = max(supply.load * (1 + supply.reloads) - supply.spent, 0)
            self.reloads[supply.wargear] = spare = (left - 1) // supply.load if left else 0
            self.loaded[supply.wargear] = left - spare * supply.load

    def __repr__(self) -> str:
        return self.id

    def has_rounds(self, gun: Gun) -> bool:
        """Whether a gun is loaded with enough for one shot."""
        return self.loaded.get(gun.weapon_id, NEVER) >= gun.mode.rounds

    def has_ammunition(self, gun: Gun) -> bool:
        """Whether he can ever fire a gun again."""
        return self.has_rounds(gun) or self.reloads.get(gun.weapon_id, 0) > 0

    def can_burn(self) -> bool:
        """Whether he can still set a section on fire."""
        return any(g.mode.leaves == "flames" and self.has_ammunition(g) for g in self.kind.guns)

    def can_break(self, target: str) -> bool:
        """Whether he has any means left to destroy a door or a feature."""
        kind = self.kind
        if kind.rolls[0].bonus + self.psi >= 0 or target in kind.cuts:
            return True
        return any(target in gun.mode.scores and self.has_ammunition(gun) for gun in kind.guns)

    def load_of(self, weapon_id: str) -> int:
        """The rounds in a full load."""
        supplies = self.model.supplies if self.model else ()
        return next((supply.load for supply in supplies if supply.wargear == weapon_id), 0)
