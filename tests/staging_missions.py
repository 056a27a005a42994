"""A named mission with its own rules, on a small map and with a few models.

In a map `m` and `M` are the first side's deployment zones, `n` and `N` the second side's, `o` and
`O` objectives, `e` an exit and `x` an entry. For the rest, see `staging.py`.
"""

from functools import cache

from msgspec import json
from msgspec.structs import replace

from hulkgen.board.model import Zone
from hulkgen.board.squares import way_out
from hulkgen.forces.armies.army_list import Kit, load_book
from hulkgen.forces.armies.squad_options import Outfit
from hulkgen.forces.build_side import Force, Recruits, muster
from hulkgen.forces.plan import SidePlan
from hulkgen.missions.making.facts import with_facts
from hulkgen.missions.making.generate import generate
from hulkgen.missions.model import Options
from hulkgen.play.game import Game
from hulkgen.words import Words
from play.referee import check_game
from staging import EAST, LIBRARY, WEST, Piece, at, board_of, letters


@cache
def rolled(scenario):
    return generate(LIBRARY, Options(), "1", scenario)


def _with_squads(side, squads):
    book = load_book(LIBRARY, side.army)
    kits = [[book.kit(m) if isinstance(m, str) else Kit(*m) for m in squad] for squad in squads]
    force = Force(tuple(Recruits(Outfit("squad", (), tuple(each), 0, False)) for each in kits))
    new = muster(book, Words(LIBRARY, "forces"), SidePlan(side.id, side.army), force).squads
    reserves = {squad.id for squad in side.squads if squad.reserve}
    return replace(side, squads=tuple(replace(it, reserve=it.id in reserves) for it in new))


def _zones(marks, sides):
    first, second, *_ = (side.id for side in sides)
    kinds = dict.fromkeys("mM", ("deployment", first)) | dict.fromkeys("nN", ("deployment", second))
    kinds |= dict.fromkeys("oO", ("objective", None)) | {"e": ("exit", sides[-1].id)}
    for letter, (kind, side) in kinds.items():
        squares = [square for square in marks if marks[square] == letter]
        ends = [square for square in squares if _is_an_end(marks, square)]
        if ends and kind != "objective":
            squares.sort(key=lambda square: square != ends[0])
            yield Zone(letter, kind, side, tuple(squares), facing=way_out(marks, ends[0]))
        elif squares:
            yield Zone(letter, kind, side, tuple(squares))


def _is_an_end(marks, square):
    return sum(abs(x - square[0]) + abs(y - square[1]) == 1 for x, y, _ in marks) == 1


class Named(Game):
    """`squads`: for each bought side, its squads as lists of kinds. `entries`: each `x`'s side,
    and after a space any group. `places`: where a model deploys, if not on the first free square.

    The first side deploys facing east, and the others west. A die that is not given is a 1, and a
    choice in mid-action is declined.
    """

    def __init__(
        self, mission, rows, *squads, entries=(), places=(), dice=(), cuts=(), doors="door", asks=()
    ):
        mission = rolled(mission) if isinstance(mission, str) else mission
        marks, places, self.asks = letters([rows]), dict(places), asks
        sides = [_with_squads(*each) for each in zip(mission.sides, squads, strict=False)]
        sides += mission.sides[len(sides) :]
        board = board_of(marks, cuts, doors)
        owners = (each.partition(" ") for each in entries)
        gates = [
            replace(e, side=s, group=g) for e, (s, _, g) in zip(board.entries, owners, strict=True)
        ]
        board = replace(board, zones=tuple(_zones(marks, sides)), entries=tuple(gates))
        self.us = sides[0].id
        self.mission = with_facts(LIBRARY, replace(mission, board=board, sides=tuple(sides)))
        super().__init__(self.mission, "1")
        self.rig(dice=list(dice))
        while self.ask == "deploy":
            who, facing = self.choice["who"], EAST if self.to_act == self.us else WEST
            square = at(*places[who]) if who in places else self.actions()[0]["at"]
            self.play({"do": "deploy", "at": square, "facing": facing})
        self._decline()

    def rig(self, **changes):
        return self._ask({"rig": changes})

    @property
    def choice(self):
        return self.view(self.to_act)["choice"]

    @property
    def ask(self):
        return self.to_act and self.choice["ask"]

    def _decline(self):
        while self.ask not in (None, "act", *self.asks):
            actions = self.actions()
            self.play({"do": "pass"} if {"do": "pass"} in actions else actions[0])

    def choose(self, do, *dice, **keys):
        self.rig(dice=list(dice))
        self.play({"do": do, **keys})
        self._decline()
        assert not self.rig()["left"], "some dice were not rolled"
        return self

    def do(self, who, do, *dice, **keys):
        return self.choose(do, *dice, who=who, **keys)

    def walk(self, who, *columns, y=0):
        for x in columns:
            self.do(who, "move", to=at(x, y))
        return self

    def shoot(self, who, weapon, x, *dice, y=0, **keys):
        return self.do(who, "shoot", *dice, weapon=weapon, at=at(x, y), **keys)

    def until(self, side):
        """On to that side's next phase, or to the end of the game."""
        self.choose("end")
        while self.to_act and self.shown["phase"] != side:
            self.choose("end")
        return self

    def put(self, side, kind, x, y=0, facing=WEST):
        piece = {"side": side, "kind": kind, "at": at(x, y), "entry": None, "facing": facing}
        return self.rig(place=[piece])["events"][0]["who"]

    def __getitem__(self, who):
        return Piece(self, self.us, who)

    @property
    def shown(self):
        return self.view(self.us)

    def refereed(self):
        """For a game that is over, and in which no piece was `put`."""
        check_game(json.decode(json.encode(self.mission)), self.record())
        return self

    def ways_in(self, who):
        entering = (it for it in self.actions() if it["do"] == "enter" and it["who"] == who)
        return [action["entry"] for action in entering]

    def events(self, do):
        return [event for event in self.record()["events"] if event["do"] == do]

    @property
    def phases(self):
        return [(event["turn"], event["side"]) for event in self.events("phase")]

    @property
    def lost(self):
        return [event["who"] for event in self.events("remove") if event["why"] == "lost"]
