//! A game as a state machine: `choice`, `actions`, `play` and `outcome`.
//!
//! A rule never calls a player. What is left to do waits on the agenda while a side chooses.
//! The fields of `Game` are private to this module, which is what keeps its secrets from players.

mod acting;
mod action;
mod armies;
mod assault;
mod blasts;
mod blips;
mod choices;
mod cup;
mod decks;
mod deployment;
mod errands;
mod foresight;
mod hits;
mod judging;
mod missions;
mod moving;
mod objectives;
mod pieces;
mod record;
mod reinforcements;
mod reserves;
pub mod rig;
mod shooting;
pub mod solo;
mod turns;
mod twists;
mod view;
mod walks;

use std::rc::Rc;

use serde_json::Value;
use tinyvec::ArrayVec;

pub use action::{Action, Arrivals, Ask, Choice, Clash, Cost, Deed, Illegal, Placing};
pub use armies::{
    DEATHDANCE_AP, Knack, STANCE_AP, ap_under, assault_bonus, leaps, shooting_bonus,
    throws_a_field, turn_of_a_large,
};
pub use judging::{Ending, Outcome, Winner};
pub use moving::STANDING_AP;
use pieces::Harm;
pub use pieces::{Death, Toll};
pub use reinforcements::HOLDS_BACK_WITHIN;
pub use view::View;
pub use walks::Walk;

use crate::board::{Square, Squares};
use crate::dice::Dice;
use crate::mission::{FIRST, Goal, MOST_DICE, MOST_SIDES, Setup, SideId, file};
use crate::table::{PieceId, Table};

pub const MOST_TURNS: i32 = 60;

/// Some dice. A shot that needs a 1 rolls one more than its weapon has.
pub type Throw = ArrayVec<[u8; MOST_DICE + 1]>;

/// Something that the rules have still to do.
#[derive(Clone, Copy)]
enum Task {
    Deploy,
    PickSecured {
        left: usize,
    },
    Declare,
    /// Toss for the first turn where a mission says so, and line up the reserves.
    LineUp,
    StartBlips(SideId),
    BeginTurn,
    BeginPhase(SideId),
    Reinforce(SideId),
    /// The rest of a turn's blips.
    Offer(SideId, Arrivals),
    HandOver,
    PlaceAmbush,
    EndPhase,
    EndTurn,
    /// Turn a blip over, and have a side stand its models up.
    Reveal {
        blip: PieceId,
        placer: SideId,
    },
    PutBackCounters(SideId),
    BringOn {
        side: SideId,
        wanted: i32,
    },
    /// The next stage of `Game::fight`.
    Fight,
    /// A Deathdance goes on into the square of its last victim.
    Dance(PieceId, Square),
    /// All that follows from an action.
    Follow(PieceId),
    LookRound {
        mover: Option<PieceId>,
    },
    /// Secure what he has reached, and let his foes answer.
    Settle(PieceId),
    Answer {
        side: SideId,
        enemy: PieceId,
    },
    Reply {
        side: SideId,
        enemy: PieceId,
        watchers: Squares,
    },
    /// After the reply, for a side that answers first.
    Overwatch {
        side: SideId,
        enemy: PieceId,
    },
}

#[derive(Clone)]
pub struct Game {
    table: Table,
    choice: Option<Choice>,
    outcome: Option<Outcome>,
    /// Whether a raid is played on once it is decided, and the outcome that then waits.
    plays_on: bool,
    decided: Option<Outcome>,
    /// The last is done first.
    agenda: Vec<Task>,
    dice: Dice,
    /// Dice that a test has set, in place of `dice`.
    script: Option<rig::Script>,
    cups: cup::Cups,
    command: [i32; MOST_SIDES],
    /// Whether the solo rules bring the blips on.
    is_solo: bool,
    /// The side that has the first phase of the game.
    opener: SideId,
    acting: Option<PieceId>,
    /// The model who has just answered an action, and so does not fire at it on overwatch.
    answerer: Option<PieceId>,
    actions_this_phase: u32,
    fight: Option<assault::Fight>,
    /// A blip that was seen as it acted, which its first model then answers for.
    seen_acting: Option<(PieceId, PieceId)>,
    /// Whether anything has happened that could decide the game.
    must_judge: bool,
    alarm_rolled: bool,
    /// In solo play each costs a command point in the next turn.
    false_alarms: i32,
    next_ambush: i32,
    toll: Toll,
    events: Option<Vec<Value>>,
}

