//! One phase of a veteran's: who breaks cover, and where the others wait.

use std::rc::Rc;

use super::advancing::Advance;
use super::cover::{Cover, crowded, no_way_through};
use super::leanings::Orders;
use super::muster::Muster;
use super::routes::{Routes, STEP};
use super::{LARGEST_BLIP, Lessons, nearest_last};
use crate::board::{OFF, Square, Squares, is_forward};
use crate::mission::Form;
use crate::players::Seat;
use crate::players::skirmish::{self, Fighter, Outlook, is_a_gunner, pace_after};
use crate::players::weights::Cunning;
use crate::rules::{Action, Deed};
use crate::table::{Piece, PieceId};

/// A blip that hides guns is turned over so many steps from the end of cover.
const A_GUNNERS_RUN_UP: i32 = 3;
/// Against a clock it cannot wait for foes to come within reach.
const A_HURRIED_RUN_UP: i32 = 6;
/// What a gunner's pace is multiplied by when all go in.
const ALL_IN: f32 = 4.0;
const ROUTE: usize = 6;
/// After so many turns with no death, a queue is taken to be jammed.
const A_JAM: i32 = 3;

#[derive(Clone, Copy, PartialEq)]
pub enum Mood {
    /// Only those who are seen, or who face no fire, go in.
    Waiting,
    Usual,
    AllIn,
}

#[derive(Clone)]
pub struct Attack {
    mood: Mood,
    /// What the models that must gather for a charge are multiplied by.
    wariness: f32,
    orders: Orders,
    /// Those who have still to move, the next last.
    waiting: Vec<PieceId>,
    muster: Muster,
    /// Worked out when the first piece needs it.
    cover: Option<Cover>,
    /// The squares at which some have already broken cover.
    committed: Squares,
    /// The piece that is on its way, and whether it charges.
    moving: Option<(Advance, PieceId, bool)>,
    /// The pieces that the game had as a blip was turned over. Any more have come from it.
    known: Option<usize>,
    /// A model with a gun, which is handled as those of any other army are.
    gunner: Option<Fighter>,
    outlook: Outlook,
}

impl Attack {
    pub fn new(seat: &Seat, routes: Rc<Routes>, mood: Mood, wariness: f32, orders: Orders) -> Self {
        let waiting = nearest_last(seat, seat.force().roster.iter().copied(), &routes);
        let muster = Muster::new(seat, &waiting, routes);
        Attack {
            mood,
            wariness,
            orders,
            waiting,
            muster,
            cover: None,
            committed: Squares::NONE,
            moving: None,
            known: None,
            gunner: None,
            outlook: Outlook::default(),
        }
    }

    pub fn next(
        &mut self,
        seat: &Seat,
        cunning: &Cunning,
        routes: impl Fn() -> Rc<Routes>,
    ) -> Option<Action> {
        loop {
            if let Some(action) = self.handle_the_gunner(seat, &routes) {
                return Some(action);
            }
            // One that has killed thinks again, so as not to run on into the open.
            if let Some((_, piece, _)) = self.moving.take_if(|it| it.0.has_killed(seat)) {
                self.waiting.push(piece);
                self.take_stock(seat, routes());
            }
            if let Some(action) = self.moving.as_mut().and_then(|it| it.0.next(seat, &routes)) {
                return Some(action);
            }
            match self.moving.take() {
                Some((_, _, true)) => self.take_stock(seat, routes()),
                Some((_, piece, false)) => {
                    if let Some(action) = self.shut_a_door(seat, cunning, &seat.pieces[piece]) {
                        return Some(action);
                    }
                }
                None => {}
            }
            // A blip's models go next.
            if let Some(known) = self.known.take() {
                self.waiting.extend(nearest_last(
                    seat,
                    known..seat.pieces.len(),
                    &self.muster.routes,
                ));
            }
            let piece = &seat.pieces[self.waiting.pop()?];
            if piece.ap > 0
                && let Some(action) = self.send(seat, cunning, piece)
            {
                return Some(action);
            }
        }
    }

