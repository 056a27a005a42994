//! One piece following its route.

use std::rc::Rc;

use super::routes::{Routes, STEP};
use crate::board::{OFF, Square, Squares, bearing, is_forward};
use crate::mission::Form;
use crate::players::Seat;
use crate::rules::{Action, Deed, Knack};
use crate::table::{Piece, PieceId};

/// It follows the route and fights, but stops short of the squares in `keep_off`.
#[derive(Clone)]
pub struct Advance {
    pub piece: PieceId,
    routes: Rc<Routes>,
    keep_off: Squares,
    foes: usize,
    /// The foes whom it does not attack from the front.
    pub stalled: Squares,
    /// The doors that were shut when it last looked at what its foes can see.
    shut: Option<Squares>,
    /// In place of the route, the squares that lead it to cover. The next is last.
    to_cover: Option<Vec<Square>>,
}

impl Advance {
    pub fn new(seat: &Seat, piece: &Piece, routes: Rc<Routes>, keep_off: Squares) -> Self {
        Advance {
            piece: piece.id,
            routes,
            keep_off,
            foes: seat.force().foe_models.len(),
            stalled: Squares::NONE,
            shut: None,
            to_cover: None,
        }
    }

    pub fn to_cover(seat: &Seat, piece: &Piece, routes: Rc<Routes>, way: Vec<Square>) -> Self {
        Advance { to_cover: Some(way), ..Advance::new(seat, piece, routes, Squares::NONE) }
    }

    pub fn has_killed(&self, seat: &Seat) -> bool {
        self.foes != seat.force().foe_models.len()
    }

    /// Its next action. `routes` gives new ones, for when a foe has died.
    pub fn next(&mut self, seat: &Seat, routes: impl FnOnce() -> Rc<Routes>) -> Option<Action> {
        let piece = Some(&seat.pieces[self.piece]).filter(|piece| piece.ap > 0)?;
        if let Some(way) = &mut self.to_cover {
            way.pop_if(|square| *square == piece.square);
            return seat.offer(piece, toward(seat, piece, *way.last()?)?);
        }
        if piece.form == Form::Blip && self.shut.replace(seat.shut) != Some(seat.shut) {
            self.keep_off |= seat.seen_by_foes(seat.side) | seat.beside_foes(seat.side);
        }
        if self.has_killed(seat) {
            (self.foes, self.routes) = (seat.force().foe_models.len(), routes());
        }
        if !seat.setup.is_plain
            && let Some(action) = self.special(seat, piece)
        {
            return Some(action);
        }
        let onward = self.next_square(seat, piece).and_then(|to| toward(seat, piece, to));
        if let Some(Deed::Assault(at)) = onward
            && self.stalled.has(at)
            && seat.at(at).is_some_and(|foe| seat.ground.ahead(at, foe.facing) == piece.square)
        {
            return None;
        }
        seat.offer(piece, onward.or_else(|| self.at_the_goal(seat, piece))?)
    }

    /// What a special rule lets it do on its way.
    fn special(&self, seat: &Seat, piece: &Piece) -> Option<Action> {
        if piece.prone {
            return seat.offer(piece, Deed::Stand(piece.facing));
        }
        let next = Some(self.routes[seat.square_of(piece)].next)
            .filter(|&it| it != OFF && piece.is_on_board())?;
        let beyond = self.routes[next].next;
        let uses = |knack, at| seat.offer(piece, Deed::Use(knack, at));
        let is_prey = seat.force().foe_models.has(next);
        let leap =
            || uses(Knack::Leap, beyond).filter(|_| beyond != OFF && !self.keep_off.has(beyond));
        let engulf = if is_prey { uses(Knack::Engulf, next) } else { None };
        engulf.or_else(|| uses(Knack::Batter, next)).or_else(leap)
    }

    /// The next square of its route or, if a friend is there, another that gains ground.
    fn next_square(&self, seat: &Seat, piece: &Piece) -> Option<Square> {
        let (routes, square, foes) = (&self.routes, piece.square, seat.force().foe_models);
        let barred = (seat.models | seat.blips | self.keep_off | seat.barred_to(seat.side)) - foes;
        let barred = (barred | seat.melt) - seat.footprint(piece);
        if !piece.is_on_board() {
            return Some(seat.square_of(piece))
                .filter(|&to| !(barred | foes | seat.flames).has(to));
        }
        let barred = barred | seat.flames_in_the_way(square);
        let (to, filled) = (Some(routes[square].next).filter(|&to| to != OFF)?, seat.filled());
        if !barred.has(to) && !seat.ground.way(square, to).is_some_and(|way| way.is_barred(&filled))
        {
            return Some(to);
        }
        let is_open =
            |way: &&crate::board::Way| !(barred | filled).has(way.to) && !way.is_barred(&filled);
        let cost = |to: &Square| routes[*to].cost + routes[*to].danger;
        let gains = |to: &Square| {
            routes[*to].cost < routes[square].cost && cost(to) < routes[square].cost + STEP
        };
        seat.ground.ways[square]
            .iter()
            .filter(is_open)
            .map(|way| way.to)
            .filter(gains)
            .min_by_key(cost)
    }

    /// Wreck what it stands on, or leave by it.
    fn at_the_goal(&self, seat: &Seat, piece: &Piece) -> Option<Deed> {
        if !piece.is_on_board() || piece.is_blip() || self.routes[piece.square].cost > 0 {
            return None;
        }
        if seat.has_feature(piece.square, "controls") {
            return Some(Deed::Assault(piece.square));
        }
        let exit =
            seat.setup.sides[seat.side].exits.iter().find(|exit| exit.square == piece.square)?;
        match exit.outward.filter(|&outward| outward != piece.facing) {
            Some(outward) => (piece.ap > 1).then_some(Deed::Turn(outward)),
            None => Some(Deed::Leave),
        }
    }
}

/// What takes a piece nearer to a square beside it.
fn toward(seat: &Seat, piece: &Piece, to: Square) -> Option<Deed> {
    let is_fight = (seat.force().foe_models | seat.solid).has(to);
    if piece.is_on_board() && !(is_fight && piece.is_blip()) {
        match (seat.ground.way(piece.square, to), seat.ground.holes[piece.square]) {
            (None, _) if is_fight => return Some(Deed::Assault(to)),
            (None, Some(hole)) if hole.leads_down => return Some(Deed::Jump(piece.facing)),
            (None, _) => return Some(Deed::Climb(piece.facing)),
            (Some(way), _) if !piece.is_blip() && !is_forward(way.direction, piece.facing) => {
                return turn(seat, piece, way.direction);
            }
            _ if is_fight => return Some(Deed::Assault(to)),
            _ => {}
        }
    }
    (!is_fight).then(|| if seat.shut.has(to) { Deed::Door(to) } else { Deed::Step(to) })
}

/// It turns only if it has the AP to do something more.
fn turn(seat: &Seat, piece: &Piece, direction: usize) -> Option<Deed> {
    let quarters = match bearing(direction, piece.facing) {
        4 => 2,
        ..4 => 1,
        _ => 3,
    };
    let facing = (piece.facing + quarters) % 4;
    (piece.ap > seat.kind(piece).gait.to_turn(piece.facing, facing, piece.turned_free))
        .then_some(Deed::Turn(facing))
}
