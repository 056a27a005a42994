//! What a player is shown.

use std::ops::Deref;

use super::{Action, Ask, Cost, Game};
use crate::dice::Dice;
use crate::mission::{KindId, SideId, Special};
use crate::table::{Piece, Table};

/// The table, and one side's own secrets. Nothing else of the game can be reached from it.
#[derive(Clone, Copy)]
pub struct View<'a> {
    game: &'a Game,
    pub side: SideId,
    pub command: i32,
}

impl Game {
    pub fn view(&self, side: SideId) -> View<'_> {
        View { game: self, side, command: self.command[side] }
    }
}

impl Deref for View<'_> {
    type Target = Table;

    fn deref(&self) -> &Table {
        &self.game.table
    }
}

impl<'a> View<'a> {
    pub fn table(&self) -> &'a Table {
        &self.game.table
    }

    /// What this side is asked, if it is to act.
    pub fn ask(&self) -> Option<&'a Ask> {
        self.game.choice().filter(|choice| choice.side == self.side).map(|choice| &choice.ask)
    }

    /// The AP of one of its own actions, or why it is not allowed.
    pub fn check(&self, action: Action) -> Cost {
        self.ask().ok_or(super::Illegal::NotNow)?;
        self.game.check(action)
    }

    /// Those of its command points that one of its pieces may spend.
    pub fn command_of(&self, piece: &Piece) -> i32 {
        if piece.side == self.side { self.game.command_of(piece) } else { 0 }
    }

    pub fn is_solo(&self) -> bool {
        self.game.is_solo
    }

    /// What is printed on the counter of one of its own blips.
    pub fn counter_of(&self, blip: &Piece) -> Option<&'a str> {
        let blips = self.table().setup.sides[self.side].blips.as_ref()?;
        let (counter, _) = self.game.cups.counter_of(blip.id).filter(|_| blip.side == self.side)?;
        Some(&blips.counters[counter].face)
    }

    /// The models behind one of its own blips. Nobody may look at an ambush blip, and an Ork's is not yet rolled for.
    pub fn behind(&self, blip: &Piece) -> Option<&'a [KindId]> {
        let blips = self.table().setup.sides[self.side].blips.as_ref()?;
        let (_, brood) = self.game.cups.counter_of(blip.id).filter(|_| blip.side == self.side)?;
        let is_rolled_for = self.setup.sides[self.side].specials.has(Special::OrkBlips);
        (!is_rolled_for).then(|| blips.broods[brood].as_slice())
    }

    /// A game that looks the same from here, with every secret and coming die drawn anew.
    pub fn guess(&self, dice: &mut Dice) -> Game {
        let mut game =
            Game { events: None, script: None, plays_on: self.is_withdrawing, ..self.game.clone() };
        game.dice = dice.branch();
        game.cups.shuffle(&game.table, dice.branch());
        for other in (0..self.setup.sides.len()).filter(|&other| other != self.side) {
            // Half of what a side draws is usually spent by the end of its own phase.
            game.command[other] = game.command_for(other, dice.d6()) / 2;
        }
        game
    }
}
