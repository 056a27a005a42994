//! The plan for seeing the enemy, and then teleporting out one by one.

use std::cmp::Reverse;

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

/// In stopping a charge, beside a shot's chance to kill: flames, and the chance to win a fight.
const FLAMES: f32 = 0.6;
const A_FIGHT: f32 = 0.5;
/// The front Marine makes way for the second, if that one is better at it by so much.
const OUTDONE: f32 = 0.25;

/// They stand fast where they landed, and leave once the enemy has shown itself.
#[derive(Clone, Default)]
pub struct Withdraw {
    /// The first of these who still has the AP leaves in this turn.
    next_out: Vec<PieceId>,
    /// Whether too few had shown themselves as this turn began.
    are_looking: bool,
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

/// Those who landed together and are still on the board, with the foremost first.
fn files<'a>(seat: &'a Seat) -> Vec<Vec<&'a Piece>> {
    let file = |start: &Start| {
        let mut file: Vec<_> =
            start.models.iter().map(|&id| &seat.pieces[id]).filter(|it| it.in_play).collect();
        file.sort_by(|one, other| depth(seat, one).total_cmp(&depth(seat, other)));
        file
    };
    seat.setup.sides[seat.side].starts.iter().map(file).filter(|it| !it.is_empty()).collect()
}

/// His walk to the nearest entry.
fn depth(seat: &Seat, marine: &Piece) -> f32 {
    seat.lore.walks(marine.kind).to(Mark::AnyOf(entries(seat))).ap[stance_of(marine)]
}

fn aim(seat: &Seat, marine: &Piece) -> f32 {
    let gun = seat.kind(marine).watch_gun();
    gun.map_or(0.0, |gun| hit_chance(&gun.mode, seat.enemy().target, 0))
}

fn fight(seat: &Seat, marine: &Piece) -> f32 {
    let foe = seat.setup.usual_foe(seat.side);
    A_FIGHT * (1.0 - seat.lore.duel((marine.kind, 0), (foe, 0)).dies_in_the_end())
}

/// A scout fights alone, and flames would kill the blips unseen.
fn as_a_scout(seat: &Seat, marine: &Piece) -> f32 {
    aim(seat, marine) + fight(seat, marine)
}

/// How well he would hold the mouth of a corridor, with the rounds that he has left.
fn as_a_guard(seat: &Seat, marine: &Piece) -> f32 {
    let kind = seat.kind(marine);
    let is_loaded = kind.watch_gun().is_some_and(|gun| marine.has_ammunition(gun));
    fight(seat, marine)
        + if is_loaded { aim(seat, marine) } else { 0.0 }
        + if marine.can_burn(kind) { FLAMES } else { 0.0 }
}

/// One who stands in front of a better guard than himself.
fn outdone(seat: &Seat, files: &[Vec<&Piece>]) -> Option<PieceId> {
    let gain = |file: &&Vec<&Piece>| as_a_guard(seat, file[1]) - as_a_guard(seat, file[0]);
    let worst = most(files.iter().filter(|file| file.len() > 1), gain);
    worst.filter(|file| gain(file) > OUTDONE).map(|file| file[0].id)
}

/// The weakest corridor is emptied first, from the back, so that there is one front less.
fn last_of_the_weakest(seat: &Seat, files: &[Vec<&Piece>]) -> Option<PieceId> {
    let strength = |file: &&Vec<&Piece>| {
        file.len() as f32 + file.iter().map(|it| aim(seat, it)).fold(0.0, f32::max)
    };
    most(least(files, strength)?, |marine| depth(seat, marine)).map(|marine| marine.id)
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

    fn point_man(&self, seat: &Seat) -> Option<PieceId> {
        let landing = seat.setup.sides[seat.side].starts.iter().flat_map(|start| &start.models);
        most(landing.copied(), |&id| as_a_scout(seat, &seat.pieces[id]))
    }

    fn scout(&self) -> Option<PieceId> {
        self.scout
    }

    fn begin_turn(&mut self, seat: &Seat) {
        let judgement = seat.judgement(self.temper());
        if self.next_out.is_empty() {
            self.refuge = best_refuge(seat, judgement.regroup)
                .map(|zone| Mark::BackedInto { zone, entries: entries(seat) });
        }
        if seat.is_novice {
            self.next_out = Vec::from_iter(last_of_the_weakest(seat, &files(seat)));
            return;
        }
        let (files, depth) = (files(seat), |marine: &&Piece| depth(seat, marine));
        self.are_looking = seat.is_too_soon_to_teleport();
        if self.scout.is_none() && self.are_looking && seat.turn as f32 >= judgement.quiet {
            let volunteers = seat.ours().filter(|marine| self.volunteers.contains(&marine.id));
            let best = most(files.iter().map(|file| file[0]), |it| as_a_scout(seat, it));
            self.scout = gone_out(seat).or(least(volunteers, depth)).or(best).map(|it| it.id);
        }
        let usual = outdone(seat, &files).or(last_of_the_weakest(seat, &files));
        let haste = |&id: &PieceId| {
            let sooner = self.sooner.get(id).copied().unwrap_or(0);
            Reverse((sooner, Some(id) == self.scout, Some(id) == usual))
        };
        self.next_out = files.iter().flat_map(|file| file.iter().rev()).map(|it| it.id).collect();
        self.next_out.sort_by_key(haste);
    }

    fn duty(&self, seat: &Seat, marine: &Piece) -> Option<Action> {
        let is_last_lookout = !seat.force().has_sighted && seat.force().roster.len() == 1;
        let action = leave(seat, marine).filter(|_| !is_last_lookout)?;
        let mut queue = self.next_out.iter().map(|&id| &seat.pieces[id]);
        let next = queue.find(|it| leave(seat, it).is_some());
        // One who has just stepped out for a look must not be left there.
        let has_looked = self.are_looking && marine.was_busy;
        (has_looked || next.is_some_and(|it| it.id == marine.id) || !stands_fast(seat))
            .then_some(action)
    }

    fn runners(&self) -> Runners {
        Runners::Nobody
    }

    fn doors_to_break(&self, seat: &Seat) -> Squares {
        let in_range = |marine: &Piece| seat.ground.within(marine.square, OVERWATCH_RANGE);
        seat.shut & seat.ours().map(in_range).collect()
    }
}
