"""Small positions for the engine, drawn in letters, with dice that a test can set.

In a map a space is wall and `.` is floor. Digits are the Marines, in the order of `marines`. `G` is
a Genestealer, `B` a blip, `?` an ambush blip, `+` a door and `x` an entry, lettered from A.
`d`, `o` and `e` are squares of a deployment, objective and exit zone. For the rest, see `FEATURES`.
"""

import re
from collections import Counter, defaultdict
from fractions import Fraction
from functools import cache
from itertools import product
from math import prod

import pytest
from msgspec.structs import replace

from hulkgen.board.model import Board, Door, Entry, Feature, Section, Zone
from hulkgen.board.squares import way_out
from hulkgen.errors import Refusal
from hulkgen.forces.armies.army_list import Kit, load_book
from hulkgen.forces.armies.squad_options import Outfit
from hulkgen.forces.build_side import Force, Recruits, muster
from hulkgen.forces.plan import SidePlan
from hulkgen.library import Library
from hulkgen.missions.making.facts import with_facts
from hulkgen.missions.making.generate import generate
from hulkgen.missions.model import Options, Rule
from hulkgen.missions.rules.victory import Last
from hulkgen.play.game import Game
from hulkgen.play.reasons import ILLEGAL
from hulkgen.words import Words

LIBRARY = Library()
US, THEM = "marines", "stealers"
NORTH, EAST, SOUTH, WEST = "north", "east", "south", "west"
FACES = range(1, 7)
ENEMIES = {"G": "genestealer", "B": "blip", "?": "ambush"}
FEATURES = {
    "r": "rubble",
    "c": "crate",
    "k": "bulkhead",
    "t": "cryo-tank",
    "l": "ladder",
    "p": "pitfall",
    "u": "chute",
    "a": "cache",
    "w": "controls",
    "L": "leader",
    "b": "blip",
    "C": "console",
    "R": "relic",
    "v": "twist-vent",
    "g": "generator",
    "i": "idol",
    "A": "acid-cell",
}
ZONES = {"d": "deployment", "o": "objective", "e": "exit", "E": "exit"}


@cache
def base_mission(edition="first"):
    return generate(LIBRARY.under(edition), Options(points=10), "1", "raid")


def letters(decks):
    return {
        (x, y, deck): letter
        for deck, rows in enumerate(decks)
        for y, row in enumerate(rows.strip("\n").split("\n"))
        for x, letter in enumerate(row)
        if letter != " "
    }


def board_of(marks, cuts, doors="door"):
    """A new section starts at each column in `cuts`."""
    sections = defaultdict(list)
    for square in marks:
        sections[square[2], sum(square[0] >= cut for cut in cuts)].append(square)

    def where(letter):
        return [square for square in marks if marks[square] == letter]

    def leads(square, letter):
        x, y, deck = square
        other = (x, y, 1 - deck)
        return other if letter in "lp" and other in marks else None

    return Board(
        tiles=(),
        style="hive" if doors == "sphincter" else "hulk",
        sections=tuple(Section(n, "unknown", tuple(s)) for n, s in enumerate(sections.values())),
        doors=tuple(Door(doors, square) for square in where("+")),
        entries=tuple(
            Entry("ABCDEF"[n], "stealers", square, way_out(marks, square), False)
            for n, square in enumerate(where("x"))
        ),
        zones=tuple(
            Zone(letter, kind, "marines", tuple(where(letter)))
            for letter, kind in ZONES.items()
            if where(letter)
        ),
        features=tuple(
            Feature(
                FEATURES[letter], square, "Vent" if letter == "v" else "", leads(square, letter)
            )
            for square, letter in marks.items()
            if letter in FEATURES
        ),
    )


