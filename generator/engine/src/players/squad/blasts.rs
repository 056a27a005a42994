//! When a veteran uses a weapon that strikes a whole section, or a whole arc.

use super::bearings::A_TURN;
use super::lookout::{Lookout, Role, Threat};
use super::packs::models_behind;
use super::walks::{LONGEST, Move, stance_of};
use super::{Squad, cost_of};
use crate::board::{Square, Squares};
use crate::mission::{Gun, Marker};
use crate::players::chances::hit_chance;
use crate::players::weights::Judgement;
use crate::players::{Seat, most};
use crate::table::Piece;

const A_CROWD_WITHIN: i32 = 8;
const A_FLAMERS_LOAD: f32 = 6.0;
const LEAST_COST: f32 = 0.05;
const LOST_OVERWATCH: f32 = 0.1;

#[derive(Clone, Copy)]
pub struct Blast {
    pub gun: usize,
    pub at: Square,
    worth: f32,
}

/// What a blast is weighed against.
struct Stakes<'a> {
    seat: &'a Seat<'a>,
    marine: &'a Piece,
    threats: &'a [Threat<'a>],
    kill: f32,
    /// The marches that flames would shut, and their worth.
    marches: Vec<(Squares, f32)>,
}

/// A move and a blast that are worth more than they cost. Points beyond `ap` have their price.
pub fn choose_blast(
    seat: &Seat,
    squad: &Squad,
    lookout: &Lookout,
    role: &Role,
    ap: i32,
) -> Option<(Move, Blast)> {
    let (marine, judgement) = (&seat.pieces[role.id], &lookout.judgement);
    let (kind, everything) = (seat.kind(marine), marine.ap + seat.command);
    let is_ready = |gun: &&Gun| gun.mode.ap <= everything && may_fire(seat, squad, marine, gun);
    let guns: Vec<_> = kind.blast_guns().filter(is_ready).collect();
    let cheapest = guns.iter().map(|gun| gun.mode.ap).min().filter(|_| !marine.prone)?;
    let threats = lookout.threats(seat, None);
    let at_stake: f32 =
        threats.iter().map(|it| it.loss + judgement.kill * it.pack.models as f32).sum();
    if at_stake < judgement.worth_a_blast {
        return None;
    }
    let following =
        lookout.roles.iter().filter(|it| it.bound_for.is_some() && seat.pieces[it.id].in_play);
    let march = |other: &Piece| squad.bearings(seat, other).march(stance_of(other)).squares;
    let marches = following.map(|it| (march(&seat.pieces[it.id]), 2.0 * it.pace)).collect();
    let stakes = Stakes { seat, marine, threats: &threats, kill: judgement.kill, marches };
    let haunts: Squares =
        threats.iter().map(|threat| threat.way.path | threat.pack.sections).collect();
    let (barred, to_go) =
        (squad.barred_to(seat, marine) | seat.shut, &squad.bearings(seat, marine).ap);
    let farthest = if marine.can_burn(kind) { LONGEST } else { 1 }.min(everything - cheapest);
    let moves = seat.lore.walks(marine.kind).moves_from(stance_of(marine)).iter();
    let weighed = moves.take_while(|it| it.ap <= farthest).filter_map(|it| {
        if !seat.ground.sight[it.square].fire_arc[it.facing].meets(haunts) {
            return None;
        }
        let cost = cost_of(seat, it, barred)?;
        let able = guns.iter().filter(|gun| cost + gun.mode.ap <= everything);
        let blast = most(able.filter_map(|gun| stakes.best_with(gun, it)), |blast| blast.worth)?;
        let (gun, gain) = (&kind.guns[blast.gun], to_go[stance_of(marine)] - to_go[it.end()]);
        let spent = cost + gun.mode.ap;
        let worth = blast.worth
            - role.pace * (spent.min(ap) as f32 - gain)
            - judgement.command * (spent - ap).max(0) as f32
            - cost_of_firing(seat, marine, gun, to_go[stance_of(marine)], judgement);
        (worth > 0.0).then_some((worth, it, blast))
    });
    most(weighed, |it| it.0).map(|(_, it, blast)| (*it, blast))
}

