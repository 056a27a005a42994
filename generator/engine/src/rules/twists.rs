//! Twists. One happens as a turn begins, or as its switch is thrown.

use serde_json::json;

use super::{Cost, Ending, Game, Illegal, Task, Winner};
use crate::board::{OFF, Square, Squares};
use crate::mission::twists::{Effect, Step, Twist, Whom};
use crate::mission::{FIRST, Marker, SideId};
use crate::table::{Happened, Piece, PieceId, Sway, Table};

fn switch_at_hand(table: &Table, piece: &Piece) -> Option<(usize, i32)> {
    let mut twists = table.setup.twists.iter().zip(&table.twists).enumerate();
    twists.find_map(|(place, (twist, happened))| {
        let ap = twist.when.switch.filter(|_| happened.times == 0)?;
        table.at_hand(piece).meets(twist.marks).then_some((place, ap.into()))
    })
}

pub(super) fn switch_cost(table: &Table, piece: &Piece) -> Cost {
    let may = piece.side == FIRST && table.phase == FIRST;
    switch_at_hand(table, piece).filter(|_| may).map(|it| it.1).ok_or(Illegal::NoSwitch)
}

/// Whether it happens as a turn begins, with the table as it now stands.
fn is_due(table: &Table, twist: &Twist, happened: Happened, turn: i32) -> bool {
    let when = &twist.when;
    if happened.times > 0 {
        return when.times.is_none_or(|most| happened.times < most)
            && when.every.is_some_and(|every| turn == happened.turn + i32::from(every));
    }
    let force = &table.sides[FIRST];
    let losses = force.models_placed - force.roster.len() as i32 - force.departures.len() as i32;
    let is_near = |reach: u8| {
        twist.marks.iter().any(|mark| table.ground().within(mark, reach.into()).meets(force.models))
    };
    when.turn.is_some_and(|first| turn >= first.into())
        || when.losses.is_some_and(|count| losses >= count.into())
        || when.kills.is_some_and(|count| force.kills >= count.into())
        || when.near.is_some_and(is_near)
}

/// The turns since a step began, if it has.
fn age(step: &Step, happened: Happened, turn: i32) -> Option<i32> {
    Some(turn - happened.turn - i32::from(step.after)).filter(|&age| happened.times > 0 && age >= 0)
}

/// The first turn at whose start a twist will end the game, as far as is known, and the winner.
fn deadline(table: &Table) -> Option<(i32, SideId)> {
    let setup = &table.setup;
    let ends = setup.twists.iter().zip(&table.twists).flat_map(|(twist, happened)| {
        let began =
            (happened.times > 0).then_some(happened.turn).or(twist.when.turn.map(i32::from));
        twist.steps.iter().filter_map(move |step| match step.effect {
            Effect::Win { side } => Some((began? + i32::from(step.after), side.team(setup))),
            _ => None,
        })
    });
    ends.min()
}

/// A mark if it is free, or else a free square next to it.
fn free_square(table: &Table, mark: Square) -> Option<Square> {
    let free = table.ground().all - table.filled() - table.flames;
    [Squares::of(mark), table.ground().around[mark]].into_iter().find_map(|it| (it & free).first())
}

impl Game {
    pub(super) fn begin_twists(&mut self) {
        let setup = self.setup();
        for (place, twist) in setup.twists.iter().enumerate() {
            if is_due(&self.table, twist, self.table.twists[place], self.table.turn) {
                self.happen(place);
            }
        }
        // No twist sets another off in the same turn, so their order does not matter to that.
        for (place, twist) in setup.twists.iter().enumerate() {
            let (happened, turn) = (self.table.twists[place], self.table.turn);
            let ends = |step: &Step| {
                step.turns.is_some_and(|it| age(step, happened, turn) == Some(it.into()))
            };
            if twist.steps.iter().any(ends) {
                self.log(|_| json!({"do": "twist-ends", "id": twist.id, "turn": turn}));
            }
            self.take_effect(place);
        }
        self.sway();
        if let Some((_, side)) = self.table.deadline.filter(|it| it.0 == self.table.turn) {
            // The turn that was to begin is never played.
            self.table.turn -= 1;
            self.finish(Winner::Side(side), Ending::Clock, None);
        }
    }

    pub(super) fn throw_switch(&mut self, who: PieceId, ap: i32) {
        let Some((place, _)) = switch_at_hand(&self.table, &self.table.pieces[who]) else { return };
        self.log_deed("switch", who, ap);
        self.happen(place);
        self.take_effect(place);
        self.sway();
    }

    fn happen(&mut self, place: usize) {
        let happened = &mut self.table.twists[place];
        *happened = Happened { turn: self.table.turn, times: happened.times.saturating_add(1) };
    }

    /// Carry out the steps that begin in this turn.
    fn take_effect(&mut self, place: usize) {
        let (setup, happened, turn) = (self.setup(), self.table.twists[place], self.table.turn);
        let twist = &setup.twists[place];
        let steps = || twist.steps.iter().filter(|step| age(step, happened, turn) == Some(0));
        if steps().next().is_some() {
            self.log(|_| json!({"do": "twist", "id": twist.id, "turn": turn}));
        }
        for step in steps() {
            self.do_once(twist, &step.effect);
        }
    }

