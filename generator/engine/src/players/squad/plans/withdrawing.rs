//! The plan for seeing the enemy, and then teleporting out one by one.

use std::cmp::Reverse;

use super::files::{as_a_scout, depth, files, last_of_the_weakest, next_to_leave};
use super::leaving::{leave, way_out};
use super::refuges::{dead_ends, entries, lane, refuge};
use super::{Mark, Plan, QUIET_BEFORE_A_HUNT, Runners, hunt};
use crate::board::{Square, Squares};
use crate::mission::ZoneKind;
use crate::players::squad::walks::stance_of;
use crate::players::{Seat, Whim, Whims, least, most};
use crate::rules::Action;
use crate::table::{OVERWATCH_RANGE, Piece, PieceId};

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
        let usual = next_to_leave(seat, &files);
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
