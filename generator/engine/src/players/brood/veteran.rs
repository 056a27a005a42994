//! Genestealers who wait out of sight, gather, and strike where the fire is thinnest.

use std::rc::Rc;

use super::advancing::Advance;
use super::muster::Muster;
use super::routes::{Routes, STEP};
use super::{LARGEST_BLIP, Wayfinder, answer, goal, nearest_last, reinforce, wants_a_blip};
use crate::board::{Square, Squares};
use crate::mission::{EntryId, Form, Goal, SideId, ZoneKind};
use crate::players::chances::hit_chance;
use crate::players::weights::Cunning;
use crate::players::{Lore, Player, Seat};
use crate::rules::{Action, Ask, Deed, HOLDS_BACK_WITHIN};
use crate::table::{OVERWATCH_RANGE, Piece, PieceId};

/// No Marine counts as trailing the foremost by more steps than this.
const FARTHEST_BEHIND: i32 = 12;

/// What a veteran reads from the mission.
pub struct Lessons {
    cunning: Cunning,
    /// The ways to the place that the foes must get to, if there is one.
    destination: Option<Routes>,
    is_race: bool,
    must_burn: bool,
}

impl Lessons {
    fn new(lore: &Lore, side: SideId) -> Self {
        let setup = &lore.setup;
        let exit = Some(setup.zones_of(ZoneKind::Exit)).filter(Squares::any);
        let squares = |goal: &Goal| match goal {
            Goal::Destroy { squares, .. } => setup.ground.around_all(*squares),
            Goal::Burn(zones) => zones.iter().copied().collect(),
            Goal::Reach(zone) | Goal::Gather(zone) => *zone,
            Goal::Leave(_) | Goal::LeaveByEach(..) => exit.unwrap_or(setup.pads()),
            Goal::Work(work) => work.squares,
            Goal::Carry(carry) => exit.unwrap_or(carry.places),
            _ => Squares::NONE,
        };
        let mut squares: Squares = setup.goals_against(side).map(squares).collect();
        if setup.rules.jettison.is_some() {
            squares |= setup.zones_of(ZoneKind::Objective);
        }
        let is_siege = setup.goals_of(side).any(|goal| matches!(goal, Goal::Reach(_)));
        let secures_some = |goal: &Goal| matches!(goal, Goal::Secure { count: Some(_), .. });
        Lessons {
            cunning: lore.weights.brood[if is_siege { "siege" } else { "hunt" }],
            destination: squares.any().then(|| Routes::to(&lore.opening, squares)),
            is_race: squares.any() || setup.goals_against(side).any(secures_some),
            must_burn: setup.goals_against(side).any(|goal| matches!(goal, Goal::Burn(_))),
        }
    }

    fn of<'a>(seat: &Seat<'a>) -> &'a Self {
        seat.lore.broods[seat.side].get_or_init(|| Lessons::new(seat.lore, seat.side))
    }

    fn to_go(&self, square: Square) -> i32 {
        self.destination.as_ref().map_or(0, |routes| routes[square].ap)
    }

    /// Routes that weigh each square's fire, and each foe as a prize and a danger.
    fn find_routes(&self, seat: &Seat) -> Routes {
        let (cunning, foes, usual) =
            (&self.cunning, seat.force().foe_models, seat.setup.sides[seat.side].usual);
        let (ours, mut routes) = (&seat.setup.kinds[usual], Routes::new(seat));
        for foe in seat.pieces_on(foes).filter(|foe| foe.overwatch) {
            let Some(gun) = seat.kind(foe).watch_gun().filter(|gun| foe.has_rounds(gun)) else {
                continue;
            };
            let toll =
                STEP as f32 * cunning.fire * -(1.01 - hit_chance(&gun.mode, ours.target, 0)).ln();
            let near = seat.ground.within(foe.square, ours.ap - 1);
            // He will fire past those of ours who hide a square, once they have moved.
            let lane = seat.ground.sight[foe.square].visible(foes | seat.screens) & seat.arc(foe);
            for square in lane & seat.ground.within(foe.square, OVERWATCH_RANGE) {
                let toll = if near.has(square) { toll } else { toll.trunc() * cunning.long_lane };
                routes.add_fire(square, (toll as i32).max(0));
            }
        }
        let foremost = foes.iter().map(|square| self.to_go(square)).min().unwrap_or(0);
        for foe in seat.pieces_on(foes) {
            let dies = seat.lore.duel((foe.kind, 0), (usual, 0)).dies_in_the_end();
            let worthless = match self.must_burn && !foe.can_burn(seat.kind(foe)) {
                true => cunning.prize,
                false => {
                    cunning.straggler
                        * (self.to_go(foe.square) - foremost).min(FARTHEST_BEHIND) as f32
                }
            };
            let price = cunning.hard_fight * (1.0 - dies) + worthless;
            routes.set_fight(foe.square, (STEP as f32 * price) as i32);
        }
        routes.found(seat, foes, goal(seat, seat.side), (STEP as f32 * cunning.detour) as i32)
    }

    fn entry_cost(&self, seat: &Seat, entry: EntryId, routes: &Routes) -> f32 {
        let (cunning, square) = (&self.cunning, seat.setup.entries[entry].square);
        let mut steps = cunning.ahead * self.to_go(square) as f32;
        if seat.ground.within(square, HOLDS_BACK_WITHIN).meets(seat.force().foe_models) {
            steps += cunning.held_back;
            if seat.setup.can_secure() && routes[square].ap <= HOLDS_BACK_WITHIN + 1 {
                steps += cunning.may_be_secured;
            }
        }
        routes[square].cost as f32 + STEP as f32 * steps
    }
}

