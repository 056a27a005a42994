//! Everywhere that one model could go with the AP that he has, and the overwatch on the way.

use crate::board::{Facing, OFF, Square, Squares, bearing, is_back, is_forward};
use crate::mission::{Kind, Shape, Special};
use crate::players::Seat;
use crate::rules::{Deed, Knack, leaps, turn_of_a_large};
use crate::table::Piece;

const MOST_AP: usize = 11;
/// In place of a stop.
const NONE: u16 = u16::MAX;
/// The chance to come through a step on a pitfall, or beside an armed proximity grenade.
const ON_A_PITFALL: f32 = 0.85;
const BY_A_MINE: f32 = 0.6;

/// Where some deeds have brought him.
#[derive(Clone, Copy)]
pub struct Stop {
    pub square: Square,
    pub facing: Facing,
    pub ap: i32,
    /// The chance that overwatch has not killed him.
    pub alive: f32,
    /// The place of the stop before, and the deed since.
    before: u16,
    pub deed: Option<Deed>,
    /// The last door that he opened.
    pub opened: Square,
    turned_free: bool,
    /// The place of the next stop of the same AP from which he has still to go on.
    queued: u16,
}

/// The squares on which a foe's overwatch would fire at him, and the chance of each shot.
pub type Watch = (Squares, f32);

#[derive(Clone, Default)]
pub struct Paths {
    pub stops: Vec<Stop>,
    /// By stance, the place of its best stop.
    best: Vec<u16>,
    /// By AP, the first stop from which he has still to go on.
    queues: [u16; MOST_AP + 1],
}

impl Paths {
    /// The cheapest way to each stance and, of equals, the safest. Standing still is the first.
    pub fn find(
        &mut self,
        seat: &Seat,
        piece: &Piece,
        ap: i32,
        barred: Squares,
        watches: &[Watch],
    ) {
        self.best.resize(4 * seat.ground.places.len(), NONE);
        for stop in self.stops.drain(..) {
            self.best[4 * stop.square + stop.facing] = NONE;
        }
        self.queues.fill(NONE);
        let armed = seat.traces.mines.iter().filter(|mine| mine.2);
        let mined = armed.map(|mine| seat.ground.around[mine.0].with(mine.0)).collect();
        let search = Search {
            seat,
            piece,
            kind: seat.kind(piece),
            most: ap.min(MOST_AP as i32),
            barred,
            filled: seat.filled() - seat.footprint(piece),
            mined,
            watches,
            risky: watches.iter().map(|it| it.0).collect::<Squares>() | mined | seat.pitfalls,
        };
        self.add(Stop {
            square: piece.square,
            facing: piece.facing,
            ap: 0,
            alive: 1.0,
            before: 0,
            deed: None,
            opened: OFF,
            turned_free: piece.turned_free,
            queued: NONE,
        });
        for spent in 0..=MOST_AP {
            while let Some(&stop) = self.stops.get(usize::from(self.queues[spent])) {
                let place = std::mem::replace(&mut self.queues[spent], stop.queued);
                if self.is_best(place.into()) {
                    search.extend(self, place, &stop);
                }
            }
        }
    }

    pub fn is_best(&self, place: usize) -> bool {
        let stop = &self.stops[place];
        usize::from(self.best[4 * stop.square + stop.facing]) == place
    }

    #[inline]
    fn best_at(&self, (square, facing): (Square, Facing)) -> Option<&Stop> {
        self.stops.get(usize::from(self.best[4 * square + facing]))
    }

    #[inline]
    fn add(&mut self, stop: Stop) {
        let known = self.best_at((stop.square, stop.facing));
        if known.is_none_or(|it| stop.ap < it.ap || (stop.ap == it.ap && stop.alive > it.alive)) {
            let place = self.stops.len() as u16;
            let queued = std::mem::replace(&mut self.queues[stop.ap as usize], place);
            self.best[4 * stop.square + stop.facing] = place;
            self.stops.push(Stop { queued, ..stop });
        }
    }

    /// The deeds that lead to a stop, the first last.
    pub fn way_to(&self, mut place: usize) -> Vec<Deed> {
        let mut deeds = Vec::new();
        while let Some(deed) = self.stops[place].deed {
            deeds.push(deed);
            place = self.stops[place].before.into();
        }
        deeds
    }
}

struct Search<'a> {
    seat: &'a Seat<'a>,
    piece: &'a Piece,
    kind: &'a Kind,
    most: i32,
    barred: Squares,
    filled: Squares,
    mined: Squares,
    watches: &'a [Watch],
    /// The only squares on which he might die.
    risky: Squares,
}

/// A deed, the stance that it leaves him in, and its AP.
type Leg = (Deed, (Square, Facing), i32);

