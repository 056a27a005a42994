//! A leader whose death loses the game keeps away from its hunters, and fights only when cornered.

use super::routes::{FAR, Routes};
use crate::board::{Square, Squares, is_forward};
use crate::mission::{Form, Goal};
use crate::players::{Seat, most};
use crate::rules::{Action, Deed, solo};
use crate::table::Piece;

/// It stays where it is while the nearest foe is further off than this, in steps.
const SAFE: u16 = 24;
/// It makes only for squares that it would reach this many steps ahead of any foe.
const HEAD_START: i32 = 4;

/// Whether it is left out of its side's attacks.
pub fn keeps_away(seat: &Seat, piece: &Piece) -> bool {
    piece.form == Form::Leader
        && !seat.view.is_solo()
        && seat.setup.goals_against(seat.side).any(|goal| matches!(goal, Goal::Slay))
        && !seat.ground.within(piece.square, 2).meets(seat.force().foe_models)
}

/// Its next action on the way to the farthest square that it can get to safely.
pub fn flight(seat: &Seat) -> Option<Action> {
    seat.setup.rules.leader.as_ref()?;
    let quarry = seat.ours().find(|piece| piece.ap > 0 && keeps_away(seat, piece))?;
    let steps = solo::walk_from_foes(seat, seat.side);
    let from_here =
        (steps[quarry.square] <= SAFE).then(|| Routes::to(seat, Squares::of(quarry.square)))?;
    let is_clear = |it: Square| {
        i32::from(steps[it]) >= (from_here[it].ap + HEAD_START).min(steps[quarry.square].into())
    };
    let refuges = (seat.ground.all - seat.filled()).iter().filter(|&it| {
        steps[it] > steps[quarry.square]
            && from_here[it].ap < FAR
            && from_here.path(it).all(is_clear)
    });
    let refuge = most(refuges, |&it| f32::from(steps[it]))?;
    let to = from_here.path(refuge).take_while(|&it| it != quarry.square).last()?;
    let way = seat.ground.way(quarry.square, to)?;
    let facing =
        if is_forward(way.direction, quarry.facing) { quarry.facing } else { way.direction / 2 };
    let deed = match (facing == quarry.facing, seat.shut.has(to)) {
        (false, _) => Deed::Turn(facing),
        (true, true) => Deed::Door(to),
        (true, false) => Deed::Step(to),
    };
    seat.offer(quarry, deed)
}
