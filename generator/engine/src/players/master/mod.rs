//! A player who looks ahead. Each turn he plays the game out from copies in which he has guessed
//! what is hidden, as a veteran with some whims, and then plays the turn with those that won.

mod hunches;

use std::cmp::Ordering;

pub use hunches::{Whim, Whims};

use super::brood::Lessons;
use super::{Level, Player, Seat, must_close, new_player};
use crate::mission::{FIRST, SideId};
use crate::rules::{Action, Ask, Game, Winner};
use crate::sitting::play_out;
use hunches::{Hunches, Trial};

/// In all the games of one turn. They take under a second.
const EFFORT: usize = 450_000;
const MOST_GAMES: usize = 1440;
const GAMES_A_GUESS: usize = 8;
/// Beside a win, what it is worth to have every model left, and to be a turn sooner.
const SURVIVORS: f32 = 0.3;
const A_TURN: f32 = 0.002;
/// As in the veterans' tuning, each turn beyond an evening's costs him, unless he has time.
const AN_EVENING: i32 = 14;
const A_TURN_MORE: f32 = 0.01;
/// He expects a foe to act as a veteran would, so he could wait for ever for one who does not.
/// After so many late turns with no death he plays as a veteran himself, until somebody dies.
const A_STAND_OFF: i32 = 6;

#[derive(Clone)]
pub struct Master {
    mind: Box<dyn Player>,
    /// The last turn for which he has looked ahead.
    turn: i32,
}

impl Master {
    pub fn new(veteran: Box<dyn Player>) -> Self {
        Master { mind: veteran, turn: 0 }
    }

    fn look_ahead(&mut self, seat: &Seat) {
        let mut dice = seat.dice();
        let mut hunches = Hunches::new(&*self.mind, seat);
        let players: Vec<_> = (0..seat.sides.len()).map(|side| expected(seat, side)).collect();
        // It grows, or two masters would each wait for the other.
        let evenings = (seat.turn as f32 / AN_EVENING as f32).max(1.0);
        let a_turn_more = if has_time(seat) { 0.0 } else { A_TURN_MORE * evenings };
        let (mut effort, mut games) = (0, 0);
        while effort < EFFORT && games < MOST_GAMES {
            let guess = seat.view.guess(&mut dice);
            let try_some = |_| {
                let taken = hunches.to_try(&mut dice);
                let (mut game, mut players) = (guess.clone(), players.clone());
                players[seat.side] = self.mind_with(seat, &taken);
                effort += play_out(&mut game, seat.lore, &mut players);
                let overtime = (game.table().turn - AN_EVENING).max(0) as f32;
                Trial { taken, score: score(&game, seat) - a_turn_more * overtime }
            };
            let trials: Vec<_> = (0..GAMES_A_GUESS).map(try_some).collect();
            hunches.learn(&trials);
            games += GAMES_A_GUESS;
        }
        self.mind = self.mind_with(seat, &hunches.best());
    }

    fn mind_with(&self, seat: &Seat, taken: &[i32]) -> Box<dyn Player> {
        let (mut mind, mut taken) = (self.mind.clone(), taken.iter().copied());
        mind.reconsider(seat, &mut |_| taken.next().unwrap_or(0));
        mind
    }
}

/// Whether it is a siege, or he is a brood whose foes must come to it.
fn has_time(seat: &Seat) -> bool {
    let is_the_enemy = seat.setup.are_foes(FIRST, seat.side);
    let enemy = if is_the_enemy { Some(seat.side) } else { seat.setup.foes_of(FIRST).next() };
    enemy.map(|enemy| Lessons::of(seat.lore, enemy)).is_some_and(|lessons| {
        lessons.is_a_siege
            || (is_the_enemy && lessons.must_advance && must_close(seat.setup, seat.side))
    })
}

fn veteran(seat: &Seat, side: SideId) -> Box<dyn Player> {
    new_player(Level::Veteran, seat.lore, side).expect("a veteran plays any side")
}

/// How he expects a side to be played.
fn expected(seat: &Seat, side: SideId) -> Box<dyn Player> {
    let is_run_by_rule = seat.view.is_solo() && seat.setup.are_foes(FIRST, side);
    let solo = is_run_by_rule.then(|| new_player(Level::Solo, seat.lore, side)).flatten();
    solo.unwrap_or_else(|| veteran(seat, side))
}

/// Mostly whether it is won. The rest tells apart games that end alike.
fn score(game: &Game, seat: &Seat) -> f32 {
    let (table, setup) = (game.table(), seat.setup);
    let is_won = matches!(game.outcome().map(|it| it.winner), Some(Winner::Side(side)) if !setup.are_foes(side, seat.side));
    let bought = table.pieces.iter().take(setup.models.len());
    let standing = |piece: &crate::table::Piece| match setup.are_foes(piece.side, seat.side) {
        true => -f32::from(piece.in_play),
        false => f32::from(piece.in_play),
    };
    let gone = |side: usize| {
        table.sides[side].out as f32 * if setup.are_foes(side, seat.side) { -1.0 } else { 1.0 }
    };
    let left = bought.map(standing).sum::<f32>() + (0..table.sides.len()).map(gone).sum::<f32>();
    let haste = if is_won { 1.0 - A_TURN * table.turn as f32 } else { 0.0 };
    haste + SURVIVORS * left / setup.models.len().max(1) as f32
}

impl Player for Master {
    fn choose(&mut self, seat: &Seat, ask: &Ask) -> Action {
        if seat.phase == seat.side
            && self.turn != seat.turn
            && matches!(ask, Ask::Act | Ask::Reinforce(_))
        {
            self.turn = seat.turn;
            match seat.quiet_turns().min(seat.turn - AN_EVENING).cmp(&A_STAND_OFF) {
                Ordering::Less => self.look_ahead(seat),
                Ordering::Equal => self.mind = veteran(seat, seat.side),
                Ordering::Greater => {}
            }
        }
        self.mind.choose(seat, ask)
    }

    fn forget(&mut self) {
        self.mind.forget();
    }
}
