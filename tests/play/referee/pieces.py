"""A model or a blip, and how one is made from its mission's figures."""

from collections import Counter
from dataclasses import dataclass, field

from .geometry import block, step_from, turned

BLIPS = ("blip", "ambush", "blob")
ORK_BLIP_AP = 5
SIDES = ("front", "side", "rear")
DREADNOUGHT_TURNS = {"turn": 2, "about": 4}


@dataclass(eq=False)
class Piece:
    id: str
    side: str
    kind: str
    square: tuple | None
    facing: str | None
    profile: dict
    costs: dict
    weapons: dict
    """Those of its side, by id."""
    entry: str | None = None
    ap: int = 0
    acted: bool = False
    last: dict = field(default_factory=dict)
    """Its latest action."""
    must_wait: bool = False
    overwatch: bool = False
    guard: bool = False
    jammed: bool = False
    prone: bool = False
    primed: bool = False
    misses: tuple = (None, 0)
    """The target that it keeps firing at, and the misses so far."""
    model: dict = field(default_factory=dict)
    loaded: dict = field(default_factory=dict)
    reloads: dict = field(default_factory=dict)
    fired: Counter = field(default_factory=Counter)
    has_reloaded: bool = False
    psi: int = 0
    foe: "Piece | None" = None
    turned_free: bool = False
    stance: bool = False
    frozen: bool = False
    stuck: bool = False
    dancing: bool = False
    misses_a_turn: bool = False
    blow: int = 0
    """What a rule adds to its next attack, which is free."""
    free_step: tuple | None = None
    attacked: "Piece | None" = None
    credit: Counter = field(default_factory=Counter)
    """Weapon -> the AP already paid for its shots."""
    salvo: int = 0
    drugs: set = field(default_factory=set)
    has_known: set = field(default_factory=set)
    """The rules that freeze a model only once."""
    face_up: bool = False
    regrows_on: int = 0
    is_large: bool = False
    gun: "Piece | None" = None
    """A gunner's Tarantula, which has the profile of whoever `manned` it, and may have a `fuse`."""
    manned: dict | None = None
    fuse: int | None = None
    webbed: bool = False
    this_turn: set = field(default_factory=set)
    """What it has declared, and the shots that it has once a turn."""
    recharging: dict = field(default_factory=dict)
    """Weapon -> how many of its own turns must begin before it fires again."""

    @property
    def is_blip(self):
        return self.kind in BLIPS

    @property
    def gear(self):
        return {name: self.weapons[name] for name in self.profile.get("wargear", ())}

    def has_rule(self, rule):
        return rule in self.profile.get("rules", ())

    def is_named_by(self, rule):
        return rule in self.profile.get("named_by", ())

    @property
    def body(self):
        if not self.square or not self.is_large:
            return [self.square] if self.square else []
        if self.kind == "gun":
            return [self.square, step_from(self.square, turned(self.facing, 2))]
        return block(self.square)

    @property
    def footprint(self):
        return self.body + (self.gun.body if self.gun else [])

    @property
    def eyes(self):
        """The front squares, from which it fires."""
        body = self.footprint
        return [square for square in body if step_from(square, self.facing) not in body]


def new_piece(table, event):
    troops, kind = table.mission["troops"][event["side"]], event["kind"]
    model = table.models[event["side"]].get(event["who"], {})
    if kind in BLIPS:
        profile = {"ap": troops["actions"].get("blips", ORK_BLIP_AP)}
    elif kind == "leader":
        brought = (step["leader"] for it in table.twists for step in it["do"] if "leader" in step)
        figures = table.rules.get("leader") or {"ap": 6, "dice": 4} | next(brought)
        usual = troops["profiles"][0]
        fewer = {s: figures["dice"] - usual["front"]["dice"] + usual[s]["dice"] for s in SIDES}
        profile = usual | {"ap": figures["ap"]} | {s: {"dice": n} for s, n in fewer.items()}
    else:
        gear = model.get("wargear")
        fits = [p for p in troops["profiles"] if gear is None or p.get("wargear", []) == gear]
        profile = next((p for p in fits if p["kind"] == kind), None)
        if not profile or kind != model.get("profile", kind):
            return None
    turns = DREADNOUGHT_TURNS if "dreadnought" in profile.get("rules", ()) else {}
    is_small = table.is_hive and "carnifex" in profile.get("rules", ())
    piece = Piece(
        event["who"],
        event["side"],
        kind,
        tuple(event["at"]) if event.get("at") else None,
        event.get("facing"),
        profile,
        troops["actions"] | profile.get("actions", {}) | turns,
        troops.get("weapons", {}),
        event.get("entry"),
        model=model,
        psi=model.get("psi", 0),
        is_large=profile.get("large", False) and not is_small and "fends" not in profile,
    )
    piece.ap = table.full_ap(piece)
    for name, weapon in piece.gear.items():
        if "load" in weapon and not model:
            piece.loaded[name] = weapon["load"]
    for supply in model.get("supplies", ()):
        used_loads, used = divmod(supply.get("spent", 0), supply["load"])
        reloads = supply.get("reloads", 0) - used_loads
        name = supply["wargear"]
        piece.loaded[(name, "second") if name in piece.loaded else name] = (
            supply["load"] - used if reloads >= 0 else 0
        )
        piece.reloads[name] = max(reloads, 0)
    return piece
