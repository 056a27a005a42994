//! What a person at the screen is told before he acts, and whether he may take an action back.

use super::Game;
use crate::board::{Square, Squares};
use crate::mission::{Mode, Roll};
use crate::table::PieceId;

impl Game {
    /// A copy to try things on.
    pub(super) fn unrecorded(&self) -> Game {
        Game { events: None, ..self.clone() }
    }

    /// A number that changes whenever a die is rolled, or a counter is drawn or turned over.
    pub fn luck(&self) -> usize {
        let mut dice = self.dice;
        dice.below(u32::MAX as usize) ^ self.cups.luck()
    }

    /// The rolls of a close assault, the attacker's first, and whether he can be killed in it.
    pub fn foresee_assault(&self, who: PieceId, at: Square) -> Option<([Roll; 2], bool)> {
        let mut game = self.unrecorded();
        game.assault(who, at);
        game.fight.map(|fight| fight.foreseen())
    }

    /// The chance that a hit is stopped by no rubble, and by no armour of a feature.
    pub fn chance_to_get_through(&self, mode: &Mode, from: Square, at: Square) -> f32 {
        let table = &self.table;
        if !mode.bullets {
            return 1.0;
        }
        if table.at(at).is_none() && table.feature(at).is_some_and(|it| it.bulletproof) {
            return 0.0;
        }
        let crossed = table.ground().sight[from].filled_gaps(at, table.blockers() | table.rubble);
        let heaps = ((crossed | Squares::of(at)) & table.rubble).iter();
        let covers = heaps.filter_map(|heap| table.feature(heap)).filter(|it| it.cover > 0);
        covers.map(|it| f32::from(it.cover.min(7) - 1) / 6.0).product()
    }
}
