//! Which actions answer the choice at hand, and which rule carries each out.

use super::action::require;
use super::{Action, Ask, Choice, Cost, Deed, Game, Illegal, Knack, Task};
use crate::board::{OFF, Square, Squares};
use crate::table::Piece;

impl Game {
    /// The AP of an action, or why it is not allowed. It depends on no other side's secret.
    pub fn check(&self, action: Action) -> Cost {
        let choice = self.choice.as_ref().ok_or(Illegal::Over)?;
        let is_offered = match (&choice.ask, action) {
            (Ask::Act, Action::Do(who, deed)) => return self.check_deed(choice.side, who, deed),
            (Ask::Reply { watchers, .. }, Action::Do(who, deed)) => {
                let cost = self.check_deed(choice.side, who, deed)?;
                require(watchers.has(self.table.pieces[who].square), Illegal::SawNothing)?;
                return Ok(cost);
            }
            (Ask::Shot { model }, Action::Do(who, deed @ Deed::Shoot(..))) if who == *model => {
                self.check_deed(choice.side, who, deed)? == 0
            }
            (Ask::Deploy { model, free }, Action::Deploy(square, facing)) => {
                let piece = &self.table.pieces[*model];
                free.has(square) && (!piece.is_odd || self.table.fits(piece, square, facing))
            }
            (Ask::Reinforce(arrivals), Action::Blob(square)) => arrivals.cells.has(square),
            (Ask::Pick { among, .. }, Action::Pick(counter)) => among.has(counter),
            (Ask::Secure(among), Action::Secure(entry))
            | (Ask::Declare(among), Action::Declare(entry)) => among.has(entry),
            (Ask::Reinforce(arrivals), Action::Reinforce(entry)) => arrivals.entries.has(entry),
            (Ask::Reinforce(arrivals), Action::TakeAmbush) => arrivals.may_ambush,
            (Ask::Place(placing), Action::Place(square, _)) => placing.allowed().has(square),
            (Ask::Ambush(allowed), Action::Ambush(square)) => allowed.has(square),
            (Ask::Psi { model, .. }, Action::Psi(points)) => {
                (0..=self.table.pieces[*model].psi).contains(&points)
            }
            (Ask::Act, Action::EndPhase)
            | (Ask::Reinforce(_) | Ask::Reply { .. } | Ask::Shot { .. }, Action::Pass)
            | (Ask::Overload { .. }, Action::SetOff | Action::Pass)
            | (Ask::Parry { .. }, Action::Parry | Action::Pass)
            | (Ask::Redraw { .. } | Ask::Guard { .. }, Action::Again | Action::Pass)
            | (Ask::Lord { .. }, Action::Lord | Action::Pass)
            | (Ask::CallOff, Action::CallOff | Action::Pass) => true,
            _ => return Err(Illegal::NotNow),
        };
        require(is_offered, Illegal::NotOffered).map(|()| 0)
    }

    /// Carry out an action that `check` has allowed.
    pub(super) fn choose(&mut self, Choice { side, ask }: Choice, action: Action, cost: i32) {
        match (ask, action) {
            (_, Action::Do(who, deed)) => {
                let answers_first = self.table.setup.sides[side].customs.answers_first;
                self.answerer = (answers_first && matches!(ask, Ask::Reply { .. })).then_some(who);
                self.act(who, deed, cost)
            }
            (_, Action::EndPhase) => self.agenda.push(Task::EndPhase),
            (Ask::Deploy { model, .. }, Action::Deploy(at, facing)) => {
                self.deploy(model, at, facing)
            }
            (_, Action::Secure(entry)) => {
                self.table.secured.insert(entry);
                self.toll.picked.insert(entry);
            }
            (_, Action::Declare(entry)) => self.table.declared.insert(entry),
            (Ask::Reinforce(arrivals), Action::Reinforce(entry)) => self.arrive(arrivals, entry),
            (Ask::Reinforce(arrivals), Action::TakeAmbush) => self.take_ambush(side, arrivals),
            (Ask::Place(placing), Action::Place(at, facing)) => {
                self.stand_model(side, placing, at, facing);
            }
            (Ask::Reinforce(arrivals), Action::Blob(at)) => self.start_blob(side, arrivals, at),
            (Ask::Pick { blip, .. }, Action::Pick(counter)) => self.pick_counter(blip, counter),
            (Ask::Shot { model }, Action::Pass) => self.hold_fire(model),
            (_, Action::Ambush(square)) => self.place_ambush(side, square),
            (Ask::Psi { model, .. }, Action::Psi(points)) => self.spend_psi(model, points),
            (Ask::Overload { .. }, Action::SetOff) => self.set_off_in_a_fight(),
            (Ask::Parry { .. }, _) => self.parry(action == Action::Parry),
            (Ask::Guard { .. }, Action::Again) => self.roll_again(),
            (Ask::Redraw { .. }, _) => self.redraw(side, action == Action::Again),
            (Ask::Lord { blip, placer }, _) => self.swap_blip(blip, placer, action == Action::Lord),
            (Ask::CallOff, Action::CallOff) => self.call_off(side),
            _ => {}
        }
    }

