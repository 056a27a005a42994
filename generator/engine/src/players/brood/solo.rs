//! Genestealers who follow Deathwing's solo rules.

use super::advancing::Advance;
use super::routes::Routes;
use super::{Wayfinder, answer};
use crate::board::{OFF, Squares};
use crate::mission::Form;
use crate::players::{Player, Seat, most};
use crate::rules::solo::walk_from_foes;
use crate::rules::{Action, Ask};
use crate::table::{Piece, PieceId};

/// Nearest first, each goes for the nearest Marine, and shows itself only to attack.
#[derive(Clone, Default)]
pub struct Solo {
    wayfinder: Wayfinder,
    /// Those who have still to move, the next last, and what was in sight as the phase began.
    phase: Option<(Vec<PieceId>, Squares)>,
    advance: Option<Advance>,
}

impl Solo {
    fn act(&mut self, seat: &Seat) -> Option<Action> {
        let (waiting, seen_at_first) = self.phase.get_or_insert_with(|| {
            let (steps, mut order) = (walk_from_foes(seat, seat.side), seat.force().roster.clone());
            order.sort_by_key(|&id| {
                let piece = &seat.pieces[id];
                (piece.form == Form::Leader, steps[seat.square_of(piece)], !piece.is_on_board())
            });
            order.reverse();
            (order, seat.seen_by_foes(seat.side))
        });
        let routes = || self.wayfinder.shortest(seat, Squares::NONE);
        loop {
            if let Some(action) = self.advance.as_mut().and_then(|it| it.next(seat, routes)) {
                return Some(action);
            }
            let piece = &seat.pieces[waiting.pop()?];
            if piece.in_play {
                let routes = routes();
                let charges =
                    seen_at_first.has(seat.square_of(piece)) || can_attack(seat, piece, &routes);
                let keep_off = if charges { Squares::NONE } else { seat.seen_by_foes(seat.side) };
                self.advance = Some(Advance::new(seat, piece, routes, keep_off));
            }
        }
    }
}

/// Whether it has the AP, and no friend or flame stands in its way.
fn can_attack(seat: &Seat, piece: &Piece, routes: &Routes) -> bool {
    let (square, in_the_way) = (seat.square_of(piece), seat.force().models | seat.flames);
    let is_clear = |step| step == piece.square || routes[step].next == OFF || !in_the_way.has(step);
    routes[square].ap + i32::from(!piece.is_on_board()) <= piece.ap
        && routes.path(square).all(is_clear)
}

impl Player for Solo {
    fn choose(&mut self, seat: &Seat, ask: &Ask) -> Action {
        match ask {
            Ask::Act => self.act(seat).unwrap_or_else(|| self.end_phase()),
            // The rules leave the square to the Marines' player, who picks the least harmful.
            Ask::Ambush(allowed) => {
                let routes = self.wayfinder.shortest(seat, Squares::NONE);
                Action::Ambush(
                    most(*allowed, |&square| routes[square].cost as f32).unwrap_or_default(),
                )
            }
            _ => answer(seat, ask, || self.wayfinder.shortest(seat, Squares::NONE)),
        }
    }

    fn forget(&mut self) {
        (self.phase, self.advance) = (None, None);
    }
}
