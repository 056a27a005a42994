//! One piece's action, and all that follows from it.

use super::action::require;
use super::{Ask, Cost, Deed, Game, Illegal, Task, assault, decks, moving, objectives, shooting};
use super::{Knack, armies, errands, reserves, twists};
use crate::board::Squares;
use crate::mission::{Form, Goal, SideId};
use crate::table::{Aim, Piece, PieceId, Vow};

/// An edited mission can make an action free, and a phase must still end.
const MOST_ACTIONS_A_PHASE: u32 = 5_000;

impl Game {
    pub(super) fn check_deed(&self, side: SideId, who: PieceId, deed: Deed) -> Cost {
        let table = &self.table;
        let is_his = |piece: &&Piece| match deed {
            Deed::Enter(_) => table.sides[side].reserve.contains(&who),
            _ => piece.in_play && piece.side == side && piece.form != Form::Gun,
        };
        let piece = table.pieces.get(who).filter(is_his).ok_or(Illegal::NotOurs)?;
        require(self.actions_this_phase < MOST_ACTIONS_A_PHASE, Illegal::PhaseTooLong)?;
        require(!piece.prone || matches!(deed, Deed::Stand(_)), Illegal::Prone)?;
        if !matches!(deed, Deed::Step(_) | Deed::Door(_) | Deed::Reveal | Deed::Enter(_)) {
            require(piece.is_on_board(), Illegal::NotOnBoard)?;
            let is_climb =
                matches!(deed, Deed::Climb(_) | Deed::Jump(_) | Deed::Use(Knack::Engulf, _));
            require(is_climb || !piece.is_blip(), Illegal::IsBlip)?;
        }
        if !table.setup.is_plain {
            armies::allows(piece, deed)?;
        }
        let cost = match deed {
            Deed::Step(to) => moving::step_cost(table, piece, to),
            Deed::Turn(facing) => moving::turn_cost(table, piece, facing),
            Deed::Door(at) => moving::door_cost(table, piece, at),
            Deed::Stand(_) => moving::standing_cost(table, piece),
            Deed::Climb(facing) => decks::climb_cost(table, piece, facing, false),
            Deed::Jump(facing) => decks::climb_cost(table, piece, facing, true),
            Deed::Shoot(gun, at) => shooting::shot_cost(table, piece, gun, at),
            Deed::Overwatch => shooting::overwatch_cost(table, piece),
            Deed::Guard => assault::guard_cost(table, piece),
            Deed::ClearJam => shooting::clearing_cost(piece),
            Deed::Reload(supply) => shooting::reload_cost(table, piece, supply),
            Deed::Assault(at) => assault::assault_cost(table, piece, at),
            Deed::Cut => assault::cut_cost(table, piece),
            Deed::Prime => assault::prime_cost(table, piece),
            Deed::Overload => super::blasts::overload_cost(table, piece),
            Deed::Reveal => super::blips::reveal_cost(piece),
            Deed::Teleport => objectives::teleport_cost(table, piece),
            Deed::Leave => objectives::leave_cost(table, piece),
            Deed::Jettison => objectives::jettison_cost(table, piece),
            Deed::Take(supply) => objectives::take_cost(table, piece, supply),
            Deed::Switch => twists::switch_cost(table, piece),
            Deed::Work => errands::work_cost(table, piece),
            Deed::Grab => errands::grab_cost(table, piece),
            Deed::Enter(entry) => reserves::enter_cost(table, piece, entry),
            Deed::Use(knack, at) => armies::knack_cost(table, piece, knack, at),
        }?;
        require(cost <= piece.ap + self.command_of(piece), Illegal::CannotPay)?;
        Ok(cost)
    }

