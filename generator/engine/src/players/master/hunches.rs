//! What a master believes each whim to be worth. Every game that he plays out tries several at
//! once, and so tells him something about all of them.

use crate::dice::Dice;
use crate::players::{Player, Seat};

/// A way in which a master may differ from a veteran: by less (-1), by more (1) or not at all.
#[derive(Clone, Copy)]
pub enum Whim {
    /// From now on: a weight, a model's part in the plan, and his dislike of an entry or a prey.
    Weight,
    Role,
    Entry,
    Prey,
    /// For this turn: how bold he is, his dislike of an entry, and whether to charge a foe.
    Urge,
    EntryNow,
    Charge,
}

/// Gives -1, 0 or 1 for each whim that a player asks about.
pub type Whims<'a> = &'a mut dyn FnMut(Whim) -> i32;

impl Whim {
    /// About how much it moves a game's score, in deviations of that score.
    fn sway(self) -> f32 {
        match self {
            Whim::Weight | Whim::Prey => 0.06,
            Whim::EntryNow => 0.07,
            Whim::Role | Whim::Entry | Whim::Charge => 0.095,
            Whim::Urge => 0.12,
        }
    }
}

/// The veteran is mostly right, so a whim is first thought to lose this share of its sway.
const DISTRUST: f32 = 0.7;
/// Until games show otherwise, scores are taken to vary as so many even games would.
const FIRST_GAMES: f32 = 8.0;
const AN_EVEN_GAME: f32 = 0.2;

#[derive(Clone, Copy)]
struct Hunch {
    gain: f32,
    /// The variance of the gain.
    doubt: f32,
}

/// A game, and how each whim was taken in it.
pub struct Trial {
    pub taken: Vec<i32>,
    pub score: f32,
}

pub struct Hunches {
    /// For each whim: about less of it, and about more.
    all: Vec<[Hunch; 2]>,
    /// The squares of the scores' deviations, and the games that they are from.
    scatter: (f32, f32),
}

impl Hunches {
    pub fn new(mind: &dyn Player, seat: &Seat) -> Self {
        let mut all = Vec::new();
        dyn_clone::clone_box(mind).reconsider(seat, &mut |whim| {
            all.push([Hunch { gain: -DISTRUST * whim.sway(), doubt: whim.sway().powi(2) }; 2]);
            0
        });
        Hunches { all, scatter: (FIRST_GAMES * AN_EVEN_GAME, FIRST_GAMES) }
    }

    /// Each whim is tried as often as it may be the best, which is Thompson sampling.
    pub fn to_try(&self, dice: &mut Dice) -> Vec<i32> {
        self.taken(|hunch| hunch.gain + hunch.doubt.sqrt() * dice.normal())
    }

    pub fn best(&self) -> Vec<i32> {
        self.taken(|hunch| hunch.gain)
    }

    fn taken(&self, mut worth: impl FnMut(Hunch) -> f32) -> Vec<i32> {
        let take = |both: &[Hunch; 2]| match both.map(&mut worth) {
            [less, more] if less.max(more) <= 0.0 => 0,
            [less, more] if less > more => -1,
            _ => 1,
        };
        self.all.iter().map(take).collect()
    }

    /// The games are from one guess and one set of dice, so only their differences count.
    pub fn learn(&mut self, trials: &[Trial]) {
        let games = trials.len() as f32;
        let scores = from_the_mean(trials.iter().map(|trial| trial.score).collect());
        self.scatter.0 += scores.iter().map(|score| score * score).sum::<f32>();
        self.scatter.1 += games - 1.0;
        let deviation = (self.scatter.0 / self.scatter.1).sqrt();
        let surprises = trials.iter().map(|it| it.score / deviation - self.foreseen(&it.taken));
        let surprises = from_the_mean(surprises.collect());
        for (place, both) in self.all.iter_mut().enumerate() {
            for (hunch, way) in both.iter_mut().zip([-1, 1]) {
                let with_it = trials.iter().zip(&surprises).filter(|it| it.0.taken[place] == way);
                let count = with_it.clone().count() as f32;
                hunch.doubt = 1.0 / (1.0 / hunch.doubt + count * (1.0 - count / games));
                hunch.gain += hunch.doubt * with_it.map(|it| it.1).sum::<f32>();
            }
        }
    }

    fn foreseen(&self, taken: &[i32]) -> f32 {
        let taken = self.all.iter().zip(taken).filter(|(_, way)| **way != 0);
        taken.map(|(both, &way)| both[usize::from(way > 0)].gain).sum()
    }
}

fn from_the_mean(values: Vec<f32>) -> Vec<f32> {
    let mean = values.iter().sum::<f32>() / values.len() as f32;
    values.into_iter().map(|value| value - mean).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn among_many_whims_the_few_that_win_games_are_found() {
        let (mut dice, first) = (Dice::new("1", "test"), Hunch { gain: -0.07, doubt: 0.01 });
        let mut hunches = Hunches { all: vec![[first; 2]; 30], scatter: (1.6, 8.0) };
        for _ in 0..150 {
            let play = |_| {
                let taken = hunches.to_try(&mut dice);
                let chance = 50 + 15 * taken[3] - 15 * taken[20] - 15 * taken[9].abs();
                Trial { taken, score: f32::from((dice.below(100) as i32) < chance) }
            };
            let trials: Vec<_> = (0..8).map(play).collect();
            hunches.learn(&trials);
        }
        assert_eq!([3, 20, 9].map(|place| hunches.best()[place]), [1, -1, 0]);
    }
}