impl Game {
    pub fn new(setup: Rc<Setup>, seed: &str, is_solo: bool, records: bool) -> Self {
        let mut game = Game {
            // The cups have dice of their own, so that what a blip hides changes no other roll.
            cups: cup::Cups::new(&setup, Dice::new(seed, "cup")),
            is_solo: is_solo || setup.rules.solo.is_some(),
            table: Table::new(setup),
            choice: None,
            outcome: None,
            plays_on: false,
            decided: None,
            agenda: vec![Task::Deploy],
            dice: Dice::new(seed, "play"),
            script: None,
            command: [0; MOST_SIDES],
            opener: FIRST,
            acting: None,
            answerer: None,
            actions_this_phase: 0,
            fight: None,
            seen_acting: None,
            must_judge: false,
            alarm_rolled: false,
            false_alarms: 0,
            next_ambush: 0,
            toll: Toll::default(),
            events: records.then(Vec::new),
        };
        game.run();
        game
    }

    /// A campaign needs to know who got home. The odds do not, so a series of games stops sooner.
    pub fn with_withdrawal(mut self) -> Self {
        let setup = &self.table.setup;
        let must_leave =
            setup.goals_of(FIRST).any(|it| matches!(it, Goal::Leave(_) | Goal::Withdraw));
        let pads = setup.rules.teleport_out.as_ref().map(|rule| &rule.from);
        self.plays_on = matches!(pads, Some(file::Pads::Deployment)) && !must_leave;
        self
    }

    pub fn table(&self) -> &Table {
        &self.table
    }

    /// Who is to act, and what he is asked. None once the game is over.
    pub fn choice(&self) -> Option<&Choice> {
        self.choice.as_ref()
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    pub fn toll(&self) -> &Toll {
        &self.toll
    }

    pub fn events(&self) -> &[Value] {
        self.events.as_deref().unwrap_or_default()
    }

    /// Carry out an action, and all that follows until a side must choose again.
    pub fn play(&mut self, action: Action) -> Result<(), Illegal> {
        let cost = self.check(action)?;
        if let Some(choice) = self.choice.take() {
            self.choose(choice, action, cost);
            self.run();
        }
        Ok(())
    }

    fn run(&mut self) {
        while self.choice.is_none() && self.outcome.is_none() {
            match self.agenda.pop() {
                Some(task) => self.carry_out(task),
                None => self.ask(self.table.phase, Ask::Act),
            }
        }
        if self.outcome.is_some() {
            self.choice = None;
        }
    }

    fn carry_out(&mut self, task: Task) {
        match task {
            Task::Deploy => self.ask_to_deploy(),
            Task::PickSecured { left } => self.ask_to_secure(left),
            Task::Declare => self.ask_to_declare(),
            Task::StartBlips(side) => self.start_blips(side),
            Task::BeginTurn => self.begin_turn(),
            Task::BeginPhase(side) => self.begin_phase(side),
            Task::Reinforce(side) => self.reinforce(side),
            Task::Offer(side, arrivals) => self.offer(side, arrivals),
            Task::HandOver => self.hand_over(),
            Task::PlaceAmbush => self.ask_for_ambush(),
            Task::EndPhase => self.end_phase(),
            Task::EndTurn => self.end_turn(),
            Task::Reveal { blip, placer } => self.reveal(blip, placer),
            Task::PutBackCounters(side) => self.cups.put_back(side),
            Task::BringOn { side, wanted } => self.bring_on(side, wanted),
            Task::Fight => self.go_on_fighting(),
            Task::Dance(piece, at) => self.dance_on(piece, at),
            Task::LineUp => self.line_up(),
            Task::Follow(piece) => self.follow(piece),
            Task::LookRound { mover } => self.look_round(mover),
            Task::Settle(piece) => self.settle(piece),
            Task::Answer { side, enemy } => self.answer(side, enemy),
            Task::Reply { side, enemy, watchers } => self.ask_for_reply(side, enemy, watchers),
            Task::Overwatch { side, enemy } => self.overwatch_answers(side, enemy),
        }
    }

    /// Do these next, in order.
    fn next<I: IntoIterator<Item = Task, IntoIter: DoubleEndedIterator>>(&mut self, tasks: I) {
        self.agenda.extend(tasks.into_iter().rev());
    }

    fn ask(&mut self, side: SideId, ask: Ask) {
        self.choice = Some(Choice { side, ask });
    }

    /// The set-up, held apart from the game so that a rule can read one and change the other.
    fn setup(&self) -> Rc<Setup> {
        Rc::clone(&self.table.setup)
    }

    fn d6(&mut self) -> i32 {
        match &mut self.script {
            Some(script) => script.next(),
            None => self.dice.d6(),
        }
    }

    fn roll(&mut self, dice: usize) -> Throw {
        (0..dice).map(|_| self.d6() as u8).collect()
    }
}

fn best(throw: &Throw) -> i32 {
    throw.iter().max().map_or(0, |&die| die.into())
}
