//! The game record, whose squares, facings and ids are as a mission file has them.

use serde_json::{Value, json};

use super::Game;
use crate::board::{FACINGS, Square, Squares};
use crate::table::{PieceId, Table};

impl Table {
    /// Null for a square that is off the board.
    pub fn place_of(&self, square: Square) -> Value {
        json!(self.ground().places.get(square))
    }

    pub fn places_of(&self, squares: Squares) -> Value {
        squares.iter().map(|square| self.place_of(square)).collect()
    }

    /// Null for a blip.
    pub fn facing_of(&self, who: PieceId) -> Value {
        let piece = &self.pieces[who];
        json!((!piece.is_blip()).then_some(FACINGS[piece.facing]))
    }
}

/// An event that may be added to, by its place in the record.
#[derive(Clone, Copy)]
pub(super) struct Logged(usize);

impl Game {
    /// Add an event. It is not even made unless the game is being recorded.
    #[inline]
    pub(super) fn log(&mut self, event: impl FnOnce(&Table) -> Value) -> Logged {
        let Some(events) = &mut self.events else { return Logged(0) };
        events.push(event(&self.table));
        Logged(events.len() - 1)
    }

    #[inline]
    pub(super) fn amend(&mut self, event: Logged, change: impl FnOnce(&mut Value, &Table)) {
        if let Some(events) = &mut self.events {
            change(&mut events[event.0], &self.table);
        }
    }

    /// An action that has no more to it than its cost.
    pub(super) fn log_deed(&mut self, deed: &str, who: PieceId, ap: i32) {
        self.log(|table| json!({"do": deed, "who": table.name(who), "ap": ap}));
    }

    /// A piece has moved or turned to where it now stands.
    pub(super) fn log_move(&mut self, who: PieceId, ap: i32, how: Option<&str>) {
        let event = self.log(|table| {
            let (to, facing) = (table.place_of(table.pieces[who].square), table.facing_of(who));
            json!({"do": "move", "who": table.name(who), "to": to, "facing": facing, "ap": ap})
        });
        if let Some(how) = how {
            self.amend(event, |event, _| event["how"] = how.into());
        }
    }

    /// One die that the record shows by itself.
    pub(super) fn roll_for(&mut self, why: &str) -> i32 {
        let die = self.d6();
        self.log(|_| json!({"do": "roll", "why": why, "dice": [die]}));
        die
    }
}
