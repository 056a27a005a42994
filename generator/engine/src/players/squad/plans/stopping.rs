//! The plan for a side that wins by killing, or by keeping its foes from their goal.

use super::{Mark, Plan, hunt};
use crate::board::Squares;
use crate::mission::Goal;
use crate::players::Seat;
use crate::players::squad::shots::breaking;
use crate::rules::{Action, Deed};
use crate::table::Piece;

/// They go for whoever has the prize, or else for the nearest foe. The last few take a way out.
#[derive(Clone)]
pub struct Stop;

/// The chute, once so few are left that a draw is the best to be had.
fn retreat(seat: &Seat) -> Option<Squares> {
    let rule = seat.setup.rules.retreat.as_ref()?;
    let draws = seat
        .setup
        .victory
        .iter()
        .any(|it| it.side == seat.side && matches!(it.goal, Goal::Leave(_)));
    let left = seat.force().roster.len() + seat.force().reserve.len();
    let is_lost = left <= rule.survivors && seat.foes(seat.side).count() > 2 * left;
    (draws && is_lost).then(|| seat.ground.squares_of("chute"))
}

impl Plan for Stop {
    fn temper(&self) -> &'static str {
        "sweep"
    }

    fn role(&self) -> &'static str {
        "hunt"
    }

    fn mark_for(&self, seat: &Seat, marine: &Piece) -> Mark {
        match retreat(seat) {
            Some(chute) if seat.wrecked.meets(chute) => Mark::AnyOf(chute),
            Some(chute) => Mark::Facing(chute),
            None => hunt(seat, marine),
        }
    }

    fn duty(&self, seat: &Seat, marine: &Piece) -> Option<Action> {
        let hatch = retreat(seat)? - seat.wrecked;
        seat.offer(marine, Deed::Leave)
            .or_else(|| breaking(seat, marine, hatch, marine.ap + seat.command))
    }
}
