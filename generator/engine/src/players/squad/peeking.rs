//! Stepping round a corner to make a blip show itself.

use super::walks::{Move, stance_of};
use super::{Squad, cost_of};
use crate::board::Squares;
use crate::mission::Form;
use crate::players::Seat;
use crate::table::Piece;

/// The shortest move that brings a blip into sight and leaves him the AP to teleport out.
/// If it hides too few to let him go, he has those AP to shoot them with.
pub fn peek(seat: &Seat, squad: &Squad, marine: &Piece) -> Option<Move> {
    squad.plan.scout().filter(|_| seat.is_too_soon_to_teleport())?;
    let ap = marine.ap + seat.command - seat.setup.rules.teleport_out.as_ref()?.ap;
    let real = seat.pieces_on(seat.blips).filter(|blip| blip.form == Form::Blip);
    let blips: Squares = real.map(|blip| blip.square).collect();
    let shows_one = |it: &&Move| {
        let vantage = &seat.ground.sight[it.square];
        let ahead = seat.lit(it.square, vantage.view[it.facing] & blips);
        ahead.any()
            && cost_of(seat, it, squad.barred_to(seat, marine)).is_some_and(|cost| cost <= ap)
            && vantage.visible(seat.blockers().without(marine.square) - it.path).meets(ahead)
    };
    let moves = seat.lore.walks(marine.kind).moves_from(stance_of(marine));
    moves.iter().skip(1).take_while(|it| it.ap <= ap).find(shows_one).copied()
}
