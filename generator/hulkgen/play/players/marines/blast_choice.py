"""Whether a veteran should move a little and fire a blast, in place of his usual move."""

from collections.abc import Mapping, Sequence
from functools import reduce
from operator import or_

from hulkgen.play.pieces import Gun, Piece
from hulkgen.play.players.marines.bearings import stance, stance_of
from hulkgen.play.players.marines.blasts import Blast, best_blast
from hulkgen.play.players.marines.judgement import Judgement
from hulkgen.play.players.marines.lookout import Lookout
from hulkgen.play.players.marines.moves import LONGEST, Move, Moves
from hulkgen.play.players.marines.squad import Squad

A_CROWD_WITHIN = 8
A_FLAMERS_LOAD = 6
LEAST_COST, LOST_OVERWATCH = 0.05, 0.1


def choose_blast(
    squad: Squad,
    lookout: Lookout,
    marine: Piece,
    ap: int,
    paces: Mapping[Piece, float],
    following: Sequence[Piece],
) -> tuple[Move, Blast] | None:
    """A move and a blast that are worth more than they cost. `following` have still to move."""
    position, plan, judgement = squad.position, squad.plan, lookout.judgement
    everything = marine.ap + squad.view.command
    guns = [gun for gun in marine.kind.area_guns if gun.mode.ap <= everything]
    guns = [gun for gun in guns if _may_fire(squad, marine, gun)]
    if not guns or marine.prone:
        return None
    threats = lookout.threats()
    if sum(t.loss + judgement.kill * t.pack.models for t in threats) < judgement.worth_a_blast:
        return None
    ahead = [(plan.bearings(m).delays(stance_of(m))[0], paces[m] * 2) for m in following]
    barred, best, most = squad.barred_to(marine) | position.shut, None, 0.0
    to_go, pace = plan.bearings(marine).ap, paces[marine]
    cheapest = min(gun.mode.ap for gun in guns)
    farthest = LONGEST if marine.can_burn() else 1
    haunts = reduce(or_, [threat.path | threat.pack.sections for threat in threats], 0)
    for move in Moves.of(squad.setup, marine.kind).starting_at(stance_of(marine)):
        if move.ap > min(farthest, everything - cheapest):
            break
        if not position.sight[move.square].fire_arc[move.facing] & haunts:
            continue
        cost = squad.cost_of(move, barred)
        if cost is None:
            continue
        able = [gun for gun in guns if cost + gun.mode.ap <= everything]
        blast = best_blast(position, marine, move, able, threats, judgement.kill, ahead)
        if not blast:
            continue
        spent = cost + blast.gun.mode.ap
        gain = to_go[stance_of(marine)] - to_go[stance(move.square, move.facing)]
        worth = blast.worth - pace * (min(spent, ap) - gain) - _cost_of(marine, blast, judgement)
        worth -= judgement.command * max(spent - ap, 0)
        if worth > most:
            best, most = (move, blast), worth
    return best


def _may_fire(squad: Squad, marine: Piece, gun: Gun) -> bool:
    """Smoke hides more than it kills, and a blast that leaves no flames needs a crowd."""
    if gun.mode.leaves == "smoke" or not squad.has_a_round_to_spare(marine, gun):
        return False
    if gun.mode.leaves == "flames":
        return True
    enemies = squad.position.enemy_models | squad.position.blip_squares
    return (squad.ground.within(marine.square, A_CROWD_WITHIN) & enemies).bit_count() > 1


def _cost_of(marine: Piece, blast: Blast, judgement: Judgement) -> float:
    """What the rounds are worth, and the overwatch that he gives up."""
    load, rounds = marine.load_of(blast.gun.weapon_id), blast.gun.mode.rounds
    spent = A_FLAMERS_LOAD * judgement.ammunition * rounds / load if load else 0.0
    return max(spent, LEAST_COST) + (LOST_OVERWATCH if marine.overwatch else 0.0)