    pub(super) fn act(&mut self, who: PieceId, deed: Deed, cost: i32) {
        let before = self.table.pieces[who];
        if let Deed::Use(knack, at) = deed
            && knack.is_declared()
        {
            self.use_knack(&before, knack, at, cost);
            self.is_decided();
            return;
        }
        self.agenda.push(Task::Follow(who));
        self.seen_acting = None;
        if before.side == self.table.phase {
            self.work_sphincters(true);
        }
        if deed != Deed::Reveal {
            self.pay(who, cost);
        }
        match deed {
            Deed::Step(to) => self.step(who, to, cost),
            Deed::Turn(facing) => self.turn(who, facing, cost),
            Deed::Door(at) => self.work_door(who, at, cost),
            Deed::Stand(facing) => self.stand(who, facing, cost),
            Deed::Climb(facing) => self.climb(who, facing, false, cost),
            Deed::Jump(facing) => self.climb(who, facing, true, cost),
            Deed::Shoot(gun, at) => self.shoot(&before, gun, at, cost),
            Deed::Overwatch => self.set_overwatch(who, cost),
            Deed::Guard => self.set_guard(who, cost),
            Deed::ClearJam => self.clear_jam(who, cost),
            Deed::Reload(supply) => self.reload(who, supply, cost),
            Deed::Assault(at) => self.assault(who, at),
            Deed::Cut => self.cut(who, cost),
            Deed::Prime => self.prime(who, cost),
            Deed::Overload => self.set_off(who, cost),
            Deed::Reveal => self.reveal(who, before.side),
            Deed::Teleport => self.teleport(who, cost),
            Deed::Leave => self.leave(who, cost),
            Deed::Jettison => self.jettison(who, cost),
            Deed::Take(supply) => self.take_reload(who, supply, cost),
            Deed::Switch => self.throw_switch(who, cost),
            Deed::Work => self.work(who, cost),
            Deed::Grab => self.grab(who, cost),
            Deed::Enter(entry) => self.enter(who, entry, cost),
            Deed::Use(knack, at) => self.use_knack(&before, knack, at, cost),
        }
    }

    /// Begin an action. Command points make up what a model's own AP do not.
    fn pay(&mut self, who: PieceId, cost: i32) {
        let piece = &mut self.table.pieces[who];
        let own = piece.ap.min(cost);
        self.command[piece.side] -= cost - own;
        piece.ap -= own;
        (piece.overwatch, piece.aim, piece.has_stepped) = (false, Aim::Nothing, false);
        (piece.has_acted, piece.turned_free, piece.guard) = (true, false, false);
        let marks = &mut piece.marks;
        (marks.credit, marks.free_step, marks.in_stance) = (Default::default(), None, false);
        self.table.sides[piece.side].has_acted = true;
        self.actions_this_phase += 1;
        if piece.side != self.table.phase {
            // Once a step has been answered, it is too late for the shot that comes with it.
            self.acting.into_iter().for_each(|it| self.table.pieces[it].has_stepped = false);
        } else if let Some(last) = self.acting.replace(who).filter(|&last| last != who) {
            let last = &mut self.table.pieces[last];
            (last.ap, last.has_stepped, last.marks.credit) = (0, false, Default::default());
        }
    }

    /// A zone is reached before anything can answer the step.
    pub(super) fn follow(&mut self, who: PieceId) {
        self.must_judge |= self.table.setup.goal_zones.has(self.table.pieces[who].square);
        if !self.is_decided() {
            self.agenda.push(Task::Settle(who));
            self.look_round(Some(who));
        }
    }

    /// Deal with all that has come into sight.
    pub(super) fn look_round(&mut self, mover: Option<PieceId>) {
        self.work_sphincters(false);
        if self.reveal_one_exposed(mover) {
            return;
        }
        let table = &mut self.table;
        for line in table.setup.victory.iter().filter(|line| matches!(line.goal, Goal::Withdraw)) {
            let force = &table.sides[line.side];
            table.sides[line.side].has_sighted = force.has_sighted
                || table.seen_from(force.models, table.blockers(), force.foe_models).any();
        }
        // After a model's own action it waits for any shot that comes with his step.
        if mover.is_none() && self.actions_this_phase > 0 {
            self.strike_terror();
        }
        self.sound_alarm();
    }

