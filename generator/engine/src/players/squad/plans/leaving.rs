//! The plans for getting somewhere: off the board, or into a zone.

use super::{Mark, Plan, QUIET_BEFORE_A_HUNT, Runners, after_the_first, hunt, vanguard};
use crate::board::Squares;
use crate::mission::{Exit, ZoneKind};
use crate::players::Seat;
use crate::rules::{Action, Deed};
use crate::table::Piece;

pub(super) fn way_out(seat: &Seat) -> Mark {
    let exits = &seat.setup.sides[seat.side].exits;
    if exits.is_empty() { Mark::DeepInto(seat.setup.pads()) } else { Mark::Exits(exits.clone()) }
}

pub(super) fn leave(seat: &Seat, marine: &Piece) -> Option<Action> {
    let is_at = |exit: &Exit| exit.square == marine.square && exit.is_faced_by(marine.facing);
    let is_at_an_exit = seat.setup.sides[seat.side].exits.iter().any(is_at);
    seat.offer(marine, if is_at_an_exit { Deed::Leave } else { Deed::Teleport })
}

/// To the exit or to where they can teleport, for as many as victory needs.
#[derive(Clone)]
pub struct GetOut {
    pub needed: i32,
    /// An exit takes any number in a turn, so there is no queue to guard.
    pub by_an_exit: bool,
}

impl Plan for GetOut {
    fn temper(&self) -> &'static str {
        if self.by_an_exit { "breakout" } else { "group" }
    }

    fn mark_for(&self, seat: &Seat, _: &Piece) -> Mark {
        way_out(seat)
    }

    fn duty(&self, seat: &Seat, marine: &Piece) -> Option<Action> {
        leave(seat, marine)
    }

    fn understudies(&self, seat: &Seat, in_order: &[&Piece]) -> Vec<i32> {
        after_the_first(in_order.len(), self.needed - seat.force().out, vanguard(seat, self))
    }

    fn runners(&self) -> Runners {
        Runners::UpToTheNeeded
    }
}

/// Into a zone: one of them, or all.
#[derive(Clone)]
pub struct Enter {
    pub zone: Squares,
    pub everyone: bool,
}

impl Plan for Enter {
    fn temper(&self) -> &'static str {
        if self.everyone { "group" } else { "race" }
    }

    fn mark_for(&self, _: &Seat, _: &Piece) -> Mark {
        Mark::DeepInto(self.zone)
    }

    fn understudies(&self, _: &Seat, in_order: &[&Piece]) -> Vec<i32> {
        after_the_first(in_order.len(), if self.everyone { in_order.len() as i32 } else { 1 }, 0.0)
    }
}

/// They jettison, hold the bridge, and then hunt down what is left.
#[derive(Clone)]
pub struct TakeTheBridge;

impl Plan for TakeTheBridge {
    fn temper(&self) -> &'static str {
        "group"
    }

    fn mark_for(&self, seat: &Seat, marine: &Piece) -> Mark {
        let bridge = seat.setup.zones_of(ZoneKind::Objective);
        let is_mopping_up = seat.jettisoned && seat.quiet_turns() > QUIET_BEFORE_A_HUNT;
        let is_guard = bridge.has(marine.square) && (seat.force().models - bridge).any();
        if is_mopping_up && !is_guard { hunt(seat, marine) } else { Mark::DeepInto(bridge) }
    }

    fn duty(&self, seat: &Seat, marine: &Piece) -> Option<Action> {
        seat.offer(marine, Deed::Jettison)
    }

    fn understudies(&self, _: &Seat, in_order: &[&Piece]) -> Vec<i32> {
        after_the_first(in_order.len(), 1, 0.0)
    }
}
