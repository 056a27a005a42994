"""A weapon's dice, matched one throw at a time to what they were rolled against.

The record lists them as they were rolled: for the fallen, newest first, and then square by square
in reading order. A sweep takes the nearest first.
"""

from .geometry import distance, gates, offset, reading_order
from .table import require


def check_dice(dice, count=None):
    require(all(die in range(1, 7) for die in dice), "a die shows 1 to 6")
    require(count in (None, len(dice)), f"it rolls {count} dice")


def fills_a_section(mode):
    return bool({"section", "thrown"} & {*mode.get("traits", ())})


def target_kind(table, piece):
    """A blip is hit as the models behind it are."""
    profile = table.mission["troops"][piece.side]["profiles"][0] if piece.is_blip else piece.profile
    return profile["target"]


class Volley:
    """Used in a `with`, at whose end every die of the event must be accounted for."""

    def __init__(self, table, firer, mode, event):
        self.table, self.firer, self.mode, self.event = table, firer, mode, event
        self.effects = mode.get("effects", ())
        self.throws, self.covers = [], 0

    def __enter__(self):
        return self

    def __exit__(self, fault, *_):
        if not fault:
            check_dice(self.event["dice"], sum(map(len, self.throws)))
            check_dice(self.event.get("cover", []), self.covers)

    def throw(self, count):
        used = sum(map(len, self.throws))
        self.throws.append(self.event["dice"][used : used + count])
        check_dice(self.throws[-1], count)
        return self.throws[-1]

    def hits(self, kind, bonus=0):
        score = self.mode["scores"].get(kind)
        if not score:
            return score == 0
        # One who needs a 1 adds a die, and misses only if all show 1.
        dice = self.throw(self.mode["dice"] + (score - bonus <= 1))
        hits = sum(die >= max(score - bonus, 2) for die in dice)
        return hits >= self.mode.get("hits", {}).get(kind, 1)

    def strike(self, square, bonus=0):
        """Whether what is on a square is gone."""
        table, piece = self.table, self.table.piece_at(square)
        kind = target_kind(table, piece) if piece else table.thing_at(square)
        if kind is None or self._is_proof(piece, square):
            return False
        bonus += self._bonus(piece)
        is_a_blob = piece and piece.kind == "blob"
        if not (is_a_blob or self.hits(kind, bonus)) or self._is_stopped(square):
            return False
        if piece:
            return self.wound(piece, kind, bonus)
        table.due["destroy", square] += 1
        return True

    def wound(self, piece, kind, bonus=0):
        table, is_automatic = self.table, self.mode["scores"].get(kind) == 0
        if {"trips", "webs"} & {*self.effects}:
            piece.webbed |= table.knock_down(piece) and "webs" in self.effects
            return False
        if table.plays_by(piece, "phase-shift") and not is_automatic and not self.hits(kind, bonus):
            table.due["phase-shift", piece.id] += 1
            return False
        harm = {"wrecks", "vortex"} & {*self.effects}
        harm |= {"wrecks"} if is_automatic else set()
        table.kill(piece, harm | ({"section"} if fills_a_section(self.mode) else set()))
        return True

    def fill(self, squares):
        for body in reversed(self.table.fallen) if fills_a_section(self.mode) else ():
            if body.square in squares and self.hits(body.profile["target"]):
                is_undone = body.face_up and "vortex" not in self.effects
                self.table.due["face-down" if is_undone else "destroyed", body.id] += 1
        struck = set()
        for square in sorted(squares, key=reading_order):
            piece = self.table.piece_at(square)
            if not piece or not (piece in struck or self.table.due["killed", piece.id]):
                self.strike(square)
            struck.add(piece)

    def sweep(self):
        """Everything in the fire arc, and then whatever each kill uncovers."""
        table, done = self.table, set(self.firer.footprint)
        before = dict(table.pieces), dict(table.doors), set(table.wrecked)
        while found := [square for square in self._targets() if square not in done]:
            square = min(found, key=lambda it: (self._range(it), reading_order(it)))
            piece = table.piece_at(square)
            done |= {*piece.body} if piece else {square}
            if not self.strike(square):
                continue
            if piece:
                del table.pieces[piece.id]
            elif table.doors.get(square) == "shut":
                table.doors[square] = "destroyed"
            else:
                table.wrecked.add(square)
        table.pieces, table.doors, table.wrecked = before

    def _range(self, square):
        eye = self.firer.eyes[0]
        return max(distance(eye, square), abs(eye[2] - square[2]))

    def _targets(self):
        table = self.table
        squares = {square for piece in table.pieces.values() for square in piece.body}
        squares |= {square for square in (*table.doors, *table.features) if table.thing_at(square)}
        blips = {piece.square for piece in table.pieces.values() if piece.is_blip}
        return [it for it in squares if table.sees(self.firer, it, arc=True, hidden_by=blips)]

    def _is_proof(self, piece, square):
        table, is_a_blast = self.table, fills_a_section(self.mode)
        if not piece:
            return self.mode.get("bullets") and table.terrain(square).get("bulletproof")
        if "bio" in self.mode.get("traits", ()) and piece.side in table.team_of(self.firer.side):
            return True
        if piece.gun and not is_a_blast:  # A Tarantula shields its gunner from shots in its arc.
            ahead, aside = offset(piece.gun.square, piece.facing, self.firer.square)
            return ahead >= abs(aside)
        return piece.kind == "blob" and not is_a_blast

    def _bonus(self, target):
        bonus = self.table.sway("aim", "bonus", self.firer.side) if self.mode.get("bullets") else 0
        bonus += 2 * ("aim" in self.firer.drugs)
        if target:
            bonus -= 2 * ("dodge" in target.drugs) + self.table.plays_by(target, "domino-field")
        return bonus

    def _is_stopped(self, at):
        """Whether rubble on the way stops a hit."""
        table, start = self.table, self.firer.square
        if not self.mode.get("bullets") or not start:
            return False
        scores = [table.terrain(at).get("cover")]
        for gate in gates(start, at) if at[2] == start[2] else ():
            covers = [table.terrain(square).get("cover") for square in gate]
            if all(cover or table.is_opaque(s) for cover, s in zip(covers, gate, strict=True)):
                scores += covers
        scores = [score for score in scores if score]
        dice = self.event.get("cover", [])[self.covers : self.covers + len(scores)]
        self.covers += len(scores)
        return any(die >= score for die, score in zip(dice, scores, strict=False))
