//! The ways by which a Genestealer can come at a square.

use std::cell::OnceCell;
use std::rc::Rc;

use crate::board::{Facing, Ground, OFF, Square, Squares};
use crate::players::lore::unknown;

pub const FARTHEST: i32 = 12;

/// The shortest way from one square to a model on another.
#[derive(Clone, Copy)]
pub struct Approach {
    /// Until it stands beside him.
    pub steps: i32,
    /// The facing that meets it. None meets one that comes through a hole.
    pub side: Option<Facing>,
    /// The squares that it steps on.
    pub path: Squares,
    /// The squares on which another model would bar that way.
    pub narrows: Squares,
}

pub const FAR_OFF: Approach =
    Approach { steps: FARTHEST + 1, side: None, path: Squares::NONE, narrows: Squares::NONE };

/// The ways to one square, from each from which it can be reached soon.
pub struct WaysIn {
    pub from: Squares,
    places: Vec<u16>,
    ways: Vec<Approach>,
}

impl WaysIn {
    #[inline]
    pub fn get(&self, square: Square) -> Option<&Approach> {
        self.ways.get(usize::from(*self.places.get(square)?))
    }

    fn add(&mut self, square: Square, way: Approach) {
        self.from.insert(square);
        self.places[square] = self.ways.len() as u16;
        self.ways.push(way);
    }
}

pub struct Approaches {
    ground: Rc<Ground>,
    solid: Squares,
    /// The squares that are in no block of four, so that nobody can walk round a model on one.
    narrow: Squares,
    known: Vec<OnceCell<WaysIn>>,
}

impl Approaches {
    pub fn new(ground: Rc<Ground>) -> Self {
        let is_in_the_open = |square: Square| {
            let is_floor = |direction: usize| ground.beside[square][direction % 8] != OFF;
            [0, 2, 4, 6].into_iter().any(|first| (first..first + 3).all(is_floor))
        };
        Approaches {
            solid: ground.squares_where(|terrain| terrain.blocks_step && !terrain.is_door),
            narrow: ground.all.iter().filter(|&square| !is_in_the_open(square)).collect(),
            known: unknown(ground.places.len()),
            ground,
        }
    }

    #[inline]
    pub fn to(&self, square: Square) -> &WaysIn {
        self.known[square].get_or_init(|| self.find(square))
    }

    fn find(&self, square: Square) -> WaysIn {
        let (ground, closed) = (&self.ground, self.solid.with(square));
        let places = vec![u16::MAX; ground.places.len()];
        let mut found = WaysIn { from: Squares::NONE, places, ways: Vec::with_capacity(48) };
        let mut queue = Vec::with_capacity(48);
        let sides = ground.sides_of(square).filter(|side| !closed.has(side.1));
        let hole = ground.holes[square].map(|hole| (None, hole.to));
        for (side, beside) in sides.map(|(facing, beside)| (Some(facing), beside)).chain(hole) {
            found.add(beside, Approach { steps: 0, side, ..FAR_OFF });
            queue.push(beside);
        }
        let mut place = 0;
        while let Some(&rest) = found.ways.get(place).filter(|rest| rest.steps < FARTHEST) {
            let near = queue[place];
            place += 1;
            let (path, narrows) =
                (rest.path.with(near), rest.narrows | (self.narrow & Squares::of(near)));
            let steps = ground.ways[near].iter().filter(|way| !way.is_barred(&closed));
            let hole = ground.holes[near].map(|hole| (hole.to, OFF));
            for (far, corner) in steps.map(|way| (way.to, way.corner())).chain(hole) {
                if !found.from.has(far) && !closed.has(far) {
                    let narrows = narrows.with(corner);
                    found.add(
                        far,
                        Approach { steps: rest.steps + 1, side: rest.side, path, narrows },
                    );
                    queue.push(far);
                }
            }
        }
        found
    }
}