    /// Every legal action.
    pub fn actions(&self) -> Vec<Action> {
        let Some(choice) = &self.choice else { return Vec::new() };
        let mut found = Vec::new();
        let stances = |squares: Squares, action: fn(Square, usize) -> Action| {
            squares.iter().flat_map(move |square| (0..4).map(move |facing| action(square, facing)))
        };
        match choice.ask {
            Ask::Act | Ask::Reply { .. } | Ask::Shot { .. } => {
                for &who in &self.table.sides[choice.side].reserve {
                    let entries = self.table.sides[choice.side].entries.iter();
                    found.extend(entries.map(|entry| Action::Do(who, Deed::Enter(entry))));
                }
                for piece in self.table.roster(choice.side) {
                    found.extend(self.deeds_of(piece).into_iter().map(|d| Action::Do(piece.id, d)));
                }
            }
            Ask::Deploy { free, .. } => found.extend(stances(free, Action::Deploy)),
            Ask::Secure(among) => found.extend(among.iter().map(Action::Secure)),
            Ask::Declare(among) => found.extend(among.iter().map(Action::Declare)),
            Ask::Reinforce(arrivals) => {
                found.extend(arrivals.entries.iter().map(Action::Reinforce));
                found.extend(arrivals.cells.iter().map(Action::Blob));
            }
            Ask::Pick { among, .. } => found.extend(among.iter().map(Action::Pick)),
            Ask::Place(placing) => found.extend(stances(placing.allowed(), Action::Place)),
            Ask::Ambush(allowed) => found.extend(allowed.iter().map(Action::Ambush)),
            Ask::Psi { model, .. } => {
                found.extend((0..=self.table.pieces[model].psi).map(Action::Psi))
            }
            Ask::Overload { .. } | Ask::Parry { .. } | Ask::CallOff => {}
            Ask::Guard { .. } | Ask::Redraw { .. } | Ask::Lord { .. } => {}
        }
        use Action::{Again, CallOff, EndPhase, Lord, Parry, Pass, SetOff, TakeAmbush};
        found.extend([TakeAmbush, SetOff, Parry, Again, Lord, CallOff, EndPhase, Pass]);
        found.retain(|&action| self.check(action).is_ok());
        found
    }

    /// Some deeds among which are all that a piece can do.
    fn deeds_of(&self, piece: &Piece) -> Vec<Deed> {
        let (table, ground, kind) = (&self.table, self.table.ground(), self.table.kind(piece));
        if !piece.is_on_board() {
            let entry = table.square_of(piece);
            return vec![Deed::Step(entry), Deed::Door(entry), Deed::Reveal];
        }
        let mut deeds = Vec::new();
        let hole = ground.holes[piece.square].map_or(OFF, |hole| hole.to);
        for square in
            ground.around[piece.square].with(piece.square).with(hole) | table.straight_ahead(piece)
        {
            deeds.extend([Deed::Step(square), Deed::Door(square), Deed::Assault(square)]);
        }
        for facing in 0..4 {
            deeds.extend(Deed::FACING.map(|deed| deed(facing)));
        }
        for gun in &kind.guns {
            deeds.extend(table.covers(piece).iter().map(|square| Deed::Shoot(gun.id, square)));
        }
        deeds.extend(Deed::plain(kind));
        if !table.setup.is_plain {
            let leaps = super::leaps(table, piece).into_iter().map(|leap| leap.to).collect();
            for at in table.sees(piece)
                | ground.around[piece.square]
                | table.straight_ahead(piece)
                | leaps
            {
                deeds.extend(Knack::AIMED.map(|knack| Deed::Use(knack, at)));
            }
        }
        deeds
    }
}
