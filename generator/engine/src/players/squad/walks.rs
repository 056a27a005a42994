//! How one gait gets about an empty board: every move of one turn, and the way to any mark.

use std::cell::{OnceCell, RefCell};
use std::rc::Rc;

use rustc_hash::FxHashMap;
use tinyvec::ArrayVec;

use super::bearings::Bearings;
use super::marks::Mark;
use crate::board::{Facing, Ground, Square, Squares, bearing, is_back, is_forward};
use crate::mission::Gait;
use crate::players::lore::unknown;
use crate::table::Piece;

/// The AP of the longest move that is weighed at once.
pub const LONGEST: i32 = 4;
const WAYS_TO_A_STANCE: usize = 2;
const MOST_BEARINGS: usize = 300;

/// In tenths of an AP. A free turn counts for a little, so that he faces the way that he will go.
const FREE_TURN: i32 = 1;
const DOOR: i32 = 5;
const BREAKING: i32 = 50;
const SLIPPING: i32 = 30;

/// A square and a facing as one number.
pub type Stance = usize;

pub fn stance(square: Square, facing: Facing) -> Stance {
    4 * square + facing
}

pub fn stance_of(model: &Piece) -> Stance {
    stance(model.square, model.facing)
}

#[derive(Clone, Copy, Default)]
pub struct Move {
    /// Without doors and rubble.
    pub ap: i32,
    pub square: Square,
    pub facing: Facing,
    /// The steps since he last turned, with each of which he can fire.
    pub last_steps: i32,
    /// The squares stepped on.
    pub path: Squares,
    /// The squares that must hold no shut door either: corners, and those entered backward.
    pub clear: Squares,
    /// After each action.
    pub stances: ArrayVec<[u16; 10]>,
}

impl Move {
    pub fn end(&self) -> Stance {
        stance(self.square, self.facing)
    }

    fn then(&self, ap: i32, square: Square, facing: Facing) -> Option<Move> {
        let mut longer = Move { ap: self.ap + ap, square, facing, last_steps: 0, ..*self };
        let fits = longer.stances.try_push(stance(square, facing) as u16).is_none();
        (fits && longer.ap <= LONGEST).then_some(longer)
    }
}

pub struct Walks {
    pub ground: Rc<Ground>,
    pub gait: Gait,
    walls: Squares,
    /// For each stance, those from which one action leads to it, and its cost in tenths of an AP.
    pub(super) into: Vec<Vec<(Stance, i32)>>,
    moves: Vec<OnceCell<Vec<Move>>>,
    bearings: RefCell<FxHashMap<Mark, Rc<Bearings>>>,
}

impl Walks {
    pub fn new(ground: Rc<Ground>, gait: Gait) -> Self {
        let (walls, stances) =
            (ground.squares_where(|it| it.blocks_for_good()), 4 * ground.places.len());
        let (moves, bearings) = (unknown(stances), RefCell::default());
        let mut walks =
            Walks { ground, gait, walls, into: vec![Vec::new(); stances], moves, bearings };
        walks.link_stances();
        walks
    }

    fn turns(&self) -> [(usize, i32); 3] {
        [(1, self.gait.turn), (3, self.gait.turn), (2, self.gait.about)]
    }

    fn link_stances(&mut self) {
        let (ground, solid) = (&self.ground, self.ground.squares_where(|it| it.blocks_step));
        for (square, facing) in
            (ground.all - self.walls).iter().flat_map(|it| (0..4).map(move |f| (it, f)))
        {
            let here = stance(square, facing);
            for (quarters, ap) in self.turns() {
                self.into[stance(square, (facing + quarters) % 4)]
                    .push((here, (10 * ap).max(FREE_TURN)));
            }
            for way in ground.ways[square]
                .iter()
                .filter(|way| !self.walls.has(way.to) && !way.is_barred(&solid))
            {
                let ap = match way.direction {
                    direction if bearing(direction, facing) == 0 => self.gait.forward,
                    _ if solid.has(way.to) => continue,
                    direction if is_forward(direction, facing) => self.gait.forward,
                    direction if is_back(direction, facing) => self.gait.back,
                    _ => continue,
                };
                self.into[stance(way.to, facing)].push((here, 10 * ap + toll(ground, way.to)));
            }
            if let Some(hole) = ground.holes[square].filter(|hole| !hole.is_pitfall) {
                (0..4).for_each(|landed| {
                    self.into[stance(hole.to, landed)].push((here, 10 * hole.climb_ap))
                });
            }
        }
    }

