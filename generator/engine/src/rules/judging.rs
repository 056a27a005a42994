//! Whether a game is decided.

use serde::Serialize;
use serde_json::json;

use super::{Game, MOST_TURNS};
use crate::mission::{Carry, Condition, FIRST, Goal, Gun, MOST_SIDES, Setup, SideId, Special};
use crate::table::{Piece, Table};

#[derive(Clone, Copy, PartialEq)]
pub enum Winner {
    /// With its allies.
    Side(SideId),
    Draw,
    /// The game was still going after the last turn.
    Nobody,
}

impl Winner {
    pub fn name(self, setup: &Setup) -> Option<&str> {
        match self {
            Winner::Side(side) => Some(&setup.sides[side].id),
            Winner::Draw => Some("draw"),
            Winner::Nobody => None,
        }
    }
}

/// A condition came true; or the loser had nothing left, could no longer win, was late, ran
/// out of time or gave up.
#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Ending {
    Goal,
    WipedOut,
    Hopeless,
    Alarm,
    Clock,
    CalledOff,
    Unfinished,
}

#[derive(Clone, Copy)]
pub struct Outcome {
    pub winner: Winner,
    pub ending: Ending,
    /// For a goal, its place in the victory list.
    pub condition: Option<usize>,
}

impl Game {
    /// Judge the game if anything has happened that could decide it.
    pub(super) fn is_decided(&mut self) -> bool {
        if self.must_judge && self.outcome.is_none() {
            self.judge(false);
        }
        self.outcome.is_some()
    }

    pub(super) fn judge(&mut self, turn_has_ended: bool) {
        self.must_judge = false;
        if let Some(Outcome { winner, ending, condition }) = self.decided {
            if self.table.sides[FIRST].roster.is_empty() {
                self.finish(winner, ending, condition);
            }
            return;
        }
        let (table, setup) = (&self.table, &self.table.setup);
        let ended = table.turn - i32::from(!turn_has_ended);
        let Some((side, ending, condition)) = victor(table, ended) else { return };
        let draws = |line: &Condition| line.draw && setup.are_foes(side, line.side);
        let is_draw = setup.victory.iter().any(|line| draws(line) && is_true(table, line, ended));
        self.finish(
            if is_draw { Winner::Draw } else { Winner::Side(setup.sides[side].team) },
            ending,
            condition,
        );
    }

    pub(super) fn finish(&mut self, winner: Winner, ending: Ending, condition: Option<usize>) {
        let can_withdraw =
            !self.table.sides[FIRST].roster.is_empty() && self.table.turn < MOST_TURNS;
        if self.plays_on && can_withdraw {
            if self.decided.is_none() {
                self.decided = Some(Outcome { winner, ending, condition });
                (self.table.is_withdrawing, self.table.changes) = (true, self.table.changes + 1);
                self.log(|table| json!({"do": "decided", "winner": winner.name(&table.setup), "why": ending}));
            }
            return;
        }
        let Outcome { winner, ending, condition } =
            self.decided.unwrap_or(Outcome { winner, ending, condition });
        // A game that ends between two turns has had its last one counted.
        if !matches!(ending, Ending::Clock | Ending::CalledOff | Ending::Unfinished) {
            self.table.roster(FIRST).for_each(|piece| self.toll.count_turn(piece));
        }
        self.outcome = Some(Outcome { winner, ending, condition });
        self.log(|table| json!({"do": "end", "winner": winner.name(&table.setup), "why": ending}));
    }
}

/// A side whose condition has come true, or whose foes are all gone or can no longer win.
fn victor(table: &Table, ended: i32) -> Option<(SideId, Ending, Option<usize>)> {
    let setup = &table.setup;
    let won = setup.victory.iter().position(|line| !line.draw && is_true(table, line, ended));
    if let Some(place) = won {
        return Some((setup.victory[place].side, Ending::Goal, won));
    }
    let (sides, mut is_beaten) = (0..setup.sides.len(), [false; MOST_SIDES]);
    for ending in [Ending::WipedOut, Ending::Hopeless] {
        for side in sides.clone() {
            let falls = match ending {
                Ending::WipedOut => table.is_gone(side),
                _ => is_hopeless(table, side, ended),
            };
            is_beaten[side] |= falls;
            let has_won = |&other: &SideId| {
                !is_beaten[other] && setup.foes_of(other).all(|foe| is_beaten[foe])
            };
            if let Some(winner) = sides.clone().find(has_won).filter(|_| falls) {
                return Some((winner, ending, None));
            }
        }
    }
    None
}

