//! How a veteran handles one model in a game of guns: he takes cover, fires first where he can,
//! and closes where he is the better in assault. It serves a model of any army.

mod blows;
mod endings;
mod fighter;
mod knacks;
mod menaces;
mod paths;
mod replies;

pub use blows::best_shot;
pub use fighter::{Fighter, Orders};
pub use knacks::opening;
pub use menaces::{Matchup, Outlook};
pub use replies::{free_shot, reply};

use super::Seat;
use super::weights::Tactics;
use crate::table::Piece;

/// Each turn without a death multiplies the pace, so that no stand-off lasts.
const IMPATIENCE: f32 = 1.5;
const LONGEST_QUIET: f32 = 12.0;

/// The pace of one who has waited so many turns since the last death.
pub fn pace_after(tactics: &Tactics, waited: f32) -> f32 {
    tactics.pace * IMPATIENCE.powf((waited - tactics.patience).clamp(0.0, LONGEST_QUIET))
}

/// Whether a model does better with a gun than with his hands, against the enemy's rank and file.
pub fn is_a_gunner(seat: &Seat, kind: usize) -> bool {
    let enemy = seat.setup.usual_foe(seat.side);
    let (matchup, duel) = (seat.lore.matchup(kind, enemy), seat.lore.duel((kind, 0), (enemy, 0)));
    matchup.kills[0] > 0.0 && (duel.wins < duel.losses + 0.3 || matchup.kills[0] > duel.wins)
}

/// The AP that a model has, with the command points that he may spend.
pub fn funds(seat: &Seat, piece: &Piece) -> i32 {
    piece.ap + seat.view.command_of(piece)
}
