"""Small positions for the engine, drawn in letters, with dice that a test can set.

In a map a space is wall and `.` is floor. Digits are the Marines, in the order of `marines`. `G` is
a Genestealer, `B` a blip, `?` an ambush blip, `+` a door and `x` an entry, lettered from A.
`d`, `o` and `e` are squares of a deployment, objective and exit zone. For the rest, see `FEATURES`.
"""

from collections import defaultdict
from fractions import Fraction
from functools import cache

from msgspec.structs import replace

from hulkgen.board.model import Board, Door, Entry, Feature, Section, Zone
from hulkgen.board.squares import way_out
from hulkgen.forces.armies.army_list import Kit, load_book
from hulkgen.forces.armies.squad_options import Outfit
from hulkgen.forces.build_side import Force, Recruits, muster
from hulkgen.forces.plan import SidePlan
from hulkgen.library import Library
from hulkgen.missions.making.facts import with_facts
from hulkgen.missions.making.generate import generate
from hulkgen.missions.model import Options, Rule
from hulkgen.missions.rules.victory import Last
from hulkgen.play import actions
from hulkgen.play.engine import turns
from hulkgen.play.engine.acting import enemy_acts, marine_acts
from hulkgen.play.engine.match import Match
from hulkgen.play.pieces import Piece
from hulkgen.play.setup import prepare
from hulkgen.play.view import Reinforcements, Stance
from hulkgen.words import Words

LIBRARY = Library()
NORTH, EAST, SOUTH, WEST = range(4)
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
}
ZONES = {"d": "deployment", "o": "objective", "e": "exit"}


class OutOfDice(Exception):
    pass


class Puppet:
    """A player who does what a test has told him to, and otherwise nothing."""

    def __init__(self):
        self.replies, self.psi, self.overload = [], 0, False
        self.arrivals, self.placed, self.offers = Reinforcements([]), 0, []
        self.ambush_at = None

    def reply(self, enemy, watchers):
        return self.replies.pop(0) if self.replies else None

    def psi_to_spend(self, marine, enemy):
        return self.psi

    def overloads(self, marine, attacker):
        return self.overload

    def stand_brood(self, blip, free, count):
        self.placed += 1
        return [Stance(square, WEST) for square in [blip.square, *free][:count]]

    def reinforce(self, most, may_ambush):
        self.offers.append((most, may_ambush))
        return self.arrivals

    def place_ambush(self, allowed):
        return self.ambush_at

    def calls_off(self):
        return True


@cache
def base_mission():
    return generate(LIBRARY, Options(points=10), "1", "raid")


def letters(decks):
    return {
        (x, y, deck): letter
        for deck, rows in enumerate(decks)
        for y, row in enumerate(rows.strip("\n").split("\n"))
        for x, letter in enumerate(row)
        if letter != " "
    }


def board_of(marks, cuts):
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
        sections=tuple(Section(n, "unknown", tuple(s)) for n, s in enumerate(sections.values())),
        doors=tuple(Door("door", square) for square in where("+")),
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
            Feature(FEATURES[letter], square, to=leads(square, letter))
            for square, letter in marks.items()
            if letter in FEATURES
        ),
    )


def stage(
    *decks,
    marines=("storm-bolter",),
    army="terminators",
    cuts=(),
    rules=(),
    victory=(),
    blips=(),
    army_rules=(),
    library=LIBRARY,
):
    """The set-up for a map. A Marine is a kind of model, or a kind and his wargear."""
    book = load_book(library, army)
    kits = [book.kit(m) if isinstance(m, str) else Kit(*m) for m in marines]
    force = Force((Recruits(Outfit("squad", (), tuple(kits), 0, False)),))
    ours = muster(
        book, Words(library, "forces"), SidePlan("marines", army, rules=army_rules), force
    )
    base, marks = base_mission(), letters(decks)
    theirs = base.sides[1]
    supply = replace(theirs.blips, **{"per_turn": 2, "total": 20, **dict(blips)})
    named = {"deploy-anywhere": {"side": "marines"}, **dict(rules)}
    mission = replace(
        base,
        board=board_of(marks, cuts),
        sides=(ours, replace(theirs, blips=supply)),
        rules=tuple(Rule(name, params, "special", name) for name, params in named.items()),
        victory=tuple(victory) or (Last(side="marines", turns=50),),
    )
    setup = prepare(with_facts(library, mission))
    setup.marks = marks
    return setup


