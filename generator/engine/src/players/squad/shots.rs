//! What to shoot at, or to break, from where a Marine stands.

use super::Squad;
use super::walks::stance_of;
use crate::board::{OFF, Square, Squares};
use crate::mission::{Gun, Marker};
use crate::players::chances::{break_chance, hit_chance, per_ap};
use crate::players::{Seat, most};
use crate::rules::{Action, Deed, Knack};
use crate::table::{Aim, Piece};

/// One shot, with its chance to kill.
#[derive(Clone, Copy)]
pub struct Shot {
    pub action: Action,
    pub chance: f32,
}

impl Squad {
    /// His best shot at one enemy model for at most `ap`, which may be the one that is free.
    pub fn shot(&self, seat: &Seat, marine: &Piece, ap: i32) -> Option<Shot> {
        let targets = seat.force().foe_models & seat.arc(marine);
        if targets.is_empty() || marine.jammed {
            return None;
        }
        let targets = targets & seat.covers(marine);
        let (mut best, mut best_rate) = (None, 0.0);
        for gun in seat.kind(marine).aimed_guns().filter(|_| targets.any()) {
            let cost = marine.cost_of_a_shot(gun);
            if cost > ap || !marine.has_rounds(gun) {
                continue;
            }
            for at in targets & seat.in_reach(marine.square, gun) {
                let Some(enemy) = seat.at(at) else { continue };
                let misses = marine.misses_at(Aim::Piece(enemy.id));
                let chance = hit_chance(&gun.mode, seat.kind(enemy).target, misses);
                let nearness = 1.0 - seat.ground.range(marine.square, enemy.square) as f32 / 200.0;
                let rate = per_ap(chance * nearness, cost);
                let action = Action::Do(marine.id, Deed::Shoot(gun.id, at));
                let is_allowed = || seat.setup.is_plain || seat.view.check(action).is_ok();
                if rate > best_rate && self.may_aim(seat, marine, gun, at) && is_allowed() {
                    (best, best_rate) = (Some(Shot { action, chance }), rate);
                }
            }
        }
        best
    }

    /// A melta-bomb leaves a pitfall, so it is not thrown where he means to walk.
    fn may_aim(&self, seat: &Seat, marine: &Piece, gun: &Gun, square: Square) -> bool {
        gun.mode.leaves != Some(Marker::Melt)
            || !(seat.pitfalls | self.bearings(seat, marine).march(stance_of(marine)).route)
                .has(square)
    }

    /// Flames at one of some squares, if he can spare them and no friend would burn.
    pub fn flame(&self, seat: &Seat, marine: &Piece, targets: Squares) -> Option<Action> {
        let friends = seat.models - seat.force().foe_models;
        let flamers = seat.kind(marine).blast_guns().filter(|gun| gun.mode.burns());
        flamers.filter(|gun| self.has_a_round_to_spare(seat, marine, gun)).find_map(|gun| {
            let aimed = (targets & seat.arc(marine)).iter();
            let mut safe = aimed.filter(|&square| {
                !seat.ground.section[square].meets(friends) && !seat.kindles(marine, gun, square)
            });
            safe.find_map(|square| seat.offer(marine, Deed::Shoot(gun.id, square)))
        })
    }

    /// Whether he can fire, and still have the flames that victory needs.
    pub fn has_a_round_to_spare(&self, seat: &Seat, marine: &Piece, gun: &Gun) -> bool {
        let kept = if gun.mode.burns() { self.plan.rounds_to_keep(seat) } else { 0 };
        marine.has_rounds(gun) && gun.supply.is_none_or(|supply| marine.loaded[supply] > kept)
    }

    /// An attack on the crate, bulkhead, locked door or power field that is next on his route.
    pub fn clear_the_way(&self, seat: &Seat, marine: &Piece, ap: i32) -> Option<Action> {
        let walls = seat.solid | seat.fields | (seat.shut & seat.setup.sides[seat.side].locked);
        if !walls.meets(seat.ground.around[marine.square]) {
            return None;
        }
        let after =
            Some(self.bearings(seat, marine).next[stance_of(marine)]).filter(|&it| it != OFF)?;
        let batter = seat.offer(marine, Deed::Use(Knack::Batter, after / 4));
        batter.or_else(|| breaking(seat, marine, walls & Squares::of(after / 4), ap))
    }
}

/// His best attack on a door or a feature on one of some squares, for at most `ap`.
pub fn breaking(seat: &Seat, marine: &Piece, targets: Squares, ap: i32) -> Option<Action> {
    if !targets.meets(seat.arc(marine)) {
        return None;
    }
    let (kind, mut attacks) = (seat.kind(marine), Vec::new());
    for square in targets & seat.covers(marine) {
        let Some(target) = seat.target_at(square) else { continue };
        let is_proof = seat.feature(square).is_some_and(|terrain| terrain.bulletproof);
        let fits = |gun: &&Gun| {
            !(marine.jammed || gun.mode.leaves.is_some() || (is_proof && gun.mode.bullets))
        };
        for gun in kind.guns.iter().filter(fits) {
            let chance = hit_chance(&gun.mode, target, marine.misses_at(Aim::Square(square)));
            attacks.push((chance, Deed::Shoot(gun.id, square)));
        }
        if seat.ground.ahead(marine.square, marine.facing) == square {
            let psi = if kind.channels_psi { marine.psi } else { 0 };
            attacks.extend([
                (1.0, Deed::Cut),
                (break_chance(kind.rolls[0], psi), Deed::Assault(square)),
            ]);
        }
    }
    let rated = attacks.into_iter().filter(|attack| attack.0 > 0.0).filter_map(|(chance, deed)| {
        let action = Action::Do(marine.id, deed);
        let cost = seat.view.check(action).ok().filter(|&cost| cost <= ap)?;
        Some((per_ap(chance, cost), action))
    });
    most(rated, |attack| attack.0).map(|attack| attack.1)
}

/// What needs doing before he can fight: clearing a jam, or reloading an empty gun.
pub fn readying(seat: &Seat, marine: &Piece, ap: i32) -> Option<Action> {
    let kind = seat.kind(marine);
    if marine.marks.is_stuck {
        return seat.offer(marine, Deed::Use(Knack::Unstick, OFF));
    }
    if marine.jammed && ap > 0 {
        return seat.offer(marine, Deed::ClearJam);
    }
    let is_empty = |&supply: &usize| marine.loaded[supply] == 0 && marine.reloads[supply] > 0;
    let empty = (0..kind.supplies.len()).find(is_empty).filter(|_| ap >= kind.reload);
    seat.offer(marine, Deed::Reload(empty?))
}
