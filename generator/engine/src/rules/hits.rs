//! Rolling a weapon's dice against whatever is on a square.

use serde_json::{Value, json};

use super::record::Logged;
use super::{Game, Throw, shooting_bonus};
use crate::board::{Square, Squares};
use crate::mission::{Form, Mode, Special, Target};
use crate::table::{Piece, PieceId};

const AUTOMATIC: i32 = 0;

/// One shot or blast. Every die that it rolls goes into its event.
pub(super) struct Volley<'a> {
    pub mode: &'a Mode,
    pub firer: PieceId,
    pub from: Square,
    event: Logged,
    /// Whether two dice of a throw were alike, which jams some guns.
    pub has_a_double: bool,
    /// Whether all of them were, which bursts others.
    pub has_matched: bool,
}

impl<'a> Volley<'a> {
    pub fn new(mode: &'a Mode, firer: &Piece, event: Logged) -> Self {
        let (firer, from) = (firer.id, firer.square);
        Volley { mode, firer, from, event, has_a_double: false, has_matched: false }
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
        let each = if volley.mode.has(Special::Paired) { 2 } else { count.max(1) };
        for dice in dice.chunks(each).filter(|it| it.len() > 1) {
            volley.has_a_double |= (1..dice.len()).any(|it| dice[..it].contains(&dice[it]));
            volley.has_matched |= dice.iter().all(|&die| die == dice[0]);
        }
        dice
    }

    /// Roll against a square's piece, door or feature, and give whether it is gone.
    pub(super) fn strike(&mut self, volley: &mut Volley, square: Square, bonus: i32) -> bool {
        let (table, mode) = (&self.table, volley.mode);
        let (firer, piece) = (&table.pieces[volley.firer], table.at(square));
        let is_proof = match piece {
            Some(piece) => {
                !table.setup.is_plain && !table.can_harm(firer, mode, volley.from, piece)
            }
            None => mode.bullets && table.feature(square).is_some_and(|it| it.bulletproof),
        };
        let Some(target) = table.target_at(square).filter(|_| !is_proof) else { return false };
        let bonus = bonus + shooting_bonus(table, firer, mode, piece);
        let (is_a_blob, piece) =
            (piece.is_some_and(|it| it.form == Form::Blob), piece.map(|it| it.id));
        if !is_a_blob && !self.rolls_a_hit(volley, target, bonus) {
            return false;
        }
        if mode.bullets && self.table.rubble.any() && self.is_stopped(volley, square) {
            return false;
        }
        let Some(piece) = piece else {
            self.destroy(square);
            return true;
        };
        self.wound(volley, piece, bonus)
    }

    /// Needing a 1, add a die and miss only with all 1s.
    pub(super) fn rolls_a_hit(&mut self, volley: &mut Volley, target: Target, bonus: i32) -> bool {
        let (mode, needed) = (volley.mode, volley.mode.hits_needed(target));
        let score = match mode.score(target) {
            None => return false,
            Some(AUTOMATIC) => return true,
            Some(score) => score - bonus,
        };
        let dice = self.throw(volley, mode.dice + usize::from(score <= 1));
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
