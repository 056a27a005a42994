//! Plans that any person finds. The benchmark checks that none of them beats the veteran's own.

use super::refuges::{dead_ends, entries, refuge};
use super::{Mark, Plan, Runners};
use crate::board::Squares;
use crate::players::Seat;
use crate::players::squad::walks::{Stance, stance_of};
use crate::rules::Action;
use crate::table::{Piece, PieceId};

/// They deploy as the mission's own plan has it, and do its duties, but go nowhere for it.
#[derive(Clone)]
pub struct StayPut {
    own: Box<dyn Plan>,
    backs_into_a_dead_end: bool,
    marks: Vec<(PieceId, Mark)>,
}

impl StayPut {
    pub fn new(own: Box<dyn Plan>, backs_into_a_dead_end: bool) -> Self {
        StayPut { own, backs_into_a_dead_end, marks: Vec::new() }
    }
}

impl Plan for StayPut {
    fn temper(&self) -> &'static str {
        if self.own.waits() { self.own.temper() } else { "hold" }
    }

    fn waits(&self) -> bool {
        true
    }

    fn begin_turn(&mut self, seat: &Seat) {
        self.own.begin_turn(seat);
        if self.marks.is_empty() {
            let (entries, ours) = (entries(seat), seat.force().models);
            let range =
                |&end: &usize| ours.iter().map(|it| seat.ground.range(it, end)).sum::<i32>();
            let end =
                dead_ends(seat).iter().min_by_key(range).filter(|_| self.backs_into_a_dead_end);
            let zone = end.map(|end| refuge(seat, end, ours.len()));
            let mark = |here: Stance| {
                zone.map_or(Mark::Post(here), |zone| Mark::BackedInto { zone, entries })
            };
            self.marks = seat.ours().map(|marine| (marine.id, mark(stance_of(marine)))).collect();
        }
    }

    fn mark_for(&self, _: &Seat, marine: &Piece) -> Mark {
        let mark = self.marks.iter().find(|mark| mark.0 == marine.id);
        mark.map_or(Mark::Post(stance_of(marine)), |mark| mark.1.clone())
    }

    fn mark_at_the_start(&self, seat: &Seat, marine: &Piece) -> Mark {
        self.own.mark_at_the_start(seat, marine)
    }

    fn duty(&self, seat: &Seat, marine: &Piece) -> Option<Action> {
        self.own.duty(seat, marine)
    }

    fn runners(&self) -> Runners {
        Runners::Nobody
    }

    fn doors_to_break(&self, seat: &Seat) -> Squares {
        seat.shut
    }

    fn entries_to_secure(&self, seat: &Seat) -> crate::mission::Entries {
        self.own.entries_to_secure(seat)
    }
}
