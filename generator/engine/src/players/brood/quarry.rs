//! A leader whose death loses the game keeps away from its hunters, and fights only when cornered.

use crate::mission::{Form, Goal};
use crate::players::{Seat, most};
use crate::rules::{Action, Deed, solo};
use crate::table::Piece;

/// It stays where it is while the nearest foe is further off than this, in steps.
const SAFE: u16 = 10;
/// Being out of sight is worth this many steps.
const UNSEEN: f32 = 0.5;

/// Whether it is left out of its side's attacks.
pub fn keeps_away(seat: &Seat, piece: &Piece) -> bool {
    piece.form == Form::Leader
        && !seat.view.is_solo()
        && seat.setup.goals_against(seat.side).any(|goal| matches!(goal, Goal::Slay))
        && !seat.ground.within(piece.square, 2).meets(seat.force().foe_models)
}

/// Its next step away, or the turn or the door that must come first.
pub fn flight(seat: &Seat) -> Option<Action> {
    seat.setup.rules.leader.as_ref()?;
    let quarry = seat.ours().find(|piece| piece.ap > 0 && keeps_away(seat, piece))?;
    let steps = solo::walk_from_foes(seat, seat.side);
    let (here, seen) = (steps[quarry.square], seat.seen_by_foes(seat.side));
    let ways = seat.ground.sides_of(quarry.square).filter(|&(_, to)| {
        here <= SAFE && steps[to] > here && !(seat.filled() - seat.shut).has(to)
    });
    let room = |&(_, to): &(usize, usize)| {
        let onward = seat.ground.within(to, 4).iter().filter(|&it| steps[it] > steps[to]).count();
        onward as f32 + if seen.has(to) { 0.0 } else { UNSEEN }
    };
    let (facing, to) = most(ways, room)?;
    let deed = match (facing == quarry.facing, seat.shut.has(to)) {
        (false, _) => Deed::Turn(facing),
        (true, true) => Deed::Door(to),
        (true, false) => Deed::Step(to),
    };
    seat.offer(quarry, deed)
}