    pub(super) fn settle(&mut self, who: PieceId) {
        let became = self.seen_acting.filter(|(blip, _)| *blip == who);
        let actor = became.map_or(who, |(_, model)| model);
        self.secure_entries(actor);
        if !self.table.setup.is_plain && !self.is_decided() {
            if self.has_a_free_shot(&self.table.pieces[actor]) {
                return self.ask(self.table.pieces[actor].side, Ask::Shot { model: actor });
            }
            self.end_salvo(actor);
            self.strike_terror();
        }
        let piece = &self.table.pieces[actor];
        let (side, draws_fire) = (piece.side, self.can_be_answered(piece));
        if self.is_decided() || !draws_fire {
            return;
        }
        let setup = &self.table.setup;
        for foe in (0..setup.sides.len()).rev() {
            if setup.sides[foe].can_answer && setup.are_foes(side, foe) {
                self.agenda.push(Task::Answer { side: foe, enemy: actor });
            }
        }
    }

    /// A step and its shot are one action, and so is a salvo. Nobody answers until it is over.
    fn has_a_free_shot(&self, piece: &Piece) -> bool {
        let (table, setup) = (&self.table, &self.table.setup);
        let matters = || setup.foes_of(piece.side).any(|foe| setup.sides[foe].can_answer);
        if !piece.is_on_board() || !(piece.marks.salvo > 0 || (piece.has_stepped && matters())) {
            return false;
        }
        let targets = table.sides[piece.side].foe_models & table.arc(piece);
        table.kind(piece).guns.iter().filter(|gun| piece.cost_of_a_shot(gun) == 0).any(|gun| {
            targets
                .iter()
                .any(|at| self.check_deed(piece.side, piece.id, Deed::Shoot(gun.id, at)).is_ok())
        })
    }

    pub(super) fn hold_fire(&mut self, who: PieceId) {
        self.table.pieces[who].has_stepped = false;
        self.end_salvo(who);
        self.agenda.push(Task::Settle(who));
    }

    /// A free quarter turn draws no answer, and nor does an answer. Of six rapid shots, four do.
    fn can_be_answered(&self, piece: &Piece) -> bool {
        let is_too_quick = piece.marks.vow == Vow::RapidFire
            && !piece.marks.credit.iter().any(|left| (2..=5).contains(left));
        piece.side == self.table.phase
            && !is_too_quick
            && piece.is_on_board()
            && !piece.is_blip()
            && !piece.turned_free
    }

    /// Overwatch fires, and then one model who saw the action may spend command points.
    /// A side that answers first has it the other way about, and any of its models may answer.
    pub(super) fn answer(&mut self, side: SideId, enemy: PieceId) {
        let (table, body) = (&self.table, self.table.body(&self.table.pieces[enemy]));
        let sees = |model: &&Piece| table.sees_any(model, body);
        let watchers: Squares =
            table.pieces_on(table.sides[side].models).filter(sees).map(|it| it.square).collect();
        if watchers.is_empty() {
            return;
        }
        if table.setup.sides[side].customs.answers_first {
            let watchers = table.sides[side].models;
            self.next([Task::Reply { side, enemy, watchers }, Task::Overwatch { side, enemy }]);
        } else {
            self.agenda.push(Task::Reply { side, enemy, watchers });
            self.overwatch_answers(side, enemy);
        }
    }

    pub(super) fn overwatch_answers(&mut self, side: SideId, enemy: PieceId) {
        if self.table.pieces[enemy].is_on_board() {
            self.fire_overwatch(side, enemy);
        }
        if self.must_judge && !self.is_decided() {
            self.look_round(None);
        }
    }

    pub(super) fn ask_for_reply(&mut self, side: SideId, enemy: PieceId, watchers: Squares) {
        let watchers = watchers & self.table.sides[side].models;
        let can_pay =
            |game: &Game| game.table.pieces_on(watchers).any(|it| game.command_of(it) > 0);
        if !self.is_decided() && can_pay(self) {
            self.ask(side, Ask::Reply { enemy, watchers });
        }
    }
}
