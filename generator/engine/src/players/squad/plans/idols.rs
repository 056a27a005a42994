//! The plan for idols that only a vortex destroys.

use super::{Mark, NEVER_NEEDED, Plan, hunt};
use crate::board::Squares;
use crate::mission::{Gun, Special};
use crate::players::Seat;
use crate::rules::{Action, Deed};
use crate::table::Piece;

/// Those with vortex grenades make for the nearest, and the rest fight for them.
#[derive(Clone)]
pub struct Unmake(pub Squares);

fn vortex<'a>(seat: &Seat<'a>, marine: &Piece) -> Option<&'a Gun> {
    seat.table
        .kind(marine)
        .guns
        .iter()
        .find(|gun| gun.mode.has(Special::Vortex) && marine.has_rounds(gun))
}

impl Plan for Unmake {
    fn temper(&self) -> &'static str {
        "race"
    }

    fn footing(&self) -> &'static str {
        "idols"
    }

    fn mark_for(&self, seat: &Seat, marine: &Piece) -> Mark {
        match vortex(seat, marine) {
            Some(_) => Mark::ThrowAt(self.0 - seat.wrecked),
            None => hunt(seat, marine),
        }
    }

    fn duty(&self, seat: &Seat, marine: &Piece) -> Option<Action> {
        let (gun, idols) = (vortex(seat, marine)?, self.0 - seat.wrecked);
        let friends = seat.models - seat.force().foe_models;
        let sections =
            idols.iter().map(|idol| seat.ground.section[idol]).filter(|it| !it.meets(friends));
        let aimed = sections.collect::<Squares>() & seat.arc(marine);
        aimed.iter().find_map(|at| seat.offer(marine, Deed::Shoot(gun.id, at)))
    }

    fn understudies(&self, seat: &Seat, in_order: &[&Piece]) -> Vec<i32> {
        in_order
            .iter()
            .map(|it| if vortex(seat, it).is_some() { 0 } else { NEVER_NEEDED })
            .collect()
    }

    fn lives(&self, seat: &Seat, marine: &Piece) -> f32 {
        if vortex(seat, marine).is_some() { 3.0 } else { 1.0 }
    }

    fn rounds_to_keep(&self, _: &Seat) -> i32 {
        i32::MAX
    }
}
