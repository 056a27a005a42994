"""The blips that start in play, and those that each turn brings."""

from hulkgen.missions.rules.named import Ambush, Lair, StartApart
from hulkgen.play.actions import IllegalAction
from hulkgen.play.engine.match import Match
from hulkgen.play.ground import OFF, each
from hulkgen.play.pieces import AMBUSH, BLIP, Piece
from hulkgen.play.setup import LEADER

MOST_WAITING = 3
HOLDS_BACK_WITHIN = 6
MOST_AMBUSHES_IN_PLAY = 2
AMBUSH_RANGE = 6


def new_blip(match: Match, entry: str, square: int = OFF) -> Piece:
    """A blip from the cup, at an entry or on a square. It is not charged to the total."""
    blip = match.new_enemy(match.setup.enemy_kinds[BLIP], entry)
    match.cup.draw(blip)
    match.place(blip, square, 0)
    return blip


def charge(match: Match, blips: int) -> None:
    match.position.blips_drawn += blips
    if match.position.blips_left is not None:
        match.position.blips_left -= blips
        match.must_judge = True


def affordable(match: Match, blips: int) -> int:
    """How many of some blips the total, the entries and the mission still allow."""
    position = match.position
    if position.jettisoned or not position.open_entries():
        return 0
    return blips if position.blips_left is None else min(blips, position.blips_left)


def allowance(match: Match) -> tuple[int, bool]:
    """This turn's reinforcements, and whether the die makes one of them an ambush blip."""
    if die := match.setup.blips.die:
        draw = die[(match.roll_for("reinforcements") - 1) % len(die)]
        return draw.blips + min(draw.ambush, 1), draw.ambush > 0
    return match.position.blips_a_turn(match.position.turn), False


def may_ambush(match: Match) -> bool:
    position, most = match.position, match.setup.blips.ambush
    rule = match.setup.mission.named(Ambush)
    if position.jettisoned or (rule and rule.counted and position.blips_left == 0):
        return False
    has_more = most is None or position.ambushes_drawn < most
    return has_more and position.ambushes_in_play() < MOST_AMBUSHES_IN_PLAY


def fill_lair(match: Match) -> list[Piece]:
    """Place the pieces that start on marked squares, and give the blips among them."""
    setup = match.setup
    if LEADER in setup.enemy_kinds:
        for square in each(setup.squares_of(LEADER)):
            match.place(match.new_enemy(setup.enemy_kinds[LEADER], ""), square, 0)
    if not setup.mission.named(Lair):
        return []
    return [new_blip(match, "", square) for square in each(setup.squares_of(BLIP))]


def place_starting_blips(match: Match) -> None:
    fill_lair(match)
    if not (count := affordable(match, match.setup.blips.start)):
        return
    apart = match.setup.mission.named(StartApart) is not None
    entries = match.stealer_player.start_blips(count, apart)
    most_apart = min(len(entries), len(match.position.open_entries()))
    if len(entries) > count or (apart and len(set(entries)) < most_apart):
        raise IllegalAction("the starting blips cannot go there")
    for entry in entries:
        _arrive(match, entry)


def reinforce(match: Match) -> bool:
    """Place this turn's blips, and give whether an ambush blip is to follow at its end."""
    position = match.position
    most, rolled_ambush = allowance(match)
    can_ambush = most > 0 and may_ambush(match) and (rolled_ambush or not match.setup.blips.die)
    if rolled_ambush and not can_ambush:
        most -= 1
    entries, ambush = match.stealer_player.reinforce(most, can_ambush)
    blips = most - 1 if ambush or (rolled_ambush and can_ambush) else most
    if len(entries) > affordable(match, blips) or (ambush and not can_ambush):
        raise IllegalAction("those are too many reinforcements")
    for entry in entries:
        near = match.ground.within(match.setup.entries[entry].square, HOLDS_BACK_WITHIN)
        blip = _arrive(match, entry)
        if near & position.marine_squares:
            blip.can_enter_on = position.turn + 1
    return ambush


def _arrive(match: Match, entry: str) -> Piece:
    waiting = sum(piece.is_blip for piece in match.position.waiting_at(entry))
    if entry not in match.position.open_entries() or waiting >= MOST_WAITING:
        raise IllegalAction(f"no blip can come to entry {entry}")
    charge(match, 1)
    return new_blip(match, entry)


def place_ambush(match: Match) -> None:
    """On an empty square, out of sight and far from every Marine. With none, it is lost."""
    position, ground = match.position, match.ground
    position.ambushes_drawn += 1
    allowed = ground.all & ~(position.filled | position.flames | position.seen())
    for marine in position.marines:
        allowed &= ~ground.within(marine.square, AMBUSH_RANGE - 1)
    if not allowed:
        return
    square = match.stealer_player.place_ambush(allowed)
    if not allowed >> square & 1:
        raise IllegalAction("an ambush blip cannot go there")
    blip = match.new_enemy(match.setup.enemy_kinds[AMBUSH], "")
    match.cup.draw_ambush(blip)
    match.place(blip, square, 0)