    /// The way to a mark from every stance.
    pub fn to(&self, mark: Mark) -> Rc<Bearings> {
        if let Some(known) = self.bearings.borrow().get(&mark) {
            return Rc::clone(known);
        }
        let found = Rc::new(Bearings::new(self, mark.stances(self)));
        let mut known = self.bearings.borrow_mut();
        if known.len() == MOST_BEARINGS {
            known.clear();
        }
        known.insert(mark, Rc::clone(&found));
        found
    }

    /// The cheapest first. Standing still is among them.
    pub fn moves_from(&self, start: Stance) -> &[Move] {
        self.moves[start].get_or_init(|| {
            let mut by_cost = vec![Vec::new(); LONGEST as usize + 1];
            by_cost[0].push(Move { square: start / 4, facing: start % 4, ..Move::default() });
            let mut found: Vec<Move> = Vec::new();
            for cost in 0..by_cost.len() {
                let mut place = 0;
                while let Some(&next) = by_cost[cost].get(place) {
                    place += 1;
                    if is_worth_keeping(&next, &found) {
                        self.extend(&next, start, |longer| {
                            by_cost[longer.ap as usize].push(longer)
                        });
                        found.push(next);
                    }
                }
            }
            found.shrink_to_fit();
            found
        })
    }

    fn extend(&self, so_far: &Move, start: Stance, mut add: impl FnMut(Move)) {
        let (square, facing) = (so_far.square, so_far.facing);
        let barred = (so_far.path | self.walls).with(start / 4);
        for way in self.ground.ways[square].iter().filter(|way| !barred.has(way.to)) {
            let (ap, clear) = match way.direction {
                direction if is_forward(direction, facing) => (self.gait.forward, so_far.clear),
                direction if is_back(direction, facing) => {
                    (self.gait.back, so_far.clear.with(way.to))
                }
                _ => continue,
            };
            if let Some(longer) = so_far.then(ap, way.to, facing) {
                let (path, clear) = (so_far.path.with(way.to), clear.with(way.corner()));
                add(Move { path, clear, last_steps: so_far.last_steps + 1, ..longer });
            }
        }
        if so_far.stances.is_empty() || so_far.last_steps > 0 {
            let turned = |(quarters, ap)| so_far.then(ap, square, (facing + quarters) % 4);
            self.turns().into_iter().filter_map(turned).for_each(&mut add);
        }
        if let Some(hole) =
            self.ground.holes[square].filter(|it| !it.is_pitfall && !so_far.path.has(it.to))
        {
            for longer in (0..4).filter_map(|landed| so_far.then(hole.climb_ap, hole.to, landed)) {
                add(Move {
                    path: so_far.path.with(hole.to),
                    clear: so_far.clear.with(hole.to),
                    ..longer
                });
            }
        }
    }
}

/// A second way to a stance is kept only if it can be open when the first is barred.
fn is_worth_keeping(next: &Move, found: &[Move]) -> bool {
    let mut rivals = found.iter().filter(|rival| rival.end() == next.end());
    let needs = next.path | next.clear;
    rivals.clone().count() < WAYS_TO_A_STANCE
        && rivals.all(|rival| {
            ((rival.path | rival.clear) - needs).any() || (rival.clear - next.clear).any()
        })
}

fn toll(ground: &Ground, square: Square) -> i32 {
    let is_top = ground.holes[square].is_none_or(|hole| hole.leads_down);
    match ground.terrain_at(square) {
        _ if ground.doors.has(square) => DOOR,
        None => 0,
        Some(terrain) if terrain.blocks_step => BREAKING,
        Some(terrain) if terrain.marines_fall > 0 && is_top => SLIPPING,
        Some(terrain) => 10 * i32::from(terrain.extra_ap),
    }
}
