//! Before the first turn: models deploy, entries are settled, and the first blips arrive.

use serde_json::json;

use super::{Ask, Game, Task};
use crate::board::{Facing, Square};
use crate::mission::FIRST;
use crate::table::PieceId;

impl Game {
    /// Each model in turn. One with no square left is left out.
    pub(super) fn ask_to_deploy(&mut self) {
        let (setup, table) = (self.setup(), &self.table);
        for (id, side) in setup.sides.iter().enumerate() {
            for start in &side.starts {
                let free = start.room - table.models;
                let waiting = start.models.iter().find(|&&model| !table.pieces[model].in_play);
                if let Some(&model) = waiting.filter(|_| free.any()) {
                    self.agenda.push(Task::Deploy);
                    return self.ask(id, Ask::Deploy { model, free });
                }
            }
        }
        self.table.refresh();
        self.next([Task::LookRound { mover: None }, Task::BeginTurn]);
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
