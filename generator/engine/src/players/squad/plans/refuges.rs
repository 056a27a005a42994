//! Dead ends, in which a force has only one front.

use super::Mark;
use super::siege::covered;
use crate::board::{Square, Squares};
use crate::players::Seat;
use crate::table::OVERWATCH_RANGE;

pub fn entries(seat: &Seat) -> Squares {
    seat.setup.entry_squares(seat.setup.entries_against(seat.side))
}

/// The last square of each passage that has no entry in it.
pub fn dead_ends(seat: &Seat) -> Squares {
    let is_an_end = |&square: &Square| seat.ground.sides_of(square).count() == 1;
    (seat.ground.all - entries(seat)).iter().filter(is_an_end).collect()
}

/// The squares from a dead end, as far out as some models need for room.
pub fn refuge(seat: &Seat, end: Square, models: usize) -> Squares {
    let grow = |zone: Squares, _| {
        if zone.len() < models { zone | seat.ground.around_all(zone) } else { zone }
    };
    (0..models).fold(Squares::of(end), grow)
}

/// The steps that an enemy must take under fire to get at a refuge, with every door down.
pub fn lane(seat: &Seat, refuge: Squares) -> i32 {
    let ground = seat.ground;
    let walks = seat.lore.walks(seat.setup.sides[seat.side].usual);
    let (out, edge) = (walks.to(Mark::AnyOf(entries(seat))), ground.around_all(refuge) - refuge);
    let covers = |square: Square| covered(seat, out.best_among([square]), refuge.without(square));
    let seen: Squares = (refuge & ground.around_all(edge)).iter().map(covers).collect();
    let swept = (seen - entries(seat)) | refuge;
    let wider = std::iter::successors(Some(refuge), |&it| Some(it | ground.around_all(it)));
    wider.skip(1).take(OVERWATCH_RANGE as usize).take_while(|&it| (it - swept).is_empty()).count()
        as i32
}
