//! A brood's best way from every square, and how much fire it draws.

use crate::board::{OFF, Square, Squares};
use crate::table::{Piece, Table};

pub const FAR: i32 = 1 << 20;
/// The cost of one AP. Fire and fights are weighed against it.
pub const STEP: i32 = 10;
const BREAKING_AP: i32 = 3;
const BATTERING_AP: i32 = 18;

/// The way on from one square.
#[derive(Clone, Copy)]
pub struct Route {
    pub cost: i32,
    pub next: Square,
    /// To get there and strike once.
    pub ap: i32,
    /// The cost of the fire on the way.
    pub fire: i32,
    /// The square of the first foe on the way, or else of the goal.
    pub prey: Square,
    /// The cost of the fire on this square, or of the fight with the foe who stands on it.
    pub danger: i32,
    /// The square that such a foe faces, and what it adds to fight him from there.
    front: (Square, i32),
}

/// For each square, the cheapest way to a fight or to the goal.
#[derive(Clone)]
pub struct Routes(Vec<Route>);

impl std::ops::Index<Square> for Routes {
    type Output = Route;

    fn index(&self, square: Square) -> &Route {
        &self.0[square]
    }
}

impl Routes {
    /// With no danger anywhere, and no way yet found.
    pub fn new(table: &Table) -> Self {
        let none =
            Route { cost: FAR, next: OFF, ap: FAR, fire: 0, prey: OFF, danger: 0, front: (OFF, 0) };
        Routes(vec![none; table.ground().places.len()])
    }

    /// The shortest ways to some squares, with nobody in the way.
    pub fn to(table: &Table, goal: Squares) -> Self {
        Routes::new(table).found(table, Squares::NONE, goal, FAR)
    }

    pub fn add_fire(&mut self, square: Square, cost: i32) {
        self.0[square].danger += cost;
    }

    pub fn set_fight(&mut self, square: Square, cost: i32) {
        self.0[square].danger = cost;
    }

    pub fn set_front(&mut self, square: Square, ahead: Square, cost: i32) {
        self.0[square].front = (ahead, cost);
    }

    /// Routes to the foes or, given `goal` squares, through them.
    ///
    /// A route ends at a foe if that is `detour` cheaper than going on to the goal.
    pub fn found(mut self, table: &Table, foes: Squares, goal: Squares, detour: i32) -> Self {
        let (ground, routes) = (table.ground(), &mut self.0);
        let mut frontier = Frontier::new(routes.len());
        for square in foes | goal {
            let cost = if goal.has(square) || goal.is_empty() { 0 } else { detour };
            if cost < FAR {
                routes[square] = Route { cost, ap: 0, prey: square, ..routes[square] };
                frontier.push(cost, square);
            }
        }
        let slow =
            table.shut | table.rubble | table.flames | table.melt | table.solid | table.fields;
        // Foes and features are attacked only from straight ahead.
        let attacked = foes | table.solid | table.fields;
        let blocked = attacked | table.shut;
        while let Some((nearest, square)) = frontier.pop() {
            let here = routes[square];
            let toll = if slow.has(square) { toll(table, square) } else { Some(1) };
            let Some(toll) = toll.filter(|_| nearest == here.cost) else { continue };
            let cost = here.cost + here.danger + STEP * toll;
            let is_foe = foes.has(square);
            let (ap, fire, prey) = match is_foe {
                true => (1, 0, square),
                false => (here.ap + toll, here.fire + here.danger, here.prey),
            };
            let is_attacked = attacked.has(square);
            for way in &ground.ways[square] {
                let is_his_front = is_foe && way.to == here.front.0;
                let (other, cost) =
                    (&mut routes[way.to], if is_his_front { cost + here.front.1 } else { cost });
                if cost < other.cost
                    && (way.is_straight() || !(is_attacked || way.is_barred(&blocked)))
                {
                    *other = Route { cost, next: square, ap, fire, prey, ..*other };
                    frontier.push(cost, way.to);
                }
            }
            if let Some(hole) = &ground.holes[square] {
                let climb = if hole.leads_down && !foes.has(square) {
                    (hole.climb_ap - 1).max(0)
                } else {
                    0
                };
                let (other, cost) = (&mut routes[hole.to], cost + STEP * climb);
                if cost < other.cost && (table.features[hole.top].is_some() || !hole.leads_down) {
                    *other = Route { cost, next: square, ap: ap + climb, fire, prey, ..*other };
                    frontier.push(cost, hole.to);
                }
            }
        }
        self
    }

    /// The squares of the way from a square, with that square first.
    pub fn path(&self, from: Square) -> impl Iterator<Item = Square> {
        std::iter::successors(Some(from), |&square| Some(self[square].next).filter(|&to| to != OFF))
    }

    /// Where a piece stands, and a square of its way for each AP that it has left.
    pub fn within_reach(&self, table: &Table, piece: &Piece) -> impl Iterator<Item = Square> {
        self.path(table.square_of(piece)).take(piece.ap as usize + 1)
    }
}

/// The squares that wait their turn, cheapest first. A new one mostly goes last, so a sorted list
/// is quicker than a heap.
struct Frontier {
    keys: Vec<u64>,
    next: usize,
}

impl Frontier {
    fn new(squares: usize) -> Self {
        Frontier { keys: Vec::with_capacity(2 * squares), next: 0 }
    }

    #[inline]
    fn push(&mut self, cost: i32, square: Square) {
        let (key, mut place) = ((cost as u64) << 16 | square as u64, self.keys.len());
        self.keys.push(key);
        while place > self.next && self.keys[place - 1] > key {
            self.keys[place] = self.keys[place - 1];
            place -= 1;
        }
        self.keys[place] = key;
    }

    fn pop(&mut self) -> Option<(i32, Square)> {
        let key = *self.keys.get(self.next)?;
        self.next += 1;
        Some(((key >> 16) as i32, (key & 0xffff) as Square))
    }
}

/// The AP to step onto a square that is not bare floor, if it can ever be done.
fn toll(table: &Table, square: Square) -> Option<i32> {
    if table.fields.has(square) {
        return Some(1 + BATTERING_AP);
    }
    if table.solid.has(square) {
        let clears = table.feature(square).is_some_and(|terrain| !terrain.blocks_for_good());
        return clears.then_some(1 + BREAKING_AP);
    }
    let is_rubble = (table.rubble - table.flames - table.melt).has(square);
    Some(if is_rubble { 1 + table.extra_ap(square) } else { 2 })
}
