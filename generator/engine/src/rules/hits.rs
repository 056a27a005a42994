//! Rolling a weapon's dice against whatever is on a square.

use serde_json::{Value, json};

use super::record::Logged;
use super::{Game, Throw};
use crate::board::{Square, Squares};
use crate::mission::Mode;
use crate::table::{Piece, PieceId};

const AUTOMATIC: i32 = 0;

/// One shot or blast. Every die that it rolls goes into its event.
pub(super) struct Volley<'a> {
    pub mode: &'a Mode,
    pub firer: PieceId,
    pub from: Square,
    event: Logged,
    /// Whether any throw was a double or a triple, which jams some guns and bursts others.
    pub has_matched: bool,
}

impl<'a> Volley<'a> {
    pub fn new(mode: &'a Mode, firer: &Piece, event: Logged) -> Self {
        Volley { mode, firer: firer.id, from: firer.square, event, has_matched: false }
    }
}

fn append(event: &mut Value, key: &str, dice: &[u8]) {
    if event[key].is_null() {
        event[key] = json!([]);
    }
    if let Some(list) = event[key].as_array_mut() {
        list.extend(dice.iter().map(|&die| Value::from(die)));
    }
}

impl Game {
    pub(super) fn throw(&mut self, volley: &mut Volley, count: usize) -> Throw {
        let dice = self.roll(count);
        self.amend(volley.event, |event, _| append(event, "dice", &dice));
        volley.has_matched |= count > 1 && dice.iter().all(|&die| die == dice[0]);
        dice
    }

    /// Roll against a square's piece, door or feature, and give whether it is gone.
    pub(super) fn strike(&mut self, volley: &mut Volley, square: Square, bonus: i32) -> bool {
        let (table, mode) = (&self.table, volley.mode);
        let piece = table.at(square).map(|piece| piece.id);
        let is_proof = piece.is_none() && table.feature(square).is_some_and(|it| it.bulletproof);
        let Some(target) = table.target_at(square) else { return false };
        let score = mode.score(target);
        let Some(score) = score.filter(|_| !(mode.bullets && is_proof)) else { return false };
        let aim = table.sides[table.pieces[volley.firer].side].sway.aim;
        let bonus = bonus + if mode.bullets { aim } else { 0 };
        if score != AUTOMATIC && !self.hits(volley, score - bonus, mode.hits_needed(target)) {
            return false;
        }
        if mode.bullets && self.table.rubble.any() && self.is_stopped(volley, square) {
            return false;
        }
        match piece {
            Some(piece) => self.kill(piece, Some(volley.firer)),
            None => self.destroy(square),
        }
        true
    }

    /// Needing a 1, add a die and miss only with all 1s.
    fn hits(&mut self, volley: &mut Volley, score: i32, needed: usize) -> bool {
        let dice = self.throw(volley, volley.mode.dice + usize::from(score <= 1));
        dice.iter().filter(|&&die| i32::from(die) >= score.max(2)).count() >= needed
    }

    /// One die for each square of rubble. At a corner it counts only if there is no way past.
    fn is_stopped(&mut self, volley: &Volley, square: Square) -> bool {
        let table = &self.table;
        let vantage = &table.ground().sight[volley.from];
        let crossed = vantage.filled_gaps(square, table.blockers() | table.rubble);
        let mut stopped = false;
        for heap in (crossed | Squares::of(square)) & table.rubble {
            let die = self.d6() as u8;
            self.amend(volley.event, |event, _| append(event, "cover", &[die]));
            stopped |= self.table.feature(heap).is_some_and(|it| (1..=die).contains(&it.cover));
        }
        stopped
    }
}
