//! What twists and errands have left on the table.

use super::PieceId;
use crate::board::{Square, Squares};

/// The last turn in which a twist happened, and how many times it has.
#[derive(Clone, Copy, Default)]
pub struct Happened {
    pub turn: i32,
    pub times: u8,
}

/// What the twists in force add to one side's figures.
#[derive(Clone, Copy, Default)]
pub struct Sway {
    pub command: i32,
    pub ap: i32,
    pub aim: i32,
    pub assault: i32,
    /// To each turn's reinforcements.
    pub blips: i32,
    pub cannot_watch: bool,
}

/// How far the goals `work` and `carry` have got.
#[derive(Clone, Default)]
pub struct Errands {
    /// Each time that a feature was worked: its square, and the turn.
    pub worked: Vec<(Square, i32)>,
    /// Where the prize may lie. Once it has been found, that is one square at most.
    pub prize: Squares,
    pub bearer: Option<PieceId>,
}

impl Errands {
    pub fn times_worked(&self, square: Square) -> usize {
        self.worked.iter().filter(|it| it.0 == square).count()
    }

    pub fn worked_in(&self, turn: i32) -> Squares {
        self.worked.iter().filter(|it| it.1 == turn).map(|it| it.0).collect()
    }
}