#[derive(Clone, Default)]
pub struct Veteran {
    wayfinder: Wayfinder,
    all_in_until: i32,
    /// Where its pieces stood as its last phase began, and the turn of that phase.
    stands: (Vec<Square>, i32),
    /// The blips that have still to be thought about before anybody moves.
    closing_ranks: Option<Vec<PieceId>>,
    attack: Option<Attack>,
}

/// One phase's moves.
#[derive(Clone)]
struct Attack {
    /// Those who have still to move, the next last.
    waiting: Vec<PieceId>,
    muster: Muster,
    /// The squares at which some have already broken cover.
    committed: Squares,
    advance: Option<Advance>,
    has_charged: bool,
    /// The pieces that the game had when it last looked. Any more have come from a blip.
    known: Option<usize>,
}

fn routes(wayfinder: &Wayfinder, seat: &Seat) -> Rc<Routes> {
    wayfinder.routes(seat, || Lessons::of(seat).find_routes(seat))
}

/// Whether to place more models would let the foes teleport out.
fn lets_them_leave(seat: &Seat) -> bool {
    let rule = seat.setup.rules.teleport_out.as_ref();
    rule.is_some_and(|rule| seat.force().models_placed < rule.after_models)
}

impl Veteran {
    fn act(&mut self, seat: &Seat) -> Option<Action> {
        if seat.force().roster.is_empty() {
            return None;
        }
        if self.attack.is_none() {
            self.lose_patience(seat);
            if let Some(action) = self.close_ranks(seat) {
                return Some(action);
            }
        }
        let routes = || routes(&self.wayfinder, seat);
        let attack = self.attack.get_or_insert_with(|| Attack::new(seat, routes()));
        loop {
            if let Some(action) = attack.advance.as_mut().and_then(|it| it.next(seat, routes)) {
                return Some(action);
            }
            attack.take_stock(seat, routes);
            let piece = &seat.pieces[attack.waiting.pop()?];
            if piece.ap > 0
                && let Some(action) = attack.send(seat, piece, seat.turn <= self.all_in_until)
            {
                return Some(action);
            }
        }
    }

    /// When waiting brings no more to the front, or has gone on too long, all go in.
    fn lose_patience(&mut self, seat: &Seat) {
        if self.stands.1 == seat.turn {
            return;
        }
        let stands: Vec<_> = seat.ours().map(|piece| piece.square).collect();
        let is_waiting = seat.more_to_come(seat.side) && wants_a_blip(seat);
        let patience = Lessons::of(seat).cunning.patience / if is_waiting { 1.0 } else { 2.0 };
        if stands == self.stands.0 || (seat.turn - seat.last_loss) as f32 > patience {
            self.all_in_until = seat.turn + 1;
        }
        self.stands = (stands, seat.turn);
    }

    /// Models can stand closer than blips, so those that face heavy fire turn over early.
    fn close_ranks(&mut self, seat: &Seat) -> Option<Action> {
        let (routes, cunning) = (routes(&self.wayfinder, seat), &Lessons::of(seat).cunning);
        let heavy = STEP as f32 * cunning.fire * cunning.heavy_fire;
        let blips = self.closing_ranks.get_or_insert_with(|| {
            let is_under_fire = |blip: &&Piece| routes[seat.square_of(blip)].fire as f32 >= heavy;
            let blips =
                seat.ours().filter(|piece| piece.form == Form::Blip && !lets_them_leave(seat));
            nearest_last(seat, blips.filter(is_under_fire).map(|blip| blip.id), &routes)
        });
        let barred = seat.filled() | seat.flames;
        let room = |blip: &Piece| {
            seat.ground.ways[blip.square].iter().filter(|way| !barred.has(way.to)).count()
        };
        std::iter::from_fn(|| blips.pop())
            .map(|id| &seat.pieces[id])
            .filter(|_| seat.spare_miniatures(seat.side) >= LARGEST_BLIP)
            .filter(|blip| !blip.is_on_board() || room(blip) >= LARGEST_BLIP - 1)
            .find_map(|blip| seat.offer(blip, Deed::Reveal))
    }
}

impl Attack {
    fn new(seat: &Seat, routes: Rc<Routes>) -> Self {
        let waiting = nearest_last(seat, seat.force().roster.iter().copied(), &routes);
        let muster = Muster::new(seat, &waiting, routes);
        Attack {
            waiting,
            muster,
            committed: Squares::NONE,
            advance: None,
            has_charged: false,
            known: None,
        }
    }

