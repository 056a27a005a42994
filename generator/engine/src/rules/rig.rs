//! Setting a game's dice and pieces, so that a test can stage one rule.

use std::collections::VecDeque;

use serde::Deserialize;

use super::Game;
use crate::Flaw;
use crate::board::{OFF, Place};
use crate::mission::file::Compass;
use crate::mission::{FALSE_ALARM, Form};

#[derive(Clone, Default)]
pub(super) struct Script {
    dice: VecDeque<i32>,
    lacked: usize,
}

impl Script {
    pub fn next(&mut self) -> i32 {
        self.lacked += usize::from(self.dice.is_empty());
        self.dice.pop_front().unwrap_or(1).clamp(1, 6)
    }
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Rig {
    /// The dice to come, in place of any that were set before. The cup keeps its own.
    dice: Option<VecDeque<i32>>,
    /// A side and its command points.
    command: Option<(String, i32)>,
    place: Vec<Staged>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Staged {
    side: String,
    kind: String,
    at: Option<Place>,
    entry: Option<String>,
    facing: Compass,
    /// How many models a blip hides.
    #[serde(default)]
    hides: usize,
}

impl Game {
    /// Gives the set dice that are left, and how many more were wanted since they were set.
    pub fn rig(&mut self, rig: Rig) -> Result<(usize, usize), Flaw> {
        let setup = self.setup();
        if let Some(dice) = rig.dice {
            self.script = Some(Script { dice, lacked: 0 });
        }
        if let Some((side, points)) = rig.command {
            self.command[setup.side_named(&side)?] = points;
        }
        for staged in rig.place {
            let side = setup.side_named(&staged.side)?;
            let kind = setup.kinds.iter().position(|it| it.side == side && it.name == staged.kind);
            let kind = kind.ok_or_else(|| Flaw::new("no-profile", &staged.kind))?;
            let who = self.new_piece(kind, staged.entry.and_then(|id| setup.entry_named(&id)));
            if let Some(blips) =
                setup.sides[side].blips.as_ref().filter(|_| self.table.pieces[who].is_blip())
            {
                let brood = blips.broods.iter().position(|brood| brood.len() == staged.hides);
                self.cups.hide(who, brood.unwrap_or(FALSE_ALARM));
            }
            let piece = &mut self.table.pieces[who];
            piece.ap = if side == self.table.phase { setup.kinds[kind].ap } else { 0 };
            self.table.sides[side].ambushes_drawn += i32::from(piece.form == Form::Ambush);
            let square = staged.at.map_or(Ok(OFF), |place| setup.ground.square(place))?;
            self.place(who, square, staged.facing.facing());
        }
        Ok(self.script.as_ref().map_or((0, 0), |script| (script.dice.len(), script.lacked)))
    }
}
