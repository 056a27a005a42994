//! Terror, and a Pariah's hold on psykers.

use super::has;
use crate::mission::Special;
use crate::rules::action::require;
use crate::rules::{Cost, Game, Illegal};
use crate::table::{Piece, Table};

pub(super) fn shroud_cost(table: &Table, piece: &Piece) -> Cost {
    has(table, piece, Special::NightmareShroud)?;
    require(!piece.marks.is_shrouded, Illegal::NoKnack).map(|()| 1)
}

impl Game {
    /// Each model who now sees what he dreads, for the first time, is frozen until his next turn.
    pub(in crate::rules) fn strike_terror(&mut self) {
        let setup = self.setup();
        if !setup.specials.has(Special::Terror) && !setup.specials.has(Special::Pariah) {
            return;
        }
        let on_board = self.table.pieces.iter().filter(|it| it.is_on_board() && !it.is_blip());
        for dread in on_board.copied().collect::<Vec<_>>() {
            let kind = &setup.kinds[dread.kind];
            let is_terror = kind.has(Special::Terror)
                && (dread.marks.is_shrouded || !kind.has(Special::NightmareShroud));
            if !is_terror && !kind.has(Special::Pariah) {
                continue;
            }
            for square in self.table.sides[dread.side].foe_models {
                let table = &self.table;
                let Some(seer) =
                    table.at(square).filter(|it| table.sees(it).meets(table.body(&dread)))
                else {
                    continue;
                };
                let (who, his) = (seer.id, table.kind(seer));
                let is_terrified = is_terror && !his.is_fearless() && !seer.marks.has_known_terror;
                let is_numbed =
                    kind.has(Special::Pariah) && his.channels_psi && !seer.marks.has_seen_a_pariah;
                if is_terrified || is_numbed {
                    let seer = &mut self.table.pieces[who];
                    seer.marks.has_known_terror |= is_terrified;
                    seer.marks.has_seen_a_pariah |= is_numbed;
                    (seer.marks.is_frozen, seer.ap, seer.overwatch) = (true, 0, false);
                    self.log_special(if is_terrified { "terror" } else { "pariah" }, who);
                }
            }
        }
    }
}