    /// A blip's models go next, and a charge that has changed the table changes the plan.
    fn take_stock(&mut self, seat: &Seat, routes: impl Fn() -> Rc<Routes>) {
        self.advance = None;
        if let Some(known) = self.known.take() {
            self.waiting.extend(nearest_last(seat, known..seat.pieces.len(), &self.muster.routes));
        }
        if std::mem::take(&mut self.has_charged) && !self.waiting.is_empty() {
            let routes = routes();
            if !Rc::ptr_eq(&routes, &self.muster.routes) {
                self.waiting = nearest_last(seat, self.waiting.iter().rev().copied(), &routes);
                self.muster = Muster::new(seat, &self.waiting, routes);
            }
        }
    }

    /// Set a piece on its way, or turn it over for a charge.
    fn send(&mut self, seat: &Seat, piece: &Piece, is_all_in: bool) -> Option<Action> {
        let breach = self.muster.breach(seat.square_of(piece));
        let keep_off = if !self.charges(seat, piece, breach, is_all_in) {
            self.muster.in_sight | elbow_room(seat, piece)
        } else if piece.form != Form::Blip {
            self.committed.insert(breach.0);
            self.has_charged = true;
            Squares::NONE
        } else if seat.spare_miniatures(seat.side) >= LARGEST_BLIP && !piece.has_acted {
            self.committed.insert(breach.0);
            self.known = Some(seat.pieces.len());
            return seat.offer(piece, Deed::Reveal);
        } else {
            self.muster.in_sight
        };
        self.advance = Some(Advance::new(seat, piece, Rc::clone(&self.muster.routes), keep_off));
        None
    }

    /// Whether a piece should break cover now.
    fn charges(
        &self,
        seat: &Seat,
        piece: &Piece,
        (breach, steps): (Square, i32),
        is_all_in: bool,
    ) -> bool {
        let (lessons, routes, square) =
            (Lessons::of(seat), &self.muster.routes, seat.square_of(piece));
        let (cunning, route) = (&lessons.cunning, &routes[square]);
        let ap = match piece.form {
            _ if !piece.is_on_board() => route.ap + 1,
            // One of its models stands a square ahead.
            Form::Blip => route.ap - 1,
            _ if steps == 0 => return true,
            _ => route.ap,
        };
        let arrives = ap <= piece.ap;
        let is_lost = route.prey == crate::board::OFF;
        if is_lost || (steps as f32 > cunning.run_up && !arrives) || is_cut_off(seat, piece, routes)
        {
            return false;
        }
        // Even the foremost needs more than a turn from there.
        let is_open_ground = routes[breach].ap >= seat.kind(piece).ap;
        let follows = self.committed.has(breach) && (arrives || is_open_ground);
        if is_all_in || follows || (piece.form == Form::Ambush && arrives) {
            return true;
        }
        let fire = route.fire + if piece.is_on_board() { 0 } else { route.danger };
        let per_risk = if lessons.is_race { cunning.racing_pack } else { cunning.pack };
        let needed = 1.0
            + per_risk * fire as f32 / (STEP as f32 * cunning.fire)
            + if arrives { 0.0 } else { cunning.open_ground }
            + if lets_them_leave(seat) { cunning.first_strike } else { 0.0 };
        self.muster.strength(breach, route.prey) as f32 >= needed.min(cunning.largest_pack)
    }
}

/// A blip keeps clear of the others, so that it has room to turn into models.
fn elbow_room(seat: &Seat, piece: &Piece) -> Squares {
    let has_moved =
        |other: &&Piece| piece.form == Form::Blip && other.has_acted && other.is_on_board();
    seat.ours().filter(has_moved).map(|other| seat.ground.around[other.square]).collect()
}

/// Whether flames lie across its way.
fn is_cut_off(seat: &Seat, piece: &Piece, routes: &Routes) -> bool {
    let square = seat.square_of(piece);
    let flames = (seat.flames - seat.ground.section[square]) | seat.melt;
    let mut ahead = routes.path(square).skip(1).take(seat.kind(piece).ap as usize);
    flames.any() && ahead.any(|step| flames.has(step))
}

impl Player for Veteran {
    fn choose(&mut self, seat: &Seat, ask: &Ask) -> Action {
        match ask {
            Ask::Act => (super::quarry::flight(seat))
                .or_else(|| self.act(seat))
                .unwrap_or_else(|| self.end_phase()),
            Ask::Reinforce(arrivals) => {
                let (lessons, routes) = (Lessons::of(seat), routes(&self.wayfinder, seat));
                match reinforce(seat, arrivals, |entry| lessons.entry_cost(seat, entry, &routes)) {
                    // An ambush blip is worth a sixth of a real one, so it is taken only when it is free.
                    Action::Pass if arrivals.may_ambush => Action::TakeAmbush,
                    action => action,
                }
            }
            _ => answer(seat, ask, || routes(&self.wayfinder, seat)),
        }
    }

    fn forget(&mut self) {
        (self.closing_ranks, self.attack) = (None, None);
    }
}
