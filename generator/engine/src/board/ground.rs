//! A board as tables for quick play.

use indexmap::IndexMap;
use rustc_hash::FxHashMap;
use serde::Deserialize;
use tinyvec::ArrayVec;

use super::{Facing, MOST_SQUARES, OFF, OFFSETS, Place, Square, Squares, Vantage, sight};
use crate::Flaw;

/// The part of a mission that its ground follows from.
#[derive(Deserialize, PartialEq)]
pub struct Floor {
    pub sections: Vec<Vec<Place>>,
    pub doors: Vec<Place>,
    /// Those of the doors that are of these kinds.
    pub locked: Vec<Place>,
    pub sphincters: Vec<Place>,
    pub is_hive: bool,
    pub features: Vec<Feature>,
    pub terrain: IndexMap<String, Terrain>,
}

#[derive(Deserialize, PartialEq)]
pub struct Feature {
    kind: String,
    square: Place,
    to: Option<Place>,
}

/// What a kind of feature does. `board/terrain.py` explains each key.
#[derive(Clone, Default, Deserialize, PartialEq)]
#[serde(default)]
pub struct Terrain {
    #[serde(skip)]
    pub kind: String,
    pub blocks_step: bool,
    pub blocks_sight: bool,
    pub is_door: bool,
    pub destructible: bool,
    pub attacked_as: String,
    pub bulletproof: bool,
    pub wreck_blocks: bool,
    pub leaves: String,
    pub extra_ap: u8,
    pub cover: u8,
    pub climb_ap: u8,
    pub marines_fall: u8,
}

impl Terrain {
    /// Whether no model can ever stand on its square.
    pub fn blocks_for_good(&self) -> bool {
        self.blocks_step && (self.wreck_blocks || !self.destructible)
    }
}

/// A step to a neighbouring square.
#[derive(Clone, Copy, Default)]
pub struct Way {
    pub to: Square,
    pub direction: usize,
    /// For a diagonal, the floor beside the corner: two squares, or the one twice.
    corners: [Square; 2],
}

impl Way {
    /// A diagonal step is barred when all the floor beside its corner is filled.
    #[inline]
    pub fn is_barred(&self, filled: &Squares) -> bool {
        filled.has(self.corners[0]) && filled.has(self.corners[1])
    }

    /// The one square that would bar it, or `OFF`.
    pub fn corner(&self) -> Square {
        if self.corners[0] == self.corners[1] { self.corners[0] } else { OFF }
    }

    pub fn is_straight(&self) -> bool {
        self.direction.is_multiple_of(2)
    }
}

/// One end of a ladder or a pitfall.
#[derive(Clone, Copy)]
pub struct Hole {
    pub to: Square,
    pub leads_down: bool,
    /// The square of the feature that makes it.
    pub top: Square,
    pub climb_ap: i32,
    pub is_pitfall: bool,
}

#[derive(Default)]
pub struct Ground {
    pub places: Vec<Place>,
    numbers: FxHashMap<[i32; 3], Square>,
    pub all: Squares,
    /// Each square's neighbour in each direction, or `OFF`.
    pub beside: Vec<[Square; 8]>,
    pub around: Vec<Squares>,
    /// Those of them that are not diagonal.
    pub sides: Vec<Squares>,
    /// Straight steps come first, so that a search prefers them.
    pub ways: Vec<ArrayVec<[Way; 8]>>,
    pub section: Vec<Squares>,
    pub doors: Squares,
    pub locked: Squares,
    pub sphincters: Squares,
    /// A hive ship has no sections. A blast fills the squares around its target.
    pub is_hive: bool,
    pub holes: Vec<Option<Hole>>,
    pub terrain: Vec<Terrain>,
    /// The feature that starts on each square, by its place in `terrain`.
    pub features: Vec<Option<u8>>,
    pub sight: Vec<Vantage>,
    /// For each axis: its least value, and the squares before each value from there.
    axes: [(i32, Vec<Squares>); 3],
}

