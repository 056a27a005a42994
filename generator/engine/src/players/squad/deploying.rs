//! Before the first turn.

use super::walks::Stance;
use super::{Squad, aim, dies_in_a_fight};
use crate::board::{Square, Squares};
use crate::mission::Entries;
use crate::players::weights::Judgement;
use crate::players::{Seat, least};
use crate::rules::Action;
use crate::table::{Piece, PieceId};

impl Squad {
    /// Where he stands in the plan for the whole force or, if that is taken, as well as he can.
    pub(super) fn deploy(&self, seat: &Seat, model: PieceId, free: Squares) -> Action {
        let planned = &seat.lore.squads[seat.side].deployments[usize::from(seat.is_novice)];
        let planned = planned.get_or_init(|| self.clone().plan_deployment(&seat.at_the_opening()));
        let stance = match planned[model] {
            stance if free.has(stance / 4) => stance,
            _ => self.best_stance(seat, &seat.pieces[model], &free.iter().collect::<Vec<_>>()),
        };
        let (action, piece) = (Action::Deploy(stance / 4, stance % 4), &seat.pieces[model]);
        if !piece.is_odd {
            return action;
        }
        let mark = self.plan.mark_at_the_start(seat, &Piece { square: stance / 4, ..*piece });
        let (bearings, stances) =
            (seat.lore.walks(piece.kind).to(mark), free.iter().flat_map(|it| 4 * it..4 * it + 4));
        let fitting = stances.filter(|it| seat.fits(piece, it / 4, it % 4));
        least(fitting, |&it| bearings.ap[it]).map_or(action, |it| Action::Deploy(it / 4, it % 4))
    }

    fn plan_deployment(self, seat: &Seat) -> Vec<Stance> {
        let (mut stances, mut taken) = (vec![Stance::MAX; seat.setup.models.len()], Squares::NONE);
        for start in &seat.setup.sides[seat.side].starts {
            let mut marines: Vec<_> = start.models.iter().map(|&id| &seat.pieces[id]).collect();
            if !seat.is_novice {
                marines = marching_order(seat, &seat.judgement(self.plan.temper()), marines);
                let point_man = self.plan.point_man(seat);
                marines.sort_by_key(|marine| Some(marine.id) != point_man);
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

/// The best at stopping a charge go first, but the flamers are near the front.
fn marching_order<'a>(
    seat: &Seat,
    judgement: &Judgement,
    marines: Vec<&'a Piece>,
) -> Vec<&'a Piece> {
    let stopping_power =
        |marine: &Piece| judgement.gun_on_point * aim(seat, marine) - dies_in_a_fight(seat, marine);
    let (flamers, mut order): (Vec<&Piece>, Vec<&Piece>) =
        marines.into_iter().partition(|it| it.can_burn(seat.kind(it)));
    order.sort_by(|one, other| stopping_power(other).total_cmp(&stopping_power(one)));
    // A flamer cannot fire past a friend, so plain Marines are not put in his way.
    let plain = order.last().map_or(0.0, |it| stopping_power(it));
    let better = order.iter().filter(|it| stopping_power(it) > plain).count().max(1);
    let place = order.len().min(better).min(judgement.ahead_of_flamers.round() as usize);
    order.splice(place..place, flamers);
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
