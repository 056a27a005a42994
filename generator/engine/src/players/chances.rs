//! The odds that a player carries in his head.

use crate::mission::{Mode, Roll, Target};

/// Each further parry is six times the work, and changes the odds little.
const MOST_PARRIES: u8 = 2;

/// Any die that reaches the score kills. Needing 1, roll one more die, and only all 1s miss.
fn kill_chance(dice: usize, score: i32) -> f32 {
    let (dice, score) = if score <= 1 { (dice + 1, 2) } else { (dice, score.min(7)) };
    1.0 - (0..dice).fold(1.0, |misses, _| misses * (score - 1) as f32 / 6.0)
}

/// The chance that one shot kills, after some misses in a row.
pub fn hit_chance(mode: &Mode, target: Target, misses: i32) -> f32 {
    hit_chance_at(mode, target, misses.min(mode.sustained))
}

/// The same, with something added to the dice.
pub fn hit_chance_at(mode: &Mode, target: Target, bonus: i32) -> f32 {
    match mode.score(target) {
        None => 0.0,
        Some(0) => 1.0,
        Some(score) => kill_chance(mode.dice, score - bonus),
    }
}

/// The chance that one shot on overwatch jams.
pub fn jam_chance(mode: &Mode) -> f32 {
    if mode.jams && mode.dice > 1 { 6f32.powi(1 - mode.dice as i32) } else { 0.0 }
}

/// The chance that one close assault breaks a door.
pub fn break_chance(roll: Roll, psi: i32) -> f32 {
    let bonus = i32::from(roll.bonus) + psi;
    if bonus < 5 { kill_chance(roll.dice.into(), 6 - bonus) } else { 1.0 }
}

/// A chance for each AP spent on it. One that is free is worth ten times as much.
pub fn per_ap(chance: f32, ap: i32) -> f32 {
    chance / (ap as f32 + 0.1)
}

/// The chances of one close assault.
#[derive(Clone, Copy, Default)]
pub struct Duel {
    pub wins: f32,
    pub losses: f32,
}

/// The highest dice of a throw, highest first. No parry reaches the others.
type Best = [u8; MOST_PARRIES as usize + 1];

impl Duel {
    pub fn new(ours: Roll, theirs: Roll) -> Self {
        let lead = i32::from(ours.bonus) - i32::from(theirs.bonus);
        let parries = [ours.parries, theirs.parries].map(|parries| parries.min(MOST_PARRIES));
        let mut duel = Duel::default();
        let their_throws = throws(theirs.dice, parries[0]);
        for (our_dice, ours) in throws(ours.dice, parries[1]) {
            for &(their_dice, theirs) in &their_throws {
                duel.add(after_parries(our_dice, their_dice, lead, parries), ours * theirs);
            }
        }
        duel
    }

    fn add(&mut self, other: Duel, chance: f32) {
        self.wins += chance * other.wins;
        self.losses += chance * other.losses;
    }

    fn gain(self) -> f32 {
        self.wins - self.losses
    }

    /// The chance to be the one who dies, when two fight face to face until one does.
    pub fn dies_in_the_end(self) -> f32 {
        if self.losses > 0.0 { self.losses / (self.wins + self.losses) } else { 0.0 }
    }
}

fn with_die(mut best: Best, mut die: u8) -> Best {
    for kept in &mut best {
        if die > *kept {
            std::mem::swap(kept, &mut die);
        }
    }
    best
}

/// Each throw of some dice, as far as a foe's parries can tell them apart, and its chance.
fn throws(dice: u8, parries: u8) -> Vec<(Best, f32)> {
    let mut found = vec![(Best::default(), 1.0)];
    for _ in 0..dice {
        let mut longer: Vec<(Best, f32)> = Vec::new();
        for (&(best, chance), die) in found.iter().flat_map(|it| (1..=6).map(move |die| (it, die)))
        {
            let mut best = with_die(best, die);
            best[usize::from(parries) + 1..].fill(0);
            match longer.iter_mut().find(|known| known.0 == best) {
                Some(known) => known.1 += chance / 6.0,
                None => longer.push((best, chance / 6.0)),
            }
        }
        found = longer;
    }
    found
}

/// Each parries when it pays, and we go first.
fn after_parries(ours: Best, theirs: Best, lead: i32, [our_left, their_left]: [u8; 2]) -> Duel {
    let margin = i32::from(ours[0]) + lead - i32::from(theirs[0]);
    let mut best = Duel { wins: f32::from(margin > 0), losses: f32::from(margin < 0) };
    let again = |[_, second, third]: Best, after: &dyn Fn(Best) -> Duel| {
        let mut mean = Duel::default();
        (1..=6).for_each(|die| mean.add(after(with_die([second, third, 0], die)), 1.0 / 6.0));
        mean
    };
    if their_left > 0 && margin >= 0 {
        let parried =
            again(ours, &|ours| after_parries(ours, theirs, lead, [our_left, their_left - 1]));
        best = if parried.gain() < best.gain() - 1e-5 { parried } else { best };
    }
    if our_left > 0 && margin <= 0 {
        let parried =
            again(theirs, &|theirs| after_parries(ours, theirs, lead, [our_left - 1, their_left]));
        best = if parried.gain() > best.gain() + 1e-5 { parried } else { best };
    }
    best
}

/// Whether a parry gains more than it risks. `lead` is our bonus less the foe's.
pub fn should_parry(ours: &[u8], theirs: &[u8], lead: i32, left: u8) -> bool {
    let [ours, theirs] =
        [ours, theirs].map(|dice| dice.iter().copied().fold(Best::default(), with_die));
    let gain = |left: u8| after_parries(ours, theirs, lead, [left.min(MOST_PARRIES), 0]).gain();
    gain(left) > gain(0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_terminator_face_to_face_loses_855_and_wins_225_in_1296() {
        let roll = |dice| Roll { dice, ..Roll::default() };
        let duel = Duel::new(roll(1), roll(3));
        assert_eq!(
            [duel.losses, duel.wins].map(|chance| (1296.0 * chance).round()),
            [855.0, 225.0]
        );
    }

    #[test]
    fn a_tie_is_parried_only_if_the_new_die_is_likelier_to_win_than_to_lose() {
        assert!(should_parry(&[5], &[5, 1, 1], 0, 1));
        assert!(!should_parry(&[2], &[2, 1, 1], 0, 1));
    }
}
