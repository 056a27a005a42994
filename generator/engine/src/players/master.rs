//! A player who looks ahead. Each turn he tries several ways of thinking, by playing the game out
//! from copies in which he has guessed what is hidden, and then plays the turn as the best would.

use std::cmp::Ordering;

use super::brood::Lessons;
use super::{Level, Player, Seat, must_close, new_player};
use crate::dice::Dice;
use crate::mission::{FIRST, SideId};
use crate::rules::{Action, Ask, Game, Winner};
use crate::sitting::play_out;

const RIVALS: usize = 12;
/// So many try other entries, which on most boards matters more to a brood than how it fights.
const LEANERS: usize = 6;
/// The field is halved after each round but the last.
const ROUNDS: usize = 3;
/// In all the games of one round. They take about a quarter of a second.
const EFFORT_A_ROUND: usize = 150_000;
const MOST_GAMES_A_ROUND: usize = 480;
/// How far a rival's weights stray: by about this power of e.
const STRAYING: f32 = 0.55;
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

struct Rival {
    mind: Box<dyn Player>,
    score: f32,
}

impl Master {
    pub fn new(veteran: Box<dyn Player>) -> Self {
        Master { mind: veteran, turn: 0 }
    }

    fn look_ahead(&mut self, seat: &Seat) {
        // His dice follow from what anybody can see.
        let mut dice = Dice::new(&format!("{} {}", seat.turn, seat.pieces.len()), "master");
        let mut field: Vec<_> =
            (0..RIVALS).map(|_| Rival { mind: self.mind.clone(), score: 0.0 }).collect();
        for (rival, place) in field.iter_mut().zip(0..).skip(1) {
            if place >= RIVALS - LEANERS && rival.mind.favour_other_entries(seat, &mut dice) {
                continue;
            }
            // The first two differ from him only in how bold they are this turn.
            let (urge, straying) = ([0, 1, -1][place % 3], if place < 3 { 0.0 } else { STRAYING });
            rival.mind.reconsider(seat, urge, &mut || (straying * dice.normal()).exp());
        }
        let players: Vec<_> = (0..seat.sides.len()).map(|side| expected(seat, side)).collect();
        // It grows, or two masters would each wait for the other.
        let evenings = (seat.turn as f32 / AN_EVENING as f32).max(1.0);
        let a_turn_more = if has_time(seat) { 0.0 } else { A_TURN_MORE * evenings };
        for _ in 0..ROUNDS {
            let (mut effort, mut games) = (0, 0);
            while effort < EFFORT_A_ROUND && games < MOST_GAMES_A_ROUND {
                let guess = seat.view.guess(&mut dice);
                for rival in &mut field {
                    let (mut game, mut players) = (guess.clone(), players.clone());
                    players[seat.side] = rival.mind.clone();
                    effort += play_out(&mut game, seat.lore, &mut players);
                    let overtime = (game.table().turn - AN_EVENING).max(0) as f32;
                    rival.score += score(&game, seat) - a_turn_more * overtime;
                }
                games += field.len();
            }
            field.sort_by(|one, other| other.score.total_cmp(&one.score));
            field.truncate(field.len().div_ceil(2));
        }
        self.mind = field.swap_remove(0).mind;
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
