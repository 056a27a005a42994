//! The plans for getting somewhere: off the board, or into a zone.

use super::{
    Mark, Plan, QUIET_BEFORE_A_HUNT, Runners, after_the_first, dead_end, hunt, quiet_turns,
    vanguard,
};
use crate::board::Squares;
use crate::mission::{Exit, Start, ZoneKind};
use crate::players::chances::hit_chance;
use crate::players::squad::walks::stance_of;
use crate::players::{Seat, least, most};
use crate::rules::{Action, Deed};
use crate::table::{Piece, PieceId};

pub(super) fn way_out(seat: &Seat) -> Mark {
    let exits = &seat.setup.sides[seat.side].exits;
    if exits.is_empty() { Mark::DeepInto(seat.setup.pads()) } else { Mark::Exits(exits.clone()) }
}

pub(super) fn leave(seat: &Seat, marine: &Piece) -> Option<Action> {
    let is_at = |exit: &Exit| exit.square == marine.square && exit.is_faced_by(marine.facing);
    let is_at_an_exit = seat.setup.sides[seat.side].exits.iter().any(is_at);
    seat.offer(marine, if is_at_an_exit { Deed::Leave } else { Deed::Teleport })
}

/// To the exit or to where they can teleport, for as many as victory needs.
#[derive(Clone)]
pub struct GetOut {
    pub needed: i32,
    /// An exit takes any number in a turn, so there is no queue to guard.
    pub by_an_exit: bool,
}

impl Plan for GetOut {
    fn temper(&self) -> &'static str {
        if self.by_an_exit { "breakout" } else { "group" }
    }

    fn mark_for(&self, seat: &Seat, _: &Piece) -> Mark {
        way_out(seat)
    }

    fn duty(&self, seat: &Seat, marine: &Piece) -> Option<Action> {
        leave(seat, marine)
    }

    fn understudies(&self, seat: &Seat, in_order: &[&Piece]) -> Vec<i32> {
        after_the_first(in_order.len(), self.needed - seat.force().out, vanguard(seat, self))
    }

    fn runners(&self) -> Runners {
        Runners::UpToTheNeeded
    }
}

/// They stand fast where they landed, and leave once the enemy has shown itself.
#[derive(Clone, Default)]
pub struct Withdraw {
    next_out: Option<PieceId>,
    /// The dead end in which they gather if it is near, since it has only one front.
    refuge: Option<Mark>,
}

fn stands_fast(seat: &Seat) -> bool {
    !seat.force().has_sighted || seat.setup.pads() == seat.ground.all
}

fn entries(seat: &Seat) -> Squares {
    seat.setup.entry_squares(seat.setup.entries_against(seat.side))
}

impl Withdraw {
    fn find_refuge(&mut self, seat: &Seat) {
        let Some(zone) = dead_end(seat, entries(seat)) else { return };
        let refuge = Mark::BackedInto { zone, entries: entries(seat) };
        let to_go =
            |marine: &Piece| seat.lore.walks(marine.kind).to(refuge.clone()).ap[stance_of(marine)];
        let farthest = seat.judgement(self.temper()).regroup;
        self.refuge = seat.ours().all(|marine| to_go(marine) <= farthest).then_some(refuge);
    }
}

impl Plan for Withdraw {
    fn temper(&self) -> &'static str {
        "withdraw"
    }

    fn waits(&self) -> bool {
        true
    }

    fn mark_at_the_start(&self, seat: &Seat, _: &Piece) -> Mark {
        Mark::AnyOf(entries(seat))
    }

    fn mark_for(&self, seat: &Seat, marine: &Piece) -> Mark {
        if !stands_fast(seat) {
            way_out(seat)
        } else if !seat.force().has_sighted && quiet_turns(seat) > 3 * QUIET_BEFORE_A_HUNT {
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
            self.find_refuge(seat);
        }
        let group = |start: &'_ Start| -> Vec<&Piece> {
            start.models.iter().map(|&id| &seat.pieces[id]).filter(|it| it.in_play).collect()
        };
        let strength = |group: &Vec<&Piece>| {
            let guns = group.iter().filter_map(|marine| seat.kind(marine).watch_gun());
            let shots = guns.map(|gun| hit_chance(&gun.mode, seat.enemy().target, 0));
            group.len() as f32 + shots.fold(0.0, f32::max)
        };
        let groups = seat.setup.sides[seat.side].starts.iter().map(group);
        let weakest = least(groups.filter(|group| !group.is_empty()), strength).unwrap_or_default();
        let mark = Mark::AnyOf(entries(seat));
        let depth = |it: &&Piece| seat.lore.walks(it.kind).to(mark.clone()).ap[stance_of(it)];
        self.next_out = most(weakest, depth).map(|marine| marine.id);
    }

    fn duty(&self, seat: &Seat, marine: &Piece) -> Option<Action> {
        let is_last_lookout = !seat.force().has_sighted && seat.force().roster.len() == 1;
        let may_go = !is_last_lookout && (self.next_out == Some(marine.id) || !stands_fast(seat));
        may_go.then(|| leave(seat, marine))?
    }

    fn runners(&self) -> Runners {
        Runners::Nobody
    }

    fn doors_to_break(&self, seat: &Seat) -> Squares {
        seat.shut
    }
}

/// Into a zone: one of them, or all.
#[derive(Clone)]
pub struct Enter {
    pub zone: Squares,
    pub everyone: bool,
}

impl Plan for Enter {
    fn temper(&self) -> &'static str {
        if self.everyone { "group" } else { "race" }
    }

    fn mark_for(&self, _: &Seat, _: &Piece) -> Mark {
        Mark::DeepInto(self.zone)
    }

    fn understudies(&self, _: &Seat, in_order: &[&Piece]) -> Vec<i32> {
        after_the_first(in_order.len(), if self.everyone { in_order.len() as i32 } else { 1 }, 0.0)
    }
}

/// They jettison, hold the bridge, and then hunt down what is left.
#[derive(Clone)]
pub struct TakeTheBridge;

impl Plan for TakeTheBridge {
    fn temper(&self) -> &'static str {
        "group"
    }

    fn mark_for(&self, seat: &Seat, marine: &Piece) -> Mark {
        let bridge = seat.setup.zones_of(ZoneKind::Objective);
        let is_mopping_up = seat.jettisoned && quiet_turns(seat) > QUIET_BEFORE_A_HUNT;
        let is_guard = bridge.has(marine.square) && (seat.force().models - bridge).any();
        if is_mopping_up && !is_guard { hunt(seat, marine) } else { Mark::DeepInto(bridge) }
    }

    fn duty(&self, seat: &Seat, marine: &Piece) -> Option<Action> {
        seat.offer(marine, Deed::Jettison)
    }

    fn understudies(&self, _: &Seat, in_order: &[&Piece]) -> Vec<i32> {
        after_the_first(in_order.len(), 1, 0.0)
    }
}
