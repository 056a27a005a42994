//! The plan for seeing the enemy, and then teleporting out one by one.

use super::leaving::{leave, way_out};
use super::refuges::{dead_ends, entries, lane, refuge};
use super::{Mark, Plan, QUIET_BEFORE_A_HUNT, Runners, hunt};
use crate::board::{Square, Squares};
use crate::mission::{Start, ZoneKind};
use crate::players::chances::hit_chance;
use crate::players::squad::walks::stance_of;
use crate::players::{Seat, Whim, Whims, least, most};
use crate::rules::Action;
use crate::table::{OVERWATCH_RANGE, Piece, PieceId};

/// They stand fast where they landed, and leave once the enemy has shown itself.
#[derive(Clone, Default)]
pub struct Withdraw {
    next_out: Option<PieceId>,
    /// He goes to make the enemy show itself before it has gathered, and is the first to leave.
    scout: Option<PieceId>,
    /// Where they gather, if they do.
    refuge: Option<Mark>,
    /// By a Marine's id: how much sooner a master would have him leave.
    sooner: Vec<i32>,
    /// Those whom a master would send as the scout.
    volunteers: Vec<PieceId>,
}

fn stands_fast(seat: &Seat) -> bool {
    !seat.force().has_sighted || seat.setup.pads() == seat.ground.all
}

/// The dead end with the best field of fire for the walk to it, if that is better than their own.
fn best_refuge(seat: &Seat, ap_a_square: f32) -> Option<Squares> {
    let (ours, ends) = (seat.force().models, dead_ends(seat));
    let own = seat.setup.sides[seat.side].starts.iter().filter_map(|start| {
        Some(lane(seat, refuge(seat, (ends & start.room).first()?, start.models.len())))
    });
    let worst = own.min().unwrap_or(0);
    let gain = |&end: &Square| {
        let to_go = |it: &Piece| {
            seat.lore.walks(it.kind).to(Mark::AnyOf(Squares::of(end))).ap[stance_of(it)]
        };
        let walk = seat.ours().map(to_go).fold(0.0, f32::max);
        ap_a_square * (lane(seat, refuge(seat, end, ours.len())) - worst) as f32 - walk
    };
    most(ends, gain).filter(|end| gain(end) > 0.0).map(|end| refuge(seat, end, ours.len()))
}

/// Those who landed together and are still on the board.
fn corridors<'a>(seat: &'a Seat) -> Vec<Vec<&'a Piece>> {
    let group = |start: &Start| -> Vec<&Piece> {
        start.models.iter().map(|&id| &seat.pieces[id]).filter(|it| it.in_play).collect()
    };
    seat.setup.sides[seat.side].starts.iter().map(group).filter(|it| !it.is_empty()).collect()
}

/// His walk to the nearest entry.
fn depth(seat: &Seat, marine: &Piece) -> f32 {
    seat.lore.walks(marine.kind).to(Mark::AnyOf(entries(seat))).ap[stance_of(marine)]
}

fn aim(seat: &Seat, marine: &Piece) -> f32 {
    let gun = seat.kind(marine).watch_gun();
    gun.map_or(0.0, |gun| hit_chance(&gun.mode, seat.enemy().target, 0))
}

/// He fights alone, so he needs the best gun, and from further back than second he cannot get out.
/// He is the first to leave, so among equals he is from the corridor that is soonest emptied.
fn best_scout<'a>(seat: &Seat, corridors: &[Vec<&'a Piece>]) -> Option<&'a Piece> {
    let mut free = Vec::new();
    for group in corridors {
        let mut file = group.clone();
        file.sort_by(|one, other| depth(seat, one).total_cmp(&depth(seat, other)));
        free.extend(file.into_iter().take(2).map(|marine| (marine, group.len())));
    }
    let best_aim = free.iter().map(|(marine, _)| aim(seat, marine)).fold(0.0, f32::max);
    free.retain(|(marine, _)| aim(seat, marine) == best_aim);
    let fewest = free.iter().map(|&(_, count)| count).min()?;
    free.retain(|&(_, count)| count == fewest);
    least(free.into_iter().map(|(marine, _)| marine), |marine| depth(seat, marine))
}

