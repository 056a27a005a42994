//! How a veteran weighs each move that one Marine could make, and how he would end it.

use std::ops::Range;

use super::bearings::Bearings;
use super::lookout::{Lookout, Role, Threat};
use super::losses::{Attack, MOST_ATTACKS, expected_kills};
use super::walks::{LONGEST, Move, stance_of};
use super::{approaches::Approach, can_watch};
use crate::board::{Facing, OFF, Square, Squares};
use crate::players::Seat;
use crate::players::weights::Judgement;
use crate::rules::Deed;
use crate::table::Piece;

/// The most of the danger to the others that one Marine can hope to take away.
const LIKELY_RELIEF: f32 = 0.5;
const PITFALL_RISK: f32 = 0.2;
/// What an AP is worth that he has no other use for, so that he does not wander.
const EFFORT: f32 = 0.002;

/// What one Marine has to spend, and what stands in his way.
pub struct Means {
    /// His own, and the command points that he has been given.
    pub ap: i32,
    /// Of each of those command points.
    pub price: f32,
    pub barred: Squares,
    /// What it costs the side if he stops on a square, in the way of those behind.
    pub delays: Vec<(Square, f32)>,
    /// Where a flamer stands who could cover him.
    pub flamer: Option<Square>,
}

/// How one pack can get at one square.
struct Exposure<'a> {
    threat: &'a Threat<'a>,
    way: &'a Approach,
    halves: u8,
    helping_shots: usize,
    /// Whether a Marine there stands between it and the others.
    bars: bool,
    /// Whether its foremost model can be seen from there.
    is_in_sight: bool,
}

/// Weighs the moves of one Marine, as the rest of the table stands.
pub struct Scales<'a> {
    seat: &'a Seat<'a>,
    marine: &'a Piece,
    role: &'a Role,
    judgement: &'a Judgement,
    threats: &'a [Threat<'a>],
    means: &'a Means,
    /// The squares that others already watch.
    supported: Squares,
    kills: &'a [f32; MOST_ATTACKS + 1],
    can_watch: bool,
    can_shoot: bool,
    blow: f32,
    exposures: Vec<Exposure<'a>>,
    exposed: Vec<(Square, Range<usize>)>,
}

