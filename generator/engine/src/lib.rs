//! The rules of play and the computer players. No files, clock, threads or printed words.

pub mod board;
pub mod dice;
pub mod mission;
pub mod players;
pub mod rules;
mod sitting;
pub mod table;
pub mod wire;

use serde::Serialize;

/// Why a mission cannot be played. `play/reasons.py` has the words for each.
#[derive(Debug, Serialize)]
pub struct Flaw {
    flaw: &'static str,
    of: String,
}

impl Flaw {
    pub fn new(flaw: &'static str, of: impl ToString) -> Self {
        Flaw { flaw, of: of.to_string() }
    }
}
