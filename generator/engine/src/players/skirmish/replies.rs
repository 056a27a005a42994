//! What a veteran does when the game stops for him in a game of guns.

use super::{best_shot, funds};
use crate::board::Squares;
use crate::players::{Seat, most};
use crate::rules::{Action, Deed};
use crate::table::{Piece, PieceId};

/// A salvo of more missiles than this is likely to knock him down.
const LONGEST_SALVO: u8 = 3;
/// What a shot must promise, for each command point, while the enemy has more to do.
const LEAST_CHANCE: f32 = 0.1;

/// The shot that comes with a step, or the next of a salvo.
pub fn free_shot(seat: &Seat, model: PieceId) -> Action {
    let piece = &seat.pieces[model];
    let shot = best_shot(seat, piece, 0).filter(|_| piece.marks.salvo < LONGEST_SALVO);
    shot.map_or(Action::Pass, |it| it.0)
}

/// Points that are kept are lost, so he answers with the best shot that anybody has.
pub fn reply(seat: &Seat, enemy: PieceId, watchers: Squares) -> Action {
    let enemy = &seat.pieces[enemy];
    let each = seat.pieces_on(watchers).filter_map(|it| reply_of(seat, it, enemy));
    most(each, |reply| reply.0).map_or(Action::Pass, |reply| reply.1)
}

fn reply_of(seat: &Seat, piece: &Piece, enemy: &Piece) -> Option<(f32, Action)> {
    let points = funds(seat, piece);
    let beside =
        seat.ground.sides_of(piece.square).find(|side| side.1 == enemy.square && enemy.ap > 0);
    if points == 0 || ((piece.overwatch || piece.guard) && beside.is_none()) {
        return None;
    }
    if let Some((facing, _)) = beside.filter(|side| side.0 != piece.facing) {
        return Some((2.0, seat.offer(piece, Deed::Turn(facing))?));
    }
    if piece.jammed {
        return Some((0.2, seat.offer(piece, Deed::ClearJam).filter(|_| points > 1)?));
    }
    let (action, blow) = best_shot(seat, piece, points).filter(|_| !piece.guard)?;
    let rate = blow.worth / seat.view.check(action).ok()?.max(1) as f32;
    (rate >= LEAST_CHANCE).then_some((rate, action))
}