impl<'a> Scales<'a> {
    pub fn new(
        seat: &'a Seat<'a>,
        lookout: &'a Lookout,
        role: &'a Role,
        threats: &'a [Threat<'a>],
        means: &'a Means,
    ) -> Self {
        let marine = &seat.pieces[role.id];
        let (kind, can_watch) = (seat.kind(marine), can_watch(seat, marine));
        let duel = seat.lore.duel((marine.kind, 0), (seat.setup.usual_foe(seat.side), 0));
        let settled = lookout.roles.iter().filter(|it| it.bound_for.is_none() && it.id != role.id);
        let watchers =
            settled.map(|it| &seat.pieces[it.id]).filter(|it| it.overwatch && it.in_play);
        let kills = &seat.lore.squads[seat.side].kills[marine.kind];
        Scales {
            seat,
            marine,
            role,
            judgement: &lookout.judgement,
            threats,
            means,
            supported: watchers
                .filter(|_| !threats.is_empty())
                .map(|it| seat.watches(it))
                .collect(),
            kills: kills.get_or_init(|| expected_kills(kind, seat.enemy())),
            can_watch,
            can_shoot: can_watch || kind.aimed_guns().any(|gun| marine.has_rounds(gun)),
            blow: if duel.wins >= duel.losses || marine.psi > 0 { duel.wins } else { 0.0 },
            exposures: Vec::new(),
            exposed: Vec::new(),
        }
    }

    /// Hardly a move is worth more than its pace and this.
    fn best_case(&self) -> f32 {
        let near = self.seat.ground.within(self.marine.square, LONGEST);
        let barrable =
            self.threats.iter().filter(|it| it.way.narrows.meets(near) || it.pack.models > 0);
        let targets: i32 = self.threats.iter().map(|threat| threat.pack.models).sum();
        LIKELY_RELIEF * barrable.map(|threat| threat.loss).sum::<f32>()
            + self.judgement.kill * targets.min(2) as f32
            + self.judgement.watching
    }

    /// The move that is worth most, and the overwatch or guard for which he keeps AP back.
    pub fn best_move(&mut self, bearings: &Bearings) -> (Move, Option<Deed>) {
        let (seat, marine, means, best_case) =
            (self.seat, self.marine, self.means, self.best_case());
        let (slow, impassable) =
            (seat.shut | seat.rubble | seat.pitfalls, means.barred | seat.shut);
        let walks = seat.lore.walks(marine.kind);
        let (mut best, mut most) = ((&walks.moves_from(stance_of(marine))[0], None), f32::MIN);
        // Those that gain most ground come first, so the search can stop early.
        for (gain, it) in bearings.moves(walks, stance_of(marine)) {
            let (mut worth, mut cost) = (self.role.pace * gain, it.ap);
            if worth + best_case <= most {
                break;
            }
            if cost > means.ap || ((it.path & means.barred) | (it.clear & impassable)).any() {
                continue;
            }
            if it.path.meets(slow) {
                cost += ((it.path & seat.shut).len() + (it.path & seat.rubble).len()) as i32;
                worth -= PITFALL_RISK * (it.path & seat.pitfalls).len() as f32;
            }
            worth -= EFFORT * cost as f32 + means.price * (cost - marine.ap).max(0) as f32;
            worth -= means.delays.iter().filter(|at| at.0 == it.square).map(|at| at.1).sum::<f32>();
            if cost > means.ap || worth + best_case <= most {
                continue;
            }
            let (at_the_end, ending) = self.best_ending(it, means.ap - cost);
            if worth + at_the_end > most {
                (best, most) = ((it, ending), worth + at_the_end);
            }
        }
        (*best.0, best.1)
    }

    /// What the best way to end a move is worth, and whether that is overwatch or guard.
    fn best_ending(&mut self, it: &Move, ap_left: i32) -> (f32, Option<Deed>) {
        let [watching, guarding, firing] =
            if self.threats.is_empty() { [0.0; 3] } else { self.weigh(it, ap_left) };
        let is_blind = self.seat.ground.ahead(it.square, it.facing) == OFF;
        let wall = if is_blind { self.judgement.wall } else { 0.0 };
        let watching =
            watching + if is_blind { -self.judgement.wall } else { self.judgement.watching };
        let (marine, kind) = (self.marine, self.seat.kind(self.marine));
        let mut best = (firing - wall, None);
        let mut consider = |deed, worth: f32, ap: i32, is_on_it: bool| {
            // He may borrow further command points, for this alone.
            let short = (ap - ap_left).max(0);
            let can_pay = short <= marine.ap + self.seat.command - self.means.ap;
            let net = worth - self.judgement.command * short as f32 - 2.0 * self.means.price;
            match is_on_it && it.stances.is_empty() {
                true if worth >= best.0 => best = (worth, Some(deed)),
                false if can_pay && net > best.0 => best = (net, Some(deed)),
                _ => {}
            }
        };
        if self.can_watch {
            consider(Deed::Overwatch, watching, kind.overwatch, marine.overwatch);
        }
        if kind.can_guard() && !self.threats.is_empty() {
            consider(Deed::Guard, guarding - wall, kind.guard, marine.guard);
        }
        (best.0 - self.poor_ground(it), best.1)
    }

    /// What counts against a stance, whichever pack comes.
    fn poor_ground(&self, it: &Move) -> f32 {
        let (ground, judgement) = (self.seat.ground, self.judgement);
        let friends = self.seat.force().models.without(self.marine.square);
        let is_open = |side: &(Facing, Square)| side.0 != it.facing && !friends.has(side.1);
        let open = match self.threats.is_empty() {
            true => 0,
            false => ground.sides_of(it.square).filter(is_open).count(),
        };
        judgement.open_side * open.saturating_sub(1) as f32
            + judgement.elbow_room * f32::from(ground.around[it.square].meets(friends))
    }

    fn exposures_of(&mut self, square: Square) -> Range<usize> {
        if let Some((_, known)) = self.exposed.iter().find(|known| known.0 == square) {
            return known.clone();
        }
        let (seat, first) = (self.seat, self.exposures.len());
        let (ways, vantage) = (seat.lore.atlas.approaches.to(square), &seat.ground.sight[square]);
        let others = seat.force().models.without(self.marine.square);
        let flamers_ways = self.means.flamer.map(|flamer| seat.lore.atlas.approaches.to(flamer));
        for threat in self.threats {
            let pack = threat.pack;
            let Some(way) = ways.get(pack.square).filter(|way| !way.narrows.meets(others)) else {
                continue;
            };
            let bars = threat.way.narrows.has(square);
            let steps = way.steps as usize + (way.path & seat.shut).len();
            let halves = if bars { pack.in_time[steps] } else { pack.halves[steps] };
            let halves = if way.path.meets(seat.flames | seat.melt) { halves / 4 } else { halves };
            let to_flamer = flamers_ways.and_then(|ways| ways.get(pack.square));
            let halves = match to_flamer.is_some_and(|it| !it.narrows.meets(others.with(square))) {
                true => (f32::from(halves) * self.judgement.covered.min(1.0)).round() as u8,
                false => halves,
            };
            let is_in_sight = pack.models > 0
                && vantage.all.has(pack.square)
                && vantage.visible(seat.blockers().without(self.marine.square)).has(pack.square);
            if halves > 0 || is_in_sight || bars {
                let helping_shots = (way.path & self.supported).len();
                self.exposures.push(Exposure {
                    threat,
                    way,
                    halves,
                    helping_shots,
                    bars,
                    is_in_sight,
                });
            }
        }
        self.exposed.push((square, first..self.exposures.len()));
        first..self.exposures.len()
    }

    /// What the danger and the kills of a stance are worth: on overwatch, on guard, and neither.
    fn weigh(&mut self, it: &Move, ap_left: i32) -> [f32; 3] {
        let exposures = self.exposures_of(it.square);
        let arc = self.seat.lit(it.square, self.seat.ground.sight[it.square].fire_arc[it.facing]);
        let (mut watching, mut guarding, mut firing, mut has_target) = (0.0, 0.0, 0.0, false);
        let can_guard = self.seat.kind(self.marine).can_guard();
        for exposure in &self.exposures[exposures] {
            let (threat, helping) = (exposure.threat, exposure.helping_shots);
            let (mut left_watching, mut left_firing) = (exposure.halves, exposure.halves);
            if exposure.is_in_sight && !has_target && arc.has(threat.pack.square) {
                has_target = true;
                let spare = (ap_left - self.seat.kind(self.marine).overwatch).max(0);
                let [by_watching, by_firing] =
                    [spare, ap_left].map(|ap| self.kills(it, ap, exposure));
                let relief = self.judgement.relief * threat.loss / threat.pack.size.max(1.0);
                let a_kill = self.judgement.kill + if exposure.bars { 0.0 } else { relief };
                watching += a_kill * by_watching;
                guarding += a_kill * by_watching;
                firing += a_kill * by_firing;
                left_watching = left_watching.saturating_sub((2.0 * by_watching + 0.5) as u8);
                left_firing = left_firing.saturating_sub((2.0 * by_firing + 0.5) as u8);
            }
            let (losses, is_in_front) = (&self.role.losses, exposure.way.side == Some(it.facing));
            let shots = helping + (exposure.way.path & arc).len();
            firing -= self.added(losses.of(is_in_front, helping, left_firing), exposure);
            watching -= self.added(losses.of(is_in_front, shots, left_watching), exposure);
            if can_guard {
                guarding -=
                    self.added(losses.on_guard(is_in_front, helping, left_watching), exposure);
            }
        }
        [watching, guarding, firing]
    }

    fn kills(&self, it: &Move, ap: i32, exposure: &Exposure) -> f32 {
        let mut kills =
            if self.can_shoot { self.kills[MOST_ATTACKS.min(ap as usize)] } else { 0.0 };
        if self.can_watch {
            kills += self.judgement.on_the_move * self.kills[1] * it.last_steps as f32;
        }
        if ap > 0 && exposure.way.steps == 0 && exposure.way.side == Some(it.facing) {
            kills = kills.max(self.blow);
        }
        kills.min(exposure.threat.pack.models as f32)
    }

    /// What his danger adds to the side's, given what the pack could do to the others.
    fn added(&self, attack: &Attack, exposure: &Exposure) -> f32 {
        let (judgement, elsewhere) = (self.judgement, exposure.threat.loss);
        if exposure.bars && elsewhere > 0.0 {
            attack.own_loss - elsewhere * (1.0 - attack.share_past) * judgement.guarding
        } else if attack.loss > elsewhere {
            attack.loss - (1.0 - judgement.shared) * elsewhere
        } else {
            judgement.shared * attack.loss
        }
    }
}