/// In a game that he takes over, the scout is whoever has fallen, or has left the others behind.
fn gone_out<'a>(seat: &'a Seat) -> Option<&'a Piece> {
    let landed = seat.setup.sides[seat.side].starts.iter().flat_map(|start| &start.models);
    let fallen = landed.map(|&id| &seat.pieces[id]).find(|marine| !marine.in_play);
    let (home, ours) = (seat.setup.zones_of(ZoneKind::Deployment), seat.force().models);
    let is_alone = |it: &&Piece| {
        !home.has(it.square) && !seat.ground.within(it.square, 2).meets(ours.without(it.square))
    };
    fallen.or(least(seat.ours().filter(is_alone), |marine| depth(seat, marine)))
}

impl Plan for Withdraw {
    fn temper(&self) -> &'static str {
        "withdraw"
    }

    fn waits(&self) -> bool {
        true
    }

    fn reconsider(&mut self, seat: &Seat, whims: Whims) {
        self.sooner.resize(seat.pieces.len(), 0);
        seat.ours().for_each(|marine| self.sooner[marine.id] += whims(Whim::Role));
        if self.scout.is_none() {
            self.volunteers =
                seat.ours().map(|it| it.id).filter(|_| whims(Whim::Role) > 0).collect();
        }
    }

    fn mark_at_the_start(&self, seat: &Seat, _: &Piece) -> Mark {
        Mark::AnyOf(entries(seat))
    }

    fn mark_for(&self, seat: &Seat, marine: &Piece) -> Mark {
        let all_look = !seat.force().has_sighted && seat.quiet_turns() > 3 * QUIET_BEFORE_A_HUNT;
        if !stands_fast(seat) {
            way_out(seat)
        } else if all_look || self.scout == Some(marine.id) {
            hunt(seat, marine)
        } else if let Some(refuge) = &self.refuge {
            refuge.clone()
        } else {
            Mark::BackedInto {
                zone: seat.setup.zones_of(ZoneKind::Deployment),
                entries: entries(seat),
            }
        }
    }

    /// The weakest corridor is emptied first, from the back, so that there is one front less.
    fn begin_turn(&mut self, seat: &Seat) {
        if self.next_out.is_none() {
            self.refuge = best_refuge(seat, seat.judgement(self.temper()).regroup)
                .map(|zone| Mark::BackedInto { zone, entries: entries(seat) });
        }
        let corridors = corridors(seat);
        let is_time = seat.turn as f32 >= seat.judgement(self.temper()).quiet;
        let depth = |marine: &&Piece| depth(seat, marine);
        if self.scout.is_none() && is_time && seat.is_too_soon_to_teleport() && !seat.is_novice {
            let volunteers = seat.ours().filter(|marine| self.volunteers.contains(&marine.id));
            let scout =
                gone_out(seat).or(least(volunteers, depth)).or(best_scout(seat, &corridors));
            self.scout = scout.map(|marine| marine.id);
        }
        let strength = |group: &Vec<&Piece>| {
            group.len() as f32 + group.iter().map(|it| aim(seat, it)).fold(0.0, f32::max)
        };
        let weakest = least(corridors, strength).unwrap_or_default();
        let scout = self.scout.filter(|&id| seat.pieces[id].in_play);
        let usual = scout.or(most(weakest, depth).map(|marine| marine.id));
        let haste = |&id: &PieceId| (self.sooner.get(id).unwrap_or(&0), Some(id) == usual);
        self.next_out = usual.and(seat.ours().map(|marine| marine.id).max_by_key(haste));
    }

    fn duty(&self, seat: &Seat, marine: &Piece) -> Option<Action> {
        let is_last_lookout = !seat.force().has_sighted && seat.force().roster.len() == 1;
        let may_go = !is_last_lookout && (self.next_out == Some(marine.id) || !stands_fast(seat));
        may_go.then(|| leave(seat, marine))?
    }

    fn runners(&self) -> Runners {
        if self.scout.is_some() { Runners::Far } else { Runners::Nobody }
    }

    fn doors_to_break(&self, seat: &Seat) -> Squares {
        let in_range = |marine: &Piece| seat.ground.within(marine.square, OVERWATCH_RANGE);
        seat.shut & seat.ours().map(in_range).collect()
    }
}