    fn do_once(&mut self, twist: &Twist, effect: &Effect) {
        let setup = self.setup();
        let brood = setup.foes_of(FIRST).find(|&side| setup.sides[side].blips.is_some());
        match (effect, brood) {
            (&Effect::Reinforce { blips }, Some(side)) => {
                let force = &mut self.table.sides[side];
                force.extra_blips += i32::from(blips);
                force.blips_left = force.blips_left.map(|left| left + i32::from(blips));
            }
            (&Effect::Spawn { blips }, Some(side)) => {
                for mark in twist.marks {
                    (0..blips).for_each(|_| self.spawn(side, mark));
                }
            }
            (Effect::Leader(_), Some(side)) => {
                let kind = setup.sides[side].blips.as_ref().and_then(|blips| blips.leader);
                let square = twist.marks.first().and_then(|mark| free_square(&self.table, mark));
                if let Some((kind, square)) = kind.zip(square) {
                    let leader = self.new_piece(kind, None);
                    self.place(leader, square, 0);
                }
            }
            (Effect::OpenDoors, _) => self.set_doors(Squares::NONE),
            (Effect::ShutDoors, _) => {
                self.set_doors(self.table.doors - self.table.models - self.table.blips);
            }
            (&Effect::Purge { score }, _) => self.purge(twist.sections, score.into()),
            (Effect::Smoke, _) => self.mark(FIRST, Marker::Smoke, twist.sections),
            (Effect::Rubble, _) => self.heap_rubble(twist.marks),
            _ => {}
        }
    }

    /// It is not charged to the total. With no free square on or beside the mark, it is lost.
    fn spawn(&mut self, side: SideId, mark: Square) {
        let setup = self.setup();
        let square = free_square(&self.table, mark).unwrap_or(OFF);
        let Some(blips) = setup.sides[side].blips.as_ref().filter(|_| square != OFF) else {
            return;
        };
        let blip = self.new_blip(blips, None, square);
        if self.is_solo {
            self.next([Task::Reveal { blip, placer: side }, Task::PutBackCounters(side)]);
        }
    }

    pub(super) fn set_doors(&mut self, shut: Squares) {
        self.table.shut = shut;
        self.table.refresh();
        self.log(|table| json!({"do": "doors", "shut": table.places_of(shut)}));
    }

    fn purge(&mut self, squares: Squares, score: i32) {
        let table = &self.table;
        let caught = table.pieces_on(squares & (table.models | table.blips));
        let caught: indexmap::IndexSet<_> = caught.map(|piece| piece.id).collect();
        for who in caught {
            if self.roll_for("purge") >= score {
                self.kill(who, None);
            }
        }
    }

    pub(super) fn heap_rubble(&mut self, squares: Squares) {
        let table = &mut self.table;
        let kind = table.ground().terrain_named("rubble");
        squares.iter().for_each(|square| table.features[square] = kind);
        table.rubble |= squares;
        table.refresh();
        self.log(|table| json!({"do": "rubble", "squares": table.places_of(squares)}));
    }

    /// Work out anew all that lasts, what the next turn will purge, and when time is up.
    fn sway(&mut self) {
        let (setup, table) = (self.setup(), &mut self.table);
        let (sight, turn) = (table.sight, table.turn);
        (table.sight, table.door_ap, table.doomed) = (None, 0, Squares::NONE);
        table.sides.iter_mut().for_each(|force| force.sway = Sway::default());
        for (twist, happened) in setup.twists.iter().zip(table.twists.clone()) {
            let next = match is_due(table, twist, happened, turn + 1) {
                true => Happened { turn: turn + 1, times: 1 },
                false => happened,
            };
            for step in &twist.steps {
                let lasts = |age: i32| step.turns.is_none_or(|turns| age < turns.into());
                if age(step, happened, turn).is_some_and(lasts) {
                    hold(table, &step.effect);
                }
                if matches!(step.effect, Effect::Purge { .. })
                    && age(step, next, turn + 1) == Some(0)
                {
                    table.doomed |= twist.sections;
                }
            }
        }
        table.changes += u32::from(table.sight != sight);
        table.deadline = deadline(table);
        for who in 0..self.table.pieces.len() {
            if self.table.sides[self.table.pieces[who].side].sway.cannot_watch {
                self.end_overwatch(who);
            }
        }
    }
}

/// Put a lasting effect in force.
fn hold(table: &mut Table, effect: &Effect) {
    let mut change = |whom: Whom, change: &dyn Fn(&mut Sway)| {
        let sides = table.sides.iter_mut().enumerate();
        let swayed = sides.filter(|(side, _)| whom.includes(&table.setup, *side));
        swayed.for_each(|(_, force)| change(&mut force.sway));
    };
    match *effect {
        Effect::Flow { blips } => change(Whom::Them, &|it| it.blips += i32::from(blips)),
        Effect::Command { side, points } => change(side, &|it| it.command += i32::from(points)),
        Effect::Pace { side, ap } => change(side, &|it| it.ap += i32::from(ap)),
        Effect::Aim { side, bonus } => change(side, &|it| it.aim += i32::from(bonus)),
        Effect::Assault { side, bonus } => change(side, &|it| it.assault += i32::from(bonus)),
        Effect::NoOverwatch { side } => change(side, &|it| it.cannot_watch = true),
        Effect::StiffDoors { ap } => table.door_ap += i32::from(ap),
        Effect::Sight { squares } => {
            table.sight = Some(table.sight.unwrap_or(i32::MAX).min(squares.into()));
        }
        _ => {}
    }
}
