"""What is on the table, what can be seen from where, and what the rules still demand."""

from collections import Counter, defaultdict

from .geometry import around, beside, distance, gates, is_within, offset, step_from
from .pieces import new_piece


class Foul(AssertionError):
    """The record breaks a rule."""


def require(holds, rule):
    if not holds:
        raise Foul(rule)


def square_of(at):
    return None if at is None else tuple(at)


class Table:
    def __init__(self, mission, events):
        self.mission, self.events, self.at = mission, events, 0
        board = mission["board"]
        self.sides = {side["id"]: side for side in mission["sides"]}
        self.us = mission["sides"][0]["id"]
        self.them = self.foes_of(self.us)[-1]
        """The side of blips, if there is one."""
        self.blips = self.sides[self.them].get("blips")
        self.rules = {rule["name"]: rule["params"] for rule in mission["rules"]}
        self.customs = {rule for it in mission["troops"].values() for rule in it.get("rules", ())}
        """The named rules of the two armies, which an edition changes."""
        self.models = {
            name: {
                model["id"] if name == self.us else f"{name}-{model['id']}": model
                for squad in side.get("squads", ())
                for model in squad["models"]
            }
            for name, side in self.sides.items()
        }
        self.reserves = {side: set(models) for side, models in self.models.items()}
        """The bought models that are still to come into play."""
        self.arrival_dice, self.groups, self.opener = [], {}, self.us
        self.fell_this_turn, self.fallen, self.harms = [], [], {}
        """The bodies that can be looted, those that may rise, and how each victim is to die."""
        self.cheers, self.solos, self.shokk_round = [], {}, None
        self.shaken, self.tied, self.rematch = [], (), None
        """The Cyclones that must be rolled for, who has just tied, and a fight to be won again."""
        self.mines, self.fields, self.finds, self.searched, self.ablaze = {}, {}, {}, [], set()
        self.decided = None
        self.laid = defaultdict(set)
        """The squares of each side's marks of each kind, which together are `marks`."""
        self.section = {}
        for section in board["sections"]:
            squares = frozenset(map(tuple, section["squares"]))
            self.section |= dict.fromkeys(squares, squares)
        self.is_hive = board.get("style") == "hive"
        if self.is_hive:
            floor = set(self.section)
            self.section = {s: frozenset(floor & {s, *around(s)}) for s in floor}
        self.sphincters = [tuple(d["square"]) for d in board["doors"] if d["kind"] == "sphincter"]
        troops = str(mission["troops"])
        self.has_dread = "'terror'" in troops or "'pariah'" in troops
        self.entries = {entry["id"]: entry for entry in board["entries"]}
        self.secured = {entry["id"] for entry in board["entries"] if entry["secured"]}
        self.doors = {tuple(door["square"]): "shut" for door in board["doors"]}
        self.features = {tuple(f["square"]): f["kind"] for f in board["features"]}
        self.leads_to = {tuple(f["square"]): tuple(f["to"]) for f in board["features"] if "to" in f}
        self.wrecked, self.marks, self.burnt = set(), {}, set()
        self.pieces, self.gone = {}, {}

        self.turn, self.side, self.command = 0, None, Counter()
        self.command_bonus = 0
        self.scorcher = None
        """The fire mode whose flames strike again at each step."""
        self.acting = self.latest = self.faller = None
        """Whose activation it is, the latest action, and who is falling."""
        self.due = Counter()
        """Results that must be recorded before anyone acts again."""
        self.allowed = set()
        """Results that may be."""
        self.provoker, self.fired_at_it, self.witnesses = None, set(), set()
        """The enemy that has just acted, who has fired at it, and who may answer it."""
        self.answered = set()
        """The sides that have done so."""
        self.unsighted = set()
        """Those who did not see it until a gun blew up, and so need not fire."""
        self.count = Counter()
        """Running totals for the game."""
        self.this_turn = Counter()
        self.turned_over, self.lord_is_due = None, False
        self.declared = None
        self.ambush_turns = []
        """The turn of each solo ambush, as its die gave it."""
        self.solo = "solo" in self.rules
        self.twists, self.happened, self.twist_turn = mission.get("twists", ()), {}, 0
        """The turns in which each has happened, and the turn that they have been counted to."""
        self.purged, self.worked, self.bearer = [], [], None
        prize = self.goal("carry").get("prize")
        self.prize = {square for square, kind in self.features.items() if kind == prize}

    # Sides

    def team_of(self, side):
        team = self.sides[side].get("team")
        return [
            name for name, it in self.sides.items() if name == side or team == it.get("team", 0)
        ]

    def foes_of(self, side):
        return [name for name in self.sides if name not in self.team_of(side)]

    def rules_of(self, side):
        return self.mission["troops"][side].get("rules", ())

    def plays_by(self, piece, rule):
        """Whether its army, its profile or its wargear has a special rule."""
        carried = (rule in weapon.get("rules", ()) for weapon in piece.gear.values())
        return rule in self.rules_of(piece.side) or piece.has_rule(rule) or any(carried)

    def has_extended_turn(self, side):
        """Such a turn ends with fire striking again, and the next side's overwatch lifted."""
        return any(rule.endswith("-turn") for rule in self.rules_of(side))

    def entries_of(self, side):
        return [name for name, entry in self.entries.items() if entry["side"] == side]

    def squad_of(self, piece):
        return next(s for s in self.sides[piece.side]["squads"] if piece.model in s["models"])

    # Goals and twists

    def goal(self, when):
        return next((goal for goal in self.mission["victory"] if goal["when"] == when), {})

    def steps_of(self, twist):
        """Each effect of a twist that has happened: its name, its figures and its age in turns."""
        return [
            (name, figures, self.twist_turn - turn - figures.get("after", 0))
            for turn in self.happened.get(twist["id"], [])[-1:]
            for step in twist["do"]
            for name, figures in step.items()
        ]

    def in_force(self, effect, side=None):
        whom = {self.us: "us", self.them: "them"}.get(side)
        return [
            figures
            for twist in self.twists
            for name, figures, age in self.steps_of(twist)
            if name == effect and figures.get("side") == whom
            if 0 <= age < figures.get("turns", age + 1)
        ]

    def sway(self, effect, figure, side=None):
        return sum(figures[figure] for figures in self.in_force(effect, side))

    def full_ap(self, piece):
        slowed = self.goal("carry").get("slows", 0) if piece is self.bearer else 0
        return max(piece.profile["ap"] + self.sway("pace", "ap", piece.side) - slowed, 0)

    # Pieces

    @property
    def marines(self):
        """The models on the board that blips must beware of."""
        return self.facing(self.them)

    def own(self, side):
        return [p for p in self.pieces.values() if p.side == side and p.kind != "gun"]

    def facing(self, side):
        """The models on the board that are a side's foes."""
        foes = (piece for foe in self.foes_of(side) for piece in self.own(foe))
        return [piece for piece in foes if piece.square and not piece.is_blip]

    @property
    def enemies(self):
        return self.own(self.them)

    def piece(self, event):
        require(event["who"] in self.pieces, "only a piece in play can do anything")
        return self.pieces[event["who"]]

    def known(self, who):
        """A piece, whether or not it is still in play."""
        return self.pieces.get(who) or self.gone[who][0]

    def new_piece(self, event):
        piece = new_piece(self, event)
        require(piece, "the side has no such model")
        return piece

    def piece_at(self, square):
        for piece in self.pieces.values():
            if piece.square == square or (piece.is_large and square in piece.body):
                return piece
        return None

    def kill(self, piece, harm=("wrecks", "section")):
        """The `harm` matters to those who can rise again."""
        if not self.due["killed", piece.id]:
            self.due["killed", piece.id], self.harms[piece.id] = 1, set(harm)

    def knock_down(self, piece):
        """Whether it falls. The largest never do."""
        falls = not (piece.is_blip or piece.is_large or piece.gun or piece.has_rule("carnifex"))
        self.due["prone", piece.id] += falls
        return falls

    def has_a_model(self, square):
        piece = self.piece_at(square)
        return piece is not None and not (
            piece.is_blip or piece.kind == "gun" or piece.has_rule("squigs")
        )

    def how_many(self, side, why):
        return sum(piece.side == side and cause == why for piece, cause in self.gone.values())

    def zones(self, kind):
        zones = self.mission["board"]["zones"]
        return [set(map(tuple, zone["squares"])) for zone in zones if zone["kind"] == kind]

    def in_zone(self, kind, square):
        return any(square in zone for zone in self.zones(kind))

    def settle(self, *result):
        """A result is recorded. It must have been demanded, or at least allowed."""
        if self.due[result]:
            self.due[result] -= 1
        else:
            require(result in self.allowed, f"nothing that happened causes {result}")
            self.allowed.remove(result)

    # Squares

    def terrain(self, square):
        """The properties of what is on a square. A wreck has none, unless it still blocks."""
        terrain = self.mission.get("terrain", {}).get(self.features.get(square), {})
        if self.features.get(square) == "pitfall" and not terrain:
            return {"marines_fall": 1}
        return terrain if square not in self.wrecked or terrain.get("wreck_blocks") else {}

    def is_solid(self, square):
        return (
            square not in self.section
            or self.doors.get(square) == "shut"
            or square in self.fields
            or self.terrain(square).get("blocks_step", False)
        )

    def lay_marks(self):
        """Where two kinds lie on a square, the one that bars the way counts."""
        kinds = sorted(self.laid, key=lambda key: ("smoke", "flames", "melt").index(key[1]))
        self.marks = {square: key[1] for key in kinds for square in self.laid[key]}

    def sections_of(self, squares):
        return frozenset(other for square in squares for other in self.section[square])

    def has_room(self, piece, squares):
        others = (self.piece_at(square) for square in squares)
        is_empty = all(other in (None, piece, piece.gun) for other in others)
        return is_empty and not any(map(self.is_solid, squares))

    def rubble_ap(self, piece, squares):
        if any(map(piece.has_rule, ("skimmer", "ghostly", "squigs"))):
            return 0
        entered = (square for square in squares if square not in piece.footprint)
        return max((self.terrain(square).get("extra_ap", 0) for square in entered), default=0)

    def faces(self, piece, square):
        if piece.has_rule("squigs"):
            return square in beside(piece.square)
        return any(step_from(eye, piece.facing) == square for eye in piece.eyes)

    def is_free(self, square):
        barred = self.is_solid(square) or self.marks.get(square) in ("flames", "melt")
        return not barred and not self.piece_at(square)

    def is_opaque(self, square):
        return (
            square not in self.section
            or self.doors.get(square) == "shut"
            or square in self.marks
            or square in self.ablaze
            or self.terrain(square).get("blocks_sight", False)
            or self.has_a_model(square)
            or ("solid-blips" in self.customs and self.piece_at(square) is not None)
        )

    def thing_at(self, square):
        """The kind of target that a shut door or a whole feature is, if there is one."""
        if self.doors.get(square) == "shut":
            return "door"
        return None if square in self.wrecked else self.terrain(square).get("attacked_as")

    def holes(self, square):
        """The squares straight above and below that a ladder or a pitfall opens on."""
        ends = [end for start, end in self.leads_to.items() if start == square]
        return {*ends, *(start for start, end in self.leads_to.items() if end == square)}

    def walks_from(self, starts):
        """Steps as solo play counts them: through doors, by any hole, and round what blocks."""
        terrain = self.mission.get("terrain", {})
        blocked = {
            tuple(f["square"])
            for f in self.mission["board"]["features"]
            if terrain[f["kind"]].get("blocks_step") and not terrain[f["kind"]].get("is_door")
        }
        steps = dict.fromkeys(starts, 0)
        queue = list(steps)
        for square in queue:
            for other in (*beside(square), *self.holes(square)):
                if other in self.section and other not in blocked and other not in steps:
                    steps[other] = steps[square] + 1
                    queue.append(other)
        return steps

    # Sight

    def sees(self, marine, square, arc=False, hidden_by=()):
        """Whether a square is in his front 180° or, for `arc`, his front 90°, and not hidden."""
        if marine.prone or square is None:
            return False
        if any(distance(marine.square, square) > it["squares"] for it in self.in_force("sight")):
            return False
        if square[2] != marine.square[2]:
            return self._sees_through_a_hole(marine, square, arc)
        eyes = marine.eyes if marine.is_large or marine.gun else [marine.square]
        if arc:
            offsets = (offset(eye, marine.facing, square) for eye in eyes)
            if square in self.fields or all(ahead < abs(aside) for ahead, aside in offsets):
                return False
        eyes = [*eyes, marine.square] if marine.gun else eyes
        return any(self._has_a_line(marine, eye, square, arc, hidden_by) for eye in eyes)

    def _has_a_line(self, piece, eye, square, is_a_shot, hidden_by):
        if offset(eye, piece.facing, square)[0] < 0 and not piece.has_rule("squigs"):
            return False
        clear = set(piece.body)
        if self.sphincters and self.is_the_brood(piece.side):
            clear |= {s for s in self.sphincters if s not in self.marks and not self.has_a_model(s)}

        def blocks(other):
            return (other not in clear and self.is_opaque(other)) or (
                is_a_shot and (other in self.fields or other in hidden_by)
            )

        return not any(all(map(blocks, gate)) for gate in gates(eye, square))

    def is_the_brood(self, side):
        return bool(self.sides[side].get("blips")) and "ork-blips" not in self.rules_of(side)

    def _sees_through_a_hole(self, marine, square, arc):
        """He sees the other end of a hole that he is on or beside, and the square beyond it."""
        for hole in (marine.square, *around(marine.square)):
            is_plugged = hole != marine.square and self.has_a_model(hole)
            if is_plugged or not self.sees(marine, hole, arc):
                continue
            x, y = hole[0] - marine.square[0], hole[1] - marine.square[1]
            for end in self.holes(hole):
                beyond = end[0] + x, end[1] + y, end[2]
                if square == end or (square == beyond and not self.is_opaque(end)):
                    return True
        return False

    def is_seen(self, square):
        return any(self.sees(marine, square) for marine in self.marines)

    def is_next_to_a_marine(self, square):
        return any(is_within(1, s, square) for marine in self.marines for s in marine.footprint)

    def can_secure(self, marine, entry):
        square = tuple(self.entries[entry]["square"])
        return (
            "secure-entries" in self.rules
            and marine.side in self.team_of(self.us)
            and is_within(1, marine.square, square)
            and self.sees(marine, square)
            and self.entries[entry]["side"] == self.them
            and self.piece_at(square) not in self.enemies
        )

    def in_range(self, marine, square, mode):
        reach = max(distance(marine.square, square), abs(marine.square[2] - square[2]))
        return mode.get("nearest", 0) <= reach <= mode.get("range", reach)
