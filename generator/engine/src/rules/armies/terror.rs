//! Terror, and a Pariah's hold on psykers.

use super::has;
use crate::mission::{Kind, Special};
use crate::rules::action::require;
use crate::rules::{Cost, Game, Illegal};
use crate::table::{Piece, Table};

pub(super) fn shroud_cost(table: &Table, piece: &Piece) -> Cost {
    has(table, piece, Special::NightmareShroud)?;
    require(!piece.marks.is_shrouded, Illegal::NoKnack).map(|()| 1)
}

fn is_a_terror(kind: &Kind, piece: &Piece) -> bool {
    kind.has(Special::Terror) && (piece.marks.is_shrouded || !kind.has(Special::NightmareShroud))
}

impl Game {
    /// Each model who now sees what he dreads, for the first time, is frozen until his next turn.
    pub(in crate::rules) fn strike_terror(&mut self) {
        let setup = self.setup();
        if !setup.specials.has(Special::Terror) && !setup.specials.has(Special::Pariah) {
            return;
        }
        let is_dreaded = |piece: &&Piece| {
            let kind = &setup.kinds[piece.kind];
            (kind.has(Special::Pariah) || is_a_terror(kind, piece))
                && piece.is_on_board()
                && !piece.is_blip()
        };
        let models = self.table.sides.iter().flat_map(|force| &force.roster);
        let dreaded = models.map(|&id| &self.table.pieces[id]).filter(is_dreaded);
        for dread in dreaded.map(|it| it.id).collect::<Vec<_>>() {
            let dread = &self.table.pieces[dread];
            let (kind, body) = (&setup.kinds[dread.kind], self.table.body(dread));
            let is_terror = is_a_terror(kind, dread);
            for square in self.table.sides[dread.side].foe_models {
                let table = &self.table;
                let Some(seer) = table.at(square) else { continue };
                let (who, his) = (seer.id, table.kind(seer));
                let is_terrified = is_terror && !his.is_fearless() && !seer.marks.has_known_terror;
                let is_numbed =
                    kind.has(Special::Pariah) && his.channels_psi && !seer.marks.has_seen_a_pariah;
                if (is_terrified || is_numbed) && table.sees_any(seer, body) {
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
