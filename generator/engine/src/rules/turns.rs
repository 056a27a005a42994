//! The order of play: each side has a phase in every turn.

use serde_json::json;

use super::{Ask, Ending, Game, MOST_TURNS, Task, Winner};
use crate::board::Squares;
use crate::mission::{FIRST, Marker, SideId, Special};
use crate::table::{Aim, Piece};

impl Game {
    pub(super) fn begin_turn(&mut self) {
        if self.table.turn == MOST_TURNS {
            return self.finish(Winner::Nobody, Ending::Unfinished, None);
        }
        self.table.turn += 1;
        self.table.teleported_this_turn = 0;
        let first = std::mem::replace(&mut self.opener, FIRST);
        if self.table.twists.is_empty() {
            return self.begin_phase(first);
        }
        self.table.phase = first;
        self.next([Task::LookRound { mover: None }, Task::BeginPhase(first)]);
        self.begin_twists();
    }

    pub(super) fn begin_phase(&mut self, side: SideId) {
        self.table.phase = side;
        if self.table.is_absent(side) {
            return self.agenda.push(Task::EndPhase);
        }
        self.stand_down(side);
        (self.command[side], self.table.sides[side].has_drawn) = (0, false);
        let draws = self.table.setup.sides[side].command.or(self.lent_command(side));
        let die = draws.map(|_| self.draw_command(side));
        let command = self.command[side];
        self.log(|table| {
            let side = &table.setup.sides[side].id;
            json!({"do": "phase", "turn": table.turn, "side": side, "command": command})
        });
        self.next([Task::Reinforce(side), Task::HandOver]);
        if !self.table.setup.is_plain {
            self.agenda.push(Task::LookRound { mover: None });
            self.recover(side);
        }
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
    pub(super) fn draw_command(&mut self, side: SideId) -> i32 {
        let (die, alarms) = (self.d6(), if side == FIRST { self.false_alarms } else { 0 });
        self.command[side] = self.command_for(side, die - alarms);
        self.table.sides[side].has_drawn = true;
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
        if side == FIRST {
            self.false_alarms = 0;
        }
    }

    /// The command points that a die gives a side, with the bonuses of its models in play.
    pub(super) fn command_for(&self, side: SideId, die: i32) -> i32 {
        let setup = &self.table.setup;
        let models = self.table.roster(side).filter_map(|piece| setup.models.get(piece.id));
        let bonus: i32 = models.map(|model| model.command).sum();
        let bonus = bonus + self.table.sides[side].sway.command;
        let is_a_dreadnought = |piece: &Piece| self.table.kind(piece).has(Special::Dreadnought);
        let (force, mut roster) = (&self.table.sides[side], self.table.roster(side));
        let is_leaderless =
            force.reserve.is_empty() && !force.roster.is_empty() && roster.all(is_a_dreadnought);
        let own = setup.sides[side].command.or(self.lent_command(side)).filter(|_| !is_leaderless);
        own.map_or(0, |own| (die + own + bonus).max(0))
    }

    /// Give the side whose phase it is its AP, and take the others'.
    pub(super) fn hand_over(&mut self) {
        let table = &mut self.table;
        for &who in table.sides.iter().flat_map(|side| side.roster.iter().chain(&side.reserve)) {
            let piece = &table.pieces[who];
            let ap = if piece.side == table.phase && !piece.marks.is_frozen {
                table.full_ap(piece)
            } else {
                0
            };
            let piece = &mut table.pieces[who];
            piece.ap = ap;
            (piece.has_acted, piece.turned_free, piece.has_stepped) = (false, false, false);
            piece.aim = Aim::Nothing;
        }
        let force = &mut table.sides[table.phase];
        (force.has_acted, force.entered) = (false, 0);
        (self.acting, self.actions_this_phase) = (None, 0);
        self.judge(false);
    }

    pub(super) fn end_phase(&mut self) {
        if std::mem::take(&mut self.table.ambush_is_due) {
            return self.next([Task::PlaceAmbush, Task::EndPhase]);
        }
        let next = (self.table.phase + 1) % self.table.sides.len();
        self.agenda.push(if next == FIRST { Task::EndTurn } else { Task::BeginPhase(next) });
        if !self.table.setup.is_plain {
            self.agenda.push(Task::LookRound { mover: None });
            self.lose_the_late(self.table.phase);
            self.wind_down(self.table.phase, next);
            if self.is_decided() {
                return;
            }
        }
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