    fn handle_the_gunner(
        &mut self,
        seat: &Seat,
        routes: impl Fn() -> Rc<Routes>,
    ) -> Option<Action> {
        let (fighter, tactics) =
            (self.gunner.as_mut()?, &Lessons::of(seat.lore, seat.side).tactics);
        let (piece, way) = (&seat.pieces[fighter.piece], Rc::clone(&self.muster.routes));
        let advance =
            || Advance::new(seat, piece, Rc::clone(&way), Squares::NONE).next(seat, &routes);
        let action = match piece.is_on_board() {
            _ if !piece.in_play => None,
            false => advance(),
            // A gun is no reason to stop at the goal, where it could leave or wreck something.
            true if way[piece.square].cost == 0
                && let Some(action) = advance() =>
            {
                Some(action)
            }
            true => {
                let to_go = |square: Square, facing: usize| {
                    let is_ahead = seat
                        .ground
                        .way(square, way[square].next)
                        .is_some_and(|it| is_forward(it.direction, facing));
                    way[square].ap.min(200) as f32 + if is_ahead { 0.0 } else { 0.3 }
                };
                let pace = pace_after(tactics, seat.quiet_turns() as f32)
                    * if self.mood == Mood::AllIn { ALL_IN } else { 1.0 };
                let route = way.path(piece.square).take(ROUTE).collect();
                // Those behind it have to get past.
                let lanes = seat.setup.entry_squares(seat.force().entries);
                fighter.next(
                    seat,
                    &mut self.outlook,
                    &skirmish::Orders {
                        tactics,
                        to_go: &to_go,
                        route,
                        lanes,
                        barred: Squares::NONE,
                        pace,
                        life: 1.0,
                        reserve: 0,
                        kept: 0,
                    },
                )
            }
        };
        if action.is_none() {
            self.gunner = None;
            self.take_stock(seat, routes());
        }
        action
    }

    /// A charge that has changed the table changes the plan.
    fn take_stock(&mut self, seat: &Seat, routes: Rc<Routes>) {
        if !Rc::ptr_eq(&routes, &self.muster.routes) {
            self.waiting = nearest_last(seat, self.waiting.iter().rev().copied(), &routes);
            self.muster = Muster::new(seat, &self.waiting, routes);
        }
    }

    /// One that waits beside an open door in a foe's sight shuts it, so that others can gather.
    fn shut_a_door(&self, seat: &Seat, cunning: &Cunning, piece: &Piece) -> Option<Action> {
        let is_hidden = piece.is_on_board() && !self.muster.in_sight.has(piece.square);
        let open = (seat.doors - seat.shut) & self.muster.in_sight;
        let near = (is_hidden && self.committed.is_empty())
            .then(|| open & seat.ground.around[piece.square])?;
        let charges = |other: &Piece| {
            self.charges(seat, cunning, other, self.muster.breach(seat.square_of(other)))
        };
        let none_goes_in =
            || !self.waiting.iter().map(|&id| &seat.pieces[id]).any(|it| it.ap > 0 && charges(it));
        near.iter().find_map(|door| seat.offer(piece, Deed::Door(door))).filter(|_| none_goes_in())
    }

    /// Set a piece on its way, or turn it over for a charge.
    fn send(&mut self, seat: &Seat, cunning: &Cunning, piece: &Piece) -> Option<Action> {
        let breach = self.muster.breach(seat.square_of(piece));
        let mut charges = self.charges(seat, cunning, piece, breach);
        let mut may_hide = true;
        if !seat.setup.is_plain {
            let is_armed = |&kind: &usize| is_a_gunner(seat, kind);
            if !piece.is_blip() && is_armed(&piece.kind) {
                self.gunner = Some(Fighter::new(piece.id));
                return None;
            }
            let usual = [seat.setup.sides[seat.side].usual];
            let hides_guns = piece.form == Form::Blip
                && seat.view.behind(piece).unwrap_or(&usual).iter().any(is_armed);
            let must_come = seat.setup.rules.no_waiting.is_some() && !piece.is_on_board();
            let is_watched = self.muster.in_sight.has(seat.square_of(piece));
            charges |= (hides_guns && breach.1 <= A_GUNNERS_RUN_UP)
                || piece.form == Form::Blob
                || (must_come && is_watched);
            may_hide = !(hides_guns || must_come || piece.is_odd || piece.prone)
                && piece.form != Form::Blob;
        }
        if self.holds_up_the_rest(seat, piece, breach) {
            self.known = Some(seat.pieces.len());
            return seat.offer(piece, Deed::Reveal);
        }
        if may_hide
            && !(charges && self.muster.makes_a_charge(seat, cunning, piece, breach.0))
            && let Some(way) = self.way_to_cover(seat, cunning, piece)
        {
            let advance = Advance::to_cover(seat, piece, Rc::clone(&self.muster.routes), way);
            self.moving = Some((advance, piece.id, false));
            return None;
        }
        let keep_off = if !charges {
            self.muster.in_sight
                | crowded(seat, cunning, piece)
                | no_way_through(seat, piece, &self.muster)
        } else if piece.form != Form::Blip {
            self.committed.insert(breach.0);
            Squares::NONE
        } else if seat.spare_miniatures(seat.side) >= LARGEST_BLIP && !piece.has_acted {
            self.committed.insert(breach.0);
            self.known = Some(seat.pieces.len());
            return seat.offer(piece, Deed::Reveal);
        } else {
            self.muster.in_sight
        };
        let mut advance = Advance::new(seat, piece, Rc::clone(&self.muster.routes), keep_off);
        if charges && self.mood != Mood::AllIn {
            advance.stalled = Lessons::of(seat.lore, seat.side).to_stall(seat, cunning);
        }
        self.moving = Some((advance, piece.id, charges));
        None
    }

