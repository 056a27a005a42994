//! Everywhere that one model could go with the AP that he has, and the overwatch on the way.

use crate::board::{Facing, OFF, Square, Squares, bearing, is_back, is_forward};
use crate::mission::{Shape, Special};
use crate::players::Seat;
use crate::rules::{Deed, Knack, leaps, turn_of_a_large, turning_cost};
use crate::table::Piece;

const MOST_AP: usize = 11;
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
    before: usize,
    pub deed: Option<Deed>,
    /// The last door that he opened.
    pub opened: Square,
    turned_free: bool,
}

/// The squares on which a foe's overwatch would fire at him, and the chance of each shot.
pub type Watch = (Squares, f32);

#[derive(Clone, Default)]
pub struct Paths {
    pub stops: Vec<Stop>,
    /// By stance, one more than the place of its best stop.
    best: Vec<u16>,
    by_ap: [Vec<u16>; MOST_AP + 1],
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
        self.stops.clear();
        self.best.clear();
        self.best.resize(4 * seat.ground.places.len(), 0);
        let (square, facing, turned_free) = (piece.square, piece.facing, piece.turned_free);
        let start = Stop {
            square,
            facing,
            ap: 0,
            alive: 1.0,
            before: 0,
            deed: None,
            opened: OFF,
            turned_free,
        };
        let armed = seat.traces.mines.iter().filter(|mine| mine.2);
        let mined = armed.map(|mine| seat.ground.around[mine.0].with(mine.0)).collect();
        let filled = seat.filled() - seat.footprint(piece);
        let search =
            Search { seat, piece, most: ap.min(MOST_AP as i32), barred, filled, mined, watches };
        self.add(start);
        for spent in 0..=MOST_AP {
            while let Some(place) = self.by_ap[spent].pop() {
                let (place, stop) = (usize::from(place), self.stops[usize::from(place)]);
                if self.is_best(place) {
                    search.extend(self, place, &stop);
                }
            }
        }
    }

    pub fn is_best(&self, place: usize) -> bool {
        let stop = &self.stops[place];
        usize::from(self.best[4 * stop.square + stop.facing]) == place + 1
    }

    fn add(&mut self, stop: Stop) {
        let best = &mut self.best[4 * stop.square + stop.facing];
        let known = usize::from(*best).checked_sub(1).map(|place| &self.stops[place]);
        if known.is_none_or(|it| stop.ap < it.ap || (stop.ap == it.ap && stop.alive > it.alive)) {
            self.by_ap[stop.ap as usize].push(self.stops.len() as u16);
            self.stops.push(stop);
            *best = self.stops.len() as u16;
        }
    }

    /// The deeds that lead to a stop, the first last.
    pub fn way_to(&self, mut place: usize) -> Vec<Deed> {
        let mut deeds = Vec::new();
        while let Some(deed) = self.stops[place].deed {
            deeds.push(deed);
            place = self.stops[place].before;
        }
        deeds
    }
}

struct Search<'a> {
    seat: &'a Seat<'a>,
    piece: &'a Piece,
    most: i32,
    barred: Squares,
    filled: Squares,
    mined: Squares,
    watches: &'a [Watch],
}

impl Search<'_> {
    fn then(
        &self,
        place: usize,
        from: &Stop,
        deed: Deed,
        (square, facing): (Square, Facing),
        ap: i32,
    ) -> Option<Stop> {
        let mut alive = from.alive;
        let is_free_turn = ap == 0 && square == from.square;
        for (watched, chance) in self.watches.iter().filter(|_| !is_free_turn) {
            alive *= if watched.has(square) { 1.0 - chance } else { 1.0 };
        }
        if square != from.square {
            alive *= if self.seat.pitfalls.has(square) { ON_A_PITFALL } else { 1.0 };
            alive *= if self.mined.has(square) { BY_A_MINE } else { 1.0 };
        }
        let ap = from.ap.saturating_add(ap);
        let stop = Stop {
            square,
            facing,
            ap,
            alive,
            before: place,
            deed: Some(deed),
            turned_free: is_free_turn,
            ..*from
        };
        (ap <= self.most).then_some(stop)
    }

    fn extend(&self, paths: &mut Paths, place: usize, from: &Stop) {
        let (seat, kind) = (self.seat, self.seat.kind(self.piece));
        let there = || Piece {
            square: from.square,
            facing: from.facing,
            turned_free: from.turned_free,
            ..*self.piece
        };
        let add = |paths: &mut Paths, deed, to, ap| {
            self.then(place, from, deed, to, ap).map(|it| paths.add(it))
        };
        if !matches!(from.deed, Some(Deed::Turn(_))) || kind.shape == Shape::Gunner {
            let piece = there();
            for facing in (0..4).filter(|&facing| facing != from.facing) {
                let turned = match kind.shape {
                    Shape::Gunner => turn_of_a_large(seat, &piece, facing).ok(),
                    _ => Some((from.square, turning_cost(kind.gait, &piece, facing, true))),
                };
                turned
                    .and_then(|(square, ap)| add(paths, Deed::Turn(facing), (square, facing), ap));
            }
        }
        if from.ap == self.most && place > 0 {
            return;
        }
        if kind.is_large() {
            let piece = there();
            for to in seat.ground.around[from.square] {
                let ap = seat.step_of_a_large(&piece, to).ok();
                ap.and_then(|ap| add(paths, Deed::Step(to), (to, from.facing), ap));
            }
            return;
        }
        let filled = self.filled.without(from.opened);
        for way in seat.ground.ways[from.square].iter().filter(|way| !self.barred.has(way.to)) {
            let ap = match way.direction {
                _ if way.is_barred(&filled) => continue,
                _ if place == 0 && self.piece.marks.free_step == Some(way.to) => 0,
                direction if is_forward(direction, from.facing) => kind.gait.forward,
                direction if is_back(direction, from.facing) => kind.gait.back,
                _ => continue,
            };
            let (to, ap) = ((way.to, from.facing), ap + seat.extra_ap(way.to));
            if !filled.has(way.to) || (seat.shut & seat.ground.sphincters).has(way.to) {
                add(paths, Deed::Step(way.to), to, ap);
            } else if seat.shut.has(way.to)
                && bearing(way.direction, from.facing) == 0
                && !seat.setup.sides[seat.side].locked.has(way.to)
            {
                let open = self.then(
                    place,
                    from,
                    Deed::Door(way.to),
                    (from.square, from.facing),
                    kind.door + seat.door_ap,
                );
                let Some(open) = open.map(|it| Stop { opened: way.to, ..it }) else { continue };
                paths.stops.push(open);
                let through = self.then(paths.stops.len() - 1, &open, Deed::Step(way.to), to, ap);
                through.into_iter().for_each(|it| paths.add(it));
            }
        }
        let ladder = seat.ground.holes[from.square]
            .filter(|it| !it.is_pitfall && seat.features[it.top].is_some());
        if let Some(hole) = ladder.filter(|hole| !(filled | self.barred).has(hole.to)) {
            for facing in 0..4 {
                add(paths, Deed::Climb(facing), (hole.to, facing), hole.climb_ap);
            }
        }
        if kind.can_leap && (place == 0 || kind.has(Special::Ghostly)) {
            for leap in leaps(seat, &there()) {
                add(paths, Deed::Use(Knack::Leap, leap.to), (leap.to, from.facing), leap.ap);
            }
        }
    }
}
