//! The computer's players. Each is shown a `View`, and answers one choice at a time.

mod brood;
pub mod chances;
mod lore;
mod master;
mod skirmish;
mod squad;
mod weights;

use std::ops::Deref;

use dyn_clone::DynClone;
use serde::Deserialize;

pub use lore::{Atlas, Lore};
use master::{Whim, Whims};
pub use weights::Weights;

use crate::board::Ground;
use crate::dice::Dice;
use crate::mission::{FIRST, Kind, Setup, SideId};
use crate::rules::{Action, Ask, Deed, View};
use crate::table::{Piece, Table};

#[derive(Clone, Copy, Deserialize, PartialEq)]
#[serde(rename_all = "kebab-case")]
pub enum Level {
    Novice,
    Solo,
    Veteran,
    Master,
    /// The simple plans of the benchmark, which no player is offered.
    SitStill,
    DeadEnd,
    Run,
    Creep,
    Flame,
    Wait,
    Rush,
}

pub trait Player: DynClone {
    /// A legal action. It is carried out before he is asked again.
    fn choose(&mut self, seat: &Seat, ask: &Ask) -> Action;

    /// Somebody else has acted for his side, so what he was in the middle of no longer holds.
    fn forget(&mut self);

    /// Think otherwise, as a master bids. From one seat he always asks about the same whims.
    fn reconsider(&mut self, _seat: &Seat, _whims: Whims) {}

    fn end_phase(&mut self) -> Action {
        self.forget();
        Action::EndPhase
    }
}

dyn_clone::clone_trait_object!(Player);

/// What it costs, in lives, to stop in a section that is about to be purged.
const DOOM: f32 = 1.0;

/// Whether a side is of blips whose rank and file have no guns.
fn must_close(setup: &Setup, side: SideId) -> bool {
    setup.sides[side].blips.is_some() && setup.kinds[setup.sides[side].usual].guns.is_empty()
}

/// He knows small models who start on the board with command points, against foes who must close to kill.
fn suits_the_squad_veteran(setup: &Setup, side: SideId) -> bool {
    let (own, mut kinds) = (&setup.sides[side], setup.kinds.iter());
    (own.command.is_some() || setup.is_plain)
        && own.reserves.is_empty()
        && setup.foes_of(side).all(|foe| must_close(setup, foe))
        && !kinds.any(|kind| kind.side == side && kind.is_large())
}

/// A game of guns takes more thought.
fn effort(setup: &Setup, side: SideId) -> usize {
    let is_bought = setup.sides[side].blips.is_none();
    if must_close(setup, side) || (is_bought && suits_the_squad_veteran(setup, side)) {
        1
    } else {
        5
    }
}

/// None if that level cannot play that side.
pub fn new_player(level: Level, lore: &Lore, side: SideId) -> Option<Box<dyn Player>> {
    Some(match (lore.setup.sides[side].blips.is_some(), level) {
        (true, Level::Novice) => Box::new(brood::Novice::default()),
        (_, Level::Solo) if side != FIRST => Box::new(brood::Solo::default()),
        (true, Level::Veteran | Level::Wait | Level::Rush) => {
            Box::new(brood::Veteran::new(lore, side, level))
        }
        (false, Level::Novice) => Box::new(squad::Novice::new(lore, side)),
        (false, Level::Veteran) if !suits_the_squad_veteran(&lore.setup, side) => {
            Box::new(squad::Skirmisher::new(lore, side))
        }
        (
            false,
            Level::Veteran
            | Level::SitStill
            | Level::DeadEnd
            | Level::Run
            | Level::Creep
            | Level::Flame,
        ) => Box::new(squad::Veteran::new(lore, side, level)),
        (_, Level::Master) => {
            Box::new(master::Master::new(new_player(Level::Veteran, lore, side)?))
        }
        _ => return None,
    })
}

/// A side's view, with what its player has worked out about the mission.
pub struct Seat<'a> {
    pub view: View<'a>,
    pub table: &'a Table,
    pub setup: &'a Setup,
    pub ground: &'a Ground,
    pub lore: &'a Lore,
    pub side: SideId,
    pub command: i32,
    /// A novice follows the same plans as a veteran, but with weights that are never tuned.
    is_novice: bool,
}

impl Deref for Seat<'_> {
    type Target = Table;

    fn deref(&self) -> &Table {
        self.table
    }
}

impl<'a> Seat<'a> {
    pub fn new(view: View<'a>, lore: &'a Lore) -> Self {
        let (table, side, command) = (view.table(), view.side, view.command);
        Seat {
            view,
            table,
            setup: &table.setup,
            ground: table.ground(),
            lore,
            side,
            command,
            is_novice: false,
        }
    }

    /// The weights by which a plan is made.
    fn judgement(&self, temper: &str) -> weights::Judgement {
        let tuned = self.lore.judgement(self.side, temper);
        if self.is_novice { tuned.for_a_novice(temper) } else { tuned }
    }

