//! The order of play: each side has a phase in every turn.

use serde_json::json;

use super::{Ask, Ending, Game, MOST_TURNS, Task, Winner};
use crate::board::Squares;
use crate::mission::{FIRST, Marker, SideId};
use crate::table::Aim;

impl Game {
    pub(super) fn begin_turn(&mut self) {
        if self.table.turn == MOST_TURNS {
            return self.finish(Winner::Nobody, Ending::Unfinished, None);
        }
        self.table.turn += 1;
        self.table.teleported_this_turn = 0;
        if self.table.twists.is_empty() {
            return self.begin_phase(FIRST);
        }
        self.table.phase = FIRST;
        self.next([Task::LookRound { mover: None }, Task::BeginPhase(FIRST)]);
        self.begin_twists();
    }

    pub(super) fn begin_phase(&mut self, side: SideId) {
        self.table.phase = side;
        self.stand_down(side);
        let die = self.table.setup.sides[side].command.map(|_| self.draw_command(side));
        let command = self.command[side];
        self.log(|table| {
            let side = &table.setup.sides[side].id;
            json!({"do": "phase", "turn": table.turn, "side": side, "command": command})
        });
        self.next([Task::Reinforce(side), Task::HandOver]);
        let Some(die) = die else { return };
        if self.table.roster(side).any(|piece| self.table.kind(piece).second_draw) {
            self.ask(side, Ask::Redraw { die });
        } else {
            self.redraw(side, false);
        }
    }

    /// Guard lasts until a side's own next phase, and so may overwatch and jams.
    fn stand_down(&mut self, side: SideId) {
        let table = &mut self.table;
        let lasts = !table.setup.sides[side].customs.brief_overwatch;
        for &who in &table.sides[side].roster {
            let piece = &mut table.pieces[who];
            piece.guard = false;
            piece.overwatch &= lasts;
            piece.jammed &= lasts;
        }
    }

    /// Gives the die.
    fn draw_command(&mut self, side: SideId) -> i32 {
        let die = self.d6();
        self.command[side] = self.command_for(side, die - self.false_alarms);
        die
    }

    /// The second draw stands. False alarms count against either, and are then paid for.
    pub(super) fn redraw(&mut self, side: SideId, does: bool) {
        if does {
            self.draw_command(side);
            let command = self.command[side];
            self.log(|table| {
                json!({"do": "redraw", "side": table.setup.sides[side].id, "command": command})
            });
        }
        self.false_alarms = 0;
    }

    /// The command points that a die gives a side, with the bonuses of its models in play.
    pub(super) fn command_for(&self, side: SideId, die: i32) -> i32 {
        let setup = &self.table.setup;
        let models = self.table.roster(side).filter_map(|piece| setup.models.get(piece.id));
        let bonus: i32 = models.map(|model| model.command).sum();
        let bonus = bonus + self.table.sides[side].sway.command;
        setup.sides[side].command.map_or(0, |own| (die + own + bonus).max(0))
    }

    /// Give the side whose phase it is its AP, and take the others'.
    pub(super) fn hand_over(&mut self) {
        let table = &mut self.table;
        for &who in table.sides.iter().flat_map(|side| &side.roster) {
            let piece = &table.pieces[who];
            let ap = if piece.side == table.phase { table.full_ap(piece) } else { 0 };
            let piece = &mut table.pieces[who];
            piece.ap = ap;
            (piece.has_acted, piece.turned_free, piece.has_stepped) = (false, false, false);
            piece.aim = Aim::Nothing;
        }
        (self.acting, self.actions_this_phase) = (None, 0);
        self.judge(false);
    }

    pub(super) fn end_phase(&mut self) {
        if std::mem::take(&mut self.table.ambush_is_due) {
            return self.next([Task::PlaceAmbush, Task::EndPhase]);
        }
        let next = (self.table.phase + 1) % self.table.sides.len();
        self.agenda.push(if next == FIRST { Task::EndTurn } else { Task::BeginPhase(next) });
        self.lift_markers(next);
    }

    /// A side's markers last until its own next phase. Molten floor then becomes a pitfall.
    fn lift_markers(&mut self, side: SideId) {
        let markers = std::mem::take(&mut self.table.sides[side].markers);
        if markers.iter().any(Squares::any) {
            self.table.pitfalls |= markers[Marker::Melt as usize];
            self.table.refresh();
            self.log(|table| json!({"do": "lift", "side": table.setup.sides[side].id}));
            self.look_round(None);
        }
    }

    pub(super) fn end_turn(&mut self) {
        self.judge(true);
        if self.outcome.is_some() {
            return;
        }
        for &who in &self.table.sides[FIRST].roster {
            self.toll.count_turn(&self.table.pieces[who]);
            self.table.pieces[who].was_busy = false;
        }
        self.agenda.push(Task::BeginTurn);
        let setup = self.setup();
        if let Some(attacker) = setup.foes_of(FIRST).find(|_| setup.rules.call_off.is_some()) {
            self.ask(attacker, Ask::CallOff);
        }
    }

    pub(super) fn call_off(&mut self, side: SideId) {
        let defender = self.table.setup.foes_of(side).next().unwrap_or(FIRST);
        self.finish(Winner::Side(defender), Ending::CalledOff, None);
    }
}
