//! One model's turn. He thinks again after each attack, and whenever anything has changed.

use super::blows::Prices;
use super::endings::{Ending, Endings};
use super::menaces::Outlook;
use super::paths::{Paths, Stop};
use super::{funds, knacks};
use crate::board::{Facing, OFF, Square, Squares};
use crate::mission::Special;
use crate::players::weights::Tactics;
use crate::players::{DOOM, Seat, most};
use crate::rules::{Action, Deed, Knack, ap_under};
use crate::table::{Piece, PieceId, Vow};

const MOST_DECISIONS: u32 = 16;
/// What an AP is worth that he has no other use for, so that he does not wander.
const EFFORT: f32 = 0.002;
/// The AP of his march that it is worth to be rid of what bars it.
const CLEARING_AP: f32 = 4.0;
const CLOSE_BY: i32 = 3;
/// In turns without a death.
const A_STAND_OFF: i32 = 2;

/// What his side wants of him.
pub struct Orders<'a> {
    pub tactics: &'a Tactics,
    /// The AP from a stance to where he is wanted.
    pub to_go: &'a dyn Fn(Square, Facing) -> f32,
    /// The next squares of his way there.
    pub route: Squares,
    /// Where he would stand in the way of a friend who has still to move.
    pub lanes: Squares,
    /// Where he may not stand at all.
    pub barred: Squares,
    pub pace: f32,
    pub life: f32,
    /// The command points that must be left, and the rounds that victory needs.
    pub reserve: i32,
    pub kept: i32,
}

#[derive(Clone)]
pub struct Fighter {
    pub piece: PieceId,
    decisions: u32,
    /// What he means to do, the next last.
    plan: Vec<Deed>,
    /// Whether he is finished once that is done.
    then_stops: bool,
    /// The table's count of changes, and its foes' models, as he last thought.
    known: (u32, Squares),
    paths: Paths,
}

struct Choice {
    worth: f32,
    deeds: Vec<Deed>,
    ending: Ending,
}

impl Fighter {
    pub fn new(piece: PieceId) -> Self {
        let (plan, known, paths) = Default::default();
        Fighter { piece, decisions: 0, plan, then_stops: false, known, paths }
    }

    /// His next action, or None once he has finished.
    pub fn next(&mut self, seat: &Seat, outlook: &mut Outlook, orders: &Orders) -> Option<Action> {
        let piece =
            Some(&seat.pieces[self.piece]).filter(|it| it.is_on_board() && !it.marks.is_frozen)?;
        loop {
            if self.known != (seat.changes, seat.force().foe_models) {
                (self.plan, self.then_stops) = (Vec::new(), false);
            }
            if let Some(deed) = self.plan.pop() {
                if let Some(action) = seat.offer(piece, deed) {
                    return Some(action);
                }
                self.plan.clear();
                // What the rules refuse once, they would refuse again.
                self.decisions += MOST_DECISIONS / 3;
            } else if self.then_stops {
                return knacks::parting(seat, piece);
            }
            self.decisions += 1;
            if self.decisions > MOST_DECISIONS {
                return None;
            }
            self.known = (seat.changes, seat.force().foe_models);
            if let Some(action) = knacks::pressing(seat, piece, orders.reserve) {
                return Some(action);
            }
            if piece.prone || piece.marks.is_stuck {
                return None;
            }
            outlook.look(seat, orders.tactics.entry);
            self.think(seat, outlook, piece, orders);
        }
    }

    fn think(&mut self, seat: &Seat, outlook: &Outlook, piece: &Piece, orders: &Orders) {
        let ap = piece.ap + (funds(seat, piece) - piece.ap - orders.reserve).max(0);
        let mut best = self.best_move(seat, outlook, piece, orders, ap, piece.marks.vow);
        let kind = seat.kind(piece);
        let runs = if kind.has(Special::GretchinBomb) { Vow::Suicide } else { Vow::Run };
        for (knack, vow) in [(Knack::Run, runs), (Knack::Solo, Vow::Solo)] {
            let deed = Deed::Use(knack, OFF);
            if kind.specials.any() && !piece.has_acted && seat.offer(piece, deed).is_some() {
                let mut bound =
                    self.best_move(seat, outlook, piece, orders, ap_under(kind, knack, ap), vow);
                if bound.worth > best.worth + EFFORT {
                    bound.deeds.push(deed);
                    best = bound;
                }
            }
        }
        let Ending { blow, last, .. } = best.ending;
        let first =
            blow.map(|blow| knacks::rapid_fire(seat, piece, blow.deed, best.deeds.is_empty()));
        self.plan = first.or(last).into_iter().chain(best.deeds).collect();
        let is_ready = blow.is_none() && last.is_some() && self.plan.len() == 1;
        if is_ready && (piece.overwatch || piece.guard) && seat.offer(piece, self.plan[0]).is_none()
        {
            self.plan.clear();
        }
        let leaps = self.plan.iter().any(|deed| matches!(deed, Deed::Use(Knack::Leap, _)));
        if leaps {
            // He may do better with a second leap.
            let first =
                self.plan.iter().rposition(|deed| matches!(deed, Deed::Use(Knack::Leap, _)));
            self.plan.drain(..first.unwrap_or(0));
        }
        self.then_stops = blow.is_none() && !leaps;
    }