/// A blast that leaves no flames needs a crowd.
fn may_fire(seat: &Seat, squad: &Squad, marine: &Piece, gun: &Gun) -> bool {
    let near = || seat.ground.within(marine.square, A_CROWD_WITHIN);
    squad.has_a_round_to_spare(seat, marine, gun)
        && (gun.mode.burns() || (near() & (seat.force().foe_models | seat.blips)).len() > 1)
}

/// What the rounds are worth, the overwatch that he gives up, and the sight that smoke takes.
fn cost_of_firing(
    seat: &Seat,
    marine: &Piece,
    gun: &Gun,
    to_go: f32,
    judgement: &Judgement,
) -> f32 {
    let share = |supply: usize| {
        let load = seat.kind(marine).supplies[supply].load.max(1);
        let left = marine.loaded[supply] + load * marine.reloads[supply];
        let scarcity = (1.0 + to_go / A_TURN) / left.max(1) as f32;
        gun.mode.rounds as f32 / load as f32 * scarcity.powf(judgement.hoarding)
    };
    let spent = A_FLAMERS_LOAD * judgement.ammunition * gun.supply.map_or(0.0, share);
    let smoke = if gun.mode.leaves == Some(Marker::Smoke) { judgement.smoke } else { 0.0 };
    spent.max(LEAST_COST) + smoke + if marine.overwatch { LOST_OVERWATCH } else { 0.0 }
}

impl Stakes<'_> {
    /// His best shot with one gun, from the end of a move.
    fn best_with(&self, gun: &Gun, it: &Move) -> Option<Blast> {
        let (seat, foes) = (self.seat, self.seat.force().foe_models);
        let friends = (seat.models - foes).without(self.marine.square).with(it.square);
        let vantage = &seat.ground.sight[it.square];
        let (arc, blockers) = (vantage.fire_arc[it.facing], foes | friends | seat.screens);
        let mut aimed = vantage.visible(blockers) & arc & seat.in_reach(it.square, gun);
        if gun.mode.sweeps_arc {
            // Full auto is worth its rounds only against a file of enemies, with no friend in the arc.
            let swept = vantage.visible(seat.opaque | seat.flames | seat.smoke) & arc;
            let is_a_file = !swept.meets(friends) && (swept & (foes | seat.blips)).len() >= 3;
            let at = (aimed & foes).first().filter(|_| is_a_file)?;
            return Some(Blast { gun: gun.id, at, worth: self.worth(gun, swept) });
        }
        if gun.mode.leaves.is_some() {
            aimed -= seat.shut;
        }
        let mut best = None::<Blast>;
        while let Some(at) = aimed.first() {
            let section = seat.ground.section[at];
            aimed -= section;
            if section.meets(friends) {
                continue;
            }
            let shut =
                self.marches.iter().filter(|march| gun.mode.burns() && march.0.meets(section));
            let worth = self.worth(gun, section) - shut.map(|march| march.1).sum::<f32>();
            if worth > best.map_or(0.0, |best| best.worth) {
                best = Some(Blast { gun: gun.id, at, worth });
            }
        }
        best
    }

    /// The kills, and the harm that the dead and those shut out can no longer do.
    fn worth(&self, gun: &Gun, squares: Squares) -> f32 {
        let seat = self.seat;
        let caught = seat.pieces_on(squares & (seat.force().foe_models | seat.blips));
        let dead: f32 = caught
            .map(|it| models_behind(it) * hit_chance(&gun.mode, seat.kind(it).target, 0))
            .sum();
        let shuts = gun.mode.burns() && !squares.meets(seat.flames);
        let share = |threat: &Threat| match squares.has(threat.pack.square) {
            _ if shuts && squares.meets(threat.way.path) => 1.0,
            true if shuts => 0.9,
            true => (dead / threat.pack.size).min(1.0),
            false => 0.0,
        };
        self.kill * dead
            + self.threats.iter().map(|threat| threat.loss * share(threat)).sum::<f32>()
    }
}
