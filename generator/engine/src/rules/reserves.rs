//! Bought models that start off the board, and come on by entries.

use super::action::require;
use super::{Cost, Game, Illegal};
use crate::board::{OFF, Squares, opposite};
use crate::mission::{Entries, EntryId, FIRST, SideId};
use crate::table::{Piece, PieceId, Table};

impl Table {
    /// Whether a side has yet to arrive, and so has no phase.
    pub fn is_absent(&self, side: SideId) -> bool {
        let force = &self.sides[side];
        force.models_placed == 0
            && force.roster.is_empty()
            && !force.reserve.is_empty()
            && !self.reserves_are_due(side)
    }

    /// The entries by which a model in reserve could come on in this turn, if they were clear.
    pub fn entries_for(&self, piece: &Piece) -> Entries {
        let (side, force) = (&self.setup.sides[piece.side], &self.sides[piece.side]);
        let has_room = side.a_turn.is_none_or(|most| force.entered < most);
        let Some(group) =
            side.reserve_of(piece.id).filter(|_| has_room && self.turn >= piece.can_enter_on)
        else {
            return Entries::NONE;
        };
        let used =
            group.models.iter().find_map(|&it| self.pieces[it].entry).filter(|_| group.together);
        used.map_or(group.entries, Entries::of) - self.secured
    }
}

/// He opens a door that stands on the entry, as he comes.
pub(super) fn enter_cost(table: &Table, piece: &Piece, entry: EntryId) -> Cost {
    require(table.phase == piece.side, Illegal::NotNow)?;
    require(table.entries_for(piece).has(entry), Illegal::MustWait)?;
    let (gate, kind) = (&table.setup.entries[entry], table.kind(piece));
    let room = kind.shape.at(table.ground(), gate.square, opposite(gate.outward));
    let room =
        room.filter(|room| !room.meets(table.filled() - (table.shut & Squares::of(gate.square))));
    require(!room.ok_or(Illegal::Filled)?.meets(table.flames), Illegal::Flames)?;
    let door = if table.shut.has(gate.square) { kind.door } else { 0 };
    Ok(super::moving::ENTERING_AP + door + table.extra_ap(gate.square))
}

impl Game {
    /// Before play: who moves first, who waits, and until which turn.
    pub(super) fn line_up(&mut self) {
        let setup = self.setup();
        if let Some(guards) =
            setup.rules.deploy_guard.as_ref().and_then(|it| setup.side_named(&it.side).ok())
        {
            for who in self.table.sides[guards].roster.clone() {
                if self.table.kind(&self.table.pieces[who]).watch_gun().is_some() {
                    self.set_overwatch(who, 0);
                }
            }
            self.opener = usize::from(self.roll_for("toss") > 3);
        }
        for (id, side) in setup.sides.iter().enumerate() {
            for group in &side.reserves {
                let turn = match group.turns_by_d6.as_slice() {
                    [] => group.turn,
                    turns => turns[(self.roll_for("arrival") as usize - 1) % turns.len()],
                };
                for &who in group
                    .models
                    .iter()
                    .filter(|&&who| !self.table.pieces[who].in_play)
                    .collect::<Vec<_>>()
                {
                    // A side that has lost the toss has its first turn in the game's second.
                    self.table.pieces[who].can_enter_on = turn + i32::from(id < self.opener);
                    self.table.sides[id].reserve.push(who);
                }
            }
        }
    }

    pub(super) fn enter(&mut self, who: PieceId, entry: EntryId, ap: i32) {
        let (setup, piece) = (self.setup(), &mut self.table.pieces[who]);
        let (gate, force) = (&setup.entries[entry], &mut self.table.sides[piece.side]);
        piece.entry = Some(entry);
        force.reserve.retain(|&other| other != who);
        force.entered += 1;
        self.place(who, OFF, opposite(gate.outward));
        if self.table.shut.has(gate.square) {
            self.work_door(who, gate.square, 0);
        }
        self.step(who, gate.square, ap);
    }

    /// As a side's phase ends, those who had to come on and did not are lost.
    pub(super) fn lose_the_late(&mut self, side: SideId) {
        let (setup, table) = (self.setup(), &self.table);
        let (plan, force) = (&setup.sides[side], &table.sides[side]);
        let is_late = (force.entered < plan.least_a_turn && table.reserves_are_due(side))
            || plan.lost_after.is_some_and(|it| table.turn >= it);
        let mut late = if is_late { force.reserve.clone() } else { Vec::new() };
        if setup.rules.no_waiting.is_some() && side != FIRST {
            late.extend(table.roster(side).filter(|it| !it.is_on_board()).map(|it| it.id));
        }
        late.into_iter().for_each(|who| self.lose(who));
    }
}
