"""Reinforcements and ambushes by the solo rules, which leave the Genestealers no choice."""

from collections.abc import Iterable

from hulkgen.play.engine.blips import charge_for_ambush, reveal
from hulkgen.play.engine.match import Match
from hulkgen.play.engine.reinforcements import (
    affordable,
    allowance,
    charge,
    fill_lair,
    may_ambush,
    new_blip,
)
from hulkgen.play.ground import OFF
from hulkgen.play.pieces import AMBUSH, Piece
from hulkgen.play.solo_walks import ambush_squares, entries_by_distance


def begin(match: Match) -> None:
    _convert(match, fill_lair(match))
    _bring_on(match, match.setup.blips.start)
    if match.setup.blips.ambush != 0 and not match.setup.blips.die:
        match.next_ambush = match.roll_for("ambush")


def reinforce(match: Match) -> None:
    position = match.position
    most, ambush = allowance(match)
    if match.next_ambush and position.turn >= match.next_ambush and most:
        ambush = may_ambush(match)
        match.next_ambush = position.turn + match.roll_for("ambush") if ambush else 0
    if ambush:
        most -= 1
        if may_ambush(match):
            _spring_ambush(match)
    _bring_on(match, most)


def _bring_on(match: Match, wanted: int) -> None:
    """One to an entry, nearest first. Those beyond the number of entries are lost."""
    count = affordable(match, wanted)
    charge(match, count)
    if count:
        entries = entries_by_distance(match.position)[:count]
        _convert(match, [new_blip(match, entry) for entry in entries])


def _convert(match: Match, blips: Iterable[Piece]) -> None:
    for blip in blips:
        reveal(match, blip, match.stealer_player)
    match.cup.put_back()


def _spring_ambush(match: Match) -> None:
    position = match.position
    position.ambushes_drawn += 1
    blip = Piece(AMBUSH, match.setup.enemy_kinds[AMBUSH])
    match.cup.draw_ambush(blip)
    is_real = bool(match.cup.turn_over(blip))
    match.log("ambush", real=is_real)
    if not is_real:
        match.false_alarms += 1
        return
    charge_for_ambush(match)
    allowed = ambush_squares(position)
    if allowed and position.spare_miniatures():
        square = match.stealer_player.place_ambush(allowed)
        assert square != OFF and allowed >> square & 1
        match.place(match.new_enemy(match.setup.ambusher, ""), square, 0)