def staged_mission(
    *decks,
    marines=("storm-bolter",),
    army="terminators",
    cuts=(),
    rules=(),
    victory=(),
    twists=(),
    blips=(),
    army_rules=(),
    library=LIBRARY,
    enemy="genestealers",
    foes=(),
    doors="door",
):
    """The mission for a map. A Marine is a kind of model, or a kind and his wargear.

    `foes` gives a letter of the map to each kind of another `enemy`, whose blips hide the first.
    """
    book = load_book(library, army)
    kits = [book.kit(m) if isinstance(m, str) else Kit(*m) for m in marines]
    force = Force((Recruits(Outfit("squad", (), tuple(kits), 0, False)),))
    ours = muster(book, Words(library, "forces"), SidePlan(US, army, rules=army_rules), force)
    base = base_mission(library.edition.id)
    theirs = base.sides[1]
    supply = replace(theirs.blips, **{"start": 0, "per_turn": 2, "total": 20, **dict(blips)})
    if enemy != "genestealers":
        kinds = tuple(dict(foes).values()) or ("genestealer",)
        supply = replace(supply, cup={"1": 9}, contents={"1": ({kinds[0]: 1},)})
        theirs = replace(theirs, army=enemy, profiles=kinds)
    named = {"deploy-anywhere": {"side": US}, **dict(rules)}
    mission = replace(
        base,
        board=board_of(letters(decks), cuts, doors),
        sides=(ours, replace(theirs, blips=supply)),
        rules=tuple(Rule(name, params, "special", name) for name, params in named.items()),
        twists=twists,
        victory=tuple(victory) or (Last(side=US, turns=50),),
    )
    return with_facts(library, mission)


def guns_of(mission, model):
    """Each way in which a model can fire, as the keys of an action."""
    weapons, found = mission.troops[US].weapons, []
    for weapon in filter(weapons.__contains__, model.wargear):
        modes = weapons[weapon].modes
        if len(modes) == 1:
            found.append({"weapon": weapon})
        else:
            found += [{"weapon": weapon, "mode": mode} for mode in modes]
    return found


def refused(reason):
    """Expect the refusal that `play/reasons.py` has under this name."""
    return pytest.raises(Refusal, match=re.escape(ILLEGAL[reason]))


def at(x, y=0, deck=0):
    return [x, y, deck]


class OutOfDice(Exception):
    pass


class Piece:
    """A piece as it now stands. Its attributes are the keys of a piece in its side's view."""

    def __init__(self, play, side, id):
        self.play, self.side, self.id = play, side, id

    def _shown(self):
        return next((p for p in self.play.view(self.side)["pieces"] if p["id"] == self.id), None)

    @property
    def in_play(self):
        return self._shown() is not None

    def __getattr__(self, key):
        return self._shown()[key]