    /// None if it has only to follow its route.
    fn way_to_cover(
        &mut self,
        seat: &Seat,
        cunning: &Cunning,
        piece: &Piece,
    ) -> Option<Vec<Square>> {
        if self.mood == Mood::AllIn || !Lessons::of(seat.lore, seat.side).takes_cover {
            return None;
        }
        let cover = self.cover.get_or_insert_with(|| Cover::new(seat));
        cover
            .is_of_use(seat, piece, &self.muster.routes)
            .then(|| cover.way(seat, cunning, piece, &self.muster))
    }

    /// A blip cannot step into sight, so with no miniatures left it could bar the way for good.
    fn holds_up_the_rest(
        &self,
        seat: &Seat,
        piece: &Piece,
        (breach, steps): (Square, i32),
    ) -> bool {
        let is_at_the_head = steps <= 1 && !self.committed.has(breach);
        let is_behind = |model| self.muster.routes.path(model).any(|step| step == piece.square);
        self.mood == Mood::AllIn
            && piece.form == Form::Blip
            && !piece.has_acted
            && (is_at_the_head || seat.quiet_turns() > A_JAM)
            && seat.spare_miniatures(seat.side) < LARGEST_BLIP
            && seat.force().models.iter().any(is_behind)
    }

    /// Whether a piece should break cover now.
    fn charges(
        &self,
        seat: &Seat,
        cunning: &Cunning,
        piece: &Piece,
        (breach, steps): (Square, i32),
    ) -> bool {
        let routes = &self.muster.routes;
        let route = &routes[seat.square_of(piece)];
        if steps == 0 && piece.is_on_board() && piece.form != Form::Blip {
            return true;
        }
        let arrives = self.muster.arrives(seat, piece);
        let is_near = steps as f32 <= cunning.run_up
            || (steps <= A_HURRIED_RUN_UP && seat.turns_left().is_some());
        if route.prey == OFF || !(arrives || is_near) || is_cut_off(seat, piece, routes) {
            return false;
        }
        if (self.orders.charged | self.orders.spared).has(route.prey) {
            return self.orders.charged.has(route.prey);
        }
        let fire = route.fire + if piece.is_on_board() { 0 } else { route.danger };
        if self.mood == Mood::Waiting {
            return arrives && fire == 0;
        }
        // Even the foremost needs more than a turn from there.
        let is_open_ground = routes[breach].ap >= seat.kind(piece).ap;
        let follows = self.committed.has(breach) && (arrives || is_open_ground);
        if self.mood == Mood::AllIn || follows || (piece.form == Form::Ambush && arrives) {
            return true;
        }
        // Until enough are massed, it shows its models only for a likely kill.
        let is_massing = seat.is_too_soon_to_teleport();
        if is_massing && arrives && self.muster.chance_to_fail(seat, piece) < cunning.pouncing {
            return true;
        }
        let needed = cunning.fewest
            + cunning.pack * fire as f32 / (STEP as f32 * cunning.fire)
            + if arrives { 0.0 } else { cunning.open_ground }
            + if is_massing { cunning.first_strike } else { 0.0 };
        self.muster.strength(breach, route.prey) as f32
            >= (self.wariness * needed).min(cunning.largest_pack)
    }
}

/// Whether flames lie across its way.
fn is_cut_off(seat: &Seat, piece: &Piece, routes: &Routes) -> bool {
    let square = seat.square_of(piece);
    let flames = seat.flames_in_the_way(square) | seat.melt;
    let mut ahead = routes.path(square).skip(1).take(seat.kind(piece).ap as usize);
    flames.any() && ahead.any(|step| flames.has(step))
}
