//! An enemy who follows Deathwing's solo rules or, if he has guns, the house rules for those.

use super::advancing::Advance;
use super::routes::Routes;
use super::script::{self, Order};
use super::{Wayfinder, answer};
use crate::board::{OFF, Squares};
use crate::mission::Form;
use crate::players::{Player, Seat, most};
use crate::rules::solo::walk_from_foes;
use crate::rules::{Action, Ask, Deed};
use crate::table::{Piece, PieceId};

/// Nearest first, each goes for the nearest Marine, and shows itself only to attack.
#[derive(Clone, Default)]
pub struct Solo {
    wayfinder: Wayfinder,
    /// Those who have still to move, the next last, and what was in sight as the phase began.
    phase: Option<(Vec<PieceId>, Squares)>,
    advance: Option<Advance>,
    /// The model that follows the house rules for guns, and the reserves that have come on.
    gunner: Option<PieceId>,
    entered: usize,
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
        let own = &seat.setup.sides[seat.side];
        let has_guns = own.blips.is_none()
            || seat.setup.kinds.iter().any(|it| it.side == seat.side && !it.guns.is_empty());
        loop {
            let gunner = self.gunner.map(|id| &seat.pieces[id]).filter(|it| it.is_on_board());
            match gunner.map_or(Order::Advance, |it| script::order(seat, it, &routes())) {
                Order::Do(action) => return Some(action),
                Order::Advance if gunner.is_some_and(|it| it.ap == 0) => {}
                Order::Advance => {
                    let action = self.advance.as_mut().and_then(|it| it.next(seat, routes));
                    let is_paid = |it: &Action| {
                        gunner.is_none_or(|own| seat.view.check(*it).is_ok_and(|ap| ap <= own.ap))
                    };
                    if let Some(action) = action.filter(is_paid) {
                        return Some(action);
                    }
                }
                Order::Stop => {}
            }
            let Some(next) = waiting.pop() else {
                let (who, action) = next_reserve(seat, self.entered)?;
                (self.entered, self.gunner) = (self.entered + 1, Some(who));
                self.advance = Some(Advance::new(seat, &seat.pieces[who], routes(), Squares::NONE));
                return Some(action);
            };
            let piece = &seat.pieces[next];
            self.gunner = has_guns.then_some(next);
            if piece.in_play {
                let routes = routes();
                let charges = has_guns
                    || seen_at_first.has(seat.square_of(piece))
                    || can_attack(seat, piece, &routes);
                let keep_off = if charges { Squares::NONE } else { seat.seen_by_foes(seat.side) };
                self.advance = Some(Advance::new(seat, piece, routes, keep_off));
            }
        }
    }
}

/// In the order of the sheet: one to an entry, nearest first, and then round again.
fn next_reserve(seat: &Seat, entered: usize) -> Option<(PieceId, Action)> {
    let steps = seat.force().reserve.first().map(|_| walk_from_foes(seat, seat.side))?;
    seat.force().reserve.iter().find_map(|&who| {
        let mut entries: Vec<_> = seat.entries_for(&seat.pieces[who]).iter().collect();
        entries.sort_by_key(|&entry| steps[seat.setup.entries[entry].square]);
        let mut in_turn = entries.iter().cycle().skip(entered).take(entries.len());
        Some((who, in_turn.find_map(|&entry| seat.offer(&seat.pieces[who], Deed::Enter(entry)))?))
    })
}

/// Whether it has the AP, and no friend or flame stands in its way.
pub(super) fn can_attack(seat: &Seat, piece: &Piece, routes: &Routes) -> bool {
    let (square, in_the_way) = (seat.square_of(piece), seat.force().models | seat.flames);
    let is_clear = |step| step == piece.square || routes[step].next == OFF || !in_the_way.has(step);
    routes[square].ap + i32::from(!piece.is_on_board()) <= piece.ap
        && routes.path(square).all(is_clear)
}

impl Player for Solo {
    fn choose(&mut self, seat: &Seat, ask: &Ask) -> Action {
        match ask {
            Ask::Act => self.act(seat).unwrap_or_else(|| self.end_phase()),
            Ask::Shot { model } => script::shot(seat, &seat.pieces[*model]).unwrap_or(Action::Pass),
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
        (self.phase, self.advance, self.gunner, self.entered) = (None, None, None, 0);
    }
}
