"""Weapons, other wargear, special rules and kinds of target, as the definitions state them."""

from msgspec import Struct
from msgspec.structs import replace

from hulkgen.forces.armies.figures import AUTOMATIC, NO_EFFECT, Blows, Few, Figure, Score, Shift
from hulkgen.forces.profiles import Aftermath, Effect, Trait
from hulkgen.values import Id

GENESTEALER = "genestealer"


class Shot(Struct, frozen=True):
    """One way to fire a weapon."""

    ap: Figure
    dice: Few
    score: Score
    """What kills a Genestealer. Other models follow from it, unless `against` names them."""
    against: dict[Id, Score] = {}
    name: str = ""
    range: Figure | None = None
    """None for no limit; 0 for a blast where the bearer stands."""
    nearest: Figure | None = None
    sustained: Figure | None = None
    """The most that repeated shots at one target add."""
    traits: tuple[Trait, ...] = ()
    effects: tuple[Effect, ...] = ()
    rounds: Few = Few(1)
    """How much of a counted load it spends."""
    leaves: Aftermath | None = None
    bullets: bool = False
    """Whether rubble can stop it."""

    @property
    def fills_section(self) -> bool:
        return "section" in self.traits or "thrown" in self.traits


class Item(Struct, frozen=True):
    name: str
    text: str = ""
    shots: dict[Id, Shot] = {}
    load: Figure | None = None
    """Shots in the weapon; None when they are not counted."""
    loads: dict[str, Figure] = {}
    """In place of `load`, where each kind of round is counted apart."""
    reloads: Figure | None = None
    """Those that come with the weapon."""
    front: Blows = Blows()
    flank: Blows = Blows()
    """What it adds in close assault against the side or the rear."""
    left: Blows = Blows()
    """What it adds besides, against the left side."""
    rules: tuple[Id, ...] = ()
    actions: dict[Id, Figure] = {}
    """What these cost its bearer, in place of his army's figures."""
    cuts: dict[Id, Figure] = {}
    """Target -> the AP for which it is cut away with no roll."""
    channels_psi: bool = False
    overload: Shot | None = None
    overheats: Figure | None = None
    """The rounds after which a triple brings on its `explosion`."""
    explosion: Shot | None = None
    hit_as: Id = ""
    """The target that it is, if it stands on squares of its own."""
    stows: tuple[Id, ...] = ()
    """What its gunner has if he leaves it."""
    text_is_data: bool = False
    """Whether the keys above hold all that `text` says, so that it can be simulated."""

    def without_overwatch(self) -> "Item":
        """A weapon jams only on overwatch, so that goes too."""
        shots = {
            mode: replace(
                shot, traits=tuple(t for t in shot.traits if t not in ("overwatch", "jams"))
            )
            for mode, shot in self.shots.items()
        }
        return replace(self, shots=shots)


class Clause(Struct, frozen=True):
    """Part of a rule, which is printed only where it can matter."""

    text: str
    needs: tuple[Id, ...] = ()
    """Some side must have one: wargear, a rule, `cards`, or what a shot is, does or leaves."""
    is_own: bool = False
    """Whether that must be the side whose rule it is."""


class SpecialRule(Struct, frozen=True):
    title: str
    text: str
    clauses: tuple[Id, ...] = ()
    """These follow the text."""
    brought_by: tuple[Id, ...] = ()
    """It is printed for any side that has one of these, which are as a clause's `needs`."""
    replaces: Id = ""
    """Another rule, in whose place this one is printed."""
    needs: Id = ""
    """Wargear without which it is not printed."""
    needs_reloads: bool = False
    """Whether it is printed only for a side that has a reload."""
    second_chance: bool = False
    """Whether a model with this rule must lose an assault twice to die."""
    ap: Figure | None = None
    """The figure in AP that the text gives."""
    primes: Id = ""
    """The grenade that it lets a Marine prime."""
    names: tuple[Id, ...] = ()
    """The ranks, models, targets and wargear that the text lists."""
    drops: tuple[Id, ...] = ()
    """The rules, actions and models that its side plays without, which can include `timer`."""


class Target(Struct, frozen=True):
    """A column of the weapon table. Without `like`, only weapons that name it can harm it."""

    name: str
    like: Id = ""
    shift: Shift | None = None
    """Added to the score needed against `like`."""
    section_like: Id = ""
    """In place of `like`, for weapons that fill a section."""
    shrugs: bool = False
    """Whether a score shifted past 6 has no effect, or stays 6."""
    terrain: tuple[Id, ...] = ()
    """The features that put it on the table."""
    hits: Few = Few(1)
    """The dice of one roll that must reach the score."""


class Armoury(Struct, frozen=True):
    items: dict[Id, Item] = {}
    rules: dict[Id, SpecialRule] = {}
    targets: dict[Id, Target] = {}
    clauses: dict[Id, Clause] = {}

    def plus(self, other: "Armoury") -> "Armoury":
        return Armoury(
            self.items | other.items,
            self.rules | other.rules,
            self.targets | other.targets,
            self.clauses | other.clauses,
        )

    def score(self, shot: Shot, target_id: str) -> Score:
        """What each die needs in order to kill or destroy a target."""
        if target_id in shot.against:
            return shot.against[target_id]
        if target_id == GENESTEALER:
            return shot.score
        target = self.targets[target_id]
        if not (like := (shot.fills_section and target.section_like) or target.like):
            return Score.of(NO_EFFECT, shot.score.origin)
        score = self.score(shot, like)
        if shot.dice < target.hits and score != AUTOMATIC:
            return Score.of(NO_EFFECT, target.hits.origin)
        if target.shift is None or score in (AUTOMATIC, NO_EFFECT):
            return score
        shifted = min(max(score + target.shift, 1), NO_EFFECT if target.shrugs else 6)
        origin = score.origin if target.shift.origin == "published" else target.shift.origin
        return Score.of(shifted, origin)