class Staged(Game):
    """A position in the Marines' first turn, in which only the dice that a test gives are rolled.

    A choice in mid-action is declined, unless its kind is among `asks`, which a test answers with
    `choose`. `first_dice` are those rolled before the Marines' first action. With a `keeper`, one
    Genestealer waits where it can never come on, so that no test ends for want of enemies.
    """

    def __init__(
        self,
        *decks,
        command=0,
        behind=1,
        facing=EAST,
        enemy_facing=WEST,
        asks=(),
        first_dice=(),
        keeper=True,
        seed="1",
        **staging,
    ):
        mission = staged_mission(*decks, **staging)
        super().__init__(mission, seed)
        self._guns = {model.id: guns_of(mission, model) for model in mission.sides[0].models}
        self.asks, self._enemy_ids, self._marine_ids = asks, [], []
        marks, self._kinds = letters(decks), ENEMIES | dict(staging.get("foes", ()))
        self._keeper = (
            self.put("blip" if "foes" in staging else "genestealer", None).id if keeper else None
        )
        if not keeper:
            self._put_enemies(marks, enemy_facing, behind)
        self.set_dice(first_dice)
        while self.ask == "deploy":
            self._marine_ids.append(self.choice["who"])
            number = str(len(self._marine_ids))
            square = next(square for square, letter in marks.items() if letter == number)
            self.play({"do": "deploy", "at": square, "facing": facing})
        self._decline()
        self.rig(dice=[], command=[US, command])
        if keeper:  # Only now, so that a blip in sight waits for the first action.
            self._put_enemies(marks, enemy_facing, behind)

    def _put_enemies(self, marks, facing, behind):
        for square, letter in marks.items():
            if letter in self._kinds:
                self._enemy_ids.append(self.put(self._kinds[letter], square, facing, behind).id)

    def rig(self, **changes):
        """The engine's one private hook, which `rules/rig.rs` explains."""
        return self._ask({"rig": changes})

    def put(self, kind, square, facing=WEST, hides=1, entry=None):
        """Bring an enemy into play, on a square or waiting at an entry."""
        piece = {"kind": kind, "at": square, "entry": entry, "facing": facing, "hides": hides}
        (placed,) = self.rig(place=[{"side": THEM, **piece}])["events"]
        return Piece(self, THEM, placed["who"])

    def set_dice(self, dice):
        self.rig(dice=list(dice))
        return self

    def choose(self, do, *dice, **keys):
        """Play an action, which must roll just these dice if any are given."""
        if dice:
            self.set_dice(dice)
        self.play({"do": do, **keys})
        self._decline()
        rolled = self.rig()
        if rolled["lacked"]:
            raise OutOfDice
        assert not (dice and rolled["left"]), "some dice were not rolled"
        return self

    def _decline(self):
        while self.ask not in (None, "act", *self.asks):
            actions = self.actions()
            facing_west = [action for action in actions if action.get("facing") == WEST]
            self.play({"do": "pass"} if {"do": "pass"} in actions else (facing_west or actions)[0])

    def do(self, piece, do, *dice, **keys):
        return self.choose(do, *dice, who=piece.id, **keys)

    def step(self, piece, x, y=0, *dice, deck=0):
        return self.do(piece, "move", *dice, to=at(x, y, deck))

    def assault(self, piece, x, *dice, y=0, deck=0):
        return self.do(piece, "assault", *dice, at=at(x, y, deck))

    def shoot(self, x, *dice, y=0, deck=0, gun=""):
        """The first Marine fires the weapon or mode so named, or else the first that he has."""
        guns = self._guns[self.marine.id]
        keys = next(keys for keys in guns if not gun or gun in keys.values())
        return self.do(self.marine, "shoot", *dice, at=at(x, y, deck), **keys)

    def enemy_turn(self, *dice):
        return self.choose("end", *dice)

    def next_turn(self, die=1):
        """On to the Marines' next phase, with this die for their command points."""
        if self.shown["phase"] == US:
            self.enemy_turn()
        if self.ask == "reinforce":
            self.choose("pass")
        return self.set_dice([die]).choose("end")

    @property
    def shown(self):
        """The Marines' view."""
        return self.view(US)

    @property
    def choice(self):
        return self.view(self.to_act)["choice"] if self.to_act else None

    @property
    def ask(self):
        return self.to_act and self.choice["ask"]

    @property
    def command(self):
        return self.shown["command"]

    @property
    def kills(self):
        return self.shown["sides"][US]["kills"]

    @property
    def blips_left(self):
        return self.shown["sides"][THEM]["blips_left"]

    @property
    def marines(self):
        return [Piece(self, US, id) for id in self._marine_ids]

    @property
    def enemies(self):
        """Those on the map, in reading order."""
        return [Piece(self, THEM, id) for id in self._enemy_ids]

    @property
    def marine(self):
        return self.marines[0]

    @property
    def enemy(self):
        return self.enemies[0]

    def pieces(self, kind):
        """The enemies of a kind that are now in play."""
        found = [p for p in self.shown["pieces"] if p["kind"] == kind and p["id"] != self._keeper]
        return [Piece(self, THEM, piece["id"]) for piece in found]

    def sees(self, x, y=0, deck=0):
        return at(x, y, deck) in self.shown["seen"]

    def events(self, do):
        return [event for event in self.record()["events"] if event["do"] == do]

    @property
    def destroyed(self):
        return [event["at"] for event in self.events("destroy")]

    @property
    def ending(self):
        """The winner and why, once the game is over."""
        return next(((end["winner"], end["why"]) for end in self.events("end")), None)


game = Staged


def throws(handfuls):
    """Each way in which some handfuls of dice can fall, with the number of orders that it has."""
    each = [Counter(tuple(sorted(t)) for t in product(FACES, repeat=dice)) for dice in handfuls]
    for parts in product(*(ways.items() for ways in each)):
        yield sum((dice for dice, _ in parts), ()), prod(orders for _, orders in parts)


def exact(start, steps, summary, handfuls=()):
    """The chance of each summary after some steps, found by trying every throw of the dice.

    Throws that leave the same summary after a step are followed up only once. To save time,
    the `handfuls` with which each step begins are tried in one order alone.
    """

    def outcomes(before, step, dice):
        play = before.copy().set_dice(dice)
        try:
            step(play)
        except OutOfDice:
            for face in FACES:
                yield from outcomes(before, step, (*dice, face))
        else:
            yield play, Fraction(1, 6 ** len(dice))

    games, chances = {None: start}, {None: Fraction(1)}
    for step in steps:
        reached, merged = {}, Counter()
        for state, before in games.items():
            for dice, orders in throws(handfuls):
                for play, chance in outcomes(before, step, dice):
                    found = summary(play)
                    reached.setdefault(found, play)
                    merged[found] += chances[state] * chance * orders
        games, chances = reached, merged
    return chances
