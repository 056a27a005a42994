//! What the enemy could do to each Marine, where he stands or where he will soon.

use std::rc::Rc;

use super::approaches::{Approach, FAR_OFF};
use super::losses::Losses;
use super::packs::{Pack, find_packs};
use super::walks::{Stance, stance_of};
use crate::board::Squares;
use crate::players::weights::Judgement;
use crate::players::{DOOM, Seat};
use crate::table::{Piece, PieceId};

/// A pack that needs more AP than this to reach a Marine does not sway his move.
const NEAR: i32 = 10;

/// One Marine's part in this turn.
#[derive(Clone)]
pub struct Role {
    pub id: PieceId,
    /// What an AP gained is worth to him.
    pub pace: f32,
    pub losses: Rc<Losses>,
    /// The stance in which he is likely to end, if he has still to move.
    pub bound_for: Option<Stance>,
}

/// A pack, and the worst that it could do to a Marine.
#[derive(Clone, Copy)]
pub struct Threat<'a> {
    pub pack: &'a Pack,
    pub loss: f32,
    pub way: &'a Approach,
}

#[derive(Clone)]
pub struct Lookout {
    pub judgement: Judgement,
    /// In the order in which they move.
    pub roles: Vec<Role>,
    pub packs: Vec<Pack>,
    packs_for: Option<(i32, (i32, i32), usize, Squares)>,
}

impl Lookout {
    pub fn new(judgement: Judgement) -> Self {
        Lookout { judgement, roles: Vec::new(), packs: Vec::new(), packs_for: None }
    }

    /// Count the packs again, if they may have changed.
    pub fn look(&mut self, seat: &Seat) {
        let foes = seat.setup.foes_of(seat.side).map(|foe| seat.sides[foe].roster.len()).sum();
        let now = Some((seat.turn, super::news(seat), foes, seat.flames));
        if self.packs_for != now {
            find_packs(seat, &self.judgement, &mut self.packs);
            self.packs_for = now;
        }
    }

    /// Each pack's threat. With `but`: those near him, and their threat to the others.
    pub fn threats<'a>(&'a self, seat: &Seat<'a>, but: Option<&Piece>) -> Vec<Threat<'a>> {
        let near = but.map(|marine| seat.lore.atlas.approaches.to(marine.square));
        let is_near = |pack: &&Pack| {
            near.is_none_or(|ways| {
                ways.get(pack.square).is_some_and(|way| way.steps + pack.lag <= NEAR)
            })
        };
        let packs = self.packs.iter().filter(is_near);
        let mut worst: Vec<_> =
            packs.map(|pack| Threat { pack, loss: 0.0, way: &FAR_OFF }).collect();
        if worst.is_empty() {
            return worst;
        }
        let others = self.roles.iter().filter(|role| but.is_none_or(|but| but.id != role.id));
        let others = others.filter(|role| seat.pieces[role.id].in_play);
        let square = |role: &Role| role.bound_for.map_or(seat.pieces[role.id].square, |it| it / 4);
        let shields: Squares = others.clone().map(square).collect();
        for role in others {
            let threat_from = self.threat_to(seat, role, shields);
            for threat in &mut worst {
                if let Some(found) = threat_from(threat.pack).filter(|it| it.loss > threat.loss) {
                    *threat = found;
                }
            }
        }
        worst
    }

    /// What a pack could do to a Marine, unless one of the `shields` stands between.
    fn threat_to<'a>(
        &self,
        seat: &Seat<'a>,
        role: &Role,
        shields: Squares,
    ) -> impl Fn(&'a Pack) -> Option<Threat<'a>> {
        let (table, marine) = (seat.table, &seat.table.pieces[role.id]);
        let stance = role.bound_for.unwrap_or(stance_of(marine));
        let (square, facing, barred) = (stance / 4, stance % 4, table.flames);
        let watches = marine.overwatch && square == marine.square;
        let guards = marine.guard && square == marine.square;
        let arc = seat.lit(square, seat.ground.sight[square].fire_arc[facing]);
        let share = if role.bound_for.is_some() { self.judgement.unmoved } else { 1.0 };
        let ways = seat.lore.atlas.approaches.to(square);
        move |pack| {
            let way = ways.get(pack.square).filter(|way| pack.in_time[way.steps as usize] > 0)?;
            if way.narrows.meets(shields) || way.path.meets(barred) {
                return None;
            }
            let halves = pack.in_time[way.steps as usize + (way.path & table.shut).len()];
            let shots = if watches { (way.path & arc).len() } else { 0 };
            let attack = if guards { Losses::on_guard } else { Losses::of };
            let loss = share * attack(&role.losses, way.side == Some(facing), shots, halves).loss;
            Some(Threat { pack, loss, way })
        }
    }

    /// What a Marine who has moved stands to lose.
    pub fn danger_to(&self, seat: &Seat, role: &Role) -> f32 {
        let threat_from = self.threat_to(seat, role, seat.force().models);
        let doom = if seat.doomed.has(seat.pieces[role.id].square) { DOOM } else { 0.0 };
        doom + self.packs.iter().filter_map(threat_from).map(|threat| threat.loss).sum::<f32>()
    }

    /// Whether anything that is already in play could reach a Marine who moved a little.
    pub fn expects_attack(&self, seat: &Seat) -> bool {
        let (ap, approaches) = (seat.enemy_ap(), &seat.lore.atlas.approaches);
        self.packs.iter().filter(|pack| pack.lag < ap).any(|pack| {
            let mut ways =
                seat.force().models.iter().filter_map(|it| approaches.to(it).get(pack.square));
            ways.any(|way| way.steps + pack.lag < ap + 2)
        })
    }
}