const WIDEST: i32 = 2_000;
/// The least and the most squares that a grenade is thrown in a hive ship.
const HIVE_THROW: (i32, i32) = (3, 8);

impl Ground {
    pub fn new(floor: &Floor) -> Result<Self, Flaw> {
        let mut places = floor.sections.concat();
        places.sort_by_key(|&[x, y, deck]| (deck, y, x));
        places.dedup();
        if places.is_empty() || places.len() > MOST_SQUARES || floor.terrain.len() > 255 {
            return Err(Flaw::new("board-size", places.len()));
        }
        let mut ground = Ground {
            numbers: places.iter().zip(0..).map(|(place, n)| (place.map(i32::from), n)).collect(),
            all: (0..places.len()).collect(),
            section: vec![Squares::NONE; places.len()],
            places,
            ..Default::default()
        };
        ground.lay_ways();
        ground.lay_axes()?;
        ground.doors = ground.set_of(&floor.doors)?;
        ground.locked = ground.set_of(&floor.locked)?;
        ground.sphincters = ground.set_of(&floor.sphincters)?;
        ground.is_hive = floor.is_hive;
        for section in &floor.sections {
            let squares = ground.set_of(section)?;
            squares.iter().for_each(|square| ground.section[square] = squares);
        }
        for square in ground.all.iter().filter(|_| floor.is_hive) {
            ground.section[square] = ground.around[square].with(square);
        }
        ground.lay_features(floor)?;
        ground.sight = sight::vantages(&ground)?;
        Ok(ground)
    }

    fn lay_ways(&mut self) {
        for square in self.all {
            let beside = OFFSETS.map(|(across, down)| self.offset(square, across, down));
            let mut ways = ArrayVec::new();
            for direction in [0, 2, 4, 6, 1, 3, 5, 7] {
                let to = beside[direction];
                let corners = match (beside[(direction + 7) % 8], beside[(direction + 1) % 8]) {
                    _ if direction % 2 == 0 => [OFF, OFF],
                    (OFF, OFF) => continue,
                    (only, OFF) | (OFF, only) => [only, only],
                    (left, right) => [left, right],
                };
                if to != OFF {
                    ways.push(Way { to, direction, corners });
                }
            }
            self.beside.push(beside);
            self.around.push(beside.into_iter().collect());
            self.sides.push(beside.into_iter().step_by(2).collect());
            self.ways.push(ways);
        }
    }

    fn lay_axes(&mut self) -> Result<(), Flaw> {
        for axis in 0..3 {
            let values = || self.places.iter().map(|place| i32::from(place[axis]));
            let least = values().min().unwrap_or(0);
            let span = values().max().unwrap_or(0) - least + 1;
            if span > WIDEST {
                return Err(Flaw::new("board-width", WIDEST));
            }
            let mut before = vec![Squares::NONE; span as usize + 1];
            for (square, value) in values().enumerate() {
                before[(value - least) as usize + 1].insert(square);
            }
            for value in 1..before.len() {
                before[value] = before[value] | before[value - 1];
            }
            self.axes[axis] = (least, before);
        }
        Ok(())
    }

    fn lay_features(&mut self, floor: &Floor) -> Result<(), Flaw> {
        for (kind, terrain) in &floor.terrain {
            self.terrain.push(Terrain { kind: kind.clone(), ..terrain.clone() });
        }
        self.features = vec![None; self.places.len()];
        self.holes = vec![None; self.places.len()];
        for feature in &floor.features {
            let top = self.square(feature.square)?;
            let kind = self.terrain_named(&feature.kind);
            let kind = kind.ok_or_else(|| Flaw::new("no-terrain", &feature.kind))?;
            self.features[top] = Some(kind);
            let below = feature.to.filter(|to| to[2] > feature.square[2]);
            if let Some(foot) = below.and_then(|place| self.square(place).ok()) {
                let terrain = &self.terrain[usize::from(kind)];
                let (climb_ap, is_pitfall) = (terrain.climb_ap.into(), terrain.marines_fall > 0);
                let down = Hole { to: foot, leads_down: true, top, climb_ap, is_pitfall };
                self.holes[top] = Some(down);
                self.holes[foot].get_or_insert(Hole { to: top, leads_down: false, ..down });
            }
        }
        Ok(())
    }

