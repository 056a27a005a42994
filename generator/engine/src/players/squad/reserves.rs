//! Bringing on those who wait off the board.

use super::Squad;
use super::walks::stance;
use crate::board::{Square, opposite};
use crate::players::{Seat, least};
use crate::rules::{Action, Deed};
use crate::table::{Piece, PieceId};

/// The next model who can come on, by the entry that is nearest to where he is wanted.
/// `danger` is added to the AP from each entry's square.
pub fn next(
    seat: &Seat,
    squad: &Squad,
    danger: impl Fn(Square) -> f32,
) -> Option<(PieceId, Action)> {
    seat.force().reserve.iter().map(|&id| &seat.pieces[id]).find_map(|piece| {
        let open = seat.entries_for(piece).iter();
        let open = open.filter_map(|entry| Some((entry, seat.offer(piece, Deed::Enter(entry))?)));
        let cost = |&(entry, _): &(usize, Action)| {
            let gate = &seat.setup.entries[entry];
            let there = Piece { square: gate.square, facing: opposite(gate.outward), ..*piece };
            let bearings = seat.lore.walks(piece.kind).to(squad.plan.mark_for(seat, &there));
            bearings.ap[stance(there.square, there.facing)] + danger(gate.square)
        };
        least(open, cost).map(|(_, action)| (piece.id, action))
    })
}
