//! A veteran who is running low calls at a cache, if it is close by.

use super::bearings::A_TURN;
use super::marks::Mark;
use super::walks::stance_of;
use crate::players::Seat;
use crate::rules::{Action, Deed};
use crate::table::Piece;

/// The supply that he has no reload for and has half used, if the cache has more of it.
fn running_low(seat: &Seat, marine: &Piece) -> Option<usize> {
    let cache = seat.setup.rules.cache.as_ref().filter(|_| !seat.is_novice)?;
    seat.kind(marine).supplies.iter().enumerate().position(|(place, supply)| {
        cache.spare_loads.get(&supply.weapon).is_some_and(|&loads| loads > 0)
            && marine.reloads[place] == 0
            && 2 * marine.loaded[place] <= supply.load
    })
}

pub fn mark(seat: &Seat, marine: &Piece) -> Option<Mark> {
    running_low(seat, marine)?;
    let mark = Mark::Facing(seat.ground.squares_of("cache"));
    let to_go = seat.lore.walks(marine.kind).to(mark.clone()).ap[stance_of(marine)];
    (to_go <= 2.0 * A_TURN).then_some(mark)
}

pub fn take(seat: &Seat, marine: &Piece) -> Option<Action> {
    seat.offer(marine, Deed::Take(running_low(seat, marine)?))
}