/// `ended` is the last turn that has been played to its end.
fn is_true(table: &Table, line: &Condition, ended: i32) -> bool {
    let (setup, force) = (&table.setup, &table.sides[line.side]);
    if force.remaining() < line.survivors {
        return false;
    }
    match &line.goal {
        Goal::Kill(count) => force.kills >= *count,
        Goal::Leave(count) => force.out >= *count,
        Goal::LeaveByEach(exits, count) => {
            !exits.is_empty() && exits.iter().all(|&exit| force.left_by(exit) >= *count)
        }
        Goal::Work(work) => work.is_done(table) && force.out >= work.leave,
        Goal::Carry(carry) => carry.is_home(table, line.side),
        Goal::WipeOut => setup.foes_of(line.side).all(|foe| table.is_gone(foe)),
        Goal::Withdraw => {
            // The death that is one too many can also be the one that empties the board.
            let defeats = |other: &Condition| {
                matches!(other.goal, Goal::Kill(_))
                    && setup.are_foes(line.side, other.side)
                    && is_true(table, other, ended)
            };
            let has_left = force.has_sighted
                && force.out > 0
                && force.roster.is_empty()
                && force.reserve.is_empty();
            has_left && !setup.victory.iter().any(defeats)
        }
        Goal::Last(turns) => ended >= *turns && (line.draw || !table.is_gone(line.side)),
        Goal::Slay => setup.foes_of(line.side).any(|foe| table.sides[foe].has_lost_leader),
        Goal::Secure { count: None, .. } => table.open_entries_against(line.side).is_empty(),
        Goal::Secure { count: Some(count), nearest } => {
            let is_declared = *nearest && table.declared.any();
            let among = if is_declared { table.declared } else { setup.entries_against(line.side) };
            (table.secured & among).len() >= among.len().min(*count)
        }
        Goal::Destroy { squares, count, .. } => (*squares & table.wrecked).len() >= *count,
        Goal::Burn(zones) => !zones.is_empty() && zones.iter().all(|zone| zone.meets(table.burned)),
        Goal::Reach(zone) => force.models.meets(*zone),
        Goal::Gather(zone) => force.models.any() && (force.models - *zone).is_empty(),
    }
}

/// Whether the models that a side has left lack what each of its conditions takes.
fn is_hopeless(table: &Table, side: SideId, ended: i32) -> bool {
    let (setup, force) = (&table.setup, &table.sides[side]);
    let left = force.remaining();
    let models = || force.roster.iter().chain(&force.reserve).map(|&who| &table.pieces[who]);
    let has_a_gun = |fits: &dyn Fn(&Gun) -> bool| {
        models().any(|model| {
            table.kind(model).guns.iter().any(|gun| fits(gun) && model.has_ammunition(gun))
        })
    };
    let is_possible = |goal: &Goal| match goal {
        Goal::Leave(count) => force.out + left as i32 >= *count,
        Goal::LeaveByEach(exits, count) => {
            let lacking = exits.iter().map(|&exit| (count - force.left_by(exit)).max(0));
            left as i32 >= lacking.sum()
        }
        Goal::Work(work) => force.out + left as i32 >= work.leave,
        Goal::Burn(_) => has_a_gun(&|gun| gun.mode.burns()),
        Goal::Destroy { target: Some(target), .. } => {
            models().any(|model| model.can_break(table.kind(model), *target))
        }
        Goal::Destroy { target: None, .. } => has_a_gun(&|gun| gun.mode.has(Special::Vortex)),
        Goal::Carry(Carry { burning: true, .. }) => {
            let is_the_searcher = |it: &Piece| {
                setup.rules.search_track.iter().any(|rule| rule.model == table.name(it.id))
            };
            models().any(is_the_searcher)
                && match table.traces.is_ablaze {
                    true => table.errands.bearer.is_some(),
                    false => has_a_gun(&Gun::can_kindle),
                }
        }
        _ => true,
    };
    let mut lines = setup.victory.iter().filter(|line| line.side == side).peekable();
    setup.sides[side].blips.is_none()
        && lines.peek().is_some()
        && lines.all(|line| {
            (line.draw && is_true(table, line, ended))
                || left < line.survivors
                || !is_possible(&line.goal)
        })
}
