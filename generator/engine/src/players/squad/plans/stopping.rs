//! The plan for a side that wins by killing, or by keeping its foes from their goal.

use super::{Mark, Plan, hunt, toward};
use crate::board::Squares;
use crate::mission::Goal;
use crate::players::Seat;
use crate::players::brood::Lessons;
use crate::rules::{Action, Deed};
use crate::table::Piece;

/// With a foe so near, he has no thought of any other.
const IN_CONTACT: i32 = 4;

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
    let left = seat.force().remaining();
    let is_lost = left <= rule.survivors && seat.foes(seat.side).count() > 2 * left;
    (draws && is_lost).then(|| seat.ground.squares_of("chute"))
}

/// Toward the foe who is nearest to his goal or, for one who is behind him, toward that goal.
fn head_off(seat: &Seat, marine: &Piece) -> Option<Mark> {
    let (lessons, foes) = (Lessons::of(seat.lore, seat.side), seat.force().foe_models);
    let goal = lessons.destination(seat).filter(|_| seat.errands.bearer.is_none())?;
    let foremost = foes.iter().min_by_key(|&square| lessons.to_go(square))?;
    if foes.meets(seat.ground.within(marine.square, IN_CONTACT)) {
        return None;
    }
    let is_ahead = lessons.to_go(marine.square) <= lessons.to_go(foremost);
    Some(if is_ahead { toward(seat, marine, foremost) } else { Mark::AnyOf(goal) })
}

impl Plan for Stop {
    fn temper(&self) -> &'static str {
        "sweep"
    }

    fn only_stops(&self) -> bool {
        true
    }

    fn mark_for(&self, seat: &Seat, marine: &Piece) -> Mark {
        (retreat(seat).map(Mark::AnyOf))
            .or_else(|| head_off(seat, marine))
            .unwrap_or_else(|| hunt(seat, marine))
    }

    fn duty(&self, seat: &Seat, marine: &Piece) -> Option<Action> {
        retreat(seat).and_then(|_| seat.offer(marine, Deed::Leave))
    }
}