    /// For working out what must be the same in every game.
    fn at_the_opening(&self) -> Self {
        Seat { table: &self.lore.opening, command: 0, ..*self }
    }

    /// The action, if the rules allow it.
    pub fn offer(&self, piece: &Piece, deed: Deed) -> Option<Action> {
        let action = Action::Do(piece.id, deed);
        self.view.check(action).is_ok().then_some(action)
    }

    pub fn ours(&self) -> impl Iterator<Item = &'a Piece> + Clone + use<'a> {
        self.table.roster(self.side)
    }

    pub fn force(&self) -> &'a crate::table::Force {
        &self.table.sides[self.side]
    }

    /// The enemy's rank and file.
    pub fn enemy(&self) -> &'a Kind {
        &self.setup.kinds[self.setup.usual_foe(self.side)]
    }

    /// The AP of the enemy's rank and file, as twists have left them.
    pub fn enemy_ap(&self) -> i32 {
        (self.enemy().ap + self.sides[self.enemy().side].sway.ap).max(1)
    }

    /// The turns that it has left, this one included, if a twist will then end the game against it.
    fn turns_left(&self) -> Option<i32> {
        let deadline = self.deadline.filter(|it| self.setup.are_foes(self.side, it.1));
        deadline.map(|(turn, _)| (turn - self.turn).max(1))
    }

    /// What that, or a foe who wins by lasting, multiplies the pace by: 2 when half the time is gone.
    fn urgency(&self) -> f32 {
        let lasting = self.setup.clock_against(self.side).map(|it| (it + 1 - self.turn).max(1));
        let left = lasting.into_iter().chain(self.turns_left()).min();
        left.map_or(1.0, |left| (left + self.turn - 1) as f32 / left as f32)
    }

    /// Dice for a player's own choices. They follow from what he can see, and so tell him no secret.
    fn dice(&self) -> Dice {
        let squares = (self.models | self.blips).iter();
        let hidden = self.ours().filter_map(|piece| self.view.behind(piece)).map(<[_]>::len);
        let seen = squares.chain(hidden).chain([self.turn as usize, self.command as usize]);
        seen.fold(Dice::new("", "player"), Dice::stirred)
    }

    /// The turns since anybody died.
    fn quiet_turns(&self) -> i32 {
        self.turn - self.last_loss
    }

    /// The answer of a player who has no view of his own on a choice.
    fn plain_answer(&self, ask: &Ask) -> Action {
        let first = |squares: crate::board::Squares| squares.first().unwrap_or_default();
        match *ask {
            Ask::Act => Action::EndPhase,
            Ask::Deploy { free, .. } => {
                let mut stances =
                    free.iter().flat_map(|square| (0..4).map(move |it| Action::Deploy(square, it)));
                stances.find(|&it| self.view.check(it).is_ok()).unwrap_or(Action::Pass)
            }
            Ask::Shot { model } => skirmish::free_shot(self, model),
            // The cup lists the better counters first.
            Ask::Pick { among, .. } => Action::Pick(first(among)),
            Ask::Secure(among) => Action::Secure(first(among)),
            Ask::Declare(among) => Action::Declare(first(among)),
            Ask::Place(placing) => Action::Place(first(placing.allowed()), 0),
            Ask::Ambush(allowed) => Action::Ambush(first(allowed)),
            Ask::Psi { model, rolled: None, .. } => Action::Psi(self.pieces[model].psi.min(2)),
            // Enough to win or, failing that, enough to live.
            Ask::Psi { model, enemy, rolled: Some((_, short)) } => {
                let enough = [short, if enemy.is_some() { short - 1 } else { 0 }];
                let can_pay = |&points: &i32| points <= self.pieces[model].psi;
                Action::Psi(enough.into_iter().find(can_pay).unwrap_or(0))
            }
            Ask::Parry { clash, .. } if chances::should_parry(&clash) => Action::Parry,
            Ask::Guard { clash, .. } if chances::should_roll_again(&clash) => Action::Again,
            // A second die is worth three and a half.
            Ask::Redraw { die: ..=3 } => Action::Again,
            Ask::Lord { .. } => Action::Lord,
            _ => Action::Pass,
        }
    }
}

/// The first of some things for which a figure is greatest.
fn most<T>(things: impl IntoIterator<Item = T>, mut figure: impl FnMut(&T) -> f32) -> Option<T> {
    let mut best: Option<(T, f32)> = None;
    for thing in things {
        let value = figure(&thing);
        if best.as_ref().is_none_or(|best| value > best.1) {
            best = Some((thing, value));
        }
    }
    best.map(|best| best.0)
}

fn least<T>(things: impl IntoIterator<Item = T>, mut figure: impl FnMut(&T) -> f32) -> Option<T> {
    most(things, |thing| -figure(thing))
}
