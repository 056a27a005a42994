//! What never changes in a game: squares, the ways between them, and lines of sight.

mod ground;
mod sight;
mod squares;

pub use ground::{Floor, Ground, Hole, Terrain, Way};
pub use sight::Vantage;
pub use squares::{MOST_SQUARES, OFF, Square, Squares};

/// A square as a mission file has it: x, y and deck.
pub type Place = [i16; 3];

/// From 0 to 3, clockwise from north. Facing `f` is direction `2 * f`.
pub type Facing = usize;

pub const FACINGS: [&str; 4] = ["north", "east", "south", "west"];

/// The eight directions, clockwise from north.
pub const OFFSETS: [(i32, i32); 8] =
    [(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)];

pub fn opposite(facing: Facing) -> Facing {
    (facing + 2) % 4
}

/// The quarter turns, clockwise, from one facing to another.
pub fn quarters(from: Facing, to: Facing) -> usize {
    (to + 4 - from) % 4
}

/// A direction as a model sees it: 0 is straight ahead, and 4 straight behind.
pub fn bearing(direction: usize, facing: Facing) -> usize {
    (direction + 8 - 2 * facing) % 8
}

pub fn is_forward(direction: usize, facing: Facing) -> bool {
    matches!(bearing(direction, facing), 7 | 0 | 1)
}

pub fn is_back(direction: usize, facing: Facing) -> bool {
    matches!(bearing(direction, facing), 3..=5)
}
