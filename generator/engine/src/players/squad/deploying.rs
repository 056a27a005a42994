//! Before the first turn.

use super::Squad;
use super::walks::Stance;
use crate::board::{Square, Squares};
use crate::mission::Entries;
use crate::players::Seat;
use crate::players::chances::hit_chance;
use crate::rules::Action;
use crate::table::{Piece, PieceId};

impl Squad {
    /// Where he stands in the plan for the whole force or, if that is taken, as well as he can.
    pub(super) fn deploy(
        &self,
        seat: &Seat,
        model: PieceId,
        free: Squares,
        is_veteran: bool,
    ) -> Action {
        let planned = &seat.lore.squads[seat.side].deployments[usize::from(is_veteran)];
        let planned = planned
            .get_or_init(|| self.clone().plan_deployment(&seat.at_the_opening(), is_veteran));
        let stance = match planned[model] {
            stance if free.has(stance / 4) => stance,
            _ => self.best_stance(seat, &seat.pieces[model], &free.iter().collect::<Vec<_>>()),
        };
        Action::Deploy(stance / 4, stance % 4)
    }

    fn plan_deployment(self, seat: &Seat, is_veteran: bool) -> Vec<Stance> {
        let (mut stances, mut taken) = (vec![Stance::MAX; seat.setup.models.len()], Squares::NONE);
        for start in &seat.setup.sides[seat.side].starts {
            let mut marines: Vec<_> = start.models.iter().map(|&id| &seat.pieces[id]).collect();
            if is_veteran {
                marines = marching_order(seat, marines);
            }
            for marine in marines {
                let free: Vec<_> =
                    start.squares.iter().copied().filter(|&it| !taken.has(it)).collect();
                if !free.is_empty() {
                    stances[marine.id] = self.best_stance(seat, marine, &free);
                    taken.insert(stances[marine.id] / 4);
                }
            }
        }
        stances
    }

    fn best_stance(&self, seat: &Seat, marine: &Piece, free: &[Square]) -> Stance {
        let mark = self.plan.mark_at_the_start(seat, &Piece { square: free[0], ..*marine });
        seat.lore.walks(marine.kind).to(mark).best_among(free.iter().copied())
    }
}

/// The best at stopping a charge go first, but a flamer goes second.
fn marching_order<'a>(seat: &Seat, marines: Vec<&'a Piece>) -> Vec<&'a Piece> {
    let stopping_power = |marine: &Piece| {
        let gun = seat.kind(marine).watch_gun();
        let shot = gun.map_or(0.0, |gun| hit_chance(&gun.mode, seat.enemy().target, 0));
        2.0 * shot
            - seat
                .lore
                .duel((marine.kind, 0), (seat.setup.usual_foe(seat.side), 0))
                .dies_in_the_end()
    };
    let (flamers, mut order): (Vec<&Piece>, Vec<&Piece>) =
        marines.into_iter().partition(|it| it.can_burn(seat.kind(it)));
    order.sort_by(|one, other| stopping_power(other).total_cmp(&stopping_power(one)));
    let second = order.len().min(1);
    order.splice(second..second, flamers);
    order
}

/// Of the entries that tie for nearest, the one closest to those that are sure.
pub fn declare(seat: &Seat, among: Entries) -> Action {
    let sure = seat.setup.nearest.as_ref().map_or(Entries::NONE, |nearest| nearest.sure);
    let apart = |&entry: &usize| {
        let square = seat.setup.entries[entry].square;
        seat.setup.entry_squares(sure).iter().map(|other| seat.ground.range(square, other)).min()
    };
    Action::Declare(among.iter().min_by_key(apart).unwrap_or_default())
}
