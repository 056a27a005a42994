//! Where a piece that will not strike in this phase had best stop. Out of sight is not enough,
//! since a foe can step round a corner and fire as he does so.

use super::muster::Muster;
use super::routes::{Routes, STEP};
use crate::board::{OFF, Square, Squares, is_back};
use crate::mission::Form;
use crate::players::weights::Cunning;
use crate::players::{Seat, least};
use crate::table::Piece;

const A_FOES_STEPS: usize = 3;
/// A flamer can come so near in his turn, and still fire.
const FLAMERS_WALK: i32 = 8;

/// By the steps that a foe with a gun would have to take: the squares that he could then see.
#[derive(Clone)]
pub struct Cover([Squares; A_FOES_STEPS + 1]);

/// A square that a piece can walk to.
#[derive(Clone, Copy)]
struct Stop {
    square: Square,
    /// The place of the stop before it.
    from: usize,
    ap: i32,
    fire: i32,
}

impl Cover {
    pub fn new(seat: &Seat) -> Self {
        let (foes, ground) = (seat.force().foe_models, seat.ground);
        let guns = seat.pieces_on(foes).filter(|foe| !seat.kind(foe).guns.is_empty());
        let mut edge: Squares = guns.map(|foe| Squares::of(foe.square)).collect();
        let mut seen = [seat.seen_from(edge, foes | seat.screens, ground.all); A_FOES_STEPS + 1];
        let mut reached = foes;
        for steps in 1..=A_FOES_STEPS {
            edge = ground.around_all(edge) - seat.solid - reached;
            reached |= edge;
            let screens = seat.screens - reached;
            let sights = edge.iter().map(|it| seat.lit(it, ground.sight[it].visible(screens)));
            seen[steps] = seen[steps - 1] | edge | sights.collect();
        }
        Cover(seen)
    }

    /// Whether its route would leave it open to a shot, and is one that it has only to walk.
    pub fn is_of_use(&self, seat: &Seat, piece: &Piece, routes: &Routes) -> bool {
        let ahead: Squares = routes.within_reach(seat, piece).map(Squares::of).collect();
        ahead.meets(self.0[A_FOES_STEPS])
            && !ahead.meets(seat.solid | seat.fields | seat.doomed)
            && ahead.iter().all(|square| seat.ground.holes[square].is_none())
    }

    /// The steps that it is worth not to stop on a square.
    fn peril(&self, square: Square, cunning: &Cunning) -> f32 {
        match self.0.iter().position(|seen| seen.has(square)) {
            None => 0.0,
            Some(0) => cunning.seen,
            Some(steps) => cunning.corner * cunning.fading.min(1.0).powi(steps as i32 - 1),
        }
    }

    /// The squares of its way to the best place to stop, with the first last.
    pub fn way(
        &self,
        seat: &Seat,
        cunning: &Cunning,
        piece: &Piece,
        muster: &Muster,
    ) -> Vec<Square> {
        let (stops, routes) = (stops(seat, piece, muster), &muster.routes);
        let crowded = crowded(seat, cunning, piece);
        let lives = if piece.form == Form::Blip { cunning.blip_seen } else { 1.0 };
        let cost = |&place: &usize| match stops[place] {
            Stop { square: OFF, .. } => {
                let entry = &routes[seat.square_of(piece)];
                (entry.cost + entry.danger + STEP) as f32
            }
            Stop { square, fire, .. } => {
                let crowding = if crowded.has(square) { cunning.elbow_room } else { 0.0 };
                let steps = lives * self.peril(square, cunning) + crowding;
                routes[square].cost as f32 + cunning.crossing * fire as f32 + STEP as f32 * steps
            }
        };
        let back = std::iter::successors(least(0..stops.len(), cost), |&it| Some(stops[it].from));
        back.take_while(|&place| place > 0).map(|place| stops[place].square).collect()
    }
}

/// Everywhere that it can walk to, with where it stands first. It opens no door that a foe sees.
fn stops(seat: &Seat, piece: &Piece, muster: &Muster) -> Vec<Stop> {
    let (start, filled) = (seat.square_of(piece), seat.filled());
    let doors = seat.shut - muster.in_sight - seat.setup.sides[seat.side].locked;
    let mut barred = (filled - doors) | seat.flames_in_the_way(start);
    barred |= seat.barred_to(seat.side) | seat.doomed;
    if piece.form == Form::Blip {
        barred |= muster.in_sight | seat.beside_foes(seat.side);
    }
    let onward = |from: usize, last: Stop, square: Square| Stop {
        square,
        from,
        ap: last.ap + 1 + i32::from(seat.shut.has(square)) + seat.extra_ap(square),
        fire: last.fire + muster.routes[square].danger,
    };
    let mut stops = Vec::with_capacity(32);
    stops.push(Stop { square: piece.square, from: 0, ap: 0, fire: 0 });
    if !piece.is_on_board() && !barred.has(start) {
        stops.push(onward(0, stops[0], start));
        barred.insert(start);
    }
    let mut place = usize::from(!piece.is_on_board());
    while let Some(&here) = stops.get(place) {
        for way in seat.ground.ways[here.square].iter().filter(|way| !way.is_barred(&filled)) {
            let mut next = onward(place, here, way.to);
            next.ap +=
                i32::from(place == 0 && !piece.is_blip() && is_back(way.direction, piece.facing));
            if next.ap <= piece.ap && !barred.has(way.to) {
                barred.insert(way.to);
                stops.push(next);
            }
        }
        place += 1;
    }
    stops
}

/// Where it would rather not wait, because of its friends.
pub fn crowded(seat: &Seat, cunning: &Cunning, piece: &Piece) -> Squares {
    elbow_room(seat, piece) | huddles(seat, cunning, piece)
}

/// A blip keeps clear of the others, so that it has room to turn into models.
fn elbow_room(seat: &Seat, piece: &Piece) -> Squares {
    if piece.form != Form::Blip {
        return Squares::NONE;
    }
    let moved = seat.ours().filter(|other| other.has_acted && other.is_on_board());
    moved.map(|other| seat.ground.around[other.square]).collect()
}

/// The sections that are about to be purged, if it would have to stop in one.
pub fn no_way_through(seat: &Seat, piece: &Piece, muster: &Muster) -> Squares {
    if seat.doomed.is_empty() || seat.doomed.has(piece.square) {
        return Squares::NONE;
    }
    let way = muster.routes.within_reach(seat, piece);
    let barred = (muster.in_sight | seat.models | seat.blips).without(piece.square);
    let end = way.take_while(|&square| !barred.has(square)).last();
    if end.is_some_and(|end| seat.doomed.has(end)) { seat.doomed } else { Squares::NONE }
}

/// The sections near a flamer in which too many wait already.
fn huddles(seat: &Seat, cunning: &Cunning, piece: &Piece) -> Squares {
    let (force, ground) = (seat.force(), seat.ground);
    let mut ours = force.models | force.blips;
    if (2 * ours.len()) as f32 <= cunning.huddle {
        return Squares::NONE;
    }
    let flamers = seat.pieces_on(force.foe_models).filter(|foe| foe.can_burn(seat.kind(foe)));
    let near: Squares = flamers.map(|foe| ground.within(foe.square, FLAMERS_WALK)).collect();
    let mut crowded = Squares::NONE;
    while let Some(square) = (ours & near).first() {
        let section = ground.section[square];
        let models = (section & force.models).len() + 2 * (section & force.blips).len();
        if models as f32 > cunning.huddle && !section.has(piece.square) {
            crowded |= section;
        }
        ours -= section;
    }
    crowded
}
