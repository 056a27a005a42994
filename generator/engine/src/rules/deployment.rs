//! Before the first turn: models deploy, entries are settled, and the first blips arrive.

use serde_json::json;

use super::{Ask, Game, Task};
use crate::board::{Facing, Square, Squares};
use crate::mission::FIRST;
use crate::table::{Piece, PieceId, Table};

/// How far beyond its area a force may spread.
const OVERFLOW: usize = 12;

/// The free squares of his area or, once large models have filled it, those nearest to it.
fn room_for(table: &Table, piece: &Piece, area: Squares) -> Squares {
    let (ground, barred) = (table.ground(), table.models | table.setup.sides[piece.side].barred);
    let fits =
        |&square: &Square| !piece.is_odd || (0..4).any(|facing| table.fits(piece, square, facing));
    let wider =
        std::iter::successors(Some(area), |&it| Some(it | (ground.around_all(it) - table.solid)));
    let mut free = wider
        .take(if table.setup.is_plain { 1 } else { OVERFLOW })
        .map(|it| (it - barred).iter().filter(fits).collect());
    free.find(Squares::any).unwrap_or_default()
}

impl Game {
    /// Each model in turn, the large ones first. One with no square left is left out.
    pub(super) fn ask_to_deploy(&mut self) {
        let (setup, table) = (self.setup(), &self.table);
        for &id in &setup.deploy_order {
            for start in &setup.sides[id].starts {
                let waiting =
                    start.models.iter().map(|&it| &table.pieces[it]).filter(|it| !it.in_play);
                let mut waiting: Vec<_> = waiting.collect();
                waiting.sort_by_key(|it| !table.kind(it).is_large());
                let with_room = |piece: &&Piece| {
                    Some((piece.id, room_for(table, piece, start.room))).filter(|it| it.1.any())
                };
                if let Some((model, free)) = waiting.iter().find_map(with_room) {
                    self.agenda.push(Task::Deploy);
                    return self.ask(id, Ask::Deploy { model, free });
                }
            }
        }
        self.table.refresh();
        self.next([Task::LineUp, Task::LookRound { mover: None }, Task::BeginTurn]);
        self.next((0..setup.sides.len()).map(Task::StartBlips));
        self.next([Task::PickSecured { left: setup.picks_to_secure() }, Task::Declare]);
    }

    pub(super) fn deploy(&mut self, model: PieceId, square: Square, facing: Facing) {
        // A door is open if a model must start in it.
        self.table.shut.remove(square);
        self.place(model, square, facing);
    }

    pub(super) fn ask_to_secure(&mut self, left: usize) {
        let open = self.table.open_entries_against(FIRST);
        if left > 0 && open.any() {
            self.agenda.push(Task::PickSecured { left: left - 1 });
            return self.ask(FIRST, Ask::Secure(open));
        }
        for entry in self.table.secured {
            self.secure(entry);
        }
    }

    /// The first side settles which of the entries that tie are its nearest.
    pub(super) fn ask_to_declare(&mut self) {
        let setup = self.setup();
        let Some(nearest) = &setup.nearest else { return };
        self.table.declared |= nearest.sure;
        let declared = self.table.declared;
        if (declared & nearest.tied).len() < nearest.choose {
            self.agenda.push(Task::Declare);
            return self.ask(FIRST, Ask::Declare(nearest.tied - declared));
        }
        let ids = || declared.iter().map(|entry| setup.entries[entry].id.as_str());
        self.log(|_| json!({"do": "declare", "entries": ids().collect::<Vec<_>>()}));
    }
}