    pub fn square(&self, place: Place) -> Result<Square, Flaw> {
        let found = self.numbers.get(&place.map(i32::from)).copied();
        found.ok_or_else(|| Flaw::new("off-the-floor", format!("{place:?}")))
    }

    pub fn set_of(&self, places: &[Place]) -> Result<Squares, Flaw> {
        places.iter().map(|&place| self.square(place)).collect()
    }

    /// The square so far from another on its deck, or `OFF`.
    pub fn offset(&self, square: Square, across: i32, down: i32) -> Square {
        let [x, y, deck] = self.places[square].map(i32::from);
        self.numbers.get(&[x + across, y + down, deck]).copied().unwrap_or(OFF)
    }

    #[inline]
    pub fn ahead(&self, square: Square, facing: Facing) -> Square {
        self.beside[square][2 * facing]
    }

    /// The floor on each side of a square, with the facing that points at it.
    pub fn sides_of(&self, square: Square) -> impl Iterator<Item = (Facing, Square)> {
        (0..4).map(move |facing| (facing, self.ahead(square, facing))).filter(|side| side.1 != OFF)
    }

    #[inline]
    pub fn way(&self, from: Square, to: Square) -> Option<&Way> {
        self.ways[from].iter().find(|way| way.to == to)
    }

    /// The larger of the two offsets, and at least 1 between decks.
    pub fn range(&self, one: Square, other: Square) -> i32 {
        let (one, other) = (self.places[one], self.places[other]);
        (0..3).map(|axis| i32::from(one[axis].abs_diff(other[axis]))).fold(0, i32::max)
    }

    /// The squares at a range of `reach` or less.
    pub fn within(&self, square: Square, reach: i32) -> Squares {
        let mut near = self.all;
        for ((least, before), value) in self.axes.iter().zip(self.places[square]) {
            let at =
                |value: i32| before[(value - least).clamp(0, before.len() as i32 - 1) as usize];
            near &= at(i32::from(value) + reach + 1) - at(i32::from(value) - reach);
        }
        near
    }

    /// The squares next to any of some squares.
    pub fn around_all(&self, squares: Squares) -> Squares {
        squares.iter().map(|square| self.around[square]).collect()
    }

    /// Where a grenade can be thrown: into the sections that touch this square's section.
    pub fn adjoining(&self, square: Square) -> Squares {
        if self.is_hive {
            return self.within(square, HIVE_THROW.1) - self.within(square, HIVE_THROW.0 - 1);
        }
        let own = self.section[square];
        let touching = own.iter().flat_map(|inside| self.sides_of(inside));
        touching.map(|(_, beside)| self.section[beside]).collect::<Squares>() - own
    }

    /// Where a fall from a square ends, or `OFF` if there is no floor there.
    pub fn below(&self, square: Square) -> Square {
        let [x, y, deck] = self.places[square].map(i32::from);
        match self.holes[square] {
            Some(hole) if hole.leads_down => hole.to,
            _ => self.numbers.get(&[x, y, deck + 1]).copied().unwrap_or(OFF),
        }
    }

    pub fn terrain_named(&self, kind: &str) -> Option<u8> {
        self.terrain.iter().position(|terrain| terrain.kind == kind).map(|place| place as u8)
    }

    /// The feature that starts on a square.
    pub fn terrain_at(&self, square: Square) -> Option<&Terrain> {
        self.features[square].map(|kind| &self.terrain[usize::from(kind)])
    }

    /// Where the features start whose terrain passes a test.
    pub fn squares_where(&self, holds: impl Fn(&Terrain) -> bool) -> Squares {
        self.all.iter().filter(|&square| self.terrain_at(square).is_some_and(&holds)).collect()
    }

    /// Where the features of a kind start.
    pub fn squares_of(&self, kind: &str) -> Squares {
        self.squares_where(|terrain| terrain.kind == kind)
    }
}