impl Search<'_> {
    #[inline]
    fn then(&self, place: u16, from: &Stop, (deed, (square, facing), ap): Leg) -> Stop {
        let is_free_turn = ap == 0 && square == from.square;
        let is_safe = is_free_turn || !self.risky.has(square);
        Stop {
            square,
            facing,
            ap: from.ap + ap,
            alive: if is_safe { from.alive } else { self.alive_on(square, from) },
            before: place,
            deed: Some(deed),
            turned_free: is_free_turn,
            ..*from
        }
    }

    fn alive_on(&self, square: Square, from: &Stop) -> f32 {
        let mut alive = from.alive;
        for (watched, chance) in self.watches {
            alive *= if watched.has(square) { 1.0 - chance } else { 1.0 };
        }
        if square != from.square {
            alive *= if self.seat.pitfalls.has(square) { ON_A_PITFALL } else { 1.0 };
            alive *= if self.mined.has(square) { BY_A_MINE } else { 1.0 };
        }
        alive
    }

    /// Add where a leg leads, if he can pay for it and knows no cheaper way.
    #[inline(always)]
    fn go(&self, paths: &mut Paths, place: u16, from: &Stop, leg: Leg) {
        let ap = from.ap.saturating_add(leg.2);
        if ap <= self.most && paths.best_at(leg.1).is_none_or(|known| ap <= known.ap) {
            paths.add(self.then(place, from, leg));
        }
    }

    fn as_at(&self, stop: &Stop) -> Piece {
        let Stop { square, facing, turned_free, .. } = *stop;
        Piece { square, facing, turned_free, ..*self.piece }
    }

    fn extend(&self, paths: &mut Paths, place: u16, from: &Stop) {
        let (seat, kind) = (self.seat, self.kind);
        if !matches!(from.deed, Some(Deed::Turn(_))) || kind.shape == Shape::Gunner {
            self.turn(paths, place, from);
        }
        if from.ap == self.most && place > 0 {
            return;
        }
        if kind.is_large() {
            let piece = self.as_at(from);
            for to in seat.ground.around[from.square] {
                if let Ok(ap) = seat.step_of_a_large(&piece, to) {
                    self.go(paths, place, from, (Deed::Step(to), (to, from.facing), ap));
                }
            }
            return;
        }
        let filled = self.filled.without(from.opened);
        self.step(paths, place, from, &filled);
        if let Some(hole) = &seat.ground.holes[from.square]
            && !hole.is_pitfall
            && seat.features[hole.top].is_some()
            && !(filled | self.barred).has(hole.to)
        {
            for facing in 0..4 {
                let leg = (Deed::Climb(facing), (hole.to, facing), hole.climb_ap);
                self.go(paths, place, from, leg);
            }
        }
        if kind.can_leap && (place == 0 || kind.has(Special::Ghostly)) {
            for leap in leaps(seat, &self.as_at(from)) {
                let leg = (Deed::Use(Knack::Leap, leap.to), (leap.to, from.facing), leap.ap);
                self.go(paths, place, from, leg);
            }
        }
    }

    fn turn(&self, paths: &mut Paths, place: u16, from: &Stop) {
        for facing in (0..4).filter(|&facing| facing != from.facing) {
            let turned = match self.kind.shape {
                Shape::Gunner => turn_of_a_large(self.seat, &self.as_at(from), facing).ok(),
                _ => {
                    let ap = self.kind.gait.to_turn(from.facing, facing, from.turned_free);
                    Some((from.square, ap))
                }
            };
            if let Some((square, ap)) = turned {
                self.go(paths, place, from, (Deed::Turn(facing), (square, facing), ap));
            }
        }
    }

    fn step(&self, paths: &mut Paths, place: u16, from: &Stop, filled: &Squares) {
        let (seat, kind) = (self.seat, self.kind);
        for way in &seat.ground.ways[from.square] {
            let ap = match way.direction {
                _ if place == 0 && self.piece.marks.free_step == Some(way.to) => 0,
                direction if is_forward(direction, from.facing) => kind.gait.forward,
                direction if is_back(direction, from.facing) => kind.gait.back,
                _ => continue,
            };
            if self.barred.has(way.to) || way.is_barred(filled) {
                continue;
            }
            let step = (Deed::Step(way.to), (way.to, from.facing), ap + seat.extra_ap(way.to));
            let is_shut = || seat.shut.has(way.to);
            if !filled.has(way.to) || (is_shut() && seat.ground.sphincters.has(way.to)) {
                self.go(paths, place, from, step);
            } else if is_shut()
                && bearing(way.direction, from.facing) == 0
                && !seat.setup.sides[seat.side].locked.has(way.to)
                && from.ap + kind.door + seat.door_ap <= self.most
            {
                let leg =
                    (Deed::Door(way.to), (from.square, from.facing), kind.door + seat.door_ap);
                let open = Stop { opened: way.to, ..self.then(place, from, leg) };
                paths.stops.push(open);
                self.go(paths, paths.stops.len() as u16 - 1, &open, step);
            }
        }
    }
}