    fn best_move(
        &mut self,
        seat: &Seat,
        outlook: &Outlook,
        piece: &Piece,
        orders: &Orders,
        ap: i32,
        vow: Vow,
    ) -> Choice {
        let (tactics, ground) = (orders.tactics, seat.ground);
        let walk = ground.within(piece.square, ap);
        let watchers = outlook.menaces.iter().filter(|it| it.watched.meets(walk));
        let watches: Vec<_> =
            watchers.map(|it| (it.watched, seat.lore.matchup(it.kind, piece.kind).watch)).collect();
        let barred =
            seat.flames_in_the_way(piece.square) | seat.barred_to(seat.side) | orders.barred;
        let moves = if vow == Vow::RapidFire { -1 } else { ap };
        self.paths.find(seat, piece, moves, barred, &watches);
        let walk: Squares = self.paths.stops.iter().map(|stop| stop.square).collect();
        let menaces: Vec<_> = outlook.menaces.iter().filter(|it| it.felt.meets(walk)).collect();
        let locked = seat.shut
            & if seat.kind(piece).is_large() {
                ground.doors
            } else {
                seat.setup.sides[seat.side].locked - ground.sphincters
            };
        let company = (ground.within(piece.square, CLOSE_BY)
            & (seat.force().models | seat.force().blips))
            .len();
        let life = orders.life * (company.max(1) as f32).powf(-tactics.massing);
        let prices = Prices {
            seat,
            kill: tactics.kill,
            life,
            load: tactics.ammunition,
            obstacles: (locked | seat.fields | seat.solid) & orders.route,
            clearing: CLEARING_AP * orders.pace,
            jam: match seat.quiet_turns() > A_STAND_OFF {
                true => orders.route | ground.around_all(orders.route),
                false => Squares::NONE,
            },
            kept: orders.kept,
        };
        let mut endings = Endings::new(&prices, piece, tactics, &menaces);
        let from = (orders.to_go)(piece.square, piece.facing);
        let funds = funds(seat, piece);
        let standing = |stop: &Stop| {
            let gained = (from - (orders.to_go)(stop.square, stop.facing)).clamp(-20.0, 20.0);
            let borrowed = (stop.ap - (ap - (funds - piece.ap - orders.reserve).max(0))).max(0);
            let blocks =
                if orders.lanes.has(stop.square) { tactics.blocking * orders.pace } else { 0.0 };
            let doomed = if seat.doomed.has(stop.square) { DOOM } else { 0.0 };
            orders.pace * gained
                - blocks
                - doomed
                - EFFORT * stop.ap as f32
                - tactics.command * borrowed as f32
        };
        let is_an_end = |&(place, stop): &(usize, &Stop)| match stop.deed {
            Some(Deed::Door(_)) => true,
            Some(Deed::Turn(_)) if ground.ahead(stop.square, stop.facing) == OFF => false,
            _ => self.paths.is_best(place),
        };
        let mut ends = Vec::with_capacity(self.paths.stops.len());
        let stops = self.paths.stops.iter().enumerate().filter(is_an_end);
        ends.extend(stops.map(|(place, it)| (place, standing(it) - life * (1.0 - it.alive))));
        let mut best = (f32::MIN, 0, Ending { worth: 0.0, blow: None, last: None });
        // The one that gains most ground is weighed first, since it often rules out the rest.
        let furthest = most(0..ends.len(), |&it| ends[it].1);
        ends.swap(0, furthest.unwrap_or(0));
        for (place, standing) in ends {
            let stop = &self.paths.stops[place];
            // Points that he has borrowed buy a better place, and are then spent one at a time.
            let left = (piece.ap + (ap - funds.min(ap)).max(0) - stop.ap)
                .max((ap - stop.ap).min(tactics.boldness as i32));
            let left = left.min(ap - stop.ap).max(0);
            if standing + endings.at_most(stop, left) < best.0 {
                continue;
            }
            let ending = endings.best(stop, left, !matches!(vow, Vow::Run));
            let keeps_vow = match (vow, ending.blow.map(|blow| blow.deed)) {
                (Vow::Suicide, deed) => deed == Some(Deed::Overload),
                (Vow::Solo, deed) => {
                    matches!(deed, Some(Deed::Assault(_) | Deed::Use(Knack::Deathdance, _)))
                }
                _ => true,
            };
            let worth =
                standing + stop.alive * ending.worth - if keeps_vow { 0.0 } else { orders.life };
            if worth > best.0 || (worth == best.0 && place < best.1) {
                let last = ending.last.filter(|_| vow == Vow::None);
                best = (worth, place, Ending { last, ..ending });
            }
        }
        Choice { worth: best.0, deeds: self.paths.way_to(best.1), ending: best.2 }
    }
}