class Game:
    """A staged position in the Marines' first turn. Marines face east, and Genestealers west."""

    def __init__(self, setup, command=0, behind=1, solo=False, seed="1"):
        self.match = match = Match(setup, seed, record=True, solo=solo)
        self.setup, self.position = setup, match.position
        match.marine_player, match.stealer_player = self.ours, self.theirs = Puppet(), Puppet()
        self.dice = []
        match.fraction = self._next_die
        self.marines, self.enemies = [], []
        for number, model in enumerate(setup.marines.models, 1):
            square = next(s for s, letter in setup.marks.items() if letter == str(number))
            marine = Piece(model.id, setup.marine_kinds[model.id], model)
            self.position.marines.append(marine)
            match.place(marine, setup.ground.number[square], EAST)
            self.marines.append(marine)
        for square, letter in setup.marks.items():
            if letter in "GB?":
                kind = {"G": "genestealer", "B": "blip", "?": "ambush"}[letter]
                piece = match.new_enemy(setup.enemy_kinds[kind], "")
                match.place(piece, setup.ground.number[square], WEST)
                self.enemies.append(piece)
                if piece.is_blip:
                    match.cup.hidden[piece] = [setup.ambusher] * behind
                    self.position.ambushes_drawn += letter == "?"
        self.marine, self.enemy = self.marines[0], next(iter(self.enemies), None)
        # One waits where it can never come on, so that no test ends for want of enemies.
        self.keeper = match.new_enemy(setup.ambusher, "nowhere")
        self.position.turn = 1
        turns.hand_over(match, to_marines=True)
        match.marine_view.command = command

    def _next_die(self):
        if not self.dice:
            raise OutOfDice
        return (self.dice.pop(0) - 0.5) / 6

    @property
    def command(self):
        return self.match.marine_view.command

    def at(self, x, y=0, deck=0):
        return self.setup.ground.number[x, y, deck]

    def do(self, action, *dice):
        """Carry out an action, which must roll just these dice."""
        self.dice += dice
        (marine_acts if action.piece.is_marine else enemy_acts)(self.match, action)
        assert not dice or not self.dice, "some dice were not rolled"
        return self

    def step(self, piece, x, y=0, *dice, deck=0):
        return self.do(actions.Step(piece, self.at(x, y, deck)), *dice)

    def gun(self, name="", marine=None):
        guns = (marine or self.marine).kind.guns
        return next(gun for gun in guns if name in ("", gun.weapon_id, gun.mode_id))

    def shoot(self, x, *dice, y=0, deck=0, gun="", marine=None):
        marine = marine or self.marine
        return self.do(actions.Shoot(marine, self.gun(gun, marine), self.at(x, y, deck)), *dice)

    def enemy_turn(self):
        turns.hand_over(self.match, to_marines=False)
        return self

    def next_turn(self, die=1):
        turns.end_turn(self.match)
        self.position.turn += 1
        self.dice.append(die)
        turns.begin_marines_phase(self.match)
        return self

    def events(self, do):
        return [event for event in self.match.events if event["do"] == do]


def game(*decks, command=0, behind=1, solo=False, **staging):
    return Game(stage(*decks, **staging), command, behind, solo)


def exact(start, steps, summary):
    """The chance of each summary after some steps, found by trying every throw of the dice.

    Throws that leave the same summary after a step are followed up only once.
    """

    def outcomes(dice, done):
        play = start()
        play.dice = list(dice)
        try:
            for step in steps[:done]:
                step(play)
        except OutOfDice:
            for face in range(1, 7):
                for rolled, found, chance in outcomes((*dice, face), done):
                    yield rolled, found, chance / 6
        else:
            yield dice, summary(play), Fraction(1)

    states = {None: ((), Fraction(1))}
    for done in range(1, len(steps) + 1):
        merged = {}
        for dice, before in states.values():
            for rolled, found, chance in outcomes(dice, done):
                first, so_far = merged.get(found, (rolled, 0))
                merged[found] = first, so_far + before * chance
        states = merged
    return {found: chance for found, (_, chance) in states.items()}
